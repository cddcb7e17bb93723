package llvm_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
)

// inFunction makes a module of instructions. The first is @f:#0.
func inFunction(body string) string {
	return "define void @f(i32 %a, ptr %p, float %x, <4 x i32> %v, i1 %c) {\n" + body + "\nret void\n}\ndeclare i32 @g(...)"
}

var instructions = []struct{ text, want string }{
	{"%r = add nuw nsw i32 %a, -1", "inst(@f:#0, @f, /add); operand(@f:#0, 1, i32 -1); inst_flag(@f:#0, /nsw); inst_flag(@f:#0, /nuw); inst_line(@f:#0, 2)"},
	{"or disjoint i32 %a, 4294967295", `inst_flag(@f:#0, /disjoint); operand(@f:#0, 1, i32 -1); value_text(@f:#0, "%1")`},
	{"%r = mul tomorrow(1, 2) i32 %a, u0x10", "inst_flag(@f:#0, /tomorrow); constant_int(i32 16, 16)"},
	{"%r = icmp samesign ult <4 x i32> %v, splat (i32 1)", "inst_predicate(@f:#0, /ult); inst_flag(@f:#0, /samesign); value_ir_type(@f:#0, type <4 x i1>); constant_element(<4 x i32> splat (i32 1), 3, 12, i32 1)"},
	{"%r = fcmp fast true float %x, 0x7FF8000000000001", "inst_predicate(@f:#0, /true); inst_flag(@f:#0, /fast); constant_kind(float 0x7FF8000000000001, /float)"},
	{"%r = fadd float +snan(0x1), -qnan", "operand(@f:#0, 0, float +snan(0x1)); constant_kind(float -qnan, /float)"},
	{"%r = fadd float -0x1.8p+1, f0x3F800000", "operand(@f:#0, 0, float -0x1.8p+1); operand(@f:#0, 1, float f0x3F800000)"},
	{"%r = call nnan double %p(double nofpclass(nan) +inf, double +nan(0xAE98))", "operand(@f:#0, 0, double +inf); operand(@f:#0, 1, double +nan(0xAE98))"},
	{"%r = uitofp nneg nsz i32 %a to float", "inst_flag(@f:#0, /nsz); inst_flag(@f:#0, /nneg)"},
	{"%r = load volatile b64, ptr %p", "value_ir_type(@f:#0, type b64); ir_type_flag(type b64, /byte); ir_type_size(type b64, 8)"},
	{"store b8 42, ptr %p", "constant_int(b8 42, 42)"},
	{"%r = icmp eq <2 x ptr> splat (ptr null), zeroinitializer", "constant_element(<2 x ptr> splat (ptr null), 1, 8, ptr null)"},
	{"%r = atomicrmw elementwise add ptr %p, <4 x i32> %v monotonic", "inst_predicate(@f:#0, /add); inst_flag(@f:#0, /elementwise)"},
	{"%r = fadd bfloat 0xR3F80, 1.0e+0", "ir_type(type bfloat, a.ll, /float); ir_type_bits(type bfloat, 16)"},
	{"%r = select i1 true, i128 18446744073709551616, i128 poison", "constant_int(i1 true, 1); !constant_int(i128; constant_kind(i128 poison, /poison)"},
	{"%r = ptrtoaddr ptr %p to i64", "inst(@f:#0, @f, /ptrtoaddr); value_ir_type(@f:#0, type i64)"},
	{"%r = alloca i32, i32 1, align 4", "!operand(; stated_ir_type(@f:#0, type i32); value_ir_type(@f:#0, type ptr)"},
	{"%r = alloca i32, i64 1, align 4, addrspace(5)", "operand(@f:#0, 0, i64 1); value_ir_type(@f:#0, type ptr addrspace(5))"},
	{`%r = load atomic volatile i8, ptr %p syncscope("a") acquire, align 1, !range !{i8 0, i8 2}`, `inst_flag(@f:#0, /atomic); metadata_attachment(@f:#0, "range", !inline0); metadata_field(!inline0, 1, 2)`},
	{"store i32 %a, ptr null", "operand(@f:#0, 0, @f:arg0); operand(@f:#0, 1, ptr null); value_ir_type(@f:#0, type void)"},
	{"%r = atomicrmw volatile uinc_wrap ptr %p, i32 1 seq_cst, align 4", "inst_predicate(@f:#0, /uinc_wrap); inst_flag(@f:#0, /volatile); value_ir_type(@f:#0, type i32)"},
	{"%r = cmpxchg weak ptr %p, i32 0, i32 %a acq_rel monotonic", "value_ir_type(@f:#0, type { i32, i1 }); operand(@f:#0, 2, @f:arg0)"},
	{"%r = getelementptr inbounds nuw {i8, [4 x i32]}, ptr %p, i64 -1, i32 1, i32 %a", "gep_offset(@f:#0, -16); gep_stride(@f:#0, 3, 4); inst_flag(@f:#0, /nuw)"},
	{"%r = getelementptr i16, ptr %p, <4 x i32> %v", "value_ir_type(@f:#0, type <4 x ptr>); gep_stride(@f:#0, 1, 2)"},
	{"%r = getelementptr <vscale x 4 x i32>, ptr %p, i64 1", "!gep_offset(; ir_type_flag(type <vscale x 4 x i32>, /scalable)"},
	{"%r = shufflevector <4 x i32> %v, <4 x i32> undef, <2 x i32> <i32 0, i32 5>", "value_ir_type(@f:#0, type <2 x i32>); operand(@f:#0, 2, <2 x i32> <i32 0, i32 5>)"},
	{"%r = extractvalue {i8, [2 x float]} zeroinitializer, 1, 0, !a !{}", "value_ir_type(@f:#0, type float); !operand(@f:#0, 1"},
	{"%r = va_arg ptr %p, i16", "value_ir_type(@f:#0, type i16)"},
	{`%r = tail call fastcc range(i32 0, 2) i32 (...) @g(i8 signext 1, ptr byval(i8) align 8 %p) cold [ "deopt"(i32 %a) ]`,
		"call_site(@f:#0, @g, 0, 2); operand(@f:#0, 2, @g); !operand(@f:#0, 3; attribute(@f:#0, 0, /signext); attribute(@f:#0, /return, /range); " +
			"attribute(@f:#0, /function, /fastcc); !attribute(@f:#0, /return, /fastcc; attribute(@f:#0, /function, /cold); stated_ir_type(@f:#0, type i32 (...))"},
	{"%r = call i8 %p(i32 %a)", "call_site(@f:#0, @f:arg1, 0, 1); stated_ir_type(@f:#0, type i8 (i32))"},
	{`call void asm sideeffect "nop", ""()`, `constant_kind(ptr asm "nop", "", /asm)`},
	{`call void %p(metadata !"round", metadata i32 %a)`, `operand(@f:#0, 0, metadata !"round"); operand(@f:#0, 1, metadata i32 %a)`},
	{"#dbg_value(!DIArgList(i32 %a, i32 1), !{}, !DIExpression(DW_OP_LLVM_arg, 0), !{})", "inst(@f:#0, @f, /ret); inst_line(@f:#0, 3)"},
	{"br label %l\nl: %i = phi i32 [0, %0], [%n, %l]\n%n = add i32 %i, 1\nbr i1 %c, label %l, label %\"an end\"\n\"an end\":",
		"operand(@f:#1, 1, @f:#2); phi_block(@f:#1, 0, @f:bb0); successor(@f:#3, 0, @f:bb1); successor(@f:#3, 1, @f:bb2); !operand(@f:#3, 1"},
	{"switch i32 %a, label %1 [ i32 7, label %5 ]\n; <label>:1:\nunreachable\n5:", "operand(@f:#0, 1, i32 7); successor(@f:#0, 0, @f:bb1); successor(@f:#0, 1, @f:bb2)"},
	{"indirectbr ptr blockaddress(@f, %l), [label %l]\nl:", "constant_kind(ptr blockaddress(@f, %l), /other); successor(@f:#0, 0, @f:bb1)"},
	{"callbr void asm \"\", \"!i\"() to label %l [label %l]\nl:", "call_site(@f:#0, ptr asm \"\", \"!i\", 0, 0); successor(@f:#0, 1, @f:bb1)"},
	{"invoke void @g()\n to label %l unwind label %u\nu: %e = landingpad {ptr, i32}\n cleanup\n catch ptr null\nresume {ptr, i32} %e\nl:",
		"successor(@f:#0, 1, @f:bb1); operand(@f:#1, 0, ptr null); inst_flag(@f:#1, /cleanup); inst_line(@f:#2, 7)"},
	{"%s = catchswitch within none [label %h] unwind to caller\nh: %t = catchpad within %s [ptr null]\ncatchret from %t to label %l\nl:",
		"operand(@f:#0, 0, token none); !successor(@f:#0, 1; operand(@f:#1, 0, @f:#0); value_ir_type(@f:#1, type token)"},
	{`%"42" = freeze i32 %a /* a comment */ %"a\0Ab" = freeze i32 %"42"`, `value_text(@f:#0, "%\"42\""); value_text(@f:#1, "%\"a\\0Ab\""); operand(@f:#1, 0, @f:#0)`},
}

