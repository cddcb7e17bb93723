# Shares evidence along the links. In each round a subject hears what its neighbours believed after the last.

# A link that bears on a question, and the most points that it lets one subject give another.
Decl open_link(From, To, Question, Link) descr [private()] bound [/subject, /subject, /name, /name].
Decl link_strength(From, To, Question, Link, Weight) descr [private()] bound [/subject, /subject, /name, /name, /number].

# A subject's points after the last round.
Decl final_score(Subject, Question, Points) descr [private()] bound [/subject, /name, /number].

Decl score(Round, Subject, Question, Points) descr [private(), staged(Round, "sharing_rounds", /fixed)] bound [/number, /subject, /name, /number].

# Only a word can be a pointer.
word(S) :- word_value(V), subject_of(V, S).
word(S) :- word_value(V), value_reaches(V, S, _, _).
word(Cell) :- cell_subject(Cell, _, _, /word, _).

open_link(From, To, /sign, Link) :- subject_link(From, To, Link).
open_link(From, To, /address, Link) :- word(To), subject_link(From, To, Link).

link_strength(From, To, Question, Link, Weight) :-
  open_link(From, To, Question, Link), link_weight(Link, Question, Weight, _, _), Weight != 0.
link_strength(To, From, Question, Link, Weight) :-
  open_link(From, To, Question, Link), link_weight(Link, Question, _, Weight, _), Weight != 0.

score(0, S, Question, P) :- own_score(S, Question, P).

# Belief is bounded, so no neighbour gives more than its link's weight.
belief(R, S, Question, Belief) :-
  sharing_rounds(Last), R < Last, score(R, S, Question, P), P != 0, half_belief(Half), Belief = fn:div(fn:mult(P, 100), fn:plus(Half, fn:abs(P))).

voices(R, S, Question, Sum, Count) :-
  belief(R, From, Question, Belief), link_strength(From, S, Question, Link, Weight), Hundredths = fn:mult(Belief, Weight)
  |> do fn:group_by(R, S, Question), let Sum = fn:sum(Hundredths), let Count = fn:count().

own_or_none(S, Question, P) :- own_score(S, Question, P).
own_or_none(S, Question, 0) :- link_strength(_, S, Question, _, _), !own_score(S, Question, _).

score(Next, S, Question, P) :-
  voices(R, S, Question, Sum, Count), own_or_none(S, Question, Own), most_voices(Most), Next = fn:plus(R, 1),
  P = fn:plus(Own, fn:div(fn:mult(Sum, Most), fn:mult(fn:plus(Count, Most, -1), 100))).
score(Next, S, Question, Own) :- score(R, S, Question, _), own_score(S, Question, Own), !voices(R, S, Question, _, _), Next = fn:plus(R, 1).

final_score(S, Question, P) :- score(_, S, Question, P).
