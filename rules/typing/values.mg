# One type a value, from the first source that knows it.

# A value of this folder's functions with its type and origin, before recovery is asked.
Decl inferred_type(Value, Type, Origin) descr [private()] bound [/value, /type, /name].

undeclared(I, F, IR) :- c_function(F), inst(I, F, _), value_ir_type(I, IR), !known_type(I, _).

inferred_type(V, T, Origin) :- integer(V, _, _), computed_type(V, T), computed_sign(V, _, Origin), !known_type(V, _).
inferred_type(I, T, /comparison) :- undeclared(I, _, IR), ir_type(IR, _, /int), ir_type_bits(IR, 1), primitive(T, /bool, 1).
inferred_type(I, T, /ir_type) :- undeclared(I, _, _), padded_float(I, T).
inferred_type(V, T, /use) :- adopted(V, T).

# With debug info, a pointer that has no declared type takes the one that its uses agree on: the result
# of a cast, a member of a union, or what a function returns that is only declared.
Decl wanted_pointer(Value, Type, User) descr [private()] bound [/value, /type, /inst].

open_pointer(I) :- undeclared(I, F, IR), described(F), ir_type(IR, _, /pointer), !inst(I, _, /alloca).

asked(V, T, I) :- open_pointer(V), operand(I, N, V), receives(I, N, T).
asked(V, T, G) :- open_pointer(V), gep_operand(G, 0, V), indexed_object(G, Record, /named), T = {/pointer_to: Record}.
asked(V, T, I) :- open_pointer(V), chooses(I, _, V), known_type(I, T).
asked(V, T, I) :- open_pointer(V), inst(I, _, /icmp), operand(I, _, V), operand(I, _, Other), known_type(Other, T).
asked(V, T, I) :- open_pointer(V), operand(A, _, V), pointer_difference(I), operand(I, _, A), operand(I, _, B), operand(B, 0, Other), known_type(Other, T).
asked(V, T, I) :- open_pointer(V), pointer_source(I, V), asked(I, T, _).
asked(V, T, G) :- open_pointer(V), gep_operand(G, 0, V), !gep_operand(G, 2, _), asked(G, T, _), steps_over(G, T).

steps_over(G, T) :- asked(G, T, _), asked_pointee(G, T, To), source_size(To, Bytes), stated_ir_type(G, IR), ir_type_size(IR, Bytes).

asked_pointee(V, T, To) :- asked(V, T, _), :match_field(T, /pointer_to, To).
asked_pointee(V, T, To) :- asked(V, T, _), aliased_pointer(T, To).

wanted_pointer(V, T, I) :- asked(V, T, I), asked_pointee(V, T, To), !void_pointee(To).

# All calls of a function have one type. If they are taken as different pointers, that is void *.
stands_for(I, Callee) :- open_pointer(I), call_site(I, Callee, _, _), function(Callee, _).
stands_for(I, I) :- open_pointer(I), !direct_call(I).
direct_call(I) :- call_site(I, Callee, _, _), function(Callee, _).

wanted(Subject, T, E) :- stands_for(V, Subject), wanted_pointer(V, T, _), asked_pointee(V, T, To), essence(To, E).
wanted_essence(Subject, E) :- wanted(Subject, _, E).
wanted_essences(Subject, Count) :- wanted_essence(Subject, E) |> do fn:group_by(Subject), let Count = fn:count().

# What is taken as const in one place and written through in another is not const.
writable(Subject, T) :- stands_for(V, Subject), wanted_pointer(V, T, _), asked_pointee(V, T, To), !read_only(To).
spelling(Subject, T) :- wanted_essences(Subject, 1), writable(Subject, T).
spelling(Subject, T) :- wanted_essences(Subject, 1), wanted(Subject, T, _), !writable(Subject, _).
first_spelling(Subject, First) :- spelling(Subject, T) |> do fn:group_by(Subject), let First = fn:least(T).

allocates(Callee) :- stands_for(I, Callee), function(Callee, _), attribute(I, /return, /noalias).
allocates(Callee) :- wanted_essences(Callee, Count), Count > 1, function(Callee, _).

adopted(V, T) :- stands_for(V, Subject), first_spelling(Subject, T), !allocates(Subject).
adopted(V, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- stands_for(V, Callee), allocates(Callee).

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
bare_value(V, T) :- untyped(V, IR), truth_value(V), primitive(T, /bool, 1).
bare_value(V, T) :- untyped(V, IR), !sized_type(IR, /pointer, _), !truth_value(V), plain_type(IR, T).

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
