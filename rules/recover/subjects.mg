# Subjects: the variables and cells on which evidence is weighed.

# A class of pointees is named by one of its pointers, or by the struct that the input states.
Decl cell(Cell) descr [sort(), private(), shared()] bound [.Struct</class: /pointer_class, /offset: /number, /form: /name, /bytes: /number>].
Decl subject(Subject) descr [sort(), private(), shared()] bound [/value] bound [/cell].

# The subject of an integer.
Decl subject_of(Value, Subject) descr [private(), shared()] bound [/value, /subject].

# The subject of a function's result, and of any of its slots.
Decl result_subject(Func, Subject) descr [private(), shared()] bound [/func, /value].
Decl slot_subject(Func, Slot, Subject) descr [private()] bound [/func, /slot, /value].

# A subject's form and size.
Decl subject_form(Subject, Form, Bytes) descr [private()] bound [/subject, /name, /number].

# An integer value, of the form /integer or /word.
Decl integer_value(Value, Bytes) descr [private(), shared()] bound [/value, /number].

# An i1 is a condition, with no sign to share.
Decl is_condition(Value) descr [private(), shared()] bound [/value].

# An instruction on integers, and one of its operands. The uses in an idiom are left out.
Decl integer_use(Inst, Opcode, Index, Value) descr [private()] bound [/inst, /name, /number, /value].

# An instruction that adds or subtracts a constant.
Decl adds_constant(Inst, From) descr [private(), shared()] bound [/inst, /value].

# A cell as a subject, the accesses to it, and the one that stands for it.
Decl cell_subject(Cell, Class, Offset, Form, Bytes) descr [private(), shared()] bound [/cell, /pointer_class, /number, /name, /number].
Decl accessed_cell(Inst, Cell) descr [private()] bound [/inst, /cell].
Decl first_cell_access(Cell, Inst) descr [private(), shared()] bound [/cell, /inst].

# A call or a load that has no subject of its own, but that of the function's result or of the cell.
Decl borrows_subject(Inst, Subject) descr [private()] bound [/inst, /subject].

# A call of a function, direct or not, and one that takes its result at the width that it is returned in.
Decl linked_call(Inst, Func) descr [private()] bound [/inst, /func].
Decl result_fits(Inst, Func) descr [private()] bound [/inst, /func].

# An IR type that evidence can be about. In lifted code an address may become an integer at any time.
weighed(IR) :- scalar_form(IR, /integer, _).
weighed(IR) :- stored_form(IR, /word, _).

# A comparison needs no weighing, unless it is handed on.
bare_comparison(I) :- :list:member(Opcode, [/icmp, /fcmp]), inst(I, _, Opcode), !returned_value(_, I), !operand_of_extension(I).
operand_of_extension(V) :- :list:member(Opcode, [/zext, /sext]), inst(I, _, Opcode), operand(I, 0, V).

integer_value(V, Bytes) :- weighed(IR), value_ir_type(V, IR), scalar_bytes(IR, Bytes), !register_bytes(V, _), !bare_comparison(V).
integer_value(V, Bytes) :- register_bytes(V, Bytes).

is_condition(V) :- ir_type(IR, _, /int), ir_type_bits(IR, 1), value_ir_type(V, IR).

computes(Opcode) :-
  :list:member(Opcode, [/add, /sub, /mul, /sdiv, /udiv, /srem, /urem, /shl, /lshr, /ashr, /and, /or, /xor, /sext, /zext, /trunc, /icmp, /switch]).

integer_use(I, Opcode, N, V) :- computes(Opcode), inst(I, _, Opcode), operand(I, N, V), integer_value(V, _), !idiom_use(I, N).

adds_constant(I, V) :- word_offset(I, V, _).
adds_constant(I, V) :- integer_use(I, /add, 0, V), !word_value(I), operand(I, 1, C), constant_int(C, _).
adds_constant(I, V) :- integer_use(I, /sub, 0, V), !word_value(I), operand(I, 1, C), constant_int(C, _).

