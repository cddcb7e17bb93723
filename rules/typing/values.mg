# One type a value, from the first source that knows it.

# A value of this folder's functions with its type and origin, before recovery is asked.
Decl inferred_type(Value, Type, Origin) descr [private()] bound [/value, /type, /name].

Decl undeclared(Inst, Func, IRType) descr [private()] bound [/inst, /func, /ir_type].

undeclared(I, F, IR) :- c_function(F), inst(I, F, _), value_ir_type(I, IR), !known_type(I, _).

inferred_type(V, T, Origin) :- integer(V, _, _), computed_type(V, T), computed_sign(V, _, Origin), !known_type(V, _).
inferred_type(I, T, /comparison) :- undeclared(I, _, IR), ir_type(IR, _, /int), ir_type_bits(IR, 1), primitive(T, /bool, 1).
inferred_type(I, T, /ir_type) :- undeclared(I, _, _), padded_float(I, T).
inferred_type(I, T, /ir_type) :- undeclared(I, _, IR), ir_type(IR, _, /float), !padded_float(I, _), sized_type(IR, /float, T).

# A kernel of SPIR-V declares all but the signs.
Decl left_to_recovery(Value) descr [private()] bound [/value].

signless(V) :- spirv_typed(V, IR), spirv_signless_type(IR, _), !declared_value(V, _, _, _), recovered_value_type(V, _).

left_to_recovery(V) :- recovered_value_type(V, _), !known_type(V, _), !inferred_type(V, _, _), !revng_value(V).
left_to_recovery(V) :- signless(V).

value_type(V, T) :- known_type(V, T), !signless(V), !revng_value(V).
value_type(V, T) :- inferred_type(V, T, _).
value_type(V, T) :- left_to_recovery(V), recovered_value_type(V, T).
value_type(V, T) :- revng_type(V, T), !override_value_type(V, _).
value_type(V, T) :- override_value_type(V, T), revng_value(V).

# The rest have what their IR type tells: constants, globals and functions, and void.
Decl bare_value(Value, Type) descr [private()] bound [/value, /type].

untyped(V, IR) :- c_ir_type(IR), value_ir_type(V, IR), !known_type(V, _), !inferred_type(V, _, _), !left_to_recovery(V).

content(G, T) :- global_variable(G, IR), plain_type(IR, T), !ir_type(IR, _, /pointer).
content(G, T) :- global_variable(G, IR), ir_type(IR, _, /array), ir_type_element(IR, Element), plain_type(Element, T).

bare_value(G, Pointer) :- untyped(G, _), content(G, T), Pointer = {/pointer_to: T}.
bare_value(V, T) :- untyped(V, IR), !content(V, _), sized_type(IR, /pointer, T).
bare_value(V, T) :- untyped(V, _), truth_value(V), primitive(T, /bool, 1).
bare_value(V, T) :- untyped(V, IR), !sized_type(IR, /pointer, _), !truth_value(V), plain_type(IR, T).

# An aggregate is so many bytes.
bare_value(V, T) :-
  untyped(V, IR), !sized_type(IR, /pointer, _), !plain_type(IR, _), ir_type_size(IR, Bytes), Bytes > 0,
  T = {/array_of: {/primitive: /generic, /bytes: 1}, /count: Bytes}.

value_type(V, T) :- bare_value(V, T).

value_sign(V, Sign) :- value_type(V, T), type_sign(T, Sign, _).

# rev.ng's rules leave most values generic, where recovery knows more.
Decl vague_kind(Kind) descr [private()] bound [/name].

vague_kind(/generic).
vague_kind(/pointer_or_number).
vague_kind(/number).

beyond_revng(V) :- revng_value(V), recovered_value_type(V, _), !revng_type(V, _), !override_value_type(V, _).
beyond_revng(V) :- revng_type(V, T), primitive(T, Kind, _), vague_kind(Kind), recovered_value_type(V, _), !known_type(V, _).
recovery_prints(V) :- beyond_revng(V).
recovery_prints(V) :- left_to_recovery(V).

printed_type(V, /sure, T) :- recovery_prints(V), recovered_value_type(V, T).
printed_type(V, /guess, T) :- recovery_prints(V), guessed_value_type(V, T).
printed_type(V, Mode, T) :-
  value_type(V, T), recovered_value_type(V, _), !recovery_prints(V), :list:member(Mode, [/sure, /guess]).
