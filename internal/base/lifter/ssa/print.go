package ssa

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Parameter is a Param leaf as its function declares it.
type Parameter struct {
	Place int64
	Name  string
	Type
}

// A Printer writes the body of one function as LLVM text. Each line ends with the address of its
// machine instruction, as a comment.
type Printer struct {
	Parameters []Parameter
	Results    []Type
	// Symbol spells an Address or Import as a constant of type ptr, or gives "" for a mere number.
	Symbol func(leaf *Value) string
	// Declarations collects those of the intrinsics and opaque functions that the text calls.
	Declarations []string

	text   []byte
	at     uint64
	names  []int32 // by ID
	labels []string
	count  int32
}

// ResultType spells the results of a function as one type.
func ResultType(results []Type) string {
	switch len(results) {
	case 0:
		return "void"
	case 1:
		return results[0].String()
	}
	return "{ " + joinTypes(results) + " }"
}

func joinTypes(types []Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return strings.Join(names, ", ")
}

// Body appends the blocks of a simplified function to text.
func (p *Printer) Body(text []byte, f *Func) []byte {
	p.text, p.names, p.labels = text, make([]int32, f.Values), make([]string, len(f.Blocks))
	params := f.Leaves(Param)
	for _, v := range params {
		v.form = p.parameter(v).Form
	}
	f.assignForms(p.Results)
	for _, v := range f.All {
		if v.Op == Result && v.Args[0].Op == Call && len(v.Args[0].Target.Results) == 1 {
			p.names[v.ID] = p.names[v.Args[0].ID]
		} else if v.Bits > 0 || v.Op == Landing || v.Op == Call && len(v.Target.Results) > 0 {
			p.count++
			p.names[v.ID] = p.count
		}
	}
	taken := map[uint64]int{}
	for i, b := range f.Blocks {
		if p.labels[i] = "L" + strconv.FormatUint(b.At, 16); taken[b.At] > 0 {
			p.labels[i] += "." + strconv.Itoa(taken[b.At])
		}
		taken[b.At]++
	}
	for _, b := range f.Blocks {
		p.text, p.at = append(append(p.text, p.labels[b.Index]...), ":\n"...), b.At
		for _, phi := range b.Phis {
			p.phi(b, phi)
		}
		converted := b.Phis
		if b.Index == 0 {
			converted = params
		}
		for _, v := range converted {
			p.conversions(v)
		}
		for i, v := range b.Values {
			if p.at = v.At; b.Exit == Invoke && i == len(b.Values)-1 {
				p.call(v, b)
			} else {
				p.instruction(v)
				p.conversions(v)
			}
		}
		p.at = b.ExitAt
		p.exit(b)
	}
	return p.text
}

func (p *Printer) parameter(v *Value) Parameter {
	return p.Parameters[slices.IndexFunc(p.Parameters, func(q Parameter) bool { return q.Place == v.Aux })]
}

func (p *Printer) line(parts ...string) {
	p.text = append(p.text, "  "...)
	for _, part := range parts {
		p.text = append(p.text, part...)
	}
	p.text = append(strconv.AppendUint(append(p.text, " ; 0x"...), p.at, 16), '\n')
}

// temporary prints an instruction that is no value of the function, and returns its name.
func (p *Printer) temporary(parts ...string) string {
	p.count++
	name := "%v" + strconv.Itoa(int(p.count))
	p.line(name, " = ", strings.Join(parts, ""))
	return name
}

var formSuffixes = [...]string{Integer: ".i", Float: ".f", Pointer: ".p"}

// operand spells v in some form.
func (p *Printer) operand(v *Value, as Form) string {
	var name string
	switch v.Op {
	case Const, Canary:
		return literal(v, as)
	case Undef, Saved, Frame:
		return "undef"
	case Address, Import:
		switch symbol := p.Symbol(v); {
		case symbol == "":
			return literal(v, as)
		case as == Pointer:
			return symbol
		case as == Float:
			return "bitcast (i64 ptrtoint (ptr " + symbol + " to i64) to double)"
		default:
			return "ptrtoint (ptr " + symbol + " to i64)"
		}
	case Param:
		name = "%" + p.parameter(v).Name
	default:
		name = "%v" + strconv.Itoa(int(p.names[v.ID]))
	}
	if as != v.form {
		return name + formSuffixes[as]
	}
	return name
}

