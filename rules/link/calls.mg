# Direct calls, linked across modules by symbol.

keeps_address(/bitcast).
keeps_address(/addrspacecast).
keeps_address(/ptrtoint).
keeps_address(/inttoptr).

stands_for(Alias, V) :- alias_of(Alias, V).
stands_for(Cast, V) :- constant_expression(Cast, Opcode), keeps_address(Opcode), constant_operand(Cast, 0, V).

named_function(F, F) :- function(F, _).
named_function(V, F) :- stands_for(V, Inner), named_function(Inner, F).

# What other modules get under a symbol: a function, or the one behind an alias.
Decl exported(Symbol, Func) descr [private(), whole()] bound [/value, /func].
exported(V, F) :- visible_definition(_, V, _), named_function(V, F).

# A weak alias can be replaced as a weak function can.
defined_elsewhere(S, F) :- named_function(S, _), linked_symbol(S, Definition), exported(Definition, F).

linked_function(S, F) :- defined_elsewhere(S, F).
linked_function(F, F) :- function(F, _), !defined_elsewhere(F, _).
linked_function(V, F) :- stands_for(V, Inner), !defined_elsewhere(V, _), linked_function(Inner, F).

calls(I, F) :- call_site(I, Callee, _, _), linked_function(Callee, F).

resolver_yields(IFunc, V) :- ifunc_resolver(IFunc, Named), named_function(Named, Resolver), returned_value(Resolver, V).
resolver_yields(IFunc, V) :- resolver_yields(IFunc, Copy), copy_flow(V, Copy, _).

Decl ifunc_target(IFunc, Func) descr [private(), whole()] bound [/value, /func].
ifunc_target(IFunc, F) :- resolver_yields(IFunc, V), linked_function(V, F).

# The definitions behind a symbol for which linked_function has no single answer.
one_of(IFunc, F) :- ifunc_target(IFunc, F).
one_of(S, F) :- ambiguous_symbol(S), symbol_candidate(S, Definition), exported(Definition, F).
one_of(S, F) :- symbol_candidate(S, IFunc), ifunc_target(IFunc, F).

one_of_through(S, F) :- one_of(S, F).
one_of_through(V, F) :- stands_for(V, Inner), one_of_through(Inner, F).

may_name_function(V, F) :- one_of_through(V, F).
may_name_function(V, F) :- linked_function(V, F), !one_of_through(V, _).

may_call(I, F) :- call_site(I, Callee, _, _), may_name_function(Callee, F).

diagnostic(/ambiguous_callee, I, Message) :-
  ambiguous_symbol(F), module_symbol(F, _, Name, _, /declared), named_function(Callee, F), call_site(I, Callee, _, _),
  Message = {/text: ["several modules define ", Name, ", so the call is linked to its declaration"]}.

function_body(F, M, Linkage) :- basic_block(_, F, 0), module_symbol(F, M, _, Linkage, _).

definite(F) :- function_body(F, _, Linkage), Linkage != /weak, Linkage != /linkonce .
definite(F) :- function_body(F, M, _), whole_program(M), !ambiguous_symbol(F).

definite_callee(Callee, F) :- linked_function(Callee, F), definite(F), !library_symbol(Callee, _).
definite_call(I, F) :- definite_callee(Callee, F), call_site(I, Callee, _, _).
