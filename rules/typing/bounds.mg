# Every bound of the typing.

# The size of C's int. Narrower operands are promoted to it.
Decl int_bytes(Bytes) descr [private()] bound [/number].

int_bytes(4).

# How many columns may lie between a conversion and the start of its operand, if no cast is written
# there: room for two parentheses, but not for "(T)".
Decl parenthesis_columns(Columns) descr [private()] bound [/number].

parenthesis_columns(2).

# The least columns from a dereference to its variable, if a pointer cast is written between them: "*(u8*)".
Decl pointer_cast_columns(Columns) descr [private()] bound [/number].

pointer_cast_columns(6).

# The largest constant subscript and element of a getelementptr that is followed. Their product fits in 64 bits.
Decl largest_subscript(Count) descr [private()] bound [/number].
Decl largest_element(Bytes) descr [private()] bound [/number].

largest_subscript(1000000).
largest_element(1000000000).
