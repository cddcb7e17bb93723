# Whether a computation can wrap, by the ranges of its operands and by the usual tests against variables.

# A node of one bit that is 0 if the computation cannot wrap in this view. It is the meet of its proofs.
Decl wrap_flag(Inst, View, Node) descr [private()] bound [/inst, /name, /vertex].

# Another node that is 0 only if it cannot.
Decl proof(Inst, View, Node) descr [private()] bound [/inst, /name, /vertex].

# It cannot wrap, whatever the ranges are.
Decl never_wraps(Inst, View) descr [private()] bound [/inst, /name].

# The computation is an add of a negative constant, and subtracts Amount.
Decl lessens(Inst, Amount) descr [private()] bound [/inst, /range].

# The operation that tells from the operands' ranges.
Decl wrap_test(Operation, View, Test) descr [private()] bound [/name, /name, /name].

wrap_test(/add, /signed, /add_wraps_signed).
wrap_test(/sub, /signed, /sub_wraps_signed).
wrap_test(/mul, /signed, /mul_wraps_signed).
wrap_test(/shl, /signed, /shl_wraps_signed).
wrap_test(/trunc, /signed, /trunc_wraps_signed).
wrap_test(/add, /unsigned, /add_wraps_unsigned).
wrap_test(/sub, /unsigned, /sub_wraps_unsigned).
wrap_test(/mul, /unsigned, /mul_wraps_unsigned).
wrap_test(/shl, /unsigned, /shl_wraps_unsigned).
wrap_test(/trunc, /unsigned, /trunc_wraps_unsigned).

# Most ask one of a few questions, so the node is named for the question.
by_range(I, View, Test, A, B, Node) :-
  operands(I, View, Operation, A, B), !never_wraps(I, View), wrap_test(Operation, View, Test), Node = {/asking: Test, /of: A, /and: B}.

step(Node, Test, 1, A, B) :- by_range(_, _, Test, A, B, Node).

proved(I, View, Node, Flag) :- proof(I, View, _), by_range(I, View, _, _, _, Node), Flag = {/wraps: I, /as: View}.

conjunct(Flag, 1, Node) :- proved(_, _, Node, Flag).
conjunct(Flag, 1, Proof) :- proved(I, View, _, Flag), proof(I, View, Proof).

wrap_flag(I, View, Node) :- by_range(I, View, _, _, _, Node), !proof(I, View, _).
wrap_flag(I, View, Flag) :- proved(I, View, _, Flag).
wrap_flag(I, View, Never) :- never_wraps(I, View), point(1, 0, Never).

# Compilers write x - 1 as x + -1.
lessens(I, Amount) :-
  computation(I, /add, Bits, _, C), known_number(C, N), N < 0, Positive = fn:bit:zext(fn:minus(0, N), Bits), Signed = fn:bit:sext(Positive, Bits),
  Amount = {/bits: Bits, /least: Signed, /most: Signed, /low: Positive, /high: Positive}.

operands(I, View, Operation, A, B) :- computed_from(I, Operation, _, A, B), Operation != /trunc, wrap_test(Operation, View, _), !lessens(I, _).
operands(I, /signed, /add, A, B) :- lessens(I, _), computed_from(I, _, _, A, B).
operands(I, /unsigned, /sub, A, Amount) :- lessens(I, Amount), computed_from(I, _, _, A, _).

# A trunc that undoes an extension is a copy, but may change the sign.
operands(I, View, /trunc, A, Room) :-
  inst(I, _, /trunc), argument(I, 0, A), integer_bits(I, Bits), operand(I, 0, V), integer_bits(V, Wide), room(View, Bits, Wide, Room).

# The wide numbers that fit in fewer bits.
room(/unsigned, Bits, Wide, Range) :-
  extent(/unsigned, Bits, _, Max), extent(/unsigned, Wide, _, _), Bits < Wide, Range = {/bits: Wide, /least: 0, /most: Max, /low: 0, /high: Max}.
room(/signed, Bits, Wide, Range) :-
  extent(/signed, Bits, Min, Max), extent(/unsigned, Wide, _, High), Bits < Wide, Range = {/bits: Wide, /least: Min, /most: Max, /low: 0, /high: High}.

# An optimiser sets nuw only where it has a proof, and so does a front end for sizes of objects.
never_wraps(I, /unsigned) :- promise(I, /unsigned), !lessens(I, _).

# How an extension reads its bare value: V, in this view, is the same number as the bare value in that one.

compared(V) :- use_relation(I, _, V, _, _, _), computation(I, /sub, _, _, _).
compared(V) :- use_relation(I, _, _, _, V, _), computation(I, /sub, _, _, _).
compared(V) :- use_relation(I, _, _, _, _, _), computation(I, /sub, _, _, _), operand(I, _, V).
compared(Narrow) :- compared(V), extended(V, _, Narrow).

