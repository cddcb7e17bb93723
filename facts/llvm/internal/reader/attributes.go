package reader

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// An attribute is one word as each of llir's interfaces, since converting between those is slow.
type attribute struct {
	word     string
	function ir.FuncAttribute
	param    ir.ParamAttribute
	result   ir.ReturnAttribute
}

func isFastMath(word string) bool {
	switch word {
	case "afn", "arcp", "contract", "fast", "ninf", "nnan", "nsz", "reassoc":
		return true
	}
	return false
}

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

func (p *parser) attribute() *attribute {
	a := p.attributes[p.text]
	if a == nil {
		word := extra.Attribute(p.text)
		a = &attribute{p.text, word, word, word}
		p.attributes[p.text] = a
	}
	p.skipAttribute()
	return a
}

func (p *parser) paramAttributes() []ir.ParamAttribute {
	attributes := p.paramScratch[:0]
	for {
		switch {
		case p.kind == tString:
			p.skipAttribute()
		case p.recentParam != nil && p.at(p.recentParam.word): // nearly always noundef
			p.skipAttribute()
			attributes = append(attributes, p.recentParam.param)
		case p.kind == tWord && !isValueWord(p.text) && !p.atType():
			p.recentParam = p.attribute()
			attributes = append(attributes, p.recentParam.param)
		default:
			p.paramScratch = attributes
			return p.annotations.paramAttrs.Clone(attributes)
		}
	}
}

// resultPrefix reads the words before the result type of a function or call. It starts the attributes
// of the function in p.funcScratch, with a calling convention other than C's.
func (p *parser) resultPrefix() (linkage enum.Linkage, result []ir.ReturnAttribute) {
	p.funcScratch = p.funcScratch[:0]
	for p.kind == tString || p.kind == tWord && !p.atType() {
		switch word := p.text; {
		case p.kind == tString || isPassedOver(word):
			p.skipAttribute()
		case isFastMath(word):
			p.flag(p.take(tWord, ""))
		case linkages[word] != enum.LinkageNone:
			linkage = linkages[p.take(tWord, "")]
		case p.acceptWord("cc"):
			if number := p.unsigned(); number != 0 {
				p.funcScratch = append(p.funcScratch, extra.Attribute("cc"+strconv.FormatUint(number, 10)))
			}
		case isConvention(word):
			p.funcScratch = append(p.funcScratch, p.attribute().function)
		default:
			result = append(result, p.attribute().result)
		}
	}
	return linkage, result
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

// functionAttributes adds to p.funcScratch what follows the parameters of a function or call. Unless
// a { is sure to end them, a word on a new line starts something else: it may be an opcode that is misspelt.
func (p *parser) functionAttributes(braceFollows bool) {
	for {
		switch {
		case p.kind == tHash && isDigit(p.src[p.start+1]):
			p.funcScratch = append(p.funcScratch, p.group())
		case p.kind == tString:
			p.skipAttribute()
		case p.kind != tWord || isTopLevelWord(p.text) || isOpcode(p.text):
			return
		case p.startLine && !braceFollows && !isCommonAttribute(p.text):
			return
		default:
			switch p.text {
			case "to", "addrspace", "prefix", "prologue", "personality":
				return
			case "unnamed_addr", "local_unnamed_addr", "section", "partition", "comdat", "gc", "align":
				p.skipAttribute()
			default:
				p.funcScratch = append(p.funcScratch, p.attribute().function)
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
	if p.kind != tHash || p.number == noNumber {
		p.expected("an attribute group such as #0")
	}
	group := p.groups.Get(p.number)
	if group == nil {
		group = &ir.AttrGroupDef{ID: p.number}
		p.groups.Set(p.number, group)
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
			group.FuncAttrs = append(group.FuncAttrs, p.attribute().function)
		default:
			p.expected("an attribute or '}'")
		}
	}
	p.module.AttrGroupDefs = append(p.module.AttrGroupDefs, group)
}

// readFlags reads the words between an opcode and a type.
func (p *parser) readFlags() {
	for p.kind == tWord && !p.atType() {
		p.flag(p.text)
		if p.next(); p.kind == '(' {
			p.parenthesised()
		}
	}
}

func (p *parser) flag(word string) { p.code.Flags = append(p.code.Flags, word) }

// flags returns those of the current instruction.
func (p *parser) flags() []string { return p.code.Flags[p.inst.Flags.From:] }
