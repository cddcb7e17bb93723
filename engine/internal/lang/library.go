package lang

import (
	"slices"
	"strings"
	"sync"
)

// A Library is a set of built-in rule files. Parsing them all would take longer than most queries,
// so it is indexed by a quick scan, and each clause is parsed when a query first needs it. The scan
// relies on the layout: a clause or Decl starts in column 1, and its further lines are indented.
type Library struct {
	entries map[string]*entry // by Predicate.Name
	ordered []*entry
}

const helperPrefix = "irlog."

// An entry is one predicate of the library.
type entry struct {
	name, label string
	decl        *chunk
	clauses     []*chunk
}

func (e *entry) stored() bool { return e.decl != nil && strings.Contains(e.decl.text, "extensional()") }
func (e *entry) open() bool   { return e.decl != nil && strings.Contains(e.decl.text, "open()") }

// A chunk is the lines from one that starts in column 1 to the next.
type chunk struct {
	origin   origin
	text     string
	comment  string
	head     string
	isDecl   bool
	rules    int
	mentions []mention
	parsed   func() (*Unit, error)
	// passesRound is set if the clause may tie its head to a cycle, and so counts even if it can derive nothing.
	passesRound bool
}

type mention struct {
	label   string
	negated bool
	// anyFirst is set if the first argument is a wildcard.
	anyFirst bool
	entry    *entry
}

// NewLibrary indexes rule files.
func NewLibrary(files []*File) (*Library, error) {
	library := &Library{entries: map[string]*entry{}}
	var chunks []*chunk
	for _, file := range files {
		chunks = append(chunks, splitChunks(file)...)
	}
	for _, c := range chunks {
		if !c.isDecl {
			continue
		}
		if earlier := library.declared(c.head); earlier != nil {
			return nil, c.origin.at(1, 0).Errorf("%s is already declared at %s", c.head, earlier.decl.origin.at(1, 0))
		}
		name := c.head
		if strings.Contains(c.text, "private()") {
			name = helperPrefix + name
		}
		library.add(name, c.head).decl = c
	}
	for _, c := range chunks {
		if c.isDecl {
			continue
		}
		e := library.resolve(c.origin.file, c.head)
		if e == nil {
			e = library.add(fileHelperName(c.origin.file, c.head), c.head)
		}
		e.clauses = append(e.clauses, c)
	}
	for _, c := range chunks {
		for i, m := range c.mentions {
			c.mentions[i].entry = library.resolve(c.origin.file, m.label)
		}
	}
	library.markRounds()
	return library, nil
}

func (l *Library) markRounds() {
	staged := map[*entry]bool{}
	for _, e := range l.ordered {
		if e.decl != nil && strings.Contains(e.decl.text, "staged(") {
			staged[e] = true
		}
	}
	for before := 0; before != len(staged); {
		before = len(staged)
		for _, e := range l.ordered {
			for _, c := range e.clauses {
				if slices.ContainsFunc(c.mentions, func(m mention) bool { return !m.anyFirst && staged[m.entry] }) {
					c.passesRound, staged[e] = true, true
				}
			}
		}
	}
}

func (l *Library) add(name, label string) *entry {
	e := &entry{name: name, label: label}
	l.entries[name], l.ordered = e, append(l.ordered, e)
	return e
}

var pathToName = strings.NewReplacer("/", ".", "-", "_")

func fileHelperName(file *File, label string) string {
	return helperPrefix + pathToName.Replace(strings.TrimSuffix(file.Path, ".mg")) + "." + label
}

// public returns the predicate that users know by name.
func (l *Library) public(name string) *entry {
	if l == nil || strings.HasPrefix(name, helperPrefix) {
		return nil
	}
	return l.entries[name]
}

func (l *Library) declared(label string) *entry {
	if e := l.entries[label]; e != nil {
		return e
	}
	return l.entries[helperPrefix+label]
}

func (l *Library) resolve(file *File, label string) *entry {
	if e := l.declared(label); e != nil {
		return e
	}
	return l.entries[fileHelperName(file, label)]
}

// PublicNames returns the predicates that users can name, in the order of their declarations.
func (l *Library) PublicNames() []string {
	var names []string
	if l != nil {
		for _, e := range l.ordered {
			if e.name == e.label {
				names = append(names, e.name)
			}
		}
	}
	return names
}

