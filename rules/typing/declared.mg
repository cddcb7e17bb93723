# The values whose type a declaration states outright.

# The declaration that counts for a value, with the columns of type_origin. At most one row a value.
Decl declared_value(Value, Type, Origin, Source) descr [private(), shared()] bound [/value, /type, /name, /value].

# Lower ranks win. A prototype says more than a variable that an optimiser bound to the same value,
# unless it says void *, as malloc's does.
rank(/override, 0).
rank(/model, 1).
rank(/debug_prototype, 2).
rank(/library, 3).
rank(/variable, 4).
rank(/void_result, 5).
rank(/returned, 6).

offer(V, T, /override, /override, V) :- override_value_type(V, T).

offer(V, T, /model, /parameter, F) :- model_parameter(F, N, T), param(F, N, V).
offer(V, T, /debug_prototype, /parameter, F) :- debug_declared_type(F, N, T), param(F, N, V).
offer(V, T, /library, /parameter, F) :- library_type(F, N, T), param(F, N, V), !opaque_slot(F, N).

offer(F, T, /model, /function, F) :- source_prototype(F, _, P), function(F, _), T = {/pointer_to: P}.
offer(F, T, /debug_prototype, /function, F) :- function_prototype(F, P), T = {/pointer_to: P}.

# The library's FILE * and its like are only written as void *.
opaque_slot(F, Slot) :-
  library_type(F, Slot, T), void_pointer(T), library_name(F, Name), library_slot(Name, Slot, Spelling), !void_spelling(Spelling).

void_spelling("void *").
void_spelling("const void *").

result(I, T, /model) :- produced_type(I, 0, T), !produced_type(I, 1, _), value_ir_type(I, IR), !ir_type(IR, _, /void).
result(I, T, /debug_prototype) :- debug_call_type(I, /return, T).
result(I, T, /library) :-
  library_call(I, F), library_type(F, /return, T), !opaque_slot(F, /return), value_ir_type(I, IR), !ir_type(IR, _, /void).

offer(I, T, Source, /result, Callee) :-
  result(I, T, Source), T != {/pointer_to: {/primitive: /void, /bytes: 0}}, call_site(I, Callee, _, _).
offer(I, T, /model, /result, Callee) :- result(I, T, /model), call_site(I, Callee, _, _).
offer(I, T, /void_result, /result, Callee) :-
  result(I, T, _), T = {/pointer_to: {/primitive: /void, /bytes: 0}}, call_site(I, Callee, _, _).

offer(V, T, /variable, /variable, V) :- first_variable(V, _, T).

# Without optimisation, only the module that defines a global describes it.
global_type(G, T) :- global_variable(G, _), first_variable(G, _, T).

offer(G, T, /variable, /variable, Definition) :-
  global_variable(G, _), linked_symbol(G, Definition), global_type(Definition, T), !first_variable(G, _, _).

# The compiler gathers what several return statements give in a slot of its own, or in a phi.
gathered(F, V, T) :- described(F), declared_type(F, /return, T), inst(Return, F, /ret), operand(Return, 0, V).

offer(Slot, Pointer, /returned, /returned, F) :-
  gathered(F, V, T), inst(V, F, /load), operand(V, 0, Slot), inst(Slot, F, /alloca), stated_ir_type(Slot, IR), value_ir_type(V, IR),
  Pointer = {/pointer_to: T}.
offer(Phi, T, /returned, /returned, F) :- gathered(F, Phi, T), inst(Phi, F, /phi), !as_written(F).

ranked(V, Rank) :- offer(V, _, Source, _, _), rank(Source, Rank).
best_rank(V, Best) :- ranked(V, Rank) |> do fn:group_by(V), let Best = fn:min(Rank).

declared_value(V, T, Origin, Place) :- best_rank(V, Rank), rank(Source, Rank), offer(V, T, Source, Origin, Place).