var modules = []struct{ text, want string }{
	{"", `module(a.ll, "a.ll", /llvm); module_pointer_size(a.ll, 8)`},
	{`target datalayout = "e-p:32:32-f80:32" target triple = "i686" @g = external global {i8, i64, x86_fp80}`,
		`module_pointer_size(a.ll, 4); module_triple(a.ll, "i686"); ir_type_offset(type { i8, i64, x86_fp80 }, 1, 4); ir_type_size(type x86_fp80, 12)`},
	{`target datalayout = "p:32:32" @g = global ptr getelementptr (i8, ptr @g, i64 4294967295)`, "gep_offset(ptr getelementptr (i8, ptr @g, i64 4294967295), -1)"},
	{`target datalayout = "e-ve-pzu3(shared):32:32-A5" @g = external addrspace("shared") global {i8, <4 x i32>} @h = external addrspace("A") global i8`,
		"value_ir_type(@g, type ptr addrspace(3)); ir_type_size(type ptr addrspace(3), 4); ir_type_offset(type { i8, <4 x i32> }, 1, 4); value_ir_type(@h, type ptr addrspace(5))"},
	{"module asm(target_cpu: \"x86-64\")\n \"a\"\n \"b\"\nmodule asm \"c\"\n@s = constant [2 x b8] c\"a\\00\"", `constant_string([2 x b8] c"a\00", "a")`},
	{"declare dso_local ccc void @f() declare extern_weak amdgpu_kernel void @g() prefalign(16) declare riscv_vls_cc(32) noundef i8 @h()",
		"!attribute(@f; attribute(@g, /function, /amdgpu_kernel); !attribute(@g, /function, /extern; attribute(@h, /function, /riscv_vls_cc); attribute(@h, /return, /noundef)"},
	{"@g = external global <{i8, i24, <3 x float>}>", "ir_type_offset(type <{ i8, i24, <3 x float> }>, 2, 5); ir_type_size(type <3 x float>, 16)"},
	{"@g = external global [9223372036854775807 x [9 x i64]]", "!ir_type_size(type [9223372036854775807"},
	{`@s = private unnamed_addr constant [4 x i8] c"\22;\\\00", section "a", comdat($c), align 1 $c = comdat any`,
		`constant_string([4 x i8] c"\22;\5C\00", "\";\\"); module_symbol(@s, a.ll, "s", /private, /defined)`},
	{"@t = global %T { i8 1, ptr @0 } %T = type { i8, ptr } define void @0() { ret void }", `constant_element(%T { i8 1, ptr @0 }, 1, 8, @0); function(@0, "0")`},
	{"@a = weak alias i8, getelementptr (i8, ptr @b, i64 1) @b = thread_local(localexec) global i8 0", "alias_of(@a, ptr getelementptr (i8, ptr @b, i64 1)); global_initializer(@b, i8 0)"},
	{"@i = ifunc void (), ptr @r declare ptr @r()", `module_symbol(@i, a.ll, "i", /external, /defined); module_symbol(@r, a.ll, "r", /external, /declared)`},
	{"%n = type { %n*, void (%n)* } @g = global %n* null", "ir_type_element(type %n*, type %n); ir_type_size(type %n, 16); value_ir_type(@g, type %n**)"},
	{"@g = global i8 0 define void @f() { load i8, i8* @g ret void }", "value_ir_type(@g, type i8*)"},
	{"@g = global i8* null define void @f() { load i8, ptr @g ret void }", "value_ir_type(@g, type ptr); !ir_type(type i8*"},
	{`declare target("spirv.Image", float, 1) @f(x86_amx)`, `ir_type(type target("spirv.Image", float, 1), a.ll, /other)`},
	{"declare !a !0 hidden cc 10 zeroext i1 @f(ptr captures(none) \"k\"=\"v\") #0\nattributes #0 = { memory(argmem: read) alignstack=4 \"k\" } !0 = !{null, !\"s\", ptr @f, !0}",
		`attribute(@f, /function, /cc10); attribute(@f, /return, /zeroext); !attribute(@f, /return, /h; attribute(@f, 0, /captures); attribute(@f, /function, /memory); metadata_field(!0, 1, "s"); metadata_field(!0, 2, @f); metadata_field(!0, 3, !0)`},
	{"declare void @llvm.memcpy.p0i8.p0i8.i64() declare void @llvm.smax.nxv2i32() declare void @llvm.ssa.copy.p0s_struct.a.bs() declare void @llvm.convert.to.fp16.f32()",
		`intrinsic_name(@llvm.memcpy.p0i8.p0i8.i64, "llvm.memcpy"); intrinsic_name(@llvm.smax.nxv2i32, "llvm.smax"); ` +
			`intrinsic_name(@llvm.ssa.copy.p0s_struct.a.bs, "llvm.ssa.copy"); intrinsic_name(@llvm.convert.to.fp16.f32, "llvm.convert.to.fp16")`},
	{`@c = constant i8 1 @v = global i8 1 @i = ifunc void (), ptr @r declare ptr @r() !llvm.ident = !{!0} !0 = !{!"clang version 23"}`,
		`constant_global(@c); !constant_global(@v; ifunc_resolver(@i, @r); module_producer(a.ll, "clang version 23")`},
	{"define void @f() { ; } \"\n/* ; } */ %\"}\" = alloca {} ; {\nret void /* } */ } declare void @g()", `value_text(@f:#0, "%\"}\""); inst(@f:#1, @f, /ret); function(@g, "g")`},
	{"%p = type { i8 }* %s = type <{ i8, %p }> @g = external global %s", "ir_type_part(type %s, 1, type { i8 }*); ir_type_flag(type %s, /packed)"},
	{`define void @f() { fence seq_cst, !dbg !DILocation(line: 1, scope: !1, inlinedAt: !0) ret void, !dbg !0 } !0 = !DILocation(line: 2, scope: !1, inlinedAt: !0) ` +
		`!1 = !DILexicalBlock(file: !DIFile(filename: "a.c"))`, `source_location(@f:#0, "a.c", 1, 0); source_location(@f:#1, "a.c", 2, 0); inline_depth(@f:#0, 2)`},
	{`^0 = module: (path: "a)", hash: (1, 2)) ^1 = flags: 8 declare void @f()`, `function(@f, "f")`},
	{`define void @f() { ret void, !dbg !0 } !0 = !DILocation(line: 3, column: 4, scope: !1, new: "a,)") !1 = !DILexicalBlock(file: !2) !2 = !DIFile(filename: "./a.c")`,
		`source_location(@f:#0, "a.c", 3, 4)`},
}

