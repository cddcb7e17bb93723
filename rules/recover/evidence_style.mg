# Evidence of a sign from what C programmers use each kind of integer for.

Decl subtracts_addresses(Inst) descr [private()] bound [/inst].

subtracts_addresses(I) :- integer_use(I, /sub, 1, V), inst(V, _, /ptrtoint).

value_shows(I, /address_difference, I) :- subtracts_addresses(I).
value_shows(I, /address_difference, I) :- integer_use(I, /sub, 1, V), word_value(I), variable_of(V, X), used_as_address(X).
value_shows(I, /address_as_number, I) :- inst(I, _, /ptrtoint), !word_value(I).
value_shows(V, /address_as_number, I) :- inst(I, _, /inttoptr), operand(I, 0, V), !word_value(V).

value_shows(V, /subscript, I) :- gep_stride(I, N, _), operand(I, N, V), integer_value(V, _).
value_shows(V, /subscript, I) :- word_sum(I, _, X, _), used_as_address(I), operand(I, _, V), variable_of(V, X).

negates(I) :- integer_use(I, /sub, 0, Zero), constant_int(Zero, 0), !word_value(I).

value_shows(I, /negation, I) :- negates(I).
value_shows(V, /negation, I) :- negates(I), operand(I, 1, V).

value_shows(I, /truth_value, I) :- integer_use(I, /zext, 0, V), is_condition(V), integer_value(I, 4).
value_shows(I, /flag_byte, I) :- integer_use(I, /zext, 0, V), is_condition(V), integer_value(I, 1).
value_shows(I, /minus_one, I) :- integer_use(I, /sext, 0, V), is_condition(V), integer_value(I, 4).
value_shows(I, /truncated, I) :- integer_use(I, /trunc, 0, _), integer_value(I, 4).
value_shows(V, /cut_to_int, I) :- variable_use(I, /trunc, 0, V), integer_value(I, 4).
value_shows(V, /cut_to_bytes, I) :- variable_use(I, /trunc, 0, V), integer_value(I, Bytes), Bytes < 4, !is_condition(I).
value_shows(I, /from_bytes, I) :- integer_use(I, /zext, 0, V), integer_value(I, 4), !is_condition(V).

bits(I, Opcode, V) :- :list:member(Opcode, [/and, /or, /xor]), variable_use(I, Opcode, _, V), !is_condition(V).

value_shows(V, /scrambled, I) :- bits(I, /xor, V).
value_shows(I, /scrambled, I) :- bits(I, /xor, _).
value_shows(V, /masked, I) :- bits(I, /and, V).
value_shows(I, /masked, I) :- bits(I, /and, _).
value_shows(V, /combined, I) :- bits(I, /or, V).
value_shows(I, /combined, I) :- bits(I, /or, _).
value_shows(V, /shifted_left, I) :- variable_use(I, /shl, 0, V).
value_shows(I, /top_byte_set, I) :-
  integer_use(I, /shl, 1, C), constant_int(C, Amount), integer_value(I, Bytes), Amount = fn:mult(fn:minus(Bytes, 1), 8).
value_shows(V, /shift_amount, I) :- :list:member(Opcode, [/shl, /lshr, /ashr]), variable_use(I, Opcode, 1, V).
value_shows(V, /switched, I) :- variable_use(I, /switch, 0, V).

subject_shows(Cell, /flag_word, I) :-
  cell_subject(Cell, _, _, /integer, _), subject_link(I, Cell, /stored), bits(I, Opcode, V), Opcode != /xor, subject_of(V, Cell).

scrambles(I) :-
  :list:member(Name, ["llvm.fshl", "llvm.fshr", "llvm.bswap", "llvm.ctlz", "llvm.cttz", "llvm.ctpop"]), intrinsic_name(F, Name),
  call_site(I, F, _, _).

value_shows(V, /scrambled, I) :- scrambles(I), passes(I, 0, V).
value_shows(I, /top_byte_set, I) :- call_site(I, F, _, _), intrinsic_name(F, "llvm.bswap").
