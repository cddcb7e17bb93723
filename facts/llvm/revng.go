package llvm

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
	"github.com/irlog/irlog/model"
)

const revngTags = "revng.tags"

// revngAttachment states the metadata by which rev.ng's IR refers to its model. An attachment of
// the wrong shape counts as absent, which the rules report where they need it.
func (x *extractor) revngAttachment(subject facts.Value, name string, node *extra.Node) {
	if node == nil || len(node.Fields) == 0 || !strings.HasPrefix(name, "revng.") {
		return
	}
	b := x.b
	first, isText := node.Fields[0].(*metadata.String)
	switch {
	case name == revngTags:
		var tags []string
		for _, field := range node.Fields {
			if tag, ok := field.(*metadata.String); ok {
				tags = append(tags, tag.Value)
			}
		}
		slices.Sort(tags)
		for _, tag := range slices.Compact(tags) {
			emit.RevngTag(b, subject, b.String(tag))
		}
	case !isText:
	case name == "revng.function.entry":
		emit.RevngEntry(b, subject, b.String(model.CanonicalAddress(first.Value)))
	case name == "revng.prototype":
		emit.RevngPrototype(b, subject, b.String(model.CanonicalReference(first.Value)))
	case name == "revng.unique_id" && len(node.Fields) >= 2:
		if size, ok := node.Fields[1].(*constant.Int); ok {
			emit.RevngSegment(b, subject, b.String(model.CanonicalAddress(first.Value)), b.Number(size.X.Int64()))
		}
	}
}

// revngCall parses a string that is the first argument of a call to one of rev.ng's functions.
func (x *extractor) revngCall(callee, first constant.Constant) {
	global, isGlobal := first.(*ir.Global)
	f, isDirect := callee.(*ir.Func)
	if !isGlobal || !isDirect || x.typeStrings[global] {
		return
	}
	text, isText := global.Init.(*constant.CharArray)
	tagged := slices.ContainsFunc(f.Metadata, func(a *metadata.Attachment) bool { return a.Name == revngTags })
	if isText && (tagged || strings.HasPrefix(f.GlobalName, "revng_")) {
		if x.typeStrings == nil {
			x.typeStrings = map[*ir.Global]bool{}
		}
		x.typeStrings[global] = true
		model.StateTypeString(x.b, x.constant(global).entity, strings.TrimSuffix(string(text.X), "\x00"))
	}
}
