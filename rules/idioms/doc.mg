# Idioms: what a compiler or a lifter does to hide an operation, undone once for recovery, the typing and the checks.
#
# Phases, in order:
#   origin.mg     whether a module is compiled, lifted or machine code, and how far each function is optimised
#   state.mg      which globals and parameters are the machine's registers
#   places.mg     which accesses are to registers and frame slots, and what each such load reads
#   accesses.mg   the remaining accesses, which are to the program's data
#   shifts.mg     shifts and masks that read a sign bit or extend a value
#   flags.mg      comparisons that are spelt as arithmetic on flags, and flags that nothing reads
#   calls.mg      calls that pass every register, and which of those the C library reads
#   widths.mg     how much of each register is in use
#
# Only origin.mg, accesses.mg and shifts.mg apply to all code. The rest need a register_module: irlog's own lifter
# leaves no registers behind.
#
# Limits:
#   - No value is followed into or out of a function through a register. A call ends what is known of every
#     register of a machine state, and of every global one that the ABI does not preserve.
#   - Accesses that overlap at different offsets, such as al and ah, are taken to be unrelated.
#   - A flag comparison has a sign but no direction.
