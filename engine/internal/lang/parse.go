package lang

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/parse"
	"codeberg.org/TauCeti/mangle-go/parse/gen"
	"github.com/antlr4-go/antlr/v4"
)

// MaxNesting is how deeply the terms of a rule may nest.
const MaxNesting = 64

// A Unit is a parsed file, or a part of one.
type Unit struct {
	File    *File
	Package string
	Uses    []string
	Decls   []*Decl
	Clauses []*Clause
}

// A Decl is Mangle's declaration and its place.
type Decl struct {
	ast.Decl
	Pos Position
}

// A Clause is Mangle's clause with the places of its head and premises.
type Clause struct {
	ast.Clause
	Pos      Position
	Premises []Position
}

// Parse reads a whole file.
func Parse(file *File) (*Unit, error) { return parseText(origin{file: file}, file.Text) }

// An origin maps places in some text to places in the file that it was taken from.
type origin struct {
	file    *File
	lines   int
	columns int // added on the first line only
}

func (o origin) at(line, column int) Position {
	if line == 1 {
		column += o.columns
	}
	return Position{File: o.file, Line: line + o.lines, Column: column + 1}
}

func (o origin) of(node antlr.ParserRuleContext) Position {
	return o.at(node.GetStart().GetLine(), node.GetStart().GetColumn())
}

// A syntaxListener keeps the first syntax error; later ones are mostly its echoes.
type syntaxListener struct {
	*antlr.DefaultErrorListener
	origin origin
	tokens *antlr.CommonTokenStream
	first  *Error
}

func (l *syntaxListener) SyntaxError(_ antlr.Recognizer, symbol any, line, column int, message string, _ antlr.RecognitionException) {
	if l.first != nil {
		return
	}
	token, parsing := symbol.(antlr.Token)
	if !parsing {
		l.first = l.origin.at(line, column).Errorf("syntax error: %.80s", strings.Replace(message, "token recognition error at:", "cannot read", 1))
		return
	}
	found := "'" + token.GetText() + "'"
	if token.GetTokenType() == antlr.TokenEOF {
		found = "the end"
	}
	l.first = l.origin.at(line, column).Errorf("syntax error at %.80s", found)
	if strings.HasPrefix(message, "missing ") {
		l.first.Message += ": " + message[:strings.LastIndex(message, " at ")]
	}
	for i := token.GetTokenIndex() - 1; i >= 0; i-- {
		previous := l.tokens.Get(i)
		if previous.GetChannel() != antlr.TokenDefaultChannel {
			continue
		}
		if text := previous.GetText(); previous.GetTokenType() == gen.MangleLexerCONSTANT && strings.HasSuffix(text, ".") {
			l.first = l.origin.at(previous.GetLine(), previous.GetColumn()).
				Errorf("the name %s has swallowed the full stop that ends the rule; write %s .", text, text[:len(text)-1])
		}
		break
	}
}

func parseTree(o origin, text string, mode int) (gen.IProgramContext, error) {
	lexer := gen.NewMangleLexer(antlr.NewInputStream(text))
	listener := &syntaxListener{origin: o, tokens: antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel)}
	parser := gen.NewMangleParser(listener.tokens)
	parser.GetInterpreter().SetPredictionMode(mode)
	for _, recognizer := range []antlr.Recognizer{lexer, parser} {
		recognizer.RemoveErrorListeners()
		recognizer.AddErrorListener(listener)
	}
	program := parser.Start_().Program()
	if listener.first != nil {
		return nil, listener.first
	}
	return program, nil
}

