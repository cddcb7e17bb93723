# Adds up each subject's own evidence. spread.mg then shares it along the links.
#
# A subject is asked two questions: /sign, where points above 0 say signed, and /address, where they
# say pointer.

# Evidence on a subject; value_shows is that on a value.
Decl subject_shows(Subject, Evidence, Place) descr [private(), shared()] bound [/any, /name, /value].

# The question that a class answers, and the direction of its points.
Decl class_answers(Class, Question, Direction) descr [private()] bound [/name, /name, /number].

# The points that one kind of evidence gives a subject, in the direction of its class.
Decl evidence_points(Subject, Evidence, Question, Points) descr [private(), shared()] bound [/any, /name, /name, /number].

# The most points that one subject can give another.
Decl link_strength(From, To, Question, Link, Weight) descr [private()] bound [/any, /any, /name, /name, /number].

Decl score_0(Subject, Question, Points) descr [private()] bound [/any, /name, /number].

class_answers(/signed, /sign, 1).
class_answers(/unsigned, /sign, -1).
class_answers(/pointer, /address, 1).
class_answers(/number, /address, -1).

evidence_weight(Name, Class, Plain, Optimised, Reason) :- evidence_table(Name, Class, Plain, Optimised, Reason), !override_weight(Name, _).
evidence_weight(Name, Class, Weight, Weight, Reason) :- evidence_table(Name, Class, _, _, Reason), override_weight(Name, Weight).

link_weight(Name, Question, Forward, Backward, Reason) :- link_table(Name, Question, Forward, Backward, Reason), !override_weight(Name, _).
link_weight(Name, Question, Weight, Weight, Reason) :- link_table(Name, Question, _, _, Reason), override_weight(Name, Weight).

input_warning(Message) :-
  override_weight(Name, _), !evidence_table(Name, _, _, _, _), !link_table(Name, _, _, _, _),
  Message = {/text: ["override_weight names ", Name, ", which is in neither evidence_weight nor link_weight"]}.
input_warning(Message) :-
  user_evidence(_, Class, _), !class_answers(Class, _, _),
  Message = {/text: ["user_evidence names ", Class, "; the classes are /signed, /unsigned, /pointer and /number"]}.

subject_shows(S, Name, Place) :- value_shows(V, Name, Place), subject_of(V, S).

weight(Name, /plain, Class, Plain) :- evidence_weight(Name, Class, Plain, _, _).
weight(Name, /optimised, Class, Optimised) :- evidence_weight(Name, Class, _, Optimised, _).

plain_place(I) :- function_level(F, /plain), inst(I, F, _).

# How often a subject shows one kind of evidence, at each level.
Decl evidence_count(Subject, Evidence, Level, Count) descr [private()] bound [/any, /name, /name, /number].

shown(S, Name, /plain, Place) :- subject_shows(S, Name, Place), plain_place(Place).
shown(S, Name, /optimised, Place) :- subject_shows(S, Name, Place), !plain_place(Place).

evidence_count(S, Name, Level, Count) :- shown(S, Name, Level, Place) |> do fn:group_by(S, Name, Level), let Count = fn:count().

# Repetition adds less and less: n sightings count 2n / (n + 1) times as much as one.
evidence_points(S, Name, Question, Points) :-
  evidence_count(S, Name, Level, Count), weight(Name, Level, Class, Weight), Weight != 0, class_answers(Class, Question, Direction),
  Points = fn:div(fn:mult(Direction, Weight, 2, Count), fn:plus(Count, 1)).
evidence_points(S, /user, Question, Points) :-
  user_evidence(V, Class, Weight), subject_of(V, S), class_answers(Class, Question, Direction), Points = fn:mult(Direction, Weight).

score_0(S, Question, Sum) :-
  evidence_points(S, Name, Question, Points), !mere_hint(Name) |> do fn:group_by(S, Question), let Sum = fn:sum(Points).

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
