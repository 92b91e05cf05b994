package outdir

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// folders remembers which folders under root exist, so that each is looked at once.
type folders struct {
	root   string
	exists map[string]bool
}

func (f folders) path(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

// check refuses a folder that is, or lies under, a link: writing through it could reach outside the root.
func (f folders) check(name string) error {
	if _, checked := f.exists[name]; checked {
		return nil
	}
	stat := os.Stat // the root is the user's own choice, link or not
	if name != "." {
		stat = os.Lstat
		if err := f.check(path.Dir(name)); err != nil {
			return err
		}
	}
	info, err := stat(f.path(name))
	f.exists[name] = err == nil
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !info.IsDir():
		return fmt.Errorf("%s is a file or a link, where a folder belongs", f.path(name))
	}
	return err
}

func (f folders) create(name string) error {
	if f.exists[name] {
		return nil
	}
	f.exists[name] = true
	return os.MkdirAll(f.path(name), 0o777)
}

// apply removes last, so that a run that is stopped has lost nothing.
func apply(changes []*change, existing folders) error {
	var state, others, stale []*change
	for _, c := range changes {
		switch {
		case c.remove:
			stale = append(stale, c)
			continue
		case c.state:
			state = append(state, c)
		default:
			others = append(others, c)
		}
		if err := existing.create(path.Dir(c.name)); err != nil {
			return err
		}
	}
	for _, group := range [][]*change{state, others} {
		if err := each(group, (*change).write); err != nil {
			return err
		}
	}
	for _, c := range stale {
		if err := os.Remove(c.path); err != nil {
			return err
		}
		for folder := path.Dir(c.name); folder != "." && os.Remove(existing.path(folder)) == nil; { // only if empty
			folder = path.Dir(folder)
		}
	}
	return nil
}

// each gives every worker a run of neighbouring files, since writers in one folder wait for each other.
func each(changes []*change, do func(*change) error) error {
	var workers errgroup.Group
	for run := range slices.Chunk(changes, 1+len(changes)/runtime.GOMAXPROCS(0)) {
		workers.Go(func() error {
			for _, c := range run {
				if err := do(c); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return workers.Wait()
}

// write renames a whole file into place, which also replaces a link instead of following it.
func (c *change) write() error {
	temporary := filepath.Join(filepath.Dir(c.path), ".td2spark-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("writing %s: %w", c.path, err)
	}
	_, err = file.Write(stamp(c.name, c.content()))
	if err == nil && c.mode != 0 {
		err = file.Chmod(c.mode)
	}
	if err == nil && c.state {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(temporary, c.path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("writing %s: %w", c.path, err), os.Remove(temporary))
	}
	return nil
}
