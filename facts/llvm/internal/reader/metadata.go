package reader

import (
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// The kind of a node that has been used and not yet defined.
const undefinedKind = "?"

type nodeUse struct {
	node   *extra.Node
	offset int
}

func (p *parser) numberedNode(digits string, offset int) *extra.Node {
	id, ok := decimal(digits)
	if !ok {
		p.failAt(offset, "malformed number of a metadata node")
	}
	node := p.module.Nodes.Get(id)
	if node == nil {
		node = p.nodes.New()
		node.ID, node.Kind = id, undefinedKind
		p.module.Nodes.Set(id, node)
		p.nodeUses = append(extra.Roomy(p.nodeUses), nodeUse{node, offset})
		if !p.firstPass {
			p.checkNodesDefined()
		}
	}
	return node
}

func (p *parser) checkNodesDefined() {
	for _, use := range p.nodeUses {
		if use.node.Kind == undefinedKind {
			p.failAt(use.offset, "the metadata !%d is not defined; is the file cut off?", use.node.ID)
		}
	}
}

func (p *parser) atNodeNumber() bool {
	return p.kind == tMetadata && !p.quoted && p.text != "" && isDigit(p.text[0])
}

func (p *parser) metadataDefinition() {
	if !p.atNodeNumber() {
		named := &metadata.NamedDef{Name: p.text}
		p.next()
		p.expect('=')
		p.expect(tMetadata)
		for p.expect('{'); p.more(len(named.Nodes), '}'); {
			named.Nodes = append(named.Nodes, p.node())
		}
		if p.module.NamedMetadataDefs == nil {
			p.module.NamedMetadataDefs = map[string]*metadata.NamedDef{}
		}
		p.module.NamedMetadataDefs[named.Name] = named
		return
	}
	node := p.numberedNode(p.text, p.start)
	if node.Kind != undefinedKind {
		p.fail("the metadata !%d is defined twice", node.ID)
	}
	p.next()
	p.expect('=')
	p.acceptWord("distinct")
	p.nodeBody(node)
}

func (p *parser) node() *extra.Node {
	if p.atNodeNumber() {
		node := p.numberedNode(p.text, p.start)
		p.next()
		return node
	}
	node := p.nodes.New()
	node.ID = extra.Inline
	p.acceptWord("distinct")
	p.nodeBody(node)
	return node
}

func (p *parser) nodeBody(node *extra.Node) {
	if p.kind != tMetadata || p.quoted || p.atNodeNumber() {
		p.expected("a metadata node")
	}
	if node.Kind = p.take(tMetadata, ""); node.Kind != "" {
		node.Body = p.parenthesised()
		return
	}
	read := func() {
		node.Fields = nil
		for p.expect('{'); p.more(len(node.Fields), '}'); {
			node.Fields = append(node.Fields, p.metadataField())
		}
	}
	// The outermost tuple reads again for all that it holds.
	p.descend()
	if p.firstPass && p.depth == 1 {
		p.readOrRetry(read)
	} else {
		read()
	}
	p.depth--
}

func (p *parser) metadataField() extra.Metadata {
	switch {
	case p.kind == tMetadata && p.quoted:
		return &metadata.String{Value: p.take(tMetadata, "")}
	case p.kind == tMetadata || p.at("distinct"):
		return p.node()
	case p.acceptWord("null"):
		return metadata.Null
	}
	return p.typedConstant()
}

// metadataArgument adds an operand of type metadata, which may wrap a local value.
func (p *parser) metadataArgument() {
	if !p.atType() {
		argument := p.wrappers.New()
		argument.Metadata = p.metadataField()
		p.code.Operands = append(extra.Roomy(p.code.Operands), extra.Operand{Constant: argument})
		return
	}
	start := p.start
	t := p.valueType()
	if t == types.Metadata {
		p.failAt(start, "metadata cannot wrap metadata")
	}
	p.operand(t)
	p.lastOperand().Wrapped = true
}

func (p *parser) attachment(attached *ir.Metadata) {
	if p.text == "" || p.atNodeNumber() {
		p.expected("the name of an attachment, such as !dbg")
	}
	attachment := p.annotations.attachments.New()
	attachment.Name = extra.Unescape(p.take(tMetadata, ""))
	attachment.Node = p.node()
	if *attached == nil {
		*attached = p.annotations.attached.Take(2)[:0]
	}
	*attached = append(*attached, attachment)
}

// debugRecord reads #dbg_value(...) as the call of llvm.dbg.value that older versions write. The
// location stands where that has its callee.
func (p *parser) debugRecord() types.Type {
	name, isRecord := strings.CutPrefix(p.text, "dbg_")
	if !isRecord || name == "" {
		p.expected("an instruction")
	}
	p.inst.Call = p.calls.New()
	p.inst.Call.Record = name
	p.next()
	p.expect('(')
	for n := 0; p.more(n, ')'); n++ {
		p.metadataArgument()
		p.inst.Location = p.lastOperand().Node()
	}
	return types.Void
}
