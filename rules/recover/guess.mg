# Rounds what decide.mg leaves vague to the likeliest C type, for --guess.

# Most 64-bit words are pointers. Where pointers have 32 bits, as int has, one needs some evidence.
guessed_pointer(S, Bytes) :- subject_form(S, _, Bytes), sure_class(S, /pointer).
guessed_pointer(S, Bytes) :- open_word(S, Bytes), Bytes > 4, !favoured_class(S, /number, _).
guessed_pointer(S, Bytes) :- open_word(S, Bytes), favoured_class(S, /pointer, _).

unsure(S, Bytes) :- subject_form(S, _, Bytes), !guessed_pointer(S, Bytes), !sure_sign(S, _).

# A program keeps to its habits: one has size_t where another has int64_t.
slot_of(P, M) :- param(F, _, P), module_symbol(F, M, _, _, _).
slot_of(S, M) :- result_subject(F, S), module_symbol(F, M, _, _, _).

example(M, Bytes, S, Direction) :-
  slot_of(S, M), sure_number(S, Bytes), final_score(S, /sign, Points), class_answers(_, /sign, Direction), fn:mult(Points, Direction) >= 25.
examples(M, Bytes, Sum, Count) :-
  example(M, Bytes, S, Direction) |> do fn:group_by(M, Bytes), let Sum = fn:sum(Direction), let Count = fn:count().

# A few examples count for less than many.
convention(M, Bytes, Points) :-
  examples(M, Bytes, Sum, Count), convention_weight(Most), Points = fn:div(fn:mult(Sum, Most), fn:plus(Count, 4)).

home(S, M) :- unsure(S, _), inst(S, F, _), module_symbol(F, M, _, _, _).
home(P, M) :- unsure(P, _), param(F, _, P), module_symbol(F, M, _, _, _).

# The fields of one struct are written by one hand.
sibling(C, Bytes, Cell, Direction) :-
  struct_class(C), cell_subject(Cell, C, _, _, Bytes), sure_number(Cell, Bytes), sure_sign(Cell, Sign), class_answers(Sign, /sign, Direction).
siblings(C, Bytes, Sum, Count) :-
  sibling(C, Bytes, Cell, Direction) |> do fn:group_by(C, Bytes), let Sum = fn:sum(Direction), let Count = fn:count().

# The points in favour of /signed, by where they come from.
leaning(S, Bytes, /prior, Points) :- unsure(S, Bytes), signed_prior(Bytes, Points).
leaning(S, Bytes, /prior, -1) :- unsure(S, Bytes), !signed_prior(Bytes, _).
leaning(S, Bytes, /evidence, Points) :- unsure(S, Bytes), final_score(S, /sign, Points).
leaning(S, Bytes, /convention, Points) :- unsure(S, Bytes), home(S, M), convention(M, Bytes, Points).
leaning(Cell, Bytes, /convention, Points) :-
  unsure(Cell, Bytes), cell_subject(Cell, C, _, _, Bytes), siblings(C, Bytes, Sum, Count), convention_weight(Most),
  Points = fn:div(fn:mult(Sum, Most), fn:plus(Count, 4)).
leaning(S, 4, Name, Points) :- unsure(S, 4), evidence_points(S, Name, /sign, Points), mere_hint(Name).

leans(S, Bytes, Sum) :- leaning(S, Bytes, Source, Points) |> do fn:group_by(S, Bytes), let Sum = fn:sum(Points).

subject_kind(S, Bytes, /guess, /pointer) :- guessed_pointer(S, Bytes).
subject_kind(S, Bytes, /guess, Sign) :- subject_form(S, _, Bytes), sure_sign(S, Sign), !guessed_pointer(S, Bytes).
subject_kind(S, Bytes, /guess, /signed) :- leans(S, Bytes, Points), Points >= 0.
subject_kind(S, Bytes, /guess, /unsigned) :- leans(S, Bytes, Points), Points < 0.