func TestInstructions(t *testing.T) {
	for _, test := range instructions {
		t.Run(test.text, func(t *testing.T) { read(t, inFunction(test.text)).expect(t, test.want) })
	}
}

func TestModules(t *testing.T) {
	for _, test := range modules {
		t.Run(test.text, func(t *testing.T) { read(t, test.text).expect(t, test.want) })
	}
}

var malformed = []struct{ text, want string }{
	{inFunction("%r = icmp sgreater i32 %a, 1"), "2:11: expected a predicate of icmp, found sgreater"},
	{inFunction("%r = fcmp slt float %x, %x"), "2:11: expected a predicate of fcmp, found slt"},
	{inFunction("%r = icmp i32 %a, 1"), "2:11: expected a predicate of icmp, found i32"},
	{inFunction("%r = atomicrmw 7 ptr %p, i32 1 seq_cst"), "2:16: expected an operation of atomicrmw"},
	{inFunction("%r = add i32 %a, %b"), "2:18: %b is not defined"},
	{inFunction("%r = add i64 %a, 1"), "2:14: %a has the type i32, not i64"},
	{inFunction("%r = add float %x, %x"), "2:10: add does not work on float"},
	{inFunction("%r = add i32 %a, 1.5"), "2:18: expected a value of type i32, found 1.5"},
	{inFunction("%r = fadd float %x, +snan(1)"), "2:21: expected a value of type float, found +snan"},
	{inFunction("store b32 %a, ptr %p"), "2:11: %a has the type i32, not b32"},
	{`@g = external addrspace("lost") global i8`, `1:25: the data layout has no address space named "lost"`},
	{inFunction("%r = add i32 %a"), "3:1: expected ',', found ret"},
	{inFunction("%a = add i32 1, 1"), "2:1: the name %a is taken already"},
	{inFunction("%0 = add i32 1, 1"), "2:1: %0 is out of order: the next free number is 1"},
	{inFunction("%r = store i32 1, ptr %p"), "2:1: %r names an instruction that has no result"},
	{inFunction("call void @g()\nfrobnicate i32 %a"), "3:1: expected an instruction, found frobnicate"},
	{inFunction("call void @h()"), "2:11: @h is not defined or declared"},
	{inFunction("call void (i8) @g(i32 1)"), "2:16: the arguments do not fit the type void (i8)"},
	{inFunction("br label %nowhere"), "2:10: the label %nowhere is not defined"},
	{inFunction("br label %a"), "2:10: %a is a value, not a label"},
	{inFunction("br label %2\n1: %2 = freeze i32 %a"), "3:4: %2 is used as a label, and defined as a value"},
	{inFunction("%r = freeze i32 %l\nbr label %l\nl:"), "2:17: %l has the type label, not i32"},
	{inFunction("%r = freeze i64 %s\n%s = freeze i32 %a"), "2:17: %s has the type i32, not i64"},
	{inFunction("%r = atomicrmw volatile ptr %p, i32 1 seq_cst"), "2:25: expected an operation of atomicrmw"},
	{"@s = constant {i8, i8} {i8 1, i16 2}", "1:24: the constant does not have the type { i8, i8 }"},
	{"@s = constant {i8} {i8 1, i8 2}", "1:20: the constant does not have the type { i8 }"},
	{inFunction("fence seq_cst\nnext:"), "3:1: the block before this has no terminator"},
	{inFunction("ret i32 %a"), "2:5: the function returns void, not i32"},
	{inFunction("%r = load %T, ptr %p"), "2:11: the type %T is not defined"},
	{inFunction("%r = getelementptr {i8}, ptr %p, i32 0, i32 1"), "2:20: { i8 } has no member 1"},
	{inFunction("fence seq_cst, !dbg !7"), "2:21: the metadata !7 is not defined"},
	{"define void @f() {\n  ret void", "1:18: the body of @f has no closing }; is the file cut off?"},
	{"@s = constant [2 x i8] c\"a", "1:25: the string has no closing quote"},
	{"@s = constant [2 x i8] [i8 1]", "1:24: the constant does not have the type [2 x i8]"},
	{"@g = global", "1:12: expected a type, found the end of the file"},
	{"!0 = !DIFile(scope: !1)", "1:21: the metadata !1 is not defined"},
	{"declare void @f()\ndeclare void @f()", "2:14: @f is defined twice"},
	{"\n%a = type {%b}\n%b = type {[1 x %a]}", "3:1: the type %a contains itself"},
	{`target datalayout = "p:x"`, `1:21: malformed part "p:x" of the data layout`},
	{"; é\n@\"é\" = global \x1b", `2:15: unexpected character '\x1b'`},
	{"@g = global i9999999 0", "1:13: an integer has at most 8388608 bits"},
	{"int main() {}", "1:1: expected a function, global, type or metadata definition, found int"},
}

