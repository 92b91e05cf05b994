package report

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// isControl reports whether a character acts on a terminal or reorders its line, instead of showing.
func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// logCommand starts a command to GitHub Actions, Azure Pipelines or TeamCity, anywhere in a line of a log.
var logCommand = regexp.MustCompile(`#(#[A-Za-z]*\[)`)

// Printable makes users' text safe for one line of a terminal or a CI log. Control characters show as escapes.
func Printable(text string) string {
	if strings.Contains(text, "##") {
		text = logCommand.ReplaceAllString(text, "# $1")
	}
	if !strings.ContainsFunc(text, isControl) && utf8.ValidString(text) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			safe.WriteByte(' ')
		case isControl(r):
			fmt.Fprintf(&safe, `\u%04x`, r)
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// cells is how many columns of a terminal the text takes.
func cells(text string) int {
	total := 0
	for _, r := range text {
		if r <= unicode.MaxASCII {
			total++
		} else if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total += 2
		} else if !unicode.Is(unicode.Mn, r) {
			total++
		}
	}
	return total
}

const ellipsis = "..."

// clip shortens text to limit characters.
func clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-len(ellipsis)]) + ellipsis
}
