# Code generated from internal/unroll/spread.mg.tmpl. DO NOT EDIT.

# Round 5 of sharing evidence: each subject hears what its neighbours believed after the last round.

Decl score_5(Subject, Question, Points) descr [private()] bound [/any, /name, /number].

# Belief runs from -100 to 100 and is half way at 30 points, so no neighbour gives more than its link's weight.
belief(S, Question, Belief) :- score_4(S, Question, P), P > 0, Belief = fn:div(fn:mult(P, 100), fn:plus(30, P)).
belief(S, Question, Belief) :- score_4(S, Question, P), P < 0, Belief = fn:div(fn:mult(P, 100), fn:minus(30, P)).

heard(S, Question, Sum) :-
  belief(From, Question, Belief), link_strength(From, S, Question, Link, Weight), Hundredths = fn:mult(Belief, Weight)
  |> do fn:group_by(S, Question), let Sum = fn:sum(Hundredths).

score_5(S, Question, P) :- heard(S, Question, Sum), score_0(S, Question, Own), P = fn:plus(Own, fn:div(Sum, 100)).
score_5(S, Question, P) :- heard(S, Question, Sum), !score_0(S, Question, _), P = fn:div(Sum, 100).
score_5(S, Question, Own) :- score_0(S, Question, Own), !heard(S, Question, _).
