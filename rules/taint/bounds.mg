# The thresholds of this folder.

# A call through a pointer that may run more functions than this is not followed. It would join
# parts of the program that have nothing to do with each other.
Decl most_targets(Count) descr [private()] bound [/number].
most_targets(12).
