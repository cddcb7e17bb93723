# Turns points into classes.

# A subject's points after the last round of sharing.
Decl final_score(Subject, Question, Points) descr [private()] bound [/any, /name, /number].

# A class that is stated without --guess.
Decl sure_class(Subject, Class) descr [private()] bound [/any, /name].

# The kind of a subject of Bytes bytes: /pointer or a kind of primitive. Mode is /sure or /guess.
Decl subject_kind(Subject, Bytes, Mode, Kind) descr [private(), shared()] bound [/any, /number, /name, /name].

# A subject's form and size, and the class that its points speak for.
Decl subject_form(Subject, Form, Bytes) descr [private()] bound [/any, /name, /number].
Decl favoured_class(Subject, Class, Points) descr [private(), shared()] bound [/any, /name, /number].

# A subject that is surely a number, one that surely has a sign, and a word that may be a pointer or a number.
Decl sure_number(Subject, Bytes) descr [private()] bound [/any, /number].
Decl sure_sign(Subject, Sign) descr [private()] bound [/any, /name].
Decl open_word(Subject, Bytes) descr [private()] bound [/any, /number].

favoured_class(S, Class, Points) :-
  final_score(S, Question, Signed), class_answers(Class, Question, Direction), Points = fn:mult(Signed, Direction), Points > 0.

# A subject whose own uses speak plainly for both signs stays vague, unless one side is twice the other.
# Plain weights count here, since the optimiser may have caused such a conflict but need not have.
emphatic(S, Class, Name, Level, Points) :-
  evidence_count(S, Name, Level, Count), evidence_weight(Name, Class, Plain, Optimised, _), Plain >= 40, Optimised >= 15,
  class_answers(Class, /sign, _), Points = fn:div(fn:mult(Plain, 2, Count), fn:plus(Count, 1)).
emphatic(S, Class, /user, /plain, Points) :-
  evidence_points(S, /user, /sign, Signed), class_answers(Class, /sign, Direction), Points = fn:mult(Signed, Direction), Points > 0.
emphasis(S, Class, Sum) :- emphatic(S, Class, Name, Level, Points) |> do fn:group_by(S, Class), let Sum = fn:sum(Points).

contested(S, Class) :- emphasis(S, Class, For), opposite(Class, Other), emphasis(S, Other, Against), For < fn:mult(Against, 2).

decided(S, Class) :-
  favoured_class(S, Class, Points), subject_form(S, _, Bytes), sure_from(Class, Bytes, Enough), Points >= Enough, !contested(S, Class).

opposite(/signed, /unsigned).
opposite(/unsigned, /signed).
opposite(/pointer, /number).
opposite(/number, /pointer).

# Points fade with distance, but a wrapper that only hands a value on has the type of what it wraps,
# however deep that lies.
relays(From, To) :- subject_link(To, From, /passed), param(_, _, To).
relays(From, To) :- subject_link(From, To, /received), result_subject(_, To).

# So has a variable that only ever copies one other, however long the chain.
copying(/merged).
copying(/assigned).

sources(To, Count) :- copying(Link), subject_link(From, To, Link) |> do fn:group_by(To), let Count = fn:count().
copies(From, To) :- sources(To, 1), copying(Link), subject_link(From, To, Link).

relays(From, To) :- copies(From, To).
relays(To, From) :- copies(From, To).

silent(S, Class) :- relays(_, S), class_answers(Class, Question, _), !score_0(S, Question, _), opposite(Class, Other), !favoured_class(S, Other, _).

relayed(To, Class) :- decided(From, Class), relays(From, To), silent(To, Class).
relayed(To, Class) :- relayed(From, Class), relays(From, To), silent(To, Class).

sure_class(S, Class) :- decided(S, Class).
sure_class(S, Class) :- relayed(S, Class), opposite(Class, Other), !relayed(S, Other).

subject_form(S, Form, Bytes) :- subject_of(V, S), value_ir_type(V, IR), scalar_form(IR, Form, Bytes), Form != /pointer, !register_bytes(V, _).
subject_form(S, /integer, Bytes) :- register_bytes(V, Bytes), subject_of(V, S).
subject_form(S, /integer, Bytes) :- result_bytes(F, Bytes), result_subject(F, S).
subject_form(S, Form, Bytes) :-
  result_subject(F, S), return_inst(_, F, V), value_ir_type(V, IR), scalar_form(IR, Form, Bytes), Form != /pointer, !result_bytes(F, _).
