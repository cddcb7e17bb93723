package reader

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

type attribute interface {
	ir.FuncAttribute
	ir.ParamAttribute
	ir.ReturnAttribute
}

var fastMathFlags = wordsOf(enum.FastMathFlagAFn, enum.FastMathFlagReassoc)

// skipAttribute passes over a word or string and its arguments: align 8, range(i8 0, 2), "a"="b".
func (p *parser) skipAttribute() {
	takesNumber := p.text == "align"
	p.next()
	switch {
	case p.kind == '(':
		p.parenthesised()
	case p.accept('='):
		if !p.accept(tNumber) {
			p.take(tString, "the attribute's value")
		}
	case takesNumber:
		p.unsigned()
	}
}

func (p *parser) attribute() attribute {
	a := p.attributes[p.text]
	if a == nil {
		a = extra.Attribute(p.text)
		p.attributes[p.text] = a
	}
	p.skipAttribute()
	return a
}

func (p *parser) paramAttributes() []ir.ParamAttribute {
	attributes := p.attrScratch[:0]
	for {
		switch {
		case p.kind == tString:
			p.skipAttribute()
		case p.kind == tWord && !isValueWord(p.text) && !p.atType():
			attributes = append(attributes, p.attribute())
		default:
			p.attrScratch = attributes
			return p.paramAttrs.clone(attributes)
		}
	}
}

// resultPrefix reads the words before the result type of a function or call. Flags go to p.flags,
// and a calling convention other than C's becomes an attribute of the function.
func (p *parser) resultPrefix() (linkage enum.Linkage, result []ir.ReturnAttribute, function []ir.FuncAttribute) {
	for p.kind == tString || p.kind == tWord && !p.atType() {
		word := p.text
		_, isFlag := fastMathFlags[word]
		switch {
		case p.kind == tString || isPassedOver(word):
			p.skipAttribute()
		case isFlag:
			p.flags = append(p.flags, p.take(tWord, ""))
		case linkages[word] != enum.LinkageNone:
			linkage = linkages[p.take(tWord, "")]
		case p.acceptWord("cc"):
			if number := p.unsigned(); number != 0 {
				function = append(function, extra.Attribute("cc"+strconv.FormatUint(number, 10)))
			}
		case isConvention(word):
			function = append(function, p.attribute())
		default:
			result = append(result, p.attribute())
		}
	}
	return linkage, result, function
}

func isPassedOver(word string) bool {
	switch word {
	case "dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport", "addrspace", "ccc", "cc0":
		return true
	}
	return false
}

// isConvention goes by the word's form. New calling conventions come with every release, but all
// have cc at one end, or start with a target and _.
func isConvention(word string) bool {
	return strings.HasSuffix(word, "cc") || strings.HasPrefix(word, "cc") || strings.Contains(word, "_") && word != "dereferenceable_or_null"
}

// functionAttributes adds what follows the parameters of a function or call. Unless a { is sure to
// end them, a word on a new line starts something else: it may be an opcode that is misspelt.
func (p *parser) functionAttributes(attributes []ir.FuncAttribute, braceFollows bool) []ir.FuncAttribute {
	for {
		switch {
		case p.kind == tHash && isDigit(p.src[p.start+1]):
			attributes = append(attributes, p.group())
		case p.kind == tString:
			p.skipAttribute()
		case p.kind != tWord || isTopLevelWord(p.text) || isOpcode(p.text):
			return attributes
		case p.startLine && !braceFollows && !isCommonAttribute(p.text):
			return attributes
		default:
			switch p.text {
			case "to", "addrspace", "prefix", "prologue", "personality":
				return attributes
			case "unnamed_addr", "local_unnamed_addr", "section", "partition", "comdat", "gc", "align":
				p.skipAttribute()
			default:
				attributes = append(attributes, p.attribute())
			}
		}
	}
}

var commonAttributes = wordsOf(enum.FuncAttrAlwaysInline, enum.FuncAttrWriteOnly)

func isCommonAttribute(word string) bool {
	_, known := commonAttributes[word]
	return known || word == "memory"
}

// group reads #N. Like LLVM, it lets a group stay undefined.
func (p *parser) group() *ir.AttrGroupDef {
	id, numbered := p.id()
	if p.kind != tHash || !numbered {
		p.expected("an attribute group such as #0")
	}
	group := p.groups[p.text]
	if group == nil {
		group = &ir.AttrGroupDef{ID: id}
		p.groups[p.text] = group
	}
	p.next()
	return group
}

func (p *parser) attributeGroup() {
	group := p.group()
	p.expect('=')
	for p.expect('{'); !p.accept('}'); {
		switch p.kind {
		case tString:
			p.skipAttribute()
		case tWord:
			group.FuncAttrs = append(group.FuncAttrs, p.attribute())
		default:
			p.expected("an attribute or '}'")
		}
	}
	p.module.AttrGroupDefs = append(p.module.AttrGroupDefs, group)
}

// readFlags reads the words between an opcode and a type into p.flags. An instruction takes those
// that llir has a field for, and the rest go to its note.
func (p *parser) readFlags() {
	for p.kind == tWord && !p.atType() {
		p.flags = append(p.flags, p.text)
		if p.next(); p.kind == '(' {
			p.parenthesised()
		}
	}
}

func (p *parser) takeFlag(flag string) bool {
	i := slices.Index(p.flags, flag)
	if i >= 0 {
		p.flags = slices.Delete(p.flags, i, i+1)
	}
	return i >= 0
}

var overflowSets = [][]enum.OverflowFlag{
	nil, {enum.OverflowFlagNSW}, {enum.OverflowFlagNUW}, {enum.OverflowFlagNUW, enum.OverflowFlagNSW},
}

func (p *parser) takeOverflow() []enum.OverflowFlag {
	return overflowSets[bit(p.takeFlag("nsw"))+2*bit(p.takeFlag("nuw"))]
}

func (p *parser) takeFastMath() (flags []enum.FastMathFlag) {
	p.flags = slices.DeleteFunc(p.flags, func(word string) bool {
		flag, known := fastMathFlags[word]
		if known {
			flags = append(flags, flag)
		}
		return known
	})
	return flags
}
