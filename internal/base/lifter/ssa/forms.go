package ssa

import "strconv"

// A Form is the class of LLVM type that holds a value. It follows from the instructions that make
// and use the value, and says nothing of the source: a pointer is an Integer until it is dereferenced.
type Form uint8

// The forms.
const (
	Integer Form = iota
	Float
	Pointer
)

// A Type is an LLVM scalar type.
type Type struct {
	Form Form
	Bits uint8
}

func (t Type) String() string {
	switch {
	case t.Form == Pointer:
		return "ptr"
	case t.Form == Float && t.Bits == 32:
		return "float"
	case t.Form == Float:
		return "double"
	}
	return integerTypes[t.Bits]
}

var integerTypes = func() (names [256]string) {
	for bits := range names {
		names[bits] = "i" + strconv.Itoa(bits)
	}
	return names
}()

// carrier reports whether v only moves bits, and so can have either form.
func (v *Value) carrier() bool {
	return (v.Op == Phi || v.Op == Select || v.Op == Load) && (v.Bits == 32 || v.Bits == 64)
}

func (v *Value) madeAs() Form {
	switch {
	case v.Op >= FAdd && v.Op <= IntToFloat, v.Op == FloatToFloat, v.Op == Intrinsic && Builtin(v.Aux) >= Sqrt:
		return Float
	case v.Op == Alloca, v.Op == Intrinsic && Builtin(v.Aux) == ThreadPointer:
		return Pointer
	case v.Op == Result && v.Args[0].Op == Call:
		return v.Args[0].Target.Results[v.Aux].Form
	case v.Op == Result && v.Aux == 0:
		return Pointer
	case v.Op == Load && v.Note&Floating != 0 && v.carrier():
		return Float
	}
	return Integer
}

// takes returns the form in which v needs an operand.
func (v *Value) takes(i int) Form {
	switch {
	case v.Op == Phi, v.Op == Select && i > 0, v.Op == Intrinsic:
		return v.form
	case v.Op >= FCmp && v.Op <= FNeg, v.Op == FloatToInt, v.Op == FloatToFloat:
		return Float
	case v.Op == Store && i == 1:
		if stored := v.Args[1]; stored.form == Float || stored.Op == Const && v.Note&Floating != 0 {
			return Float
		}
	case v.Op == Call && i > 0:
		return v.Target.Forms[i-1]
	case i == 0 && (v.Op == Load || v.Op >= Store && v.Op <= Call), i == 1 && v.Op == CopyBytes:
		return Pointer
	}
	return Integer
}

// assignForms makes floats of the phis, selects and loads that meet one, and notes the conversions that remain.
func (f *Func) assignForms(results []Type) {
	for _, v := range f.All {
		v.form = v.madeAs()
	}
	uses := func(visit func(arg *Value, as Form)) {
		for _, v := range f.All {
			for i, arg := range v.Args {
				if v.Op != Result {
					visit(arg, v.takes(i))
				}
			}
		}
		for _, b := range f.Blocks {
			for i, arg := range b.Args {
				if b.Exit == Return {
					visit(arg, results[i].Form)
				} else {
					visit(arg, Integer)
				}
			}
		}
	}
	for round, changed := 0, true; changed && round < maxRounds; round++ {
		changed = false
		for _, v := range f.All {
			if v.form == Integer && v.followsFloat() {
				v.form, changed = Float, true
			}
		}
		uses(func(arg *Value, as Form) {
			if as == Float && arg.form == Integer && (arg.carrier() || arg.signOperation()) {
				arg.form, changed = Float, true
			}
		})
	}
	uses(func(arg *Value, as Form) {
		if as != arg.form {
			arg.wanted |= 1 << as
		}
	})
}

func (v *Value) followsFloat() bool {
	if v.Op == Load || len(v.Args) == 0 {
		return false
	}
	for _, arg := range v.Args {
		if arg.form == Float {
			return v.carrier() || v.signOperation()
		}
	}
	return false
}

// signOperation turns v into an operation on floats, if it flips or clears the sign bit and no other.
func (v *Value) signOperation() bool {
	switch sign := int64(1) << (max(v.Bits, 1) - 1); {
	case v.Bits != 32 && v.Bits != 64:
		return false
	case v.Op == Xor && v.Args[1].Is(sign):
		v.Reset(FNeg, 0, v.Args[0])
	case v.Op == And && v.Args[1].Is(^sign):
		v.Reset(Intrinsic, int64(Abs), v.Args[0])
	default:
		return false
	}
	return true
}
