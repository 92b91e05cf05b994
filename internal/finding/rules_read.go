package finding

// The rules about input files as a whole.
var (
	UnreadableFile = define(Rule{
		Name: "unreadable-file", Severity: Error,
		Summary: "An input file cannot be opened, or is past the size limit.",
		Why:     "The tables and joins in it are missing from the translation.",
		Fix:     "Make the file readable, split it, or exclude it in the policy.",
	})
	UnboundPlaceholder = define(Rule{
		Name: "unbound-placeholder", Severity: Warning,
		Summary: "A placeholder in a name has no value.",
		Why:     "It stands as its own name, so ${DB}.orders becomes db.orders on Spark.",
		Fix:     "Give it a value with --var NAME=VALUE, or under variables in the policy.",
	})
	UnclosedComment = define(Rule{
		Name: "unclosed-comment", Severity: Warning,
		Summary: "A comment that seems to lack its */ hides a definition.",
		Why:     "Comments do not nest, so it runs to the end of the next one, and what lies between is not translated.",
		Fix:     "Close the comment. If the definition is meant to be hidden, remove the inner /*.",
	})
)
