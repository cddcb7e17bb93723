# Every weight of recovery. benchmarks/accuracy fits all but those of 900, and rewrites them in place.
# A user's override_weight replaces the weights of a kind of evidence, a link or a habit.

# Evidence: the class that it speaks for, and its points in code that is plain, optimised, erased and from a machine.
Decl evidence_table(Evidence, Class, Plain, Optimised, Erased, Machine, Reason) descr [private()]
  bound [/name, /name, /number, /number, /number, /number, /string].

evidence_table(/declared_signed,         /signed,   900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/signed_attribute,        /signed,   900, 900, 900, 900, "the ABI extends it by its sign").
evidence_table(/signed_prototype,        /signed,    33,  31,  29,  28, "a prototype takes it as signed").
evidence_table(/signed_division,         /signed,    53,  52,  52,  52, "it is divided as signed").
evidence_table(/arithmetic_shift,        /signed,    49,  52,  50,  50, "a right shift copies its sign in").
evidence_table(/signed_comparison,       /signed,    78,  82,  86,  77, "it is compared as signed").
evidence_table(/sign_test,               /signed,    87,  83,  83,  79, "it is tested for being negative").
evidence_table(/signed_operation,        /signed,    57,  59,  60,  57, "a signed intrinsic or conversion takes or makes it").
evidence_table(/sign_extension,          /signed,    54,  51,  54,  52, "it is extended by its sign").
evidence_table(/narrow_sign_extension,   /signed,    59,  54,  51,  54, "it is promoted by its sign").
evidence_table(/nonnegative_extension,   /signed,     7,   5,   7,   7, "its extension is marked nneg, as a rewritten signed one is").
evidence_table(/sign_extended,           /signed,     0,  10,  14,   8, "it is made from a narrower signed value").
evidence_table(/promoted,                /signed,    10,  10,  10,  10, "it is made from a type narrower than int, which C promotes to int").
evidence_table(/truth_value,             /signed,    26,  20,  24,  21, "it is the result of a comparison, which in C is an int").
evidence_table(/no_signed_wrap,          /signed,    38,  39,  41,  41, "its arithmetic is marked nsw, as only signed arithmetic may not overflow").
evidence_table(/no_wrap,                 /signed,    10,  11,  10,  10, "its arithmetic is marked nsw and nuw, which the optimiser may have proved").
evidence_table(/negation,                /signed,    13,  12,   8,  11, "it is negated").
evidence_table(/minus_one,               /signed,    25,  26,  27,  23, "it is given or compared with -1").
evidence_table(/negative_constant,       /signed,    12,   7,   5,   8, "it is given or compared with a small negative number").
evidence_table(/signed_limit,            /signed,     8,  10,  10,   9, "it is given or compared with a limit of the signed range").
evidence_table(/returned_constant,       /signed,    22,  23,  28,  22, "0 or 1 is returned in it, as truth values are").
evidence_table(/matched,                 /signed,    28,  39,  38,  30, "it is tested for being some constant other than 0, as codes and characters are").
evidence_table(/switched,                /signed,    14,  20,  20,  17, "a switch chooses by it").
evidence_table(/truncated,               /signed,     0,   6,   5,   5, "it is cut from a wider value").
evidence_table(/arithmetic_shifted,      /signed,    52,  53,  52,  52, "it is made by a right shift that copies the sign in").
evidence_table(/sign_bit_read,           /signed,     9,   9,   9,   9, "its top bit is shifted out, as in a test or a division of a signed value").
evidence_table(/signed_format,           /signed,    24,  27,  23,  22, "a format prints it with %d").
evidence_table(/element_count,           /signed,    20,  16,  16,  16, "it is a difference of pointers, which is a ptrdiff_t").
evidence_table(/wide_minus_one,          /signed,    23,  26,  22,  21, "it has 64 bits and meets -1, as a ssize_t does").
evidence_table(/shift_amount,            /signed,     0,   0,   0,   2, "it is the amount of a shift").
evidence_table(/cut_to_int,              /signed,     0,   1,   0,   2, "it is cut down to an int, which a size seldom is").
evidence_table(/signed_name,             /signed,    29,  40,  29,  29, "the name of the function that returns it speaks of a signed type").
evidence_table(/returned_code,           /signed,    25,  10,  12,  14, "a small constant other than 0 or 1 is returned in it, as error codes are").
evidence_table(/passed_constant,         /signed,     3,   0,   3,   3, "it is a parameter that is given small constants, as options are").
evidence_table(/status,                  /signed,    25,  21,  21,  20, "it is tested for 0 and returned, as a status is").

