package reader

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/facts/llvm/internal/layout"
)

// A pendingBody is where a function's { and } are, and the tokens at which its parameters may be named.
type pendingBody struct {
	open, end  int
	paramNames []token
}

func (p *parser) findSymbol(name *token) constant.Constant {
	if name.number != noNumber {
		return p.numberedSymbols.Get(name.number)
	}
	return p.symbols[name.text]
}

var linkages = wordsOf(enum.LinkageAppending, enum.LinkageExternWeak)

// wordsOf indexes a range of one of llir's enumerations by keyword.
func wordsOf[E interface {
	~uint8
	String() string
}](first, last E) map[string]E {
	words := map[string]E{}
	for e := first; e <= last; e++ {
		words[e.String()] = e
	}
	return words
}

func (p *parser) readModule() {
	for p.next(); p.kind != tEnd; {
		switch p.kind {
		case tLocal:
			p.typeDefinition()
		case tGlobal:
			p.global()
		case tMetadata:
			p.metadataDefinition()
		case tComdat:
			p.next()
			p.expect('=')
			p.expectWord("comdat")
			p.take(tWord, "a selection kind")
		case tSummary:
			p.summary()
		default:
			p.keywordEntity()
		}
	}
	p.checkTypesDefined()
	p.checkNodesDefined()
	p.firstPass = false
	for _, read := range p.secondPass {
		read()
	}
}

// readOrRetry runs read now, and again after the first pass if it met a symbol that is defined later.
func (p *parser) readOrRetry(read func()) {
	start := p.start
	p.missed = false
	if read(); p.missed {
		p.secondPass = append(p.secondPass, func() { p.seek(start); read() })
	}
}

func isTopLevelWord(word string) bool {
	switch word {
	case "define", "declare", "attributes", "target", "source_filename", "module", "deplibs", "uselistorder", "uselistorder_bb":
		return true
	}
	return false
}

func (p *parser) keywordEntity() {
	if p.kind != tWord || !isTopLevelWord(p.text) {
		p.expected("a function, global, type or metadata definition")
	}
	start := p.start
	switch word := p.take(tWord, ""); word {
	case "define", "declare":
		p.function(start, word == "define")
	case "attributes":
		p.attributeGroup()
	case "target":
		p.target()
	case "source_filename":
		p.expect('=')
		p.module.SourceFilename = p.take(tString, "a string")
	case "module":
		p.expectWord("asm")
		if p.kind == '(' {
			p.parenthesised() // the target's CPU and features
		}
		for more := true; more; more = p.kind == tString {
			p.module.ModuleAsms = append(p.module.ModuleAsms, p.take(tString, "a string"))
		}
	case "deplibs":
		p.expect('=')
		p.expect('[')
		for n := 0; p.more(n, ']'); n++ {
			p.take(tString, "a string")
		}
	default:
		p.useListOrder()
	}
}

func (p *parser) target() {
	isLayout := p.acceptWord("datalayout")
	if !isLayout {
		p.expectWord("triple")
	}
	p.expect('=')
	if !isLayout {
		p.module.TargetTriple = p.take(tString, "a string")
		return
	}
	if _, err := layout.Parse(p.text); err != nil {
		p.fail("%v", err)
	}
	p.module.DataLayout = p.take(tString, "a string")
}

// useListOrder passes over the rest of a directive, which ends in ", { 1, 0 }".
func (p *parser) useListOrder() {
	for comma := false; !comma || p.kind != '{'; {
		if comma = p.kind == ','; p.kind == tEnd {
			p.expected("the order of uses")
		}
		if p.kind == '(' {
			p.parenthesised()
		} else {
			p.next()
		}
	}
	for p.next(); !p.accept('}'); p.accept(',') {
		p.unsigned()
	}
}

// summary passes over an entry of a ThinLTO summary.
func (p *parser) summary() {
	p.next()
	p.expect('=')
	p.take(tLabel, "a kind of summary")
	if !p.accept(tNumber) {
		p.parenthesised()
	}
}

func (p *parser) defineSymbol(name *token, ident *ir.GlobalIdent, symbol constant.Constant) {
	if p.findSymbol(name) != nil {
		p.failAt(name.start, "%s is defined twice", p.spell(name))
	}
	if name.number != noNumber {
		ident.GlobalID = name.number
		p.numberedSymbols.Set(name.number, symbol)
	} else {
		ident.GlobalName, p.symbols[name.text] = name.text, symbol
	}
}

