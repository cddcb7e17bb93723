# What a call is known to produce: rev.ng's getStrongModelInfo.

produced_type(I, N, T) :- returns_as(I, P), call_site(I, _, _, _), model_result(P, N, T).

void_alias(T) :- primitive(T, /void, 0).
void_alias(Const) :- primitive(T, /void, 0), Const = {/const: T}.
void_alias(T) :- alias_core(T, Core), primitive(Core, /void, 0).

produced_type(I, 0, T) :- string_type(I, /stack_arguments, T), !void_alias(T).
produced_type(I, 0, Pointer) :- string_type(I, /address_of, T), Pointer = {/pointer_to: T}.
produced_type(I, 0, T) :- string_type(I, /model_cast, T).
produced_type(I, 0, T) :- string_type(I, /local_variable, T).

# A struct-initializer that has its function's return type, and the prototype whose results it packs.
Decl packs_results(Inst, Prototype) descr [private()] bound [/inst, /type].

packs_results(I, P) :-
  call_role(I, /struct_initializer), inst(I, F, _), returns_as(F, P),
  function_ir_type(F, Signature), ir_type_element(Signature, IR), value_ir_type(I, IR).

produced_type(I, N, T) :- packs_results(I, P), model_result(P, N, T).

produced_type(I, 0, T) :-
  call_role(I, /segment_ref), call_site(I, F, _, _), revng_segment(F, Start, Bytes), model_segment_type(Start, Bytes, T).

produced_type(I, N, T) :- role_argument(I, /parentheses, 0, V), produced_type(V, N, T).

# An opaque-extract-value with a constant index.
Decl extracts_entry(Inst, Aggregate, Index) descr [private()] bound [/inst, /value, /number].

extracts_entry(I, V, N) :- role_argument(I, /extract_value, 0, V), role_argument(I, /extract_value, 1, Index), constant_int(Index, N).

produced_type(I, 0, T) :- extracts_entry(I, V, N), produced_type(V, N, T).

frame(F, T) :- revng_entry(F, Entry), model_stack_frame(Entry, _, T).
frame(F, T) :- model_stack_frame(Entry, Name, T), function(F, Name), !revng_entry(F, _), !namesake(Entry, Name).
namesake(Entry, Name) :- model_stack_frame(Entry, Name, _), Name != "", model_stack_frame(Other, Name, _), Other != Entry.

produced_type(I, 0, T) :- call_role(I, /stack_frame), inst(I, F, _), frame(F, T).

qemu_part(I, N, Part) :- call_role(I, /qemu), value_ir_type(I, IR), ir_type_part(IR, N, Part).
qemu_non_integer(I) :- qemu_part(I, _, Part), !ir_type(Part, _, /int).

produced_type(I, N, T) :- qemu_part(I, N, Part), !qemu_non_integer(I), plain_type(Part, T).

# The type that a model-gep or model-gep-ref has reached before its argument Index.
Decl path_reaches(Inst, Index, Type) descr [private()] bound [/inst, /number, /type].

# Argument 2 of a model-gep is pointer arithmetic, which leaves the type alone.
path_start(/model_gep, 3).
path_start(/model_gep_ref, 2).

path_reaches(I, N, T) :- string_type(I, Role, T), path_start(Role, N).
path_reaches(I, Next, T) :- selected(I, N, T), Next = fn:plus(N, 1).

path_index(I, N, V) :- path_start(Role, Start), role_argument(I, Role, N, V), N >= Start.

# constant_int reads a constant as signed, and an offset has no sign.
modulus(8, 256).
modulus(16, 65536).
modulus(32, 4294967296).
constant_index(I, N, K) :- path_index(I, N, V), constant_int(V, K), K >= 0.
constant_index(I, N, K) :-
  path_index(I, N, V), constant_int(V, Signed), Signed < 0, value_ir_type(V, IR), ir_type_bits(IR, Bits),
  modulus(Bits, Modulus), K = fn:plus(Signed, Modulus).

# Each form of the type on the way to its core. Only the core has elements or fields.
indexed(I, N, T) :- path_reaches(I, N, T), path_index(I, N, _).
indexed(I, N, Inner) :- indexed(I, N, T), :match_field(T, /const, Inner).
indexed(I, N, Core) :- indexed(I, N, T), typedef_core(T, Core).

selected(I, N, Element) :- indexed(I, N, T), :match_field(T, /array_of, Element).
selected(I, N, Field) :-
  indexed(I, N, T), model_definition(T, /struct), constant_index(I, N, Offset), model_field(T, _, Offset, _, Field).
selected(I, N, Field) :-
  indexed(I, N, T), model_definition(T, /union), constant_index(I, N, Index), model_field(T, Index, _, _, Field).

produced_type(I, 0, T) :- path_reaches(I, N, T), call_site(I, _, _, Count), N >= Count.
