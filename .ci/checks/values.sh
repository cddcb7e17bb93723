# The types of values and the casts, against clang's syntax tree.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/values/*
"$shared/reference/score-values" "$irlog" | .ci/floors \
  'debug: _ >=99.8 >=99.8 _ >=97 _ >=98.5' 'stripped: _ >=94.2 >=98.9 _ >=73 _ >=87'
