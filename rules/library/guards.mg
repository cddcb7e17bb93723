# What the branches on the way to an instruction have established.

branch_edge(From, To, Condition, Outcome) :-
  inst(I, _, /br), operand(I, 0, Condition), inst_block(I, From),
  taken_when(Index, Other, Outcome), successor(I, Index, To), !successor(I, Other, To).

taken_when(0, 1, /true).
taken_when(1, 0, /false).

opposite(/true, /false).
opposite(/false, /true).

truth(C, /false) :- constant_int(C, 0).
truth(C, /true) :- constant_int(C, N), N != 0.

condition(C) :- branch_edge(_, _, C, _).
condition(C) :- inst(I, _, /select), operand(I, 0, C).
condition(C) :- ir_type_bits(IR, 1), value_ir_type(C, IR), operand(I, _, C), inst(I, _, /call).
condition(C) :- returned_verdict(_, _, C).
condition(C) :- inst(I, _, /call), operand(I, _, C), widened_bit(C).

returned_verdict(F, Return, C) :-
  inst(Return, F, /ret), operand(Return, 0, C), integer_bits(C, Bits), Bits <= 32, param(F, _, P), integer_bits(P, _).

condition_implies(C, Outcome, C, Outcome) :- condition(C), opposite(Outcome, _).
condition_implies(C, Outcome, Part, PartOutcome) :-
  condition_implies(C, Outcome, Whole, WholeOutcome), entails(Whole, WholeOutcome, Part, PartOutcome).

one_bit(I) :- :list:member(Opcode, [/trunc, /xor]), inst(I, _, Opcode), value_ir_type(I, IR), ir_type_bits(IR, 1).
widened_bit(I) :- inst(I, _, /zext), operand(I, 0, Bit), value_ir_type(Bit, IR), ir_type_bits(IR, 1).

# Values that are zero exactly when another is.
same_truth(Copy, V) :- exact_copy(Copy, V).
same_truth(I, V) :- inst(I, _, /zext), operand(I, 0, V).
same_truth(I, V) :- inst(I, _, /sext), operand(I, 0, V).
same_truth(I, V) :- inst(I, _, /trunc), one_bit(I), operand(I, 0, V), exact_copy(V, Wide), widened_bit(Wide).
same_truth(I, V) :- inst(I, _, /and), operand(I, 0, V), operand(I, 1, V).
same_truth(I, V) :- call_name(I, "expect"), operand(I, 0, V).

condition_implies(C, Outcome, Part, PartOutcome) :- condition_implies(C, Outcome, Whole, PartOutcome), same_truth(Whole, Part).

entails(I, Outcome, V, /true) :- comparison_states(I, Outcome, V, /ne, Zero), constant_int(Zero, 0).
entails(I, Outcome, V, /false) :- comparison_states(I, Outcome, V, /eq, Zero), constant_int(Zero, 0).
entails(I, /true, V, /true) :- inst(I, _, /trunc), operand(I, 0, V).
entails(I, /true, V, /true) :- inst(I, _, /and), operand(I, _, V).
entails(I, /false, V, /false) :- inst(I, _, /or), operand(I, _, V).
entails(I, Outcome, V, Flipped) :-
  inst(I, _, /xor), one_bit(I), operand(I, 1, One), constant_int(One, 1), operand(I, 0, V), opposite(Outcome, Flipped).

# The optimiser writes a && b as select a, b, false.
arm(1, 2, /true).
arm(2, 1, /false).

only_arm(I, Outcome, N, Chosen) :-
  inst(I, _, /select), arm(N, Other, Chosen), operand(I, Other, Constant), truth(Constant, Not), opposite(Not, Outcome).

entails(I, Outcome, C, Chosen) :- only_arm(I, Outcome, _, Chosen), operand(I, 0, C).
entails(I, Outcome, V, Outcome) :- only_arm(I, Outcome, N, _), operand(I, N, V).

# A flag is a phi or a merge of a stack slot. If constants rule out all its ways but one, control came that way.
# Unoptimised, a && b is such a phi of false and b.

way(Phi, B, From, V) :- inst(Phi, _, /phi), integer_bits(Phi, _), inst_block(Phi, B), phi_block(Phi, N, From), operand(Phi, N, V).
way(Slot, B, From, V) :- slot_merge(Slot, B, From, Store), slot_store(Slot, Store, V).

