// Code generated from rules/schema/revng.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// RevngTagRelation describes revng_tag.
var RevngTagRelation = facts.NewRelation("revng_tag", 2)

// RevngTag states revng_tag(Subject,Tag).
func RevngTag(b *facts.Builder, subject, tag facts.Value) {
	b.Add(RevngTagRelation, subject, tag)
}

// RevngEntryRelation describes revng_entry.
var RevngEntryRelation = facts.NewRelation("revng_entry", 2)

// RevngEntry states revng_entry(Func,Entry).
func RevngEntry(b *facts.Builder, funcValue, entry facts.Value) {
	b.Add(RevngEntryRelation, funcValue, entry)
}

// RevngSegmentRelation describes revng_segment.
var RevngSegmentRelation = facts.NewRelation("revng_segment", 3)

// RevngSegment states revng_segment(Func,Start,Bytes).
func RevngSegment(b *facts.Builder, funcValue, start, bytes facts.Value) {
	b.Add(RevngSegmentRelation, funcValue, start, bytes)
}

// RevngPrototypeRelation describes revng_prototype.
var RevngPrototypeRelation = facts.NewRelation("revng_prototype", 2)

// RevngPrototype states revng_prototype(Inst,Key).
func RevngPrototype(b *facts.Builder, inst, key facts.Value) {
	b.Add(RevngPrototypeRelation, inst, key)
}

// RevngTypeBaseRelation describes revng_type_base.
var RevngTypeBaseRelation = facts.NewRelation("revng_type_base", 3)

// RevngTypeBase states revng_type_base(Global,Base,Depth).
func RevngTypeBase(b *facts.Builder, global, base, depth facts.Value) {
	b.Add(RevngTypeBaseRelation, global, base, depth)
}

// RevngTypeLayerRelation describes revng_type_layer.
var RevngTypeLayerRelation = facts.NewRelation("revng_type_layer", 4)

// RevngTypeLayer states revng_type_layer(Global,Depth,Layer,Number).
func RevngTypeLayer(b *facts.Builder, global, depth, layer, number facts.Value) {
	b.Add(RevngTypeLayerRelation, global, depth, layer, number)
}

// RevngTypeErrorRelation describes revng_type_error.
var RevngTypeErrorRelation = facts.NewRelation("revng_type_error", 2)

// RevngTypeError states revng_type_error(Global,Cause).
func RevngTypeError(b *facts.Builder, global, cause facts.Value) {
	b.Add(RevngTypeErrorRelation, global, cause)
}
