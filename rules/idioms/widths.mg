# A register's width is not a type. This finds how many of a value's low bytes anything depends on.

# A parameter, a result or a value between them, of which only the low Bytes are in use.
Decl register_bytes(Value, Bytes) descr [private(), shared()] bound [/value, /number].

# A function whose result has only Bytes.
Decl result_bytes(Func, Bytes) descr [private(), shared()] bound [/func, /number].

# An instruction only moves a value: through a register or a frame slot, or between two widths of one register.
Decl register_copy(Inst, Value) descr [private(), shared()] bound [/inst, /value].

# An instruction replaces the low Bytes of Old by New, as writing al does.
Decl partial_write(Inst, Old, New, Bytes) descr [private(), shared()] bound [/inst, /value, /value, /number].

# An extension or a mask whose upper bytes nothing depends on, so that it is only the write of a register.
Decl register_write(Inst) descr [private(), shared()] bound [/inst].

# A parameter or a phi that nothing depends on: what a register held last, passed on in case it is an argument.
Decl stale_value(Value) descr [private(), shared()] bound [/value].

held(V) :- register_inst(V, _, _).
held(P) :- register_function(F), param(F, _, P).

size(V, Bytes) :- held(V), value_ir_type(V, IR), ir_type(IR, _, /int), ir_type_size(IR, Bytes).

widens(I, V, Bytes) :- register_inst(I, _, /zext), operand(I, 0, V), size(V, Bytes).
widens(I, V, Bytes) :- register_inst(I, _, _), zero_extends(I, V, Bytes).

# Writing al keeps the rest of rax, or of eax if that was written before.
clears_low(I, Old, Bytes) :-
  register_inst(I, _, /and), operand(I, 1, C), constant_int(C, Kept), register_part(Bytes, Mask), register_part(_, Whole),
  Whole > Mask, Kept = fn:minus(Whole, Mask), operand(I, 0, Old).
clears_low(I, Old, Bytes) :-
  register_inst(I, _, /and), operand(I, 1, C), constant_int(C, Kept), register_part(Bytes, Mask), Kept = fn:minus(-1, Mask), operand(I, 0, Old).

merges(I, Rest, Low, Bytes) :-
  register_inst(I, _, /or), operand(I, _, Rest), clears_low(Rest, _, Bytes), operand(I, _, Low), widens(Low, _, Bytes).

partial_write(I, Old, New, Bytes) :- merges(I, Rest, Low, Bytes), clears_low(Rest, Old, _), widens(Low, New, _).

# The low bytes of these results depend only on the low bytes of the operand.
low_to_low(I, N) :- register_inst(I, _, Opcode), :list:member(Opcode, [/add, /sub, /mul, /or, /xor, /phi, /freeze]), operand(I, N, _).
low_to_low(I, N) :- register_inst(I, _, /select), operand(I, N, _), N > 0.
low_to_low(I, N) :- register_inst(I, _, /and), operand(I, N, _), !reads(I, N, _).
low_to_low(I, 0) :- register_inst(I, _, /shl), !reads(I, 0, _).

# A use that reads at most Bytes.
reads(I, 0, Bytes) :- register_inst(I, _, /trunc), size(I, Bytes).
reads(I, 0, Bytes) :- widens(I, _, Bytes).
reads(I, 0, Bytes) :-
  register_inst(I, _, /and), !zero_extends(I, _, _), !clears_low(I, _, _), operand(I, 1, C), constant_int(C, Kept), clearing_write(Bytes),
  register_part(Bytes, Mask), Kept >= 0, Kept < Mask.
reads(I, 0, Bytes) :-
  register_inst(I, _, /shl), operand(I, 1, C), constant_int(C, Amount), size(I, Whole), register_part(Bytes, _), Bytes < Whole,
  Amount = fn:mult(fn:minus(Whole, Bytes), 8).

# An extended value equals a small constant if its low bytes do.
reads(I, 0, Bytes) :-
  register_inst(I, _, /icmp), inst_predicate(I, Predicate), :list:member(Predicate, [/eq, /ne]), operand(I, 0, V), clearing_write(Bytes),
  widens(V, _, Bytes), operand(I, 1, C), constant_int(C, _).
