# Inputs that are new, or damaged.
"$shared/reference/check-cases" "$irlog" "$shared"/cases/inputs/*

# clang 23's output for real programs loads, with every instruction. LLVM indents those by two spaces.
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
for source in cjson/cJSON.c bzip2/compress.c lz4/lib/lz4frame.c stb_image.c json.cpp; do
  clang-23 -O2 -g -w -S -emit-llvm "$corpus/src/$source" -o "$folder/module.ll"
  [[ $("$irlog" query --count 'inst(I, _, _)' "$folder/module.ll") == $(grep -c '^  [%a-z]' "$folder/module.ll") ]]
done
