# The thresholds of this folder.

# A value that has passed a test against a variable is taken to be at most the one number, or at least the other.
Decl trusted_limit(Limit) descr [private()] bound [/number].
trusted_limit(15).

Decl trusted_floor(Floor) descr [private()] bound [/number].
trusted_floor(255).

# How many fields and globals in a row control is followed through.
Decl most_regions(Source, Count) descr [private()] bound [/name, /number].
most_regions(/input, 2).
most_regions(/parsed, 2).
most_regions(/caller, 1).
most_regions(/unseen, 1).
most_regions(/state, 0).

# What an operand is taken to be if the outside does not control it, as far as its range allows.
Decl nominal_operand(Operation, Number) descr [private()] bound [/name, /number].
nominal_operand(/add, 1).
nominal_operand(/sub, 0).
nominal_operand(/mul, 2).
nominal_operand(/shl, 1).

# How many operations may lie between a value and the comparison that tests it.
Decl test_depth(Operations) descr [private()] bound [/number].
test_depth(4).

# How many branches before a meeting of paths are searched for a trusted test.
Decl last_tests(Count) descr [private()] bound [/number].
last_tests(8).

# For how many blocks a test that ranges cannot judge is remembered.
Decl farthest_trust(Blocks) descr [private()] bound [/number].
farthest_trust(400).

# A constant that a field is compared with is its limit everywhere if it is at least this. Smaller ones
# often only choose between ways of working.
Decl least_limit(Limit) descr [private()] bound [/number].
least_limit(255).

# Where paths meet, the far end of a span is cut down to the nearest span_end, and a near end above 1 is moved
# out to near_end. So a value has few spans, and loops end.
Decl span_end(Number) descr [private()] bound [/number].
span_end(Far) :- :list:member(Bits, [0, 4, 7, 8, 15, 16, 24, 30, 31, 32, 33, 62, 63]), Far = fn:bit:mask(Bits).
span_end(Far) :- :list:member(Bits, [31, 32]), near_end(Room), Far = fn:minus(fn:bit:mask(Bits), Room).

Decl near_end(Number) descr [private()] bound [/number].
near_end(255).

# The longest that an outside caller's string is taken to be.
Decl longest_text(Bytes) descr [private()] bound [/number].
longest_text(8589934591).

# A size of at least this many bytes is huge: a negative int is one, and an allocation of it is unbounded.
Decl huge_size(Bytes) descr [private()] bound [/number].
huge_size(2147483647).

# What is subtracted from a character to make it a digit: '0', '1', 'A' and 'a', and the last two less 10.
Decl first_digit(Code) descr [private()] bound [/number].
first_digit(Code) :- :list:member(Code, [48, 49, 65, 97, 55, 87]).

# A term that the outside can make this large is taken at its worst.
Decl large_term(Number) descr [private()] bound [/number].
large_term(16777215).

# A factor whose range reaches this far can make a product overflow.
Decl wide_factor_from(Number) descr [private()] bound [/number].
wide_factor_from(65535).

# The largest factor by which a buffer is taken to grow.
Decl growth_factor(Factor) descr [private()] bound [/number].
growth_factor(4).

# A count that is compared with at most this may be one of digits.
Decl most_digits(Count) descr [private()] bound [/number].
most_digits(20).

# A size may be divided by at most this, as when bits become bytes. More than that makes a hash or a fraction.
Decl size_divisor(Divisor) descr [private()] bound [/number].
size_divisor(64).

# A constant factor of at least this is a hash's, whose product is meant to wrap.
Decl hash_factor(Factor) descr [private()] bound [/number].
hash_factor(16777217).

# The most steps that a search for the nearest origin, or for the shortest path, may take.
Decl longest_path(Steps) descr [private()] bound [/number].
longest_path(1000000).
