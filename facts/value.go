package facts

// A Value is one cell of a relation: a small number, an entity, or an index into a [Symbols] table.
// Two values of one table are equal exactly when they stand for the same constant.
//
// An entity is a part of a module, such as a function or an instruction. Entities are numbered in
// program order, so comparing two as integers compares their places.
type Value uint32

const (
	entityTag Value = 1 << 31
	symbolTag Value = 1 << 30

	// Small numbers are biased, so that they too compare as integers.
	smallBias = 1 << 29

	// None stands for no constant. It never occurs in a table.
	None Value = 1<<32 - 1

	maxEntities = int(None-entityTag) - 1
)

// IsEntity reports whether v is a part of a module.
func (v Value) IsEntity() bool { return v >= entityTag }

// Small returns the number that v holds, if it holds one without the help of a symbol table.
func (v Value) Small() (int64, bool) { return int64(v) - smallBias, v < symbolTag }

func (v Value) isSymbol() bool { return v&(entityTag|symbolTag) == symbolTag }

// A Table is the rows of one relation, laid end to end. The rows (1, 2) and (3, 4) are
// Table{Arity: 2, Rows: 2, Cells: {1, 2, 3, 4}}.
type Table struct {
	Arity int
	Rows  int
	Cells []Value
}

// Row returns the cells of row i.
func (t *Table) Row(i int) []Value { return t.Cells[i*t.Arity : (i+1)*t.Arity] }

// Add appends one row.
func (t *Table) Add(row ...Value) {
	t.Cells = append(t.Cells, row...)
	t.Rows++
}
