# The type that each use of LLVM IR expects by its instruction alone (docs/expected-types.md).
#
# Phases, in order:
#   primitives.mg    the primitive types, and the one of each kind that an IR type has
#   opcodes.mg, conversions.mg, memory.mg, intrinsics.mg, extension.mg
#                    each proposes types under a rule's name, as rules/model, debug, libc and spirv also do
#   decide.mg        a user's override, or else the proposal of best rank; bounds.mg has the tiers of ranks
#
# Limits:
#   - The table is rev.ng's, and knows nothing of a value's own type. used_as in rules/typing does.
#   - Nothing here may read recovery, so that irlog infer runs a module at a time.
