package ruletest

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// places knows where the fixture writes its entities, and how.
type places struct {
	*analysis.Analysis
	module       int
	instructions map[facts.Value]int // their lines
	others       map[facts.Value]int // of functions, parameters, globals and blocks
	written      map[facts.Value]string
}

var (
	symbolDefinition = regexp.MustCompile(`^(?:(?:define|declare)\b[^@]*)?@("[^"]*"|[-\w$.]+)\s*[(=]`)
	symbolEscape     = regexp.MustCompile(`\\(\\|[0-9A-Fa-f]{2})`)
	spirvOpcode      = regexp.MustCompile(`^(?:%\S+\s*=\s*)?(Op[A-Z]\w*)`)
)

func findPlaces(ctx context.Context, a *analysis.Analysis, f *Fixture, module int) (*places, error) {
	p := &places{
		Analysis: a, module: module,
		instructions: map[facts.Value]int{}, others: map[facts.Value]int{}, written: map[facts.Value]string{},
	}
	var fault error
	each := func(query string, visit func(row []facts.Value)) {
		if fault != nil {
			return
		}
		var answer analysis.Answer
		answer, fault = a.Rows(ctx, analysis.Query{Text: query})
		for i := range answer.Rows {
			visit(answer.Row(i))
		}
	}
	own := func(query string, visit func(row []facts.Value)) {
		each(query, func(row []facts.Value) {
			if a.Facts.ModuleOf(row[0]) == module {
				visit(row)
			}
		})
	}
	number := func(v facts.Value) int { return int(a.Facts.Get(v).Bits) }

	if f.isSPIRV() {
		instructions, functions := f.spirvLines()
		own("inst_position(I, N)", func(row []facts.Value) {
			if n := number(row[1]); n < len(instructions) {
				p.instructions[row[0]] = instructions[n]
			}
		})
		own("function(F, _)", func(row []facts.Value) {
			if len(functions) > 0 {
				p.others[row[0]], functions = functions[0], functions[1:]
			}
		})
	} else {
		symbols := f.symbolLines()
		own("inst_line(I, N)", func(row []facts.Value) { p.instructions[row[0]] = number(row[1]) })
		own("module_symbol(V, _, Name, _, _)", func(row []facts.Value) { p.others[row[0]] = symbols[a.Facts.Get(row[1]).Text] })
	}
	own("param(F, _, V)", func(row []facts.Value) { p.others[row[1]] = p.others[row[0]] })
	own("inst_block(I, B)", func(row []facts.Value) {
		if _, seen := p.others[row[1]]; !seen {
			p.others[row[1]] = p.instructions[row[0]]
		}
	})
	each("value_text(V, Text)", func(row []facts.Value) { p.written[row[0]] = a.Facts.Get(row[1]).Text })
	return p, fault
}

// symbolLines returns the line that defines or declares each symbol of LLVM text.
func (f *Fixture) symbolLines() map[string]int {
	lines := map[string]int{}
	for i, code := range f.code {
		if match := symbolDefinition.FindStringSubmatch(code); match != nil {
			lines[symbolEscape.ReplaceAllStringFunc(strings.Trim(match[1], `"`), unescape)] = i + 1
		}
	}
	return lines
}

func unescape(escape string) string {
	if b, err := strconv.ParseUint(escape[1:], 16, 8); err == nil {
		return string([]byte{byte(b)})
	}
	return `\`
}

func (f *Fixture) spirvLines() (instructions, functions []int) {
	for i, code := range f.code {
		if match := spirvOpcode.FindStringSubmatch(code); match != nil {
			if instructions = append(instructions, i+1); match[1] == "OpFunction" {
				functions = append(functions, i+1)
			}
		}
	}
	return instructions, functions
}

// place returns the line that a row belongs on, and its other cells as a want comment writes them.
func (p *places) place(row []facts.Value) (line int, text string) {
	anchor := -1
	for _, lines := range []map[facts.Value]int{p.instructions, p.others} {
		for i, cell := range row {
			if anchor < 0 && lines[cell] != unplaced {
				anchor, line = i, lines[cell]
			}
		}
	}
	var cells []string
	for i, cell := range row {
		if i != anchor {
			cells = append(cells, p.spell(cell))
		}
	}
	return line, strings.Join(cells, " ")
}

// spell leaves out module paths, which depend on the folder that the test is run from.
func (p *places) spell(cell facts.Value) string {
	if text := p.written[cell]; text != "" {
		return text
	}
	text := p.Text(cell)
	for i, m := range p.Facts.Modules() {
		if m.Path == "" {
			continue
		}
		if i == p.module {
			text = strings.ReplaceAll(text, m.Path+":", "")
		}
		text = strings.ReplaceAll(text, m.Path, m.Path[strings.LastIndexAny(m.Path, `/\`)+1:])
	}
	return text
}
