# The prototypes of ISO C and POSIX, sized for each module's target.
#
# Phases, in order:
#   stdio.mg, stdlib.mg, strings.mg, posix.mg    the prototypes, spelt as in C
#   types.mg      what each spelling means on a target: its widths, and the sign of plain char
#   line_up.mg    the functions and calls whose signatures fit, and what their arguments expect
#
# Limits:
#   - A pointer to a struct of the library, such as FILE *, counts as void *.
#   - The target is known by its triple and pointer size, so -funsigned-char is not seen.
#   - A static function, or one with another signature, is the program's own whatever its name.
