# The bounds of this folder.

# How many loaded pointers may lie on the way to a place.
Decl deepest_place(Pointers) descr [private()] bound [/number].
deepest_place(3).

# How many operations an address may have, apart from adding constants.
Decl deepest_address(Operations) descr [private()] bound [/number].
deepest_address(6).

# No place is followed in or through a block with more writes than this.
Decl most_writes(Count) descr [private()] bound [/number].
most_writes(128).

# The length of a write whose length is unknown.
Decl unbounded_length(Bytes) descr [private()] bound [/number].
unbounded_length(1099511627776).

# The largest global whose contents are read, in bytes.
Decl longest_table(Bytes) descr [private()] bound [/number].
longest_table(8192).