ruled_out(Flag, B, Outcome, From) :- way(Flag, B, From, Constant), truth(Constant, Not), opposite(Not, Outcome).
is_flag(Flag, B, Outcome) :- ruled_out(Flag, B, Outcome, _).

open_ways(Flag, B, Outcome, First, Last) :-
  is_flag(Flag, B, Outcome), block_edge(From, B), !ruled_out(Flag, B, Outcome, From)
  |> do fn:group_by(Flag, B, Outcome), let First = fn:min(From), let Last = fn:max(From).

# What comes round a loop was tested of the last round's values.
only_way(Flag, B, Outcome, From) :- open_ways(Flag, B, Outcome, From, From), forward_edge(From, B).

came(Phi, Outcome, Phi, From, B) :- condition_implies(_, _, Phi, Outcome), inst_block(Phi, B), only_way(Phi, B, Outcome, From).
came(First, Outcome, Slot, From, B) :- condition_implies(_, _, First, Outcome), slot_reader(Slot, B, First), only_way(Slot, B, Outcome, From).
came(First, Outcome, Slot, Before, Earlier) :-
  came(First, Outcome, Slot, From, B), slot_merge(Slot, B, From, Earlier), only_way(Slot, Earlier, Outcome, Before).

# The blocks on that way which do not dominate the merge anyway.
passed(V, Outcome, From, B) :- came(V, Outcome, _, From, B), merge_frontier(From, B).
passed(V, Outcome, Above, B) :- passed(V, Outcome, Below, B), immediate_dominator(Above, Below), merge_frontier(Above, B).

took(V, Outcome, From, B) :- came(V, Outcome, _, From, B).
took(V, Outcome, From, B) :- passed(V, Outcome, B, _), sole_entrance(From, B).

flag_entails(V, Outcome, Part, Outcome) :- came(V, Outcome, Flag, From, B), way(Flag, B, From, Part), !constant_kind(Part, _).
flag_entails(V, Outcome, C, Taken) :- took(V, Outcome, From, B), branch_edge(From, B, C, Taken).

condition_implies(C, Outcome, Part, PartOutcome) :-
  condition_implies(C, Outcome, Whole, WholeOutcome), flag_entails(Whole, WholeOutcome, Part, PartOutcome).

# A predicate, its negation, and the predicate that says the same with the operands swapped.
relation(/eq, /ne, /eq).
relation(/ne, /eq, /ne).
relation(/slt, /sge, /sgt).
relation(/sle, /sgt, /sge).
relation(/sgt, /sle, /slt).
relation(/sge, /slt, /sle).
relation(/ult, /uge, /ugt).
relation(/ule, /ugt, /uge).
relation(/ugt, /ule, /ult).
relation(/uge, /ult, /ule).

comparison_reading(Predicate, /true, 0, Predicate, 1) :- relation(Predicate, _, _).
comparison_reading(Predicate, /false, 0, Negated, 1) :- relation(Predicate, Negated, _).
comparison_reading(Predicate, /true, 1, Swapped, 0) :- relation(Predicate, _, Swapped).
comparison_reading(Predicate, /false, 1, Swapped, 0) :- relation(Predicate, Negated, _), relation(Negated, _, Swapped).

comparison_states(I, Outcome, Left, Relation, Right) :-
  inst(I, _, /icmp), inst_predicate(I, Predicate), comparison_reading(Predicate, Outcome, L, Relation, R),
  operand(I, L, Left), operand(I, R, Right).

# An edge guards what its target dominates, unless another edge enters the target from outside.
entered_on(To, Comparison, Outcome) :-
  sole_entrance(From, To), branch_edge(From, To, C, Taken),
  condition_implies(C, Taken, Comparison, Outcome), inst(Comparison, _, Opcode), compares(Opcode).

compares(/icmp).
compares(/fcmp).

block_guard(B, Comparison, Outcome) :- entered_on(To, Comparison, Outcome), block_dominates(To, B).

inst_guard(I, Comparison, Outcome) :- block_guard(B, Comparison, Outcome), inst_block(I, B).

tested_on_entry(Root, Path, Offset, To, Relation, Other) :-
  entered_on(To, Comparison, Outcome), comparison_states(Comparison, Outcome, Tested, Relation, Other),
  !constant_kind(Tested, _), value_identity(Tested, Root, Path, Offset).

operand_guard(I, N, Relation, Other) :-
  tested_on_entry(Root, Path, Offset, To, Relation, Other), value_identity(V, Root, Path, Offset),
  operand(I, N, V), inst_block(I, B), block_dominates(To, B).
