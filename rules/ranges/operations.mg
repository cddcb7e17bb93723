# A node for each instruction that computes.

# The nodes of a computation's operands.
Decl computed_from(Inst, Operation, Bits, A, B) descr [private()] bound [/inst, /name, /number, /vertex, /vertex].

# Something else that bounds a computation's result.
Decl result_bound(Inst, Node) descr [private()] bound [/inst, /vertex].

# The instruction promises not to wrap in this view.
Decl promise(Inst, View) descr [private()] bound [/inst, /name].

# An icmp of integers.
Decl comparison(Inst, Predicate, Bits) descr [private()] bound [/inst, /name, /number].

own_node(I, I) :- computation(I, _, _, _, _).
own_node(I, I) :- comparison(I, _, _).

has_two(I) :- computation(I, Operation, _, _, _), operand(I, 1, _), !one_operand(Operation).

one_operand(Operation) :- :list:member(Operation, [/abs, /magnitude, /count]).

computed_from(I, Operation, Bits, A, B) :- computation(I, Operation, Bits, _, _), has_two(I), argument(I, 0, A), argument(I, 1, B).
computed_from(I, Operation, Bits, A, A) :- computation(I, Operation, Bits, _, _), !has_two(I), argument(I, 0, A).

promise(I, /signed) :- inst_flag(I, /nsw), computation(I, _, _, _, _).
promise(I, /unsigned) :- inst_flag(I, /nuw), computation(I, _, _, _, _).

# The variants of an operation that do not wrap: as signed, as unsigned, and as either.
variants(/add, /add_nsw, /add_nuw, /add_nw).
variants(/sub, /sub_nsw, /sub_nuw, /sub_nw).
variants(/mul, /mul_nsw, /mul_nuw, /mul_nw).
variants(/shl, /shl_nsw, /shl_nuw, /shl_nw).

variant(I, Variant) :- promise(I, /signed), !promise(I, /unsigned), computation(I, Operation, _, _, _), variants(Operation, Variant, _, _).
variant(I, Variant) :- promise(I, /unsigned), !promise(I, /signed), computation(I, Operation, _, _, _), variants(Operation, _, Variant, _).
variant(I, Variant) :- promise(I, /signed), promise(I, /unsigned), computation(I, Operation, _, _, _), variants(Operation, _, _, Variant).
variant(I, /add_nw) :- inst_flag(I, /disjoint), computation(I, /or, _, _, _).
variant(I, /zext_nneg) :- inst_flag(I, /nneg), computation(I, /zext, _, _, _).

unbounded(I, I) :- computation(I, _, _, _, _), !result_bound(I, _).
unbounded(I, Node) :- result_bound(I, _), Node = {/unbounded: I}.

step(Node, Variant, Bits, A, B) :- computed_from(I, _, Bits, A, B), variant(I, Variant), unbounded(I, Node).
step(Node, Operation, Bits, A, B) :- computed_from(I, Operation, Bits, A, B), !variant(I, _), unbounded(I, Node).

conjunct(I, Bits, Node) :- result_bound(I, _), unbounded(I, Node), integer_bits(I, Bits).
conjunct(I, Bits, Node) :- result_bound(I, Node), integer_bits(I, Bits).

# Comparisons. The table has the operation, and the operands in the order in which it takes them.

comparison(I, Predicate, Bits) :- reachable_inst(I, /icmp, _), operand(I, 0, V), integer_bits(V, Bits), inst_predicate(I, Predicate).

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

step(I, Operation, 1, A, B) :- comparison(I, Predicate, _), decided_by(Predicate, Operation, L, R), argument(I, L, A), argument(I, R, B).

# Optimisers and lifters test the low bits of a wide value with a trunc, and then take them again with a mask or two
# shifts. Such an instruction is also bounded by what is known of the trunc.

low_bits(Class, Trunc, Narrow) :- computation(Trunc, /trunc, Narrow, V, _), class(Trunc, Trunc), held_value(V, Class), guarded_class(Trunc, _).

retakes(I, Trunc, Narrow, /zext, /and, Mask) :-
  computation(I, /and, _, V, C), known_number(C, N), held_value(V, Class), low_bits(Class, Trunc, Narrow), N = fn:bit:zext(N, Narrow),
  origin(C, Constant), own_node(Constant, Mask).
retakes(I, Trunc, Narrow, Extension, Shift, Amount) :-
  shifted_back(Opcode, Extension), computation(I, Opcode, Bits, Copy, C), known_number(C, Down), origin(Copy, Raised),
  computation(Raised, /shl, _, V, D), known_number(D, Up), held_value(V, Class), low_bits(Class, Trunc, Narrow), Narrow = fn:minus(Bits, Up),
  net_shift(Opcode, Shift, Direction), Count = fn:mult(fn:minus(Up, Down), Direction), Count >= fn:greatest(fn:minus(Direction), 0), point(Bits, Count, Amount).

shifted_back(/ashr, /sext).
shifted_back(/lshr, /zext).

net_shift(Opcode, /shl, 1) :- shifted_back(Opcode, _).
net_shift(Opcode, Opcode, -1) :- shifted_back(Opcode, _).

state_wanted(Trunc, B) :- retakes(I, Trunc, _, _, _, _), inst_block(I, B).

retaken(I, Bits, Extension, State, Wide, Operation, Operand, Bound) :-
  retakes(I, Trunc, _, Extension, Operation, Operand), inst_block(I, B), state(Trunc, B, State), State != /anything, integer_bits(I, Bits),
  Wide = {/extended: Trunc, /for: I}, Bound = {/retaken: Trunc, /by: I}.

step(Wide, Extension, Bits, State, State) :- retaken(_, Bits, Extension, State, Wide, _, _, _).
step(Bound, Operation, Bits, Wide, Operand) :- retaken(_, Bits, _, _, Wide, Operation, Operand, Bound).
result_bound(I, Bound) :- retaken(I, _, _, _, _, _, _, Bound).
