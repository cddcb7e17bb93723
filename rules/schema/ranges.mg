# Value ranges: the numbers that an integer of up to 64 bits can be. docs/ranges.md says what they assume.

# The value lies between Low and High, both included, when its bits are read as /signed or as /unsigned.
# There is one row for each Sign, also if nothing is known, and none in code that cannot run. An unsigned
# bound of 2^63 or more is held as its bits and looks negative: compare with :unsigned:lt and :unsigned:le.
# Example: call_name(I, "getc"), value_range(I, /signed, Low, High)
Decl value_range(Value, Sign, Low, High) bound [/value, /name, /number, /number].

# The range of an operand where it is used, narrowed by the tests on the way there. The operand of a phi is
# taken on its edge, and the arm of a select under its condition.
# Example: inst(I, _, /sdiv), use_range(I, 1, /unsigned, 0, _)
Decl use_range(Inst, Index, Sign, Low, High) bound [/inst, /number, /name, /number, /number].

# Every path to the use has tested "operand Relation Other", extensions aside, and nothing has changed the
# operand since. Other is no constant. Relation is as in operand_guard. Only the nearest tests have rows.
# Example: call_name(I, "memcpy"), use_bound(I, 2, /ule, Limit)
Decl use_bound(Inst, Index, Relation, Other) bound [/inst, /number, /name, /value].

# The exact result of an add, sub, mul, shl or trunc may not fit in its width as /signed or as /unsigned.
# An add of a negative constant counts as the sub that it stands for.
# Example: inst(I, _, /mul), may_wrap(I, /unsigned)
Decl may_wrap(Inst, Sign) bound [/inst, /name].

# A reachable_block that the ranges of the conditions before it do not rule out.
# Example: reachable_block(B), !feasible_block(B)
Decl feasible_block(Block) bound [/block].

# An edge out of a feasible_block that its condition's range does not rule out.
# Example: block_edge(From, To), !feasible_edge(From, To)
Decl feasible_edge(From, To) bound [/block, /block].

# Both use_ranges of an operand that is no literal, in one row.
Decl operand_range(Inst, Index, Low, High, UnsignedLow, UnsignedHigh) descr [private(), shared()]
  bound [/inst, /number, /number, /number, /number, /number].

# A reachable_block that is no feasible_block. There are few.
Decl infeasible_block(Block) descr [private(), shared()] bound [/block].

# Integers with one Leader are the same number: copies, loads of a place that nothing changed in between, and
# one expression written twice. One row an integer. bare_value also sees through sext and zext.
Decl held_value(Value, Leader) descr [private(), shared()] bound [/value, /value].
Decl bare_value(Value, Leader) descr [private(), shared()] bound [/value, /value].

# The range with which a value enters a memory_merge, as use_range gives it for a phi. One row a Sign for each edge.
Decl merge_range(Place, Value, Sign, Low, High) descr [private(), shared()] bound [/inst, /value, /name, /number, /number].

# The width of an integer of up to 64 bits.
Decl integer_bits(Value, Bits) descr [private(), shared()] bound [/value, /number].
