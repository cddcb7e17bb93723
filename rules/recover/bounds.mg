# The bounds of this folder. Those that are fitted are in weights.mg.

# How many links evidence crosses.
Decl sharing_rounds(Rounds) descr [private()] bound [/number].

sharing_rounds(4).

# Belief runs from -100 to 100, and is half way at this many points.
Decl half_belief(Points) descr [private()] bound [/number].

half_belief(40).

# Neighbours echo one another, so any number of them counts as fewer than this.
Decl most_voices(Count) descr [private()] bound [/number].

most_voices(3).

# A habit counts half when it has this many examples.
Decl half_habit(Count) descr [private()] bound [/number].

half_habit(4).

# Habits together give no more points than this, so that they never outweigh a plain use.
Decl most_from_habits(Points) descr [private()] bound [/number].

most_from_habits(35).

# This many points of evidence make an answer definite, if hints, priors and habits leave it at least Left.
Decl ample_evidence(Points, Left) descr [private()] bound [/number, /number].

ample_evidence(30, 15).

# With less, they may make up the sure_from of weights.mg, but only from this many points.
Decl least_evidence(Points) descr [private()] bound [/number].

least_evidence(12).

# A subject whose own uses speak plainly for both signs stays vague, unless one side has this many times the sightings.
Decl clear_majority(Ratio) descr [private()] bound [/number].

clear_majority(2).

# A module marks signed arithmetic if it has fewer than this many optimised operations without nsw for each with it.
Decl unmarked_per_nsw(Count) descr [private()] bound [/number].

unmarked_per_nsw(4).

# The rules of expected_by that rank below this are prototypes.
Decl prototype_ranks(Below) descr [private()] bound [/number].

prototype_ranks(40).

# Status codes lie within this distance of 0.
Decl largest_code(Number) descr [private()] bound [/number].

largest_code(1024).

# No address lies below this number, and no alignment above it.
Decl large_number(Number) descr [private()] bound [/number].

large_number(65536).

# The constants that may be offsets lie between these. Others are hashes, masks or absolute addresses.
Decl offset_range(Above, Below) descr [private(), shared()] bound [/number, /number].

offset_range(-1048576, 4194304).

# The conversions that are read of one format.
Decl format_conversions(Count) descr [private()] bound [/number].

format_conversions(16).

# Functions within one such stretch of a binary probably come from one source file.
Decl page_bytes(Bytes) descr [private()] bound [/number].

page_bytes(4096).

# Fields that belong together are declared together, about this many in a row.
Decl fields_in_run(Count) descr [private()] bound [/number].

fields_in_run(8).