reading(V, View, View) :- compared(V), !extended(V, _, _), extent(View, 1, _, _).
reading(V, /signed, Bare) :- compared(V), extended(V, /sext, Narrow), reading(Narrow, /signed, Bare).
reading(V, View, Bare) :- compared(V), extended(V, /zext, Narrow), reading(Narrow, /unsigned, Bare), extent(View, 1, _, _).

# a - b, where a >= b.

ordered(I, Left, Right, View, Gap) :-
  computation(I, /sub, _, _, B), use_relation(I, 0, Left, Relation, Right, /always), ordering(Relation, View, /above, Gap), bare_value(Right, Bare), bare_value(B, Bare).
ordered(I, Left, Right, View, Gap) :-
  computation(I, /sub, _, A, _), use_relation(I, 1, Right, Relation, Left, /always), ordering(Relation, View, /below, Gap), bare_value(Left, Bare), bare_value(A, Bare).

in_order(I, View, Gap) :-
  ordered(I, Left, Right, View, Gap), computation(I, _, _, A, B), held_value(A, First), held_value(Left, First), held_value(B, Second), held_value(Right, Second).
in_order(I, View, Gap) :-
  ordered(I, Left, Right, Tested, Gap), computation(I, _, _, A, B),
  reading(Left, Tested, First), reading(A, View, First), reading(Right, Tested, Second), reading(B, View, Second).

never_wraps(I, /unsigned) :- in_order(I, /unsigned, _).
proof(I, View, {/negative: I}) :- in_order(I, /signed, _), extent(View, 1, _, _).

step({/negative: I}, /is_slt, 1, B, Zero) :- in_order(I, /signed, _), computed_from(I, _, Bits, _, B), point(Bits, 0, Zero).

# In order as unsigned, the difference does not wrap. In order as signed, it does not if it promises not to.
step({/difference: I}, /sub_nuw, Bits, A, B) :- in_order(I, /unsigned, _), computed_from(I, _, Bits, A, B).
result_bound(I, {/difference: I}) :- in_order(I, /unsigned, _).

step({/not_negative: I}, /sge, Bits, Full, Zero) :- in_order(I, /signed, _), integer_bits(I, Bits), full_range(Bits, Full), point(Bits, 0, Zero).
step({/if_exact: I}, /unless, Bits, Flag, {/not_negative: I}) :- in_order(I, /signed, _), !promise(I, /signed), integer_bits(I, Bits), wrap_flag(I, /signed, Flag).
result_bound(I, {/not_negative: I}) :- in_order(I, /signed, _), promise(I, /signed).
result_bound(I, {/if_exact: I}) :- in_order(I, /signed, _), !promise(I, /signed).

step({/not_zero: I}, /ne, Bits, Full, Zero) :- in_order(I, _, 1), integer_bits(I, Bits), full_range(Bits, Full), point(Bits, 0, Zero).
result_bound(I, {/not_zero: I}) :- in_order(I, _, 1).

# The same computation was made at twice the width, and tested.

extends_as(/sext, /signed).
extends_as(/zext, /unsigned).

widened(V, Extension, Class) :- extended(V, Extension, Narrow), held_value(Narrow, Class).

wide(Operation, Extension, First, Second, Twin, Bits) :-
  guarded_class(Twin, _), :list:member(Operation, [/add, /mul]), computation(Twin, Operation, Bits, A, B), widened(A, Extension, First), widened(B, Extension, Second).
wide(Operation, Extension, Second, First, Twin, Bits) :- wide(Operation, Extension, First, Second, Twin, Bits).

twin(I, View, Twin, Wide) :-
  wide(Operation, Extension, First, Second, Twin, Wide), held_value(A, First), computation(I, Operation, Bits, A, B), held_value(B, Second),
  Wide >= fn:mult(Bits, 2), extends_as(Extension, View).

state_wanted(Twin, B) :- twin(I, _, Twin, _), inst_block(I, B).

twin_state(I, Bits, View, Wide, State, Case) :-
  twin(I, View, Twin, Wide), inst_block(I, B), state(Twin, B, State), State != /anything, integer_bits(I, Bits), Case = {/twin: Twin, /of: I}.

step({/too_wide: Case}, Test, 1, State, Room) :- twin_state(_, Bits, View, Wide, State, Case), wrap_test(/trunc, View, Test), room(View, Bits, Wide, Room).
proof(I, View, {/too_wide: Case}) :- twin_state(I, _, View, _, _, Case).

step(Case, /trunc, Bits, State, State) :- twin_state(_, Bits, _, _, State, Case).
result_bound(I, Case) :- twin_state(I, _, _, _, _, Case).
