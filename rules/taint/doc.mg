# Taint: one graph of how data travels through a program, and what reaches where in it. The checks
# walk the same graph, forwards from input and backwards from sizes.
#
# A node is a value or a region of memory. A pointer stands for the data behind it, at any depth, so
# filling a buffer taints its address and loading through a tainted address gives a tainted value.
# number_step is the part of the graph that a single number takes, on which addresses carry nothing.
#
# Phases
#   1. addresses.mg  Each address is a root (a variable, parameter, load or call) plus an offset, and may name a field.
#   2. regions.mg    Each access gets a region. A local struct whose address only goes down calls keeps
#                    fields of its own. Other fields go by their struct's name, in whatever object.
#   3. libc.mg, cxx.mg  Sources, sinks, and how the libraries pass data on. Their code is not entered.
#   4. steps.mg      The edges within a function, and into and out of regions.
#   5. targets.mg, calls.mg  What each call may run, and the edges into and out of it. They keep their
#                    call, so that a walk can match the two.
#   6. numbers.mg    number_step, which leaves out the regions that many functions write.
#      unseen.mg     The numbers that come from code which is not at hand.
#   7. spread.mg     tainted_value and its kin. What enters by a call leaves only by that call.
#
# Limits
#   Order is ignored in memory, and so is control flow. The elements of an array or container are one.
#   A buffer that is filled through one copy of its address in memory is not seen through another.
#   Variadic arguments are not followed into the program's own functions.
#   A field whose struct has no name, in the IR or in the typing, is followed only between a function and
#   those that it hands the pointer to.
