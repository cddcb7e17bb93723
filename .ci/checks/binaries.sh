# Prototypes, types and structs in stripped binaries, against the debug info that they lost.
# The three scorers ask the same two questions of each file, so each answer is kept.
answers=$(mktemp -d)
trap 'rm -r "$answers"' EXIT
cat >"$answers/irlog" <<SCRIPT
#!/bin/sh
kept=$answers/\$(echo "\$*" | cksum | cut -d' ' -f1)
[ -e "\$kept" ] || "$irlog" "\$@" >"\$kept" || { rm "\$kept"; exit 2; }
cat "\$kept"
SCRIPT
chmod +x "$answers/irlog"
for guess in --guess ''; do
  printf '%s\0' "$corpus"/binaries/*.stripped | xargs -0 -n1 "$answers/irlog" types $guess --format tsv >/dev/null &
done
wait

"$shared/reference/score-shapes" "$answers/irlog" "$corpus/binaries" | sed 's/^/shapes /' | .ci/floors 'shapes: _ >=99.9 >=98.3 >=98.2 >=96.9'
"$shared/reference/score-recovery" "$answers/irlog" "$corpus/binaries" | .ci/floors 'stripped all: _ _ >=94.3 >=85.5 >=96.8' 'stripped balanced: _ _ >=91'
"$shared/reference/score-structs" "$answers/irlog" "$corpus/binaries" | .ci/floors 'stripped: _ _ >=79 >=96'
