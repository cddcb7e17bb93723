# The library: general analyses for users' rules to start from. docs/library.md is the manual.
#
# Phases
#   1. identity.mg      The value of which a value is a copy, and a name for loads that look alike.
#   2. guards.mg        What a condition implies, and so which comparisons guard a block. rules/ranges reads this too.
#   3. reachability.mg  Closures of control flow and of value flow.
#   4. call_graph.mg    Indirect calls by signature, entry points, and what can run.
#   5. pointer_uses.mg  What instructions do with pointers, and objects.mg what pointers can point into.
#   6. points_to.mg     Andersen's analysis of those, with the targets of indirect calls.
#
# Limits
#   operand_guard tells what was tested, not what still holds: it takes two loads of one field for one value, whatever
#   is written between them. use_range and use_bound do not.
#   Points-to ignores order and calling context, and does not follow integer arithmetic. In a large program one pool
#   stands for most of the heap.
#   The closures are quadratic unless their first column is given.
