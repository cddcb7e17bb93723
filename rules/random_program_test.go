package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// This file makes random programs for TestRangesAreSound, which also runs them.

// A value is a parameter, an instruction's result or, without a name, a constant.
type value struct {
	name   string
	bits   int
	number uint64
}

func (v *value) text() string {
	if v.name == "" {
		return fmt.Sprint(signed(v.number, v.bits))
	}
	return v.name
}

func (v *value) typed() string { return fmt.Sprintf("i%d %s", v.bits, v.text()) }

type instruction struct {
	opcode string // or the name of an intrinsic
	// detail is a flag, a predicate, or the address of a load or store.
	detail   string
	result   *value
	operands []*value
	targets  []*block // of a terminator, or the predecessors of a phi
	callee   *function
	pointers []string // a call's pointer arguments
	text     string
	id       string // as queries print it
}

type block struct {
	index        int
	instructions []*instruction
}

type function struct {
	name   string
	params []*value
	blocks []*block
}

// A variable lives at an address or, without one, in SSA values.
type variable struct {
	bits    int
	address string
}

// An expression emits its code anew for each use, as unoptimised code does.
type expression func() *value

var table = []uint64{3, 200, 17, 0xfffffff0}

type generator struct {
	*rand.Rand
	f         *function
	at        *block
	names     int
	variables []*variable
	writable  []*variable
	current   map[*variable]*value
	recent    map[int][]expression // by width
	callees   []*function
}

func pick[T any](g *generator, items ...T) T { return items[g.IntN(len(items))] }

// interesting returns a number that is small, or near an end of the signed or the unsigned range.
func interesting(r *rand.Rand, bits int) uint64 {
	bases := []uint64{0, 0, 0, 8, 100, 1 << (bits - 1), 1 << (bits / 2), r.Uint64()}
	return cut(bases[r.IntN(len(bases))]+uint64(r.IntN(9)-3), bits)
}

func constant(n uint64, bits int) *value { return &value{bits: bits, number: cut(n, bits)} }

func (g *generator) newBlock() *block {
	b := &block{index: len(g.f.blocks)}
	g.f.blocks = append(g.f.blocks, b)
	return b
}

func (g *generator) emit(bits int, i *instruction, format string, args ...any) *value {
	if i.text = fmt.Sprintf(format, args...); bits > 0 {
		g.names++
		i.result = &value{name: "%v" + strconv.Itoa(g.names), bits: bits}
	}
	g.at.instructions = append(g.at.instructions, i)
	return i.result
}

func (g *generator) read(v *variable) *value {
	if v.address == "" {
		return g.current[v]
	}
	return g.emit(v.bits, &instruction{opcode: "load", detail: v.address}, "load i%d, ptr %s", v.bits, v.address)
}

func (g *generator) write(v *variable, x *value) {
	if g.current[v] = x; v.address != "" {
		g.emit(0, &instruction{opcode: "store", detail: v.address, operands: []*value{x}}, "store %s, ptr %s", x.typed(), v.address)
	}
}

func (g *generator) binary(opcode, flag string, a, b *value) *value {
	return g.emit(a.bits, &instruction{opcode: opcode, detail: flag, operands: []*value{a, b}}, "%s %s %s, %s", opcode, flag, a.typed(), b.text())
}

func (g *generator) compare(predicate string, a, b *value) *value {
	return g.emit(1, &instruction{opcode: "icmp", detail: predicate, operands: []*value{a, b}}, "icmp %s %s, %s", predicate, a.typed(), b.text())
}

func (g *generator) resize(extension string, x *value, bits int) *value {
	if x.bits == bits {
		return x
	}
	if x.bits > bits {
		extension = "trunc"
	}
	return g.emit(bits, &instruction{opcode: extension, operands: []*value{x}}, "%s %s to i%d", extension, x.typed(), bits)
}

