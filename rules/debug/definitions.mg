# The types of all modules' debug info as one model. Modules that agree on a type give it one value.
# What is left to link is a struct that some modules only declare.

completions(Outline, Count) :- debug_definition(T, Kind, Outline, /complete) |> do fn:group_by(Outline), let Count = fn:count().
sole_completion(Outline, T) :- completions(Outline, 1), debug_definition(T, _, Outline, /complete).

linked_type(T, T) :- debug_type(T, /primitive).
linked_type(T, T) :- debug_definition(T, _, _, /complete).
linked_type(T, Whole) :- debug_definition(T, _, Outline, /incomplete), sole_completion(Outline, Whole).
linked_type(T, T) :- debug_definition(T, _, Outline, /incomplete), !sole_completion(Outline, _).

sized_pointer(T, To, Bytes) :- debug_type(T, /pointer), :match_field(T, /pointer_to, To), :match_field(T, /bytes, Bytes).
plain_pointer(T, To) :- debug_type(T, /pointer), :match_field(T, /pointer_to, To), !sized_pointer(T, _, _).
qualified(T, Inner) :- debug_type(T, /const), :match_field(T, /const, Inner).
array(T, Element, Count) :- debug_type(T, /array), :match_field(T, /array_of, Element), :match_field(T, /count, Count).

linked_type(T, Linked) :- plain_pointer(T, To), linked_type(To, L), Linked = {/pointer_to: L}.
linked_type(T, Linked) :- sized_pointer(T, To, Bytes), linked_type(To, L), Linked = {/pointer_to: L, /bytes: Bytes}.
linked_type(T, Linked) :- qualified(T, Inner), linked_type(Inner, L), Linked = {/const: L}.
linked_type(T, Linked) :- array(T, Element, Count), linked_type(Element, L), Linked = {/array_of: L, /count: Count}.
linked_type(T, T) :- debug_type(T, /vector).

standing(T, Kind) :- debug_definition(T, Kind, _, _), linked_type(T, T).

type_definition(T, Kind) :- standing(T, Kind).
underlying_type(T, Linked) :- debug_underlying(T, U), standing(T, _), linked_type(U, Linked).
enum_entry(T, Number, Name) :- debug_enum_entry(T, Number, Name).
prototype_argument(P, N, "", Linked) :- debug_argument(P, N, T), standing(P, _), linked_type(T, Linked).
prototype_result(P, 0, Linked) :- debug_result(P, T), standing(P, _), linked_type(T, Linked).
prototype_variadic(P) :- debug_arity(P, _, /variadic), standing(P, _).

function_prototype(F, Linked) :- debug_function(F, P, _), linked_type(P, Linked).

has_layout(/struct).
has_layout(/union).
has_layout(/enum).

definition_size(T, Bytes) :- debug_definition(T, Kind, _, /complete), has_layout(Kind), debug_size(T, Bytes).
definition_size(T, 0) :- debug_definition(T, Kind, _, /complete), has_layout(Kind), !debug_size(T, _).

# Two structs of one name and layout are one type, yet a field of each may point to different
# structs that also share a name. Such a field is a void *; an array of them has no row.

field_view(T, N, Offset, Name, Linked) :- debug_field(T, N, Offset, Name, Field), linked_type(Field, Linked).
field_views(T, N, Count) :- field_view(T, N, Offset, Name, Field) |> do fn:group_by(T, N), let Count = fn:count().
field_place(T, N, Offset, Name) :- field_views(T, N, Count), Count > 1, field_view(T, N, Offset, Name, Field), source_shape(Field, /pointer, _).

definition_field(T, N, Offset, Name, Field) :- field_views(T, N, 1), field_view(T, N, Offset, Name, Field).
definition_field(T, N, Offset, Name, Field) :- field_place(T, N, Offset, Name), Field = {/pointer_to: {/primitive: /void, /bytes: 0}}.

# Cores, sizes and shapes.

alias_step(T, U) :- standing(T, /typedef), debug_underlying(T, Stored), linked_type(Stored, U).
alias_step(Linked, U) :- qualified(T, Inner), linked_type(T, Linked), linked_type(Inner, U).

source_core(T, T) :- linked_type(_, T), !alias_step(T, _).
source_core(T, Core) :- alias_step(T, U), source_core(U, Core).

core_size(Linked, Bytes) :- debug_size(T, Bytes), linked_type(T, Linked).
source_size(T, Bytes) :- source_core(T, Core), core_size(Core, Bytes).

number_class(/signed, /int).
number_class(/unsigned, /int).
number_class(/generic, /int).
number_class(/float, /float).

primitive_shape(T, Class, Bytes) :-
  debug_type(T, /primitive), :match_field(T, /primitive, Kind), number_class(Kind, Class), debug_size(T, Bytes).

core_shape(T, Class, Bytes) :- primitive_shape(T, Class, Bytes).
core_shape(T, Class, Bytes) :-
  debug_definition(T, /enum, _, _), debug_underlying(T, U), source_core(U, Core), primitive_shape(Core, Class, Bytes).
core_shape(Linked, /pointer, 0) :- debug_type(T, /pointer), linked_type(T, Linked).
core_shape(T, /vector, Bytes) :- debug_type(T, /vector), debug_size(T, Bytes).

source_shape(T, Class, Bytes) :- source_core(T, Core), core_shape(Core, Class, Bytes).

core_aggregate(T) :- standing(T, /struct).
core_aggregate(T) :- standing(T, /union).
core_aggregate(Linked) :- debug_type(T, /array), linked_type(T, Linked).

source_aggregate(T) :- source_core(T, Core), core_aggregate(Core).

carried_shape(IR, /pointer, 0) :- ir_type(IR, _, /pointer).
carried_shape(IR, /int, Bytes) :- ir_type(IR, _, /int), scalar_bytes(IR, Bytes).
carried_shape(IR, /float, Bytes) :- ir_type(IR, _, /float), ir_type_size(IR, Bytes).
carried_shape(IR, /vector, Bytes) :- ir_type(IR, _, /vector), ir_type_size(IR, Bytes).
