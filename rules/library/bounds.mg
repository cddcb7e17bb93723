# The bounds of this folder.

# A program that stores more pointers than this has a memory_pool.
Decl most_pointer_stores(Count) descr [private()] bound [/number].
most_pointer_stores(100).

# How far an offset may go into an object of unknown size. A count or a size for calloc must be less, too.
Decl largest_offset(Bytes) descr [private()] bound [/number].
largest_offset(1048576).

# A pointer keeps its exact offset however it moves within an object of at most this size.
Decl small_object(Bytes) descr [private()] bound [/number].
small_object(256).

# A copy of at most this length keeps fields apart.
Decl longest_copy(Bytes) descr [private()] bound [/number].
longest_copy(4096).

# How many elements of a vector or array value may hold pointers.
Decl most_lanes(Count) descr [private()] bound [/number].
most_lanes(8).
