# Linking: which definition a symbol means, and which library function hides behind a symbol.
#
# Phases
#   1. symbols.mg  Each declaration, and each weak definition, gets the definitions that a linker could
#                  take for it. A strong one beats a weak one, and the copies of an ODR symbol are one.
#                  Two modules that both define a strong symbol are in separate programs, and never link.
#   2. calls.mg    A call means one function (calls), but may run several (may_call): every definition
#                  that is left, and whatever an ifunc's resolver returns.
#   3. globals.mg  One variable stands for all the globals that may share an address.
#   4. aliases.mg  The table of the library's other symbols. names.mg applies it.
#
# Limits
#   Nothing says which modules make one program, so a module without a clash may link to any other.
#   Symbol versions, visibility and the order of a linker's arguments are not in the IR.
#   `infer` reads these rules, so they cross modules only through tables of symbols, which one visit collects.
