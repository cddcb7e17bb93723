# The rule language gives the rows and the errors that the cases state.
"$shared/reference/check-rules" "$irlog" "$shared"/cases/mangle/*.mg
"$shared/reference/check-cases" "$irlog" "$shared"/cases/evaluator/* "$shared"/cases/layout/nine-pointers-deep.c
