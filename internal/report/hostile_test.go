package report

import (
	"encoding/json"
	"encoding/xml"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var hostileNames = []string{
	"a\x1b[2J\x1b]0;title\x07\u009b31m\rb", "\u202egnp.exe\u2028\x00",
	"::error::injected", "a\n::stop-commands::injected", "\u00a0 ::warning::injected", "a,line=9::injected%0A::error::injected",
	"##[error]injected", "###vso[task.complete]", "##teamcity[buildProblem]",
	"</script><script>window.injected=1</script><!--<script>", `"><img src=x onerror="window.injected=1">`, "]]>&amp;",
	"[link](https://example.com) ![](x) www.example.com a@example.com <https://example.com>", "[[ATTACHMENT|/a]] [[[{0}",
	"@someone (@team/all) #1 GH-2 !3 :tada: $x$ ~~a~~ *b* _c_", "` @someone `` | \\| ```", "\n\n# heading\n- [ ] task", `a\`,
}

func TestHostileNamesNeverActOnALog(t *testing.T) {
	acts := regexp.MustCompile(`(?m)[\x00-\x09\x0b-\x1f\x7f-\x{9f}\x{202e}\x{2028}]|##\w*\[|^[\s\pZ]*::`)
	ownAnnotation := regexp.MustCompile(`(?m)^::(error file=[^:,]+,line=3,col=14,title=lost|warning title=small)::`)
	for _, name := range append(slices.Clone(hostileNames), "\x9b\xff") {
		for _, command := range []string{"translate", "verify", "check", "audit"} {
			r := named(command, name)
			if command == "audit" {
				r.Plan, r.Joins = nil, nil
			}
			for _, format := range Formats {
				got := printed(t, format, r, Options{Verbose: true})
				if format == "github" {
					if count := len(ownAnnotation.FindAllString(got, -1)); count != len(r.Findings) {
						t.Errorf("%q gives %d annotations:\n%s", name, count, got)
					}
					got = ownAnnotation.ReplaceAllString(got, "message: ")
				}
				if found := acts.FindString(got); found != "" || !utf8.ValidString(got) {
					t.Errorf("%s as %s lets %q of %q through", command, format, found, name)
				}
			}
		}
	}
}

func TestJSONKeepsHostileNames(t *testing.T) {
	for _, name := range hostileNames {
		var got struct{ Findings []struct{ Message string } }
		if err := json.Unmarshal([]byte(printed(t, "json", named("check", name), Options{})), &got); err != nil {
			t.Fatal(err)
		}
		if got.Findings[0].Message != name {
			t.Errorf("%q became %q", name, got.Findings[0].Message)
		}
	}
}

func TestHostileNamesMakeNoSARIFLinks(t *testing.T) {
	escaped := regexp.MustCompile(`\\.|\{\{|\}\}`)
	for _, name := range hostileNames {
		var got struct {
			Runs []struct {
				Results []struct {
					Message   struct{ Text string }
					Locations []struct {
						PhysicalLocation struct{ ArtifactLocation struct{ URI string } }
					}
				}
			}
		}
		if err := json.Unmarshal([]byte(printed(t, "sarif", named("check", name), Options{})), &got); err != nil {
			t.Fatal(err)
		}
		result := got.Runs[0].Results[0]
		if strings.ContainsAny(escaped.ReplaceAllString(result.Message.Text, ""), "[]{}") {
			t.Errorf("message %q", result.Message.Text)
		}
		uri := result.Locations[0].PhysicalLocation.ArtifactLocation.URI
		if parsed, err := url.Parse(uri); err != nil || parsed.Scheme != "" || !strings.HasSuffix(parsed.Path, ".sql") {
			t.Errorf("%q is not the relative URI of a file: %v", uri, err)
		}
	}
}

func TestHostileNamesStayTextInJUnit(t *testing.T) {
	for _, name := range hostileNames {
		var got junitReport
		if err := xml.Unmarshal([]byte(printed(t, "junit", named("check", name), Options{})), &got); err != nil {
			t.Fatal(err)
		}
		cases := got.Suite.Cases
		if len(cases) != 3 || cases[0].Failure.Message != Printable(name) || strings.Contains(cases[1].Output, "[[") {
			t.Errorf("%q gives %+v", name, cases)
		}
	}
}

func TestHostileNamesStayTextInMarkdown(t *testing.T) {
	// What GitHub and GitLab make links of, after rendering, in any text outside code.
	reference := regexp.MustCompile(`[@#!$~]|GH-\d|:\w+:`)
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser()
	structure := func(name string) (kinds []string) {
		document := []byte(printed(t, "markdown", named("check", name), Options{}))
		_ = ast.Walk(parser.Parse(text.NewReader(document)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			switch node := node.(type) {
			case *ast.CodeSpan:
				return ast.WalkSkipChildren, nil
			case *ast.Text:
				if entering && reference.Match(node.Value(document)) {
					t.Errorf("%q is outside code", node.Value(document))
				}
			default:
				kinds = append(kinds, node.Kind().String())
			}
			return ast.WalkContinue, nil
		})
		return kinds
	}
	want := structure("harmless")
	for _, name := range hostileNames {
		if got := structure(name); !slices.Equal(got, want) {
			t.Errorf("%q changes the document's structure to %v", name, got)
		}
	}
}
