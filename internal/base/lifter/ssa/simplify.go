package ssa

import (
	"slices"
	"sync"
)

// A worklist is borrowed for one pass, since the passes run several times on each of many functions.
type worklist struct{ values []*Value }

var spareWorklists = sync.Pool{New: func() any { return new(worklist) }}

func borrow() *worklist { return spareWorklists.Get().(*worklist) }

func (w *worklist) giveBack(grown []*Value) {
	w.values = emptied(grown)
	spareWorklists.Put(w)
}

// Order drops the blocks that cannot be reached, and puts each of the rest after those that dominate it.
func (f *Func) Order() {
	seen := make([]bool, len(f.Blocks))
	order := make([]*Block, 0, len(f.Blocks))
	var visit func(b *Block)
	visit = func(b *Block) {
		seen[b.Index] = true
		// The successor that is visited last comes first, so this keeps to the order of addresses.
		succs := b.Succs
		if len(succs) > 2 || len(succs) == 2 && succs[0].At < succs[1].At {
			succs = slices.Clone(succs)
			slices.SortStableFunc(succs, func(x, y *Block) int { return int(int64(y.At - x.At)) })
		}
		for _, s := range succs {
			if !seen[s.Index] {
				visit(s)
			}
		}
		order = append(order, b)
	}
	visit(f.Blocks[0])
	for _, b := range f.Blocks {
		for !seen[b.Index] && len(b.Succs) > 0 {
			f.Spend(len(b.Succs) + len(b.Succs[0].Preds))
			b.Unlink(b.Succs[0])
		}
	}
	slices.Reverse(order)
	for i, b := range order {
		b.Index = i
	}
	f.Blocks = order
}

// maxRounds bounds the passes that repeat until nothing changes. Stopping early only leaves more code.
const maxRounds = 24

// Simplify folds values and branches, and removes what is then unused.
func (f *Func) Simplify() {
	for round, changed := 0, true; changed && round < maxRounds; round++ {
		f.foldPhis()
		changed = false
		hasPhis := slices.ContainsFunc(f.Blocks, func(b *Block) bool { return len(b.Phis) > 0 })
		f.Rewrite(func(b *Builder, v *Value) bool {
			var operands [3]*Value
			for i := range v.Args {
				if v.Args[i] = v.Arg(i); i < len(operands) {
					operands[i] = v.Args[i]
				}
			}
			if folded := b.fold(v.Op, v.Bits, v.Aux, operands[0], operands[1], operands[2]); folded != nil {
				v.Become(folded)
				changed = changed || hasPhis // only through a phi does a value reach one that has been visited
			}
			return true
		})
		changed = !f.Partial && f.foldBranches() || changed
		f.sweep()
	}
}

// simplifyIfGrown simplifies unless there are still so many values.
func (f *Func) simplifyIfGrown(before int32) {
	if f.Values != before {
		f.Simplify()
	}
}

func (f *Func) foldBranches() (changed bool) {
	for _, b := range f.Blocks {
		if b.Exit == Branch && b.Args[0].Resolved().Op == Const {
			if b.Args[0].Resolved().Is(0) {
				b.Unlink(b.Succs[0])
			} else {
				b.Unlink(b.Succs[1])
			}
			b.Exit, b.Args, changed = Jump, nil, true
		}
	}
	if changed {
		f.Order()
	}
	return changed
}

// foldPhis replaces the phis that only ever have one value, be that through other phis or, for an
// address in the frame, through additions. It assumes the best of loops until that is refuted.
func (f *Func) foldPhis() {
	list := borrow()
	phis := list.values
	defer func() { list.giveBack(phis) }()
	for _, b := range f.Blocks {
		b.Phis = slices.DeleteFunc(b.Phis, func(phi *Value) bool { return phi.Op != Phi })
		phis = append(phis, b.Phis...)
	}
	if len(phis) == 0 {
		return
	}
	for i, phi := range phis {
		phi.Aux = int64(i)
	}
	guess := make([]*Value, len(phis)) // nil for a phi that nothing has reached; itself for one that stays
	var meaning func(v *Value) *Value
	meaning = func(v *Value) *Value {
		if v = v.Resolved(); v.Op == Phi {
			return guess[v.Aux]
		}
		if n, ok := constantOperand(v, Add); ok {
			f.Spend(1)
			if base := meaning(v.Arg(0)); base == nil {
				return nil
			} else if base.Op == Frame && inFrame(base.Aux+n) {
				return f.Leaf(Frame, 64, base.Aux+n)
			}
		}
		return v
	}
	meet := func() (refuted bool) {
		for _, phi := range phis {
			for i := 0; i < len(phi.Args) && guess[phi.Aux] != phi; i++ {
				if v := meaning(phi.Args[i]); guess[phi.Aux] == nil {
					guess[phi.Aux] = v
				} else if v != nil && v != guess[phi.Aux] {
					guess[phi.Aux], refuted = phi, true
				}
			}
		}
		return refuted
	}
	for round := 0; ; round++ {
		if meet(); !meet() {
			break
		}
		if round == 4*maxRounds {
			return
		}
		for _, phi := range phis {
			if guess[phi.Aux] != phi {
				guess[phi.Aux] = nil
			}
		}
	}
	for _, phi := range phis {
		if v := guess[phi.Aux]; v != phi && v != nil {
			phi.Become(v)
		}
	}
}

