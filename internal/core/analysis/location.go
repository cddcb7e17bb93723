package analysis

import (
	"fmt"
	"path/filepath"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/input"
)

// LocationQuery names the facts that [Analysis.Locate] reads, for [Options.Queries].
const LocationQuery = "inst(I, F, _), source_location(I, _, _, _), source_directory(F, _, _), source_checksum(F, _, _), inst_address(I, _), inst_line(I, _)"

// A Unit is what the position of a [Location] counts.
type Unit int

// The units, from the least precise.
const (
	WholeFile  Unit = iota
	IRLine          // of LLVM text
	Word            // of a SPIR-V module
	Address         // of machine code
	SourceLine      // by debug info
)

// A Location is where an instruction comes from.
type Location struct {
	// File is relative to the folder that modules are named from, if it lies below it.
	File     string
	Unit     Unit
	Position uint64
	Column   int // of a source line, or 0
	// Checksum is that of the source file as it was compiled, or "".
	Checksum string
}

// String returns the location as an editor or a disassembler takes it.
func (l Location) String() string {
	switch {
	case l.Unit == WholeFile:
		return l.File
	case l.Unit == Word:
		return fmt.Sprintf("%s:word %d", l.File, l.Position)
	case l.Unit == Address:
		return fmt.Sprintf("%s+%#x", l.File, l.Position)
	case l.Column == 0:
		return fmt.Sprintf("%s:%d", l.File, l.Position)
	}
	return fmt.Sprintf("%s:%d:%d", l.File, l.Position, l.Column)
}

// Root returns the folder that the paths of modules and locations are relative to.
func (a *Analysis) Root() string { return a.root }

// locatedModules bounds the locations that are held. Rows come in program order, so few modules are in use at once.
const locatedModules = 16

// Locate returns the most precise place that the input gives for a part of the program. A fault is kept for [Analysis.Err].
func (a *Analysis) Locate(entity facts.Value) Location {
	module := a.Facts.ModuleOf(entity)
	if a.locations[module] == nil {
		if a.locations == nil || len(a.locations) == locatedModules {
			a.locations = map[int]map[facts.Value]Location{}
		}
		a.locations[module] = a.locationsIn(module)
	}
	if location, known := a.locations[module][entity]; known {
		return location
	}
	return Location{File: a.Facts.Path(module)}
}

func (a *Analysis) locationsIn(module int) map[facts.Value]Location {
	each := func(relation string, visit func(row []facts.Value)) {
		table, err := a.Facts.Load(module, relation)
		if err != nil {
			a.fault.CompareAndSwap(nil, &err)
		}
		for i := 0; i < table.Rows; i++ {
			visit(table.Row(i))
		}
	}
	number := func(v facts.Value) uint64 { return uint64(a.Facts.Get(v).Bits) }
	path, locations := a.Facts.Path(module), map[facts.Value]Location{}
	line := IRLine
	if a.Facts.Rows(module, "spirv_version") > 0 {
		line = Word
	}
	each("inst_line", func(row []facts.Value) {
		locations[row[0]] = Location{File: path, Unit: line, Position: number(row[1])}
	})
	each("inst_address", func(row []facts.Value) {
		locations[row[0]] = Location{File: path, Unit: Address, Position: number(row[1])}
	})

	functions, directories, paths := map[facts.Value]facts.Value{}, map[[2]facts.Value]facts.Value{}, map[[2]facts.Value]string{}
	each("inst", func(row []facts.Value) { functions[row[0]] = row[1] })
	each("source_directory", func(row []facts.Value) { directories[[2]facts.Value(row)] = row[2] })
	checksums := map[[2]facts.Value]string{}
	each("source_checksum", func(row []facts.Value) { checksums[[2]facts.Value(row)] = a.Text(row[2]) })
	each("source_location", func(row []facts.Value) {
		file := [2]facts.Value{functions[row[0]], row[1]}
		directory, stated := directories[file]
		key := [2]facts.Value{directory, row[1]}
		if paths[key] == "" {
			if paths[key] = a.Text(row[1]); stated {
				paths[key] = a.sourcePath(a.Text(directory), paths[key])
			}
		}
		if number(row[2]) > 0 { // line 0 marks code that the compiler merged from several lines
			locations[row[0]] = Location{paths[key], SourceLine, number(row[2]), int(number(row[3])), checksums[file]}
		}
	})
	return locations
}

// sourcePath names a source file as modules are named. A relative directory, as -fdebug-compilation-dir gives, stays so.
func (a *Analysis) sourcePath(directory, file string) string {
	if !filepath.IsAbs(file) {
		file = filepath.Join(directory, file)
	}
	if filepath.IsAbs(file) {
		return input.Root(a.root).ModulePath(file)
	}
	return filepath.ToSlash(file)
}
