# Value ranges: an interval for each integer, read as signed and as unsigned. docs/ranges.md is the manual.
#
# The program becomes a graph in which each node is an operation on the ranges of two other nodes (graph.mg).
#
# Phases
#   1. values.mg      Copies, loads and repeated expressions are traced to the value that they repeat.
#   2. operations.mg  A node for each instruction that computes, and library.mg for each call that it knows.
#   3. guards.mg      What each test says of its operands, and of the values that those were computed from.
#      hoisted.mg     What it says of values that were computed from them, and validators.mg what a call's result says.
#      states.mg      Which of that holds in a block or on an edge, and so which node each operand is.
#   4. joins.mg       Phis, selects and merges of memory. What comes round a loop is a node that the solver sets.
#      counters.mg    Loops that count until they equal a limit.
#   5. relations.mg   Tests against variables, and wraps.mg and limits.mg what they say of sums, differences and products.
#   6. summaries.mg   One node, which the solver sets, for each parameter, result and cell of a global.
#   7. solve.mg       Evaluates the graph, which has no cycle, and widens each loop until it holds. Every range is then
#                     true, so summaries are narrowed and dead edges cut (feasible.mg), and what depends on them is
#                     evaluated again. intervals.mg, order.mg, signed.mg and unsigned.mg are the arithmetic.
#   8. answers.mg     The public predicates.
#
# Limits
#   A range holds in every run without undefined behaviour: nsw and nuw are believed, nothing is read before it is
#   written, and the limits of rules/memory hold. Vectors, pointers and integers of more than 64 bits have no range.
#   A function's callers are not told apart. A struct's member has no range but from its own function.
#   A table in machine code is taken to end where the lifter ends its global.
#   An interval has no holes and no stride, and no relation to another but those of relations.mg.
