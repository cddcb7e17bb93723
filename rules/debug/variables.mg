# The names and types that variables give to values.

variable_name(V, Name) :- debug_variable(V, _, _, Name, _), Name != "".
variable_type(V, Role, Name, T) :- debug_variable(V, _, Role, Name, Stored), Name != "", linked_type(Stored, T).

# The type that a variable gives a value: its own, or a pointer to it. Order rises through a function.
Decl variable_binding(Value, Order, Name, Type) descr [private(), shared()] bound [/value, /number, /string, /type].

variable_binding(V, Order, Name, T) :-
  debug_variable(V, Order, /value, Name, Stored), linked_type(Stored, T),
  value_ir_type(V, IR), carried_shape(IR, Class, Bytes), source_shape(T, Class, Bytes).
variable_binding(V, Order, Name, Pointer) :-
  debug_variable(V, Order, /address, Name, Stored), linked_type(Stored, T), value_ir_type(V, IR), ir_type(IR, _, /pointer),
  Pointer = {/pointer_to: T}.

# An optimiser keeps one value for a variable and all its copies, whatever their signs. The first
# record is of the variable for which the value was computed, unless the value is the address of another.
Decl first_variable(Value, Name, Type) descr [private(), shared()] bound [/value, /string, /type].

own_address(V, Order) :- debug_variable(V, Order, /address, _, _), variable_binding(V, Order, _, _).

eligible(V, Order) :- own_address(V, Order).
eligible(V, Order) :- variable_binding(V, Order, _, _), !own_address(V, _).

first_order(V, First) :- eligible(V, Order) |> do fn:group_by(V), let First = fn:min(Order).

first_variable(V, Name, T) :- first_order(V, Order), variable_binding(V, Order, Name, T).
