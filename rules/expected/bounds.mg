# Every bound of the expected types.

# The ranks of one tier of rules, from First up to but not including Next. /revng is for rev.ng's
# pseudo-operations, /prototype for declared parameters and results, /marked for what an attribute or
# SPIR-V asks, and /table for the opcodes.
Decl rank_tier(Tier, First, Next) descr [private()] bound [/name, /number, /number].

rank_tier(/revng, 1, 10).
rank_tier(/prototype, 10, 40).
rank_tier(/marked, 40, 60).
rank_tier(/table, 60, 100).

# LLVM's widest integer has 2^23 bits, and its widest float 128.
Decl widest_scalar(Class, Bytes) descr [private()] bound [/name, /number].

widest_scalar(/int, 1048576).
widest_scalar(/float, 16).
