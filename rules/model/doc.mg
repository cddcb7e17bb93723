# What a model file declares, and rev.ng's typing of its own output (docs/revng.md).
#
# Phases, in order. For any LLVM IR:
#   definitions.mg, shapes.mg    the model's types, and their cores, sizes and shapes
#   prototypes.mg                the prototype of each function and call; signatures.mg lines it up with the ABI's
#   expected.mg, produced.mg     what a call expects and produces
# For a revng_module only:
#   tags.mg                      which modules these are, the pseudo-operations, and their type strings
#   generic.mg, candidates.mg    the types that a value may have; values.mg joins them
#   casts.mg, conversions.mg     the casts that uses need, and which of them rev.ng leaves out of its C
#   diagnostics.mg               where rev.ng would abort
#
# Limits:
#   - These rules keep rev.ng's answers, also where C's would differ.
#   - A module counts as rev.ng's by its tags and other metadata. Without them, rules/typing types it.
#   - A name that the model gives to functions of different prototypes links to none of them.
