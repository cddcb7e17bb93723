package image

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An elfFile is read through debug/elf's records, not its File: that refuses a program for a damaged
// section table, which no loader reads, and copies every name, which a small file can make quadratic.
type elfFile struct {
	*Image
	data     []byte
	header   elf.Header64
	programs []elf.Prog64
	sections []elf.Section64
	names    stringTable // of the sections
	segments []Region
	imports  map[string]int
	padRoom  int // how many more entries of exception tables may be read
}

// highestAddress is the end of a process's memory on x86-64.
const highestAddress = 1 << 47

// CheckELF says why a file that starts with these bytes cannot be lifted, if its header tells.
func CheckELF(head []byte) error {
	_, err := elfHeader(head)
	return err
}

func elfHeader(data []byte) (header elf.Header64, err error) {
	if !bytes.HasPrefix(data, []byte(elf.ELFMAG)) {
		return header, errors.New("this is not an ELF file")
	}
	var order binary.ByteOrder = binary.LittleEndian
	if len(data) > elf.EI_DATA && elf.Data(data[elf.EI_DATA]) == elf.ELFDATA2MSB {
		order = binary.BigEndian
	}
	if _, err := binary.Decode(data, order, &header); err != nil {
		return header, fmt.Errorf("this ELF file is truncated: it ends after %d bytes, within its header", len(data))
	}
	machine := elf.Machine(header.Machine)
	switch kind := elf.Type(header.Type); {
	case machine != elf.EM_X86_64:
		name := cmp.Or(machineNames[machine], "machine "+strings.TrimPrefix(machine.String(), "EM_"))
		return header, fmt.Errorf("this is an ELF file for %s, and only x86-64 can be lifted", name)
	case elf.Class(header.Ident[elf.EI_CLASS]) != elf.ELFCLASS64 || order != binary.LittleEndian:
		return header, errors.New("this is an ELF file for x32, or its header is damaged; only 64-bit little-endian x86-64 can be lifted")
	case kind == elf.ET_REL:
		return header, errors.New("this is an ELF object file, which has no addresses yet; link it first: cc -shared FILE -o FILE.so")
	case kind == elf.ET_CORE:
		return header, errors.New("this is an ELF core dump; name the program that wrote it")
	case kind != elf.ET_EXEC && kind != elf.ET_DYN:
		return header, fmt.Errorf("this ELF file is of type %d, not an executable or a shared object", header.Type)
	}
	return header, nil
}

var machineNames = map[elf.Machine]string{
	elf.EM_386: "32-bit x86 (i386)", elf.EM_ARM: "32-bit ARM", elf.EM_AARCH64: "AArch64", elf.EM_RISCV: "RISC-V",
	elf.EM_PPC: "PowerPC", elf.EM_PPC64: "PowerPC64", elf.EM_MIPS: "MIPS", elf.EM_S390: "IBM Z (s390)",
}

// ReadELF reads an executable or a shared object. The image refers to data, which must not change.
func ReadELF(data []byte) (*Image, error) {
	header, err := elfHeader(data)
	if err != nil {
		return nil, err
	}
	f := &elfFile{
		Image: &Image{Machine: "x86_64", Absolute: elf.Type(header.Type) == elf.ET_EXEC},
		data:  data, header: header, imports: map[string]int{}, padRoom: len(data),
	}
	if err := f.readSegments(); err != nil {
		return nil, err
	}
	if err := f.readSections(); err != nil {
		f.damaged("%v, so the sections are ignored", err)
		f.sections = nil
	}
	if len(f.sections) == 0 {
		f.Regions = f.segments
	}
	if !slices.ContainsFunc(f.Regions, func(r Region) bool { return r.Content == Code && len(r.Bytes) > 0 }) && f.section(".debug_info") != nil {
		return nil, errors.New("this ELF file holds debug info and no code; name the program that it belongs to")
	}
	if header.Entry != 0 {
		f.Entries = append(f.Entries, header.Entry)
	}
	f.readLinking()
	f.settlePointers()
	f.readUnwinds()
	return f.Image, nil
}

// part returns a range of the file, and whether the file has all of it.
func (f *elfFile) part(offset, size uint64) ([]byte, bool) {
	if offset > uint64(len(f.data)) || size > uint64(len(f.data))-offset {
		return nil, false
	}
	return f.data[offset:][:size], true
}

// records decodes as many whole records as data holds.
func records[T any](data []byte) []T {
	list := make([]T, len(data)/binary.Size(new(T)))
	_, _ = binary.Decode(data, binary.LittleEndian, list) // they fit
	return list
}