result_subject(F, X) :- result_variable(F, X), return_inst(_, F, V), integer_value(V, _).

slot_subject(F, N, P) :- param(F, N, P), integer_value(P, _).
slot_subject(F, /return, S) :- result_subject(F, S).

linked_call(I, F) :- calls(I, F).
linked_call(I, F) :- called_like(I, F).

result_fits(I, F) :- linked_call(I, F), integer_value(I, Bytes), return_inst(_, F, V), integer_value(V, Bytes).

# Adding a constant changes neither a sign nor what is an address. A call has exactly its function's
# type and a load its field's, but a word is only linked to them: it may come out of a union.
# A result keeps to itself, since returning converts.
follows(I, From) :- adds_constant(I, From), variable_of(From, _), !result_subject(_, I).

# In SPIR-V a pointer stands for the cell behind it.
follows(I, Pointer) :- spirv_operation(I, /OpLoad, _), operand(I, 0, Pointer), variable_of(Pointer, _), spirv_signless(I, _), !result_subject(_, I).

borrows_subject(I, S) :- result_fits(I, F), calls(I, F), result_subject(F, S), !hands_back(F, _), value_ir_type(I, IR),
  ir_type(IR, _, /int), !word_value(I), !result_subject(_, I).
borrows_subject(I, Cell) :-
  accessed_cell(I, Cell), value_ir_type(I, IR), scalar_form(IR, /integer, _), !result_subject(_, I).

subject_of(V, X) :- integer_value(V, _), variable_of(V, X), !follows(X, _), !borrows_subject(X, _).
subject_of(V, S) :- borrows_subject(X, S), variable_of(V, X), integer_value(V, _).
subject_of(V, S) :- follows(X, From), subject_of(From, S), variable_of(V, X), integer_value(V, _).

scalar(C, 0, Form, Bytes) :- scalar_class(C, Form, Bytes).
scalar(C, Offset, Form, Bytes) :- cell_access(_, C, Offset, Form, Bytes).
scalar(C, Offset, Form, Bytes) :- struct_member(C, Offset, Form, Bytes).

cell_subject(Cell, C, Offset, Form, Bytes) :-
  scalar(C, Offset, Form, Bytes), Cell = {/class: C, /offset: Offset, /form: Form, /bytes: Bytes}.

accessed_cell(I, Cell) :- cell_access(I, C, Offset, Form, Bytes), cell_subject(Cell, C, Offset, Form, Bytes).

first_cell_access(Cell, First) :- accessed_cell(I, Cell) |> do fn:group_by(Cell), let First = fn:min(I).

field_flow(First, /stored, V) :- accessed_cell(I, Cell), store_writes(I, V), first_cell_access(Cell, First).
field_flow(First, /loaded, I) :- accessed_cell(I, Cell), !store_writes(I, _), first_cell_access(Cell, First).

integer_form(IR, Form, Bytes) :- scalar_form(IR, Form, Bytes), Form != /pointer, Form != /float .

subject_form(S, Form, Bytes) :- subject_of(V, S), value_ir_type(V, IR), integer_form(IR, Form, Bytes), !register_bytes(V, _).
subject_form(S, Form, Bytes) :-
  result_subject(F, S), return_inst(_, F, V), value_ir_type(V, IR), integer_form(IR, Form, Bytes), !result_bytes(F, _).
subject_form(S, /integer, Bytes) :- register_bytes(V, Bytes), subject_of(V, S).
subject_form(S, /integer, Bytes) :- result_bytes(F, Bytes), result_subject(F, S).
subject_form(S, /integer, Bytes) :- spirv_signless(V, Bytes), subject_of(V, S).
subject_form(Cell, /integer, Bytes) :- cell_subject(Cell, _, _, /integer, Bytes).
subject_form(Cell, /word, Bytes) :- cell_subject(Cell, _, _, /word, Bytes).
