# The checks report what their cases state, and sizes.c gives exactly its marked lines.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/findings/* "$shared/cases/inputs/ifunc.c"
sizes=$shared/cases/checks/sizes.c
diff <(grep -n '; // ' "$sizes" | sed 's|:.*// | |') \
  <(clang-22 -O0 -g -S -emit-llvm "$sizes" -o - | "$irlog" check --all --format tsv - | awk -F '\t' 'NR > 1 { split($3, at, ":"); print at[2], $1 }')
