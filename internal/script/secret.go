package script

var (
	logonString = pattern(`^[^\s,()]*/|^[^\s,()]+,[^\s,()]+;`)
	// secrets match from the word that announces a secret to the end of its line, since a password may hold any
	// character.
	secrets = pattern(`(?i)(\.\s*log(on|data)\b|\blog(on|data)[ \t]+[^\s,()]*[ \t]*[/,=]|\w*(password|passwd|pwd)["']?\s*[=:]|` +
		`\bpassword\s+'|\b(access_key|authorization)\W{0,3}\s*[(=:]\s*['"{])` +
		`[^\r\n]*`)
)

// Redact blanks logon strings and passwords. Every byte keeps its offset.
func Redact(text string) string {
	if !mentionsSecret(text) {
		return text
	}
	return secrets().ReplaceAllStringFunc(text, func(secret string) string {
		blank := []byte(secret)
		for i, c := range blank {
			if !isLineBreak(c) {
				blank[i] = ' '
			}
		}
		return string(blank)
	})
}

// mentionsSecret is a quick test that spares most text the regular expression.
func mentionsSecret(text string) bool {
	for i := 2; i < len(text); i++ {
		switch text[i] | 0x20 {
		case 'g':
			if hasPrefixFold(text[i-2:], "logon") || hasPrefixFold(text[i-2:], "logdata") {
				return true
			}
		case 'z', 'k':
			if hasPrefixFold(text[i-2:], "rization") || hasPrefixFold(text[i-2:], "s_key") {
				return true
			}
		case 'w':
			if hasPrefixFold(text[i-2:], "ssw") || hasPrefixFold(text[i-1:], "pwd") {
				return true
			}
		}
	}
	return false
}
