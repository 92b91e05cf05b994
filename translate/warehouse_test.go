package translate_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/td2spark/td2spark/internal/finding"
	"github.com/td2spark/td2spark/internal/policy"
	"github.com/td2spark/td2spark/internal/warehouse"
	"github.com/td2spark/td2spark/layout"
	"github.com/td2spark/td2spark/translate"
)

// planOf plans Teradata DDL.
func planOf(t testing.TB, ddl string, p *policy.Policy) *layout.Plan {
	t.Helper()
	c, read, err := warehouse.Read([]string{"-"}, p, strings.NewReader(ddl), nil)
	if err != nil {
		t.Fatal(err)
	}
	plan, planned := layout.Build(c, p, nil)
	for _, f := range append(read, planned...) {
		if f.Severity == finding.Error {
			t.Fatalf("planning: %s", f.Message)
		}
	}
	return plan
}

// filesOf gives the content of a plan's files by path.
func filesOf(plan *layout.Plan) map[string]string {
	files := map[string]string{}
	for path, content := range translate.Files(plan, nil) {
		files[path] = textOf(content)
	}
	return files
}

func textOf(content func(*bytes.Buffer)) string {
	var file bytes.Buffer
	content(&file)
	return file.String()
}

func readTestdata(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
