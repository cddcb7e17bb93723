# The bounds of this folder. Passing one costs precision, never truth.

# How many operations an expression may have for its repetitions to be recognised.
Decl deepest_expression(Operations) descr [private()] bound [/number].
deepest_expression(6).

# Through how many operations a test is traced back to their operands.
Decl deepest_guard(Operations) descr [private()] bound [/number].
deepest_guard(4).

# A test also narrows what was computed from its operands: up to so many dominators before it, through so many
# operations, and if a block has at most so many computations on one operand.
Decl farthest_hoist(Blocks) descr [private()] bound [/number].
Decl deepest_hoist(Operations) descr [private()] bound [/number].
Decl most_hoisted(Count) descr [private()] bound [/number].
farthest_hoist(2).
deepest_hoist(2).
most_hoisted(8).

# How many blocks that are entered on a test of one value against a variable are remembered.
Decl most_relations(Blocks) descr [private()] bound [/number].
most_relations(8).

# The guards of a value are joined where paths meet, if there are at most so many such blocks.
Decl most_joins(Blocks) descr [private()] bound [/number].
most_joins(256).

# The default of a switch with at most so many cases rules each of them out.
Decl most_exclusions(Cases) descr [private()] bound [/number].
most_exclusions(4).

# A block in which calls insist on more tests than this learns nothing from them.
Decl most_assertions(Count) descr [private()] bound [/number].
most_assertions(12).

# After this many widenings in a row, the loops that still change get the full range.
Decl most_widenings(Count) descr [private()] bound [/number].
most_widenings(6).

# How often summaries are narrowed. Each time takes what is known through one more call, global or dead branch.
Decl most_refinements(Count) descr [private()] bound [/number].
most_refinements(8).

# The solver's rounds. The two bounds above end it before this one.
Decl most_rounds(Count) descr [private()] bound [/number].
most_rounds(100).

# No object is larger than 2 to this power, by the width of a size.
Decl object_bits(SizeBits, Bits) descr [private()] bound [/number, /number].
object_bits(16, 15).
object_bits(32, 31).
object_bits(64, 57).
