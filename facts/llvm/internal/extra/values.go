package extra

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// A Literal is a constant that is known by its text: a float, whose NaN payload llir would lose,
// or a blockaddress.
type Literal struct {
	Typ  types.Type
	Text string
}

func (c *Literal) String() string { return c.Typ.String() + " " + c.Text }

// Type returns the constant's type.
func (c *Literal) Type() types.Type { return c.Typ }

// Ident returns the constant's text.
func (c *Literal) Ident() string { return c.Text }

// IsConstant makes a Literal one of llir's constants.
func (*Literal) IsConstant() {}

// An Asm is inline assembly.
type Asm struct{ ir.InlineAsm }

// IsConstant lets it be an operand.
func (*Asm) IsConstant() {}

// A MetadataArgument is a node, a string or null that is passed to a call.
type MetadataArgument struct{ Metadata }

// Type returns the type metadata.
func (*MetadataArgument) Type() types.Type { return types.Metadata }

// Ident returns how a use writes it.
func (c *MetadataArgument) Ident() string { return c.String() }

// IsConstant lets it be an operand.
func (*MetadataArgument) IsConstant() {}

// An Expr is a constant expression of any LLVM version.
type Expr struct {
	Opcode    string
	Flags     []string
	Predicate string
	Source    types.Type // what a getelementptr indexes
	Operands  []constant.Constant
	Indices   []uint64 // of extractvalue and insertvalue
	Typ       types.Type
}

func (c *Expr) String() string { return c.Typ.String() + " " + c.Ident() }

// Type returns the result type.
func (c *Expr) Type() types.Type { return c.Typ }

// Ident abbreviates the expression.
func (c *Expr) Ident() string { return c.Opcode + " (...)" }

// IsConstant makes an Expr one of llir's constants.
func (*Expr) IsConstant() {}

// IsCast reports whether an opcode is written "value to type".
func IsCast(opcode string) bool {
	switch opcode {
	case "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
		"ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast":
		return true
	}
	return false
}

// An Attribute is the name of an attribute of any LLVM version, without its arguments.
type Attribute string

func (a Attribute) String() string { return string(a) }

// IsFuncAttribute lets a function have the attribute.
func (Attribute) IsFuncAttribute() {}

// IsParamAttribute lets a parameter have the attribute.
func (Attribute) IsParamAttribute() {}

// IsReturnAttribute lets a result have the attribute.
func (Attribute) IsReturnAttribute() {}

// Signed returns an integer constant as read with a sign in its own width: i8 255 is -1.
func Signed(c *constant.Int) *big.Int {
	bits := c.Typ.BitSize
	if uint64(c.X.BitLen()) < bits {
		return c.X
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(bits))
	x := new(big.Int).Mod(c.X, modulus)
	if x.Bit(int(bits)-1) == 1 {
		x.Sub(x, modulus)
	}
	return x
}

// Index returns the number that a constant index of a getelementptr stands for. A vector counts
// if all its lanes agree.
func Index(c constant.Constant) (int64, bool) {
	switch c := c.(type) {
	case *constant.Int:
		n := Signed(c)
		return n.Int64(), n.IsInt64()
	case *constant.Index:
		return Index(c.Constant)
	case *constant.ZeroInitializer:
		return 0, true
	case *Expr:
		if c.Opcode == "splat" {
			return Index(c.Operands[0])
		}
	case *constant.Vector:
		var first int64
		for i, lane := range c.Elems {
			n, ok := Index(lane)
			if !ok || i > 0 && n != first {
				return 0, false
			}
			first = n
		}
		return first, true
	}
	return 0, false
}

// Unescape returns the bytes that the inside of a quoted string stands for.
func Unescape(text string) string {
	if strings.IndexByte(text, '\\') < 0 {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && i+1 < len(text) && text[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// Quote returns bytes as a string of LLVM text.
func Quote(text string) string { return string(AppendQuoted(nil, []byte(text))) }

// AppendQuoted appends what [Quote] returns.
func AppendQuoted(out, text []byte) []byte {
	const hex = "0123456789ABCDEF"
	out = append(out, '"')
	for _, c := range text {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			out = append(out, '\\', hex[c>>4], hex[c&15])
		} else {
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// NameBytes are those that a name can hold without quotes.
var NameBytes = func() (set [256]bool) {
	for _, c := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._") {
		set[c] = true
	}
	return set
}()

// QuoteName returns a name as it is written after its sigil. Digits alone need quotes unless they
// may be a number.
func QuoteName(name string, mayBeNumber bool) string {
	if name != "" && name[0]-'0' < 10 && (!mayBeNumber || strings.Trim(name, "0123456789") != "") {
		return Quote(name)
	}
	for i := range len(name) {
		if !NameBytes[name[i]] {
			return Quote(name)
		}
	}
	return name
}