// Describe returns the declaration of a public predicate and the comment above it.
func (l *Library) Describe(name string) (decl *Decl, comment string, err error) {
	e := l.public(name)
	if e == nil {
		return nil, "", Position{}.Errorf("no predicate is named %s%s", name, suggest(name, l.PublicNames()))
	}
	unit, err := e.decl.parsed()
	if err != nil {
		return nil, "", err
	}
	return unit.Decls[0], e.decl.comment, nil
}

// Source returns the text of each declaration and clause of the predicates written as label, with
// its comment, under its place.
func (l *Library) Source(label string) (places []Position, texts []string) {
	for _, e := range l.ordered {
		if e.label != label {
			continue
		}
		for _, c := range append([]*chunk{e.decl}, e.clauses...) {
			if c != nil {
				places, texts = append(places, c.origin.at(1, 0)), append(texts, c.comment+strings.TrimSpace(c.text))
			}
		}
	}
	return places, texts
}

// StoredBelow returns the stored predicates that the named ones may depend on, without parsing.
func (l *Library) StoredBelow(labels []string) map[string]bool {
	stored, seen := map[string]bool{}, map[*entry]bool{nil: true}
	var walk func(e *entry)
	walk = func(e *entry) {
		if seen[e] {
			return
		}
		seen[e] = true
		if e.stored() {
			stored[e.label] = true
		}
		for _, c := range e.clauses {
			for _, m := range c.mentions {
				walk(m.entry)
			}
		}
	}
	for _, label := range labels {
		walk(l.declared(label))
	}
	return stored
}

// liveChunks returns the clauses that can derive anything, given which predicates have rows of their own.
func (l *Library) liveChunks(hasRows func(e *entry) bool) map[*chunk]bool {
	live, filled := map[*chunk]bool{}, map[*entry]bool{nil: true}
	for _, e := range l.ordered {
		filled[e] = hasRows(e)
	}
	for changed := true; changed; {
		changed = false
		for _, e := range l.ordered {
			for _, c := range e.clauses {
				starved := func(m mention) bool { return !m.negated && !filled[m.entry] }
				if !live[c] && (c.rules != 1 || !slices.ContainsFunc(c.mentions, starved)) {
					live[c], filled[e], changed = true, true, true
				}
			}
		}
	}
	return live
}

func splitChunks(file *File) []*chunk {
	var chunks []*chunk
	var comment strings.Builder
	start, offset, number := 0, 0, 0
	for line := range strings.Lines(file.Text) {
		switch first := line[0]; {
		case first == '#':
			comment.WriteString(line)
		case first == 'D' || first >= 'a' && first <= 'z':
			chunks = append(chunks, &chunk{origin: origin{file: file, lines: number}, comment: comment.String()})
			start = offset
			fallthrough
		default:
			comment.Reset()
			if len(chunks) > 0 {
				chunks[len(chunks)-1].text = file.Text[start : offset+len(line)]
			}
		}
		offset += len(line)
		number++
	}
	for _, c := range chunks {
		c.isDecl = strings.HasPrefix(c.text, "Decl ")
		c.mentions, c.rules = scanMentions(c.text)
		if len(c.mentions) > 0 {
			c.head, c.mentions = c.mentions[0].label, c.mentions[1:]
		}
		if c.isDecl || c.rules == 0 {
			c.mentions = nil
		}
		c.parsed = sync.OnceValues(func() (*Unit, error) { return parseText(c.origin, c.text) })
	}
	return chunks
}

// Mentions returns every word of the text that is used like a predicate.
func Mentions(text string) []string {
	mentions, _ := scanMentions(text)
	labels := make([]string, len(mentions))
	for i, m := range mentions {
		labels[i] = m.label
	}
	return labels
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == ':'
}

func scanMentions(text string) (mentions []mention, rules int) {
	negated := false
	for i := 0; i < len(text); {
		end := skipInert(text, i)
		switch {
		case end > i:
		case strings.HasPrefix(text[i:], ":-"):
			rules++
			end += 2
		case isWordByte(text[i]):
			for end < len(text) && isWordByte(text[end]) {
				end++
			}
			word := text[i:end]
			if rest := strings.TrimLeft(text[end:], " \t\r\n"); strings.HasPrefix(rest, "(") && !strings.Contains(word, ":") {
				mentions = append(mentions, mention{label: word, negated: negated, anyFirst: strings.HasPrefix(rest, "(_")})
			}
			negated = false
		default:
			negated = text[i] == '!' || negated && text[i] == ' '
			end++
		}
		i = end
	}
	return mentions, rules
}
