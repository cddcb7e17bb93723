# One node for each parameter, result and cell of a global, whose range is the hull of all that is given to it.

Decl summary(Node, Bits) descr [private()] bound [/vertex, /number].

# The summary gets this node's range if the block can run.
Decl contribution(Summary, Node, Block) descr [private()] bound [/vertex, /vertex, /block].

# The summary has this range whatever runs.
Decl initially(Summary, Range) descr [private()] bound [/vertex, /range].

# What a load gives if nothing in its own function says more.
Decl outside_node(Load, Node) descr [private()] bound [/inst, /vertex].

# Parameters, where every call is seen.

closed_parameter(F, N, P, Bits) :- param(F, N, P), integer_bits(P, Bits), !entry_function(F), !function_address_taken(F).

own_node(P, P) :- closed_parameter(_, _, P, _).
summary(P, Bits) :- closed_parameter(_, _, P, Bits).

given(I, N, P, Bits, B) :- may_call(I, F), closed_parameter(F, N, P, Bits), reachable_inst(I, _, B).
fits(I, N, P) :- given(I, N, P, Bits, _), passes(I, N, V), integer_bits(V, Bits).

# A recursive call that hands the parameter on adds nothing.
contribution(P, Node, B) :- fits(I, N, P), argument(I, N, Node), Node != P, inst_block(I, B).
contribution(P, Range, B) :- given(I, N, P, Bits, B), !fits(I, N, P), full_range(Bits, Range).

own_node(Count, Range) :-
  visible_definition("main", F, _), param(F, 0, Count), integer_bits(Count, Bits), extent(/signed, Bits, _, Most),
  Range = {/bits: Bits, /least: 0, /most: Most, /low: 0, /high: Most}.

# Results. A function's node is the function.

result_bits(F, Bits) :- returned_value(F, V), integer_bits(V, Bits).

summary(F, Bits) :- result_bits(F, Bits).
contribution(F, Node, B) :- reachable_inst(I, /ret, B), argument(I, 0, Node), inst(I, F, _), Node != F.

outside_node(I, F) :- definite_call(I, F), integer_bits(I, Bits), result_bits(F, Bits).

outside_node(I, Cell) :- global_read(I, Cell).

# Globals.

cell_bits(Cell, Bits) :- global_read(I, Cell), integer_bits(I, Bits).

summary(Cell, Bits) :- cell_bits(Cell, Bits).

stored(Store, Cell) :- global_source(Cell, Store, /whole), inst(Store, _, /store), operand(Store, 0, V), integer_bits(V, Bits), cell_bits(Cell, Bits).
constant(C, Cell) :- global_source(Cell, C, /whole), constant_int(C, _), integer_bits(C, Bits), cell_bits(Cell, Bits).

contribution(Cell, Node, B) :- stored(Store, Cell), argument(Store, 0, Node), inst_block(Store, B), Node != Cell.

initially(Cell, Range) :- constant(C, Cell), own_node(C, Range).
wanted_point(Bits, N) :- global_number(Cell, N), cell_bits(Cell, Bits).

initially(Cell, Range) :- global_number(Cell, N), cell_bits(Cell, Bits), point(Bits, N, Range).
initially(Cell, Range) :- global_source(Cell, _, /part), cell_bits(Cell, Bits), full_range(Bits, Range).
initially(Cell, Range) :- global_source(Cell, Source, /whole), !stored(Source, Cell), !constant(Source, Cell), cell_bits(Cell, Bits), full_range(Bits, Range).
