//go:build unix

// Package scripts holds the tests of what wraps the binary: the Action, the pre-commit hook and the release.
package scripts

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	teradataDDL = `CREATE MULTISET TABLE shop.a (id INTEGER) PRIMARY INDEX (id);
CREATE MULTISET TABLE shop.b (id INTEGER) PRIMARY INDEX (id);
REPLACE VIEW shop.v AS SELECT a.id FROM shop.a a JOIN shop.b b ON a.id = b.id;`
	plainA    = "CREATE TABLE shop.a (id INT) USING parquet;"
	bucketedA = "CREATE TABLE shop.a (id INT) USING parquet CLUSTERED BY (id) INTO 8 BUCKETS;"
	bucketedB = "CREATE TABLE shop.b (id INT) USING parquet CLUSTERED BY (id) INTO 8 BUCKETS;"
)

func projectPath(t *testing.T, path string) string {
	t.Helper()
	absolute, err := filepath.Abs(filepath.Join("..", path))
	if err != nil {
		t.Fatal(err)
	}
	return absolute
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

// run checks a command's exit status, and returns its output.
func run(t *testing.T, folder string, wantStatus int, name string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != wantStatus {
		t.Fatalf("%s %v: want status %d, got %v:\n%s", name, args, wantStatus, err, output)
	}
	return string(output)
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%q is not in:\n%s", want, got)
	}
}
