# SPIR-V: the types that it declares, what each instruction asks of its operands, and the verdict on any
# difference (docs/spirv.md).
#
# Phases, in order:
#   types.mg, classes.mg, decorations.mg    its types as C types; the classes of opcodes; decorations
#   words.mg, core_table.mg, extended_table.mg    each opcode's requirements, and the signs that it reads
#   needs.mg         those words made definite for each use; calls.mg, composites.mg, conversions.mg, matrices.mg
#                    and paths.mg do it where an operand depends on others
#   errors.mg        the differences that the validator rejects
#   expected.mg      each use's expected type, and the legal differences of sign as casts
#   flow.mg, evidence.mg, recovered.mg    its share of flow and recovery, for the signs of a kernel's integers
#
# Limits:
#   - An opcode without a row is never in error. Images, ray tracing and cooperative matrices have none.
#   - Group, subgroup and dot-product opcodes have signs but no rows.
