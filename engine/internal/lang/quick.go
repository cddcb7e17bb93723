package lang

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// A quickParser reads the part of Mangle that built-in rules use. Mangle's parser takes longer over
// them than most evaluations do. This one reports nothing: whatever it is unsure of goes to Mangle's,
// and a test shows that the two agree on every built-in clause.
type quickParser struct {
	origin origin
	text   string
	at     int // the start of the next token
	unsure bool
}

func parseQuickly(o origin, text string) (unit *Unit, sure bool) {
	p, unit := &quickParser{origin: o, text: text}, &Unit{File: o.file}
	for p.advance(0); p.at < len(text); {
		if at := p.position(); p.keyword("Decl") {
			unit.Decls = append(unit.Decls, &Decl{Decl: p.decl(), Pos: at})
		} else {
			unit.Clauses = append(unit.Clauses, p.clause(at))
		}
		// A full stop that touches what follows may be part of another token.
		p.require(p.peek(1) <= ' ')
		p.expect(".")
	}
	return unit, !p.unsure
}

func (p *quickParser) position() Position {
	before := p.text[:p.at]
	return p.origin.at(strings.Count(before, "\n")+1, utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]))
}

// require gives up, by going to the end of the text, unless the condition holds.
func (p *quickParser) require(condition bool) {
	if !condition {
		p.unsure, p.at = true, len(p.text)
	}
}

func (p *quickParser) peek(ahead int) byte {
	if p.at+ahead >= len(p.text) {
		return 0
	}
	return p.text[p.at+ahead]
}

// advance returns the next bytes, and moves past them and any space and comments.
func (p *quickParser) advance(length int) string {
	token := p.text[p.at : p.at+length]
	for p.at += length; ; {
		switch p.peek(0) {
		case ' ', '\t', '\r', '\n':
			p.at++
		case '#':
			p.at = skipInert(p.text, p.at)
		default:
			return token
		}
	}
}

func (p *quickParser) accept(mark string) bool {
	return strings.HasPrefix(p.text[p.at:], mark) && p.advance(len(mark)) != ""
}

func (p *quickParser) expect(mark string) { p.require(p.accept(mark)) }

func (p *quickParser) keyword(word string) bool { return p.peek(len(word)) == ' ' && p.accept(word) }

