package analysis

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/input"
)

// scopeQuery names the facts that --function reads.
const scopeQuery = "function(F, _), inst(_, F, _), param(F, _, _), basic_block(_, F, _)"

// functionParts are the relations that tie parts to functions.
var functionParts = []struct {
	relation       string
	function, part int
}{{"inst", 1, 0}, {"param", 0, 2}, {"basic_block", 1, 0}}

func (a *Analysis) findScope(ctx context.Context) error {
	if a.options.Modules == nil && a.options.Functions == nil {
		return nil
	}
	a.scope = &engine.Scope{Modules: a.modulesInScope()}
	if a.options.Functions == nil {
		return nil
	}
	values := map[facts.Value]bool{}
	for _, name := range a.options.Functions {
		named, err := a.functionsNamed(ctx, name)
		if err != nil {
			return err
		}
		found := false
		for _, function := range named {
			if _, inside := slices.BinarySearch(a.scope.Modules, a.Facts.ModuleOf(function)); inside {
				values[function], found = true, true
			}
		}
		if len(named) == 0 {
			a.options.warn(fmt.Sprintf("no function is named %q; give its symbol, without @ and not demangled", name))
		} else if !found {
			a.options.warn(fmt.Sprintf("the function %q is in no module that --module names; %s has it", name, a.Facts.Path(a.Facts.ModuleOf(named[0]))))
		}
	}
	a.scope = &engine.Scope{Modules: a.modulesOf(slices.Sorted(maps.Keys(values))), Values: values}
	for _, module := range a.scope.Modules {
		for _, tie := range functionParts {
			table, err := a.Facts.Load(module, tie.relation)
			if err != nil {
				return err
			}
			for i := range table.Rows {
				if row := table.Row(i); values[row[tie.function]] {
					values[row[tie.part]] = true
				}
			}
		}
	}
	return nil
}

func (a *Analysis) modulesOf(entities []facts.Value) (modules []int) {
	for _, entity := range entities {
		modules = append(modules, a.Facts.ModuleOf(entity))
	}
	return slices.Compact(modules)
}

// modulesInScope takes each --module as the module column prints it, or else as the path of a file.
func (a *Analysis) modulesInScope() (modules []int) {
	for i := 0; a.options.Modules == nil && i < a.Facts.Len(); i++ {
		modules = append(modules, i)
	}
	for _, path := range a.options.Modules {
		module, found := a.Facts.ModuleAt(path)
		if !found {
			module, found = a.Facts.ModuleAt(input.Root(a.root).ModulePath(path))
		}
		if !found {
			a.options.warn(fmt.Sprintf("no module has the path %q", path))
			continue
		}
		modules = append(modules, module)
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}
