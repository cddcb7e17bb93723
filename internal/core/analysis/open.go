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
	// NoRecovery leaves out recovered types, which need the whole program.
	NoRecovery bool
	// Origin, unless it is empty, says how every module was made: compiled, lifted or machine.
	Origin string
	// Bare leaves out the program and the built-in rules.
	Bare bool
	// FactsDir holds a .facts file for predicates that the rules declare.
	FactsDir string

	// Fresh neither reads nor writes the results that a database keeps. KeptLimit bounds their bytes, unless it is 0.
	Fresh     bool
	KeptLimit int64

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
	a := &Analysis{options: options, asking: ctx, warned: map[string]bool{}, Facts: &facts.Program{}, root: string(input.CurrentRoot())}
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
	if options.NoRecovery {
		// Every rule that reads more of recovery reads one of these too, and so drops out with them.
		a.setup.Withheld = []string{"recovered_value_type", "recovered_type"}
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
	a.setup.Facts, a.setup.Results = a.Facts, a.shelf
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
		texts = append(texts, scopeQuery)
	}
	warnings, _ := a.engine.WarningQueries(true, texts...) // asking them reports any fault
	texts = append(texts, warnings...)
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
