# What LLVM's debug info declares, as a model that nobody had to write (docs/llvm.md).
#
# Phases, in order:
#   definitions.mg    the types of all modules, linked into one set
#   variables.mg      the variables that values hold or point to
#   line_up.mg        which parameter of the IR is which of the source
#   calls.mg          what arguments and returns expect. A call through a pointer needs the pointer's type,
#                     for which rules/typing follows the declarations
#
# Limits:
#   - Where a prototype lines up in more than one way, or not at all, a slot gets no type.
#   - A struct that is passed in registers gives its parameters no type.
#   - A struct that a module only declares is linked only if the program has one definition of that name.
