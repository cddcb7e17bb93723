# Which uses need a cast (rev.ng's MakeModelCast), and where one may be left out of the C
# (ImplicitModelCast). conversions.mg says which conversions C makes unasked.

# A use whose value's type is compared with its expected type.
Decl checked_use(Inst, Index) descr [private()] bound [/inst, /number].

checks_all(/add).
checks_all(/sub).
checks_all(/mul).
checks_all(/sdiv).
checks_all(/udiv).
checks_all(/srem).
checks_all(/urem).
checks_all(/and).
checks_all(/or).
checks_all(/xor).
checks_all(Opcode) :- shift(Opcode).
checks_all(/fadd).
checks_all(/fsub).
checks_all(/fmul).
checks_all(/fdiv).
checks_all(/frem).
checks_all(/icmp).
checks_all(/select).
checks_all(/ret).

shift(/shl).
shift(/lshr).
shift(/ashr).

checked_use(I, N) :- checks_all(Opcode), inst(I, _, Opcode), operand(I, N, _).
checked_use(I, 0) :- inst(I, _, /switch).

checked_use(I, N) :- role_argument(I, /isolated, N, _).
checked_use(I, Count) :- call_role(I, /isolated), call_site(I, Callee, _, Count), !function(Callee, _).
checked_use(I, N) :- role_argument(I, /model_gep, N, _), N >= 1.
checked_use(I, N) :- role_argument(I, /model_gep_ref, N, _), N >= 1.
checked_use(I, 1) :- role_argument(I, /address_of, 1, _).
checked_use(I, 0) :- role_argument(I, /binary_not, 0, _).
checked_use(I, N) :- role_argument(I, /struct_initializer, N, _).

# Outside lifted functions, an argument that has a prototype: the model file's, debug info's or the C library's.
checked_use(I, N) :- rule_tier(Rule, /prototype), proposed_type(I, N, _, Rule), call_site(I, _, _, Count), N < Count.

# Compilers write memcpy, memmove and memset as intrinsics, which stand for the same prototypes.
checked_use(I, N) :-
  memory_intrinsic(Name, _), intrinsic_name(Callee, Name), call_site(I, Callee, _, Count), inst(I, F, _), !lifted_function(F),
  operand(I, N, _), N < Count.

# Types are compared once a function, which keeps the work within a module.
compared(I, N, F, Actual, Expected) :-
  checked_use(I, N), expected_type(I, N, Expected), operand(I, N, V), revng_type(V, Actual), Actual != Expected, inst(I, F, _).

compared_pair(F, Actual, Expected) :- compared(_, _, F, Actual, Expected).
compared_type(F, T) :- compared_pair(F, T, _).
compared_type(F, T) :- compared_pair(F, _, T).

stripped(F, T, Stripped) :- compared_type(F, T), typedef_stripped(T, Stripped).
stripped(F, T, T) :- compared_type(F, T), !typedef_stripped(T, _).
several_values(F, T) :- compared_type(F, T), :match_field(T, /values, _).

differ(F, Actual, Expected) :-
  compared_pair(F, Actual, Expected), stripped(F, Actual, A), stripped(F, Expected, E), A != E, !several_values(F, Expected).

needed(I, N, F, Actual, Expected) :- compared(I, N, F, Actual, Expected), differ(F, Actual, Expected).

# The casts that the IR already has.
written(C, V, To) :- string_type(C, /model_cast, To), role_argument(C, /model_cast, 1, V).
written(C, V, To) :- resize_type(C, To), operand(C, 0, V).

# rev.ng types the values again with the casts in place. The arms of a select are generic by then,
# and so is the select, and what copies it or joins it with anything but a pointer.
made_generic(I) :- inst(I, _, /select), needed(I, 1, _, _, _).
made_generic(I) :- copy_of(I, V), made_generic(V), !pointer_phi(I).
pointer_phi(I) :- inst(I, _, /phi), pointer_width(I, _, _).

