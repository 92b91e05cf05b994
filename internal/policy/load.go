package policy

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"gopkg.in/yaml.v3"
)

// maxFileSize is far above a policy with an override for each of 50,000 tables.
const maxFileSize = 16 * MB

// Find returns the policy file that governs a path: the one in its folder or the nearest parent. It is "" if none.
func Find(path string) string {
	folder := path
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		folder = filepath.Dir(path)
	}
	for visited := ""; ; folder = filepath.Join(folder, "..") {
		absolute, err := filepath.Abs(folder)
		if err != nil || absolute == visited {
			return ""
		}
		visited = absolute
		if _, err := os.Stat(filepath.Join(folder, FileName)); err == nil {
			return filepath.Join(folder, FileName)
		}
	}
}

// Read loads a policy file over the defaults.
func Read(file string) (*Policy, error) {
	opened, err := os.Open(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the policy: %w", err)
	}
	defer opened.Close()
	content, err := io.ReadAll(io.LimitReader(opened, int64(maxFileSize)+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the policy: %w", err)
	}
	if Bytes(len(content)) > maxFileSize {
		return nil, fmt.Errorf("%s: a policy may be at most %s", file, maxFileSize)
	}
	return Parse(file, content)
}

// Parse reads a policy's text. The error lists every mistake, each with its line.
func Parse(file string, content []byte) (*Policy, error) {
	policy := Default()
	policy.File = file
	d := decoder{file: file}
	documents := yaml.NewDecoder(bytes.NewReader(content))
	for seen := false; ; {
		var document yaml.Node
		if err := documents.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxError(file, err)
		}
		root := document.Content[0]
		if seen && !isNull(root) {
			d.fail(root, "a policy is one YAML document; remove the --- above this line")
		}
		d.decode(root, reflect.ValueOf(policy).Elem(), "the policy", "")
		seen = seen || !isNull(root)
	}
	if err := errors.Join(d.mistakes...); err != nil {
		return nil, err
	}
	policy.Stats, policy.QueryLog = policy.besideFile(policy.Stats), policy.besideFile(policy.QueryLog)
	return policy, nil
}

func syntaxError(file string, err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.Contains(message, "alphabetic or numeric character") || strings.Contains(message, "unknown anchor") {
		message += ` (put a glob that starts with * in quotes, as in "*_stage")`
	}
	if strings.Contains(message, "cannot start any token") || strings.Contains(message, "tab character") {
		message += " (YAML is indented with spaces, not tabs)"
	}
	if rest, hasLine := strings.CutPrefix(message, "line "); hasLine {
		return fmt.Errorf("%s:%s", file, rest)
	}
	return fmt.Errorf("%s: %s", file, message)
}

func (p *Policy) besideFile(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(p.File), path)
}

// Excludes reports whether a file or folder is not to be read. As in .gitignore, a glob without a slash matches at
// any depth, and a folder's match covers what is in it.
func (p *Policy) Excludes(path string) bool {
	if len(p.Exclude) == 0 {
		return false
	}
	base, _ := filepath.Abs(filepath.Dir(p.File))
	absolute, _ := filepath.Abs(path)
	relative, err := filepath.Rel(base, absolute)
	if err != nil {
		return false
	}
	relative = filepath.ToSlash(relative)
	for _, glob := range p.Exclude {
		if glob = strings.TrimSuffix(glob, "/"); !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
		if doublestar.MatchUnvalidated(glob+"{,/**}", relative) {
			return true
		}
	}
	return false
}
