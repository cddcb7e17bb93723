package model

import (
	"fmt"
	"slices"
	"strings"
)

// A target is what the model needs to know of an architecture.
type target struct {
	pointerSize uint64
	suffix      string
	registers   []string // in rev.ng's order, which is that of a raw prototype's arguments in the IR
	abis        []string // the usual one first
}

var targets = map[string]target{
	"x86": {
		4, "_x86", slices.Concat(strings.Fields("eax ebx ecx edx esi edi ebp esp st0"), numbered("xmm", 0, 7)),
		strings.Fields(`SystemV_x86 SystemV_x86_regparm_1 SystemV_x86_regparm_2 SystemV_x86_regparm_3
			Microsoft_x86_cdecl Microsoft_x86_stdcall Microsoft_x86_fastcall Microsoft_x86_cdecl_gcc
			Microsoft_x86_stdcall_gcc Microsoft_x86_fastcall_gcc Microsoft_x86_thiscall Microsoft_x86_vectorcall`),
	},
	"x86_64": {
		8, "_x86_64", slices.Concat(strings.Fields("rax rbx rcx rdx rbp rsp rsi rdi"), numbered("r", 8, 15), numbered("xmm", 0, 7), []string{"fs"}),
		[]string{"SystemV_x86_64", "Microsoft_x86_64", "Microsoft_x86_64_vectorcall"},
	},
	"arm": {4, "_arm", slices.Concat(numbered("r", 0, 15), numbered("q", 0, 7)), []string{"AAPCS"}},
	"aarch64": {
		8, "_aarch64", slices.Concat(numbered("x", 0, 29), []string{"lr", "sp"}, numbered("v", 0, 31)),
		[]string{"AAPCS64", "Apple_AAPCS64", "Microsoft_AAPCS64"},
	},
	"mips":    {4, "_mips", mipsRegisters, []string{"SystemV_MIPS_o32"}},
	"mipsel":  {4, "_mips", mipsRegisters, []string{"SystemV_MIPSEL_o32"}},
	"systemz": {8, "_systemz", slices.Concat(numbered("r", 0, 15), numbered("f", 0, 15)), []string{"SystemZ_s390x"}},
}

var mipsRegisters = slices.Concat(
	[]string{"v0", "v1"}, numbered("a", 0, 3), numbered("s", 0, 7), numbered("t", 0, 9),
	[]string{"gp", "sp", "fp", "ra"}, numbered("f", 0, 31))

func numbered(stem string, first, last int) []string {
	var names []string
	for n := first; n <= last; n++ {
		names = append(names, fmt.Sprint(stem, n))
	}
	return names
}

// registerPosition returns a register's place in rev.ng's order, or -1 if it is not the target's.
func (t target) registerPosition(register string) int {
	name, suffixed := strings.CutSuffix(register, t.suffix)
	if !suffixed {
		return -1
	}
	// Version 11 renamed xmm to zmm.
	return slices.Index(t.registers, strings.Replace(name, "zmm", "xmm", 1))
}

// registerSize is the width that rev.ng gives a register; vector registers count as a pointer.
func (t target) registerSize(register string) uint64 {
	switch {
	case register == "st0_x86":
		return 10
	case t.suffix == "_mips" && register[0] == 'f' && register != "fp_mips":
		return 8
	}
	return t.pointerSize
}

// architectureOfABI returns "" for an unknown ABI.
func architectureOfABI(abi string) string {
	// Version 14 split some ABIs in two.
	abi = strings.TrimSuffix(strings.TrimSuffix(abi, "_hardfloat"), "_softfloat")
	for name, t := range targets {
		if slices.Contains(t.abis, abi) {
			return name
		}
	}
	return ""
}
