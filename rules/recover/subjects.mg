# Subjects: the variables and cells on which evidence is weighed, and the links between them.

# The subject of an integer.
Decl subject_of(Value, Subject) descr [private(), shared()] bound [/value, /any].

# The subject of a function's result.
Decl result_subject(Func, Subject) descr [private(), shared()] bound [/func, /value].

# An integer value, of the form /integer or /word.
Decl integer_value(Value, Bytes) descr [private(), shared()] bound [/value, /number].

# An instruction on integers, and one of its operands.
Decl integer_use(Inst, Opcode, Index, Value) descr [private()] bound [/inst, /name, /number, /value].

# An instruction that adds or subtracts a constant.
Decl adds_constant(Inst, From) descr [private(), shared()] bound [/inst, /value].

# A value, perhaps a constant, reaches a subject.
Decl value_reaches(Value, Subject, Link, Place) descr [private()] bound [/value, /any, /name, /value].

Decl subject_link(From, To, Link) descr [private(), shared()] bound [/any, /any, /name].

# A cell as a subject.
Decl cell_subject(Cell, Class, Offset, Form, Bytes) descr [private(), shared()] bound [/any, /any, /number, /name, /number].

# An IR type that evidence can be about. In lifted code an address may become an integer at any time.
weighed(IR) :- scalar_form(IR, /integer, _).
weighed(IR) :- stored_form(IR, /word, _).

integer_value(V, Bytes) :- weighed(IR), value_ir_type(V, IR), scalar_bytes(IR, Bytes), !register_bytes(V, _).
integer_value(V, Bytes) :- register_bytes(V, Bytes).

computes(/add).
computes(/sub).
computes(/mul).
computes(/sdiv).
computes(/udiv).
computes(/srem).
computes(/urem).
computes(/shl).
computes(/lshr).
computes(/ashr).
computes(/and).
computes(/or).
computes(/xor).
computes(/sext).
computes(/zext).
computes(/trunc).
computes(/icmp).
computes(/switch).

integer_use(I, Opcode, N, V) :- computes(Opcode), inst(I, _, Opcode), operand(I, N, V), integer_value(V, _), !idiom_use(I, N).

adds_constant(I, V) :- word_offset(I, V, _).
adds_constant(I, V) :- integer_use(I, /add, 0, V), !word_value(I), operand(I, 1, C), constant_int(C, _).
adds_constant(I, V) :- integer_use(I, /sub, 0, V), !word_value(I), operand(I, 1, C), constant_int(C, _).

result_subject(F, X) :- result_variable(F, X), return_inst(_, F, V), integer_value(V, _).

# Adding a constant changes neither a sign nor what is an address. A call has exactly its function's
# type and a load its field's, but a word is only linked to them: it may come out of a union.
# A result keeps to itself, since returning converts.
follows(I, From) :- adds_constant(I, From), variable_of(From, _), !result_subject(_, I).

exact(I) :- scalar_form(IR, /integer, _), value_ir_type(I, IR), !result_subject(_, I).

stands_for(I, S) :- calls(I, F), result_subject(F, S), !hands_back(F, _), exact(I), result_fits(I, F).
stands_for(I, Cell) :- accessed(I, Cell), exact(I).

result_fits(I, F) :- callee(I, F), integer_value(I, Bytes), return_inst(_, F, V), integer_value(V, Bytes).

subject_of(V, X) :- integer_value(V, _), variable_of(V, X), !follows(X, _), !stands_for(X, _).
subject_of(V, S) :- stands_for(X, S), variable_of(V, X), integer_value(V, _).
subject_of(V, S) :- follows(X, From), subject_of(From, S), variable_of(V, X), integer_value(V, _).

assignment(/phi, /merged).
assignment(/select, /merged).

link_by(I, Link) :- assignment(Opcode, Link), inst(I, _, Opcode).
link_by(I, /returned) :- return_inst(I, _, _).

value_reaches(V, X, Link, I) :- variable_gets(X, V, I), integer_value(V, _), link_by(I, Link).
value_reaches(V, X, /assigned, I) :- variable_gets(X, V, I), integer_value(V, _), !link_by(I, _).

callee(I, F) :- calls(I, F).
callee(I, F) :- called_like(I, F).

# A helper that hands back its parameter and does nothing else with it joins none of its callers.
examined(P) :- hands_back(F, N), param(F, N, P), variable_of(V, P), value_shows(V, _, _).
examined(P) :- hands_back(F, N), param(F, N, P), variable_of(V, P), passes(I, K, V), calls(I, G), !hands_back(G, K).
idle(P) :- hands_back(F, N), param(F, N, P), !examined(P).
idle(P) :- unread_parameter(P).

