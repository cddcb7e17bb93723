# Flow across functions and modules.

resizes(/sext).
resizes(/zext).
resizes(/trunc).

value_flow(From, To, Step) :- local_flow(From, To, Step).
value_flow(V, I, /resize) :- resizes(Opcode), inst(I, _, Opcode), operand(I, 0, V).
value_flow(V, Parameter, /argument) :- calls(I, F), passes(I, N, V), param(F, N, Parameter).
value_flow(V, I, /return) :- calls(I, F), returned_value(F, V).

# A symbol that no module defines, such as errno or stderr, is still one variable.
undefined(Name, G) :- global_variable(G, _), module_symbol(G, _, Name, _, /declared), !linked_symbol(G, _).
first_declaration(Name, First) :- undefined(Name, G) |> do fn:group_by(Name), let First = fn:min(G).

linked_global(G, G) :- global_variable(G, _), module_symbol(G, _, _, _, /defined).
linked_global(G, Definition) :- global_variable(G, _), linked_symbol(G, Definition).
linked_global(G, First) :- undefined(Name, G), first_declaration(Name, First).

names_global(G, Canonical) :- linked_global(G, Canonical).
names_global(Cast, Canonical) :- names_global(V, Canonical), same_bits(V, Cast, /cast).

global_load(G, I) :- names_global(Address, G), operand(I, 0, Address), inst(I, _, /load).

# Joining every store to every load would be quadratic, so the first load stands for the content.
first_load(G, First) :- global_load(G, I) |> do fn:group_by(G), let First = fn:min(I).

value_flow(V, First, /global) :-
  names_global(Address, G), operand(I, 1, Address), inst(I, _, /store), operand(I, 0, V), first_load(G, First).
value_flow(C, First, /global) :- global_initializer(G, C), first_load(G, First), !constant_kind(C, /aggregate).
value_flow(First, I, /global) :- first_load(G, First), global_load(G, I), I != First.
