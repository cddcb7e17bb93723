package irlog

import "github.com/irlog/irlog/facts"

const rememberedSpellings = 1 << 15

// A speller prints values, and remembers recent constants, since few types and names fill many rows.
type speller struct {
	text  func(facts.Value) string
	known map[facts.Value]string
}

func newSpeller(text func(facts.Value) string) speller {
	return speller{text, map[facts.Value]string{}}
}

func (s speller) spell(v facts.Value) string {
	if v.IsEntity() {
		return s.text(v)
	}
	text, known := s.known[v]
	if !known {
		if len(s.known) == rememberedSpellings {
			clear(s.known)
		}
		text = s.text(v)
		s.known[v] = text
	}
	return text
}
