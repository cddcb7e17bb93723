# Layouts, and one recovered struct for each struct of the source.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/layout/* testdata/layout/*.c
"$shared/reference/score-structs" "$irlog" | .ci/floors 'compiled: _ <=1.3 >=94.7 >=96.9' 'erased: _ <=1.6 >=87.7 >=96.8'
