# Value ranges: an interval for each integer, read as signed and as unsigned. docs/ranges.md is the manual.
#
# The program becomes a graph in which each node is an operation on the ranges of two other nodes (graph.mg).
# Phases 1 to 6 build it a module at a time, and read other modules only through the small tables marked whole().
#
# Phases
#   1. values.mg      Copies, loads and repeated expressions are traced to the value that they repeat.
#   2. operations.mg  A node for each instruction that computes, and library.mg for each call that it knows.
#      remainders.mg, distances.mg and checked.mg bound remainders in machine code, differences of pointers and
#      the results of the intrinsics that report a wrap.
#   3. guards.mg      What each test says of its operands, and of the values that those were computed from.
#      switches.mg    The same for a switch, and hoisted.mg for values that were computed from the operands.
#      validators.mg  What a call says of its arguments, by its result (statuses.mg too) or by returning (assertions.mg).
#                     exits.mg finds where a function may end the program instead.
#      states.mg      Which of that holds in a block or on an edge, and so which node each operand is.
#   4. joins.mg       Phis, selects and merges of memory, and hulls.mg their steps. What comes round a loop is a node
#                     that the solver sets. counters.mg has the loops that count.
#   5. relations.mg   Tests against variables, and wraps.mg and limits.mg what they say of sums, differences and products.
#                     lasting.mg carries other facts down the dominators.
#   6. summaries.mg   One node, which the solver sets, for each parameter, result, out-parameter and cell of a global.
#   7. solve.mg       Evaluates the graph, which has no cycle, and widens each loop until it holds. Every range is then
#                     true, so summaries are narrowed and dead edges cut (feasible.mg), and what depends on them is
#                     evaluated again. intervals.mg, order.mg, signed.mg and unsigned.mg are the arithmetic.
#   8. answers.mg     The public predicates.
#
# Limits
#   A range holds in every run without undefined behaviour: nsw and nuw are believed, nothing is read before it is
#   written, and the limits of rules/memory hold. Vectors, pointers and integers of more than 64 bits have no range.
#   A function's callers are not told apart. A struct's member has no range but from its own function.
#   Summaries narrow from the full range, so one that goes round a cycle of several functions stays full.
#   A table in machine code is taken to end where the lifter ends its global.
#   An interval has no holes and no stride, and no relation to another but those of relations.mg.