func literal(v *Value, as Form) string {
	switch {
	case as == Pointer && v.Aux == 0:
		return "null"
	case as == Pointer:
		return "inttoptr (i64 " + strconv.FormatInt(v.Aux, 10) + " to ptr)"
	case as == Float && v.Bits == 32:
		bits := uint64(uint32(v.Aux))
		if single := math.Float32frombits(uint32(bits)); !math.IsNaN(float64(single)) {
			return floatLiteral(math.Float64bits(float64(single)))
		}
		return floatLiteral(bits>>31<<63 | 0x7ff<<52 | bits&(1<<23-1)<<29) // a conversion would change the payload
	case as == Float:
		return floatLiteral(uint64(v.Aux))
	case v.Bits == 1:
		return strconv.FormatBool(v.Aux != 0)
	}
	return strconv.FormatInt(v.Aux, 10)
}

func floatLiteral(bits uint64) string {
	x := math.Float64frombits(bits)
	text := strconv.FormatFloat(x, 'e', 6, 64)
	if back, err := strconv.ParseFloat(text, 64); err == nil && back == x && !math.IsInf(x, 0) {
		return text
	}
	return fmt.Sprintf("0x%016X", bits)
}

func (p *Printer) typed(v *Value, as Form) string {
	return Type{as, v.Bits}.String() + " " + p.operand(v, as)
}

// conversions gives a value its other forms, once, where it is made.
func (p *Printer) conversions(v *Value) {
	if v.wanted == 0 {
		return
	}
	if v.form != Integer { // floats and pointers convert to each other through integers
		p.line(p.operand(v, Integer), [...]string{Float: " = bitcast ", Pointer: " = ptrtoint "}[v.form], p.typed(v, v.form), " to ", integerTypes[v.Bits])
	}
	if v.wanted&(1<<Float) != 0 {
		p.line(p.operand(v, Float), " = bitcast ", p.typed(v, Integer), " to ", Type{Float, v.Bits}.String())
	}
	if v.wanted&(1<<Pointer) != 0 {
		p.line(p.operand(v, Pointer), " = inttoptr ", p.typed(v, Integer), " to ptr")
	}
}

func (p *Printer) label(b *Block) string { return "label %" + p.labels[b.Index] }

func (p *Printer) phi(b *Block, v *Value) {
	parts := []string{p.operand(v, v.form), " = phi ", Type{v.form, v.Bits}.String()}
	separator := " [ "
	for i, from := range b.Preds {
		edges := 0 // LLVM wants an operand for each case that leads here
		for _, c := range from.Cases {
			if c.To == b {
				edges++
			}
		}
		if from.Exit != Switch || from.Succs[0] == b {
			edges++
		}
		for range edges {
			parts, separator = append(parts, separator, p.operand(v.Args[i], v.form), ", %", p.labels[from.Index], " ]"), ", [ "
		}
	}
	p.line(parts...)
}

var (
	opcodes = [...]string{
		Add: "add", Sub: "sub", Mul: "mul", And: "and", Or: "or", Xor: "xor", Shl: "shl", LShr: "lshr", AShr: "ashr",
		UDiv: "udiv", SDiv: "sdiv", URem: "urem", SRem: "srem", FAdd: "fadd", FSub: "fsub", FMul: "fmul", FDiv: "fdiv",
		ZExt: "zext", SExt: "sext", IntToFloat: "sitofp", FloatToInt: "fptosi", Store: "xchg",
	}
	predicates      = strings.Fields("eq ne ult uge ule ugt slt sge sle sgt")
	floatPredicates = strings.Fields("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true")
	builtins        = strings.Fields("bswap ctpop ctlz cttz fshl fshr thread.pointer sqrt fabs rint floor ceil trunc fma")
)

