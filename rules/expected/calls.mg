# Direct calls, linked across modules by symbol.

keeps_address(/bitcast).
keeps_address(/addrspacecast).
keeps_address(/ptrtoint).
keeps_address(/inttoptr).

stands_for(Alias, V) :- alias_of(Alias, V).
stands_for(Cast, V) :- constant_expression(Cast, Opcode), keeps_address(Opcode), constant_operand(Cast, 0, V).

named_function(F, F) :- function(F, _).
named_function(V, F) :- stands_for(V, Inner), named_function(Inner, F).

module_only(/internal).
module_only(/private).
module_only(/available_externally).  # a copy for inlining; the definition is elsewhere

visible_definition(Name, V, Linkage) :- module_symbol(V, _, Name, Linkage, /defined), !module_only(Linkage).

# The one-definition rule promises that all copies are alike.
interchangeable(/linkonce_odr).
interchangeable(/weak_odr).

# Mangle's engine lacks fn:pick_any, so the first of a list stands in for it.
definitions(Name, All) :- visible_definition(Name, V, Linkage) |> do fn:group_by(Name), let All = fn:collect(V).
some_definition(Name, Chosen) :- definitions(Name, All), Chosen = fn:list:get(All, 0).

repeated(Name) :- some_definition(Name, Chosen), visible_definition(Name, Other, _), Other != Chosen.
ambiguous(Name) :- repeated(Name), visible_definition(Name, _, Linkage), !interchangeable(Linkage).

linked_symbol(Declaration, Definition) :-
  module_symbol(Declaration, _, Name, _, /declared), some_definition(Name, Definition), !ambiguous(Name).

# What other modules get under a name: a function, or the one behind an alias.
exported(Name, F) :- some_definition(Name, V), !ambiguous(Name), named_function(V, F).

defined_elsewhere(Declaration, F) :-
  module_symbol(Declaration, _, Name, _, /declared), function(Declaration, _), exported(Name, F).

linked_function(V, F) :- named_function(V, Declaration), defined_elsewhere(Declaration, F).
linked_function(V, F) :- named_function(V, F), !defined_elsewhere(F, _).

calls(I, F) :- call_site(I, Callee, _, _), linked_function(Callee, F).

diagnostic(/ambiguous_callee, I, Message) :-
  module_symbol(F, _, Name, _, /declared), ambiguous(Name), named_function(Callee, F), call_site(I, Callee, _, _),
  Message = {/text: ["several modules define ", Name, ", so the call is linked to its declaration"]}.