evidence_table(/declared_unsigned,       /unsigned, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/unsigned_attribute,      /unsigned, 900, 900, 900, 900, "the ABI extends it by zeros").
evidence_table(/one_bit,                 /unsigned, 900, 900, 900, 900, "it has one bit, as a bool has").
evidence_table(/unsigned_prototype,      /unsigned,  42,  40,  38,  35, "a prototype takes it as unsigned").
evidence_table(/unsigned_division,       /unsigned,  40,  35,  37,  40, "it is divided as unsigned").
evidence_table(/logical_shift,           /unsigned,  52,  41,  41,  46, "a right shift fills it with zeros").
evidence_table(/unsigned_comparison,     /unsigned,  57,  58,  55,  56, "it is compared as unsigned with another variable").
evidence_table(/unsigned_bound,          /unsigned,  37,   8,   2,  15, "it is compared as unsigned with a constant, as range checks also are").
evidence_table(/shifted_bound,           /unsigned,   1,   0,   0,   2, "it is compared as unsigned after a constant is subtracted, as range checks are").
evidence_table(/unsigned_operation,      /unsigned,  41,  38,  36,  40, "an unsigned intrinsic or conversion takes or makes it").
evidence_table(/zero_extension,          /unsigned,  74,  67,  58,  64, "it is extended by zeros").
evidence_table(/narrow_zero_extension,   /unsigned,  67,  64,  71,  65, "it is promoted by zeros").
evidence_table(/zero_extended,           /unsigned,  23,  21,  19,  19, "it is made from a narrower unsigned value").
evidence_table(/may_wrap,                /unsigned,  27,  25,  22,  22, "its arithmetic lacks nsw, though signed values too are cast so as to wrap").
evidence_table(/no_unsigned_wrap,        /unsigned,  13,  15,  13,  13, "its arithmetic is marked nuw but not nsw").
evidence_table(/high_bit_constant,       /unsigned,  15,  20,  15,  16, "it meets a large constant with the top bit set").
evidence_table(/flag_byte,               /unsigned,  16,  15,  16,  15, "it is a byte that is given 1 or a truth value, as a bool is").
evidence_table(/flag_word,               /unsigned,   9,   8,   9,   9, "it is a field whose bits are set or cleared in place, as flags and bit-fields are").
evidence_table(/scrambled,               /unsigned,  26,  27,  24,  23, "its bits are flipped, rotated or swapped").
evidence_table(/shifted_left,            /unsigned,  25,   6,   2,  11, "it is shifted left").
evidence_table(/subscript,               /unsigned,   5,  14,  13,  10, "it is a subscript as wide as a pointer, as a size_t is").
evidence_table(/byte_count,              /unsigned,  32,  38,  31,  30, "it is the length of a copy or a fill").
evidence_table(/address_difference,      /unsigned,   3,   0,   4,   4, "it is a difference of two addresses, as a length is").
evidence_table(/address_as_number,       /unsigned,   4,   3,   5,   5, "it is cast to or from a pointer, as a uintptr_t is").
evidence_table(/mixed_division,          /unsigned,  42,  43,  40,  43, "it takes part in an unsigned division with another variable").
evidence_table(/logical_shifted,         /unsigned,  55,  54,  53,  53, "it is made by a right shift that fills with zeros").
evidence_table(/mixed_arithmetic,        /unsigned,  19,   9,  13,  13, "its arithmetic with another variable lacks nsw").
evidence_table(/unsigned_format,         /unsigned,   7,   4,   3,   6, "a format prints it with %u, %x or %o").
evidence_table(/large_constant,          /unsigned,  17,  16,  15,  15, "it meets a large constant, as tags and hashes do").
evidence_table(/tested_count,            /unsigned,  11,   2,  16,  10, "it is computed with and tested for 0, as an unsigned count is").
evidence_table(/masked,                  /unsigned,  14,   8,  10,  11, "some of its bits are kept by an and").
evidence_table(/combined,                /unsigned,  25,   5,   4,  11, "its bits are combined with others by an or").
evidence_table(/cut_to_bytes,            /unsigned,   0,   0,   0,   2, "it is cut down to one or two bytes").
evidence_table(/from_bytes,              /unsigned,   6,  10,  10,   9, "it is made from a narrower unsigned value, though C promotes that to int").
evidence_table(/unsigned_name,           /unsigned,  40,  58,  40,  40, "the name of the function that returns it speaks of an unsigned type or a hash").
evidence_table(/buffer_length,           /unsigned,   9,   9,   9,   9, "it is the parameter after a pointer to bytes, as a length is").

