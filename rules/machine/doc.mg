# What only machine code needs. Its types come from the same rules as those of any lifted IR.
#
#   faults.mg  shows where the lifter fell short, as diagnostics and one warning a file
