package source

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads r as text in the named encoding, or in UTF-8 when the name is empty. A byte order mark overrides
// the name. A byte that cannot be decoded comes out as utf8.RuneError.
func Decode(r io.Reader, encoding string) (io.Reader, error) {
	if encoding == "" {
		encoding = "utf-8"
	}
	known, err := htmlindex.Get(encoding)
	if err != nil {
		return nil, fmt.Errorf("unknown encoding %q: use a name such as utf-8, windows-1252, utf-16le or shift_jis", encoding)
	}
	return transform.NewReader(r, unicode.BOMOverride(known.NewDecoder())), nil
}