evidence_table(/declared_pointer,        /pointer,  900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/pointer_prototype,       /pointer,  100, 100, 100, 100, "a prototype takes it as a pointer").
evidence_table(/dereferenced,            /pointer,  102, 101, 102, 101, "memory is accessed or a function is called through it").
evidence_table(/cast_to_pointer,         /pointer,   39,  37,  40,  37, "it is cast to a pointer").
evidence_table(/address_of,              /pointer,  100, 101, 100, 100, "it is the address of a variable or function").
evidence_table(/null_test,               /pointer,    6,  11,   5,  11, "it is compared with 0").
evidence_table(/pointer_format,          /pointer,   31,  30,  31,  30, "a format prints it with %s or %p").
evidence_table(/pointer_name,            /pointer,   30,  31,  30,  30, "the name of the function that returns it speaks of memory").

evidence_table(/declared_number,         /number,   900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/number_prototype,        /number,   101, 101, 102, 101, "a prototype takes it as a number").
evidence_table(/computed_number,         /number,   101, 101, 101, 101, "an operation that pointers lack makes it").
evidence_table(/used_as_number,          /number,   101, 101, 101, 101, "an operation that pointers lack takes it").
evidence_table(/bits_taken,              /number,    34,  33,  34,  33, "some of its bits are taken, as an alignment test also does").
evidence_table(/signed_order,            /number,    32,  32,  32,  32, "it is compared as signed").
evidence_table(/ordered_constant,        /number,    35,  34,  36,  34, "it is ordered against a constant").
evidence_table(/nonzero_constant,        /number,    38,  37,  41,  37, "it is given or compared with a constant other than 0").
evidence_table(/accumulated,             /number,    30,  30,  30,  30, "it starts at 0 and is only added to").
evidence_table(/added_to_base,           /number,    32,  32,  32,  32, "it is added to an address").
evidence_table(/added_second,            /number,    32,  31,  31,  31, "it comes second in a sum, where the index is written").
evidence_table(/difference,              /number,    31,  31,  31,  31, "it is a difference of two variables").
evidence_table(/number_format,           /number,    31,  31,  31,  31, "a format prints it as a number").
evidence_table(/low_half_taken,          /number,    35,  35,  37,  35, "it is cut to a narrower integer").
evidence_table(/number_name,             /number,    33,  35,  33,  33, "the name of the function that returns it speaks of a quantity").
evidence_table(/after_buffer,            /number,    26,  24,  26,  26, "it is the parameter after a pointer to bytes, as a length is").
evidence_table(/subtrahend,              /number,     0,   7,   0,   7, "it is subtracted").
evidence_table(/plain_sum,               /number,    27,  28,  28,  28, "it is a sum that leads to no address").

# Links: the question that each bears on, and the most points that it passes forward and backward.
Decl link_table(Link, Question, Forward, Backward, Reason) descr [private()] bound [/name, /name, /number, /number, /string].

