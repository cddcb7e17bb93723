// Generate writes the grammar table from Khronos's SPIRV-Headers: generate INCLUDE/spirv OUT.
package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

var extendedSets = []struct{ importName, label, file string }{
	{"GLSL.std.450", "GLSL", "glsl.std.450"},
	{"OpenCL.std", "OpenCL", "opencl.std.100"},
	{"NonSemantic.Shader.DebugInfo.100", "DebugInfo", "nonsemantic.shader.debuginfo.100"},
	{"NonSemantic.DebugPrintf", "DebugPrintf", "nonsemantic.debugprintf"},
	{"SPV_AMD_gcn_shader", "AMD", "spv-amd-gcn-shader"},
	{"SPV_AMD_shader_ballot", "AMD", "spv-amd-shader-ballot"},
	{"SPV_AMD_shader_explicit_vertex_parameter", "AMD", "spv-amd-shader-explicit-vertex-parameter"},
	{"SPV_AMD_shader_trinary_minmax", "AMD", "spv-amd-shader-trinary-minmax"},
}

const permission = `Permission is hereby granted, free of charge, to any person obtaining a copy of this software and/or
associated documentation files (the "Materials"), to deal in the Materials without restriction,
including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense,
and/or sell copies of the Materials, and to permit persons to whom the Materials are furnished to do
so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial
portions of the Materials.

THE MATERIALS ARE PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT
LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN
NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE
MATERIALS OR THE USE OR OTHER DEALINGS IN THE MATERIALS.`

type grammarFile struct {
	Copyright    []string
	Major        int `json:"major_version"`
	Minor        int `json:"minor_version"`
	Revision     int
	Instructions []struct {
		Opname, Class         string
		Opcode                uint32
		Aliases, Capabilities []string
		Operands              []operand
	}
	Kinds []struct {
		Kind, Category string
		Bases          []string
		Enumerants     []struct {
			Enumerant             string
			Value                 json.RawMessage // a number, or for a BitEnum a string in hexadecimal
			Aliases, Capabilities []string
			Parameters            []operand
		}
	} `json:"operand_kinds"`
}

type operand struct{ Kind, Quantifier string }

func main() {
	if len(os.Args) != 3 {
		log.Fatal("set SPIRV_HEADERS to the include/spirv folder of SPIRV-Headers")
	}
	table, err := generate(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], table, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(headers string) ([]byte, error) {
	core, err := readGrammar(headers, "spirv.core")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	notice := fmt.Sprintf("Generated from the grammar of SPIR-V %d.%d revision %d in SPIRV-Headers. DO NOT EDIT.\n"+
		"An indented line is: number, name and aliases, operands, capabilities, class.\n\n%s\n\n%s",
		core.Major, core.Minor, core.Revision, strings.Join(core.Copyright, "\n"), permission)
	for line := range strings.SplitSeq(notice, "\n") {
		fmt.Fprintln(&out, strings.TrimSpace("# "+line))
	}
	if err := writeGenerators(&out, headers); err != nil {
		return nil, err
	}
	if err := writeKinds(&out, core); err != nil {
		return nil, err
	}
	out.WriteString("core\n")
	writeInstructions(&out, core)
	for _, set := range extendedSets {
		extended, err := readGrammar(headers, "extinst."+set.file)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&out, "set\t%s\t%s\n", set.importName, set.label)
		writeInstructions(&out, extended)
	}
	return out.Bytes(), nil
}

func readGrammar(headers, name string) (*grammarFile, error) {
	path := filepath.Join(headers, "unified1", name+".grammar.json")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file grammarFile
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &file, nil
}

func writeGenerators(out *bytes.Buffer, headers string) error {
	data, err := os.ReadFile(filepath.Join(headers, "spir-v.xml"))
	if err != nil {
		return err
	}
	var registry struct {
		Generators []struct {
			Value  uint32 `xml:"value,attr"`
			Vendor string `xml:"vendor,attr"`
			Tool   string `xml:"tool,attr"`
		} `xml:"ids>id"`
	}
	if err := xml.Unmarshal(data, &registry); err != nil {
		return fmt.Errorf("spir-v.xml: %w", err)
	}
	for _, g := range registry.Generators {
		fmt.Fprintf(out, "generator\t%d\t%s\n", g.Value, strings.TrimSpace(g.Vendor+" "+g.Tool))
	}
	return nil
}

func writeKinds(out *bytes.Buffer, file *grammarFile) error {
	for _, kind := range file.Kinds {
		fmt.Fprintf(out, "kind\t%s\t%s\t%s\n", kind.Kind, kind.Category, strings.Join(kind.Bases, " "))
		for _, e := range kind.Enumerants {
			number, err := strconv.ParseUint(strings.Trim(string(e.Value), `"`), 0, 32)
			if err != nil {
				return fmt.Errorf("%s %s: %w", kind.Kind, e.Enumerant, err)
			}
			writeEntry(out, uint32(number), append([]string{e.Enumerant}, e.Aliases...), e.Parameters, e.Capabilities, "")
		}
	}
	return nil
}

func writeInstructions(out *bytes.Buffer, file *grammarFile) {
	for _, i := range file.Instructions {
		writeEntry(out, i.Opcode, append([]string{i.Opname}, i.Aliases...), i.Operands, i.Capabilities, i.Class)
	}
}

func writeEntry(out *bytes.Buffer, number uint32, names []string, operands []operand, capabilities []string, class string) {
	kinds := make([]string, len(operands))
	for i, o := range operands {
		kinds[i] = o.Kind + o.Quantifier
	}
	fmt.Fprintf(out, "\t%d\t%s\t%s\t%s\t%s\n", number, strings.Join(names, " "), strings.Join(kinds, " "), strings.Join(capabilities, " "), class)
}
