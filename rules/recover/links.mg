# Links: pairs of subjects that probably have one type, by the way in which they meet.

# A value, perhaps a constant, reaches a subject.
Decl value_reaches(Value, Subject, Link, Place) descr [private()] bound [/value, /subject, /name, /value].

Decl subject_link(From, To, Link) descr [private(), shared()] bound [/subject, /subject, /name].

link_by(I, /merged) :- inst(I, _, /phi).
link_by(I, /chosen) :- inst(I, _, /select).
link_by(I, /merged) :- register_source(I, _).
link_by(I, /returned) :- return_inst(I, _, _).

value_reaches(V, X, Link, I) :- variable_gets(X, V, I), integer_value(V, _), link_by(I, Link).
value_reaches(V, X, /assigned, I) :- variable_gets(X, V, I), integer_value(V, _), !link_by(I, _).

# A helper that hands back its parameter and does nothing else with it joins none of its callers.
examined(P) :- hands_back(F, N), param(F, N, P), variable_of(V, P), value_shows(V, Name, _), !mere_hint(Name).
examined(P) :- hands_back(F, N), param(F, N, P), variable_of(V, P), passes(I, K, V), calls(I, G), !hands_back(G, K).

idle(P) :- hands_back(F, N), param(F, N, P), !examined(P).
idle(P) :- stale_value(P).

argument(I, V, P) :- linked_call(I, F), passes(I, N, V), integer_value(V, Bytes), param(F, N, P), integer_value(P, Bytes).

value_reaches(V, P, /passed, I) :- argument(I, V, P), !idle(P).
value_reaches(V, I, /assigned, I) :- hands_back(F, N), calls(I, F), passes(I, N, V), integer_value(V, Bytes), integer_value(I, Bytes).

subject_link(S, P, /lent) :- argument(_, V, P), idle(P), subject_of(V, S).
subject_link(S, I, /received) :- result_fits(I, F), result_subject(F, S), !hands_back(F, _), !borrows_subject(I, _), S != I.

subject_link(P, Q, /same_callee) :-
  stands_with(F, First), param(F, N, P), param(First, N, Q), integer_value(P, Bytes), integer_value(Q, Bytes).
subject_link(R, S, /same_callee) :- stands_with(F, First), result_subject(F, R), result_subject(First, S), R != S.

subject_link(Cell, I, /loaded) :- accessed_cell(I, Cell), integer_value(I, _), !borrows_subject(I, _).
value_reaches(V, Cell, /stored, I) :- accessed_cell(I, Cell), store_writes(I, V), integer_value(V, _).
value_reaches(X, Cell, /stored, X) :- initial_cell(C, Offset, /word, Bytes, X), cell_subject(Cell, C, Offset, /word, Bytes).

subject_link(From, To, /same_memory) :-
  shares_scalars(C, D), cell_subject(From, C, 0, Form, Bytes), cell_subject(To, D, 0, Form, Bytes).
subject_link(From, To, /same_memory) :-
  same_cell(C, Offset, D, Inner, Form, Bytes), cell_subject(From, C, Offset, Form, Bytes), cell_subject(To, D, Inner, Form, Bytes).

subject_link(S, To, Link) :- value_reaches(V, To, Link, _), subject_of(V, S), S != To.
subject_link(S, T, Link) :- value_link(V, W, Link), subject_of(V, S), subject_of(W, T), S != T.

# The operands whose type C gives to the result.
carries(/add, 0, /arithmetic).
carries(/add, 1, /arithmetic).
carries(/sub, 0, /arithmetic).
carries(/sub, 1, /arithmetic).
carries(/mul, 0, /arithmetic).
carries(/mul, 1, /arithmetic).
carries(/shl, 0, /bitwise).
carries(/and, 0, /bitwise).
carries(/and, 1, /bitwise).
carries(/or, 0, /bitwise).
carries(/or, 1, /bitwise).
carries(/xor, 0, /bitwise).
carries(/xor, 1, /bitwise).
carries(/lshr, 0, /scaled).
carries(/ashr, 0, /scaled).
carries(/udiv, 0, /scaled).
carries(/sdiv, 0, /scaled).
carries(/trunc, 0, /narrowed).
carries(/sext, 0, /widened).
carries(/zext, 0, /widened).

value_link(V, I, Link) :- integer_use(I, Opcode, N, V), carries(Opcode, N, Link), !is_condition(V), !is_condition(I), !used_as_address(I).
value_link(A, B, /compared) :- integer_use(I, /icmp, 0, A), operand(I, 1, B).
value_link(A, B, /compared) :- flag_comparison(_, _, A, B).

keeps_operand_type(Name) :-
  :list:member(Name, ["llvm.smax", "llvm.smin", "llvm.umax", "llvm.umin", "llvm.usub.sat", "llvm.uadd.sat", "llvm.abs", "llvm.expect"]).

value_link(V, I, /chosen) :- keeps_operand_type(Name), intrinsic_name(F, Name), call_site(I, F, _, _), passes(I, _, V).

value_link(From, I, /offset) :- word_offset(I, From, _).

basis_link(/shown, /offset).
basis_link(/assumed, /first_addend).

value_link(Base, I, Link) :- word_sum(I, X, _, Basis), basis_link(Basis, Link), operand(I, _, Base), variable_of(Base, X).
value_link(A, B, /subtracted) :- integer_use(I, /sub, 0, A), word_value(I), operand(I, 1, B).
# A difference that is wanted as an int is taken of the low halves.
Decl halves_subtracted(Inst, From, Taken) descr [private()] bound [/inst, /value, /value].

halves_subtracted(I, A, B) :-
  word_value(B), operand(LowB, 0, B), inst(LowB, _, /trunc), operand(I, 1, LowB), inst(I, _, /sub), operand(I, 0, LowA), inst(LowA, _, /trunc),
  operand(LowA, 0, A), word_value(A).

value_link(A, B, /subtracted) :- halves_subtracted(_, A, B).

# Addresses and sizes are rounded alike.
Decl aligns(Inst, Value) descr [private()] bound [/inst, /value].

value_link(V, I, /aligned) :- aligns(I, V).

aligns(I, V) :-
  integer_use(I, /and, 0, V), word_value(I), operand(I, 1, C), constant_int(C, Mask), Mask < 0, large_number(Large), fn:plus(Mask, Large) >= 0.
