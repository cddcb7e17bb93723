# The model file's definitions, and what typedefs and enums stand for, whatever their source.

type_definition(T, Kind) :- model_definition(T, Kind).
definition_size(T, Bytes) :- model_size(T, Bytes).
definition_field(T, N, Offset, Name, Field) :- model_field(T, N, Offset, Name, Field).
underlying_type(T, Underlying) :- model_underlying(T, Underlying).
enum_entry(T, Number, Name) :- model_enum_entry(T, Number, Name).
prototype_argument(P, N, Name, T) :- model_argument(P, N, Name, T).
prototype_result(P, N, T) :- model_result(P, N, T).

model_sizes_pointers(/true) :- model_pointer_size(_).

pointer_bytes(M, Bytes) :- module(M, _, _), model_pointer_size(Bytes).
pointer_bytes(M, Bytes) :- module_pointer_size(M, Bytes), !model_sizes_pointers(/true).

typedef_of(T, U) :- type_definition(T, /typedef), underlying_type(T, U).
typedef_of_const(T, U) :- typedef_of(T, Const), :match_field(Const, /const, U).

unqualified_step(T, U) :- typedef_of_const(T, U).
unqualified_step(T, U) :- typedef_of(T, U), !typedef_of_const(T, _).

typedef_core(T, U) :- unqualified_step(T, U), !type_definition(U, /typedef).
typedef_core(T, Core) :- unqualified_step(T, U), typedef_core(U, Core).

alias_core(T, Core) :- typedef_core(T, Core).
alias_core(Const, Core) :- typedef_core(T, Core), Const = {/const: T}.

unqualified_arithmetic(T, Kind, Bytes) :- primitive(T, Kind, Bytes), Kind != /void .
unqualified_arithmetic(T, Kind, Bytes) :- underlying_type(T, U), arithmetic_type(U, Kind, Bytes).

arithmetic_type(T, Kind, Bytes) :- unqualified_arithmetic(T, Kind, Bytes).
arithmetic_type(Const, Kind, Bytes) :- unqualified_arithmetic(T, Kind, Bytes), Const = {/const: T}.

# A struct or union, or a typedef of one or of an array, each with and without const.
Decl aggregate_type(Type) descr [private()] bound [/type].

record_type(T) :- type_definition(T, /struct).
record_type(T) :- type_definition(T, /union).

aggregate_type(T) :- record_type(T).
aggregate_type(Const) :- record_type(T), Const = {/const: T}.
aggregate_type(T) :- alias_core(T, Core), record_type(Core).
aggregate_type(T) :- alias_core(T, Core), :match_field(Core, /array_of, _).

# Holds of /true if there is a model file.
Decl model_given(Truth) descr [private(), shared()] bound [/name].

model_given(/true) :- module(_, _, /model).

# The model file's definition that a reference names.
Decl model_key(Key, Type) descr [private()] bound [/string, /type].

model_key(Key, T) :- model_definition(T, _), :match_field(T, /defined, Key).
