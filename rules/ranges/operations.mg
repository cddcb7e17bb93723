# A node for each instruction that computes.

# The nodes of a computation's operands.
Decl computed_from(Inst, Operation, Bits, A, B) descr [private()] bound [/inst, /name, /number, /vertex, /vertex].

# A computation that has one operand.
Decl single_operand(Inst) descr [private()] bound [/inst].

# Something else that bounds a computation's result.
Decl result_bound(Inst, Node) descr [private()] bound [/inst, /vertex].

# The instruction promises not to wrap in this view.
Decl promise(Inst, View) descr [private()] bound [/inst, /name].

# A computation's operation, with its promises.
Decl performs(Inst, Operation) descr [private()] bound [/inst, /name].

# An icmp of integers.
Decl comparison(Inst, Predicate, Bits) descr [private()] bound [/inst, /name, /number].

# One that the ranges might decide.
Decl decidable(Inst) descr [private()] bound [/inst].

own_node(I, I) :- computation(I, _, _, _, _).

single_operand(I) :- call_computes(I, _, 0).
single_operand(I) :- unary(Operation), computation(I, Operation, _, _, _).

computed_from(I, Operation, Bits, A, A) :- single_operand(I), computation(I, Operation, Bits, _, _), argument(I, 0, A).
computed_from(I, Operation, Bits, A, B) :- computation(I, Operation, Bits, _, _), !single_operand(I), argument(I, 0, A), argument(I, 1, B).

promise(I, /signed) :- inst_flag(I, /nsw), computation(I, _, _, _, _).
promise(I, /unsigned) :- inst_flag(I, /nuw), computation(I, _, _, _, _).

# The variants of an operation that do not wrap: as signed, as unsigned, and as either.
variants(/add, /add_nsw, /add_nuw, /add_nw).
variants(/sub, /sub_nsw, /sub_nuw, /sub_nw).
variants(/mul, /mul_nsw, /mul_nuw, /mul_nw).
variants(/shl, /shl_nsw, /shl_nuw, /shl_nw).
variants(/trunc, /trunc_nsw, /trunc_nuw, /trunc_nw).

variant(I, Variant) :- promise(I, /signed), !promise(I, /unsigned), computation(I, Operation, _, _, _), variants(Operation, Variant, _, _).
variant(I, Variant) :- promise(I, /unsigned), !promise(I, /signed), computation(I, Operation, _, _, _), variants(Operation, _, Variant, _).
variant(I, Variant) :- promise(I, /signed), promise(I, /unsigned), computation(I, Operation, _, _, _), variants(Operation, _, _, Variant).
variant(I, /add_nw) :- inst_flag(I, /disjoint), computation(I, /or, _, _, _).
variant(I, /zext_nneg) :- inst_flag(I, /nneg), computation(I, /zext, _, _, _).

performs(I, Variant) :- variant(I, Variant).
performs(I, Operation) :- computation(I, Operation, _, _, _), !variant(I, _).

step(I, Operation, Bits, A, B) :- computed_from(I, _, Bits, A, B), performs(I, Operation), !result_bound(I, _).
step({/unbounded: I}, Operation, Bits, A, B) :- result_bound(I, _), computed_from(I, _, Bits, A, B), performs(I, Operation).

conjunct(I, Bits, {/unbounded: I}) :- result_bound(I, _), integer_bits(I, Bits).
conjunct(I, Bits, Node) :- result_bound(I, Node), integer_bits(I, Bits).

# Comparisons. The table has the operation, and the operands in the order in which it takes them.

comparison(I, Predicate, Bits) :- inst(I, _, /icmp), !stranded(I), operand(I, 0, V), integer_bits(V, Bits), inst_predicate(I, Predicate).

decided_by(/eq, /is_eq, 0, 1).
decided_by(/ne, /is_ne, 0, 1).
decided_by(/slt, /is_slt, 0, 1).
decided_by(/sle, /is_sle, 0, 1).
decided_by(/sgt, /is_slt, 1, 0).
decided_by(/sge, /is_sle, 1, 0).
decided_by(/ult, /is_ult, 0, 1).
decided_by(/ule, /is_ule, 0, 1).
decided_by(/ugt, /is_ult, 1, 0).
decided_by(/uge, /is_ule, 1, 0).