reads(I, N, Bytes) :- import_value(I, V, _, Bytes), operand(I, N, V).

# What an unknown callee is passed may matter, but shows no width.
reads(I, N, 0) :-
  takes_all_registers(I), passes(I, N, V), !inner_call(I, _), !import_value(I, V, _, _), !beyond_arity(I, N).

beyond_arity(I, N) :- import_arity(I, Count), passes(I, N, _), N >= Count.

flows(V, I) :- low_to_low(I, N), operand(I, N, V), !merges(I, V, _, _).
flows(V, Load) :- register_source(Load, V).
flows(V, Load) :- sole_source(Load, V).
flows(V, P) :- inner_call(I, F), passes(I, N, V), param(F, N, P).
flows(V, I) :- inner_call(I, F), returned_value(F, V), !narrow_call(I, _).

followed(I, N) :- low_to_low(I, N).
followed(I, N) :- reads(I, N, _).
followed(I, N) :- register_access(I), any_write(I, V), operand(I, N, V).
followed(I, N) :- inner_call(I, F), param(F, N, _).
followed(I, N) :- beyond_arity(I, N).
followed(I, 0) :- register_inst(I, _, /ret).

needs(V, Bytes) :- size(V, Bytes), operand(I, N, V), !followed(I, N), !flag_arithmetic(I).
needs(V, Bytes) :- flag_comparison(_, _, V, _), size(V, Bytes).
needs(V, Bytes) :- flag_comparison(_, _, _, V), size(V, Bytes).
needs(V, Bytes) :- flows(V, I), size(V, Bytes), !size(I, _).
needs(V, Bytes) :- flows(V, I), needs(I, Bytes), size(V, Whole), Bytes <= Whole.
needs(V, Whole) :- flows(V, I), needs(I, Bytes), size(V, Whole), Bytes > Whole.
needs(V, Bytes) :- reads(I, N, Bytes), operand(I, N, V), !flag_arithmetic(I).
needs(Rest, Bytes) :- merges(I, Rest, _, Low), needs(I, Bytes), Bytes > Low.

# What a result is made of. One that is only ever written in part is no wider than that part.
returned(F, V) :- register_function(F), returned_value(F, V).
returned(F, V) :- returned(F, I), chooses(I, V).

chooses(I, V) :- register_inst(I, _, Opcode), :list:member(Opcode, [/phi, /select]), low_to_low(I, N), operand(I, N, V).
chooses(Load, V) :- register_source(Load, V).
chooses(I, V) :- inner_call(I, F), returned_value(F, V).

written(V, Bytes) :- widens(V, _, _), clearing_write(Bytes), size(V, Whole), Bytes < Whole.
written(V, Bytes) :- reads(V, 0, Bytes), inst(V, _, /and), clearing_write(Bytes).
written(V, Bytes) :- partial_write(V, _, _, Bytes).
written(C, Bytes) :-
  returned(_, C), constant_int(C, Number), clearing_write(Bytes), register_part(Bytes, Mask), Number <= Mask, fn:mult(Number, 2) > Mask.
written(C, Bytes) :-
  returned(F, C), takes_all_registers(F), constant_int(C, Number), Number > 0, lowest_address(Lowest), Number < Lowest, clearing_write(Bytes).
written(I, Bytes) :- import_value(I, I, _, Bytes), clearing_write(Bytes), size(I, Whole), Bytes < Whole.

# These suit a result of any width.
fits(C) :- returned(_, C), constant_int(C, Number), clearing_write(Bytes), register_part(Bytes, Mask), Number >= 0, Number <= Mask.
fits(I) :- returned(_, I), takes_all_registers(I), inst(I, _, _), !inner_call(I, _), !import_value(I, I, _, _).
fits(C) :- returned(_, C), constant_kind(C, Kind), :list:member(Kind, [/undef, /poison]).

written_whole(F) :- returned(F, V), !chooses(V, _), !written(V, _), !fits(V).

# Where nothing at all shows a lifter's hand, an extended result is taken at its word.
names_registers(M) :-
  module_origin(M, _, /only_integers), module_symbol(F, M, _, _, _), returned(F, V), value_text(V, Name), register_names(Pattern),
  :string:matches(Name, Pattern).