func (p *parser) global() {
	name := p.token
	p.next()
	p.expect('=')
	var linkage enum.Linkage
	var space types.AddrSpace
	for !p.at("global") && !p.at("constant") && !p.at("alias") && !p.at("ifunc") {
		if p.at("addrspace") {
			space = p.addressSpace()
			continue
		}
		if p.kind != tWord || p.atType() {
			p.expected("'global', 'constant', 'alias' or 'ifunc'")
		}
		linkage = max(linkage, linkages[p.text])
		p.skipAttribute()
	}
	word := p.take(tWord, "")
	content := p.typ()
	var attached ir.Metadata
	switch word {
	case "alias":
		alias := &ir.Alias{Linkage: linkage}
		p.defineSymbol(&name, &alias.GlobalIdent, alias)
		alias.Typ = p.aliasee(content, &alias.Aliasee)
		p.module.Aliases = append(p.module.Aliases, alias)
		p.globalOptions(&attached)
	case "ifunc":
		ifunc := &ir.IFunc{Linkage: linkage}
		p.defineSymbol(&name, &ifunc.GlobalIdent, ifunc)
		ifunc.Typ = p.aliasee(content, &ifunc.Resolver)
		p.module.IFuncs = append(p.module.IFuncs, ifunc)
		p.globalOptions(&attached)
	default:
		g := p.globals.New()
		*g = ir.Global{Linkage: linkage, Immutable: word == "constant", ContentType: content, AddrSpace: space, Typ: p.pointerTo(content, space)}
		p.defineSymbol(&name, &g.GlobalIdent, g)
		if linkage != enum.LinkageExternal && linkage != enum.LinkageExternWeak {
			p.readOrRetry(func() { g.Init = p.constant(content) })
		}
		p.module.Globals = append(p.module.Globals, g)
		p.globalOptions(&g.Metadata)
	}
}

// aliasee reads what an alias or ifunc stands for, and returns the type of the alias.
func (p *parser) aliasee(content types.Type, target *constant.Constant) *types.PointerType {
	p.expect(',')
	var t types.Type
	if p.atType() {
		t = p.typ()
	}
	start := p.start
	p.readOrRetry(func() { *target = p.constant(t) })
	if t == nil {
		t = (*target).Type()
	}
	pointer, ok := t.(*types.PointerType)
	if !ok {
		p.failAt(start, "an alias must stand for a pointer")
	}
	return p.pointerTo(content, pointer.AddrSpace)
}

func (p *parser) globalOptions(attached *ir.Metadata) {
	for p.accept(',') {
		if p.kind == tMetadata {
			p.attachment(attached)
			continue
		}
		if p.kind != tWord {
			p.expected("a property of the global")
		}
		p.skipAttribute()
		p.accept(tString)
	}
	p.funcScratch = p.funcScratch[:0]
	p.functionAttributes(false)
}

func (p *parser) function(start int, defined bool) {
	f := p.funcs.New()
	f.Parent = p.module.Module
	for p.kind == tMetadata {
		p.attachment(&f.Metadata)
	}
	f.Linkage, f.ReturnAttrs = p.resultPrefix()
	result := p.typ()
	name := p.token
	p.take(tGlobal, "the function's name")
	p.defineSymbol(&name, &f.GlobalIdent, f)
	names, params, paramTypes := make([]token, 0, 8), make([]*ir.Param, 0, 16), p.typeScratch[:0]
	variadic := false
	for p.expect('('); !variadic && p.more(len(params), ')'); {
		if variadic = p.acceptWord("..."); variadic {
			p.expect(')')
			break
		}
		param := p.params.New()
		param.Typ, param.Attrs = p.valueType(), p.paramAttributes()
		params, paramTypes = append(params, param), append(paramTypes, param.Typ)
		if defined {
			names = append(names, p.token)
		}
		p.accept(tLocal)
	}
	f.Params, f.Sig, p.typeScratch = p.paramLists.Clone(params), p.funcType(result, paramTypes, variadic), paramTypes
	p.functionSuffix(f, defined)
	f.Typ, f.FuncAttrs = p.pointerTo(f.Sig, f.AddrSpace), p.annotations.funcAttrs.Clone(p.funcScratch)
	p.module.Funcs = append(p.module.Funcs, f)
	p.module.FuncNotes = append(p.module.FuncNotes, extra.FuncNote{Header: p.since(start), Defined: defined})
	p.bodies = append(p.bodies, pendingBody{open: p.start, paramNames: p.paramNames.Clone(names)})
	if !defined {
		return
	}
	if p.kind != '{' {
		p.expected("'{'")
	}
	if open := p.start; !p.skipBody() {
		p.failAt(open, "the body of %s has no closing }; is the file cut off?", p.spell(&name))
	}
	p.bodies[len(p.bodies)-1].end = p.previousEnd
}

func (p *parser) functionSuffix(f *ir.Func, defined bool) {
	for {
		p.functionAttributes(defined)
		switch {
		case p.at("addrspace"):
			f.AddrSpace = p.addressSpace()
		case p.acceptWord("prefix"):
			p.readOrRetry(func() { f.Prefix = p.typedConstant() })
		case p.acceptWord("prologue"):
			p.readOrRetry(func() { f.Prologue = p.typedConstant() })
		case p.acceptWord("personality"):
			p.readOrRetry(func() { f.Personality = p.typedConstant() })
		case defined && p.kind == tMetadata:
			p.attachment(&f.Metadata)
		default:
			return
		}
	}
}
