package analysis

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv"
	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/base/emit"
	"github.com/irlog/irlog/internal/core/input"
)

// Options say what to analyse. The program is Inputs and Extracted, or else the database DB.
type Options struct {
	Inputs    []string
	Extracted []*facts.Module
	DB        string
	Model     string
	// Rules are files, or folders of them. Sources are rules that are in memory.
	Rules   []string
	Sources []engine.Source
	// Queries are the texts that will be asked, so that only the facts they need are extracted.
	// Nil means any.
	Queries []string

	Functions, Modules []string
	NoDebugInfo        bool
	// Origin, unless it is empty, says how every module was made: compiled, lifted or machine.
	Origin string
	// Bare leaves out the program and the built-in rules.
	Bare bool
	// FactsDir holds a .facts file for predicates that the rules declare.
	FactsDir string

	Mangle      bool
	Workers     int
	MemoryLimit uint64
	Profile     bool

	Stdin    io.Reader
	Progress io.Writer
	Warn     func(message string)
}

func (o *Options) warn(message string) {
	if o.Warn != nil {
		o.Warn(message)
	}
}

// Open reads the rules, and then the program.
func Open(ctx context.Context, options Options) (_ *Analysis, err error) {
	a := &Analysis{options: options, asking: ctx, Facts: &facts.Program{}, root: string(input.CurrentRoot())}
	defer func() {
		if err != nil {
			_ = a.Close() // the first error says more
		}
	}()
	if !slices.Contains([]string{"", "compiled", "lifted", "machine"}, options.Origin) {
		return nil, fmt.Errorf("unknown origin %q; use compiled, lifted or machine", options.Origin)
	}
	a.setup = engine.Options{
		Facts: a.Facts, Notation: notation{a}, Warn: options.Warn, Hidden: a.hidden,
		Mangle: options.Mangle, Workers: options.Workers, MemoryLimit: options.MemoryLimit, Profile: options.Profile,
	}
	if a.setup.FactsFile, err = factsFiles(options.FactsDir); err != nil {
		return nil, err
	}
	if !options.Bare {
		if a.setup.Library, err = Library(); err != nil {
			return nil, err
		}
	}
	sources, err := ReadRules(options.Rules)
	if err != nil {
		return nil, err
	}
	// A syntax error is found before a long extraction.
	if err = a.SetRules(append(sources, options.Sources...)); err != nil {
		return nil, err
	}
	if options.Bare {
		return a, a.warnOfRules()
	}
	if a.Facts, err = a.readProgram(ctx); err != nil {
		return nil, err
	}
	a.setup.Facts = a.Facts
	if err = a.SetRules(a.setup.Rules); err != nil {
		return nil, err
	}
	if err = a.warnOfRules(); err != nil {
		return nil, err
	}
	return a, a.findScope(ctx)
}

func (a *Analysis) hidden(stored string) bool {
	return a.options.NoDebugInfo && strings.HasPrefix(stored, "debug_")
}

// ReadRules reads rule files, and the .mg files in folders. A file that is named twice counts once.
func ReadRules(paths []string) (sources []engine.Source, err error) {
	seen := map[string]bool{}
	for _, root := range paths {
		files := []string{root}
		if info, err := os.Stat(root); err == nil && info.IsDir() {
			if files, err = ruleFilesIn(root); err != nil {
				return nil, err
			}
		}
		for _, path := range files {
			if identity := input.Root("").ModulePath(path); !seen[identity] {
				seen[identity] = true
				text, err := input.ReadText(path)
				if err != nil {
					return nil, err
				}
				sources = append(sources, engine.Source{Path: path, Text: text})
			}
		}
	}
	return sources, nil
}

func ruleFilesIn(folder string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".mg") && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, filepath.Join(folder, path))
		}
		return err
	})
	if err == nil && files == nil {
		err = errors.New("no .mg file in this folder")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	return files, nil
}

func factsFiles(folder string) (func(predicate string) (string, io.ReadCloser, error), error) {
	if folder == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("--facts: %w", err)
	}
	return func(predicate string) (string, io.ReadCloser, error) {
		for _, entry := range entries {
			if extension, found := strings.CutPrefix(entry.Name(), predicate); found && strings.EqualFold(extension, ".facts") {
				path := filepath.Join(folder, entry.Name())
				file, err := input.OpenText(path)
				return path, file, err
			}
		}
		return "", nil, nil
	}, nil
}

// texts returns the queries and the user's rules.
func (a *Analysis) texts() []string {
	texts := slices.Clone(a.options.Queries)
	for _, source := range a.setup.Rules {
		texts = append(texts, source.Text)
	}
	return texts
}

