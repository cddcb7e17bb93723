# Every weight of recovery. A user's override_weight replaces a row's weights.

# Evidence: its name, the class that it speaks for, and its points in plain and in optimised code.
evidence_table(/declared_signed,         /signed,   900, 900, "the model, debug info or a library prototype says so").
evidence_table(/signed_attribute,        /signed,   900, 900, "the ABI extends it by its sign").
evidence_table(/signed_prototype,        /signed,    20,  20, "a prototype takes it as signed").
evidence_table(/signed_division,         /signed,    60,  60, "it is divided as signed").
evidence_table(/arithmetic_shift,        /signed,    70,  40, "a right shift copies its sign in").
evidence_table(/signed_comparison,       /signed,    60,  50, "it is compared as signed").
evidence_table(/sign_test,               /signed,    60,  30, "it is tested for being negative").
evidence_table(/signed_operation,        /signed,    40,  40, "a signed intrinsic or conversion takes or makes it").
evidence_table(/sign_extension,          /signed,    50,  60, "it is extended by its sign").
evidence_table(/narrow_sign_extension,   /signed,    60,  40, "it is promoted by its sign").
evidence_table(/nonnegative_extension,   /signed,    10,  10, "its extension is marked nneg, as a rewritten signed one is").
evidence_table(/sign_extended,           /signed,     5,  10, "it is made from a narrower signed value").
evidence_table(/promoted,                /signed,    10,  10, "it is made from a type narrower than int, which C promotes to int").
evidence_table(/truth_value,             /signed,    10,   5, "it is the result of a comparison, which in C is an int").
evidence_table(/no_signed_wrap,          /signed,    50,  20, "its arithmetic is marked nsw, as only signed arithmetic may not overflow").
evidence_table(/no_wrap,                 /signed,    10,  10, "its arithmetic is marked nsw and nuw, which the optimiser may have proved").
evidence_table(/negation,                /signed,    10,  10, "it is negated").
evidence_table(/minus_one,               /signed,    20,  20, "it is given or compared with -1").
evidence_table(/negative_constant,       /signed,    40,  10, "it is given or compared with a small negative number").
evidence_table(/signed_limit,            /signed,    10,  10, "it is given or compared with a limit of the signed range").
evidence_table(/returned_constant,       /signed,     6,   8, "a constant is returned in it, as status codes are").
evidence_table(/matched,                 /signed,    10,   5, "it is tested for being some constant other than 0, as codes and characters are").
evidence_table(/switched,                /signed,    10,  15, "a switch chooses by it").
evidence_table(/truncated,               /signed,     3,   3, "it is cut from a wider value").

evidence_table(/declared_unsigned,       /unsigned, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/unsigned_attribute,      /unsigned, 900, 900, "the ABI extends it by zeros").
evidence_table(/one_bit,                 /unsigned, 900, 900, "it has one bit, as a bool has").
evidence_table(/unsigned_prototype,      /unsigned,  20,  20, "a prototype takes it as unsigned").
evidence_table(/unsigned_division,       /unsigned,  60,  15, "it is divided as unsigned").
evidence_table(/logical_shift,           /unsigned,  70,  25, "a right shift fills it with zeros").
evidence_table(/unsigned_comparison,     /unsigned,  40,  25, "it is compared as unsigned with another variable").
evidence_table(/unsigned_bound,          /unsigned,  55,   5, "it is compared as unsigned with a constant, as range checks also are").
evidence_table(/shifted_bound,           /unsigned,  20,   0, "it is compared as unsigned after a constant is subtracted, as range checks are").
evidence_table(/unsigned_operation,      /unsigned,  40,  30, "an unsigned intrinsic or conversion takes or makes it").
evidence_table(/zero_extension,          /unsigned,  60,  25, "it is extended by zeros").
evidence_table(/narrow_zero_extension,   /unsigned,  50,  40, "it is promoted by zeros").
evidence_table(/zero_extended,           /unsigned,   5,   5, "it is made from a narrower unsigned value").
evidence_table(/may_wrap,                /unsigned,  20,   7, "its arithmetic lacks nsw, though signed values too are cast so as to wrap").
evidence_table(/no_unsigned_wrap,        /unsigned,   5,   5, "its arithmetic is marked nuw but not nsw").
evidence_table(/high_bit_constant,       /unsigned,  20,  20, "it meets a large constant with the top bit set").
evidence_table(/flag_byte,               /unsigned,  10,  10, "it is a byte that is given 1 or a truth value, as a bool is").
evidence_table(/flag_word,               /unsigned,  10,  10, "it is a field whose bits are set or cleared in place, as flags and bit-fields are").
evidence_table(/scrambled,               /unsigned,  10,  10, "its bits are flipped, rotated or swapped").
evidence_table(/shifted_left,            /unsigned,   3,   0, "it is shifted left").
evidence_table(/subscript,               /unsigned,   5,   5, "it is a subscript as wide as a pointer, as a size_t is").
evidence_table(/byte_count,              /unsigned,  20,  20, "it is the length of a copy or a fill").
evidence_table(/address_difference,      /unsigned,   3,   3, "it is a difference of two addresses, as a length is").
evidence_table(/address_as_number,       /unsigned,  20,  20, "it is cast to or from a pointer, as a uintptr_t is").

