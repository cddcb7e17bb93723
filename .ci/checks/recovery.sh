# Recovered types against debug info.
"$shared/reference/score-recovery" "$irlog" | .ci/floors \
  'compiled balanced: _ _ >=93.1 >=89.1 >=98.1' 'erased balanced: _ _ >=92.4 >=86.7 >=97.8'
