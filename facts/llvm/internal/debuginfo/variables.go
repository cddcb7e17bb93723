package debuginfo

import (
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

// A Reader states the debug info of one module.
type Reader struct {
	b            *facts.Builder
	module       *extra.Module
	pointerBytes int64

	entries map[*extra.Node]*entry
	types   map[facts.Value]*sourceType
	records []record
	depth   int

	// Of the current function.
	function   facts.Value
	subprogram *extra.Node
	parameters map[*entry]bool
	bindings   map[binding]bool
}

type binding struct {
	value, typ facts.Value
	role       Role
	name       string
}

// A Role says how a value relates to a variable.
type Role string

// The roles.
const (
	Content Role = "/value"
	Address Role = "/address"
)

// NewReader returns nil if the builder wants no debug info.
func NewReader(b *facts.Builder, module *extra.Module, pointerBytes int64) *Reader {
	for _, relation := range []*facts.Relation{
		emit.DebugTypeRelation, emit.DebugSizeRelation, emit.DebugDefinitionRelation, emit.DebugFieldRelation,
		emit.DebugUnderlyingRelation, emit.DebugEnumEntryRelation, emit.DebugArgumentRelation, emit.DebugResultRelation,
		emit.DebugArityRelation, emit.DebugFunctionRelation, emit.DebugVariableRelation, emit.DebugParameterRelation,
		emit.DebugBitFieldRelation,
	} {
		if b.Wants(relation) {
			return &Reader{
				b: b, module: module, pointerBytes: pointerBytes, entries: map[*extra.Node]*entry{}, types: map[facts.Value]*sourceType{},
			}
		}
	}
	return nil
}

// Function starts a function and states its prototype. Its !dbg may be nil.
func (r *Reader) Function(function facts.Value, subprogram *extra.Node) {
	r.function, r.subprogram, r.parameters, r.bindings = function, subprogram, nil, nil
	if subprogram == nil || subprogram.Kind != "DISubprogram" {
		return
	}
	e := r.entry(subprogram)
	signature := r.entry(e.base)
	if signature == nil || signature.kind != "DISubroutineType" || r.convert(signature) == unknown {
		return
	}
	convention := "/c"
	if signature.rewritten {
		convention = "/rewritten"
	} else if e.mangled {
		convention = "/mangled"
	}
	emit.DebugFunction(r.b, function, r.convert(signature).value, r.b.Name(convention))
}

// Global states the variable that a global's !dbg names, if the global is the whole of it.
func (r *Reader) Global(global facts.Value, node *extra.Node) {
	if node != nil && node.Kind == "DIGlobalVariableExpression" && operations(r.module.Resolve(node.Field("expr"))) == "" {
		r.bind(global, Address, r.entry(r.module.Resolve(node.Field("var"))))
	}
}

// A Record is a call of llvm.dbg.declare, llvm.dbg.value or the like.
type Record struct {
	Role                           Role
	Variable, Expression, Location *extra.Node
	// Value is facts.None if the record holds a list of values, or none.
	Value      facts.Value
	IsConstant bool
}

// Record states what a record of the current function says of a whole variable.
func (r *Reader) Record(record Record) {
	variable := r.entry(record.Variable)
	if variable == nil || variable.kind != "DILocalVariable" {
		return
	}
	steps := operations(record.Expression)
	if record.Role == Content && steps == "DW_OP_deref" {
		record.Role, steps = Address, ""
	}
	whole := steps == "" && record.Value != facts.None
	if whole && !record.IsConstant {
		r.bind(record.Value, record.Role, variable)
	}
	// A function that was inlined into itself repeats its parameters.
	if variable.argument == 0 || variable.scope != r.subprogram || r.parameters[variable] || record.Location.Field("inlinedAt") != "" {
		return
	}
	if r.parameters == nil {
		r.parameters = map[*entry]bool{}
	}
	if r.parameters[variable] = true; whole {
		emit.DebugParameter(r.b, r.function, r.b.Number(variable.argument-1), r.b.Name(string(record.Role)), record.Value)
	}
}

func operations(expression *extra.Node) string {
	if expression == nil {
		return ""
	}
	return strings.TrimSpace(expression.Body)
}

func (r *Reader) bind(value facts.Value, role Role, variable *entry) {
	if variable == nil || variable.base == nil {
		return
	}
	t := r.convert(r.entry(variable.base))
	key := binding{value, t.value, role, variable.name}
	if t == unknown || r.bindings[key] {
		return
	}
	if r.bindings == nil {
		r.bindings = map[binding]bool{}
	}
	b := r.b
	emit.DebugVariable(b, value, b.Int(len(r.bindings)), b.Name(string(role)), b.String(variable.name), t.value)
	r.bindings[key] = true
}

// Finish states the types that compile units list, and the fields of every record.
func (r *Reader) Finish() {
	if units := r.module.NamedMetadataDefs["llvm.dbg.cu"]; units != nil {
		for _, unit := range units.Nodes {
			for _, list := range []string{"enums", "retainedTypes"} {
				for _, item := range r.items(r.module.Resolve(r.module.AsNode(unit).Field(list))) {
					if item != nil && item.kind != "DISubprogram" {
						r.convert(item)
					}
				}
			}
		}
	}
	for i := 0; i < len(r.records); i++ {
		r.fields(r.records[i])
	}
}
