// Package bench measures the built binary on generated warehouses. `make bench` runs it.
package bench
