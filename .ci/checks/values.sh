# The types of values and the casts, against clang's syntax tree.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/values/*
"$shared/reference/score-values" "$irlog" | .ci/floors \
  'debug: _ >=99.6 >=99.8 _ >=97 _ >=98' 'stripped: _ >=91 >=98.2 _ >=70 _ >=88'
