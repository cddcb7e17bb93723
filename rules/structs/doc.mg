# Struct recovery: what lies behind each pointer. recover/doc.mg has the glossary, and decides the signs of the cells found here.
#
# The phases, in order:
#
#   addresses.mg    each address as a base, an offset and a stride
#   stated.mg       the structs that the input names
#   accesses.mg     the scalars that are read and written, and how far each access can be trusted
#   meetings.mg     where pointers come together
#   sizes.mg        the sizes of objects
#   traits.mg       what is known of each pointer, and which traits rule each other out
#   merge.mg        merging pointers into classes, in rounds to a fixed point. Its cycle takes in
#     attendance.mg   the meetings that are still unsettled
#     casts.mg        keeping a base apart from the structs that extend it
#     likeness.mg     the traits of the classes so far, and comparing two
#     lookalikes.mg   joining classes that no flow connects
#   indirect.mg     the targets of calls through pointers
#   kinds.mg        whether a class points to a struct, to scalars or to a function
#   extents.mg      a struct's size, its neighbours in an array, and the struct around it
#   arrays.mg       arrays inside structs
#   nesting.mg      structs inside structs, and the cell of each access
#   members.mg      the scalar members
#   pointees.mg     the types of cells and of pointers
#   names.mg        names
#   unions.mg, records.mg, prototypes.mg, definitions.mg    C definitions, and the types of globals
#   reasons.mg, export.mg                                   for irlog report and irlog model export
#
# Limits. Merging ignores order and calling context, and is never undone. A base struct is told from those that extend
# it only where two of them differ. Machine code cannot tell a struct from its first member, nor an array's last
# element from a like member after it. A lookalike is a guess, made where the odds are good. bounds.mg has every number.
