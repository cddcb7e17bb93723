package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv"
	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/base/emit"
	"github.com/irlog/irlog/internal/base/kept"
	"github.com/irlog/irlog/internal/core/input"
)

// A gathering is the modules of a program so far.
type gathering struct {
	parts  []facts.Part
	totals map[string]int
	// keeping describes the shelf of a database. Its Program covers every part.
	keeping kept.Options
}

func inMemory(m *facts.Module) facts.Part {
	return m.Part(func(block int) ([]byte, error) { return m.Data[block], nil })
}

func (g *gathering) add(part facts.Part) {
	g.parts = append(g.parts, part)
	part.Manifest().Tally(g.totals, 1)
}

// addOption adds a module that a flag has given, and on which results depend.
func (g *gathering) addOption(m *facts.Module) {
	g.add(inMemory(m))
	g.keeping.Program += string(m.Encode())
}

func (a *Analysis) readProgram(ctx context.Context) (*facts.Program, error) {
	o, wanted := &a.options, a.wanted()
	a.read = wanted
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
	g := &gathering{totals: map[string]int{}}
	if o.Inputs == nil && o.Extracted == nil {
		err = a.readDatabase(ctx, g)
	} else {
		err = a.readInputs(ctx, g, wanted)
	}
	if err != nil {
		return nil, err
	}
	if stated != nil {
		g.addOption(stated)
	}
	slices.SortStableFunc(g.parts, func(x, y facts.Part) int { return strings.Compare(x.Path, y.Path) })
	if o.Origin != "" {
		b := facts.NewBuilder("irlog-options", nil)
		emit.AssumedOrigin(b, b.Name("/"+o.Origin))
		g.addOption(b.Finish())
	}
	a.addGrammar(g, wanted)
	for i := 1; i < len(g.parts); i++ {
		if g.parts[i].Path == g.parts[i-1].Path {
			return nil, fmt.Errorf("two modules have the path %s", g.parts[i].Path)
		}
	}
	a.shelf = g.shelf(o.Fresh)
	return facts.Assemble(g.parts, g.totals)
}

func (g *gathering) shelf(fresh bool) *kept.Shelf {
	if fresh || g.keeping.Database == "" || g.keeping.Build == "" {
		return nil
	}
	return kept.New(g.keeping)
}

// addGrammar states SPIR-V's opcode table, if the queries can reach it. It comes last, so that it moves
// no entity. The build fixes each of its relations, and keys say which relations have rows.
func (a *Analysis) addGrammar(g *gathering, wanted map[string]bool) {
	asks := func(text string) bool { return strings.Contains(text, "spirv_") }
	if wanted == nil || g.totals["spirv_version"] > 0 || slices.ContainsFunc(a.texts(), asks) {
		b := facts.NewBuilder("spirv-grammar", func(relation string) bool { return wanted == nil || wanted[relation] || g.keeping.Database != "" })
		spirv.Grammar(b)
		g.add(inMemory(b.Finish()))
	}
}

func (a *Analysis) readInputs(ctx context.Context, g *gathering, wanted map[string]bool) error {
	modules, extra := a.options.Extracted, &overflow{}
	a.close = extra.close
	if a.options.Inputs != nil {
		loaded, err := input.Load(ctx, a.options.Inputs, input.Options{
			Wanted: func(relation string) bool { return (wanted == nil || wanted[relation]) && !a.hidden(relation) },
			Stdin:  a.options.Stdin, Progress: a.options.Progress, Loaded: extra.take, Model: a.options.Model,
		})
		if err != nil {
			return err
		}
		modules = append(loaded, modules...)
	}
	for _, m := range modules {
		g.add(extra.part(m))
	}
	return nil
}

func (a *Analysis) readDatabase(ctx context.Context, g *gathering) error {
	reader, err := store.Open(ctx, a.options.DB)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("%w; name the input files, or store them first with irlog extract", err)
	} else if err != nil {
		return err
	}
	a.close, a.root = reader.Close, reader.Root()
	outline, err := reader.Outline()
	if err != nil {
		return err
	}
	g.totals = outline.Totals
	g.parts = slices.DeleteFunc(outline.Parts, func(part facts.Part) bool {
		overridden := a.options.Model != "" && strings.HasPrefix(part.Digest, input.ModelDigest)
		if overridden {
			part.Manifest().Tally(g.totals, -1)
		}
		return overridden
	})
	if len(g.parts) == 0 {
		a.options.warn("the database " + a.options.DB + " holds no modules")
	}
	const leastKept, keptPerByte = 2 << 30, 16
	g.keeping = kept.Options{
		Database: a.options.DB, Version: outline.Identity, Build: input.Build(),
		Limit: cmp.Or(a.options.KeptLimit, max(leastKept, keptPerByte*reader.Size())),
	}
	return nil
}
