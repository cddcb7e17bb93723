# One variable for all the globals that may share an address.

# A global variable that is not its module's own.
Decl linkable(Global, Name, Linkage, State) descr [private(), whole()] bound [/value, /string, /name, /name].

own(/internal).
own(/private).

linkable(G, Name, Linkage, State) :- global_variable(G, _), module_symbol(G, _, Name, Linkage, State), !own(Linkage).

# Where a declaration could mean several definitions, a store through it may change any of them.
in_doubt(Name) :- linkable(G, Name, _, _), ambiguous_symbol(G).

# A symbol that no module defines, such as errno or stderr, is still one variable. So are weak copies.
shared(Name, G) :- linkable(G, Name, _, _), in_doubt(Name).
shared(Name, G) :- linkable(G, Name, _, /declared), !symbol_candidate(G, _).
shared(Name, G) :- linkable(G, Name, Linkage, /defined), Linkage != /external, !symbol_candidate(G, _).

first_definition(Name, First) :-
  shared(Name, G), linkable(G, Name, _, /defined) |> do fn:group_by(Name), let First = fn:min(G).
first_mention(Name, First) :- shared(Name, G) |> do fn:group_by(Name), let First = fn:min(G).

leader(G, First) :- shared(Name, G), first_definition(Name, First).
leader(G, First) :- shared(Name, G), !first_definition(Name, _), first_mention(Name, First).

stands_for(G, First) :- leader(G, First).
stands_for(G, First) :- linkable(G, _, _, _), !leader(G, _), linked_symbol(G, Definition), leader(Definition, First).
stands_for(G, Definition) :- linkable(G, _, _, _), !leader(G, _), linked_symbol(G, Definition), !leader(Definition, _).

linked_global(G, Canonical) :- global_variable(G, _), stands_for(G, Canonical).
linked_global(G, G) :- global_variable(G, _), module_symbol(G, _, _, _, /defined), !stands_for(G, _).
