//go:build unix

package scripts

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// runAction does what a runner does with action.yml's steps, leaving out the one that installs Go.
func runAction(t *testing.T, workspace string, inputs map[string]string, wantStatus int) (log string) {
	t.Helper()
	var action struct {
		Runs struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	if err := yaml.Unmarshal([]byte(read(t, "../action.yml")), &action); err != nil {
		t.Fatal(err)
	}
	var script []string
	for _, step := range action.Runs.Steps {
		if strings.Contains(step.Run, "${{") {
			t.Errorf("an expression is pasted into the script %q", step.Run)
		}
		script = append(script, step.Run)
		for name, value := range step.Env {
			if input, isInput := strings.CutPrefix(value, "${{ inputs."); isInput {
				t.Setenv(name, inputs[strings.TrimSuffix(input, " }}")])
			}
		}
	}
	return run(t, workspace, wantStatus, "bash", "-e", "-c", strings.Join(script, "\n"))
}

func TestAction(t *testing.T) {
	const folder = "tera data; $(touch injected)"
	t.Setenv("GITHUB_ACTION_PATH", projectPath(t, "."))
	t.Setenv("RUNNER_TEMP", t.TempDir())
	for _, test := range []struct {
		name, tableA string
		inputs       map[string]string
		status       int
		log, summary string
	}{
		{"passes", bucketedA, map[string]string{"paths": folder, "against": "spark"}, 0, "1 of 1", "**Passed"},
		{"fails", plainA, map[string]string{"paths": folder + "\r\n\n", "against": "spark"}, 1, "::error file=spark/a.sql,line=1", "**Failed"},
		{"takes a policy", plainA, map[string]string{"paths": folder, "policy": "delta.yaml"}, 0, "0 of 1", "as delta"},
		{"takes arguments", plainA, map[string]string{"paths": folder, "args": "--target\n  delta\n", "fail-on": "info"}, 1, "0 of 1", "as delta"},
		{"cannot run", plainA, map[string]string{"paths": folder, "baseline": "missing"}, 2, "could not run", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			workspace := t.TempDir()
			write(t, workspace, map[string]string{
				folder + "/shop.sql": teradataDDL, "spark/a.sql": test.tableA, "spark/b.sql": bucketedB,
				"delta.yaml": "target: delta", "summary.md": "",
			})
			summary := filepath.Join(workspace, "summary.md")
			t.Setenv("GITHUB_STEP_SUMMARY", summary)
			wantText(t, runAction(t, workspace, test.inputs, test.status), test.log)
			wantText(t, read(t, summary), test.summary)
			if _, err := os.Stat(filepath.Join(workspace, "injected")); err == nil {
				t.Error("an input ran as shell code")
			}
		})
	}
}