evidence_table(/declared_pointer,        /pointer,  900, 900, "the model, debug info or a library prototype says so").
evidence_table(/pointer_prototype,       /pointer,  100, 100, "a prototype takes it as a pointer").
evidence_table(/dereferenced,            /pointer,  150, 150, "memory is accessed or a function is called through it").
evidence_table(/cast_to_pointer,         /pointer,   60,  60, "it is cast to a pointer").
evidence_table(/address_of,              /pointer,  150, 150, "it is the address of a variable or function").
evidence_table(/null_test,               /pointer,    3,   3, "it is compared with 0").

evidence_table(/declared_number,         /number,   900, 900, "the model, debug info or a library prototype says so").
evidence_table(/number_prototype,        /number,    80,  80, "a prototype takes it as a number").
evidence_table(/computed_number,         /number,   100, 100, "an operation that pointers lack makes it").
evidence_table(/used_as_number,          /number,    60,  60, "an operation that pointers lack takes it").
evidence_table(/bits_taken,              /number,    20,  20, "some of its bits are taken, as an alignment test also does").
evidence_table(/signed_order,            /number,    60,  40, "it is compared as signed").
evidence_table(/ordered_constant,        /number,    60,  60, "it is ordered against a constant").
evidence_table(/nonzero_constant,        /number,    25,  25, "it is given or compared with a constant other than 0").
evidence_table(/accumulated,             /number,    60,  60, "it starts at 0 and is only added to").
evidence_table(/added_to_base,           /number,    60,  60, "it is added to an address").
evidence_table(/added_second,            /number,    20,  20, "it comes second in a sum, where the index is written").
evidence_table(/difference,              /number,    40,  40, "it is a difference of two variables").

# Links: the name, the question that it bears on, and the most points that it passes forward and backward.
link_table(/assigned,      /sign,    55, 70, "one is assigned to the other").
link_table(/merged,        /sign,    50, 20, "a phi or select chooses one as the other").
link_table(/passed,        /sign,    35, 45, "one is passed as the other").
link_table(/returned,      /sign,    25, 25, "one is returned as the other").
link_table(/received,      /sign,    60, 30, "a call takes the function's result").
link_table(/loaded,        /sign,    60, 25, "one is loaded from the field").
link_table(/stored,        /sign,    10, 70, "one is stored in the field").
link_table(/arithmetic,    /sign,    20, 25, "C computes in the type of the operands").
link_table(/bitwise,       /sign,    25, 10, "C combines bits in the type of the operands").
link_table(/compared,      /sign,    20, 20, "the two are compared").
link_table(/narrowed,      /sign,     0,  3, "one is cut from the other").
link_table(/widened,       /sign,     0,  3, "one is extended from the other").
link_table(/lent,          /sign,    20,  0, "one is passed to a helper that only hands it back").
link_table(/same_memory,   /sign,    25, 40, "two pointers reach the same scalars").
link_table(/same_callee,   /sign,    30, 30, "the two functions are called through one pointer").

link_table(/assigned,      /address, 50, 50, "one is assigned to the other").
link_table(/merged,        /address, 50, 50, "a phi or select chooses one as the other").
link_table(/passed,        /address, 50, 50, "one is passed as the other").
link_table(/returned,      /address, 50, 50, "one is returned as the other").
link_table(/received,      /address, 60, 50, "a call takes the function's result").
link_table(/loaded,        /address, 60, 40, "one is loaded from the field").
link_table(/stored,        /address, 40, 40, "one is stored in the field").
link_table(/compared,      /address, 40, 40, "the two are compared").
link_table(/offset,        /address, 50, 50, "a sum has the class of its base").
link_table(/first_addend,  /address, 20, 20, "a sum probably has the class of its first operand").
link_table(/subtracted,    /address, 15, 15, "one is subtracted from the other").
link_table(/aligned,       /address, 40, 40, "one is the other with its low bits changed").
link_table(/lent,          /address, 50,  0, "one is passed to a helper that only hands it back").
link_table(/same_memory,   /address, 50, 50, "two pointers reach the same scalars").
link_table(/same_callee,   /address, 50, 50, "the two functions are called through one pointer").

# These speak of an int only by C's habits: unsigned variables hold truth values and codes as well.
# So they are not shared along links, and count only for --guess.
Decl mere_hint(Evidence) descr [private(), shared()] bound [/name].

mere_hint(/truth_value).
mere_hint(/promoted).
mere_hint(/minus_one).
mere_hint(/returned_constant).
mere_hint(/matched).
mere_hint(/switched).
mere_hint(/truncated).

# The points from which a class is stated without --guess. A class that is rare at a width needs more.
Decl sure_from(Class, Bytes, Points) descr [private()] bound [/name, /number, /number].

sure_from(/signed,   Bytes, 10) :- primitive(_, /signed, Bytes).
sure_from(/unsigned, Bytes,  3) :- primitive(_, /signed, Bytes), Bytes < 4.
sure_from(/unsigned, Bytes, 15) :- primitive(_, /signed, Bytes), Bytes >= 4.
sure_from(/pointer,  Bytes, 15) :- primitive(_, /signed, Bytes).
sure_from(/number,   Bytes, 15) :- primitive(_, /signed, Bytes).

# What --guess adds in favour of /signed, by width in bytes. C's default is int; the other widths are
# mostly chosen for bytes, flags and sizes.
Decl signed_prior(Bytes, Points) descr [private()] bound [/number, /number].

signed_prior(1, -5).
signed_prior(2, -5).
signed_prior(4,  2).
signed_prior(8, -6).

# The most that --guess adds for the sign that a module's other parameters and results of a width have.
Decl convention_weight(Points) descr [private()] bound [/number].

convention_weight(15).
