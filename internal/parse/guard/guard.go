// Package guard runs an ANTLR parser so that it stops at the first error and prints nothing.
//
// The runtime's own BailErrorStrategy is no use in Go: it panics on some input and loops for ever on other input.
package guard

import "github.com/antlr4-go/antlr/v4"

// Parser is a generated parser.
type Parser interface {
	antlr.Parser
	SetTokenStream(antlr.TokenStream)
}

// Mismatch is the first token that does not fit the grammar.
type Mismatch struct {
	Found antlr.Token
	// Expected are the token types that would have fitted. It is empty where the parser was looking ahead.
	Expected []int
}

// Parse calls rule, which is one of parser's start rules, from the first token. It tries the fast SLL prediction
// first, and full LL only on input that SLL rejects.
func Parse[Tree any](parser Parser, rule func() Tree) (Tree, *Mismatch) {
	parser.RemoveErrorListeners()
	tree, stop := attempt(parser, rule, antlr.PredictionModeSLL)
	if stop != nil {
		tree, stop = attempt(parser, rule, antlr.PredictionModeLL)
	}
	if stop != nil {
		return tree, stop.mismatch(parser)
	}
	return tree, nil
}

func attempt[Tree any](parser Parser, rule func() Tree, mode int) (tree Tree, stop *stopper) {
	strategy := &stopper{DefaultErrorStrategy: antlr.NewDefaultErrorStrategy(), index: -1}
	defer func() {
		if thrown := recover(); thrown == strategy {
			stop = strategy
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	tokens := parser.GetTokenStream()
	tokens.Seek(0)
	parser.SetErrorHandler(strategy)
	parser.SetTokenStream(tokens)
	parser.SetError(nil)
	parser.SetState(antlr.ATNStateInvalidStateNumber)
	parser.GetInterpreter().SetPredictionMode(mode)
	return rule(), nil
}

// stopper is an error strategy that unwinds the parser by panicking with itself.
type stopper struct {
	*antlr.DefaultErrorStrategy
	found antlr.Token
	// The parser's first decision at the token with this index: it saw all the choices, later ones only the rest.
	index, state int
	context      antlr.ParserRuleContext
}

// Sync is called before each decision.
func (s *stopper) Sync(parser antlr.Parser) {
	if index := parser.GetTokenStream().Index(); index != s.index {
		s.index, s.state, s.context = index, parser.GetState(), parser.GetParserRuleContext()
	}
}

func (s *stopper) ReportMatch(antlr.Parser) {}

func (s *stopper) RecoverInline(parser antlr.Parser) antlr.Token {
	s.Sync(parser)
	s.found = parser.GetCurrentToken()
	panic(s)
}

func (s *stopper) ReportError(parser antlr.Parser, exception antlr.RecognitionException) {
	s.Sync(parser)
	s.found = exception.GetOffendingToken()
	panic(s)
}

func (s *stopper) mismatch(parser Parser) *Mismatch {
	mismatch := &Mismatch{Found: s.found}
	if s.found.GetTokenIndex() != s.index {
		return mismatch
	}
	parser.SetState(s.state)
	parser.SetParserRuleContext(s.context)
	for _, interval := range parser.GetExpectedTokens().GetIntervals() {
		for tokenType := interval.Start; tokenType < interval.Stop; tokenType++ {
			mismatch.Expected = append(mismatch.Expected, tokenType)
		}
	}
	return mismatch
}
