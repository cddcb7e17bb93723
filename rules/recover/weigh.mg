# Adds up each subject's own evidence.
#
# A subject is asked two questions: /sign, where points above 0 say signed, and /address, where they
# say pointer.

# Evidence on a subject; value_shows is that on a value.
Decl subject_shows(Subject, Evidence, Place) descr [private(), shared()] bound [/subject, /name, /value].

# The question that a class answers, and the direction of its points.
Decl class_answers(Class, Question, Direction) descr [private(), shared()] bound [/name, /name, /number].

# How often a subject shows one kind of evidence, in code of each level.
Decl evidence_count(Subject, Evidence, Level, Count) descr [private()] bound [/subject, /name, /name, /number].

# The points that one kind of evidence gives a subject, in the direction of its class.
Decl evidence_points(Subject, Evidence, Question, Points) descr [private(), shared()] bound [/subject, /name, /name, /number].

Decl own_score(Subject, Question, Points) descr [private()] bound [/subject, /name, /number].

# The column of evidence_table that holds for a function.
Decl evidence_level(Func, Level) descr [private()] bound [/func, /name].

class_answers(/signed, /sign, 1).
class_answers(/unsigned, /sign, -1).
class_answers(/pointer, /address, 1).
class_answers(/number, /address, -1).

fitted(Name, /plain, Class, Weight) :- evidence_table(Name, Class, Weight, _, _, _, _, _).
fitted(Name, /optimised, Class, Weight) :- evidence_table(Name, Class, _, Weight, _, _, _, _).
fitted(Name, /erased, Class, Weight) :- evidence_table(Name, Class, _, _, Weight, _, _, _).
fitted(Name, /machine, Class, Weight) :- evidence_table(Name, Class, _, _, _, Weight, _, _).
fitted(Name, /plain_machine, Class, Weight) :- evidence_table(Name, Class, _, _, _, _, Weight, _).

weight(Name, Level, Class, Weight) :- fitted(Name, Level, Class, Weight), !override_weight(Name, _).
weight(Name, Level, Class, Weight) :- fitted(Name, Level, Class, _), override_weight(Name, Weight).

evidence_weight(Name, Class, Plain, Optimised, Reason) :-
  evidence_table(Name, Class, _, _, _, _, _, Reason), weight(Name, /plain, _, Plain), weight(Name, /optimised, _, Optimised).

link_weight(Name, Question, Forward, Backward, Reason) :- link_table(Name, Question, Forward, Backward, Reason), !override_weight(Name, _).
link_weight(Name, Question, Weight, Weight, Reason) :- link_table(Name, Question, _, _, Reason), override_weight(Name, Weight).

input_warning(Message) :-
  override_weight(Name, _), !fitted(Name, _, _, _), !link_table(Name, _, _, _, _), !habit_table(Name, _, _),
  Message = {/text: ["override_weight names ", Name, ", which is in neither evidence_weight nor link_weight"]}.
input_warning(Message) :-
  user_evidence(_, Class, _), !class_answers(Class, _, _),
  Message = {/text: ["user_evidence names ", Class, "; the classes are /signed, /unsigned, /pointer and /number"]}.

subject_shows(S, Name, Place) :- value_shows(V, Name, Place), subject_of(V, S).

optimised_in(F, M) :- function_level(F, /optimised), module_symbol(F, M, _, _, _).

evidence_level(F, /plain) :- function_level(F, /plain).
evidence_level(F, /optimised) :- optimised_in(F, M), !lifted_module(M).
evidence_level(F, /erased) :- optimised_in(F, M), erased_module(M).
evidence_level(F, /machine) :- optimised_in(F, M), lifted_module(M), !erased_module(M), !attribute(F, /function, /optnone).
evidence_level(F, /plain_machine) :- optimised_in(F, M), lifted_module(M), !erased_module(M), attribute(F, /function, /optnone).

# Evidence that has no instruction for its place is a declaration, a name or a constant, and alike in all code.
evidence_count(S, Name, Level, Count) :-
  subject_shows(S, Name, Place), inst(Place, F, Opcode), evidence_level(F, Level) |> do fn:group_by(S, Name, Level), let Count = fn:count().
evidence_count(S, Name, /optimised, Count) :-
  subject_shows(S, Name, Place), !inst(Place, _, _) |> do fn:group_by(S, Name), let Count = fn:count().

# Repetition adds less and less: n sightings count 2n / (n + 1) times as much as one.
evidence_points(S, Name, Question, Points) :-
  evidence_count(S, Name, Level, Count), weight(Name, Level, Class, Weight), Weight != 0, class_answers(Class, Question, Direction),
  Points = fn:div(fn:mult(Direction, Weight, 2, Count), fn:plus(Count, 1)).
evidence_points(S, /user, Question, Points) :-
  user_evidence(V, Class, Weight), subject_of(V, S), class_answers(Class, Question, Direction), Points = fn:mult(Direction, Weight).

own_score(S, Question, Sum) :-
  evidence_points(S, Name, Question, Points), !mere_hint(Name) |> do fn:group_by(S, Question), let Sum = fn:sum(Points).