// wanted returns the stored predicates that the queries may need, or nil for all.
func (a *Analysis) wanted() map[string]bool {
	if a.options.Queries == nil {
		return nil
	}
	texts := a.texts()
	if a.options.Functions != nil {
		texts = append(texts, scopeQueries...)
	}
	if slices.ContainsFunc(texts, func(text string) bool { return strings.ContainsAny(text, "\"'`") }) {
		texts = append(texts, definitionsQuery) // a string may spell a type
	}
	wanted := a.setup.Library.Stored(texts...)
	wanted["spirv_version"] = true
	wanted[facts.Listing] = slices.Contains(a.options.Queries, facts.Listing)
	return wanted
}

// CanAnswer reports whether every stored predicate that the queries may need was read. Nil means any query.
func (a *Analysis) CanAnswer(queries []string) bool {
	if a.read == nil || queries != nil && slices.Equal(queries, a.options.Queries) {
		return true
	}
	for name := range a.setup.Library.Stored(queries...) {
		if !a.read[name] {
			return false
		}
	}
	return queries != nil && (a.read[facts.Listing] || !slices.Contains(queries, facts.Listing))
}

// A part is one module of a program and the way to its blocks.
type part struct {
	facts.Manifest
	read func(block int) ([]byte, error)
}

func inMemory(m *facts.Module) part {
	return part{m.Manifest, func(block int) ([]byte, error) { return m.Data[block], nil }}
}

func (a *Analysis) readProgram(ctx context.Context) (*facts.Program, error) {
	o, wanted := &a.options, a.wanted()
	a.read = wanted
	var parts []part
	var stated *facts.Module
	var err error
	if o.Model != "" {
		var warnings []string
		if stated, warnings, err = input.CurrentRoot().Model(o.Model); err != nil {
			return nil, err
		}
		for _, warning := range warnings {
			o.warn(warning)
		}
	}
	if o.Inputs == nil && o.Extracted == nil {
		parts, err = a.readDatabase(ctx)
	} else {
		parts, err = a.readInputs(ctx, wanted)
	}
	if err != nil {
		return nil, err
	}
	if stated != nil {
		parts = append(parts, inMemory(stated))
	}
	slices.SortStableFunc(parts, func(x, y part) int { return strings.Compare(x.Path, y.Path) })
	parts = append(parts, a.grammar(wanted, parts)...)
	if o.Origin != "" {
		b := facts.NewBuilder("irlog-options", nil)
		emit.AssumedOrigin(b, b.Name("/"+o.Origin))
		parts = append(parts, inMemory(b.Finish()))
	}
	manifests := make([]facts.Manifest, len(parts))
	for i, p := range parts {
		if manifests[i] = p.Manifest; i > 0 && p.Path == parts[i-1].Path {
			return nil, fmt.Errorf("two modules have the path %s", p.Path)
		}
	}
	return facts.NewProgram(manifests, func(module, block int) ([]byte, error) { return parts[module].read(block) })
}

// grammar states SPIR-V's opcode table, if the queries can reach it. It comes last, so that it moves no entity.
func (a *Analysis) grammar(wanted map[string]bool, parts []part) []part {
	isSPIRV := func(p part) bool { return p.Rows("spirv_version") > 0 }
	asks := func(text string) bool { return strings.Contains(text, "spirv_") }
	if wanted != nil && !slices.ContainsFunc(parts, isSPIRV) && !slices.ContainsFunc(a.texts(), asks) {
		return nil
	}
	b := facts.NewBuilder("spirv-grammar", func(relation string) bool { return wanted == nil || wanted[relation] })
	spirv.Grammar(b)
	return []part{inMemory(b.Finish())}
}

func (a *Analysis) readInputs(ctx context.Context, wanted map[string]bool) (parts []part, err error) {
	modules, extra := a.options.Extracted, &overflow{}
	a.close = extra.close
	if a.options.Inputs != nil {
		loaded, err := input.Load(ctx, a.options.Inputs, input.Options{
			Wanted: func(relation string) bool { return (wanted == nil || wanted[relation]) && !a.hidden(relation) },
			Stdin:  a.options.Stdin, Progress: a.options.Progress, Loaded: extra.take,
		})
		if err != nil {
			return nil, err
		}
		modules = append(loaded, modules...)
	}
	for _, m := range modules {
		parts = append(parts, extra.part(m))
	}
	return parts, nil
}

func (a *Analysis) readDatabase(ctx context.Context) (parts []part, err error) {
	reader, err := store.Open(ctx, a.options.DB)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("%w; name the input files, or store them first with irlog extract", err)
	} else if err != nil {
		return nil, err
	}
	a.close, a.root = reader.Close, reader.Root()
	manifests, read, err := reader.Modules()
	for i, m := range manifests {
		if a.options.Model == "" || !strings.HasPrefix(m.Digest, input.ModelDigest) {
			parts = append(parts, part{m, func(block int) ([]byte, error) { return read(i, block) }})
		}
	}
	if err == nil && len(parts) == 0 {
		a.options.warn("the database " + a.options.DB + " holds no modules")
	}
	return parts, err
}
