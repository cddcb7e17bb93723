package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/input"
)

// scopeQueries give the functions of one Name, and their parts.
var scopeQueries = []string{
	"function(Part, Name)",
	"function(F, Name), inst(Part, F, _)",
	"function(F, Name), param(F, _, Part)",
	"function(F, Name), basic_block(Part, F, _)",
}

func (a *Analysis) findScope(ctx context.Context) error {
	if a.options.Modules == nil && a.options.Functions == nil {
		return nil
	}
	a.scope = &engine.Scope{Modules: a.modulesInScope()}
	if a.options.Functions == nil {
		return nil
	}
	values := map[facts.Value]bool{}
	var modules []int
	for _, name := range a.options.Functions {
		scope := &engine.Scope{Modules: a.scope.Modules}
		for i, text := range scopeQueries {
			text += ", Name = " + a.engine.Source(a.Facts.String(name))
			parts, err := a.engine.Rows(ctx, engine.Query{Text: text, Columns: []string{"Part"}, Internal: true, Scope: scope})
			if err != nil {
				return err
			}
			if i == 0 {
				scope = &engine.Scope{Modules: a.modulesOf(parts.Cells)}
			}
			for _, part := range parts.Cells {
				values[part] = true
			}
		}
		if modules = append(modules, scope.Modules...); len(scope.Modules) == 0 {
			if err := a.warnOfAbsent(ctx, name); err != nil {
				return err
			}
		}
	}
	slices.Sort(modules)
	a.scope = &engine.Scope{Modules: slices.Compact(modules), Values: values}
	return nil
}

// warnOfAbsent says why --function finds nothing.
func (a *Analysis) warnOfAbsent(ctx context.Context, name string) error {
	elsewhere, err := a.engine.Rows(ctx, engine.Query{Text: "function(F, " + a.engine.Source(a.Facts.String(name)) + ")", Internal: true})
	switch modules := a.modulesOf(elsewhere.Cells); {
	case err != nil:
	case len(modules) == 0:
		a.options.warn(fmt.Sprintf("no function is named %q; give its symbol, without @ and not demangled", name))
	default:
		a.options.warn(fmt.Sprintf("the function %q is in no module that --module names; %s has it", name, a.Facts.Modules()[modules[0]].Path))
	}
	return err
}

func (a *Analysis) modulesOf(entities []facts.Value) (modules []int) {
	for _, entity := range entities {
		modules = append(modules, a.Facts.ModuleOf(entity))
	}
	return slices.Compact(modules)
}

// modulesInScope takes each --module as the module column prints it, or else as the path of a file.
func (a *Analysis) modulesInScope() (modules []int) {
	find := func(path string) int {
		return slices.IndexFunc(a.Facts.Modules(), func(m facts.Manifest) bool { return m.Path == path })
	}
	for i := 0; a.options.Modules == nil && i < len(a.Facts.Modules()); i++ {
		modules = append(modules, i)
	}
	for _, path := range a.options.Modules {
		module := find(path)
		if module < 0 {
			module = find(input.Root(a.root).ModulePath(path))
		}
		if module < 0 {
			a.options.warn(fmt.Sprintf("no module has the path %q", path))
			continue
		}
		modules = append(modules, module)
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}
