# The bounds of this folder.

# How many blocks a function may have.
Decl most_blocks(Count) descr [private()] bound [/number].
most_blocks(10000000).

# How many children of one block are each searched for a loop with several entrances.
Decl most_searches(Count) descr [private()] bound [/number].
most_searches(32).

# To how many siblings a block may lead for the blocks below it to have frontiers of their own. Passing it adds merges.
Decl widest_frontier(Blocks) descr [private()] bound [/number].
widest_frontier(64).

# The nearest store above a load is sought among this many instructions, and then among such stretches.
# It affects time alone.
Decl stretch_length(Instructions) descr [private(), shared()] bound [/number].
stretch_length(64).
