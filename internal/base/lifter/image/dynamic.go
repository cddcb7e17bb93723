package image

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// Packed relative relocations, which debug/elf has no names for.
const (
	tagRelrSize elf.DynTag = 35
	tagRelr     elf.DynTag = 36
)

// readLinking reads the symbols, the relocations, and the functions that the loader calls.
func (f *elfFile) readLinking() {
	tags, dynamic := map[elf.DynTag]uint64{}, f.program(elf.PT_DYNAMIC)
	for _, entry := range records[elf.Dyn64](f.loaded(dynamic.Vaddr, dynamic.Filesz)) {
		if elf.DynTag(entry.Tag) == elf.DT_NULL {
			break
		}
		tags[elf.DynTag(entry.Tag)] = entry.Val
	}
	table := func(what string, address, size elf.DynTag) []byte {
		content := f.loaded(tags[address], tags[size])
		if uint64(len(content)) < tags[size] {
			f.damaged("the table of %s claims %d bytes at %#x, and the file has %d there", what, tags[size], tags[address], len(content))
		}
		return content
	}
	names := stringTable(table("names", elf.DT_STRTAB, elf.DT_STRSZ))
	var symbols []byte
	if address, present := tags[elf.DT_SYMTAB]; present {
		symbols = f.loaded(address, highestAddress)
		f.addSymbols(symbols[:min(uint64(len(symbols)), f.dynamicSymbolBytes(tags))], names)
	}
	f.addStaticSymbols()
	f.relocate(table("relocations", elf.DT_RELA, elf.DT_RELASZ), symbols, names)
	f.relocate(table("relocations", elf.DT_JMPREL, elf.DT_PLTRELSZ), symbols, names)
	f.relocatePacked(table("relocations", tagRelr, tagRelrSize))
	if s := f.section(".rela.plt"); s != nil && len(tags) == 0 { // a static program applies these itself
		f.relocate(f.loaded(s.Addr, s.Size), nil, "")
	}
	for _, tag := range []elf.DynTag{elf.DT_INIT, elf.DT_FINI} {
		if address, present := tags[tag]; present {
			f.Entries = append(f.Entries, address)
		}
	}
	slices.SortStableFunc(f.Symbols, func(a, b Symbol) int {
		return cmp.Or(cmp.Compare(a.Address, b.Address), cmp.Compare(obscurity(a), obscurity(b)))
	})
}

// obscurity orders the names of one address: "read" before "__read" and "read.localalias".
func obscurity(s Symbol) int {
	rank := len(s.Name) - len(strings.TrimLeft(s.Name, "_"))
	if !s.Visible {
		rank += longestName
	}
	if strings.Contains(s.Name, ".") {
		rank += longestName
	}
	if s.Copied {
		return -1
	}
	return rank
}

// dynamicSymbolBytes returns the size of the dynamic symbol table, which the loader is never told.
func (f *elfFile) dynamicSymbolBytes(tags map[elf.DynTag]uint64) uint64 {
	start := tags[elf.DT_SYMTAB]
	for _, s := range f.sections {
		if elf.SectionType(s.Type) == elf.SHT_DYNSYM && s.Addr == start {
			return s.Size
		}
	}
	size := uint64(highestAddress)
	for _, next := range []elf.DynTag{elf.DT_STRTAB, elf.DT_VERSYM, elf.DT_HASH, elf.DT_GNU_HASH, elf.DT_RELA} {
		if tags[next] > start {
			size = min(size, tags[next]-start)
		}
	}
	return size
}

func (f *elfFile) addStaticSymbols() {
	i := slices.IndexFunc(f.sections, func(s elf.Section64) bool { return elf.SectionType(s.Type) == elf.SHT_SYMTAB })
	if i < 0 {
		return
	}
	table, whole := f.part(f.sections[i].Off, f.sections[i].Size)
	if link := int(f.sections[i].Link); whole && link < len(f.sections) {
		if names, whole := f.part(f.sections[link].Off, f.sections[link].Size); whole {
			f.addSymbols(table, stringTable(names))
			return
		}
	}
	f.damaged("the symbol table in section %d is truncated or damaged, so it is ignored", i)
}

