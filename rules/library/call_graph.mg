# The call graph. Indirect targets are chosen by signature, which scales to any program.

called_pointer(I, Pointer) :- call_site(I, Pointer, _, _), !may_name_function(Pointer, _), !constant_kind(Pointer, /asm).

# The callee is the operand after the arguments, or in SPIR-V before them.
mentions_function(I, F) :- may_name_function(V, F), operand(I, _, V), !call_site(I, V, _, _).
mentions_function(I, F) :- call_site(I, V, 0, Count), operand(I, N, V), N != Count, may_name_function(V, F).
mentions_function(I, F) :- call_site(I, V, First, _), First > 0, operand(I, N, V), N >= First, may_name_function(V, F).
mentions_function(C, F) :- constant_element(C, _, _, V), may_name_function(V, F).
mentions_function(C, F) :- constant_operand(C, _, V), may_name_function(V, F), !may_name_function(C, _).
mentions_function(IFunc, F) :- ifunc_resolver(IFunc, V), may_name_function(V, F).
mentions_function(G, F) :- global_initializer(G, V), may_name_function(V, F).

function_address_taken(F) :- mentions_function(_, F).

# Struct names differ between modules, so an aggregate goes by its size.
by_size(/struct).
by_size(/array).

type_shape(IR, "ptr") :- ir_type(IR, _, /pointer).
type_shape(IR, Shape) :-
  ir_type(IR, _, Kind), by_size(Kind), ir_type_size(IR, Bytes), Shape = fn:string:concat("an aggregate of ", Bytes, " bytes").
type_shape(IR, Shape) :- ir_type(IR, _, Kind), Kind != /pointer, Kind != /function, !by_size(Kind), ir_type_text(IR, Shape).

shape_up_to(Signature, 0, Shape) :-
  ir_type(Signature, _, /function), ir_type_element(Signature, Result), type_shape(Result, Shape).
shape_up_to(Signature, Next, Longer) :-
  shape_up_to(Signature, N, Shape), ir_type_part(Signature, N, IR), type_shape(IR, Part),
  Next = fn:plus(N, 1), Longer = fn:string:concat(Shape, ", ", Part).

# The mark of a variadic is left out: C calls through an unprototyped pointer as if it were one.
signature_shape(Signature, Shape) :- shape_up_to(Signature, N, Shape), !ir_type_part(Signature, N, _).

target(Shape, F) :- function_address_taken(F), function_ir_type(F, Signature), signature_shape(Signature, Shape).

possible_callee(I, F) :- may_call(I, F).
possible_callee(I, F) :-
  called_pointer(I, _), stated_ir_type(I, Signature), signature_shape(Signature, Shape), target(Shape, F).

call_edge(Caller, Callee) :- possible_callee(I, Callee), inst(I, Caller, _).

call_reaches(Caller, Callee) :- call_edge(Caller, Callee).
call_reaches(Caller, Callee) :- call_reaches(Caller, Between), call_edge(Between, Callee).

main_function(F) :- visible_definition("main", F, _), function(F, _).

# A library that shares no symbol with any program keeps its outside callers, whatever else is stored beside it.
whole_program(M) :- main_function(F), module_symbol(F, M, _, _, _).
whole_program(Home) :- whole_program(User), linked_modules(User, Home).
whole_program(User) :- whole_program(Home), linked_modules(User, Home).

entry_function(F) :- main_function(F).
entry_function(F) :- visible_definition(_, V, _), named_function(V, F), module_symbol(V, M, _, _, _), !whole_program(M).

# Whoever gets a function's address may call it, qsort and the loader included. A table of functions
# counts as handed out even if nothing reads it.
reachable_function(F) :- entry_function(F).
reachable_function(F) :- mentions_function(Constant, F), !inst(Constant, _, _).
reachable_function(F) :- reachable_function(User), inst(I, User, _), may_call(I, F).
reachable_function(F) :- reachable_function(User), inst(I, User, _), mentions_function(I, F).

outside_callers(F) :- entry_function(F), !main_function(F).
