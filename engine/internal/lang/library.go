package lang

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"
	"weak"
)

// A Library is a set of built-in rule files. Parsing them all would take longer than most queries,
// so it is indexed by a quick scan, and each clause is parsed when a query first needs it. The scan
// relies on the layout: a clause or Decl starts in column 1, and its further lines are indented.
type Library struct {
	entries map[placed]*entry
	chunks  int
	ordered []*entry // the predicates
	sorts   []*entry
	unfixed []*entry            // the staged ones that should end before their limits
	private map[string][]*entry // those that belong to a folder, by label
}

// A placed is a name within a file, or with no file, within all. A sort's name has its slash.
type placed struct {
	file  *File
	label string
}

// helperPrefix starts the name of every predicate that is not the user's, so that users may have any name.
const helperPrefix = "irlog."

// An entry is one predicate or sort of the library.
type entry struct {
	name, label string
	folder      string // to which it belongs, if any
	readers     []reading
	decl        *chunk
	clauses     []*chunk

	public, stored, limits bool
	// open is set if users may add rules, and needsMark if they must then say so by extends().
	open, needsMark bool
}

// A reading is one mention of an entry, in a clause for another.
type reading struct {
	*mention
	clause *chunk
	head   *entry
}

// A chunk is the lines from one that starts in column 1 to the next.
type chunk struct {
	id       int
	origin   origin
	text     string
	comment  string
	head     string
	isDecl   bool
	rules    int
	mentions []mention
	// descriptors are the words that a Decl applies like predicates.
	descriptors []string
	// passesRound is set if the clause may tie its head to a cycle, and so counts even if it can derive nothing.
	passesRound bool

	parsing sync.Mutex
	// Clauses are parsed for one query, and then only give the collector work. A Decl lasts as long as its predicate.
	unit weak.Pointer[Unit]
	decl *Unit
}

func (c *chunk) parsed() (*Unit, error) {
	c.parsing.Lock()
	defer c.parsing.Unlock()
	if unit := cmp.Or(c.decl, c.unit.Value()); unit != nil {
		return unit, nil
	}
	unit, err := parseBuiltIn(c.origin, c.text)
	switch {
	case err != nil:
		return nil, err
	case c.isDecl:
		c.decl = unit
	default:
		c.unit = weak.Make(unit)
	}
	return unit, nil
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
	library := &Library{entries: make(map[placed]*entry, 16*len(files)), private: map[string][]*entry{}}
	var chunks []*chunk
	for _, file := range files {
		chunks = append(chunks, splitChunks(file)...)
	}
	for _, c := range chunks {
		if c.isDecl {
			if err := library.declare(c); err != nil {
				return nil, err
			}
		}
	}
	for _, c := range chunks {
		if c.isDecl {
			continue
		}
		e := library.resolve(c.origin.file, c.head)
		if e == nil {
			e = library.add(&entry{name: nameIn(c.origin.file.Path, c.head), label: c.head})
			library.entries[placed{c.origin.file, c.head}] = e
		}
		e.clauses = append(e.clauses, c)
	}
	for _, head := range library.ordered {
		for _, c := range head.clauses {
			c.id, library.chunks = library.chunks, library.chunks+1
			for i := range c.mentions {
				m := &c.mentions[i]
				if m.entry = library.resolve(c.origin.file, m.label); m.entry != nil {
					m.entry.readers = append(m.entry.readers, reading{m, c, head})
				}
			}
		}
	}
	library.markRounds()
	return library, library.checkHelpers()
}

func (c *chunk) says(descriptor string) bool { return slices.Contains(c.descriptors, descriptor) }

func (l *Library) declare(c *chunk) error {
	e := &entry{
		label: c.head, decl: c, public: !c.says("private"), stored: c.says("extensional"),
		open: c.says("open") || c.says("extensible"), needsMark: c.says("extensible"), limits: c.says("limits"),
	}
	if c.says("staged") && !strings.Contains(c.text, "/fixed)") {
		l.unfixed = append(l.unfixed, e)
	}
	if c.says("sort") {
		e.label = "/" + c.head
	}
	// What extractors state belongs to no folder.
	var earlier *entry
	if e.name = helperPrefix + e.label; !e.public && !e.stored && !c.says("shared") {
		e.folder, earlier = folderOf(c.origin.file), l.ownOf(c.origin.file, e.label)
		e.name, l.private[e.label] = nameIn(e.folder, e.label), append(l.private[e.label], e)
	} else {
		earlier, l.entries[placed{label: e.label}] = l.common(e.label), e
	}
	if earlier != nil {
		return c.origin.at(1, 0).Errorf("%s is already declared at %s", e.label, earlier.decl.origin.at(1, 0))
	}
	l.add(e)
	return nil
}

