# irlog sees the uses that LLVM sees, and agrees on their expected types.
for version in 14 16 19 22; do
  "$shared/reference/check-uses" "$irlog" $version "$corpus/llvm$version"/*.ll
done
"$shared/reference/check-uses" "$irlog" 14 "$corpus"/postgres/*.ll
"$shared/reference/check-uses" "$irlog" 22 "$corpus"/recovery/*.ll "$shared"/data/llvm-bitcode/*.bc