# Most tests are of a load or a result of which nothing is known yet.
unknown(I, V) :- comparison(I, _, _), operand(I, _, V), origin(V, Origin), !own_node(Origin, _), !comparison(Origin, _, _).

tested_before(I, V) :- unknown(I, V), held_value(V, Class), guarded_class(Class, Least), inst_block(I, B), block_rank(B, Rank), Rank > Least.

undecidable(I) :- unknown(I, V), !tested_before(I, V), !follows_call(I, _, _), !at_extreme(I).
at_extreme(I) :-
  unknown(I, _), comparison(I, Predicate, Bits), ordering(Predicate, View, _, _), operand(I, _, C), known_number(C, N), extent(View, Bits, Min, Max),
  :list:member(End, [Min, Max]), N = fn:bit:sext(End, Bits).
decidable(I) :- comparison(I, _, _), !undecidable(I).

step(I, Operation, 1, A, B) :- decidable(I), comparison(I, Predicate, _), decided_by(Predicate, Operation, L, R), argument(I, L, A), argument(I, R, B).

# Optimisers and lifters test the low bits of a wide value with a trunc, and then compute with the wide value and drop
# the other bits by a shift or a mask. So the trunc, extended again, can stand in for the wide value.

low_bits(V, Trunc, Narrow) :- guarded_class(Trunc, _), computation(Trunc, /trunc, Narrow, Wide, _), held_value(Wide, Class), held_value(V, Class).

by_constant(I, Operation, Bits, V, N, Node) :- computation(I, Operation, Bits, V, C), known_number(C, N), origin(C, Constant), own_node(Constant, Node).

retakes(I, Trunc, /shl, Node) :- low_bits(V, Trunc, Narrow), by_constant(I, /shl, Bits, V, N, Node), fn:plus(N, Narrow) >= Bits.
retakes(I, Trunc, /mul, Node) :- low_bits(V, Trunc, Narrow), by_constant(I, /mul, Bits, V, N, Node), fn:plus(fn:bit:trailing_zeros(N), Narrow) >= Bits.
retakes(I, Trunc, /and, Node) :- low_bits(V, Trunc, Narrow), by_constant(I, /and, _, V, N, Node), N = fn:bit:zext(N, Narrow).

# One more operation may come before a mask.
masks(I, Trunc, Operation, Node, Mask) :-
  low_bits(V, Trunc, Narrow), :list:member(Operation, [/add, /mul, /shl]), by_constant(Inner, Operation, _, V, _, Node), origin(Copy, Inner),
  by_constant(I, /and, _, Copy, N, Mask), N = fn:bit:zext(N, Narrow).

retakes(I, Trunc, Operation, Node) :- masks(I, Trunc, Operation, Node, _).

state_wanted(Trunc, B) :- retakes(I, Trunc, _, _), inst_block(I, B).

retaken(I, Bits, Extension, State, Operation, Node, Case) :-
  retakes(I, Trunc, Operation, Node), inst_block(I, B), state(Trunc, B, State), State != /anything, integer_bits(I, Bits), extension(Extension),
  Case = {/retaken: Trunc, /by: I, /through: Extension, /then: Operation}.

step({/extended: Case}, Extension, Bits, State, State) :- retaken(_, Bits, Extension, State, _, _, Case).
step(Case, Operation, Bits, {/extended: Case}, Node) :- retaken(_, Bits, _, _, Operation, Node, Case).
step({/masked: Case}, /and, Bits, Case, Mask) :- retaken(I, Bits, _, _, Operation, _, Case), masks(I, _, Operation, _, Mask).

result_bound(I, Case) :- retaken(I, _, _, _, Operation, _, Case), !masks(I, _, Operation, _, _).
result_bound(I, {/masked: Case}) :- retaken(I, _, _, _, Operation, _, Case), masks(I, _, Operation, _, _).
