# Evidence that an integer as wide as a pointer is one, or is not.

# Even compiled code may keep an address in an integer, as a uintptr_t.
cast_parameter(V, P) :- inst(Cast, _, /inttoptr), operand(Cast, 0, V), !word_value(V), variable_of(V, P), param(_, _, P).

value_shows(V, /dereferenced, I) :- cast_parameter(V, P), scalar_access(I, P, _, _, _, _).
value_shows(V, /dereferenced, I) :- cast_parameter(V, P), indirect_call(I, P).
value_shows(V, /dereferenced, I) :- same_bits(V, Cast, _), word_value(V), memory_use(I, Cast, _).
value_shows(V, /dereferenced, I) :- data_access(I, V, _, _), word_value(V).
value_shows(V, /dereferenced, I) :- same_bits(V, Cast, _), word_value(V), call_site(I, Cast, _, _).
value_shows(V, /cast_to_pointer, I) :- inst(I, _, /inttoptr), operand(I, 0, V), word_value(V).

value_shows(V, /address_of, V) :- stored_form(IR, /word, _), ir_type(IR, _, /pointer), value_ir_type(V, IR), variable_of(V, V).

value_shows(I, /computed_number, I) :- word_value(I), inst(I, _, Opcode), makes_number(Opcode).
value_shows(I, /computed_number, I) :- integer_use(I, /and, 1, C), word_value(I), constant_int(C, Mask), Mask >= 0.
value_shows(I, /computed_number, I) :- integer_use(I, /sub, 0, C), word_value(I), constant_int(C, _).

takes(/mul, /used_as_number).
takes(/shl, /used_as_number).
takes(/ashr, /used_as_number).
takes(/sdiv, /used_as_number).
takes(/udiv, /used_as_number).
takes(/srem, /used_as_number).
takes(/sitofp, /used_as_number).
takes(/uitofp, /used_as_number).
takes(/switch, /used_as_number).
takes(/urem, /bits_taken).
takes(/lshr, /bits_taken).
takes(/and, /bits_taken).
takes(/or, /bits_taken).
takes(/xor, /bits_taken).
takes(/trunc, /low_half_taken).

says_nothing(I, N) :- idiom_use(I, N), inst(I, F, _), register_function(F), !reads_sign(I, _).
says_nothing(I, 0) :- halves_subtracted(Difference, _, _), operand(Difference, _, I).
says_nothing(I, N) :- flag_arithmetic(I), operand(I, N, _).

value_shows(V, Name, I) :- word_value(V), operand(I, N, V), inst(I, _, Opcode), takes(Opcode, Name), !says_nothing(I, N), !aligns(I, V).
value_shows(V, /signed_order, I) :-
  integer_use(I, /icmp, _, V), word_value(V), inst_predicate(I, Predicate), comparison_wants(Predicate, /signed).
value_shows(I, /difference, I) :- integer_use(I, /sub, 1, V), word_value(I), !constant_int(V, _).

value_shows(V, /used_as_number, I) :-
  intrinsic_name(F, Name), :string:matches(Name, "^llvm[.](bswap|ct(lz|tz|pop)|fsh[lr]|abs|s(min|max)|.mul[.]with)"), call_site(I, F, _, _),
  passes(I, _, V), word_value(V).
value_shows(V, /used_as_number, I) :- integer_use(I, /sub, 0, Zero), constant_int(Zero, 0), operand(I, 1, V), word_value(V).
value_shows(V, /subtrahend, I) :- integer_use(I, /sub, 1, V), word_value(V), !constant_int(V, _).
value_shows(I, /plain_sum, I) :- word_sum(I, _, _, /assumed), !used_as_address(I), !past_struct(I).

subject_shows(X, /accumulated, I) :- accumulator(X, I).

# A field that holds a pointer of a struct's class is an address, however far away the members are accessed.
subject_shows(Cell, /holds_struct, I) :- struct_class(C), pointee_class(I, C), accessed_cell(I, Cell), cell_subject(Cell, _, _, /word, _).

# So is the end of an array of structs, through which nothing is ever accessed.
past_struct(Sum) :- struct_class(C), pointee_class(P, C), pointer_of(Base, P), word_sum(Sum, Base, _, _).

subject_shows(Cell, /holds_struct, Store) :-
  past_struct(Sum), variable_of(V, Sum), store_writes(Store, V), accessed_cell(Store, Cell), cell_subject(Cell, _, _, /word, _).

# A total in a field is cleared and added to. So is a cursor, but that is also accessed through.
added_to(Cell, Sum) :- word_sum(Sum, Load, _, _), accessed_cell(Load, Cell), store_writes(Store, Sum), accessed_cell(Store, Cell).

subject_shows(Cell, /accumulated, Sum) :- added_to(Cell, Sum), value_reaches(Zero, Cell, /stored, _), constant_int(Zero, 0).

by_basis(/shown, /added_to_base).
by_basis(/assumed, /added_second).

value_shows(V, Name, I) :- word_sum(I, _, X, Basis), by_basis(Basis, Name), operand(I, _, V), variable_of(V, X).

trusted(/override).
trusted(/intrinsic).
trusted(Rule) :- prototype_rule(Rule).

wants(I, V, Type) :- word_value(V), operand(I, N, V), telling_expectation(I, N, Type, Rule), trusted(Rule).

value_shows(V, /pointer_prototype, I) :- wants(I, V, Type), c_class(Type, /pointer).
value_shows(V, /number_prototype, I) :- wants(I, V, Type), c_class(Type, /number).
value_shows(V, /pointer_prototype, I) :- import_value(I, V, /pointer, _), word_value(V).
value_shows(V, /number_prototype, I) :- import_value(I, V, Class, _), Class != /pointer, word_value(V).
