# Control flow: reachability, dominators, and the comparisons that guard an instruction.

# A control-flow edge between two blocks of a function.
# Example: basic_block(Entry, F, 0), block_edge(Entry, Next)
Decl block_edge(From, To) bound [/block, /block].

# A block that some path from its function's entry reaches.
# Example: basic_block(B, F, _), !reachable_block(B)
Decl reachable_block(Block) bound [/block].

# A path of one edge or more leads from one block to the other. A block in a loop reaches itself.
# The whole relation is quadratic in a function's size, so give From a value.
# Example: function(F, "main"), basic_block(Entry, F, 0), block_reaches(Entry, B)
Decl block_reaches(From, To) bound [/block, /block].

# Later may run after Earlier in one call of their function. The whole relation is quadratic in a
# function's size, so give Earlier a value.
# Example: call_name(Free, "free"), inst_reaches(Free, Later)
Decl inst_reaches(Earlier, Later) bound [/inst, /inst].

# Every path from the entry to Block passes Dominator. A reachable block dominates itself; an
# unreachable one has no rows.
# Example: block_edge(Latch, Header), block_dominates(Header, Latch)
Decl block_dominates(Dominator, Block) bound [/block, /block].

# The nearest block that dominates Block and is not Block itself.
# Example: immediate_dominator(Parent, B)
Decl immediate_dominator(Dominator, Block) bound [/block, /block].

# Every path to the block takes a branch on which this icmp or fcmp had this Outcome, /true or
# /false. It sees through &&, ||, !, __builtin_expect and flags kept in local variables.
# Example: block_guard(B, Comparison, /true), inst_predicate(Comparison, /eq)
Decl block_guard(Block, Comparison, Outcome) bound [/block, /inst, /name].

# block_guard, for each instruction of the block.
# Example: call_name(I, "memcpy"), inst_guard(I, Comparison, Outcome)
Decl inst_guard(Inst, Comparison, Outcome) bound [/inst, /inst, /name].

# What a guard says of an operand: "operand Relation Other" held on the way to the instruction.
# Relation is /eq, /ne, /slt, /sle, /sgt, /sge, /ult, /ule, /ugt or /uge. The guard may have
# tested a copy or an extension of the operand, or another load of the same variable or field.
# Example: inst(I, _, /sdiv), operand_guard(I, 1, /ne, Zero), constant_int(Zero, 0)
Decl operand_guard(Inst, Index, Relation, Other) bound [/inst, /number, /name, /value].

# The value of which Value is a mere copy, through casts that keep the bits and through stack slots
# that one store reaches; else Value itself. One row a value, and alike at -O0 and -O2.
# Example: call_name(I, "free"), passes(I, 0, V), value_origin(V, Origin)
Decl value_origin(Value, Origin) bound [/value, /value].

# From is a step or more of value_flow away from To, or is To. The whole relation is very large, so
# give From a value.
# Example: call_name(From, "malloc"), value_flows_to(From, To)
Decl value_flows_to(From, To) bound [/value, /value].

# The one value that Copy repeats.
Decl plain_copy(Copy, Value) descr [private(), shared()] bound [/value, /value].

# A load of a stack slot that several stores reach: a phi in all but name.
Decl merging_load(Load, Slot) descr [private(), shared()] bound [/inst, /inst].

# A name that is equal for values that hold the same number, extensions aside: the value reached
# from Root by loading at each offset of Path, last first, and then adding Offset.
Decl value_identity(Value, Root, Path, Offset) descr [private(), shared()] bound [/value, /value, fn:List(/number), /number].

# An edge that a two-way branch takes when its condition has this outcome.
Decl branch_edge(From, To, Condition, Outcome) descr [private(), shared()] bound [/block, /block, /value, /name].

# A function of integers returns a value that may say whether they are valid.
Decl returned_verdict(Func, Return, Value) descr [private(), shared()] bound [/func, /inst, /value].

# If the condition of a branch or select, a truth value that is passed to a call, or a verdict, has this outcome, then
# Part is nonzero (/true) or zero (/false).
Decl condition_implies(Condition, Outcome, Part, PartOutcome) descr [private(), shared()] bound [/value, /name, /value, /name].

# "Left Relation Right" holds when the icmp has this outcome. Both orders have a row.
Decl comparison_states(Comparison, Outcome, Left, Relation, Right) descr [private(), shared()] bound [/inst, /name, /value, /name, /value].

# An order of the reachable blocks, mostly that of the text. A dominator's rank is smaller, and so is some predecessor's.
Decl block_rank(Block, Rank) descr [private(), shared()] bound [/block, /number].

# Merge is in the dominance frontier of Block. The rest of a frontier, if any, is within those of the block's holders.
Decl merge_frontier(Block, Merge) descr [private(), shared()] bound [/block, /block].
Decl frontier_holder(Block, Holder) descr [private(), shared()] bound [/block, /block].

# The edges between reachable blocks are of three kinds. A back_edge leads to a dominator, a crossing_edge
# may close a loop that has several entrances, and the forward edges form no cycle.
Decl back_edge(From, To) descr [private(), shared()] bound [/block, /block].
Decl crossing_edge(From, To) descr [private(), shared()] bound [/block, /block].
Decl forward_edge(From, To) descr [private(), shared()] bound [/block, /block].

# The one block from which a block is entered, apart from its own loop.
Decl sole_entrance(From, Block) descr [private(), shared()] bound [/block, /block].

# With this outcome, an icmp of this predicate says "operand Left Relation operand Right".
Decl comparison_reading(Predicate, Outcome, Left, Relation, Right) descr [private(), shared()] bound [/name, /name, /number, /name, /number].
