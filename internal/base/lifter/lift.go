package lifter

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/libc"
	"github.com/irlog/irlog/internal/base/lifter/machine"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
	"github.com/irlog/irlog/internal/base/lifter/x86"
)

// Options steer lifting. The zero value is fine.
type Options struct {
	// Stated wins over symbols and over what the code shows.
	Stated []Stated
	// Progress is told how many functions there are. What it returns is called as each is lifted, on any goroutine.
	Progress func(functions int) (step func())
}

// Stated is what the user knows of a function.
type Stated struct {
	Address uint64
	Name    string      // may be empty
	Shape   *libc.Shape // may be nil
}

// A Module is a lifted program.
type Module struct {
	Text                string
	Warnings            []string // also in the text
	Functions, Declared int      // how many were found, and how many of those could not be lifted
}

// Lift reads an executable or a shared object. Only a file that no loader would take is an error.
func Lift(ctx context.Context, file []byte, o Options) (*Module, error) {
	m, err := image.ReadELF(file)
	if err != nil {
		return nil, err
	}
	p := newProgram(ctx, m, x86.Machine, x86.SystemV)
	p.stated = o.Stated
	p.discover()
	p.findReturning()
	p.findOverwritten()
	step := func() {}
	if o.Progress != nil {
		step = o.Progress(len(p.functions))
	}
	for _, level := range p.calleesFirst() {
		p.each(level, func(f *function) {
			defer step()
			p.settleFrame(f, p.translate(f, false))
		})
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p.findPrototypes()
	p.each(p.functions, p.finish)
	return p.print(), ctx.Err()
}

type program struct {
	*image.Image
	ctx     context.Context
	machine *machine.Machine
	abi     *machine.Convention
	// The registers of arguments by place: the integers, and then the floats. Later places are on the stack.
	arguments []machine.Register
	results   [resultPlaces]int

	stated    []Stated
	functions []*function // by address, once all are found
	entries   map[uint64]*function
	imports   []*function
	starts    []uint64 // of the functions, sorted
	mentioned []uint64 // the addresses that code or data refer to, sorted
	// How many more instructions may be visited. Code that functions share counts once for each.
	allowance atomic.Int64
	// How many more values may be held. Vector code takes many for each instruction.
	room atomic.Int64
}

// The places of results.
const (
	integerResult = iota
	secondIntegerResult
	floatResult
	secondFloatResult
	resultPlaces
)

// A function is one of the image's own, or an import.
type function struct {
	entry    uint64 // or the index of an import
	name     string
	visible  bool
	imported *image.Import
	shape    *libc.Shape // nil unless it is a known import
	stated   *libc.Shape // by the user, or nil
	taken    bool        // its address is, so that it may have unseen callers

	insts          []machine.Inst        // sorted
	tables         map[uint64]*jumpTable // by the address of the jump
	tableAddresses []uint64              // sorted

	returns     bool
	lastInRange bool  // some function ends with a call of it, so it may not always return
	overwrites  int64 // the set of the variables that it may change, among the first 64
	level       int   // above those of its callees, but for recursion

	code       *ssa.Func // nil if it cannot be lifted
	sites      []*site   // by the Aux of the call
	exits      [resultPlaces]ssa.Origins
	reaches    []reach     // through each integer register
	touches    [][2]uint64 // the ranges of variables that it reaches through one address
	mostFloats int         // how many float registers it may take
	stackWords int         // how many it takes from its caller
	variadic   *namedCounts
	plain      bool // it keeps every variable in its frame

	prototype
	faults []fault
	text   []byte
}

// A site is a call, or a jump to another function.
type site struct {
	call      *ssa.Value // its Args are the target, and then what lies in each place
	from      *function
	callee    *function // nil if it is not known
	tail      bool
	origins   []ssa.Origins // by place, for registers
	local     []bool        // whether the call's own block set the register
	floats    int64         // the number of floats that it may be stating, or -1
	format    []ssa.Type    // what follows the named arguments, if formatted
	formatted bool
	direct    [resultPlaces]bool  // whether an instruction uses the result just as it is
	wants     [resultPlaces]uint8 // the bits that are used
}

func (s *site) argument(place int) *ssa.Value {
	if 1+place < len(s.call.Args) {
		return s.call.Arg(1 + place)
	}
	return nil
}

func newProgram(ctx context.Context, m *image.Image, isa *machine.Machine, abi *machine.Convention) *program {
	p := &program{Image: m, ctx: ctx, machine: isa, abi: abi, entries: map[uint64]*function{}}
	p.arguments = append(append(p.arguments, abi.Integers...), abi.Floats...)
	p.results = [...]int{abi.IntegerResults[0], abi.IntegerResults[1], abi.FloatResults[0], abi.FloatResults[1]}
	for i := range m.Imports {
		name := m.Imports[i].Name
		p.imports = append(p.imports, &function{
			entry: uint64(i), name: name, imported: &m.Imports[i], shape: libc.Find(name), returns: !libc.NeverReturns(name), overwrites: everything,
		})
	}
	p.allowance.Store(1 << 16)
	p.room.Store(1 << 21)
	for _, r := range m.Regions {
		if r.Content == image.Code {
			p.room.Add(2 * int64(len(r.Bytes)))
			p.allowance.Add(2 * int64(len(r.Bytes)))
		}
	}
	return p
}

// parallel calls work with each number below count, until the context ends.
func (p *program) parallel(count int, work func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count && p.ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

// each works on the functions that have not failed. One that fails now is only declared.
func (p *program) each(functions []*function, work func(f *function)) {
	p.parallel(len(functions), func(i int) {
		f := functions[i]
		defer func() {
			switch thrown := recover().(type) {
			case nil:
			case refusal:
				f.fail(unlifted, thrown.at, thrown.cause)
			case ssa.TooComplex:
				f.fail(unlifted, f.entry, "it is too complex")
			default:
				f.fail(internalError, f.entry, fmt.Sprint("an internal error, please report it with this file: ", thrown))
			}
		}()
		if !f.failed() {
			work(f)
		}
	})
}

// A refusal is what work on a function panics with when that cannot be lifted.
type refusal struct {
	at    uint64
	cause string
}

func (f *function) fail(kind faultKind, at uint64, cause string) {
	f.insts, f.code, f.sites, f.text = nil, nil, nil, nil
	f.faults = []fault{{kind, at, "this function is only declared: " + cause}}
}

func (f *function) failed() bool { return len(f.faults) > 0 && f.faults[0].kind <= internalError }
