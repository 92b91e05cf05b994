package spark

import "strings"

// CountShuffles counts the Exchange nodes in the output of EXPLAIN. A BroadcastExchange is not one.
func CountShuffles(plan string) int {
	shuffles := 0
	for line := range strings.Lines(plan) {
		if strings.HasPrefix(strings.TrimLeft(line, " :+-"), "Exchange ") {
			shuffles++
		}
	}
	return shuffles
}
