package main

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"strings"
)

// signatureChanged is DW_CC_nocall.
const signatureChanged = 3

// readBinaryTruth reads the classes of parameters and results from a binary's debug info, under the names and slots
// that the stripped binary has. It leaves out floats, and functions that the compiler has cloned or changed, that are
// variadic or that pass a struct by value.
func readBinaryTruth(path string) (truth, error) {
	t := truth{slots: map[slot]cType{}}
	file, err := elf.Open(path)
	if err != nil {
		return t, err
	}
	defer file.Close()
	data, err := file.DWARF()
	if err != nil {
		return t, err
	}
	symbols, err := file.Symbols()
	if err != nil {
		return t, err
	}
	cloned := map[uint64]bool{}
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && strings.Contains(symbol.Name, ".") && !strings.Contains(symbol.Name, "localalias") {
			cloned[symbol.Value] = true
		}
	}
	for entries := data.Reader(); ; {
		entry, err := entries.Next()
		if entry == nil {
			return t, err
		}
		address, placed := entry.Val(dwarf.AttrLowpc).(uint64)
		if entry.Tag != dwarf.TagSubprogram || !placed || cloned[address] || entry.Val(dwarf.AttrCalling) == int64(signatureChanged) {
			continue
		}
		declared, ok := entry.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset)
		if !ok {
			declared = entry.Offset
		}
		slots, err := prototype(data, declared)
		if err != nil {
			return t, err
		}
		for name, c := range slots {
			t.slots[slot{fmt.Sprintf("sub_%x", address), name}] = c
		}
	}
}

// prototype returns a function's slots by name, or none if they do not follow from its parameters.
func prototype(data *dwarf.Data, at dwarf.Offset) (map[string]cType, error) {
	entries := data.Reader()
	entries.Seek(at)
	function, err := entries.Next()
	if err != nil {
		return nil, err
	}
	result, err := typeOf(data, function)
	if err != nil || result.class() == record {
		return nil, err
	}
	slots := map[string]cType{"return": result}
	for function.Children {
		child, err := entries.Next()
		if err != nil || child.Tag == dwarf.TagUnspecifiedParameters {
			return nil, err
		}
		if child.Tag == 0 {
			break
		}
		entries.SkipChildren()
		if child.Tag != dwarf.TagFormalParameter {
			continue
		}
		parameter, err := typeOf(data, child)
		if err != nil || parameter.class() == record {
			return nil, err
		}
		if parameter.class() != float {
			slots[fmt.Sprint("arg", len(slots)-1)] = parameter
		}
	}
	return slots, nil
}

// typeOf gives an entry's class and size. Every pointer is a pointer to void.
func typeOf(data *dwarf.Data, entry *dwarf.Entry) (cType, error) {
	for {
		at, ok := entry.Val(dwarf.AttrType).(dwarf.Offset)
		if !ok {
			return cType{leaf: void}, nil
		}
		entries := data.Reader()
		entries.Seek(at)
		var err error
		if entry, err = entries.Next(); err != nil {
			return cType{}, err
		}
		bytes, _ := entry.Val(dwarf.AttrByteSize).(int64)
		switch entry.Tag {
		case dwarf.TagPointerType:
			return cType{depth: 1, leaf: void}, nil
		case dwarf.TagStructType, dwarf.TagUnionType:
			return cType{leaf: record}, nil
		case dwarf.TagEnumerationType:
			return cType{leaf: integer, bytes: int(bytes)}, nil
		case dwarf.TagBaseType:
			encoding, _ := entry.Val(dwarf.AttrEncoding).(int64)
			if leaf, ok := encodings[encoding]; ok && entry.Val(dwarf.AttrName) != "char" {
				return cType{leaf: leaf, bytes: int(bytes)}, nil
			}
			return cType{leaf: integer, bytes: int(bytes)}, nil
		}
	}
}

// encodings are DWARF's DW_ATE numbers.
var encodings = map[int64]class{4: float, 5: signed, 6: signed, 7: unsigned, 8: unsigned}