func (g *generator) predicate() string {
	return pick(g, "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
}

func (g *generator) width() int { return pick(g, 8, 8, 32, 32, 64) }

func (g *generator) leaf(bits int) expression {
	v, extension := pick(g, g.variables...), pick(g, "sext", "zext")
	for try := 0; try < 2 && v.bits != bits; try++ {
		v = pick(g, g.variables...)
	}
	return func() *value { return g.resize(extension, g.read(v), bits) }
}

func (g *generator) literal(n uint64, bits int) expression {
	return func() *value { return constant(n, bits) }
}

func (g *generator) expression(bits, depth int) expression {
	if old := g.recent[bits]; len(old) > 0 && g.IntN(3) == 0 {
		return pick(g, old[max(len(old)-4, 0):]...)
	}
	e := g.newExpression(bits, depth)
	g.recent[bits] = append(g.recent[bits], e)
	return e
}

func (g *generator) newExpression(bits, depth int) expression {
	if depth == 0 || g.IntN(4) == 0 {
		return g.leaf(bits)
	}
	a, b := g.expression(bits, depth-1), g.literal(interesting(g.Rand, bits), bits)
	if g.IntN(2) == 0 {
		b = g.expression(bits, depth-1)
	}
	switch g.IntN(14) {
	case 0:
		condition := g.condition(0)
		return func() *value {
			c, x, y := condition(), a(), b()
			return g.emit(bits, &instruction{opcode: "select", operands: []*value{c, x, y}}, "select %s, %s, %s", c.typed(), x.typed(), y.typed())
		}
	case 1:
		name := pick(g, "smin", "smax", "umin", "umax", "usub.sat", "uadd.sat")
		return func() *value {
			x, y := a(), b()
			return g.emit(bits, &instruction{opcode: name, operands: []*value{x, y}}, "call i%d @llvm.%s.i%[1]d(%[3]s, %s)", bits, name, x.typed(), y.typed())
		}
	case 2:
		least := constant(g.Uint64N(2), 1)
		return func() *value {
			x := a()
			return g.emit(bits, &instruction{opcode: "abs", operands: []*value{x, least}}, "call i%d @llvm.abs.i%[1]d(%s, i1 %d)", bits, x.typed(), least.number)
		}
	case 3:
		inner, extension := g.expression(g.width(), depth-1), pick(g, "sext", "zext")
		return func() *value { return g.resize(extension, inner(), bits) }
	case 4, 5:
		opcode, amount := pick(g, "shl", "lshr", "ashr"), g.literal(g.Uint64N(uint64(bits)), bits)
		if g.IntN(4) == 0 {
			amount = b
		}
		flag := g.flag(opcode)
		return func() *value { return g.binary(opcode, flag, a(), amount()) }
	}
	opcode := pick(g, "add", "add", "add", "sub", "sub", "mul", "mul", "and", "and", "or", "xor", "udiv", "sdiv", "urem", "srem")
	flag := g.flag(opcode)
	return func() *value { return g.binary(opcode, flag, a(), b()) }
}

func (g *generator) flag(opcode string) string {
	if !slices.Contains([]string{"add", "sub", "mul", "shl"}, opcode) {
		return ""
	}
	return pick(g, "", "", "", "", "nsw", "nsw", "nuw", "nuw nsw")
}

func (g *generator) condition(depth int) expression {
	if depth > 0 && g.IntN(4) == 0 {
		a, b, opcode := g.condition(depth-1), g.condition(depth-1), pick(g, "and", "or", "xor")
		return func() *value { return g.binary(opcode, "", a(), b()) }
	}
	bits, predicate := g.width(), g.predicate()
	a, b := g.expression(bits, g.IntN(2)*depth), g.literal(interesting(g.Rand, bits), bits)
	if g.IntN(3) == 0 {
		b = g.expression(bits, 0)
	}
	return func() *value { return g.compare(predicate, a(), b()) }
}

// An arrival is an edge that still lacks its target, and the SSA variables on it.
type arrival struct {
	from    *block
	target  **block
	current map[*variable]*value
}

// leave ends the block with a terminator, and returns its edges.
func (g *generator) leave(opcode string, edges int, operands ...*value) (arrivals []arrival) {
	i := &instruction{opcode: opcode, operands: operands, targets: make([]*block, edges)}
	g.emit(0, i, "")
	for n := range edges {
		current := map[*variable]*value{}
		for v, x := range g.current {
			current[v] = x
		}
		arrivals = append(arrivals, arrival{g.at, &i.targets[n], current})
	}
	return arrivals
}

// enter starts a block with phis for the variables that differ, or that a loop may change.
func (g *generator) enter(changing []*variable, arrivals ...arrival) (connect func(arrival)) {
	b, phis := g.newBlock(), map[*variable]*instruction{}
	g.at, g.current = b, map[*variable]*value{}
	for _, v := range g.variables {
		first := arrivals[0].current[v]
		differs := slices.ContainsFunc(arrivals, func(a arrival) bool { return a.current[v] != first })
		if g.current[v] = first; v.address == "" && (differs || slices.Contains(changing, v)) {
			phis[v] = &instruction{opcode: "phi"}
			g.current[v] = g.emit(v.bits, phis[v], "")
		}
	}
	connect = func(a arrival) {
		*a.target = b
		for v, phi := range phis {
			phi.operands, phi.targets = append(phi.operands, a.current[v]), append(phi.targets, a.from)
		}
	}
	for _, a := range arrivals {
		connect(a)
	}
	return connect
}

func (g *generator) statements(depth int) {
	for range 1 + g.IntN(3) {
		g.statement(depth)
	}
}

func (g *generator) statement(depth int) {
	kind := g.IntN(15)
	if depth == 0 {
		kind %= 5
	}
	switch kind {
	case 0, 1, 2:
		v := pick(g, g.writable...)
		g.write(v, pick(g, g.expression(v.bits, 2), g.expression(v.bits, 1), g.literal(interesting(g.Rand, v.bits), v.bits))())
	case 3:
		g.expression(g.width(), 2)()
	case 4:
		g.call()
	case 5, 6, 7:
		g.branch(g.condition(1), func() { g.statements(depth - 1) }, g.IntN(2) == 0, depth)
	case 8:
		edges := g.leave("br", 2, g.condition(1)())
		g.enter(nil, edges[0])
		g.leave("ret", 0, pick(g, g.expression(32, 1), g.literal(g.Uint64N(2), 32))())
		g.enter(nil, edges[1])
	case 9, 10:
		g.loop(depth)
	case 11:
		g.cases(depth)
	case 12:
		g.insist()
	default:
		g.idiom(depth)
	}
}

func (g *generator) branch(condition expression, then func(), otherwise bool, depth int) {
	edges := g.leave("br", 2, condition())
	g.enter(nil, edges[0])
	then()
	ends := []arrival{g.leave("br", 1)[0], edges[1]}
	if otherwise {
		g.enter(nil, edges[1])
		g.statements(depth - 1)
		ends[1] = g.leave("br", 1)[0]
	}
	g.enter(nil, ends...)
}

// insist ends the run unless a condition holds: by an assumption, or by a call that may not seem to end its block.
func (g *generator) insist() {
	stop := func() { g.emit(0, &instruction{opcode: "stop"}, "call void @stop()") }
	switch condition := g.condition(1); g.IntN(3) {
	case 0:
		c := condition()
		g.emit(0, &instruction{opcode: "assume", operands: []*value{c}}, "call void @llvm.assume(%s)", c.typed())
		g.readAll()
	case 1:
		g.branch(condition, stop, false, 0)
	default:
		edges := g.leave("br", 2, condition())
		g.enter(nil, edges[0])
		stop()
		g.emit(0, &instruction{opcode: "unreachable"}, "unreachable")
		g.enter(nil, edges[1])
	}
}

// cases emits a switch whose cases fall through.
func (g *generator) cases(depth int) {
	x := g.expression(g.width(), 1)()
	first := interesting(g.Rand, x.bits)
	edges := g.leave("switch", 3, x, constant(first, x.bits), constant(first+1+g.Uint64N(3), x.bits))
	g.enter(nil, edges[1])
	for _, next := range []arrival{edges[2], edges[0]} {
		g.statements(depth - 1)
		g.enter(nil, g.leave("br", 1)[0], next)
	}
}

// ways leaves the block by one edge, or by two that have tested one value.
func (g *generator) ways() []arrival {
	if g.IntN(3) > 0 {
		return g.leave("br", 1)
	}
	x := g.leaf(g.width())()
	first := g.leave("br", 2, g.compare(g.predicate(), x, constant(interesting(g.Rand, x.bits), x.bits)))
	g.enter(nil, first[1])
	second := g.leave("br", 2, g.compare(g.predicate(), x, constant(interesting(g.Rand, x.bits), x.bits)))
	g.enter(nil, second[1])
	g.leave("ret", 0, constant(0, 32))
	return []arrival{first[0], second[0]}
}

// loop emits a counter that is tested before or after its step. Some loops can also be entered in the middle.
func (g *generator) loop(depth int) {
	outer := g.writable
	defer func() { g.writable = outer }()
	counter := pick(g, outer...)
	g.writable = []*variable{pick(g, outer...), pick(g, outer...)}
	changing := append([]*variable{counter}, g.writable...)
	start, stride := interesting(g.Rand, counter.bits), pick[uint64](g, 1, 1, 1, 2, 3, ^uint64(0))
	if g.IntN(4) > 0 {
		g.write(counter, constant(start, counter.bits))
	}
	limit := pick(g, g.literal(start+stride*g.Uint64N(6), counter.bits), g.leaf(counter.bits))
	if g.IntN(2) == 0 {
		before := limit()
		limit = func() *value { return before }
	}
	predicate, flag := pick(g, "ne", "ne", "slt", "ult", g.predicate()), g.flag("add")
	test := func() []arrival { return g.leave("br", 2, g.compare(predicate, g.read(counter), limit())) }
	step := func() { g.write(counter, g.binary("add", flag, g.read(counter), constant(stride, counter.bits))) }
	if g.IntN(2) == 0 {
		repeat := g.enter(changing, g.ways()...)
		g.statements(depth - 1)
		step()
		edges := test()
		repeat(edges[0])
		if g.enter(nil, edges[1]); g.IntN(4) == 0 {
			edges = g.leave("br", 2, g.condition(0)())
			repeat(edges[0])
			g.enter(nil, edges[1])
		}
		return
	}
	var entrances []arrival
	if g.IntN(4) == 0 {
		entrances = g.leave("br", 2, g.condition(0)())
	} else {
		entrances = g.leave("br", 1)
	}
	repeat := g.enter(changing, entrances[0])
	edges := test()
	g.enter(nil, append(entrances[1:], edges[0])...)
	g.statements(depth - 1)
	step()
	repeat(g.leave("br", 1)[0])
	g.enter(nil, edges[1])
}

// idiom emits one of the usual tests against overflow, rightly or wrongly, and then the computation.
func (g *generator) idiom(depth int) {
	bits, extension := g.width(), pick(g, "sext", "zext")
	a, b, limit := g.leaf(bits), g.leaf(bits), g.literal(interesting(g.Rand, bits), bits)
	opcode, predicate := pick(g, "add", "sub", "mul"), pick(g, "ule", "sle", "uge", "sge", g.predicate())
	test := func() *value { return g.compare(predicate, a(), b()) }
	use := func() { g.binary(opcode, g.flag(opcode), a(), b()); g.statement(depth - 1) }
	switch g.IntN(8) {
	case 0, 1:
		opposite := map[string]string{"add": "sub", "sub": "add", "mul": pick(g, "udiv", "sdiv")}[opcode]
		test = func() *value { return g.compare(predicate, a(), g.binary(opposite, "", limit(), b())) }
	case 2:
		bound := constant(interesting(g.Rand, bits), 64)
		test = func() *value {
			return g.compare(predicate, g.binary(opcode, "", g.resize(extension, a(), 64), g.resize(extension, b(), 64)), bound)
		}
	case 3:
		wide, bound := g.leaf(64)(), constant(interesting(g.Rand, 32), 32)
		test = func() *value { return g.compare(predicate, g.resize("", wide, 32), bound) }
		use = func() {
			g.binary("and", "", g.binary(pick(g, "add", "mul", "shl"), "", wide, constant(g.Uint64N(8), 64)), constant(0xfffffffc, 64))
			g.binary("and", "", wide, constant(pick[uint64](g, 0xffffffff, 0x7fffffff, 0x1ffffffff), 64))
			g.binary(pick(g, "ashr", "lshr"), "", g.binary("shl", "", wide, constant(32, 64)), constant(30+g.Uint64N(5), 64))
		}
	case 4:
		v := pick(g, g.writable...)
		b = g.leaf(v.bits)
		g.branch(func() *value { return g.compare(predicate, g.read(v), b()) }, func() { g.write(v, b()) }, false, depth)
		g.binary("sub", "", b(), g.read(v))
		return
	case 6:
		division, factor := pick(g, "udiv", "sdiv"), constant(1+g.Uint64N(4), bits)
		quotient := func() *value { return g.binary(division, "", limit(), b()) }
		twice := func() *value { return g.binary(division, "", quotient(), factor) }
		bound := pick(g, quotient, twice)
		test = func() *value { return g.compare(predicate, a(), bound()) }
		use = func() { g.binary("mul", "", a(), b()); g.binary("mul", "", g.binary("mul", "", a(), factor), b()) }
	case 5:
		flag, first := pick(g, g.writable...), g.Uint64N(2)
		g.write(flag, constant(first, flag.bits))
		for range 1 + g.IntN(2) {
			g.branch(g.condition(1), func() { g.write(flag, constant(1-first, flag.bits)) }, false, depth)
		}
		predicate = pick(g, "eq", "ne")
		test, use = func() *value { return g.compare(predicate, g.read(flag), constant(0, flag.bits)) }, g.readAll
	}
	g.branch(test, use, false, depth)
}

// readAll uses each variable, so that what is known of it here is checked.
func (g *generator) readAll() {
	for _, v := range g.variables {
		g.binary("xor", "", g.read(v), constant(0, v.bits))
	}
}

func (g *generator) call() {
	pointers := []string{pick(g, "%p", "%q", "%local"), pick(g, "%p", "%q", "%local")}
	switch kind := g.IntN(4); {
	case kind == 0:
		g.emit(0, &instruction{opcode: "scribble", pointers: pointers[:1]}, "call void @scribble(ptr %s)", pointers[0])
	case kind == 1 || len(g.callees) == 0:
		index := g.binary("and", "", g.expression(64, 1)(), constant(3, 64))
		address := "%entry" + strconv.Itoa(g.names)
		g.emit(0, &instruction{opcode: "table", detail: address, operands: []*value{nil, index}}, "%s = getelementptr i32, ptr @table, %s", address, index.typed())
		g.read(&variable{32, address})
	default:
		i := &instruction{opcode: "call", callee: pick(g, g.callees...), pointers: pointers}
		var arguments []string
		for _, p := range i.callee.params {
			x := pick(g, g.expression(p.bits, 1), g.literal(interesting(g.Rand, p.bits), p.bits))()
			i.operands, arguments = append(i.operands, x), append(arguments, x.typed())
		}
		x := g.emit(32, i, "call i32 @%s(%s, ptr %s, ptr %s)", i.callee.name, strings.Join(arguments, ", "), pointers[0], pointers[1])
		if g.IntN(2) == 0 {
			g.readAll()
		}
		v := pick(g, g.writable...)
		g.write(v, g.resize("sext", x, v.bits))
		if predicate := pick(g, "eq", "ne", g.predicate()); g.IntN(2) == 0 {
			g.branch(func() *value { return g.compare(predicate, x, constant(pick[uint64](g, 0, 0, 1), 32)) }, g.readAll, false, 0)
		}
	}
}

func (g *generator) member(base string, index uint64) *variable {
	address := base + ".member"
	g.emit(0, &instruction{opcode: "member", detail: address, pointers: []string{base}, operands: []*value{constant(index, 32)}},
		"%s = getelementptr %%pair, ptr %s, i32 0, i32 %d", address, base, index)
	return &variable{32, address}
}

// randomFunction returns a function of three integers and two pointers to pairs, which may call the callees and use the global.
func randomFunction(r *rand.Rand, name, global string, callees []*function) *function {
	g := &generator{Rand: r, f: &function{name: name}, current: map[*variable]*value{}, recent: map[int][]expression{}, callees: callees}
	g.at = g.newBlock()
	local := pick(g, "%pair", "%pair", "i32")
	for n, bits := range []int{8, 32, 64, 32} {
		v := &variable{bits: bits, address: pick(g, "", "%slot"+strconv.Itoa(n))}
		start := &value{name: "%arg" + strconv.Itoa(n), bits: bits}
		content := "i" + strconv.Itoa(bits)
		if n == 3 {
			v.address, content, start = "%local", local, constant(interesting(r, bits), bits)
		} else {
			g.f.params = append(g.f.params, start)
		}
		if v.address != "" {
			g.emit(0, &instruction{opcode: "alloca", detail: v.address}, "%s = alloca %s", v.address, content)
		}
		g.write(v, start)
		g.variables = append(g.variables, v)
	}
	second := g.variables[3]
	if local == "%pair" {
		second = g.member("%local", 1)
		g.write(second, constant(0, 32))
	}
	switch g.IntN(4) {
	case 0:
		g.variables = append(g.variables, &variable{32, "%p"}, &variable{32, "%q"}, &variable{32, global})
	case 1, 2:
		g.variables = append(g.variables, second, g.member("%p", g.Uint64N(2)), g.member("%q", g.Uint64N(2)), &variable{32, global})
	}
	g.writable = g.variables
	if callees == nil && g.IntN(2) == 0 {
		g.insist()
	}
	g.statements(2)
	g.statements(2)
	verdict := func() *value { return g.resize("zext", g.condition(1)(), 32) }
	g.leave("ret", 0, pick(g, g.expression(32, 1), g.literal(g.Uint64N(2), 32), verdict)())
	if g.IntN(3) == 0 {
		g.shuffleBlocks()
	}
	return g.f
}

// shuffleBlocks makes jumps go up the text that close no loop.
func (g *generator) shuffleBlocks() {
	rest := g.f.blocks[1:]
	g.Shuffle(len(rest), func(a, b int) { rest[a], rest[b] = rest[b], rest[a] })
	for n, b := range g.f.blocks {
		b.index = n
	}
}

// print writes the function, and gives each instruction its id.
func (f *function) print(out *strings.Builder, module, linkage string) {
	fmt.Fprintf(out, "define %s i32 @%s(i8 %%arg0, i32 %%arg1, i64 %%arg2, ptr %%p, ptr %%q) {\n", linkage, f.name)
	position := 0
	for _, b := range f.blocks {
		fmt.Fprintf(out, "b%d:\n", b.index)
		for _, i := range b.instructions {
			i.id = fmt.Sprintf("%s:@%s:#%d", module, f.name, position)
			if out.WriteString("  "); i.result != nil {
				out.WriteString(i.result.name + " = ")
			}
			fmt.Fprintf(out, "%s ; #%d\n", i.spelling(), position)
			position++
		}
	}
	out.WriteString("}\n")
}

func (i *instruction) spelling() string {
	var parts []string
	switch {
	case i.opcode == "ret":
		return "ret " + i.operands[0].typed()
	case i.opcode == "br" && len(i.targets) == 1:
		return fmt.Sprintf("br label %%b%d", i.targets[0].index)
	case i.opcode == "br":
		return fmt.Sprintf("br %s, label %%b%d, label %%b%d", i.operands[0].typed(), i.targets[0].index, i.targets[1].index)
	case i.opcode == "switch":
		for n := 1; n < len(i.targets); n++ {
			parts = append(parts, fmt.Sprintf("%s, label %%b%d", i.operands[n].typed(), i.targets[n].index))
		}
		return fmt.Sprintf("switch %s, label %%b%d [%s]", i.operands[0].typed(), i.targets[0].index, strings.Join(parts, " "))
	case i.opcode == "phi":
		for n, from := range i.targets {
			parts = append(parts, fmt.Sprintf("[%s, %%b%d]", i.operands[n].text(), from.index))
		}
		return fmt.Sprintf("phi i%d %s", i.result.bits, strings.Join(parts, ", "))
	}
	return i.text
}
