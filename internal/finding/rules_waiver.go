package finding

// Rules about waivers and the baseline.
var (
	InvalidWaiver = define(Rule{
		Name: "invalid-waiver", Severity: Error,
		Summary: "A waiver names no known rule, or gives no reason.",
		Why:     "Such a waiver accepts nothing, though it looks as if it did. A reason lets the next reader judge whether it still holds.",
		Fix:     "In SQL, write it as `-- td2spark: waive RULE: reason`. In the policy, give it a rule and a reason.",
	})
	UnusedWaiver = define(Rule{
		Name: "unused-waiver", Severity: Warning,
		Summary: "A waiver matches no finding.",
		Why:     "Either it misses what it was meant for, or the fault is cured and the waiver would hide its return.",
		Fix:     "Remove the waiver, or correct its table. A comment belongs inside its statement or just above it.",
	})
	StaleBaseline = define(Rule{
		Name: "stale-baseline", Severity: Info,
		Summary: "The baseline lists findings that no longer occur.",
		Why:     "While the baseline lists a fault that is cured, the fault can come back unnoticed.",
		Fix:     "Run check again with --write-baseline, and commit the file.",
	})
)