func (p *Printer) instruction(v *Value) {
	name, typ := p.operand(v, v.form), Type{v.form, v.Bits}.String()
	typed := func(i int) string { return p.typed(v.Args[i], v.takes(i)) }
	bare := func(i int) string { return p.operand(v.Args[i], v.takes(i)) }
	switch v.Op {
	case ZExt, SExt, IntToFloat, FloatToInt:
		p.line(name, " = ", opcodes[v.Op], " ", typed(0), " to ", typ)
	case FloatToFloat:
		p.line(name, map[uint8]string{32: " = fptrunc ", 64: " = fpext "}[v.Bits], typed(0), " to ", typ)
	case FNeg:
		p.line(name, " = fneg ", typed(0))
	case Extract:
		source := typed(0)
		if v.Aux > 0 {
			source = integerTypes[v.Args[0].Bits] + " " + p.temporary("lshr ", source, ", ", strconv.FormatInt(v.Aux, 10))
		}
		p.line(name, " = trunc ", source, " to ", typ)
	case Insert:
		kept := p.temporary("and ", typed(0), ", ", strconv.FormatInt(extend(^int64(mask(v.Args[1].Bits)<<v.Aux), v.Bits), 10))
		p.line(name, " = or ", typ, " ", kept, ", ", p.placed(v.Args[1], v.Aux, typ))
	case Concat:
		p.line(name, " = or ", typ, " ", p.placed(v.Args[0], int64(v.Bits/2), typ), ", ", p.placed(v.Args[1], 0, typ))
	case Select:
		p.line(name, " = select ", typed(0), ", ", typed(1), ", ", typed(2))
	case ICmp:
		p.line(name, " = icmp ", predicates[v.Aux], " ", typed(0), ", ", bare(1))
	case FCmp:
		p.line(name, " = fcmp ", floatPredicates[v.Aux], " ", typed(0), ", ", bare(1))
	case Intrinsic:
		p.intrinsic(v, name, typ)
	case Load:
		p.line(name, " = load ", typ, ", ", typed(0))
	case Store:
		p.line("store ", typed(1), ", ", typed(0))
	case Alloca:
		if align := ", align " + strconv.FormatInt(v.Aux, 10); v.Args[0].Op == Const {
			p.line(name, " = alloca [", strconv.FormatUint(v.Args[0].Unsigned(), 10), " x i8]", align)
		} else {
			p.line(name, " = alloca i8, ", typed(0), align)
		}
	case Atomic:
		p.line(name, " = atomicrmw ", opcodes[v.Aux], " ", typed(0), ", ", typed(1), " seq_cst")
	case CompareSwap:
		pair := p.temporary("cmpxchg ", typed(0), ", ", typed(1), ", ", typed(2), " seq_cst seq_cst")
		p.line(name, " = extractvalue { ", typ, ", i1 } ", pair, ", 0")
	case Fence:
		p.line("fence seq_cst")
	case CopyBytes:
		p.external("", "void", "llvm.memcpy.p0.p0.i64", typed(0), typed(1), typed(2), "i1 false")
	case Fill:
		p.external("", "void", "llvm.memset.p0.i64", typed(0), typed(1), typed(2), "i1 false")
	case StartList:
		p.external("", "void", "llvm.va_start", typed(0))
	case Trap:
		p.external("", "void", "llvm.trap")
	case Opaque, Unknown:
		p.opaque(v, name, typ)
	case Landing:
		p.line(name, " = landingpad { ptr, i32 } cleanup")
	case Call:
		p.call(v, nil)
	case Result:
		if call := v.Args[0]; call.Op == Landing {
			p.line(name, " = extractvalue { ptr, i32 } ", bare(0), ", ", strconv.FormatInt(v.Aux, 10))
		} else if len(call.Target.Results) > 1 {
			p.line(name, " = extractvalue ", ResultType(call.Target.Results), " ", bare(0), ", ", strconv.FormatInt(v.Aux, 10))
		}
	default:
		p.line(name, " = ", opcodes[v.Op], " ", typed(0), ", ", bare(1))
	}
}

// placed returns part, widened and shifted left.
func (p *Printer) placed(part *Value, shift int64, typ string) string {
	name := p.temporary("zext ", p.typed(part, Integer), " to ", typ)
	if shift > 0 {
		name = p.temporary("shl ", typ, " ", name, ", ", strconv.FormatInt(shift, 10))
	}
	return name
}

