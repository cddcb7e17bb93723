# The names and types that variables give to values.

variable_name(V, Name) :- debug_variable(V, _, _, Name, _), Name != "".
variable_type(V, Role, Name, T) :- debug_variable(V, _, Role, Name, Stored), Name != "", linked_type(Stored, T).

# An optimiser keeps one value for a variable and all its copies, whatever their signs. The first
# record is of the variable for which the value was computed.
binding(V, Order, T) :-
  debug_variable(V, Order, /value, _, Stored), linked_type(Stored, T),
  value_ir_type(V, IR), carried_shape(IR, Class, Bytes), source_shape(T, Class, Bytes).
binding(V, Order, Pointer) :- debug_variable(V, Order, /address, _, Stored), linked_type(Stored, T), Pointer = {/pointer_to: T}.

first_binding(V, First) :- binding(V, Order, T) |> do fn:group_by(V), let First = fn:min(Order).

# A prototype says more than a variable, unless it says void *, as malloc's does.
typed_result(I, T) :- debug_call_type(I, /return, T).
vague_result(I) :- typed_result(I, {/pointer_to: {/primitive: /void, /bytes: 0}}), first_binding(I, _).

by_prototype(I) :- typed_result(I, _), !vague_result(I).
by_prototype(V) :- debug_declared_type(F, N, _), param(F, N, V).

known_type(I, T) :- typed_result(I, T), !vague_result(I).
known_type(V, T) :- first_binding(V, Order), binding(V, Order, T), !by_prototype(V).
known_type(F, Pointer) :- function_prototype(F, P), Pointer = {/pointer_to: P}.
