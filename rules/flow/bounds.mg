# The bounds of this folder.

# How far from its function's entry a block may be, in edges or in blocks of text.
Decl deepest_block(Edges) descr [private()] bound [/number].
deepest_block(10000000).

# The nearest store above a load is sought among this many instructions, and then among such stretches.
# It affects time alone.
Decl stretch_length(Instructions) descr [private(), shared()] bound [/number].
stretch_length(64).
