package report

import (
	"cmp"
	"html/template"
	"slices"

	"github.com/td2spark/td2spark/internal/finding"
	"github.com/td2spark/td2spark/verify"
)

const (
	thingsToFix   = 20
	shufflesShown = 5
)

// firstScreen is what page.html shows.
type firstScreen struct {
	*Result
	Style  template.CSS
	Policy string

	Scope, Input, Outcome    string
	Headline, Aside, Updates string
	AMPLocal                 tally
	Kept                     int
	Meter                    []meterPart
	Shuffles                 []shuffleItem
	NotLocal                 int
	FixFirst                 []finding.Finding
}

// meterPart is one verdict's stretch of the bar of AMP-local joins.
type meterPart struct {
	Outcome      verify.Outcome
	Start, Count int
}

type shuffleItem struct {
	*Join
	Pair, On, Known string
	Bytes           int64
}

func newFirstScreen(r *Result, tables []judgedTable, joins []*Join) firstScreen {
	l := r.locality()
	view := firstScreen{
		Result: r, Scope: r.scopeText(), Input: r.inputText(), Outcome: r.resultText(),
		Headline: l.headline(), Aside: ampLocalMeaning + " " + l.aside(), Updates: updatesText(tables, 3),
		AMPLocal: l.AMPLocal, Kept: l.AMPLocal.kept(), FixFirst: r.fixFirst(),
	}
	start := 0
	for _, part := range l.AMPLocal.shares() {
		view.Meter = append(view.Meter, meterPart{verify.Outcome(part.label), start, part.count})
		start += part.count
	}
	for _, join := range joins {
		if join.kept() {
			continue
		}
		if view.NotLocal++; view.NotLocal <= shufflesShown {
			view.Shuffles = append(view.Shuffles,
				shuffleItem{join, pairName(join.teradata()), keysText(join.teradata()), join.evidenceText(), r.joinBytes(join)})
		}
	}
	return view
}

// fixFirst picks the findings to start with: worst first, and largest table first within a rule. Rules of one
// severity take turns, so that one with a thousand findings does not hide the others.
func (r *Result) fixFirst() []finding.Finding {
	type candidate struct {
		finding.Finding
		bytes int64
		turn  int
	}
	var candidates []candidate
	for _, g := range r.groups() {
		ofRule := each(g.findings, func(f finding.Finding) candidate { return candidate{Finding: f, bytes: r.bytes(f.Table)} })
		slices.SortStableFunc(ofRule, func(a, b candidate) int { return cmp.Compare(b.bytes, a.bytes) })
		ofRule, _ = capped(ofRule, thingsToFix)
		for turn, c := range ofRule {
			c.turn = turn
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(a.Severity.Compare(b.Severity), cmp.Compare(a.turn, b.turn), cmp.Compare(b.bytes, a.bytes))
	})
	candidates, _ = capped(candidates, thingsToFix)
	return each(candidates, func(c candidate) finding.Finding { return c.WithFix("%s", fixFor(c.Finding)) })
}