argument(I, V, P) :- callee(I, F), passes(I, N, V), integer_value(V, Bytes), param(F, N, P), integer_value(P, Bytes).

value_reaches(V, P, /passed, I) :- argument(I, V, P), !idle(P).
value_reaches(V, I, /assigned, I) :- hands_back(F, N), calls(I, F), passes(I, N, V), integer_value(V, Bytes), integer_value(I, Bytes).

subject_link(S, P, /lent) :- argument(_, V, P), idle(P), subject_of(V, S).
subject_link(S, I, /received) :- result_fits(I, F), result_subject(F, S), !hands_back(F, _), !stands_for(I, _), S != I.

subject_link(P, Q, /same_callee) :- stands_with(F, First), param(F, N, P), param(First, N, Q), integer_value(P, Bytes), integer_value(Q, Bytes).
subject_link(R, S, /same_callee) :- stands_with(F, First), result_subject(F, R), result_subject(First, S), R != S.

cell(C, 0, Form, Bytes) :- scalar_class(C, Form, Bytes).
cell(C, Offset, Form, Bytes) :- cell_access(_, C, Offset, Form, Bytes).
cell(C, Offset, Form, Bytes) :- struct_member(C, Offset, Form, Bytes).

cell_subject(Cell, C, Offset, Form, Bytes) :- cell(C, Offset, Form, Bytes), Cell = [C, Offset, Form, Bytes].

accessed(I, Cell) :- cell_access(I, C, Offset, Form, Bytes), cell_subject(Cell, C, Offset, Form, Bytes).

subject_link(Cell, I, /loaded) :- accessed(I, Cell), integer_value(I, _), !stands_for(I, _).
value_reaches(V, Cell, /stored, I) :- accessed(I, Cell), store_writes(I, V), integer_value(V, _).
value_reaches(X, Cell, /stored, X) :- initial_cell(C, Offset, /word, Bytes, X), cell_subject(Cell, C, Offset, /word, Bytes).

subject_link(From, To, /same_memory) :-
  shares_scalars(C, D), cell_subject(From, C, 0, Form, Bytes), cell_subject(To, D, 0, Form, Bytes).
subject_link(From, To, /same_memory) :-
  same_cell(C, Offset, D, Inner, Form, Bytes), cell_subject(From, C, Offset, Form, Bytes), cell_subject(To, D, Inner, Form, Bytes).

# The access that stands for a cell.
Decl first_cell_access(Cell, Inst) descr [private()] bound [/any, /inst].

first_cell_access(Cell, First) :- accessed(I, Cell) |> do fn:group_by(Cell), let First = fn:min(I).

field_flow(First, /stored, V) :- accessed(I, Cell), store_writes(I, V), first_cell_access(Cell, First).
field_flow(First, /loaded, I) :- accessed(I, Cell), !store_writes(I, _), first_cell_access(Cell, First).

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
carries(/trunc, 0, /narrowed).
carries(/sext, 0, /widened).
carries(/zext, 0, /widened).

# An i1 is a condition, with no sign to share.
Decl is_condition(Value) descr [private(), shared()] bound [/value].

is_condition(V) :- ir_type(IR, _, /int), ir_type_bits(IR, 1), value_ir_type(V, IR).

value_link(V, I, Link) :- integer_use(I, Opcode, N, V), carries(Opcode, N, Link), !is_condition(V), !is_condition(I), !used_as_address(I).
value_link(A, B, /compared) :- integer_use(I, /icmp, 0, A), operand(I, 1, B).

keeps_operand_type("llvm.smax").
keeps_operand_type("llvm.smin").
keeps_operand_type("llvm.umax").
keeps_operand_type("llvm.umin").
keeps_operand_type("llvm.usub.sat").
keeps_operand_type("llvm.uadd.sat").
keeps_operand_type("llvm.expect").

value_link(V, I, /merged) :- keeps_operand_type(Name), intrinsic_name(F, Name), call_site(I, F, _, _), passes(I, _, V).

value_link(From, I, /offset) :- word_offset(I, From, _).

basis_link(/shown, /offset).
basis_link(/assumed, /first_addend).

value_link(Base, I, Link) :- word_sum(I, X, _, Basis), basis_link(Basis, Link), operand(I, _, Base), variable_of(Base, X).
value_link(A, B, /subtracted) :- integer_use(I, /sub, 0, A), word_value(I), operand(I, 1, B).
value_link(V, I, /aligned) :- integer_use(I, /and, 0, V), word_value(I), operand(I, 1, C), constant_int(C, Mask), Mask < 0, Mask >= -65536.
