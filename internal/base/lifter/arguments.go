package lifter

import (
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/libc"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// mostStackWords bounds the arguments on the stack, which a struct that is passed by value can make many.
const mostStackWords = 256

// namedCounts are how many registers of each class a variadic function takes before its "...".
type namedCounts struct{ integers, floats int }

// findVariadic recognises a function that saves its argument registers for va_arg. Those registers
// and the rest of the stack then come from a va_list of LLVM's own, and are no parameters.
func (fr *frame) findVariadic() {
	count, countsFloats := fr.Leaf(ssa.Saved, 64, int64(fr.abi.FloatCount)), false
	for _, v := range fr.All {
		countsFloats = countsFloats || v.Op == ssa.Extract && v.Arg(0) == count
	}
	if !countsFloats && !fr.takesAddress(fr.abi.FirstStackArgument) {
		return
	}
	tracer, list := fr.newTracer(), fr.abi.List
	var unnamed *ssa.Value // the first argument on the stack whose address is taken
	areas := map[int64]bool{}
	for _, address := range fr.Leaves(ssa.Frame) {
		stored := slices.ContainsFunc(tracer.users.Of(address), func(user *ssa.Value) bool {
			return user.Op == ssa.Store && user.Arg(1) == address || user.Op == ssa.Add || user.Op == ssa.Phi
		})
		if areas[address.Aux] = stored; stored && unnamed == nil && address.Aux >= fr.abi.FirstStackArgument {
			unnamed = address
		}
	}
	if unnamed == nil && !countsFloats {
		return
	}
	integers := len(fr.abi.Integers)
	savedAt := func(place int) int64 {
		if place >= integers {
			return list.FloatsAt + list.PerFloat*int64(place-integers)
		}
		return wordBytes * int64(place)
	}
	saves := map[int64][]int{} // the places that are saved, by where their area would start
	for _, v := range fr.All {
		if start, end, direct := directAccess(v); direct && v.Op == ssa.Store && end-start == wordBytes {
			if param := storedParameter(v); param != nil {
				saves[start-savedAt(int(param.Aux))] = append(saves[start-savedAt(int(param.Aux))], int(param.Aux))
			}
		}
	}
	var saved []int
	var best int64
	for area, places := range saves {
		if (areas[area] || countsFloats) && !slices.Contains(places, 0) && (len(places) > len(saved) || len(places) == len(saved) && area > best) {
			saved, best = places, area
		}
	}
	if saved == nil {
		return
	}
	named := namedCounts{integers, len(fr.abi.Floats)}
	for _, place := range saved {
		if place < integers {
			named.integers = min(named.integers, place)
		} else {
			named.floats = min(named.floats, place-integers)
		}
	}
	if named.floats == len(fr.abi.Floats) {
		named.floats = 0
	}
	fr.f.variadic = &named
	fr.AtEntry(func(b *ssa.Builder) {
		own := b.Emit(ssa.Alloca, 64, wordBytes, b.Const(64, list.Bytes))
		b.Emit(ssa.StartList, 0, 0, own)
		stack, area := b.Load(b.With(ssa.Add, own, list.StackAt), 64), b.Load(b.With(ssa.Add, own, list.SavedAt), 64)
		for _, param := range fr.Leaves(ssa.Param) {
			if place := int(param.Aux); slices.Contains(saved, place) || place >= named.integers && place < integers {
				param.Become(b.Load(b.With(ssa.Add, area, savedAt(place)), 64))
			}
		}
		count.Become(b.Const(64, int64(len(fr.abi.Floats))))
		first := fr.abi.FirstStackArgument // no named argument is on the stack until the registers have run out
		if named.integers == integers && unnamed != nil {
			first = unnamed.Aux
		}
		for _, address := range fr.Leaves(ssa.Frame) {
			if address.Aux >= first {
				address.Become(b.With(ssa.Add, stack, address.Aux-first))
			}
		}
	})
	fr.Simplify()
	fr.keepLiveSites()
	fr.findSlots()
}

// passStackArguments gives each call the words that it takes from the stack, in place of the stack pointer.
func (fr *frame) passStackArguments() {
	taken := map[*ssa.Value]bool{} // used other than to load, to store, or as the stack pointer of a call
	for _, v := range fr.All {
		for i, arg := range v.Args {
			if arg.Op == ssa.Frame && (i > 0 || v.Op != ssa.Load && v.Op != ssa.Store) && (v.Op != ssa.Call || i < len(v.Args)-1) {
				taken[arg] = true
			}
		}
	}
	stores := map[int64]*ssa.Value{} // since the last call in the block
	var current *ssa.Block
	fr.Rewrite(func(b *ssa.Builder, v *ssa.Value) bool {
		if b.Block != current {
			current = b.Block
			clear(stores)
		}
		if start, _, direct := directAccess(v); direct && v.Op == ssa.Store {
			stores[start] = v
		}
		if v.Op != ssa.Call {
			return true
		}
		s, stack := fr.sites[v.Aux], v.Arg(len(v.Args)-1)
		v.Args = v.Args[:len(v.Args)-1]
		if s.tail {
			if stack.Op != ssa.Frame || stack.Aux != 0 {
				fr.unresolved(s)
			}
			stack = b.With(ssa.Add, stack, fr.abi.FirstStackArgument)
		}
		fr.readFormat(s)
		words, known := fr.statedStackWords(s)
		if stack.Op == ssa.Frame {
			fr.deepest = min(fr.deepest, stack.Aux)
			for !known && words < mostStackWords && fr.isArgument(s, stores[stack.Aux+int64(words)*wordBytes], taken) {
				words++
			}
			// A word or two before the registers have run out only align the stack.
			if last := len(fr.abi.Integers) - 1; !known && words <= 2 && s.origins[last]&(ssa.Untouched|ssa.Garbage) != 0 && !fr.passesStack(stores[stack.Aux]) {
				words, _ = fr.statedStackWords(s)
			}
		}
		for i := range words {
			v.Args = append(v.Args, b.Load(b.With(ssa.Add, stack, int64(i)*wordBytes), 64))
		}
		clear(stores)
		fr.dropImpossible(s)
		return true
	})
	for _, b := range fr.Blocks {
		for place := 0; place < resultPlaces && b.Exit == ssa.Return; place++ {
			if !fr.f.mayGive(place) {
				b.Args[place] = fr.Undef(64)
			}
		}
	}
	fr.Simplify()
}

// dropImpossible lets go of the float registers that a call cannot be passing. Most are garbage, and
// all functions are held until the prototypes are known.
func (fr *frame) dropImpossible(s *site) {
	first, count := len(fr.abi.Integers), len(fr.abi.Floats)
	passed := max(s.prepared(first, count), s.statedFloats(count))
	switch callee := s.analysed(); {
	case callee != nil:
		passed = max(passed, callee.mostFloats)
	case s.callee != nil && s.callee.shape != nil:
		all := slices.Concat(s.callee.shape.Parameters, s.format)
		passed = max(passed, len(all)-countIntegers(all))
	case s.callee != nil:
		passed = max(passed, s.available(first, count))
	}
	for n := passed; n < count; n++ {
		s.call.Args[1+first+n] = fr.Undef(64)
	}
}

// passesStack reports whether a store passes on one of the function's own arguments from the stack.
func (fr *frame) passesStack(store *ssa.Value) bool {
	if store == nil {
		return false
	}
	v := store.Arg(1)
	if v.Op == ssa.ZExt {
		v = v.Arg(0)
	}
	start, _, direct := directAccess(v)
	return direct && start > 0
}

func (fr *frame) unresolved(jump *site) {
	if jump.callee == nil {
		fr.f.note(unresolvedJump, jump.call.At, "the targets of this jump are not known, so it is lifted as a call")
	}
}

// statedStackWords returns how many words the callee takes from the stack, and whether that is all.
func (fr *frame) statedStackWords(s *site) (words int, known bool) {
	if callee := s.analysed(); callee != nil {
		return callee.stackWords, callee.variadic == nil
	}
	if s.callee == nil || s.callee.shape == nil {
		return 0, false
	}
	return fr.wordsOf(slices.Concat(s.callee.shape.Parameters, s.format)), s.callee.shape.Tail == libc.None || s.formatted
}

// wordsOf returns how many of some arguments go on the stack.
func (p *program) wordsOf(types []ssa.Type) (words int) {
	for _, c := range p.assign(types) {
		words = max(words, c.place-len(p.arguments)+1)
	}
	return min(words, mostStackWords)
}

// isArgument reports whether a store just before a call is one of an argument.
func (fr *frame) isArgument(s *site, store *ssa.Value, taken map[*ssa.Value]bool) bool {
	if store == nil || store.Arg(1).Op == ssa.Saved || store.Arg(1).Op == ssa.Canary || store.Arg(1).Op == ssa.Undef {
		return false
	}
	if store.Note&ssa.Pushed != 0 {
		return true
	}
	integers := len(fr.abi.Integers)
	return s.available(0, integers) == integers && len(fr.slotAt(store.Arg(0).Aux).loads) == 0 && !storedParameterOnly(s, store) && !taken[store.Arg(0)]
}

// storedParameterOnly tells the home of an unused parameter from an argument: the last register is then untouched too.
func storedParameterOnly(s *site, store *ssa.Value) bool {
	return storedParameter(store) != nil && s.origins[0]&ssa.Untouched != 0 && !s.tail
}

// readFormat finds the arguments that the constant format of a call asks for.
func (fr *frame) readFormat(s *site) {
	if s.callee == nil || s.callee.shape == nil || s.callee.shape.Tail == libc.None || s.callee.shape.Tail == libc.Other {
		return
	}
	format := s.argument(len(s.callee.shape.Parameters) - 1)
	if format.Op == ssa.Result && format.Arg(0).Op == ssa.Call {
		if source := fr.sites[format.Arg(0).Aux]; source.callee != nil && source.callee.imported != nil && libc.Translated(source.callee.name) >= 0 {
			format = source.argument(libc.Translated(source.callee.name))
		}
	}
	if text, constant := fr.text(uint64(format.Aux)); format.Op == ssa.Address && constant {
		s.format, s.formatted = s.callee.shape.Tail.Arguments(text)
	}
}

// receiveStackArguments stores a parameter in each word above the return address that the function may read.
func (fr *frame) receiveStackArguments() {
	first := fr.abi.FirstStackArgument
	end := first
	for _, s := range fr.slots {
		if len(s.loads) > 0 {
			end = max(end, s.end)
		}
	}
	for _, o := range fr.objects {
		end = max(end, o.end)
	}
	words := (end - first + wordBytes - 1) / wordBytes
	if words > mostStackWords {
		panic(refusal{fr.f.entry, "it reads too far above its frame"})
	}
	if fr.f.stackWords = int(words); fr.f.stated != nil {
		fr.f.stackWords = fr.wordsOf(fr.f.stated.Parameters)
	}
	returnAddress := fr.slotAt(0)
	if words == 0 && returnAddress == nil {
		return
	}
	fr.AtEntry(func(b *ssa.Builder) {
		if returnAddress != nil {
			unknown := b.Emit(ssa.Unknown, 64, 0)
			unknown.Target = &ssa.Target{Name: "return_address"}
			b.Store(b.Leaf(ssa.Frame, 64, 0), unknown)
		}
		for i := range words {
			b.Store(b.Leaf(ssa.Frame, 64, first+i*wordBytes), b.Leaf(ssa.Param, 64, int64(len(fr.arguments))+i))
		}
	})
	fr.findSlots()
	fr.mergeObjects(fr.objects)
}
