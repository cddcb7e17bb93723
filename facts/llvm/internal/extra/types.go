package extra

import (
	"strconv"

	"github.com/llir/llvm/ir/types"
)

// An OtherType is a type that llir lacks, known by its text: target("spirv.Image"), x86_amx.
type OtherType struct {
	types.VoidType
	Text string
}

func (t *OtherType) String() string { return t.Text }

// LLString returns the type's text.
func (t *OtherType) LLString() string { return t.Text }

// Equal reports whether u is the same type.
func (t *OtherType) Equal(u types.Type) bool { return u.String() == t.Text }

var (
	// Opaque is the element of the pointer type ptr; llir cannot hold a pointer without one.
	Opaque types.Type = &OtherType{Text: "opaque"}
	// BFloat is the 16-bit type bfloat.
	BFloat types.Type = &OtherType{Text: "bfloat"}
)

// NewByteType returns the type bN, raw bits that may hold a pointer. To llir it is a named integer.
func NewByteType(bits uint64) *types.IntType {
	return &types.IntType{TypeName: "b" + strconv.FormatUint(bits, 10), BitSize: bits}
}

// IsByteType tells bN from iN.
func IsByteType(t *types.IntType) bool {
	return t.TypeName != "" && t.TypeName == NewByteType(t.BitSize).TypeName
}

// SpellType returns a type as LLVM writes it, cut short if it is longer than limit. Aliases let a
// small text define a type whose spelling is vast.
func SpellType(t types.Type, limit int) string { return string(AppendType(nil, t, limit)) }

// AppendType appends what [SpellType] returns.
func AppendType(text []byte, t types.Type, limit int) []byte {
	s := speller{limit: len(text) + limit, text: text}
	if s.spell(t, 0); len(s.text) > s.limit || s.cut {
		return append(s.text[:min(s.limit, len(s.text))], "..."...)
	}
	return s.text
}

type speller struct {
	text  []byte
	limit int
	cut   bool
}

func (s *speller) write(text string) { s.text = append(s.text, text...) }

func (s *speller) number(n uint64) { s.text = strconv.AppendUint(s.text, n, 10) }

func (s *speller) spell(t types.Type, depth int) {
	if s.cut = s.cut || len(s.text) > s.limit || depth > MaxDepth; s.cut {
		return
	}
	switch t := t.(type) {
	case *types.IntType:
		if IsByteType(t) {
			s.write(t.TypeName)
		} else {
			s.write("i")
			s.number(t.BitSize)
		}
	case *types.PointerType:
		star := "*"
		if t.ElemType == Opaque {
			s.write("ptr")
			star = ""
		} else {
			s.spell(t.ElemType, depth+1)
		}
		if t.AddrSpace != 0 {
			s.write(" " + t.AddrSpace.String())
		}
		s.write(star)
	case *types.ArrayType:
		s.write("[")
		s.number(t.Len)
		s.write(" x ")
		s.spell(t.ElemType, depth+1)
		s.write("]")
	case *types.VectorType:
		s.write("<")
		if t.Scalable {
			s.write("vscale x ")
		}
		s.number(t.Len)
		s.write(" x ")
		s.spell(t.ElemType, depth+1)
		s.write(">")
	case *types.FuncType:
		s.spell(t.RetType, depth+1)
		s.write(" (")
		s.list(t.Params, depth)
		if t.Variadic && len(t.Params) > 0 {
			s.write(", ")
		}
		if t.Variadic {
			s.write("...")
		}
		s.write(")")
	case *types.StructType:
		if t.TypeName != "" {
			s.write("%")
			s.write(QuoteName(t.TypeName, true))
			return
		}
		opener, closer := Braces(t)
		s.write(opener)
		s.list(t.Fields, depth)
		s.write(closer)
	default:
		s.write(t.LLString())
	}
}

func (s *speller) list(parts []types.Type, depth int) {
	for i := 0; i < len(parts) && !s.cut; i++ {
		if i > 0 {
			s.write(", ")
		}
		s.spell(parts[i], depth+1)
	}
}

// Braces returns what is written around the fields of a struct type or constant.
func Braces(t *types.StructType) (opener, closer string) {
	opener, closer = "{ ", " }"
	if len(t.Fields) == 0 {
		opener, closer = "{", "}"
	}
	if t.Packed {
		return "<" + opener, closer + ">"
	}
	return opener, closer
}
