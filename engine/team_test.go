package engine

import (
	"fmt"
	"testing"
)

// The rows of early go to the modules, and it is freed, while late has yet to be derived. A thread that
// works ahead must not take it up again: it would come to the cycle below, and wait for itself.
func TestAFreedTableIsNotDerivedAgain(t *testing.T) {
	program := randomProgram{stored: map[string][][]int{"u": {{entityBase}, {entityBase + 10}}, "a": {{entityBase, 7}, {entityBase + 10, 8}}, "c": {{1, 2}}}}
	options := program.options(t, nil)
	options.Workers, options.Profile = 3, true
	options.Rules[0].Text = `
		Decl n(Round, X) descr [staged(Round, 5)].
		n(0, X) :- c(X, _).
		n(Next, X) :- n(R, X), Next = fn:plus(R, 1).
		first(Least) :- u(E) |> do fn:group_by(), let Least = fn:min(E).
		early(E, X) :- n(_, X), first(E).
		count(0).
		count(Y) :- count(X), X < 20000, Y = fn:plus(X, 1).
		late(X) :- count(X), X > 7.
		q(E, X) :- early(E, X), X > 0.
		q(E, X) :- a(E, X), late(X).`
	for range 10 {
		e, err := New(options)
		if err != nil {
			t.Fatal(err)
		}
		e.eager = true
		answer, err := e.Rows(t.Context(), Query{Text: "q(E, X)"})
		if got, want := fmt.Sprint(e.texts(answer)), `["m0:e0" 1 "m1:e0" 8]`; err != nil || got != want {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
		for _, cost := range e.Costs() {
			if cost.Predicate == "early" && cost.Runs > 1 {
				t.Fatalf("early was derived again: %+v", cost)
			}
		}
	}
}
