# Variables: the things that have one type in the source. A parameter, its stack slot, the loads of
# that slot and their casts are one variable, named by the parameter.

# The variable that a scalar value belongs to. Constants other than addresses have none.
Decl variable_of(Value, Variable) descr [private(), shared()] bound [/value, /value].

# A value is given to a variable, with a conversion perhaps: by a phi, a select, a store to a stack
# slot or a return. Place is the instruction that does it.
Decl variable_gets(Variable, Value, Place) descr [private(), shared()] bound [/value, /value, /inst].

# An instruction that returns a value.
Decl return_inst(Inst, Func, Value) descr [private(), shared()] bound [/inst, /func, /value].

# The variable that stands for what a function returns.
Decl result_variable(Func, Variable) descr [private(), shared()] bound [/func, /value].

# A function that only ever hands back its parameter Index. Each call of it has a type of its own.
Decl hands_back(Func, Index) descr [private(), shared()] bound [/func, /number].

# In compiled code, an address that is cast to an integer has become a number.
same_variable(/pointer, /pointer).
same_variable(/pointer, /word).
same_variable(/word, /pointer).
same_variable(/word, /word).
same_variable(/integer, /pointer).
same_variable(/integer, /integer).
same_variable(/float, /float).

same_as(To, From) :-
  same_bits(From, To, _), value_ir_type(From, A), scalar_form(A, FromForm, _), value_ir_type(To, B), scalar_form(B, ToForm, _),
  same_variable(FromForm, ToForm), !constant_int(From, _).

same_as(To, From) :- register_copy(To, From), !constant_kind(From, _).

# The accesses of a slot that is a variable, rather than a register.
variable_load(Slot, I) :- slot_load(Slot, I), !register_access(I).
variable_store(Slot, I, V) :- slot_store(Slot, I, V), !register_access(I).

spilled(Slot, First) :- variable_store(Slot, I, P), param(F, N, P) |> do fn:group_by(Slot), let First = fn:min(P).

slot_variable(Slot, P) :- spilled(Slot, P).
slot_variable(Slot, Slot) :- stack_slot(Slot), !spilled(Slot, _).

variable_of(P, P) :- param(_, _, P).
variable_of(I, I) :-
  inst(I, _, _), value_ir_type(I, IR), scalar_form(IR, _, _), !same_as(I, _), !variable_load(_, I), !stack_slot(I), !spirv_constant(I).
variable_of(C, C) :- constant_expression(C, _), !same_as(C, _).
variable_of(G, Canonical) :- linked_global(G, Canonical).
variable_of(F, Linked) :- function(F, _), linked_function(F, Linked).
variable_of(Alias, X) :- alias_of(Alias, V), variable_of(V, X).
variable_of(I, X) :- variable_load(Slot, I), slot_variable(Slot, X).
variable_of(To, X) :- same_as(To, From), variable_of(From, X).

variable_gets(I, V, I) :- inst(I, _, /phi), operand(I, _, V), !stale_value(I).
variable_gets(I, V, I) :- inst(I, _, /select), operand(I, N, V), N > 0.
variable_gets(X, V, I) :- variable_store(Slot, I, V), slot_variable(Slot, X), X != V.
variable_gets(Load, V, Load) :- register_source(Load, V), !same_as(Load, _).

return_inst(I, F, V) :- inst(I, F, /ret), operand(I, 0, V).

first_return(F, First) :- return_inst(I, F, V) |> do fn:group_by(F), let First = fn:min(I).
several_returns(F) :- return_inst(I, F, _), !first_return(F, I).

# A lone returned local is the result. Otherwise a return, which has no value of its own, lends its name.
only_result(F, X) :- return_inst(_, F, V), !several_returns(F), variable_of(V, X).
local_result(F, X) :- only_result(F, X), inst(X, F, _).
named_by_return(F, I) :- first_return(F, I), !local_result(F, _).

result_variable(F, X) :- local_result(F, X).
result_variable(F, I) :- named_by_return(F, I).

variable_gets(X, V, I) :- named_by_return(F, X), return_inst(I, F, V).

unchanged(F, N, P) :- param(F, N, P), !variable_gets(P, _, _).

hands_back(F, N) :- only_result(F, P), unchanged(F, N, P).
hands_back(F, N) :- hands_back(G, K), calls(I, G), only_result(F, I), passes(I, K, V), variable_of(V, P), unchanged(F, N, P).
