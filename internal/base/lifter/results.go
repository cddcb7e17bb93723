package lifter

import (
	"cmp"
	"sync"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// chooseResults gives a function the results that its callers use or, if they use none, that it seems to mean.
func (l *liveness) chooseResults(f *function) {
	if f.settled {
		return
	}
	if f.wanted == [resultPlaces]uint8{} {
		for _, place := range l.meantResults(f) {
			l.gives(f, place, someBits)
		}
	}
	f.results = nil
	for place := range resultPlaces {
		pair := place%2 == 0 && f.wanted[place+1] > 0
		if f.wanted[place] == 0 && !pair || len(f.exitBlocks) == 0 {
			continue
		}
		t := ssa.Type{Bits: l.resultBits(f, place)}
		if place >= floatResult {
			t = ssa.Type{Form: ssa.Float, Bits: max(t.Bits, 32)}
		}
		f.results = append(f.results, carrier{place, t})
		for _, b := range f.exitBlocks {
			if v := b.Args[place]; v.Op != ssa.Result {
				l.need(f, v, t.Bits)
			}
		}
	}
}

// meantResults returns where a function leaves a result that no call is seen to use.
func (l *liveness) meantResults(f *function) []int {
	best, strongest := 0, 0
	for _, place := range []int{integerResult, floatResult} {
		if strength := l.meansResult(f, place); strength > strongest {
			best, strongest = place, strength
		}
	}
	switch {
	case strongest == 0:
		return nil
	case f.exits[best+1] == ssa.Unread && len(f.callers) == 0:
		return []int{best, best + 1}
	}
	return []int{best}
}

// resultSigns are what a function's returns show of one register.
type resultSigns struct {
	computed bool // on some path it holds something that nothing else uses
	known    bool // on some path it holds the result of a function that has one
	unknown  bool // or of a function that may have one
	void     bool // or what a function that has none left there
	tested   bool // the function itself uses such a result
}

func (f *function) resultSigns(place int) (signs resultSigns) {
	// An instruction that does something needed may leave another value, or only have been run for its flags.
	needed := sync.OnceValue(func() map[uint64]bool {
		at := map[uint64]bool{}
		for _, v := range f.code.All {
			if v.HasEffect() || v.Need > 0 && v.Op > ssa.Phi && v.Op <= ssa.ICmp && v.Op != ssa.ZExt && v.Op != ssa.SExt {
				at[v.At] = true
			}
		}
		return at
	})
	for _, b := range f.exitBlocks {
		for source := range b.Args[place].Sources {
			if source.Op == ssa.ZExt {
				source = source.Arg(0)
			}
			if source.Op != ssa.Result || source.Args[0].Op != ssa.Call {
				signs.computed = signs.computed || source.Need == 0 && source.Op > ssa.Alias && !needed()[source.At]
				continue
			}
			switch s := f.sites[source.Args[0].Aux]; {
			case s.resultBits(int(source.Aux)) > 0:
				signs.known = true
			case s.callee == nil || s.callee.code == nil && s.callee.shape == nil || s.callee.level >= f.level:
				signs.unknown = true
			default:
				signs.void = true
			}
			signs.tested = signs.tested || source.Need > 0
		}
	}
	return signs
}

// hasEffects reports whether a function does anything but compute.
func (f *function) hasEffects() bool {
	for _, v := range f.code.All {
		if v.HasEffect() && v.Op != ssa.Keep {
			return true
		}
	}
	return false
}

// meansResult says how strongly a function's code suggests a result in a place: 0 if it does not.
func (l *liveness) meansResult(f *function, place int) int {
	origins, signs := f.exits[place], f.resultSigns(place)
	ignored := len(f.callers) > 0 && !f.visible && !f.taken
	switch {
	case len(f.exitBlocks) == 0, origins&ssa.Garbage != 0, signs.void:
		return 0
	case origins&ssa.Untouched != 0 && (origins&ssa.Unread == 0 || len(f.sites) > 0):
		return 0
	case origins&ssa.Unread != 0:
		return 4
	case signs.computed:
		return 3
	case f.plain && l.marksVoid && (place == integerResult || signs.known), !f.hasEffects():
		return 2
	case ignored:
		return 0
	case origins == ssa.Returned && (signs.known && !signs.tested || signs.unknown && (signs.tested || !f.taken) && place == integerResult):
		return 1
	}
	return 0
}

func (l *liveness) resultBits(f *function, place int) uint8 {
	var made span
	for _, b := range f.exitBlocks {
		s := f.natural(b.Args[place])
		if s.partial {
			made = s
			break
		}
		made = span{bits: max(made.bits, s.bits), unknown: made.unknown || s.unknown}
	}
	switch used := f.wanted[place]; {
	case used > 32:
		return 64
	case made.partial:
		return max(made.bits, ssa.Width(used))
	case used > someBits && (!f.visible && !f.taken || used <= 16 && !f.visible):
		return ssa.Width(used)
	case made.bits == 0 && (place >= floatResult || made.unknown):
		return 64
	}
	return max(cmp.Or(made.bits, 32), ssa.Width(f.wanted[place]))
}

func (l *liveness) chooseUnseenResults(f *function) {
	if !f.settled {
		var wants [resultPlaces]uint8
		for _, s := range f.callers {
			for place, bits := range s.wants {
				wants[place] = max(wants[place], bits)
			}
		}
		f.results = usedResults(wants)
	}
}

// usedResults returns the results of a call, as far as its caller shows them.
func usedResults(wants [resultPlaces]uint8) (results []carrier) {
	for place, bits := range wants {
		if bits == someBits || bits == 0 && place%2 == 0 && wants[place+1] > 0 {
			bits = 64
		}
		if bits > 0 && place >= floatResult {
			results = append(results, carrier{place, ssa.Type{Form: ssa.Float, Bits: max(ssa.Width(bits), 32)}})
		} else if bits > 0 {
			results = append(results, carrier{place, ssa.Type{Bits: ssa.Width(bits)}})
		}
	}
	return results
}
