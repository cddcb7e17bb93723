# The thresholds of this folder.

# A call through a pointer that may run more functions than this is not followed. It would join
# parts of the program that have nothing to do with each other.
Decl most_targets(Count) descr [private()] bound [/number].
most_targets(12).

# A lasting region that more functions than this write is crowded.
Decl most_writers(Count) descr [private()] bound [/number].
most_writers(5).

# How many bits a function without code is taken to give, by its name.
Decl width_in_name(Pattern, Bits) descr [private()] bound [/string, /number].
width_in_name("(?i).*(8([^0-9].*)?|byte|char|getc)", 8).
width_in_name("(?i).*(16|short).*", 16).
width_in_name(".*24.*", 24).
