# Flow across functions and modules.

resizes(/sext).
resizes(/zext).
resizes(/trunc).

value_flow(From, To, Step) :- local_flow(From, To, Step).
value_flow(From, To, Step) :- wider_flow(From, To, Step).

program_flow(From, To, Step) :- copy_flow(From, To, Step).
program_flow(From, To, Step) :- wider_flow(From, To, Step).

wider_flow(V, I, /resize) :- resizes(Opcode), inst(I, _, Opcode), operand(I, 0, V).
wider_flow(V, Parameter, /argument) :- may_call(I, F), passes(I, N, V), param(F, N, Parameter).
wider_flow(V, I, /return) :- may_call(I, F), returned_value(F, V).

names_global(G, Canonical) :- linked_global(G, Canonical).
names_global(Cast, Canonical) :- names_global(V, Canonical), same_bits(V, Cast, /cast).

global_load(G, I) :- names_global(Address, G), operand(I, 0, Address), inst(I, _, /load).

# Joining every store to every load would be quadratic, so the first load stands for the content.
first_load(G, First) :- global_load(G, I) |> do fn:group_by(G), let First = fn:min(I).

wider_flow(V, First, /global) :-
  names_global(Address, G), operand(I, 1, Address), inst(I, _, /store), operand(I, 0, V), first_load(G, First).
wider_flow(C, First, /global) :- global_initializer(G, C), first_load(G, First), !constant_kind(C, /aggregate).
wider_flow(First, I, /global) :- first_load(G, First), global_load(G, I), I != First.
