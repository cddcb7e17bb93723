// Package vocabulary lists the names that the stored and open predicates can hold in any program.
// With it the linter tells a misspelling from a name that one program happens to lack.
package vocabulary

import (
	"slices"
	"strings"
	"sync"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv"
)

// A source is where a column's names come from.
type source struct {
	words string // without their slashes
	// partial is set if the next LLVM, or a user, may bring others.
	partial bool
	grammar []grammarColumn
}

// A grammarColumn is a column of SPIR-V's grammar. If kind is set, only the enumerants of that kind count.
type grammarColumn struct {
	relation string
	index    int
	kind     string
}

const (
	llvmOpcodes = `ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable
		fneg add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor
		extractelement insertelement shufflevector extractvalue insertvalue
		alloca load store fence cmpxchg atomicrmw getelementptr
		trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast
		icmp fcmp phi select freeze call va_arg landingpad catchpad cleanuppad`
	predicates = `eq ne ugt uge ult ule sgt sge slt sle
		false oeq ogt oge olt ole one ord ueq une uno true
		xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin fmaximum fminimum fmaximumnum fminimumnum
		uinc_wrap udec_wrap usub_cond usub_sat`
	flags = `nsw nuw nusw exact nneg disjoint samesign inbounds volatile atomic weak tail musttail notail cleanup
		inalloca swifterror fast nnan ninf nsz arcp contract afn reassoc`
	attributes = `signext zeroext noext inreg byval byref sret inalloca preallocated elementtype align noalias captures
		nocapture nofree nest returned nonnull dereferenceable dereferenceable_or_null noundef nofpclass range
		immarg readnone readonly writeonly writable initializes dead_on_unwind dead_on_return allocalign allocptr
		swiftself swiftasync swifterror allockind allocsize alwaysinline argmemonly builtin cold convergent hot
		inaccessiblememonly inlinehint memory minsize mustprogress naked nobuiltin nocallback noduplicate noinline
		nomerge nonlazybind norecurse noredzone noreturn nosync nounwind optnone optsize returns_twice safestack
		speculatable ssp sspreq sspstrong strictfp uwtable willreturn fastcc coldcc`
	liftingFaults = `unlifted_function lifter_error opaque_instruction unresolved_jump stray_jump overlapping_instructions
		damaged_binary incomplete_binary`
	linkages = `external internal private available_externally linkonce linkonce_odr weak weak_odr common appending extern_weak`
)

var (
	opcodes      = grammarColumn{relation: "spirv_grammar_opcode"}
	extended     = grammarColumn{relation: "spirv_grammar_extended"}
	operations   = source{grammar: []grammarColumn{opcodes, extended}}
	operandKinds = source{words: "Raw IdRef", grammar: []grammarColumn{{"spirv_grammar_operand", 2, ""}, {"spirv_grammar_enumerant", 0, ""}}, partial: true}
)

func enumerants(kind string) source {
	return source{grammar: []grammarColumn{{"spirv_grammar_enumerant", 1, kind}}}
}

// sources is keyed by predicate and column.
var sources = map[[2]string]source{
	{"module", "Language"}:            {words: "llvm spirv model"},
	{"module_symbol", "Linkage"}:      {words: linkages},
	{"module_symbol", "State"}:        {words: "defined declared"},
	{"inst", "Opcode"}:                {words: llvmOpcodes, grammar: []grammarColumn{opcodes}},
	{"constant_kind", "Kind"}:         {words: "int float null undef poison zero string aggregate expression asm other"},
	{"constant_expression", "Opcode"}: {words: llvmOpcodes + " ptrauth"},
	{"inst_flag", "Flag"}:             {words: flags, partial: true},
	{"inst_predicate", "Predicate"}:   {words: predicates},
	{"attribute", "Slot"}:             {words: "return function"},
	{"attribute", "Attribute"}:        {words: attributes, partial: true},
	{"ir_type", "Kind"}:               {words: "int float pointer vector array struct function void other bool matrix"},
	{"ir_type_flag", "Flag"}:          {words: "packed opaque variadic scalable byte"},
	{"lifting_fault", "Kind"}:         {words: liftingFaults},

	{"model_definition", "Kind"}:   {words: "struct union enum typedef prototype raw_prototype"},
	{"prototype_register", "Role"}: {words: "argument result"},
	{"revng_type_layer", "Layer"}:  {words: "const pointer array"},

	{"check_description", "Severity"}: {words: "error warning note"},
	{"size_argument", "Role"}:         {words: "allocation length"},
	{"user_evidence", "Class"}:        {words: "signed unsigned pointer number"},

	{"spirv_capability", "Capability"}:   enumerants("/Capability"),
	{"spirv_memory_model", "Addressing"}: enumerants("/AddressingModel"),
	{"spirv_memory_model", "Memory"}:     enumerants("/MemoryModel"),
	{"spirv_entry_point", "Model"}:       enumerants("/ExecutionModel"),
	{"spirv_storage_class", "Class"}:     enumerants("/StorageClass"),
	{"spirv_literal", "Literal"}:         {grammar: []grammarColumn{opcodes, extended, {"spirv_grammar_enumerant", 1, ""}}},
	{"spirv_flag", "Flag"}:               enumerants(""),
	{"spirv_signedness", "Sign"}:         {words: "signed unsigned"},
	{"spirv_operation", "Operation"}:     operations,
	{"spirv_reference", "Kind"}:          operandKinds,
	{"spirv_literal", "Kind"}:            operandKinds,

	{"spirv_grammar_opcode", "Opcode"}:         {grammar: []grammarColumn{opcodes}},
	{"spirv_grammar_extended", "Operation"}:    {grammar: []grammarColumn{extended}},
	{"spirv_grammar_alias", "Opcode"}:          {grammar: []grammarColumn{opcodes}},
	{"spirv_grammar_alias", "Alias"}:           {grammar: []grammarColumn{{"spirv_grammar_alias", 1, ""}}},
	{"spirv_grammar_result", "Opcode"}:         {grammar: []grammarColumn{opcodes}},
	{"spirv_grammar_result", "Part"}:           {words: "IdResultType IdResult"},
	{"spirv_grammar_operand", "Operation"}:     operations,
	{"spirv_grammar_operand", "Kind"}:          operandKinds,
	{"spirv_grammar_operand", "Quantifier"}:    {words: "once optional repeated"},
	{"spirv_grammar_capability", "Operation"}:  operations,
	{"spirv_grammar_capability", "Capability"}: enumerants("/Capability"),
	{"spirv_grammar_enumerant", "Kind"}:        operandKinds,
	{"spirv_grammar_enumerant", "Name"}:        enumerants(""),
}

// Of returns the names of a column, or nil if they are not known. If partial, it may hold others too.
func Of(predicate, column string) (names []string, partial bool) {
	s := sources[[2]string{predicate, column}]
	for word := range strings.FieldsSeq(s.words) {
		names = append(names, "/"+word)
	}
	for _, c := range s.grammar {
		names = append(names, c.names()...)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	}), s.partial
}

var grammar = sync.OnceValue(func() *facts.Program {
	b := facts.NewBuilder("grammar", nil)
	spirv.Grammar(b)
	program, _ := facts.Join(b.Finish()) // fails only for billions of values
	return program
})

func (c grammarColumn) names() []string {
	g := grammar()
	table, _ := g.Load(0, c.relation) // fails only for a block that was stored and damaged
	var names []string
	for i := range table.Rows {
		if row := table.Row(i); c.kind == "" || g.Get(row[0]).Text == c.kind {
			names = append(names, g.Get(row[c.index]).Text)
		}
	}
	return names
}
