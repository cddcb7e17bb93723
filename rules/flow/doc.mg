# Flow: how control passes between blocks, and how values pass between instructions.
#
# Phases
#   1. dominators.mg  Immediate dominators. edges.mg has their frontiers, and the edges that close loops.
#   2. slots.mg       The locals that unoptimised code keeps in memory, put in SSA form.
#   3. local.mg       Copies within a function.
#   4. program.mg     Copies through calls and global variables.
#
# Limits
#   Memory other than stack slots and whole globals is left to points-to and to rules/memory.
#   reaching_store, local_flow and value_flow pair each store with each load, and block_dominates each block
#   with each dominator, so they can be quadratic. Built-in rules read copy_flow, program_flow and
#   immediate_dominator instead.
#   N stack slots that are each read N dominators below their last store are quadratic all the same. So is a long ladder
#   of jumps in a function where dominators.mg must refute its first tree.