link_table(/assigned,     /sign,     80,  78, "one is assigned to the other").
link_table(/merged,       /sign,     53,  58, "a phi chooses one as the other").
link_table(/chosen,       /sign,     17,  54, "a select, a minimum or a maximum chooses one as the other").
link_table(/passed,       /sign,     42,  87, "one is passed as the other").
link_table(/returned,     /sign,     47,  37, "one is returned as the other").
link_table(/received,     /sign,     36,  57, "a call takes the function's result").
link_table(/loaded,       /sign,     70,  50, "one is loaded from the field").
link_table(/stored,       /sign,     42,  99, "one is stored in the field").
link_table(/arithmetic,   /sign,     39,  42, "C computes in the type of the operands").
link_table(/bitwise,      /sign,     18,  36, "C combines bits in the type of the operands").
link_table(/scaled,       /sign,     41,  20, "one is the other, divided or shifted right").
link_table(/compared,     /sign,     65,  36, "the two are compared").
link_table(/narrowed,     /sign,      0,   3, "one is cut from the other").
link_table(/widened,      /sign,      0,  39, "one is extended from the other").
link_table(/lent,         /sign,     49,  34, "one is passed to a helper that only hands it back").
link_table(/same_memory,  /sign,     50,  62, "two pointers reach the same scalars").
link_table(/same_callee,  /sign,     56,  47, "the two functions are called through one pointer").

link_table(/assigned,     /address,  80,  63, "one is assigned to the other").
link_table(/merged,       /address,  72,  58, "a phi chooses one as the other").
link_table(/chosen,       /address,  46,  40, "a select, a minimum or a maximum chooses one as the other").
link_table(/passed,       /address,  81, 103, "one is passed as the other").
link_table(/returned,     /address,  56,  37, "one is returned as the other").
link_table(/received,     /address,  73,  74, "a call takes the function's result").
link_table(/loaded,       /address,  61,  55, "one is loaded from the field").
link_table(/stored,       /address,  51,  82, "one is stored in the field").
link_table(/compared,     /address,  57,  49, "the two are compared").
link_table(/offset,       /address,  48,  66, "a sum has the class of its base").
link_table(/first_addend, /address,  37,  38, "a sum probably has the class of its first operand").
link_table(/subtracted,   /address,  42,  51, "one is subtracted from the other").
link_table(/aligned,      /address,  39,  38, "one is the other with its low bits changed").
link_table(/lent,         /address,  37,  35, "one is passed to a helper that only hands it back").
link_table(/same_memory,  /address,  36,  45, "two pointers reach the same scalars").
link_table(/same_callee,  /address,  45,  63, "the two functions are called through one pointer").

# Priors: the points that a subject has for /signed or for /pointer before any evidence.
Decl prior_table(Prior, Question, Points, Reason) descr [private()] bound [/name, /name, /number, /string].

prior_table(/byte,         /sign,    -44, "it has one byte").
prior_table(/short,        /sign,     17, "it has two bytes").
prior_table(/int,          /sign,      3, "it has four bytes").
prior_table(/int_result,   /sign,     -7, "it is a result of four bytes").
prior_table(/long,         /sign,     10, "it has eight bytes or more").
prior_table(/long_result,  /sign,      5, "it is a result of eight bytes").
prior_table(/word,         /address,  -4, "it is a word of eight bytes").
prior_table(/first_word,   /address,  27, "it is such a word, and a first parameter").
prior_table(/word_result,  /address, -16, "it is such a word, and a result").
prior_table(/narrow_word,  /address,   0, "it is a word no wider than an int").

# Habits: the most points that a subject gets for the sign that others of its width have.
Decl habit_table(Habit, Points, Reason) descr [private()] bound [/name, /number, /string].

habit_table(/module_habit,     37, "the parameters and results of its module").
habit_table(/result_habit,     20, "the results of its module").
habit_table(/function_habit,   47, "the parameters and the result of its function").
habit_table(/signature_habit,   8, "the same slot of the functions that have its signature").
habit_table(/object_habit,     24, "the same slot of the functions that take the same struct first").
habit_table(/ending_habit,     30, "the same slot of the functions whose names end in the same word").
habit_table(/family_habit,     73, "the same slot of the functions whose names start alike").
habit_table(/struct_habit,     20, "the fields of its struct").

# The points from which a class is stated without --guess.
Decl sure_from(Class, Points, Reason) descr [private()] bound [/name, /number, /string].

sure_from(/signed,    37, "a wrong answer costs more than a vague one").
sure_from(/unsigned,  24, "a wrong answer costs more than a vague one").
sure_from(/pointer,    2, "a wrong answer costs more than a vague one").
sure_from(/number,     8, "a wrong answer costs more than a vague one").
