# Recovery of scalars: whether each integer is signed, unsigned or a pointer, from how the whole program uses it.
# rules/structs finds what the pointers point to, and rules/idioms undoes what lifters and optimisers hide.
#
# Phases, in order:
#   forms.mg        what the IR itself says of a value
#   variables.mg    which values are one variable of the source
#   bases.mg        which side of a sum of words is the address; rules/structs starts from here
#   subjects.mg     the variables and cells on which evidence is weighed
#   declared.mg, evidence_*.mg    what each use shows
#   links.mg        which subjects probably have one type
#   weigh.mg        each subject's own points, by weights.mg and kinds.mg
#   spread.mg       sharing points along the links, round by round
#   leanings.mg     adding hints, priors and habits
#   unoptimised.mg    the signs that need a use to show them, where no optimiser has hidden one
#   decide.mg       a class for each subject, definite or guessed
#   types.mg, explain.mg    the types of slots and values, and the reasons for them
#
# Glossary:
#   slot       a function's parameter or result
#   variable   the values that have one type in the source, such as a parameter, its stack slot and the loads of that
#   form       what the IR says of a scalar: /float, /pointer, /integer, or /word
#   word       an integer of lifted code that is as wide as a pointer, and so may be one
#   meeting    a place where pointers come together, such as a parameter and its arguments; rules/structs merges them
#   class      in rules/structs, the pointers that point to one type; here, /signed, /unsigned, /pointer or /number
#   cell       a scalar behind a class of pointers, at one offset: a field, or all elements of an array
#   subject    a variable or a cell
#   question   /sign or /address; each has two classes, and points above 0 speak for /signed or /pointer
#   evidence   a use that speaks for a class; its place is the instruction that shows it
#   hint       evidence that is too weak to be shared, or to make an answer definite
#   level      the kind of code that a place is in, which picks a weight, such as /plain or /machine
#   link       two subjects that are assigned, passed or compared to one another
#   belief     a subject's points, squeezed into -100 to 100; a link passes on that share of its weight
#   prior      points for a subject's width and role
#   habit      points for the sign that like subjects have, such as the other fields of the struct
#
# An example:
#
#   define i32 @third(i64 %p) {
#     %sum = add i64 %p, 4
#     %at = inttoptr i64 %sum to ptr
#     %n = load i32, ptr %at
#     %q = sdiv i32 %n, 3
#     ret i32 %q
#   }
#
# The module is lifted, so %p is a word. %sum and %at are one variable, which only adds a constant to %p and so has the
# subject %p. The load shows /dereferenced for it: %p is a pointer. It points to a struct with a cell at offset 4, the
# subject of %n. The sdiv shows /signed_division for that cell, and for %q, which is the result. A /scaled link joins
# the two, and they confirm each other. So the prototype is int32_t third(struct_third_arg0 *), with an int32_t at 4.
#
# Limits:
#   - Evidence crosses only a few links (bounds.mg), but any number of wrappers and mere copies.
#   - A cast leaves no trace in the IR, so a signed value that is cast to wrap looks unsigned.
#   - A truth value or a status code that is only passed on and tested shows no sign.
#   - Weights are fitted on C. Other languages get the same ones.
