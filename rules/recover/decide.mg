# Turns points into classes.

# A class that is stated without --guess.
Decl sure_class(Subject, Class) descr [private(), shared()] bound [/subject, /name].

# The kind of a subject of Bytes bytes: /pointer or a kind of primitive. Mode is /sure or /guess.
Decl subject_kind(Subject, Bytes, Mode, Kind) descr [private(), shared()] bound [/subject, /number, /name, /name].

# The class that a subject's own and its neighbours' evidence speak for.
Decl favoured_class(Subject, Class, Points) descr [private(), shared()] bound [/subject, /name, /number].

# A subject that is surely a number, and one that surely has a sign.
Decl sure_number(Subject, Bytes) descr [private()] bound [/subject, /number].
Decl sure_sign(Subject, Sign) descr [private()] bound [/subject, /name].

Decl opposite_class(Class, Other) descr [private()] bound [/name, /name].

opposite_class(Class, Other) :- class_answers(Class, Question, _), class_answers(Other, Question, _), Class != Other.

favoured_class(S, Class, Points) :-
  final_score(S, Question, Signed), class_answers(Class, Question, Direction), Points = fn:mult(Signed, Direction), Points > 0.

# Sightings are counted here, not points: the optimiser may have caused such a conflict, but need not have.
emphatic(S, Class, Name, Level, Count) :-
  plain_speaking(Name), !override_weight(Name, 0), evidence_count(S, Name, Level, Count), evidence_weight(Name, Class, _, _, _).
emphatic(S, Class, Name, /plain, Count) :-
  plain_as_written(Name), !override_weight(Name, 0), evidence_count(S, Name, /plain, Count), as_compiled(S), !is_slot(S),
  evidence_weight(Name, Class, _, _, _).
emphasis(S, Class, Sum) :- emphatic(S, Class, Name, Level, Count) |> do fn:group_by(S, Class), let Sum = fn:sum(Count).

# What is declared, or what the user says, settles it.
settled(S) :- evidence_points(S, /user, /sign, _).
settled(S) :- evidence_points(S, Name, /sign, _), declaration(Name).

contested(S, Class) :-
  emphasis(S, Class, For), opposite_class(Class, Other), emphasis(S, Other, Against), clear_majority(Ratio), For < fn:mult(Against, Ratio),
  !settled(S).

candidate(S, Class, Evidence, Total) :-
  favoured_class(S, Class, Evidence), least_evidence(Least), Evidence >= Least, class_answers(Class, Question, Direction),
  leaning(S, _, Question, Points), Total = fn:mult(Points, Direction), !contested(S, Class), !ungrounded(S, Class).

decided(S, Class) :- candidate(S, Class, Evidence, Total), ample_evidence(Ample, Left), Evidence >= Ample, Total >= Left.
decided(S, Class) :- candidate(S, Class, _, Total), is_slot(S), sure_from(Class, Enough, _, _), Total >= Enough.
decided(S, Class) :- candidate(S, Class, _, Total), !is_slot(S), sure_from(Class, _, Enough, _), Total >= Enough.

# Points fade with distance, but a wrapper that only hands a value on has the type of what it wraps,
# however deep that lies.
relays(From, To) :- subject_link(To, From, /passed), param(_, _, To).
relays(From, To) :- subject_link(From, To, /received), result_subject(_, To).

# A field of words has the class of what is loaded from it, if all loads agree.
relays(Load, Cell) :- subject_link(Cell, Load, /loaded).

# A variable that only ever copies one other has its class, however long the chain.
copying(/merged).
copying(/chosen).
copying(/assigned).

sources(To, Count) :- copying(Link), subject_link(From, To, Link) |> do fn:group_by(To), let Count = fn:count().
copies(From, To) :- sources(To, 1), copying(Link), subject_link(From, To, Link).

relays(From, To) :- copies(From, To).
relays(To, From) :- copies(From, To).

# Hints are in no score, but one that is strong enough to show a pointer is not silence.
hinted(S, /pointer) :- mere_hint(Name), evidence_points(S, Name, /address, Points), ample_evidence(Ample, _), Points >= Ample.

silent(S, Class) :-
  relays(_, S), class_answers(Class, Question, _), !own_score(S, Question, _), opposite_class(Class, Other), !favoured_class(S, Other, _),
  !hinted(S, Other).

relayed(To, Class) :- decided(From, Class), relays(From, To), silent(To, Class).
relayed(To, Class) :- relayed(From, Class), relays(From, To), silent(To, Class).

sure_class(S, Class) :- decided(S, Class).
sure_class(S, Class) :- relayed(S, Class), opposite_class(Class, Other), !relayed(S, Other).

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
computed_with(S) :- evidence_count(S, _, _, _).

subject_kind(S, Bytes, /sure, Sign) :- sure_number(S, Bytes), sure_sign(S, Sign).
subject_kind(S, Bytes, /sure, /number) :- sure_number(S, Bytes), !sure_sign(S, _), computed_with(S).
subject_kind(S, Bytes, /sure, /generic) :- sure_number(S, Bytes), !sure_sign(S, _), !computed_with(S).

open_word(S, Bytes) :- subject_form(S, /word, Bytes), !sure_class(S, /pointer), !sure_class(S, /number).

subject_kind(S, Bytes, /sure, /pointer_or_number) :- open_word(S, Bytes), computed_with(S).
subject_kind(S, Bytes, /sure, /generic) :- open_word(S, Bytes), !computed_with(S).

# --guess rounds what is left vague to the side that it leans to.
guessed_pointer(S, Bytes) :- subject_form(S, _, Bytes), sure_class(S, /pointer).
guessed_pointer(S, Bytes) :- open_word(S, Bytes), leaning(S, Bytes, /address, Points), Points > 0.

unsure(S, Bytes, Points) :- leaning(S, Bytes, /sign, Points), !guessed_pointer(S, Bytes), !sure_sign(S, _).

subject_kind(S, Bytes, /guess, /pointer) :- guessed_pointer(S, Bytes).
subject_kind(S, Bytes, /guess, Sign) :- subject_form(S, _, Bytes), sure_sign(S, Sign), !guessed_pointer(S, Bytes).
subject_kind(S, Bytes, /guess, /signed) :- unsure(S, Bytes, Points), Points >= 0.
subject_kind(S, Bytes, /guess, /unsigned) :- unsure(S, Bytes, Points), Points < 0.