func (l *Library) markRounds() {
	staged := map[*entry]bool{}
	var mark func(e *entry)
	mark = func(e *entry) {
		if staged[e] {
			return
		}
		staged[e] = true
		for _, r := range e.readers {
			if !r.anyFirst {
				r.clause.passesRound = true
				mark(r.head)
			}
		}
	}
	for _, e := range l.ordered {
		if e.decl != nil && e.decl.says("staged") {
			mark(e)
		}
	}
}

func (l *Library) add(e *entry) *entry {
	if e.decl != nil && e.decl.says("sort") {
		l.sorts = append(l.sorts, e)
	} else {
		l.ordered = append(l.ordered, e)
	}
	return e
}

// nameIn returns the name of a predicate that belongs to a file or a folder.
func nameIn(place, label string) string { return helperPrefix + place + ":" + label }

// public returns the predicate or sort that users know by name.
func (l *Library) public(name string) *entry {
	if l != nil {
		if e := l.common(name); e != nil && e.public {
			return e
		}
	}
	return nil
}

// resolve returns what a built-in file means by a name: its folder's, else that of all, else its own helper.
func (l *Library) resolve(file *File, label string) *entry {
	if e := cmp.Or(l.ownOf(file, label), l.common(label)); e != nil {
		return e
	}
	return l.entries[placed{file, label}]
}

// common returns what all built-in files know by a name.
func (l *Library) common(label string) *entry { return l.entries[placed{label: label}] }

// ownOf returns what a file's folder has declared for itself.
func (l *Library) ownOf(file *File, label string) *entry {
	for _, e := range l.private[label] {
		if e.folder == folderOf(file) {
			return e
		}
	}
	return nil
}

func folderOf(file *File) string { return file.Path[:max(strings.LastIndexByte(file.Path, '/'), 0)] }

// declared returns what an internal query may mean by a name. It may write a folder's own as folder.name.
func (l *Library) declared(label string) []*entry {
	if e := l.common(label); e != nil {
		return []*entry{e}
	}
	if folder, name, qualified := strings.Cut(label, "."); qualified {
		return slices.DeleteFunc(slices.Clone(l.private[name]), func(e *entry) bool { return path.Base(e.folder) != folder })
	}
	return l.private[label]
}

// hint says why a built-in file cannot see a name, or suggests another.
func (l *Library) hint(label string, known []string) string {
	if others := l.private[label]; others != nil {
		return ": the one declared at " + others[0].decl.origin.at(1, 0).String() + " belongs to its folder, unless its descr says shared()"
	}
	return suggest(label, known)
}

// checkHelpers refuses a file's helper that nothing reads and that has the name of another folder's
// predicate, since its rules were meant for that one.
func (l *Library) checkHelpers() error {
	for _, e := range l.ordered {
		read := slices.ContainsFunc(e.readers, func(r reading) bool { return r.head != e })
		if e.decl == nil && !read && l.private[e.label] != nil {
			return e.clauses[0].origin.at(1, 0).Errorf("nothing reads this %s%s", e.label, l.hint(e.label, nil))
		}
	}
	return nil
}

// PublicNames returns the predicates that users can name, in the order of their declarations.
func (l *Library) PublicNames() []string {
	var names []string
	if l != nil {
		for _, e := range l.ordered {
			if e.public {
				names = append(names, e.label)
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
	for _, e := range slices.Concat(l.ordered, l.sorts) {
		if strings.TrimPrefix(e.label, "/") != strings.TrimPrefix(label, "/") {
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
		if e.stored {
			stored[e.label] = true
		}
		for i := 0; e.limits && i < len(l.unfixed); i++ {
			walk(l.unfixed[i])
		}
		for _, c := range e.clauses {
			for _, m := range c.mentions {
				walk(m.entry)
			}
		}
	}
	for _, label := range labels {
		walk(l.common(label))
		for _, e := range l.private[label] {
			walk(e)
		}
	}
	return stored
}

// liveChunks tells, by their ids, which clauses can derive anything, given which predicates have rows of their own.
func (l *Library) liveChunks(hasRows func(e *entry) bool, withheld []string) []bool {
	live, lacking, filled := make([]bool, l.chunks), make([]int, l.chunks), make(map[*entry]bool, len(l.ordered))
	var fill func(e *entry)
	consider := func(c *chunk, head *entry) {
		if lacking[c.id] <= 0 && !slices.Contains(withheld, head.label) {
			live[c.id] = true
			fill(head)
		}
	}
	fill = func(e *entry) {
		if filled[e] {
			return
		}
		filled[e] = true
		for _, r := range e.readers {
			if !r.negated {
				lacking[r.clause.id]--
				consider(r.clause, r.head)
			}
		}
	}
	for _, e := range l.ordered {
		for _, r := range e.readers {
			if !r.negated && r.clause.rules == 1 {
				lacking[r.clause.id]++
			}
		}
	}
	for _, e := range l.ordered {
		if hasRows(e) {
			fill(e)
		}
		for _, c := range e.clauses {
			consider(c, e)
		}
	}
	return live
}