// sweep removes the values that no effect and no exit depends on, and every Alias, and numbers the rest anew.
func (f *Func) sweep() {
	live, list := make([]bool, f.Values), borrow()
	pending := list.values
	reach := func(args []*Value) {
		for i, arg := range args {
			if arg = arg.Resolved(); !live[arg.ID] {
				live[arg.ID], pending = true, append(pending, arg)
			}
			args[i] = arg
		}
	}
	for _, b := range f.Blocks {
		reach(b.Args)
		for i, v := range b.Values {
			if v.HasEffect() {
				reach(b.Values[i : i+1])
			}
		}
	}
	for next := 0; next < len(pending); next++ {
		reach(pending[next].Args)
	}
	list.giveBack(pending)
	dead := func(v *Value) bool { return !live[v.ID] }
	f.Values = 0
	renumber := func(v *Value) {
		v.ID = f.Values
		f.Values++
	}
	for _, b := range f.Blocks {
		b.Phis, b.Values = slices.DeleteFunc(b.Phis, dead), slices.DeleteFunc(b.Values, dead)
		for _, list := range [...][]*Value{b.Phis, b.Values} {
			for _, v := range list {
				renumber(v)
			}
		}
	}
	for key, v := range f.leaves {
		if v.Op == Alias || dead(v) {
			delete(f.leaves, key)
		} else {
			renumber(v)
		}
	}
}

// Compact joins blocks that follow each other, and computes nothing twice in a block.
func (f *Func) Compact() {
	for _, b := range f.Blocks {
		for b.Exit == Jump && len(b.Succs[0].Preds) == 1 && len(b.Succs[0].Phis) == 0 {
			next := b.Succs[0]
			b.Values = append(b.Values, next.Values...)
			b.takeExit(next)
		}
	}
	f.Order()
	type computation struct {
		aux   int64
		args  [3]int32
		shape int32
	}
	type made struct {
		block *Block
		value *Value
	}
	seen := map[computation]made{}
	for b, v := range f.All {
		if v.Op <= Phi || v.Op >= Load {
			continue
		}
		key := computation{aux: v.Aux, shape: int32(v.Op)<<8 | int32(v.Bits)}
		for i := range v.Args {
			key.args[i] = v.Arg(i).ID
		}
		if earlier := seen[key]; earlier.block == b {
			v.Become(earlier.value)
		} else {
			seen[key] = made{b, v}
		}
	}
	f.sweep()
}

// Users lists the instructions that use each value. Exits are not listed.
type Users struct {
	ends []int32 // by ID
	all  []*Value
}

// Of returns the users of a value. One that uses it twice is there twice.
func (u Users) Of(v *Value) []*Value { return u.all[u.ends[v.ID]:u.ends[v.ID+1]] }

// Users returns the users as they are now.
func (f *Func) Users() Users {
	u := Users{ends: make([]int32, f.Values+2)}
	for _, v := range f.All {
		for i := range v.Args {
			u.ends[v.Arg(i).ID+2]++
		}
	}
	for id := range f.Values {
		u.ends[id+2] += u.ends[id+1]
	}
	u.all = make([]*Value, u.ends[f.Values+1])
	for _, v := range f.All {
		for i := range v.Args {
			next := &u.ends[v.Arg(i).ID+1]
			u.all[*next] = v
			*next++
		}
	}
	return u
}

// Sources yields the values that v may be, looking through phis and selects.
func (v *Value) Sources(yield func(*Value) bool) {
	if v = v.Resolved(); v.Op != Phi && v.Op != Select {
		yield(v)
		return
	}
	// A web of phis can be as large as its function, and every call may ask about it.
	const mostVisited = 512
	seen := map[*Value]bool{v: true}
	for pending := []*Value{v}; len(pending) > 0 && len(seen) < mostVisited; pending = pending[1:] {
		next := pending[0]
		if next.Op != Phi && next.Op != Select {
			if !yield(next) {
				return
			}
			continue
		}
		for i := range next.Args {
			if arg := next.Arg(i); !seen[arg] && (i > 0 || next.Op == Phi) {
				seen[arg], pending = true, append(pending, arg)
			}
		}
	}
}