func (p *Printer) intrinsic(v *Value, name, typ string) {
	which := Builtin(v.Aux)
	callee := "llvm." + builtins[which]
	if which != ThreadPointer {
		callee += "." + [...]string{Integer: "i", Float: "f"}[v.form] + strconv.Itoa(int(v.Bits))
	}
	var args []string
	for _, arg := range v.Args {
		args = append(args, p.typed(arg, v.form))
	}
	if which == LeadingZeros || which == TrailingZeros {
		args = append(args, "i1 false")
	}
	p.external(name+" = ", typ, callee, args...)
}

// opaque calls a function that is named after an instruction and the widths of its outputs and inputs.
func (p *Printer) opaque(v *Value, name, typ string) {
	if name += " = "; v.Bits == 0 {
		name, typ = "", "void"
	}
	callee := "opaque." + v.Target.Name + "." + typ
	var args []string
	for _, arg := range v.Args {
		callee, args = callee+"."+integerTypes[arg.Bits], append(args, p.typed(arg, Integer))
	}
	p.external(name, typ, callee, args...)
}

// external calls and declares a function. Each argument starts with its type.
func (p *Printer) external(assignment, result, callee string, args ...string) {
	p.line(assignment, "call ", result, " @", callee, "(", strings.Join(args, ", "), ")")
	types := make([]string, len(args))
	for i, arg := range args {
		types[i], _, _ = strings.Cut(arg, " ")
	}
	p.Declarations = append(p.Declarations, "declare "+result+" @"+callee+"("+strings.Join(types, ", ")+")")
}

// call prints a call, or an invoke if it ends the given block.
func (p *Printer) call(v *Value, invoking *Block) {
	var assignment, signature, targets string
	if len(v.Target.Results) > 0 {
		assignment = p.operand(v, v.form) + " = "
	}
	args, types := make([]string, len(v.Args)-1), make([]Type, len(v.Args)-1)
	for i, arg := range v.Args[1:] {
		args[i], types[i] = p.typed(arg, v.Target.Forms[i]), Type{v.Target.Forms[i], arg.Bits}
	}
	if named := v.Target.Named; named == 0 {
		signature = " (...)"
	} else if named > 0 {
		signature = " (" + joinTypes(types[:named]) + ", ...)"
	}
	opcode := "call "
	if invoking != nil {
		opcode, targets = "invoke ", " to "+p.label(invoking.Succs[0])+" unwind "+p.label(invoking.Succs[1])
	}
	p.line(assignment, opcode, ResultType(v.Target.Results), signature, " ", p.operand(v.Args[0], Pointer), "(", strings.Join(args, ", "), ")", targets)
}

func (p *Printer) exit(b *Block) {
	switch b.Exit {
	case Unreachable:
		p.line("unreachable")
	case Jump:
		p.line("br ", p.label(b.Succs[0]))
	case Branch:
		p.line("br ", p.typed(b.Args[0], Integer), ", ", p.label(b.Succs[0]), ", ", p.label(b.Succs[1]))
	case Switch:
		parts := []string{"switch ", p.typed(b.Args[0], Integer), ", ", p.label(b.Succs[0]), " ["}
		for _, c := range b.Cases {
			parts = append(parts, " ", integerTypes[b.Args[0].Bits], " ", strconv.FormatInt(extend(c.Value, b.Args[0].Bits), 10), ", ", p.label(c.To))
		}
		p.line(append(parts, " ]")...)
	case Return:
		p.ret(b.Args)
	}
}

func (p *Printer) ret(values []*Value) {
	switch typ := ResultType(p.Results); len(values) {
	case 0:
		p.line("ret void")
	case 1:
		p.line("ret ", p.typed(values[0], p.Results[0].Form))
	default:
		whole := "undef"
		for i, v := range values {
			whole = p.temporary("insertvalue ", typ, " ", whole, ", ", p.typed(v, p.Results[i].Form), ", ", strconv.Itoa(i))
		}
		p.line("ret ", typ, " ", whole)
	}
}
