package debuginfo

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

// A record is a struct or union whose fields are yet to be stated. They wait because they may point
// back to it.
type record struct {
	typ     *sourceType
	members []*entry
	isUnion bool
}

func (r *Reader) composite(e *entry) *sourceType {
	kind, d := e.definitionKind(), digest(nil).number(r.outline(e))
	if e.has("DIFlagFwdDecl") {
		t, _ := r.define(e, kind, &sourceType{outline: r.outline(e), identity: d.sum(), incomplete: true})
		return t
	}
	d = d.number(uint64(e.bits))
	if kind == "enum" {
		return r.enum(e, d)
	}
	var members []*entry
	for _, item := range r.items(e.list) {
		// A Rust enum with data is a struct around its variants, each of which covers the whole.
		if item != nil && item.tag == "variant_part" {
			kind, members = "union", slices.DeleteFunc(r.items(item.list), func(e *entry) bool { return !e.isData() })
			break
		}
		if item.isData() {
			members = append(members, item)
		}
	}
	for _, member := range members {
		d = d.text(member.name).number(uint64(member.offset)).number(uint64(member.bits)).number(r.contents(r.entry(member.base)))
	}
	t, fresh := r.define(e, kind, &sourceType{outline: r.outline(e), identity: d.sum(), bytes: e.bits / 8})
	if fresh {
		r.records = append(r.records, record{t, members, kind == "union"})
	}
	return t
}

// isData reports whether an element of a struct lies at a fixed place in each object.
func (e *entry) isData() bool {
	return e != nil && (e.tag == "member" && !e.has("DIFlagStaticMember") || e.tag == "inheritance" && !e.has("DIFlagVirtual"))
}

func (r *Reader) enum(e *entry, d digest) *sourceType {
	b, kind := r.b, "/unsigned"
	entries := slices.DeleteFunc(r.items(e.list), func(e *entry) bool { return e == nil || e.number == "" })
	for _, item := range entries {
		if d = d.text(item.name).text(item.number); item.number[0] == '-' {
			kind = "/signed"
		}
	}
	underlying := r.convert(r.entry(e.base))
	if underlying.bytes == 0 || underlying.primitive == nil {
		underlying = r.scalar(kind, e.bits/8)
	}
	t, fresh := r.define(e, "enum", &sourceType{outline: r.outline(e), identity: d.number(underlying.identity).sum(), bytes: underlying.bytes})
	if !fresh {
		return t
	}
	emit.DebugUnderlying(b, t.value, underlying.value)
	for _, item := range entries {
		if n, err := strconv.ParseInt(item.number, 10, 64); err == nil {
			emit.DebugEnumEntry(b, t.value, b.Number(n), b.String(item.name))
		} else if n, err := strconv.ParseUint(item.number, 10, 64); err == nil {
			emit.DebugEnumEntry(b, t.value, b.Number(int64(n)), b.String(item.name))
		}
	}
	return t
}

// fields states a record's members. The model has no bit-fields and no overlap, so it states the
// former apart, and leaves out an empty or base class that shares its bytes with a later member.
func (r *Reader) fields(rec record) {
	b := r.b
	members := slices.Clone(rec.members)
	slices.SortStableFunc(members, func(x, y *entry) int {
		return cmp.Or(cmp.Compare(x.offset, y.offset), cmp.Compare(r.extent(x, rec), r.extent(y, rec)))
	})
	index := 0
	for i, member := range members {
		t, offset := r.convert(r.entry(member.base)), member.offset/8
		overlaps := !rec.isUnion && i+1 < len(members) && member.offset+max(1, r.extent(member, rec)) > members[i+1].offset
		if t == unknown || t == r.void() {
			continue
		}
		if member.has("DIFlagBitField") {
			emit.DebugBitField(b, rec.typ.value, b.Number(member.offset), b.Number(member.bits), b.String(member.name), t.value)
			continue
		}
		if overlaps {
			continue
		}
		name := member.name
		if member.tag == "inheritance" {
			name = r.entry(member.base).name
		}
		emit.DebugField(b, rec.typ.value, b.Int(index), b.Number(offset), b.String(name), t.value)
		index++
	}
}

// extent returns the bits of a struct's member. Of those that start together, the widest has the
// data. It asks the entries, which give a base class its size even where it is only declared.
func (r *Reader) extent(member *entry, rec record) int64 {
	for e, depth := member, 0; e != nil && !rec.isUnion && depth < extra.MaxDepth; e, depth = r.entry(e.base), depth+1 {
		if e.bits > 0 {
			return e.bits
		}
		if e.isPointer() || e.tag == "array_type" {
			break
		}
	}
	return 0
}
