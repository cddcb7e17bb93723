package llvm

import (
	"path"
	"strconv"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

type nodeTable struct {
	nodes       map[*extra.Node]facts.Value
	nodeOrder   []*extra.Node
	inlineNodes int
	files       map[*extra.Node]sourceFile // by scope
	locations   extra.Numbered[location]   // by the number of the node
	directories map[[2]facts.Value]bool    // the functions and files of source_directory

	wantsNodes, wantsLocations bool
}

type sourceFile struct{ name, directory, checksum facts.Value }

type location struct {
	file         sourceFile
	line, column facts.Value
	depth        int32 // of inlining
}

func newNodeTable(b *facts.Builder) nodeTable {
	return nodeTable{
		nodes: map[*extra.Node]facts.Value{}, files: map[*extra.Node]sourceFile{},
		directories:    map[[2]facts.Value]bool{},
		wantsNodes:     b.Wants(emit.MetadataAttachmentRelation) || b.Wants(emit.MetadataFieldRelation),
		wantsLocations: b.Wants(emit.SourceLocationRelation),
	}
}

func (x *extractor) attachments(subject facts.Value, attached []*metadata.Attachment) {
	for _, attachment := range attached {
		x.attachment(subject, attachment.Name, x.module.AsNode(attachment.Node))
	}
}

// attachment sees every node that is attached to a global, function or instruction, but for an
// instruction's !dbg.
func (x *extractor) attachment(subject facts.Value, name string, node *extra.Node) {
	if x.liftedAttachment(subject, name, node) {
		return
	}
	x.revngAttachment(subject, name, node)
	if x.wantsNodes && node != nil {
		emit.MetadataAttachment(x.b, subject, x.b.String(name), x.node(node))
	}
}

func (x *extractor) node(node *extra.Node) facts.Value {
	entity, known := x.nodes[node]
	if !known {
		if node.ID == extra.Inline {
			entity = x.b.Series("!inline", x.inlineNodes, 1)
			x.inlineNodes++
		} else {
			entity = x.b.Entity(node.Ident())
		}
		x.nodes[node], x.nodeOrder = entity, append(x.nodeOrder, node)
	}
	return entity
}

// nodeFields states the fields of the attached tuples and of all that they lead to.
func (x *extractor) nodeFields() {
	for next := 0; next < len(x.nodeOrder); next++ {
		node := x.nodeOrder[next]
		for i, field := range node.Fields {
			if v := x.field(field); v != facts.None {
				emit.MetadataField(x.b, x.nodes[node], x.b.Int(i), v)
			}
		}
	}
}

func (x *extractor) field(field extra.Metadata) facts.Value {
	switch field := field.(type) {
	case *extra.Node:
		return x.node(field)
	case *metadata.String:
		return x.b.String(field.Value)
	case *constant.Int:
		if n := extra.Signed(field); field.Typ.BitSize == 1 {
			return x.b.Number(-n.Int64())
		} else if n.IsInt64() {
			return x.b.Number(n.Int64())
		}
	}
	if v, ok := field.(constant.Constant); ok {
		return x.constant(v).entity
	}
	return facts.None
}

// producers states the strings of !llvm.ident. A linked module has one for each part, mostly alike.
func (x *extractor) producers() {
	ident := x.module.NamedMetadataDefs["llvm.ident"]
	if ident == nil {
		return
	}
	stated := map[string]bool{}
	for _, entry := range ident.Nodes {
		if node := x.module.AsNode(entry); node != nil && len(node.Fields) > 0 {
			if text, isText := node.Fields[0].(*metadata.String); isText && !stated[text.Value] {
				stated[text.Value] = true
				emit.ModuleProducer(x.b, x.b.Module(), x.b.String(text.Value))
			}
		}
	}
}

// locationOf reads a DILocation. Line 0 means that the compiler knows no place.
func (x *extractor) locationOf(node *extra.Node) location {
	place := x.locations.Get(node.ID)
	if place == (location{}) {
		var line, column int64
		var scope, caller *extra.Node
		for label, text := range node.Labelled() {
			switch label {
			case "line":
				line, _ = strconv.ParseInt(text, 10, 64)
			case "column":
				column, _ = strconv.ParseInt(text, 10, 64)
			case "scope":
				scope = x.module.Resolve(text)
			case "inlinedAt":
				caller = x.module.Resolve(text)
			}
		}
		place = location{sourceFile{name: facts.None}, x.b.Number(line), x.b.Number(column), 0}
		if caller != nil {
			x.remember(node, place) // so that a cycle ends
			place.depth = x.locationOf(caller).depth + 1
		}
		if line > 0 {
			place.file = x.fileOf(scope)
		}
		x.remember(node, place)
	}
	return place
}

// remember passes over a node without a number, as nothing else can refer to that.
func (x *extractor) remember(node *extra.Node, place location) {
	if node.ID != extra.Inline {
		x.locations.Set(node.ID, place)
	}
}

// sourceLocation states an instruction's !dbg.
func (x *extractor) sourceLocation(function, inst facts.Value, node *extra.Node) {
	place := x.locationOf(node)
	if place.file.name == facts.None {
		return
	}
	if place.depth > 0 {
		emit.InlineDepth(x.b, inst, x.b.Int(int(place.depth)))
	}
	emit.SourceLocation(x.b, inst, place.file.name, place.line, place.column)
	if key := [2]facts.Value{function, place.file.name}; !x.directories[key] {
		x.directories[key] = true
		emit.SourceDirectory(x.b, function, place.file.name, place.file.directory)
		if place.file.checksum != facts.None {
			emit.SourceChecksum(x.b, function, place.file.name, place.file.checksum)
		}
	}
}

// fileOf returns the file of a scope, as the compiler was given it.
func (x *extractor) fileOf(scope *extra.Node) sourceFile {
	file, known := x.files[scope]
	if known {
		return file
	}
	file.name = facts.None
	for outer, depth := scope, 0; outer != nil && depth < extra.MaxDepth; depth++ {
		if node := x.module.Resolve(outer.Field("file")); node != nil {
			file = sourceFile{x.b.String(path.Clean(extra.Text(node.Field("filename")))), x.b.String(extra.Text(node.Field("directory"))), facts.None}
			if checksum := extra.Text(node.Field("checksum")); checksum != "" {
				file.checksum = x.b.String(checksum)
			}
			break
		}
		outer = x.module.Resolve(outer.Field("scope"))
	}
	x.files[scope] = file
	return file
}
