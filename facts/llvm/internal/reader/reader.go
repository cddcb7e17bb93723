package reader

import (
	"strings"

	"github.com/llir/llvm/ir"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A Reader holds a module whose function bodies are read one at a time. Its errors are of type
// [*Error], and the module's strings are slices of the text.
type Reader struct {
	Module *extra.Module

	p *parser
}

// Open reads everything but function bodies.
func Open(text string) (*Reader, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	room := spareStorage.Get().(*storage)
	for style := undecided; ; {
		r := &Reader{p: newParser(text, style, room)}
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
	p.annotations = &p.current
	// If a body could yet change the style of pointers, that has to come out before anyone sees a type.
	if p.style == undecided || p.style == typed && mentionsPtr(p.src) {
		for i := range r.Module.Funcs {
			r.readBody(i)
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

// ReadBody returns the body of one of the module's functions, or nil if it has none. The next call reuses its memory.
func (r *Reader) ReadBody(function int) (body *extra.Body, err error) {
	_, err = catch(func() { body = r.readBody(function) })
	return body, err
}

func (r *Reader) readBody(function int) *extra.Body {
	if !r.Module.FuncNotes[function].Defined {
		return nil
	}
	r.p.body(r.Module.Funcs[function], r.p.bodies[function])
	return &r.p.code
}

// Close takes back the memory of the module, which must not be used again.
func (r *Reader) Close() {
	if len(r.p.src) <= extra.ReusedBytes {
		spareStorage.Put(r.p.storage)
	}
	*r = Reader{}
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

func newParser(text string, style pointerStyle, room *storage) *parser {
	room.forgetModule()
	return &parser{
		src: text, style: style, firstPass: true, storage: room, annotations: &room.header,
		module: &extra.Module{Module: &ir.Module{}, Text: text, FromText: true, HasCR: strings.IndexByte(text, '\r') >= 0},
	}
}