func unversioned(name string) string {
	name, _, _ = strings.Cut(name, "@")
	return name
}

func (f *elfFile) addSymbols(table []byte, names stringTable) {
	for _, s := range records[elf.Sym64](table) {
		kind, name := elf.ST_TYPE(s.Info), unversioned(names.at(s.Name))
		defined := elf.SectionIndex(s.Shndx) != elf.SHN_UNDEF && elf.SectionIndex(s.Shndx) != elf.SHN_ABS
		if defined && name != "" && (kind == elf.STT_FUNC || kind == elf.STT_OBJECT) {
			visibility := elf.ST_VISIBILITY(s.Other)
			visible := elf.ST_BIND(s.Info) != elf.STB_LOCAL && (visibility == elf.STV_DEFAULT || visibility == elf.STV_PROTECTED)
			f.Symbols = append(f.Symbols, Symbol{Name: name, Address: s.Value, Size: s.Size, Function: kind == elf.STT_FUNC, Visible: visible})
		}
	}
}

func (f *elfFile) imported(entry Import) int {
	index, known := f.imports[entry.Name]
	if !known {
		index = len(f.Imports)
		f.imports[entry.Name], f.Imports = index, append(f.Imports, entry)
	}
	return index
}

func (f *elfFile) relocate(table, symbols []byte, names stringTable) {
	for _, r := range records[elf.Rela64](table) {
		p := Pointer{At: r.Off, To: uint64(r.Addend), Import: -1}
		switch kind := elf.R_X86_64(elf.R_TYPE64(r.Info)); kind {
		case elf.R_X86_64_RELATIVE:
		case elf.R_X86_64_IRELATIVE: // a function that is chosen as the program starts
			p.Import, p.To, p.Fixed = f.imported(Import{Name: fmt.Sprintf("ifunc_%x", p.To)}), 0, true
		case elf.R_X86_64_64, elf.R_X86_64_GLOB_DAT, elf.R_X86_64_JMP_SLOT, elf.R_X86_64_COPY:
			var s elf.Sym64
			offset := min(uint64(elf.R_SYM64(r.Info))*elf.Sym64Size, uint64(len(symbols)))
			if _, err := binary.Decode(symbols[offset:], binary.LittleEndian, &s); err != nil || names.at(s.Name) == "" {
				f.damaged("the relocation of %#x names no symbol", r.Off)
				continue
			}
			name, symbolKind := unversioned(names.at(s.Name)), elf.ST_TYPE(s.Info)
			switch p.Fixed = kind != elf.R_X86_64_64; {
			case kind == elf.R_X86_64_COPY:
				f.Symbols = append(f.Symbols, Symbol{Name: name, Address: r.Off, Size: s.Size, Visible: true, Copied: true})
				continue
			case elf.SectionIndex(s.Shndx) == elf.SHN_UNDEF || symbolKind == elf.STT_GNU_IFUNC:
				p.Import = f.imported(Import{Name: name, Weak: elf.ST_BIND(s.Info) == elf.STB_WEAK, Variable: symbolKind == elf.STT_OBJECT})
			default:
				p.To += s.Value
			}
		default:
			continue
		}
		f.addPointer(p)
	}
}

func (f *elfFile) addPointer(p Pointer) {
	if r := f.Region(p.At); r != nil && r.Content == Bookkeeping {
		p.Fixed = true
	}
	f.Pointers = append(f.Pointers, p)
}

// relocatePacked reads addresses, each followed by bitmaps of the words after it.
func (f *elfFile) relocatePacked(table []byte) {
	add := func(at uint64) {
		if word := f.loaded(at, PointerBytes); len(word) == PointerBytes && len(f.Pointers) < len(f.data)/4 {
			f.addPointer(Pointer{At: at, To: binary.LittleEndian.Uint64(word), Import: -1})
		}
	}
	var next uint64
	for _, entry := range records[uint64](table) {
		if entry&1 == 0 {
			add(entry)
			next = entry + PointerBytes
			continue
		}
		for bit := 1; bit < 64; bit, next = bit+1, next+PointerBytes {
			if entry>>bit&1 != 0 {
				add(next)
			}
		}
	}
}