func (f *elfFile) readSegments() error {
	table, whole := f.part(f.header.Phoff, uint64(f.header.Phnum)*uint64(f.header.Phentsize))
	switch {
	case f.header.Phnum == 0 || int(f.header.Phentsize) != binary.Size(elf.Prog64{}):
		return errors.New("this ELF file is damaged: it has no valid table of segments")
	case !whole:
		return fmt.Errorf("this ELF file is truncated: its table of segments at offset %#x ends beyond its %d bytes", f.header.Phoff, len(f.data))
	}
	f.programs = records[elf.Prog64](table)
	mapped := 0
	for i, p := range f.programs {
		if elf.ProgType(p.Type) != elf.PT_LOAD || p.Memsz == 0 {
			continue
		}
		content, whole := f.part(p.Off, p.Filesz)
		switch mapped += len(content); {
		case !whole && p.Filesz > 0:
			return fmt.Errorf("this ELF file is truncated or damaged: segment %d claims %d bytes from offset %#x, and the file has %d", i, p.Filesz, p.Off, len(f.data))
		case p.Filesz > p.Memsz || p.Memsz > highestAddress || p.Vaddr+p.Memsz < p.Vaddr:
			return fmt.Errorf("this ELF file is damaged: segment %d claims %d bytes of memory at %#x, for %d in the file", i, p.Memsz, p.Vaddr, p.Filesz)
		case mapped > 2*len(f.data):
			return fmt.Errorf("this ELF file is damaged: its segments up to number %d load the same bytes again and again", i)
		}
		r := Region{Start: p.Vaddr, End: p.Vaddr + p.Memsz, Bytes: content, Content: Constants}
		if flags := elf.ProgFlag(p.Flags); flags&elf.PF_X != 0 {
			r.Content, r.Mixed = Code, true
		} else if flags&elf.PF_W != 0 {
			r.Content = Variables
		}
		f.segments = append(f.segments, r)
	}
	if at, overlap := sortRegions(f.segments); overlap {
		return fmt.Errorf("this ELF file is damaged: two segments overlap at %#x", at)
	}
	if len(f.segments) == 0 {
		return errors.New("this ELF file is damaged: it has no segment to load")
	}
	return nil
}

func sortRegions(regions []Region) (at uint64, overlap bool) {
	slices.SortFunc(regions, func(a, b Region) int { return cmp.Compare(a.Start, b.Start) })
	for i := 1; i < len(regions); i++ {
		if regions[i].Start < regions[i-1].End {
			return regions[i].Start, true
		}
	}
	return 0, false
}

// loaded returns up to size bytes of the file, by their address.
func (f *elfFile) loaded(address, size uint64) []byte {
	rest := regionAt(f.segments, address).From(address)
	return rest[:min(size, uint64(len(rest)))]
}

func (f *elfFile) program(kind elf.ProgType) elf.Prog64 {
	if i := slices.IndexFunc(f.programs, func(p elf.Prog64) bool { return elf.ProgType(p.Type) == kind }); i >= 0 {
		return f.programs[i]
	}
	return elf.Prog64{}
}

func (f *elfFile) section(name string) *elf.Section64 {
	if i := slices.IndexFunc(f.sections, func(s elf.Section64) bool { return f.names.at(s.Name) == name }); i >= 0 {
		return &f.sections[i]
	}
	return nil
}

// readSections divides the segments into regions.
func (f *elfFile) readSections() error {
	if f.header.Shnum == 0 {
		return nil
	}
	table, whole := f.part(f.header.Shoff, uint64(f.header.Shnum)*uint64(f.header.Shentsize))
	if !whole || int(f.header.Shentsize) != binary.Size(elf.Section64{}) || f.header.Shstrndx >= f.header.Shnum {
		return fmt.Errorf("the table of sections at offset %#x is truncated or damaged", f.header.Shoff)
	}
	f.sections = records[elf.Section64](table)
	names, _ := f.part(f.sections[f.header.Shstrndx].Off, f.sections[f.header.Shstrndx].Size)
	f.names = stringTable(names)
	relro := f.program(elf.PT_GNU_RELRO)
	for i, s := range f.sections {
		flags := elf.SectionFlag(s.Flags)
		if flags&elf.SHF_ALLOC == 0 || flags&elf.SHF_TLS != 0 || s.Size == 0 {
			continue
		}
		if segment := regionAt(f.segments, s.Addr); segment == nil || s.Size > segment.End-s.Addr {
			return fmt.Errorf("section %d claims %d bytes at %#x, which no segment has", i, s.Size, s.Addr)
		}
		r := Region{Start: s.Addr, End: s.Addr + s.Size, Bytes: f.loaded(s.Addr, s.Size), Content: f.contentOf(s)}
		if r.Content == Variables && s.Addr-relro.Vaddr < relro.Memsz {
			r.Content = Constants
		}
		f.Regions = append(f.Regions, r)
	}
	if at, overlap := sortRegions(f.Regions); overlap {
		return fmt.Errorf("two sections overlap at %#x", at)
	}
	isCode := func(r Region) bool { return r.Content == Code }
	if slices.ContainsFunc(f.segments, isCode) && !slices.ContainsFunc(f.Regions, isCode) && f.header.Entry != 0 {
		return errors.New("no section holds the code")
	}
	return nil
}

func (f *elfFile) contentOf(s elf.Section64) Content {
	name, kind, flags := f.names.at(s.Name), elf.SectionType(s.Type), elf.SectionFlag(s.Flags)
	among := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	switch {
	case flags&elf.SHF_EXECINSTR != 0 && among(".plt", ".iplt"):
		return Stubs
	case flags&elf.SHF_EXECINSTR != 0:
		return Code
	case kind != elf.SHT_PROGBITS && kind != elf.SHT_NOBITS, among(".got", ".eh_frame", ".gcc_except_table", ".interp", ".sframe"):
		return Bookkeeping
	case flags&elf.SHF_WRITE != 0:
		return Variables
	}
	return Constants
}

// A stringTable holds names that end with a zero byte. They share its memory.
type stringTable string

// longestName bounds the work for each name. One that is longer counts as absent.
const longestName = 4096

func (t stringTable) at(offset uint32) string {
	rest := string(t[min(uint64(offset), uint64(len(t))):])
	return rest[:max(strings.IndexByte(rest[:min(len(rest), longestName)], 0), 0)]
}
