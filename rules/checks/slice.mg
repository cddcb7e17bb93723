# The values that the checks examine: sizes and values of disputed sign, and all that they are made
# from. Guards are ignored here; bounds.mg then asks only about these values.

integer_width(V, Bits) :- ir_type(IR, _, /int), ir_type_bits(IR, Bits), value_ir_type(V, IR).

examined_value(V, B) :- size_use(I, N, _), operand(I, N, V), inst_block(I, B).
examined_value(V, B) :- sign_conflict(I, N, _, _), operand(I, N, V), inst_block(I, B).
examined_value(V, B) :- sign_conflict(_, _, I, N), operand(I, N, V), inst_block(I, B).
examined_value(V, B) :- examined_copy(_, _, V, B).

# An operand is examined in the block of the result's use, because a guard may lie between the two.
examined_value(V, B) :- examined_operand(_, B, _, _, V).

operation(Opcode) :-
  :list:member(Opcode, [/add, /sub, /mul, /shl, /sdiv, /srem, /udiv, /urem, /lshr, /ashr, /and, /or, /xor, /sext, /zext, /trunc]).

intrinsic_operation("smax", /smax).
intrinsic_operation("smin", /smin).
intrinsic_operation("umax", /umax).
intrinsic_operation("umin", /umin).

computes(I, Opcode) :- operation(Opcode), inst(I, _, Opcode).
computes(I, Operation) :- intrinsic_operation(Name, Operation), call_name(I, Name).

examined_operand(I, B, Operation, N, V) :- examined_value(I, B), computes(I, Operation), operand(I, N, V), N < 2.

integer_copy(Copy, V) :- plain_copy(Copy, V), integer_width(V, _).
defined_callee(I, F) :- calls(I, F), basic_block(_, F, 0).

examined_copy(Copy, B, V, B) :- examined_value(Copy, B), integer_copy(Copy, V).
examined_copy(I, B, V, B) :- examined_value(I, B), inst(I, _, /select), operand(I, N, V), N > 0.

# These do not depend on the block of the use.
merged(Phi, V, From) :- asked(Phi), phi_block(Phi, N, From), operand(Phi, N, V).
merged(Load, V, From) :-
  asked(Load), merging_load(Load, _), reaching_store(Store, Load), operand(Store, 0, V), inst_block(Store, From).
merged(Parameter, V, From) :-
  asked(Parameter), param(F, N, Parameter), calls(I, F), operand(I, N, V), call_site(I, _, 0, Count), N < Count,
  integer_width(V, _), inst_block(I, From).
merged(I, V, From) :-
  asked(I), defined_callee(I, F), inst(Return, F, /ret), operand(Return, 0, V), inst_block(Return, From).
merged(Load, V, From) :-
  asked(Load), inst(Load, _, /load), named_cell(Load, Owner, Offset), cell_content(Owner, Offset, V, From),
  integer_width(Load, Bits), integer_width(V, Bits).

asked(V) :- examined_value(V, _).

examined_copy(V, B, Source, From) :- examined_value(V, B), merged(V, Source, From).

# Anyone may call a visible function, unless callers in other modules show that its clients are here.
called_from_elsewhere(F) :- linked_function(Declaration, F), Declaration != F, module_symbol(Declaration, _, _, _, /declared).
unseen_callers(F) :- function_address_taken(F).
unseen_callers(F) :- visible_definition(_, F, Linkage), Linkage != /linkonce_odr, !called_from_elsewhere(F).
unseen_callers(F) :- basic_block(_, F, 0), !calls(_, F).

accounted_for(V) :- asked(V), constant_kind(V, Kind), Kind != /expression, value_ir_type(V, _).
accounted_for(V) :- asked(V), computes(V, _).
accounted_for(V) :- asked(V), integer_copy(V, _).
accounted_for(V) :- asked(V), inst(V, _, /select).
accounted_for(V) :- asked(V), inst(V, _, /phi).
accounted_for(V) :- asked(V), slot_load(_, V).
accounted_for(V) :- asked(V), defined_callee(V, _).
accounted_for(V) :- asked(V), param(F, _, V), !unseen_callers(F).
accounted_for(V) :- asked(V), named_cell(V, Owner, _), closed_cell_owner(Owner).

examined_input(V, B) :- examined_value(V, B), !accounted_for(V).
