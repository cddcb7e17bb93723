# The one typing: a type for each value, a used_as for each use, and a cast where C converts the one to
# the other. It covers all LLVM IR but rev.ng's output, which rules/model types; SPIR-V states its types.
#
# Phases, in order:
#   code.mg, types.mg    how far a function's instructions are the source's; the parts of declared types
#   declared.mg          the values that an override, the model, debug info or the C library speaks of
#   addresses.mg         those types followed into fields and elements,
#   known.mg             and through loads, copies and indirect calls. With bit_fields.mg this is known_type,
#                        which recovery reads. All that follows may read recovery.
#   receivers.mg         the uses that assign: stores, arguments and returns
#   operations.mg        what opcodes and flags say of signs; columns.mg, where the source spells out a cast
#   signs.mg             C's usual arithmetic conversions, upwards; then open values by their uses, downwards
#   open_pointers.mg     likewise for pointers that have no declared type
#   values.mg            value_type, with recovery as the last source; origins.mg says which source it was
#   uses.mg              used_as
#   casts.mg             the conversions of numbers; pointer_casts.mg, those of pointers
#
# Terms:
#   declared, known      stated for the value itself; that, or followed from such a statement
#   as written           of a function that no optimiser has touched
#   described            of a function that has debug info
#   receiver             the variable, field, parameter or result to which a use assigns its value
#   open                 of a value whose definition shows no sign or pointee, such as the result of a zext
#   essence              a type without typedefs, const and the lengths of arrays
#
# Limits:
#   - A cast between two types of one size leaves no instruction. It is seen only where the next use
#     needs the other type, so (int)((unsigned)a | (unsigned)b) is not.
#   - A constant has no sign of its own: 1u << n is an int or not as its use is.
#   - All pointers to functions count as one type, and a virtual call has no declared type.
#   - In optimised code, a conversion is shown only if the optimiser cannot have made it.
