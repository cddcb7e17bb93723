package term

import (
	"cmp"
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/functional"
	"github.com/irlog/irlog/facts"
)

// Reduce applies a reducer to some columns of a group of distinct rows, which it may reorder.
// Where order matters, as in fn:collect or a sum of floats, the rows are taken in printing order.
func (t Terms) Reduce(name string, columns []int, group [][]facts.Value) (facts.Value, error) {
	switch name {
	case "fn:count", "fn:count_distinct":
		return t.Int(len(group)), nil
	case "fn:sum":
		if sum, small := sumOfSmall(columns[0], group); small {
			return t.Number(sum), nil
		}
	case "fn:least", "fn:greatest":
		best, choose := group[0][columns[0]], t.choice(name, name == "fn:greatest")
		for _, row := range group[1:] {
			var err error
			if best, err = choose([]facts.Value{best, row[columns[0]]}); err != nil {
				return facts.None, err
			}
		}
		return best, nil
	case "fn:min", "fn:max":
		if best, plain := t.extreme(name == "fn:max", columns[0], group); plain {
			return best, nil
		}
	}
	byColumns := func(a, b []facts.Value) int {
		for _, column := range columns {
			if order := t.Compare(a[column], b[column]); order != 0 {
				return order
			}
		}
		return 0
	}
	if name == "fn:pick_any" {
		return slices.MinFunc(group, byColumns)[columns[0]], nil
	}
	slices.SortFunc(group, byColumns)
	return t.mangleReduce(name, columns, group)
}

func sumOfSmall(column int, group [][]facts.Value) (sum int64, small bool) {
	for _, row := range group {
		n, small := row[column].Small()
		if !small {
			return 0, false
		}
		sum += n
	}
	return sum, true
}

// extreme finds the least or greatest of integers, or of entities.
func (t Terms) extreme(greatest bool, column int, group [][]facts.Value) (best facts.Value, plain bool) {
	best = group[0][column]
	record, _ := t.Integer(best)
	for _, row := range group {
		v := row[column]
		n, isInteger := t.Integer(v) // the number of an entity is its place
		if !isInteger && !v.IsEntity() || v.IsEntity() != best.IsEntity() {
			return best, false
		}
		if n > record == greatest {
			best, record = v, n
		}
	}
	return best, true
}

func (t Terms) mangleReduce(name string, columns []int, group [][]facts.Value) (result facts.Value, err error) {
	call := ast.ApplyFn{Function: ast.FunctionSym{Symbol: name, Arity: len(columns)}}
	rows := make([]ast.ConstSubstList, len(group))
	for i, column := range columns {
		variable := ast.Variable{Symbol: fmt.Sprint("X", i)}
		call.Args = append(call.Args, variable)
		for j, row := range group {
			rows[j] = rows[j].Extend(variable, t.Constant(row[column]))
		}
	}
	err = guarded(func() error {
		constant, err := functional.EvalReduceFn(call, rows)
		if err == nil {
			result = t.Value(constant)
		}
		return err
	})
	if err != nil {
		values := make([]facts.Value, len(group))
		for i, row := range group {
			values[i] = row[columns[0]]
		}
		err = cmp.Or(t.misfit(name, values), err)
		return facts.None, fmt.Errorf("%s fails: %.300s", name, err.Error())
	}
	return result, nil
}
