package view

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/rules"
)

//go:embed page
var page embed.FS

// An index is what the page parses as it loads. The lines of a function, which are most of the file,
// are parsed when it is opened; they are arrays of numbers that refer to Strings and Shapes.
type index struct {
	Functions []functionEntry   `json:"functions"`
	Findings  []findingEntry    `json:"findings"`
	Structs   []structEntry     `json:"structs"`
	Rules     map[string]string `json:"rules"`     // the source of each rule of expected_by
	Arguments []string          `json:"arguments"` // what makes irlog why read the same program
	Strings   []string          `json:"strings"`
	Shapes    []shape           `json:"shapes"`
}

// A shape is what many notes have in common: role, type, actual type, cast and rule.
type shape [5]int

type functionEntry struct {
	Name              string   `json:"name"`
	Symbol            string   `json:"symbol"`
	Module            string   `json:"module"`
	Instructions      int      `json:"instructions"`
	Casts             int      `json:"casts"`
	InstructionPrefix string   `json:"instructionPrefix"` // with a position, an instruction's printed name
	Parameters        []string `json:"parameters,omitempty"`
}

type findingEntry struct {
	Check    string `json:"check"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Location string `json:"location"`
	place
}

type place struct {
	Function int `json:"function"`
	Line     int `json:"line"`
}

type structEntry struct {
	Name    string       `json:"name"`
	Summary string       `json:"summary"`
	Fields  []fieldEntry `json:"fields"`
}

type fieldEntry struct {
	Offset int    `json:"offset"`
	Type   string `json:"type"`
	Name   string `json:"name"`
}

type reporter struct {
	*answers
	index
	stringNumbers map[string]int
	shapeNumbers  map[shape]int
	places        map[facts.Value]place
	sentences     map[string]string // by rule
}

// Report writes one HTML file that needs no other. With arguments, irlog why reads the same program.
func Report(ctx context.Context, out io.Writer, source *analysis.Analysis, o Options, arguments []string) error {
	o.reasons = true
	a, err := ask(ctx, source, o)
	if err != nil {
		return err
	}
	r := &reporter{
		answers: a, stringNumbers: map[string]int{}, shapeNumbers: map[shape]int{}, places: map[facts.Value]place{}, sentences: map[string]string{},
		index: index{
			Functions: []functionEntry{}, Findings: []findingEntry{}, Structs: []structEntry{}, Rules: map[string]string{},
			Arguments: append([]string{}, arguments...),
		},
	}
	r.intern("")
	r.addRules()
	r.addStructs()
	var functions []*function
	for module := range a.Facts.Modules() {
		some, err := a.listing(module)
		if err != nil {
			return err
		}
		functions = append(functions, some...)
	}
	// A reason may point to a later function, so all are placed before any is written.
	for _, f := range functions {
		r.addFunction(f)
	}
	bodies := make([]template.JS, len(functions))
	for i, f := range functions {
		if err := ctx.Err(); err != nil {
			return err
		}
		bodies[i] = r.body(f)
	}
	return r.write(out, bodies)
}

func (r *reporter) write(out io.Writer, bodies []template.JS) error {
	script, _ := page.ReadFile("page/report.js")
	style, _ := page.ReadFile("page/report.css")
	hash := func(data []byte) string {
		sum := sha256.Sum256(data)
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	// A browser turns CRLF into LF before it hashes, and a checkout on Windows may have either.
	script, style = bytes.ReplaceAll(script, []byte("\r"), nil), bytes.ReplaceAll(style, []byte("\r"), nil)
	return template.Must(template.ParseFS(page, "page/report.html")).Execute(out, struct {
		Title, Policy string
		Style         template.CSS
		Script        template.JS
		Index         index
		Bodies        []template.JS
	}{r.title(), "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style), template.CSS(style), template.JS(script), r.index, bodies})
}

func (r *reporter) title() string {
	var modules []string
	for _, f := range r.Functions {
		modules = append(modules, f.Module)
	}
	switch modules = slices.Compact(modules); len(modules) {
	case 0:
		return "no functions"
	case 1:
		return modules[0]
	}
	return fmt.Sprintf("%s and %d more", modules[0], len(modules)-1)
}

func (r *reporter) intern(text string) int { return numberIn(r.stringNumbers, &r.Strings, text) }

func numberIn[T comparable](numbers map[T]int, list *[]T, item T) int {
	n, known := numbers[item]
	if !known {
		n, *list = len(*list), append(*list, item)
		numbers[item] = n
	}
	return n
}

func (r *reporter) location(entity facts.Value) string {
	if row := r.locations.find(entity); row != nil {
		return fmt.Sprintf("%s:%d:%d", r.text(row[1]), r.number(row[2]), r.number(row[3]))
	}
	return ""
}

func (r *reporter) addFunction(f *function) {
	entry := functionEntry{Name: f.name(), Symbol: printable.Line(f.symbol), Module: f.module}
	for row := range r.parameters.of(f.entity) {
		r.places[row[2]] = place{len(r.Functions), 0}
		entry.Parameters = append(entry.Parameters, r.Text(row[2]))
	}
	for i, l := range f.lines {
		at := place{len(r.Functions), i}
		r.places[l.entity] = at
		if l.kind == instruction {
			entry.Instructions++
		}
		if l.kind == instruction && i == len(f.lines)-1 {
			entry.InstructionPrefix = strings.TrimSuffix(r.Text(l.entity), strconv.Itoa(l.position))
		}
		for _, n := range l.notes {
			if n.cast != "" {
				entry.Casts++
			}
		}
		for _, found := range l.findings {
			r.Findings = append(r.Findings, findingEntry{found.Check, found.Severity, found.Message, found.Location(), at})
		}
	}
	r.Functions = append(r.Functions, entry)
}

// body returns a function's lines as readLine and readNote in report.js take them.
func (r *reporter) body(f *function) template.JS {
	data := []byte{'['}
	for i, l := range f.lines {
		if i > 0 {
			data = append(data, ',')
		}
		// Marshal cannot fail on a string, and escapes <, so that no text can end the script element.
		text, _ := json.Marshal(l.text)
		data = fmt.Appendf(data, "[%d,%s,%d,%d,[", r.intern(string(l.kind)), text, l.position, r.intern(r.location(l.entity)))
		for j, n := range l.notes {
			if j > 0 {
				data = append(data, ',')
			}
			s := shape{r.intern(string(n.role)), r.intern(n.typ), r.intern(n.actual), r.intern(n.cast), r.intern(n.rule)}
			data = fmt.Appendf(data, "[%d,%d,%d", numberIn(r.shapeNumbers, &r.Shapes, s), r.intern(n.subject), n.slot)
			data = append(r.appendReasons(data, n), ']')
		}
		data = append(data, "]]"...)
	}
	return template.JS(append(data, ']'))
}

func (r *reporter) appendReasons(data []byte, n note) []byte {
	reasons := &r.valueReasons
	switch n.role {
	case useRole:
		return fmt.Appendf(data, ",[%d]", r.intern(cmp.Or(r.sentences[n.rule], "The language demands it of this operand.")))
	case recoveredRole:
		reasons = &r.recoveryReasons
	case valueRole:
	}
	for row := range reasons.of(n.value) {
		switch at, shown := r.places[row[2]]; {
		case row[2] == n.value:
			data = fmt.Appendf(data, ",[%d]", r.intern(r.text(row[1])))
		case shown:
			data = fmt.Appendf(data, ",[%d,%d,%d]", r.intern(r.text(row[1])), at.Function, at.Line)
		default:
			data = fmt.Appendf(data, ",[%d]", r.intern(r.text(row[1])+" "+cmp.Or(r.subject(row[2]), r.text(row[2]))))
		}
	}
	return data
}

func (r *reporter) addStructs() {
	fields := map[facts.Value][]fieldEntry{}
	for i := range r.members.Rows {
		row := r.members.Row(i)
		fields[row[0]] = append(fields[row[0]], fieldEntry{Offset: r.number(row[1]), Name: r.text(row[2]), Type: r.text(row[3])})
	}
	for i := range r.structs.Rows {
		row := r.structs.Row(i)
		summary := fmt.Sprintf("%s of %d bytes, %s", r.word(row[1]), r.number(row[2]), r.word(row[3]))
		r.Structs = append(r.Structs, structEntry{r.text(row[0]), summary, append([]fieldEntry{}, fields[row[0]]...)})
	}
	// By length first, so that struct_2 comes before struct_10.
	slices.SortStableFunc(r.Structs, func(a, b structEntry) int {
		x, y := strings.TrimRight(a.Name, "0123456789"), strings.TrimRight(b.Name, "0123456789")
		return cmp.Or(cmp.Compare(x, y), len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	})
}

// addRules quotes, for each rule, the paragraphs that propose a type in its name; or, if a table
// supplies the name, all that propose one in the file that ranks it.
func (r *reporter) addRules() {
	for i := range r.ruleReasons.Rows {
		r.sentences[r.word(r.ruleReasons.Row(i)[0])] = r.text(r.ruleReasons.Row(i)[1])
	}
	paths, _ := fs.Glob(rules.Files, "*/*.mg")
	for _, path := range paths {
		text, _ := fs.ReadFile(rules.Files, path)
		for rule := range r.sentences {
			if !bytes.Contains(text, []byte("rule_rank(/"+rule+",")) {
				continue
			}
			proposing := slices.DeleteFunc(strings.Split(string(text), "\n\n"), func(p string) bool { return !strings.Contains(p, "proposed_type(") })
			if named := slices.DeleteFunc(slices.Clone(proposing), func(p string) bool { return !strings.Contains(p, "/"+rule+")") }); len(named) > 0 {
				proposing = named
			}
			r.Rules[rule] = "# " + path + "\n" + strings.Join(proposing, "\n\n")
		}
	}
}
