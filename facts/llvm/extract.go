package llvm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/debuginfo"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/facts/llvm/internal/layout"
	"github.com/irlog/irlog/facts/llvm/internal/reader"
	"github.com/irlog/irlog/internal/base/emit"
)

// Read states the facts of LLVM text, as printed by LLVM 7 to 22 or written by hand. An error
// starts with "path:line:column: ", and the builder must then be dropped.
func Read(b *facts.Builder, text string) error {
	r, err := reader.Open(text)
	if err != nil {
		return fmt.Errorf("%s:%w", b.Path(), err)
	}
	defer r.Close()
	return extract(b, r.Module, r.ReadBody)
}

// Extract states the facts of a module that was built with llir. Like llir's printer, it numbers
// the module's unnamed values. After an error the builder must be dropped.
func Extract(b *facts.Builder, module *ir.Module) (err error) {
	// llir checks a module only as it is used, and then by panicking.
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%s: malformed module: %v", b.Path(), thrown)
		}
	}()
	adopted, err := extra.Adopt(module)
	if err != nil {
		return fmt.Errorf("%s: %w", b.Path(), err)
	}
	return extract(b, adopted, func(function int) (*extra.Body, error) {
		return flatten(adopted, module.Funcs[function], b.Wants(listing))
	})
}

type extractor struct {
	b           *facts.Builder
	module      *extra.Module
	layout      *layout.Layout
	debug       *debuginfo.Reader // nil if no debug info is wanted
	line        int               // of what is being stated; 0 if unknown
	defining    *types.StructType // the innermost named struct that is being stated
	depth       int
	recentNames [256]recentName
	// How often each name that was cut short has been given.
	shortened map[string]int
	// The globals that revngCall has parsed.
	typeStrings map[*ir.Global]bool
	lifted      liftedState

	*storage
	nodeTable
	wants
}

// storage is the extractor's tables, which pass from one module to the next.
type storage struct {
	typeTable
	constantTable
	functionState
	texts     extra.Texts
	key, text []byte
}

var spareStorage = sync.Pool{New: func() any {
	return &storage{constantTable: constantTable{constantsByContent: map[string]*constantInfo{}}}
}}

// wants says which of the relations that take work to state are kept.
type wants struct {
	wantsText, wantsTypeText, wantsStrings, wantsAttributes, wantsListing bool
}

func wantsOf(b *facts.Builder) wants {
	return wants{
		wantsText: b.Wants(emit.ValueTextRelation), wantsTypeText: b.Wants(emit.IRTypeTextRelation), wantsStrings: b.Wants(emit.ConstantStringRelation),
		wantsAttributes: b.Wants(emit.AttributeRelation), wantsListing: b.Wants(listing),
	}
}

var listing = facts.NewRelation(facts.Listing, 0)

// A failure unwinds the extractor from a fault in the module.
type failure struct{ error }

func (x *extractor) fail(format string, args ...any) {
	place := x.b.Path()
	if x.module.FromText {
		if at := slices.Index(x.module.TypeDefs, types.Type(x.defining)); at >= 0 {
			x.line = 1 + strings.Count(x.module.Text[:x.module.TypeStart[at]], "\n")
		}
		place += fmt.Sprintf(":%d:1", max(1, x.line))
	}
	panic(failure{fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...))})
}

func extract(b *facts.Builder, module *extra.Module, readBody func(function int) (*extra.Body, error)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case failure:
			err = thrown.error
		default:
			panic(thrown)
		}
	}()
	x := &extractor{b: b, module: module, shortened: map[string]int{}, storage: spareStorage.Get().(*storage), nodeTable: newNodeTable(b), wants: wantsOf(b)}
	x.texts.Rewind()
	x.numberTexts.Clear()
	x.resetTypes()
	x.resetConstants()
	if module.FromText && len(module.Text) <= extra.ReusedBytes {
		defer spareStorage.Put(x.storage)
	}
	if x.layout, err = layout.Parse(module.DataLayout); err != nil {
		x.fail("%v", err)
	}
	emit.Module(b, b.Module(), b.String(b.Path()), x.name("llvm"))
	pointerBytes := (x.layout.Pointer(0).Bits + 7) / 8
	emit.ModulePointerSize(b, b.Module(), b.Number(pointerBytes))
	x.debug = debuginfo.NewReader(b, module, pointerBytes)
	if module.TargetTriple != "" {
		emit.ModuleTriple(b, b.Module(), b.String(module.TargetTriple))
	}
	x.producers()
	x.symbols()
	x.readLifted(module.Text)
	x.globals()
	for i, f := range module.Funcs {
		body, err := readBody(i)
		if err != nil && module.FromText {
			return fmt.Errorf("%s:%w", b.Path(), err)
		} else if err != nil {
			x.fail("%v", err)
		}
		x.function(f, x.header(i), body)
	}
	if x.debug != nil {
		x.debug.Finish()
	}
	x.nodeFields()
	x.pointees()
	x.describeConstants()
	return nil
}

