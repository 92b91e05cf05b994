package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// Options are how the text format looks. The other formats ignore them.
type Options struct {
	Colour bool
	// Verbose lifts the cap on each list.
	Verbose bool
}

type format struct {
	name   string
	render func(*Result, Options) ([]byte, error)
}

var formats = []format{
	{"text", renderText},
	{"json", renderJSON},
	{"github", renderGitHub},
	{"sarif", renderSARIF},
	{"junit", renderJUnit},
	{"markdown", renderMarkdown},
}

// Formats names the output formats, the default first.
var Formats = formatNames()

func formatNames() []string {
	names := make([]string, len(formats))
	for i, f := range formats {
		names[i] = f.name
	}
	return names
}

// Write prints a result in one of Formats.
func Write(w io.Writer, name string, result *Result, options Options) error {
	i := slices.Index(Formats, name)
	if i < 0 {
		return fmt.Errorf("unknown format %q: use %s", name, strings.Join(Formats, ", "))
	}
	output, err := formats[i].render(result, options)
	if err != nil {
		return err
	}
	_, err = w.Write(output)
	return err
}
