# What users see of the weighing.

# The reasons for the class that a subject is given.
Decl deciding_reason(Subject, Reason) descr [private(), shared()] bound [/subject, /name].

named(S, S) :- subject_of(S, S).
named(S, S) :- result_subject(_, S).
named(Slot, Slot) :- slot_load(Slot, I), subject_of(I, Slot).
named(Cell, I) :- first_cell_access(Cell, I), cell_subject(Cell, _, _, /integer, _), !subject_of(I, I).

result_value(F, S) :- result_subject(F, S).

type_evidence(V, Name, Place) :- subject_shows(S, Name, Place), named(S, V), evidence_points(S, Name, _, _).
type_evidence(V, /user, Place) :- user_evidence(Place, _, _), subject_of(Place, S), named(S, V).
type_score(V, Class, Points) :- favoured_class(S, Class, Points), named(S, V).

# What a subject hears over one kind of link, and its own evidence, by the class that each speaks for.
reason(S, Class, Name) :-
  evidence_points(S, Name, Question, Points), !mere_hint(Name), class_answers(Class, Question, Direction), fn:mult(Points, Direction) > 0.
reason(S, Class, Link) :- sure_class(From, Class), class_answers(Class, Question, _), link_strength(From, S, Question, Link, _).

type_conflict(V, For, Against) :-
  named(S, V), class_answers(Class, _, 1), opposite_class(Class, Other), !sure_class(S, Class), !sure_class(S, Other), !sure_class(S, /pointer),
  reason(S, Class, For), reason(S, Other, Against).

deciding_reason(S, Name) :- sure_class(S, /pointer), reason(S, /pointer, Name).
deciding_reason(S, Name) :- sure_class(S, /number), !sure_sign(S, _), reason(S, /number, Name).
deciding_reason(S, Name) :- sure_number(S, _), sure_sign(S, Sign), reason(S, Sign, Name).