written_whole(F) :- module_origin(M, _, /only_integers), !names_registers(M), module_symbol(F, M, _, _, _), register_function(F), !cuts(F).
cuts(F) :- register_inst(I, F, /trunc), operand(I, 0, P), param(F, _, P).

written_part(F, Most) :- returned(F, V), written(V, Bytes), !written_whole(F) |> do fn:group_by(F), let Most = fn:max(Bytes).

# Where every function returns rax, a caller that has no result of its own hands the callee's on whole.
narrow_call(I, Bytes) :- inner_call(I, F), takes_all_registers(F), written_part(F, Bytes).

result_used(F) :- inner_call(I, F), operand(User, N, I), !followed(User, N).
result_used(F) :- inner_call(I, F), operand(User, N, I), reads(User, N, Bytes), Bytes > 0.

needs(V, Bytes) :- written_part(F, Bytes), returned_value(F, V), size(V, Whole), Bytes <= Whole.
needs(V, Bytes) :- register_function(F), returned_value(F, V), size(V, Bytes), !written_part(F, _), !result_used(F).

most(V, Most) :- needs(V, Bytes) |> do fn:group_by(V), let Most = fn:max(Bytes).

# Memory and other people's functions have the widths that they state.
fixed(I) :- any_access(I, _, _), !register_access(I).
fixed(I) :- register_inst(I, _, _), call_site(I, _, _, _), !inner_call(I, _).
fixed(I) :- narrow_call(I, _).

register_bytes(I, Bytes) :- narrow_call(I, Bytes).
register_bytes(V, Bytes) :- most(V, Bytes), Bytes > 0, size(V, Whole), Bytes < Whole, !fixed(V).
register_bytes(I, Bytes) :- import_value(I, I, _, Bytes), size(I, Whole), Bytes < Whole.

result_need(F, Bytes) :- written_part(F, Bytes).
result_need(F, Bytes) :- inner_call(I, F), most(I, Bytes), !narrow_call(I, _).
result_most(F, Most) :- result_need(F, Bytes) |> do fn:group_by(F), let Most = fn:max(Bytes).

result_bytes(F, Bytes) :-
  result_most(F, Bytes), Bytes > 0, function_ir_type(F, S), ir_type_element(S, IR), ir_type(IR, _, /int), ir_type_size(IR, Whole), Bytes < Whole.

stale_value(P) :- register_function(F), param(F, _, P), size(P, _), !most(P, _).
stale_value(I) :- register_inst(I, _, /phi), size(I, _), !most(I, _).

in_use(V, Bytes) :- register_bytes(V, Bytes).
in_use(V, Bytes) :- size(V, Bytes), !register_bytes(V, _).

# An extension whose upper bytes nothing depends on is only the write of a register.
above(I) :- widens(I, _, Bytes), most(I, More), More > Bytes.
register_write(I) :- widens(I, _, _), operand(_, _, I), !above(I).

idiom_use(I, 0) :- register_write(I).
idiom_use(I, 0) :- widens(I, V, Bytes), inst(I, _, /and), clearing_write(Bytes), register_bytes(V, Bytes).
idiom_use(I, N) :- merges(I, _, _, _), operand(I, N, _).
idiom_use(Rest, 0) :- merges(_, Rest, _, _).
idiom_use(Low, 0) :- merges(_, _, Low, _).
idiom_use(I, 0) :- register_inst(I, _, /trunc), register_copy(I, _).

register_copy(Load, V) :- sole_source(Load, V), !size(Load, _).
register_copy(Load, V) :- sole_source(Load, V), size(Load, _), !size(V, _).
register_copy(Load, V) :- sole_source(Load, V), size(Load, _), size(V, _), !most(Load, _).
register_copy(I, V) :- moves(I, V), in_use(I, Bytes), in_use(V, Bytes).

moves(Load, V) :- sole_source(Load, V).
moves(I, V) :- register_inst(I, _, /trunc), operand(I, 0, V).
moves(I, V) :- register_write(I), widens(I, V, _).
moves(I, New) :- partial_write(I, _, New, _).