func readError(text string) error { return llvm.Read(facts.NewBuilder(path, nil), text) }

func TestMalformed(t *testing.T) {
	for _, test := range malformed {
		if err := readError(test.text); err == nil || !strings.HasPrefix(err.Error(), path+":"+test.want) {
			t.Errorf("%s\ngot  %v\nwant %s", test.text, err, test.want)
		}
	}
}

func TestFilesAsSaved(t *testing.T) {
	clean := string(must(os.ReadFile("testdata/llvm14.ll")))
	want := read(t, clean)
	read(t, "\ufeff"+strings.TrimSpace(strings.ReplaceAll(clean, "\n", "\r\n"))).expectEqual(t, want)
	read(t, strings.ReplaceAll(clean, "\n  ", "\n\t")).expectEqual(t, want, "listing")
}

// Tables and memory pass from one module to the next, also from one that has failed.
func TestModuleIsUnaffectedByThoseBefore(t *testing.T) {
	text := string(must(os.ReadFile("testdata/llvm14.ll")))
	want := read(t, text)
	for _, before := range append(modules, malformed...) {
		_ = readError(before.text)
		read(t, text).expectEqual(t, want)
	}
}

func TestListing(t *testing.T) {
	got := read(t, "define void @f() { ; a comment\n  br label %1 ; another\n\n1: ; preds\n  ret void\n}")["listing"]
	if want := "define void @f()|br label %1|1:|ret void"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestNestingLimits(t *testing.T) {
	nest := func(n int, opener, core, closer string) string {
		return strings.Repeat(opener, n) + core + strings.Repeat(closer, n)
	}
	for name, text := range map[string]func(int) string{
		"arrays":   func(n int) string { return "@g = external global " + nest(n, "[1 x ", "i8", "]") },
		"pointers": func(n int) string { return "@g = external global i8" + strings.Repeat("*", n) },
		"named types": func(n int) string {
			return repeat(n, "%%t%d = type {%%t%d}\n") + fmt.Sprintf("%%t%d = type {}", n)
		},
		"named types, inside out": func(n int) string { return "%t0 = type {}\n" + repeat(n, "%%t%[2]d = type {%%t%[1]d}\n") },
		"type aliases": func(n int) string {
			return "%t0 = type i8\n" + repeat(n, "%%t%[2]d = type [1 x {%%t%[1]d, %%t%[1]d}]\n") + fmt.Sprintf("@g = external global %%t%d", n)
		},
		"constants":    func(n int) string { return "@g = global i8 " + nest(n, "add (i8 1, i8 ", "1", ")") },
		"tuples":       func(n int) string { return "!0 = " + nest(n, "!{", "", "}") },
		"debug nodes":  func(n int) string { return "!0 = " + nest(n, "!DIFile(a: ", "1", ")") },
		"an attribute": func(n int) string { return "declare void @f(i8 a" + nest(n, "(", "", ")") + ")" },
	} {
		if err := readError(text(450)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if err := readError(text(20_000)); err == nil || !strings.Contains(err.Error(), "nested more than 1000 levels deep") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// Each of these would take minutes, or overflow the stack, if it were read the obvious way.
func TestLongChains(t *testing.T) {
	const n = 100_000
	for _, test := range []struct {
		relation, text string
		rows           int
	}{
		{"basic_block", "define void @f() {\n" + repeat(n, "b%d: br label %%b%d\n") + "b100000: ret void }", n + 1},
		{"phi_block", "define void @f() { br label %l\nl:" + repeat(n, "%%p%d = phi i8 [%%p%d, %%l]\n") + "%p100000 = freeze i8 1 br label %l }", n},
		{"metadata_field", "@g = global i8 0, !a !0\n" + repeat(n, "!%d = !{!%d}\n") + "!100000 = !{}", n},
		{"ir_type_element", repeat(n, "%%t%d = type {%%t%d*}\n") + "%t100000 = type {}", n},
		{"debug_field", `@g = global i8 0, !dbg !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "g", type: !0))` +
			repeat(n/10, `!%[1]d = !DICompositeType(tag: DW_TAG_structure_type, name: "s%[1]d", size: 64, elements: !{!DIDerivedType(tag: DW_TAG_member,
			  baseType: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !%[2]d))})`) + "!10000 = !DIBasicType()", n / 10},
	} {
		b := facts.NewBuilder(path, nil)
		if err := llvm.Read(b, test.text); err != nil {
			t.Fatal(err)
		}
		if rows := must(must(facts.Join(b.Finish())).Load(0, test.relation)).Rows; rows != test.rows {
			t.Errorf("%s has %d rows, want %d", test.relation, rows, test.rows)
		}
	}
}
