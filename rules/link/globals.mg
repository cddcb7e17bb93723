# One variable for all the globals that may share an address.

variable(G, Name, Linkage, State) :- global_variable(G, _), module_symbol(G, _, Name, Linkage, State).

own(/internal).
own(/private).

# Where a declaration could mean several definitions, a store through it may change any of them.
in_doubt(Name) :- variable(G, Name, _, _), ambiguous_symbol(G).

# A symbol that no module defines, such as errno or stderr, is still one variable. So are weak copies.
shared(Name, G) :- variable(G, Name, Linkage, _), !own(Linkage), in_doubt(Name).
shared(Name, G) :- variable(G, Name, _, /declared), !symbol_candidate(G, _).
shared(Name, G) :- variable(G, Name, Linkage, /defined), !own(Linkage), Linkage != /external, !symbol_candidate(G, _).

first_definition(Name, First) :-
  shared(Name, G), variable(G, Name, _, /defined) |> do fn:group_by(Name), let First = fn:min(G).
first_mention(Name, First) :- shared(Name, G) |> do fn:group_by(Name), let First = fn:min(G).

leader(G, First) :- shared(Name, G), first_definition(Name, First).
leader(G, First) :- shared(Name, G), !first_definition(Name, _), first_mention(Name, First).

linked_global(G, First) :- leader(G, First).
linked_global(G, G) :- variable(G, _, _, /defined), !leader(G, _), !linked_symbol(G, _).
linked_global(G, Canonical) :- variable(G, _, _, _), !leader(G, _), linked_symbol(G, Definition), defines(Definition, Canonical).

defines(V, V) :- visible_definition(_, V, _), !leader(V, _).
defines(V, First) :- visible_definition(_, V, _), leader(V, First).
