package reader

import (
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A Reader holds a module whose function bodies are read one at a time. Its errors are of type
// [*Error], and the module's strings are slices of the text.
type Reader struct {
	Module *extra.Module

	p       *parser
	current *ir.Func
}

// Open reads everything but function bodies.
func Open(text string) (*Reader, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	for style := undecided; ; {
		r := &Reader{p: newParser(text, style)}
		r.Module = r.p.module
		again, err := catch(r.readModule)
		if err != nil {
			return nil, err
		}
		if again == undecided {
			return r, nil
		}
		style = again
	}
}

func (r *Reader) readModule() {
	p := r.p
	p.readModule()
	p.slabs = spareSlabs.Get().(*slabs)
	// If a body could yet change the style of pointers, that has to come out before anyone sees a type.
	if p.style == undecided || p.style == typed && mentionsPtr(p.src) {
		for _, f := range r.Module.Funcs {
			r.readBody(f)
		}
	}
}

func mentionsPtr(text string) bool {
	for i := 0; ; i += len("ptr") {
		skipped := strings.Index(text[i:], "ptr")
		if skipped < 0 {
			return false
		}
		if i += skipped; i > 0 && !nameBytes[text[i-1]] && text[i-1] != '%' && text[i-1] != '@' && nameEnd(text, i) == i+len("ptr") {
			return true
		}
	}
}

// ReadBody gives a defined function its blocks and notes, and takes back those of the function before.
func (r *Reader) ReadBody(f *ir.Func) error {
	_, err := catch(func() { r.readBody(f) })
	return err
}

func (r *Reader) readBody(f *ir.Func) {
	if body, defined := r.p.bodies[f]; defined {
		r.release()
		r.current = f
		r.p.seek(body.open)
		r.p.body(f, body.paramNames)
	}
}

func (r *Reader) release() {
	if r.current != nil {
		r.current.Blocks, r.Module.FuncNotes[r.current].Insts = nil, nil
	}
	r.p.rewind()
}

// Close takes back the last body.
func (r *Reader) Close() {
	r.release()
	spareSlabs.Put(r.p.slabs)
	r.p = nil
}

// catch runs read, which may end in a fault, or find that the text has to be read in another style.
func catch(read func()) (again pointerStyle, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *Error:
			err = thrown
		case pointerStyle:
			again = thrown
		default:
			panic(thrown)
		}
	}()
	read()
	return undecided, nil
}

func newParser(text string, style pointerStyle) *parser {
	return &parser{
		src: text, style: style, typeTable: newTypeTable(), firstPass: true, slabs: new(slabs),
		module: &extra.Module{
			HasCR:  strings.IndexByte(text, '\r') >= 0,
			Module: &ir.Module{}, FuncNotes: map[*ir.Func]*extra.FuncNote{}, TypeLines: map[*types.StructType]int{},
		},
		symbols: map[string]constant.Constant{}, integers: map[integerKey]*constant.Int{},
		nulls: map[types.Type]*constant.Null{}, groups: map[string]*ir.AttrGroupDef{},
		attributes: map[string]attribute{}, recorders: map[string]*ir.Func{}, bodies: map[*ir.Func]pendingBody{},
	}
}
