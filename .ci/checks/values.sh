# The types of values and the casts, against clang's syntax tree.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/values/*
"$shared/reference/score-values" "$irlog" | .ci/floors \
  'debug: _ >=99.8 >=99.8 _ >=97 _ >=98.5' 'stripped: _ >=95.3 >=97.7 _ >=70 _ >=84'