func parseText(o origin, text string) (*Unit, error) {
	if err := checkNesting(o, text); err != nil {
		return nil, err
	}
	// ANTLR's quick mode accepts nothing that is wrong, but may refuse what is right.
	program, err := parseTree(o, text, antlr.PredictionModeSLL)
	if err != nil {
		if program, err = parseTree(o, text, antlr.PredictionModeLL); err != nil {
			return nil, err
		}
	}
	unit := &Unit{File: o.file}
	if node := program.PackageDecl(); node != nil {
		unit.Package = node.NAME().GetText()
	}
	for _, node := range program.AllUseDecl() {
		unit.Uses = append(unit.Uses, node.NAME().GetText())
	}
	for _, node := range program.AllDecl() {
		decl, err := visit[ast.Decl](o, node)
		if err != nil {
			return nil, err
		}
		unit.Decls = append(unit.Decls, &Decl{Decl: decl, Pos: o.of(node)})
	}
	for _, node := range program.AllClause() {
		clause, err := visit[ast.Clause](o, node)
		if err != nil {
			return nil, err
		}
		placed := &Clause{Clause: clause, Pos: o.of(node)}
		if body := node.ClauseBody(); body != nil {
			for _, premise := range body.AllLiteralOrFml() {
				placed.Premises = append(placed.Premises, o.of(premise))
			}
		}
		unit.Clauses = append(unit.Clauses, placed)
	}
	return unit, nil
}

var manglePlace = regexp.MustCompile(`^\d+:\d+ `)

// visit builds Mangle's syntax tree for one node. Used outside parse.Unit, Mangle's visitor panics
// where it would report a fault, so parse.Unit is then asked for the message.
func visit[T ast.Decl | ast.Clause](o origin, node antlr.ParserRuleContext) (tree T, err error) {
	defer func() {
		if recover() != nil {
			text := node.GetStart().GetInputStream().GetText(node.GetStart().GetStart(), node.GetStop().GetStop())
			if err = badLiteral(o, node); err == nil {
				err = o.of(node).Errorf("%s", mangleComplaint(text))
			}
		}
	}()
	return new(parse.Parser).Visit(node).(T), nil
}

// badLiteral returns the error for the first number or string in a tree that has no value.
func badLiteral(o origin, node antlr.Tree) error {
	switch literal := node.(type) {
	case *gen.NumContext:
		text := literal.GetText()
		if n, err := strconv.ParseUint(text, 10, 64); err == nil && n > math.MaxInt64 {
			return o.of(literal).Errorf("%s is too large for a signed integer of 64 bits; write %d, which has the same bits, and use the fn:unsigned: functions", text, int64(n))
		}
		if _, err := strconv.ParseInt(text, 10, 64); err != nil {
			return o.of(literal).Errorf("%.80s does not fit in 64 bits; integers run from %d to %d, and a float is written with a point", text, int64(math.MinInt64), int64(math.MaxInt64))
		}
	case *gen.FloatContext:
		if _, err := strconv.ParseFloat(literal.GetText(), 64); err != nil {
			return o.of(literal).Errorf("%.80s is too large for a float; the largest is about 1.8e308", literal.GetText())
		}
	case *gen.StrContext:
		if text := literal.GetText(); len(text) >= 2 {
			if _, err := ast.Unescape(text[1:len(text)-1], false); err != nil {
				return o.of(literal).Errorf("this string cannot be read: %v", err)
			}
		}
	}
	for _, child := range node.GetChildren() {
		if err := badLiteral(o, child); err != nil {
			return err
		}
	}
	return nil
}

func mangleComplaint(text string) (message string) {
	message = "expected an atom such as p(X)"
	defer func() { _ = recover() }()
	if _, err := parse.Unit(strings.NewReader(text)); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		message = manglePlace.ReplaceAllString(first, "")
	}
	return message
}

// skipInert returns the end of the comment or string that starts at text[i], or i if none does.
func skipInert(text string, i int) int {
	switch quote := text[i]; quote {
	case '#':
		if end := strings.IndexByte(text[i:], '\n'); end >= 0 {
			return i + end
		}
		return len(text)
	case '"', '\'', '`':
		for i++; i < len(text) && text[i] != quote; i++ {
			if text[i] == '\\' {
				i++
			}
		}
		return min(i+1, len(text))
	}
	return i
}

