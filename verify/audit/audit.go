// Package audit checks that the rows in real Parquet files are where their tables' DDL says that they are.
package audit

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"

	"github.com/td2spark/td2spark/internal/finding"
	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/verify"
)

// maxWorkers bounds memory on a machine with many cores. Each worker holds a page or two of each key column.
const maxWorkers = 12

// Options steer Run.
type Options struct {
	// MinFileBytes is the size under which a file is small.
	MinFileBytes int64
	// Progress, if set, is called after each file with the bytes of the files done and of all files. Calls do not overlap.
	Progress func(done, total int64)
}

// Run audits tables whose files are in a warehouse folder. Findings name tables by their Spark names.
func Run(ctx context.Context, warehouse string, tables []*spark.Table, options Options) ([]verify.TableAudit, []finding.Finding, error) {
	if strings.Contains(warehouse, "://") {
		return nil, nil, fmt.Errorf("%s is not a folder on this machine: audit --sql prints a check for Spark to run", warehouse)
	}
	if _, err := os.ReadDir(warehouse); err != nil {
		return nil, nil, fmt.Errorf("reading the warehouse: %w", err)
	}
	var stored []*storedTable
	var files []*dataFile
	for _, table := range tables {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		listed := list(warehouse, table)
		stored, files = append(stored, listed), append(files, listed.files...)
	}
	if err := checkFiles(ctx, files, options.Progress); err != nil {
		return nil, nil, err
	}

	var audits []verify.TableAudit
	var findings []finding.Finding
	for _, table := range stored {
		audit := table.sum(options.MinFileBytes)
		audits = append(audits, audit)
		findings = append(findings, table.findings(audit, options.MinFileBytes)...)
	}
	return audits, findings, nil
}

func checkFiles(ctx context.Context, files []*dataFile, progress func(done, total int64)) error {
	var done, total int64
	queue := make(chan *dataFile, len(files))
	for _, file := range files {
		total += file.size
		queue <- file
	}
	close(queue)

	var workers sync.WaitGroup
	var reporting sync.Mutex
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() {
			var worker checker
			for file := range queue {
				if ctx.Err() != nil {
					return
				}
				worker.check(ctx, file)
				if progress != nil {
					reporting.Lock()
					done += file.size
					progress(done, total)
					reporting.Unlock()
				}
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
