package irlog

import "github.com/irlog/irlog/facts"

// A speller prints values, and remembers recent constants, since few types and names fill many rows.
type speller struct {
	text   func(facts.Value) string
	recent [1 << 13]spelling // by the low bits of the value, as constants are numbered without gaps
}

type spelling struct {
	value facts.Value
	text  string
}

func newSpeller(text func(facts.Value) string) *speller { return &speller{text: text} }

func (s *speller) spell(v facts.Value) string {
	if v.IsEntity() {
		return s.text(v)
	}
	recent := &s.recent[int(v)%len(s.recent)]
	if recent.value != v || recent.text == "" {
		*recent = spelling{v, s.text(v)}
	}
	return recent.text
}
