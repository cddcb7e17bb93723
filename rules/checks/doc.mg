# The built-in checks. docs/checks.md says what each reports.
#
# Two questions decide a finding about a number. Can it go wrong? The value ranges say so, and they err
# towards yes. Can somebody make it go wrong? The spans say so, and they err towards no. A fault that
# only the ranges allow has low confidence. Every sign comes from the one typing.
#
# Phases
#   1. guards.mg, validators.mg, screening.mg
#                        Tests that ranges cannot judge, and that get the benefit of the doubt.
#   2. size_arguments.mg, size_flow.mg   Which values become sizes, and the calls that hand them on.
#   3. growth.mg, seeds.mg   Where input, parsed numbers, outside callers' arguments, the numbers of unseen code
#                        and sizes that nothing bounds appear.
#   4. raw_data.mg, spans.mg, arithmetic.mg, control.mg
#                        How far those can drive each value, along the graph of rules/taint. A span is an
#                        interval of one sign that the outside can choose from.
#   5. spoiling.mg       The instructions that can spoil a size. For other arithmetic, meant.mg says what may
#                        wrap and exact.mg what must not.
#   6. sizes.mg, input.mg, overflow.mg, subscripts.mg, mixed_sign.mg, truncated_pointer.mg, prototype_mismatch.mg
#                        The checks. findings.mg keeps one finding for each place.
#   7. paths.mg, report.mg   What irlog check prints of each finding.
#
# Limits
#   A test against a variable is trusted, whatever that variable holds, unless it is a count that catches up.
#   An operand that the outside does not control is taken to be small.
#   Control flow carries nothing: a count of things in the input is not input, but for the length of a text.