type recentName struct {
	word string
	name facts.Value
}

// name returns the Mangle name for a keyword. A few dozen words make up nearly all uses.
func (x *extractor) name(word string) facts.Value {
	recent := &x.recentNames[(uint32(len(word))|uint32(word[0])<<8|uint32(word[len(word)/2])<<16|uint32(word[len(word)-1])<<24)*0x9E3779B1>>24]
	if recent.word != word {
		recent.name = x.b.Name("/" + word)
		recent.word = x.b.Get(recent.name).Text[1:] // unlike the input's copy, this one stays in the cache
	}
	return recent.name
}

// entity makes an entity whose name may have been cut short; those that then agree are numbered.
func (x *extractor) entity(name string) facts.Value {
	if strings.HasSuffix(name, "...") {
		if x.shortened[name]++; x.shortened[name] > 1 {
			name += "#" + strconv.Itoa(x.shortened[name])
		}
	}
	return x.b.Entity(name)
}

// join returns two texts as one, which lasts as long as the extractor.
func (x *extractor) join(first, second string) string {
	x.text = append(append(x.text[:0], first...), second...)
	return x.texts.Keep(x.text)
}

func symbolName(ident ir.GlobalIdent) string {
	if ident.IsUnnamed() {
		return strconv.FormatInt(ident.GlobalID, 10)
	}
	return ident.GlobalName
}

// symbols makes every symbol's entity, since a use may come before its definition.
func (x *extractor) symbols() {
	for _, g := range x.module.Globals {
		x.symbol(g, g.GlobalIdent, g.Linkage, g.Init != nil)
	}
	for _, alias := range x.module.Aliases {
		x.symbol(alias, alias.GlobalIdent, alias.Linkage, true)
	}
	for _, ifunc := range x.module.IFuncs {
		x.symbol(ifunc, ifunc.GlobalIdent, ifunc.Linkage, true)
	}
	for i, f := range x.module.Funcs {
		x.symbol(f, f.GlobalIdent, f.Linkage, len(f.Blocks) > 0 || x.module.FromText && x.module.FuncNotes[i].Defined)
	}
}

func (x *extractor) symbol(v constant.Constant, ident ir.GlobalIdent, linkage enum.Linkage, defined bool) {
	b, name, state := x.b, symbolName(ident), "declared"
	if defined {
		state = "defined"
	}
	if linkage == enum.LinkageNone {
		linkage = enum.LinkageExternal
	}
	c := x.constantInfos.New()
	c.text = x.join("@", name)
	c.entity, c.typ = b.Entity(c.text), x.irType(v.Type())
	if quoted := extra.QuoteName(name, ident.IsUnnamed()); quoted != name {
		c.text = "@" + quoted
	}
	x.constants.Set(v, c)
	emit.ModuleSymbol(b, c.entity, b.Module(), b.String(name), x.name(linkage.String()), x.name(state))
	x.undescribed = append(x.undescribed, c)
}

func (x *extractor) globals() {
	b := x.b
	for _, g := range x.module.Globals {
		entity := x.constant(g).entity
		emit.GlobalVariable(b, entity, x.irType(g.ContentType).entity)
		if g.Immutable {
			emit.ConstantGlobal(b, entity)
		}
		if g.Init != nil {
			emit.GlobalInitializer(b, entity, x.constant(g.Init).entity)
		}
		x.attachments(entity, g.Metadata)
		if x.debug != nil {
			for _, node := range x.debugNodes(g.Metadata) {
				x.debug.Global(entity, node)
			}
		}
	}
	for _, alias := range x.module.Aliases {
		emit.AliasOf(b, x.constant(alias).entity, x.constant(alias.Aliasee).entity)
	}
	for _, ifunc := range x.module.IFuncs {
		emit.IfuncResolver(b, x.constant(ifunc).entity, x.constant(ifunc.Resolver).entity)
	}
}

// overloadSuffix matches the mangled types at the end of an intrinsic's name. Those of structs and
// target types hold names, which may hold dots.
var overloadSuffix = regexp.MustCompile(`(\.((nx)?v\d+|[ap]\d+)*(i\d+|b?f\d+|ppcf128|p\d+|x86mmx|x86amx|isVoid|Metadata|(s_|sl_|f_|t(spirv|dx|aarch64|riscv|amdgcn)\.).*))+$`)

func intrinsicName(name string) string {
	// The first word is never a type.
	start := len("llvm.")
	if dot := strings.IndexByte(name[start:], '.'); dot >= 0 {
		if suffix := overloadSuffix.FindStringIndex(name[start+dot:]); suffix != nil {
			return name[:start+dot+suffix[0]]
		}
	}
	return name
}
