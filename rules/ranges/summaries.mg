# One node for each parameter, result, out-parameter and cell of a global, whose range is the hull of all that is given to it.

Decl summary(Node, Bits) descr [private()] bound [/vertex, /number].

# The summary gets this node's range if the block can run.
Decl contribution(Summary, Node, Block) descr [private(), whole()] bound [/vertex, /vertex, /block].

# The summary has this range whatever runs.
Decl initially(Summary, Range) descr [private()] bound [/vertex, /range].

# What a load gives if nothing in its own function says more.
Decl outside_node(Load, Node) descr [private()] bound [/inst, /vertex].

# The width of a function's result.
Decl result_bits(Func, Bits) descr [private(), whole()] bound [/func, /number].

# Parameters, where every call is seen.

Decl inner_parameter(Func, Index, Parameter, Bits) descr [private(), whole()] bound [/func, /number, /value, /number].

inner_parameter(F, N, P, Bits) :- param(F, N, P), integer_bits(P, Bits), !entry_function(F).
closed_parameter(F, N, P, Bits) :- inner_parameter(F, N, P, Bits), !function_address_taken(F).

own_node(P, P) :- param(_, _, P), closed_parameter(_, _, P, _).
summary(P, Bits) :- closed_parameter(_, _, P, Bits).

taken_by(Callee, N, P, Bits) :- may_name_function(Callee, F), closed_parameter(F, N, P, Bits).

given(I, N, P, Bits, Count, B) :- taken_by(Callee, N, P, Bits), call_site(I, Callee, _, Count), inst_block(I, B), reachable_block(B).
fits(I, N, P, B) :- given(I, N, P, Bits, Count, B), N < Count, operand(I, N, V), integer_bits(V, Bits), call_site(I, _, 0, _).

# A recursive call that hands the parameter on adds nothing.
contribution(P, Node, B) :- fits(I, N, P, B), argument(I, N, Node), Node != P.
contribution(P, Range, B) :- given(I, N, P, Bits, _, B), !fits(I, N, P, B), full_range(Bits, Range).

own_node(Count, Range) :-
  visible_definition("main", F, _), param(F, 0, Count), integer_bits(Count, Bits), extent(/signed, Bits, _, Most),
  Range = {/bits: Bits, /least: 0, /most: Most, /low: 0, /high: Most}.

# Results. A function's node is the function.

result_bits(F, Bits) :- returned_value(F, V), integer_bits(V, Bits).

summary(F, Bits) :- result_bits(F, Bits).
contribution(F, Node, B) :- inst(I, F, /ret), argument(I, 0, Node), Node != F, inst_block(I, B).

outside_node(I, F) :- definite_call(I, F), integer_bits(I, Bits), result_bits(F, Bits).

# Out-parameters, and the locals that are lent to them. The node is the pointer.

summary(Object, Bits) :- filled_integer(Object, Bits).

contribution(Object, Node, B) :- filling_store(Object, Store), argument(Store, 0, Node), inst_block(Store, B), Node != Object.
contribution(Object, P, B) :- filling_call(Object, Call, P), P != Object, !stranded(Call), inst_block(Call, B).

outside_node(Load, Object) :- filled_read(Load, Object).

# Globals.

Decl stored_part(Store, Bits, Node, Block) descr [private(), whole()] bound [/inst, /number, /vertex, /block].
Decl constant_part(Constant, Bits, Range) descr [private(), whole()] bound [/value, /number, /range].

cell_bits(Cell, Bits) :- global_read(I, Cell), integer_bits(I, Bits).

outside_node(I, Cell) :- global_read(I, Cell).

summary(Cell, Bits) :- cell_bits(Cell, Bits).

stored_part(Store, Bits, Node, B) :-
  global_part(Store), inst(Store, _, /store), operand(Store, 0, V), integer_bits(V, Bits), argument(Store, 0, Node), inst_block(Store, B).
constant_part(C, Bits, Range) :- global_part(C), constant_int(C, _), integer_bits(C, Bits), own_node(C, Range).

stored(Cell, Store, Node, B) :- global_source(Cell, Store, /whole), cell_bits(Cell, Bits), stored_part(Store, Bits, Node, B).
constant(Cell, C, Range) :- global_source(Cell, C, /whole), cell_bits(Cell, Bits), constant_part(C, Bits, Range).

contribution(Cell, Node, B) :- stored(Cell, _, Node, B), Node != Cell.

initially(Cell, Range) :- constant(Cell, _, Range).
initially(Cell, Range) :-
  global_number(Cell, N), cell_bits(Cell, Bits), Signed = fn:bit:sext(N, Bits), Unsigned = fn:bit:zext(N, Bits),
  Range = {/bits: Bits, /least: Signed, /most: Signed, /low: Unsigned, /high: Unsigned}.
initially(Cell, Range) :- global_source(Cell, _, /part), cell_bits(Cell, Bits), full_range(Bits, Range).
initially(Cell, Range) :-
  global_source(Cell, Source, /whole), !stored(Cell, Source, _, _), !constant(Cell, Source, _), cell_bits(Cell, Bits), full_range(Bits, Range).
