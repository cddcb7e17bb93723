package debuginfo

import (
	"encoding/binary"
	"hash/fnv"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A digest collects what is hashed. The hashes are stored, so they must not vary between runs.
type digest []byte

func (d digest) number(n uint64) digest { return binary.AppendUvarint(d, n) }

func (d digest) text(s string) digest { return append(d.number(uint64(len(s))), s...) }

func (d digest) sum() uint64 {
	hash := fnv.New64a()
	hash.Write(d)
	return hash.Sum64()
}

// outline hashes a type as the source spells it: a struct by its qualified name alone. So it is the
// same in a module that defines the struct and in one that only declares it, and it has no cycles.
func (r *Reader) outline(e *entry) uint64 {
	if e == nil {
		return 0
	}
	if e.visited[outlining] || !r.enter(e, outlining) {
		return e.outline
	}
	defer r.leave(e, outlining)
	d := digest(nil)
	switch {
	case e.isTransparent(), r.repeatsName(e):
		e.outline = r.outline(r.entry(e.base))
		return e.outline
	case e.definitionKind() != "":
		d = r.qualified(d.text(e.definitionKind()), e)
	case e.kind == "DISubroutineType":
		for _, item := range r.items(e.list) {
			d = d.number(r.outline(item))
		}
	case e.tag == "typedef":
		d = r.qualified(d.text(e.tag), e).number(r.outline(r.entry(e.base)))
	default:
		d = d.text(e.tag).text(e.encoding).number(uint64(e.bits)).number(r.outline(r.entry(e.base)))
	}
	e.outline = d.sum()
	return e.outline
}

// qualified adds an entry's name and those of the namespaces and types around it.
func (r *Reader) qualified(d digest, e *entry) digest {
	d = d.text(e.name)
	for range extra.MaxDepth {
		if e = r.entry(e.scope); e == nil || e.kind != "DINamespace" && e.kind != "DICompositeType" {
			break
		}
		// In C a struct that is defined inside another is still global; only C++ and Rust give identifiers.
		if e.uniq || e.kind == "DINamespace" {
			d = d.text(e.name)
		}
	}
	return d
}

// repeatsName reports whether an entry is like "typedef struct cell cell". Two types that print
// alike could not be told apart in a query, so such a typedef is its struct.
func (r *Reader) repeatsName(e *entry) bool {
	if e.tag != "typedef" {
		return false
	}
	base := r.entry(e.base)
	return base != nil && base.name == e.name && base.definitionKind() != ""
}

// contents hashes a member's type for its struct's identity. What a pointer leads to counts by
// outline alone, and so does a C++ class, which a module may hold by value and yet only declare.
func (r *Reader) contents(e *entry) uint64 {
	d := digest(nil).number(r.outline(e))
	for range extra.MaxDepth {
		if e == nil || e.isPointer() || e.tag == "ptr_to_member_type" {
			break
		}
		if e.definitionKind() != "" {
			if !e.uniq || e.name == "" {
				d = d.number(r.convert(e).identity)
			}
			break
		}
		e = r.entry(e.base)
	}
	return d.sum()
}
