# Compiled code that no optimiser has touched. There an unsigned int or a signed byte seldom lacks a use that shows
# its sign, on itself or on what it is assigned to or from. Points without such a use make neither definite: an int
# that is only masked, or holds only bytes, gets as many, and so does an unsigned char that is cast for strlen.

# A subject of such code.
Decl as_compiled(Subject) descr [private()] bound [/subject].

# A class that has points, but no use that shows it.
Decl ungrounded(Subject, Class) descr [private()] bound [/subject, /name].

untouched(F, M) :- function_level(F, /plain), module_symbol(F, M, _, _, /defined), !lifted_module(M).

value_in(V, M) :- untouched(F, M), inst(V, F, _).
value_in(V, M) :- untouched(F, M), param(F, _, V).

elements_in(Cell, M) :- scalar_class(C, /integer, Bytes), pointee_class(P, C), value_in(P, M), cell_subject(Cell, C, 0, /integer, Bytes).

as_compiled(S) :- value_in(V, _), subject_of(V, S).
as_compiled(Cell) :- elements_in(Cell, _).
as_compiled(Cell) :- accessed_cell(I, Cell), value_in(I, _).

# A prototype's char * shows nothing in a module that keeps its text in unsigned char, as its promotions tell.
promotion_vote(/narrow_zero_extension, 1).
promotion_vote(/character, Against) :- clear_majority(Ratio), Against = fn:minus(0, Ratio).

byte_votes(M, Sum) :-
  elements_in(Cell, M), subject_form(Cell, _, 1), promotion_vote(Name, Vote), evidence_count(Cell, Name, /plain, Count), Votes = fn:mult(Vote, Count)
  |> do fn:group_by(M), let Sum = fn:sum(Votes).

perhaps_cast(Cell, /signed_element) :- byte_votes(M, Sum), Sum > 0, elements_in(Cell, M), subject_form(Cell, _, 1).

# C converts to and from int at every use of a narrower type, whatever the signs.
keeps_type(From, To) :- subject_link(From, To, Link), Link != /narrowed, Link != /widened .

grounded(S, Class) :-
  favoured_class(S, Class, _), class_answers(Class, /sign, Direction), evidence_points(S, Name, /sign, Points), fn:mult(Points, Direction) > 0,
  !mere_hint(Name), !mere_style(Name), !perhaps_cast(S, Name), untouched(_, _).
grounded(To, Class) :- grounded(From, Class), keeps_type(From, To), favoured_class(To, Class, _).
grounded(From, Class) :- grounded(To, Class), keeps_type(From, To), favoured_class(From, Class, _).

unusual(4, /unsigned).
unusual(1, /signed).

# Parameters and results have habits to go by as well, and thresholds that are fitted to those.
ungrounded(S, Class) :-
  as_compiled(S), !is_slot(S), subject_form(S, /integer, Bytes), unusual(Bytes, Class), favoured_class(S, Class, _), !grounded(S, Class).
