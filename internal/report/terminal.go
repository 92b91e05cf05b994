package report

import (
	"bytes"
	"strings"
)

// lineWidth is where prose wraps.
const lineWidth = 110

// style is an ANSI graphic rendition.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "1;33"
	cyan   style = "36"
)

// span is text in one style. Its text may be users'.
type span struct {
	style style
	text  string
}

// terminal lays out lines. All text passes through its line method, which makes it safe.
type terminal struct {
	out    bytes.Buffer
	colour bool
}

func (t *terminal) line(indent int, spans ...span) {
	t.out.WriteString(strings.Repeat(" ", indent))
	atStart := true
	for _, s := range spans {
		text := Printable(s.text)
		if start := strings.TrimSpace(text); atStart && start != "" {
			atStart = false
			if strings.HasPrefix(start, "::") { // a command to GitHub Actions, however far indented
				text = strings.Replace(text, "::", ": :", 1)
			}
		}
		if t.colour && s.style != plain {
			text = "\x1b[" + string(s.style) + "m" + text + "\x1b[0m"
		}
		t.out.WriteString(text)
	}
	t.out.WriteByte('\n')
}

// gap leaves one empty line, except at the top.
func (t *terminal) gap() {
	if t.out.Len() > 0 && !bytes.HasSuffix(t.out.Bytes(), []byte("\n\n")) {
		t.out.WriteByte('\n')
	}
}

// prose wraps text, with the lines after the first indented by hang more.
func (t *terminal) prose(indent, hang int, s style, text string) {
	var words []string
	used, margin := 0, indent
	for word := range strings.FieldsSeq(text) {
		if len(words) > 0 && margin+used+cells(word) > lineWidth {
			t.line(margin, span{s, strings.Join(words, " ")})
			words, used, margin = words[:0], 0, indent+hang
		}
		words = append(words, word)
		used += cells(word) + 1
	}
	if len(words) > 0 {
		t.line(margin, span{s, strings.Join(words, " ")})
	}
}

// row is one line of a grid, with the prose that goes under it.
type row struct {
	cells []span
	notes []string
}

func newRow(s style, texts ...string) row {
	r := row{cells: make([]span, len(texts))}
	for i, text := range texts {
		r.cells[i] = span{s, text}
	}
	return r
}

// grid aligns rows under a header, and leaves out the columns that are empty in every row.
func (t *terminal) grid(header []string, rows []row) {
	const margin, gutter = 2, 2
	const widestAligned = 56 // a longer cell pushes along its own row only
	widths := make([]int, len(header))
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell.text != "" {
				widths[i] = max(widths[i], cells(header[i]), min(cells(Printable(cell.text)), widestAligned))
			}
		}
	}
	for _, r := range append([]row{newRow(faint, header...)}, rows...) {
		var spans []span
		padding := 0
		for i, cell := range r.cells {
			if widths[i] == 0 {
				continue
			}
			if cell.text != "" {
				spans = append(spans, span{plain, strings.Repeat(" ", padding)}, cell)
				padding = 0
			}
			padding += max(widths[i]-cells(Printable(cell.text)), 0) + gutter
		}
		t.line(margin, spans...)
		for _, note := range r.notes {
			t.prose(margin+widths[0]+gutter, 0, plain, note)
		}
	}
}
