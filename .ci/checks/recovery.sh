# The idioms of lifters, and recovered types against debug info.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/lifted/*
"$shared/reference/score-recovery" "$irlog" | .ci/floors \
  'compiled balanced: _ _ >=93.2 >=90 >=97.3' 'erased balanced: _ _ >=92.6 >=87.4 >=97.2' 'erased all: _ _ >=95.2 >=89 >=97.8'