subject_form(S, /integer, Bytes) :- spirv_signless(V, Bytes), subject_of(V, S).
subject_form(Cell, /integer, Bytes) :- cell_subject(Cell, _, _, /integer, Bytes).
subject_form(Cell, /word, Bytes) :- cell_subject(Cell, _, _, /word, Bytes).

subject_kind(S, Bytes, /sure, /pointer) :- subject_form(S, _, Bytes), sure_class(S, /pointer).

# A sign says nothing until the subject is known to be a number: pointers too are compared as unsigned.
sure_number(S, Bytes) :- subject_form(S, /integer, Bytes), !sure_class(S, /pointer).
sure_number(S, Bytes) :- subject_form(S, /word, Bytes), sure_class(S, /number).

sure_sign(S, /signed) :- sure_class(S, /signed).
sure_sign(S, /unsigned) :- sure_class(S, /unsigned).

computed_with(S) :- integer_use(_, _, _, V), subject_of(V, S).
computed_with(S) :- integer_use(I, _, _, _), subject_of(I, S).
computed_with(From) :- computed_with(To), subject_link(From, To, _).
computed_with(S) :- final_score(S, _, Points), Points != 0.
computed_with(S) :- evidence_points(S, _, _, _).

subject_kind(S, Bytes, /sure, Sign) :- sure_number(S, Bytes), sure_sign(S, Sign).
subject_kind(S, Bytes, /sure, /number) :- sure_number(S, Bytes), !sure_sign(S, _), computed_with(S).
subject_kind(S, Bytes, /sure, /generic) :- sure_number(S, Bytes), !sure_sign(S, _), !computed_with(S).

open_word(S, Bytes) :- subject_form(S, /word, Bytes), !sure_class(S, /pointer), !sure_class(S, /number).

subject_kind(S, Bytes, /sure, /pointer_or_number) :- open_word(S, Bytes), computed_with(S).
subject_kind(S, Bytes, /sure, /generic) :- open_word(S, Bytes), !computed_with(S).

# What users see of the weighing.
named(S, S) :- subject_of(S, S).
named(S, S) :- result_subject(_, S).
named(Slot, Slot) :- slot_load(Slot, I), subject_of(I, Slot).
named(Cell, I) :- first_cell_access(Cell, I), cell_subject(Cell, _, _, /integer, _), !subject_of(I, I).

result_value(F, S) :- result_subject(F, S).

type_evidence(V, Name, Place) :- subject_shows(S, Name, Place), named(S, V), evidence_points(S, Name, _, _).
type_evidence(V, /user, Place) :- user_evidence(Place, _, _), subject_of(Place, S), named(S, V).
type_score(V, Class, Points) :- favoured_class(S, Class, Points), named(S, V).

# What a subject hears over one kind of link, and its own evidence, by the class that each speaks for.
Decl subject_reason(Subject, Class, Reason) descr [private()] bound [/any, /name, /name].

subject_reason(S, Class, Name) :-
  evidence_points(S, Name, Question, Points), !mere_hint(Name), class_answers(Class, Question, Direction), fn:mult(Points, Direction) > 0.
subject_reason(S, Class, Link) :- sure_class(From, Class), class_answers(Class, Question, _), link_strength(From, S, Question, Link, _).

first_class_of(/signed).
first_class_of(/pointer).

type_conflict(V, For, Against) :-
  named(S, V), first_class_of(Class), opposite(Class, Other), !sure_class(S, Class), !sure_class(S, Other), !sure_class(S, /pointer),
  subject_reason(S, Class, For), subject_reason(S, Other, Against).

# The reasons for the class that a subject is given.
Decl deciding_reason(Subject, Reason) descr [private(), shared()] bound [/any, /name].

deciding_reason(S, Name) :- sure_class(S, /pointer), subject_reason(S, /pointer, Name).
deciding_reason(S, Name) :- sure_class(S, /number), !sure_sign(S, _), subject_reason(S, /number, Name).
deciding_reason(S, Name) :- sure_number(S, _), sure_sign(S, Sign), subject_reason(S, Sign, Name).
