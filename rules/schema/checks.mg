# What the built-in checks know about sizes, and where a finding's value came from.

# An argument that is a size or count, by the call_name of its function. Role is /allocation or
# /length. Users' rules add their own allocators and copiers.
# Example: size_argument(Name, Index, /allocation)
Decl size_argument(Name, Index, Role) descr [open()] bound [/string, /number, /name].

# An instruction that causes a finding elsewhere, such as the widening behind a negative-size.
# irlog check prints the first as the finding's origin. Users' rules add to it.
# Example: finding_origin(Check, I, Origin)
Decl finding_origin(Check, Inst, Origin) descr [open()] bound [/any, /inst, /inst].

# An operand that is a size.
Decl size_use(Inst, Index, Role) descr [private(), shared()] bound [/inst, /number, /name].

# The checks ask about a value as it is in a block, since guards differ from block to block.
Decl examined_value(Value, Block) descr [private(), shared()] bound [/value, /block].

# An examined value is a copy of Source, or one of several that it may be, as that is in From.
Decl examined_copy(Value, Block, Source, From) descr [private(), shared()] bound [/value, /block, /value, /block].

# An examined value that is the result of arithmetic or a change of width, and one of its operands.
# Intrinsics count under names such as /smax.
Decl examined_operand(Value, Block, Operation, Index, Operand) descr [private(), shared()] bound [/value, /block, /name, /number, /value].

# An examined value that may also come from somewhere unseen: a caller, memory or a library.
Decl examined_input(Value, Block) descr [private(), shared()] bound [/value, /block].

# A use that treats its value as /signed or /unsigned, where the same value has a use of the other sign.
Decl sign_conflict(Unsigned, Index, Signed, SignedIndex) descr [private(), shared()] bound [/inst, /number, /inst, /number].

# A load or store of a variable or field that can be named without points-to analysis.
Decl named_cell(Access, Owner, Offset) descr [private(), shared()] bound [/inst, /any, /number].

# An owner of named cells whose every store is seen.
Decl closed_cell_owner(Owner) descr [private(), shared()] bound [/any].

# A value that some store puts into a named cell, and the store's block.
Decl cell_content(Owner, Offset, Value, Block) descr [private(), shared()] bound [/any, /number, /value, /block].

# What the outcome of a condition shows about a value. Test is /nonnegative, /sign_test (the same,
# shown by a constant), /not_minus_one, /floor (above zero, or above a variable) or /cap (at most Limit, which is 0 for a variable). Only /cap has a limit.
Decl condition_tests(Condition, Outcome, Value, Test, Limit) descr [private(), shared()] bound [/value, /name, /value, /name, /number].

# The same for taking an edge, and for running a block.
Decl edge_tests(From, To, Value, Test, Limit) descr [private(), shared()] bound [/block, /block, /value, /name, /number].
Decl block_tests(Block, Value, Test, Limit) descr [private(), shared()] bound [/block, /value, /name, /number].

# An examined value has passed the test on every path to the block.
Decl value_passed(Value, Block, Test, Limit) descr [private(), shared()] bound [/value, /block, /name, /number].

# The source of an examined_copy has passed the test on every path by which it becomes the value.
Decl copy_passed(Value, Block, Source, From, Test, Limit) descr [private(), shared()] bound [/value, /block, /value, /block, /name, /number].

# An examined value may be negative. Kind is /minus_one, for an error code, or /any.
Decl may_be_negative(Value, Block, Kind) descr [private(), shared()] bound [/value, /block, /name].

# The most that an examined value may be, as it comes from one of its sources.
Decl may_be_as_large(Value, Block, Most) descr [private(), shared()] bound [/value, /block, /number].

# The largest number of a width, up to 2^62 - 1.
Decl largest_of_width(Bits, Most) descr [private(), shared()] bound [/number, /number].

# The width of an integer value.
Decl integer_width(Value, Bits) descr [private(), shared()] bound [/value, /number].

# A module that an optimiser has rewritten.
Decl optimised_function(Func) descr [private(), shared()] bound [/func].

# The value whose source variable a finding names.
Decl finding_subject(Check, Inst, Value) descr [private(), shared()] bound [/any, /inst, /value].

# The source variable of a finding, if debug info names one.
Decl finding_variable(Check, Inst, Name) descr [private(), shared()] bound [/any, /inst, /string].