func (p *quickParser) span(from int, within func(c byte) bool) int {
	for within(p.peek(from)) {
		from++
	}
	return from
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
func isLower(c byte) bool { return c >= 'a' && c <= 'z' }

func isAlphanumeric(c byte) bool { return isDigit(c) || isUpper(c) || isLower(c) }

// list reads items, with commas between them, up to a closing mark.
func (p *quickParser) list(end string, item func()) {
	for first := true; !p.unsure && !p.accept(end); first = false {
		if !first {
			p.expect(",")
		}
		item()
	}
}

func (p *quickParser) terms(end string) (terms []ast.BaseTerm) {
	p.list(end, func() { terms = append(terms, p.term()) })
	return terms
}

func (p *quickParser) decl() ast.Decl {
	atom := p.atom()
	var descr []ast.Atom
	var bounds []ast.BoundDecl
	if p.keyword("descr") {
		p.expect("[")
		p.list("]", func() { descr = append(descr, p.atom()) })
	}
	for p.keyword("bound") {
		p.expect("[")
		bounds = append(bounds, ast.NewBoundDecl(p.terms("]")...))
	}
	decl, err := ast.NewDecl(atom, descr, bounds, nil)
	p.require(err == nil)
	return decl
}

func (p *quickParser) clause(at Position) *Clause {
	c := &Clause{Clause: ast.Clause{Head: p.atom()}, Pos: at}
	for more := p.accept(":-"); more; more = p.accept(",") {
		c.Premises = append(c.Premises, p.position())
		c.Clause.Premises = append(c.Clause.Premises, p.premise())
	}
	for next := &c.Transform; c.Premises != nil && p.accept("|>"); next = &(*next).Next {
		var statements []ast.TransformStmt
		for more := true; more; more = p.accept(",") {
			var statement ast.TransformStmt
			if statements != nil || !p.keyword("do") {
				p.require(p.keyword("let"))
				variable, isVariable := p.term().(ast.Variable)
				p.require(isVariable && p.accept("="))
				statement.Var = &variable
			}
			var isCall bool
			statement.Fn, isCall = p.term().(ast.ApplyFn)
			p.require(isCall)
			statements = append(statements, statement)
		}
		*next = &ast.Transform{Statements: statements}
	}
	return c
}

var comparisons = [][2]string{{"<=", ":le"}, {"< ", ":lt"}, {">=", ":ge"}, {">", ":gt"}}

func (p *quickParser) premise() ast.Term {
	if p.accept("!") {
		return ast.NegAtom{Atom: p.atom()}
	}
	if c := p.peek(0); (isLower(c) || c == ':') && !strings.HasPrefix(p.text[p.at:], "fn:") {
		return p.atom()
	}
	left := p.term()
	if p.accept("=") {
		return ast.Eq{Left: left, Right: p.term()}
	}
	for _, comparison := range comparisons {
		if p.accept(comparison[0]) {
			return ast.NewAtom(comparison[1], left, p.term())
		}
	}
	p.expect("!=")
	return ast.Ineq{Left: left, Right: p.term()}
}

var keywords = []string{"bound", "let", "do", "descr", "inclusion", "temporal", "now", "opt", "Decl", "Package", "Use"}

func (p *quickParser) call() (name string, args []ast.BaseTerm) {
	p.require(isLower(p.peek(0)) || p.peek(0) == ':' && isLower(p.peek(1)))
	name = p.advance(p.span(0, isWordByte))
	p.require(!slices.Contains(keywords, name) && p.accept("("))
	return name, p.terms(")")
}

func (p *quickParser) atom() ast.Atom {
	name, args := p.call()
	p.require(!strings.HasPrefix(name, "fn:"))
	return ast.NewAtom(name, args...)
}

func constructed(name string, args []ast.BaseTerm) ast.BaseTerm {
	return ast.ApplyFn{Function: ast.FunctionSym{Symbol: name, Arity: anyArity}, Args: args}
}

func (p *quickParser) term() ast.BaseTerm {
	switch c := p.peek(0); {
	case c == '_':
		return ast.Variable{Symbol: p.advance(1)}
	case isUpper(c):
		length := p.span(0, isAlphanumeric)
		touches := isWordByte(p.peek(length)) || p.peek(length) == '.' && isWordByte(p.peek(length+1))
		name := p.advance(length)
		p.require(!touches && !slices.Contains(keywords, name))
		return ast.Variable{Symbol: name}
	case c == '/':
		name, err := ast.Name(p.advance(p.span(1, func(c byte) bool { return isAlphanumeric(c) || strings.IndexByte("/.-_~%", c) >= 0 })))
		p.require(err == nil)
		return name
	case isDigit(c) || c == '-':
		n, err := strconv.ParseInt(p.advance(p.span(1, isAlphanumeric)), 10, 64)
		p.require(err == nil)
		return ast.Number(n)
	case c == '"':
		quoted := p.advance(skipInert(p.text, p.at) - p.at)
		// Mangle's lexer knows fewer escapes than its Unescape does.
		plain := !strings.Contains(strings.ReplaceAll(strings.ReplaceAll(quoted, `\\`, ""), `\"`, ""), `\`)
		text, err := ast.Unescape(quoted[1:max(len(quoted)-1, 1)], false)
		p.require(plain && err == nil)
		return ast.String(text)
	case c == '[' && p.peek(1) != '-':
		p.advance(1)
		start := p.at
		if p.peek(0) != ']' {
			if p.term(); p.peek(0) == ':' {
				p.at = start
				return constructed("fn:map", p.members("]", true))
			}
		}
		p.at = start
		return constructed("fn:list", p.terms("]"))
	case c == '{':
		p.advance(1)
		return constructed("fn:struct", p.members("}", true))
	case c == '.' && isUpper(p.peek(1)):
		name := p.advance(p.span(1, isAlphanumeric))
		p.require(p.peek(1) == '/' && p.accept("<"))
		return constructed("fn:"+name[1:], p.members(">", false))
	}
	name, args := p.call()
	p.require(strings.HasPrefix(name, "fn:"))
	return ast.ApplyFn{Function: ast.FunctionSym{Symbol: name, Arity: len(args)}, Args: args}
}

func (p *quickParser) members(end string, labelled bool) (terms []ast.BaseTerm) {
	p.list(end, func() {
		if terms = append(terms, p.term()); p.accept(": ") {
			terms = append(terms, p.term())
		} else {
			p.require(!labelled)
		}
	})
	return terms
}

// parseBuiltIn parses text that is part of irlog.
func parseBuiltIn(o origin, text string) (*Unit, error) {
	if unit, sure := parseQuickly(o, text); sure {
		return unit, nil
	}
	return parseText(o, text)
}