recast(V, T) :- made_generic(V), value_ir_type(V, IR), plain_type(IR, T).
recast_operand(I, N, T) :- recast(V, T), operand(I, N, V).

needed_from(I, N, F, From, To) :- needed(I, N, F, From, To), !recast_operand(I, N, _).
needed_from(I, N, F, From, To) :- needed(I, N, F, _, To), recast_operand(I, N, From).

written_from(C, F, From, To) :- written(C, V, To), revng_type(V, From), !recast(V, _), inst(C, F, _).
written_from(C, F, From, To) :- written(C, V, To), recast(V, From), inst(C, F, _).

asked_conversion(F, From, To) :- needed_from(_, _, F, From, To).
asked_conversion(F, From, To) :- written_from(_, F, From, To).

# Uses at which a cast is always spelt out.

has_cast_argument(I) :- role_argument(I, /isolated, N, _), needed(I, N, _, _, _).
has_cast_argument(I) :- role_argument(I, /isolated, _, V), written(V, _, _).

cast_amount(I, K) :- shift(Opcode), inst(I, _, Opcode), operand(I, 1, V), constant_int(V, K), needed(I, 1, _, _, _).
cast_amount(I, K) :- shift(Opcode), inst(I, _, Opcode), operand(I, 1, C), written(C, V, _), constant_int(V, K).
shifted_bits(I, K, Bits) :- cast_amount(I, K), expected_type(I, 0, T), arithmetic_type(T, _, Bytes), Bits = fn:mult(Bytes, 8).

spelt_out(I, 0) :- inst(I, _, /switch).
spelt_out(I, Count) :- call_role(I, /isolated), call_site(I, _, _, Count), !has_cast_argument(I).
spelt_out(I, 0) :- shifted_bits(I, K, Bits), K >= Bits.
spelt_out(I, 0) :- cast_amount(I, K), K < 0.

implicit_use(I, N) :- needed_from(I, N, F, From, To), implicit_conversion(F, From, To), !spelt_out(I, N).

use_cast(I, N, Actual, Expected, /implicit) :- needed(I, N, _, Actual, Expected), implicit_use(I, N).
use_cast(I, N, Actual, Expected, /explicit) :- needed(I, N, _, Actual, Expected), !implicit_use(I, N).

# A written cast can be left out where C would convert its input: at a checked use, under another
# cast, or as the input of one of these.
converts_input(/assign).
converts_input(/unary_minus).
converts_input(/boolean_not).

droppable(C) :- written(C, _, _), operand(I, N, C), checked_use(I, N), !spelt_out(I, N).
droppable(C) :- written(C, _, _), operand(I, N, C), needed(I, N, _, _, _).
droppable(C) :- written(C, _, _), written(_, C, _).
droppable(C) :- written(C, _, _), converts_input(Role), role_argument(_, Role, 0, C).

implicit_inst(C) :- written_from(C, F, From, To), implicit_conversion(F, From, To), droppable(C).

inst_cast(C, From, To, /implicit) :- written_from(C, _, From, To), implicit_inst(C).
inst_cast(C, From, To, /explicit) :- written_from(C, _, From, To), !implicit_inst(C).

# Casts between the two signs, of scalars or of vectors' lanes.

opposite(/signed, /unsigned).
opposite(/unsigned, /signed).

vector_form(/vector_of).
vector_form(/scalable_vector_of).

cast_lanes(I, N, Actual, Expected) :- needed(I, N, _, Actual, Expected).
cast_lanes(I, N, A, E) :-
  needed(I, N, _, Actual, Expected), vector_form(Form), :match_field(Actual, Form, A), :match_field(Expected, Form, E).

sign_cast(I, N) :- cast_lanes(I, N, A, E), arithmetic_type(A, Sign, _), opposite(Sign, Other), arithmetic_type(E, Other, _).