// checkNesting refuses deep terms before the parser, whose look-ahead grows with the depth, sees them.
func checkNesting(o origin, text string) error {
	depth := 0
	for i := 0; i < len(text); i++ {
		if end := skipInert(text, i); end > i {
			i = end - 1
			continue
		}
		switch text[i] {
		case ')', ']', '}':
			depth = max(depth-1, 0)
		case '(', '[', '{':
			if depth++; depth > MaxNesting {
				return o.at(strings.Count(text[:i], "\n")+1, i-strings.LastIndexByte(text[:i], '\n')-1).
					Errorf("terms are nested more than %d deep", MaxNesting)
			}
		}
	}
	return nil
}

// ParseQuery reads an atom or a conjunction as the body of a clause whose head has its variables, in
// order of first appearance. After a do-transform, those are the keys and the results.
func ParseQuery(text string) (*Clause, error) { return parseQuery(text, parseText) }

// ParseInternalQuery is [ParseQuery] for one that is part of irlog.
func ParseInternalQuery(text string) (*Clause, error) { return parseQuery(text, parseBuiltIn) }

func parseQuery(text string, parse func(origin, string) (*Unit, error)) (*Clause, error) {
	const head = "query() :- "
	file := &File{Path: "query", Text: text}
	start := Position{File: file, Line: 1, Column: 1}
	body := strings.TrimSuffix(strings.TrimSpace(text), ".")
	if body == "" {
		return nil, start.Errorf("the query is empty")
	}
	indent := text[:strings.Index(text, body)]
	unit, err := parse(origin{file: file, columns: -len(head)}, head+indent+body+" \n.")
	if fault, ok := err.(*Error); ok && fault.Pos.Line > strings.Count(indent+body, "\n")+1 { //nolint:errorlint // made just above
		return nil, Position{File: file, Line: fault.Pos.Line - 1, Column: len(text) + 1}.Errorf("syntax error: the query ends too soon")
	}
	if err != nil {
		return nil, err
	}
	if len(unit.Clauses) != 1 || len(unit.Decls) != 0 {
		return nil, start.Errorf("a query is one atom or conjunction; put rules in a file and give it to --rules")
	}
	clause := unit.Clauses[0]
	clause.Pos = start
	var variables []ast.BaseTerm
	seen := map[ast.Variable]bool{{Symbol: "_"}: true}
	note := func(v ast.Variable) {
		if !seen[v] {
			seen[v] = true
			variables = append(variables, v)
		}
	}
	for _, premise := range clause.Clause.Premises {
		eachVariable(premise, note)
	}
	for transform := clause.Transform; transform != nil; transform = transform.Next {
		for _, statement := range transform.Statements {
			if statement.Var != nil {
				note(*statement.Var)
				continue
			}
			variables, seen = nil, map[ast.Variable]bool{{Symbol: "_"}: true}
			eachVariable(statement.Fn, note)
		}
	}
	clause.Head = ast.NewAtom("query", variables...)
	return clause, nil
}

func eachVariable(term ast.Term, visit func(ast.Variable)) {
	var parts []ast.BaseTerm
	switch t := term.(type) {
	case ast.Variable:
		visit(t)
	case ast.Atom:
		parts = t.Args
	case ast.NegAtom:
		parts = t.Atom.Args
	case ast.ApplyFn:
		parts = t.Args
	case ast.Eq:
		parts = []ast.BaseTerm{t.Left, t.Right}
	case ast.Ineq:
		parts = []ast.BaseTerm{t.Left, t.Right}
	case ast.TemporalLiteral:
		eachVariable(t.Literal, visit)
		if t.Interval != nil {
			for _, bound := range []ast.TemporalBound{t.Interval.Start, t.Interval.End} {
				if bound.Type == ast.VariableBound {
					visit(bound.Variable)
				}
			}
		}
	}
	for _, part := range parts {
		eachVariable(part, visit)
	}
}
