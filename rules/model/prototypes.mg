# The model file's prototype of each function and call, and the types that it gives their parts.

prototype_kind(/prototype).
prototype_kind(/raw_prototype).

prototype_behind(P, P) :- model_definition(P, Kind), prototype_kind(Kind).
prototype_behind(T, P) :- model_definition(T, /typedef), typedef_core(T, P), prototype_behind(P, P).

entry_prototype(Entry, Name, P) :- model_prototype(Entry, Name, T), prototype_behind(T, P).
entry_prototype(Entry, Name, P) :-
  model_function(Entry, Name), !model_prototype(Entry, Name, _), model_default_prototype(T), prototype_behind(T, P).

# A function of the model hides a dynamic one of the same name.
own_name(Name) :- model_function(Entry, Name), Entry != /imported .
name_candidate(Name, P) :- entry_prototype(Entry, Name, P), Entry != /imported, Name != "".
name_candidate(Name, P) :- entry_prototype(/imported, Name, P), !own_name(Name).

# A name that the model file gives to functions of different prototypes. Nothing links by it.
Decl ambiguous_model_name(Name) descr [private()] bound [/string].

name_candidates(Name, Count) :- name_candidate(Name, P) |> do fn:group_by(Name), let Count = fn:count().
ambiguous_model_name(Name) :- name_candidates(Name, Count), Count > 1.

# A function of a binary links by its address, and any other by its name.
prototype_by_address(F, P) :- symbol_entry(F, Entry), function(F, _), entry_prototype(Entry, _, P).

linked_prototype(F, P) :- prototype_by_address(F, P).
linked_prototype(F, P) :- name_candidate(Name, P), !ambiguous_model_name(Name), function(F, Name), !prototype_by_address(F, _).

# The prototype of a lifted function or an isolated call. Its lists are those of the IR.
Decl lifted_prototype(Subject, Prototype) descr [private()] bound [/value, /type].

lifted_prototype(F, P) :- revng_entry(F, Entry), entry_prototype(Entry, _, P).
lifted_prototype(F, P) :- lifted_function(F), !revng_entry(F, _), linked_prototype(F, P).
lifted_prototype(I, P) :- call_role(I, /isolated), revng_prototype(I, Key), model_key(Key, P), prototype_behind(P, P).
lifted_prototype(I, P) :-
  call_role(I, /isolated), !revng_prototype(I, _), call_site(I, Callee, _, _), named_function(Callee, F), linked_prototype(F, P).

# The prototype of any other function or call, with its signature, which the ABI may have changed.
Decl source_prototype(Subject, Signature, Prototype) descr [private(), shared()] bound [/value, /ir_type, /type].

compiled_function(F, P) :- linked_prototype(F, P), module_symbol(F, M, _, _, _), module(M, _, /llvm).

source_prototype(F, Signature, P) :- compiled_function(F, P), !lifted_function(F), function_ir_type(F, Signature).
source_prototype(I, Signature, P) :-
  compiled_function(F, P), named_function(Callee, F), call_site(I, Callee, _, _), !call_role(I, _), stated_ir_type(I, Signature).

# A lifted function that has more or fewer parameters than its prototype.
Decl miscounted_function(Func) descr [private()] bound [/func].

lifted_signature(F, Signature, P) :- lifted_prototype(F, P), function_ir_type(F, Signature).
miscounted_function(F) :- lifted_signature(F, Signature, P), model_argument(P, N, _, _), !ir_type_part(Signature, N, _).
miscounted_function(F) :- lifted_signature(F, Signature, P), ir_type_part(Signature, N, _), !model_argument(P, N, _, _).

# The type that the model file gives a function's parameter or a call's argument, by its index in the IR.
Decl model_parameter(Subject, Index, Type) descr [private(), shared()] bound [/value, /number, /type].

model_parameter(Subject, N, T) :- lifted_prototype(Subject, P), !miscounted_function(Subject), model_argument(P, N, _, T).

# A function or call whose results are those of a prototype of the model file.
Decl returns_as(Subject, Prototype) descr [private()] bound [/value, /type].

returns_as(Subject, P) :- lifted_prototype(Subject, P).

# What such a function returns as a whole: one type, or several as {A, B}.
Decl model_return(Func, Type) descr [private()] bound [/func, /type].

results_up_to(P, 0, List) :- model_result(P, 0, T), model_result(P, 1, _), List = [T].
results_up_to(P, N, List) :-
  results_up_to(P, Before, Start), N = fn:plus(Before, 1), model_result(P, N, T), List = fn:list:append(Start, T).

whole_result(P, T) :- model_result(P, 0, T), !model_result(P, 1, _).
whole_result(P, T) :- results_up_to(P, Last, List), N = fn:plus(Last, 1), !model_result(P, N, _), T = {/values: List}.

model_return(F, T) :- returns_as(F, P), function(F, _), whole_result(P, T).

model_declares(F, N, T) :- model_parameter(F, N, T), function(F, _).
model_declares(F, /return, T) :- model_return(F, T).

declared_type(F, Slot, T) :- model_declares(F, Slot, T).
declared_type(F, Slot, T) :- debug_declared_type(F, Slot, T), !model_declares(F, Slot, _).
