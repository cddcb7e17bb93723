# Shares evidence along the links. In each round a subject hears what its neighbours believed after the last.

Decl score(Round, Subject, Question, Points) descr [staged(Round, "sharing_rounds", /fixed)] bound [/number, /any, /name, /number].

sharing_rounds(8).

score(0, S, Question, P) :- score_0(S, Question, P).

# Belief runs from -100 to 100 and is half way at 40 points, so no neighbour gives more than its link's weight.
belief(R, S, Question, Belief) :- score(R, S, Question, P), P > 0, Belief = fn:div(fn:mult(P, 100), fn:plus(40, P)).
belief(R, S, Question, Belief) :- score(R, S, Question, P), P < 0, Belief = fn:div(fn:mult(P, 100), fn:minus(40, P)).

voices(R, S, Question, Sum, Count) :-
  belief(R, From, Question, Belief), link_strength(From, S, Question, Link, Weight), Hundredths = fn:mult(Belief, Weight)
  |> do fn:group_by(R, S, Question), let Sum = fn:sum(Hundredths), let Count = fn:count().

# Neighbours echo one another, so any number of them counts as less than six.
heard(R, S, Question, P) :- voices(R, S, Question, Sum, Count), P = fn:div(fn:mult(Sum, 6), fn:mult(fn:plus(Count, 5), 100)).

score(Next, S, Question, P) :- heard(R, S, Question, Heard), score_0(S, Question, Own), P = fn:plus(Own, Heard), Next = fn:plus(R, 1).
score(Next, S, Question, P) :- heard(R, S, Question, P), !score_0(S, Question, _), Next = fn:plus(R, 1).
score(Next, S, Question, Own) :- score(R, S, Question, _), score_0(S, Question, Own), !heard(R, S, Question, _), Next = fn:plus(R, 1).

final_score(S, Question, P) :- score(_, S, Question, P).
