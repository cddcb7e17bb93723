# Code generated from internal/unroll/spread.mg.tmpl. DO NOT EDIT.

# Round 1 of sharing evidence: each subject hears what its neighbours believed after the last round.

Decl score_1(Subject, Question, Points) descr [private()] bound [/any, /name, /number].

# Belief runs from -100 to 100 and is half way at 40 points, so no neighbour gives more than its link's weight.
belief(S, Question, Belief) :- score_0(S, Question, P), P > 0, Belief = fn:div(fn:mult(P, 100), fn:plus(40, P)).
belief(S, Question, Belief) :- score_0(S, Question, P), P < 0, Belief = fn:div(fn:mult(P, 100), fn:minus(40, P)).

voices(S, Question, Sum, Count) :-
  belief(From, Question, Belief), link_strength(From, S, Question, Link, Weight), Hundredths = fn:mult(Belief, Weight)
  |> do fn:group_by(S, Question), let Sum = fn:sum(Hundredths), let Count = fn:count().

# Neighbours echo one another, so any number of them counts as less than six.
heard(S, Question, P) :- voices(S, Question, Sum, Count), P = fn:div(fn:mult(Sum, 6), fn:mult(fn:plus(Count, 5), 100)).

score_1(S, Question, P) :- heard(S, Question, Heard), score_0(S, Question, Own), P = fn:plus(Own, Heard).
score_1(S, Question, P) :- heard(S, Question, P), !score_0(S, Question, _).
score_1(S, Question, Own) :- score_0(S, Question, Own), !heard(S, Question, _).
