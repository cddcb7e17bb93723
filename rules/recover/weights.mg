# Every weight of recovery. benchmarks/accuracy fits all but those of 900, and rewrites them in place.
# A user's override_weight replaces the weights of a kind of evidence, a link or a habit.

# Evidence: the class that it speaks for, and its points in IR that is plain, optimised, or optimised and erased,
# and in machine code that is optimised or plain.
Decl evidence_table(Evidence, Class, Plain, Optimised, Erased, Machine, PlainMachine, Reason) descr [private()]
  bound [/name, /name, /number, /number, /number, /number, /number, /string].

evidence_table(/declared_signed,         /signed,   900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/signed_attribute,        /signed,   900, 900, 900, 900, 900, "the ABI extends it by its sign").
evidence_table(/signed_prototype,        /signed,    54,  51,  51,  51,  52, "a prototype takes it as signed").
evidence_table(/signed_element,          /signed,    50,  49,  49,  49,  46, "a prototype takes a pointer to it as one to a signed type or to char").
evidence_table(/signed_division,         /signed,    51,  51,  51,  50,  50, "it is divided as signed").
evidence_table(/arithmetic_shift,        /signed,    56,  53,  53,  53,  53, "a right shift copies its sign in").
evidence_table(/signed_comparison,       /signed,    70,  62,  72,  69,  61, "it is compared as signed").
evidence_table(/sign_test,               /signed,    75,  77,  69,  76,  64, "it is tested for being negative").
evidence_table(/signed_operation,        /signed,    53,  59,  55,  53,  54, "a signed intrinsic or conversion takes or makes it").
evidence_table(/sign_extension,          /signed,    56,  49,  52,  50,  50, "it is extended by its sign").
evidence_table(/narrow_sign_extension,   /signed,    55,  53,  52,  53,  53, "it is promoted by its sign").
evidence_table(/character,               /signed,    48,  50,  49,  50,  50, "it is a byte that is promoted by its sign; char is often cast to unsigned, and seldom the reverse").
evidence_table(/nonnegative_extension,   /signed,     6,   2,   6,   6,   6, "its extension is marked nneg, as a rewritten signed one is").
evidence_table(/sign_extended,           /signed,     1,   7,   9,   9,   6, "it is made from a narrower signed value").
evidence_table(/promoted,                /signed,    10,  10,  10,  10,  10, "it is made from a type narrower than int, which C promotes to int").
evidence_table(/truth_value,             /signed,    19,  16,  16,  19,  18, "it is the result of a comparison, which in C is an int").
evidence_table(/no_signed_wrap,          /signed,    58,  51,  53,  53,  53, "its arithmetic is marked nsw, as only signed arithmetic may not overflow").
evidence_table(/no_wrap,                 /signed,    10,  10,  10,  10,  10, "its arithmetic is marked nsw and nuw, which the optimiser may have proved").
evidence_table(/negation,                /signed,    19,  14,   8,   5,  11, "it is negated").
evidence_table(/minus_one,               /signed,    21,  22,  22,  24,  21, "it is given or compared with -1").
evidence_table(/negative_constant,       /signed,    42,  36,  39,  38,  42, "it is given or compared with a small negative number").
evidence_table(/signed_limit,            /signed,    10,  11,  11,  11,  12, "it is given or compared with a limit of the signed range").
evidence_table(/returned_constant,       /signed,    17,  15,  17,  13,  19, "0 or 1 is returned in it, as truth values are").
evidence_table(/matched,                 /signed,     1,  20,  19,  19,  17, "it is tested for being some constant other than 0, as codes and characters are").
evidence_table(/switched,                /signed,     1,  11,  11,   8,   8, "a switch chooses by it").
evidence_table(/truncated,               /signed,     3,   7,   8,   7,   7, "it is cut from a wider value").
evidence_table(/arithmetic_shifted,      /signed,    50,  51,  51,  51,  51, "it is made by a right shift that copies the sign in").
evidence_table(/sign_bit_read,           /signed,    10,  10,  10,  11,  11, "its top bit is shifted out, as in a test or a division of a signed value").
evidence_table(/signed_format,           /signed,    43,  41,  45,  45,  45, "a format prints it with %d").
evidence_table(/element_count,           /signed,    12,  12,  12,  12,  12, "it is a difference of pointers, which is a ptrdiff_t").
evidence_table(/wide_minus_one,          /signed,    16,  21,  16,  17,  16, "it has 64 bits and meets a small negative number, as a ssize_t does").
evidence_table(/shift_amount,            /signed,     1,   3,   2,   4,   4, "it is the amount of a shift").
evidence_table(/cut_to_int,              /signed,     1,   1,   2,   8,   2, "it is cut down to an int, which a size seldom is").
evidence_table(/signed_name,             /signed,    17,  26,  17,  17,  17, "the name of the function that returns it speaks of a signed type").
evidence_table(/returned_code,           /signed,     4,   7,   5,   1,   3, "a small constant other than 0 or 1 is returned in it, as error codes are").
evidence_table(/passed_constant,         /signed,     1,   1,   1,   8,   9, "it is a parameter that is given small constants, as options are").
evidence_table(/status,                  /signed,    17,  16,  15,  17,  15, "it is tested for 0 and returned, as a status is").

evidence_table(/declared_unsigned,       /unsigned, 900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/unsigned_attribute,      /unsigned, 900, 900, 900, 900, 900, "the ABI extends it by zeros").
evidence_table(/one_bit,                 /unsigned, 900, 900, 900, 900, 900, "it has one bit, as a bool has").
evidence_table(/unsigned_prototype,      /unsigned,  53,  53,  53,  53,  53, "a prototype takes it as unsigned").
evidence_table(/unsigned_element,        /unsigned,  50,  50,  50,  50,  50, "a prototype takes a pointer to it as one to an unsigned type").
evidence_table(/unsigned_division,       /unsigned,  47,  47,  45,  47,  48, "it is divided as unsigned").
evidence_table(/logical_shift,           /unsigned,  55,  53,  50,  54,  54, "a right shift fills it with zeros").
evidence_table(/unsigned_comparison,     /unsigned,  54,  50,  51,  49,  52, "it is compared as unsigned with another variable").
evidence_table(/unsigned_bound,          /unsigned,  34,  21,  12,  12,  22, "it is compared as unsigned with a constant, as range checks also are").
evidence_table(/shifted_bound,           /unsigned,   4,   5,   1,   1,   4, "it is compared as unsigned after a constant is subtracted, as range checks are").
evidence_table(/unsigned_operation,      /unsigned,  47,  45,  42,  46,  46, "an unsigned intrinsic or conversion takes or makes it").
evidence_table(/zero_extension,          /unsigned,  58,  59,  51,  53,  58, "it is extended by zeros").
evidence_table(/narrow_zero_extension,   /unsigned,  68,  62,  67,  62,  68, "it is promoted by zeros").
evidence_table(/zero_extended,           /unsigned,  13,  12,  11,  11,  12, "it is made from a narrower unsigned value").
evidence_table(/may_wrap,                /unsigned,  26,   6,  14,  14,  14, "its arithmetic lacks nsw, though signed values too are cast so as to wrap").
evidence_table(/no_unsigned_wrap,        /unsigned,   8,   6,   8,   8,   8, "its arithmetic is marked nuw but not nsw").
evidence_table(/high_bit_constant,       /unsigned,   9,   9,   9,  11,  10, "it meets a large constant with the top bit set").
evidence_table(/flag_byte,               /unsigned,  26,  19,  22,  20,  21, "it is a byte that is given 1 or a truth value, as a bool is").
evidence_table(/flag_word,               /unsigned,   1,   7,   7,   7,   7, "it is a field whose bits are set or cleared in place, as flags and bit-fields are").
evidence_table(/scrambled,               /unsigned,  13,  12,  13,   8,   8, "its bits are flipped, rotated or swapped").
evidence_table(/top_byte_set,            /unsigned,   3,   8,   8,  10,   8, "a byte is moved to its top, where a signed value would overflow").
evidence_table(/shifted_left,            /unsigned,   1,   1,   1,   3,   8, "it is shifted left").
evidence_table(/subscript,               /unsigned,   1,  11,   9,  10,   7, "it is a subscript as wide as a pointer, as a size_t is").
evidence_table(/byte_count,              /unsigned,  19,  17,  15,  15,  15, "it is the length of a copy or a fill").
evidence_table(/address_difference,      /unsigned,   1,   1,   3,   7,   4, "it is a difference of two addresses, as a length is").
evidence_table(/address_as_number,       /unsigned,   1,   4,   5,   5,   5, "it is cast to or from a pointer, as a uintptr_t is").
evidence_table(/mixed_division,          /unsigned,  38,  43,  43,  41,  43, "it takes part in an unsigned division with another variable").
evidence_table(/logical_shifted,         /unsigned,  53,  51,  51,  51,  51, "it is made by a right shift that fills with zeros").
evidence_table(/mixed_arithmetic,        /unsigned,  15,   6,  11,  11,  11, "its arithmetic with another variable lacks nsw").
evidence_table(/unsigned_format,         /unsigned,  46,  47,  46,  47,  48, "a format prints it with %u, %x or %o").
evidence_table(/large_constant,          /unsigned,  15,  15,  15,  15,  14, "it meets a large constant, as tags and hashes do").
evidence_table(/tested_count,            /unsigned,   9,  11,   8,   9,  13, "it is computed with and tested for 0, as an unsigned count is").
evidence_table(/masked,                  /unsigned,  10,   9,  12,   8,  14, "some of its bits are kept by an and").
evidence_table(/combined,                /unsigned,   1,   5,   2,   1,   9, "its bits are combined with others by an or").
evidence_table(/cut_to_bytes,            /unsigned,   7,   1,   1,   5,   1, "it is cut down to one or two bytes").
evidence_table(/from_bytes,              /unsigned,  10,  13,  12,  13,  12, "it is made from a narrower unsigned value, though C promotes that to int").
evidence_table(/unsigned_name,           /unsigned,  23,  38,  23,  23,  23, "the name of the function that returns it speaks of an unsigned type or a hash").
evidence_table(/buffer_length,           /unsigned,   9,   8,   9,   9,   9, "it is the parameter after a pointer to bytes, as a length is").

evidence_table(/declared_pointer,        /pointer,  900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/pointer_prototype,       /pointer,  101, 101, 101, 101, 101, "a prototype takes it as a pointer").
evidence_table(/dereferenced,            /pointer,  101, 101, 101, 102, 102, "memory is accessed or a function is called through it").
evidence_table(/cast_to_pointer,         /pointer,   33,  33,  35,  33,  33, "it is cast to a pointer").
evidence_table(/address_of,              /pointer,  100, 100, 100, 100, 100, "it is the address of a variable or function").
evidence_table(/null_test,               /pointer,    5,  10,   1,   4,   2, "it is compared with 0").
evidence_table(/holds_struct,            /pointer,  100, 100, 100, 100, 100, "it is a field that holds pointers to a struct, or past one").
evidence_table(/pointer_format,          /pointer,   30,  30,  30,  31,  30, "a format prints it with %s or %p").
evidence_table(/pointer_name,            /pointer,   29,  29,  29,  29,  29, "the name of the function that returns it speaks of memory").

evidence_table(/declared_number,         /number,   900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/number_prototype,        /number,   100, 100, 101, 100, 101, "a prototype takes it as a number").
evidence_table(/computed_number,         /number,   101, 100, 101, 100, 101, "an operation that pointers lack makes it").
evidence_table(/used_as_number,          /number,   100, 100, 100, 100, 100, "an operation that pointers lack takes it").
evidence_table(/bits_taken,              /number,    30,  30,  29,  30,  31, "some of its bits are taken, as an alignment test also does").
evidence_table(/signed_order,            /number,    32,  32,  32,  33,  32, "it is compared as signed").
evidence_table(/ordered_constant,        /number,    35,  34,  36,  36,  35, "it is ordered against a constant").
evidence_table(/nonzero_constant,        /number,    36,  35,  37,  38,  35, "it is given or compared with a constant other than 0").
evidence_table(/accumulated,             /number,    31,  30,  30,  31,  30, "it starts at 0 and is only added to").
evidence_table(/added_to_base,           /number,    31,  31,  31,  31,  31, "it is added to an address").
evidence_table(/added_second,            /number,    30,  29,  29,  28,  28, "it comes second in a sum, where the index is written").
evidence_table(/difference,              /number,    30,  30,  30,  29,  30, "it is a difference of two variables").
evidence_table(/number_format,           /number,    30,  30,  30,  30,  30, "a format prints it as a number").
evidence_table(/low_half_taken,          /number,    28,  26,  27,  20,  25, "it is cut to a narrower integer").
evidence_table(/number_name,             /number,    32,  34,  32,  32,  32, "the name of the function that returns it speaks of a quantity").
evidence_table(/after_buffer,            /number,    26,  21,  26,  26,  26, "it is the parameter after a pointer to bytes, as a length is").
evidence_table(/subtrahend,              /number,     1,   9,   1,   1,   5, "it is subtracted").
evidence_table(/plain_sum,               /number,    29,  29,  28,  28,  29, "it is a sum that leads to no address").

# Links: the question that each bears on, and the most points that it passes forward and backward.
Decl link_table(Link, Question, Forward, Backward, Reason) descr [private()] bound [/name, /name, /number, /number, /string].

link_table(/assigned,     /sign,     64,  72, "one is assigned to the other").
link_table(/merged,       /sign,     51,  58, "a phi chooses one as the other").
link_table(/chosen,       /sign,     29,  38, "a select, a minimum or a maximum chooses one as the other").
link_table(/passed,       /sign,     42,  79, "one is passed as the other").
link_table(/returned,     /sign,     57,  55, "one is returned as the other").
link_table(/received,     /sign,     33,  64, "a call takes the function's result").
link_table(/loaded,       /sign,     57,  41, "one is loaded from the field").
link_table(/stored,       /sign,     48,  83, "one is stored in the field").
link_table(/arithmetic,   /sign,     45,  44, "C computes in the type of the operands").
link_table(/bitwise,      /sign,     40,  31, "C combines bits in the type of the operands").
link_table(/scaled,       /sign,     38,  43, "one is the other, divided or shifted right").
link_table(/compared,     /sign,     55,  39, "the two are compared").
link_table(/narrowed,     /sign,     26,  19, "one is cut from the other").
link_table(/widened,      /sign,      4,  24, "one is extended from the other").
link_table(/lent,         /sign,     43,  37, "one is passed to a helper that only hands it back").
link_table(/same_memory,  /sign,     56,  56, "two pointers reach the same scalars").
link_table(/same_callee,  /sign,     50,  50, "the two functions are called through one pointer").

link_table(/assigned,     /address,  60,  48, "one is assigned to the other").
link_table(/merged,       /address,  72,  64, "a phi chooses one as the other").
link_table(/chosen,       /address,  43,  38, "a select, a minimum or a maximum chooses one as the other").
link_table(/passed,       /address,  82,  85, "one is passed as the other").
link_table(/returned,     /address,  67,  41, "one is returned as the other").
link_table(/received,     /address,  70,  71, "a call takes the function's result").
link_table(/loaded,       /address,  63,  52, "one is loaded from the field").
link_table(/stored,       /address,  48,  73, "one is stored in the field").
link_table(/compared,     /address,  54,  51, "the two are compared").
link_table(/offset,       /address,  45,  58, "a sum has the class of its base").
link_table(/first_addend, /address,  34,  37, "a sum probably has the class of its first operand").
link_table(/subtracted,   /address,  39,  43, "one is subtracted from the other").
link_table(/aligned,      /address,  35,  35, "one is the other with its low bits changed").
link_table(/lent,         /address,  36,  35, "one is passed to a helper that only hands it back").
link_table(/same_memory,  /address,  35,  45, "two pointers reach the same scalars").
link_table(/same_callee,  /address,  43,  58, "the two functions are called through one pointer").

# Priors: the points that a subject has for a class before any evidence.
Decl prior_table(Prior, Class, Points, Reason) descr [private()] bound [/name, /name, /number, /string].

prior_table(/byte,           /unsigned,   9, "it is a variable or a field of one byte").
prior_table(/byte_slot,      /unsigned,   8, "it is a parameter or a result of one byte").
prior_table(/short,          /unsigned,   1, "it is a variable or a field of two bytes").
prior_table(/short_slot,     /unsigned,   1, "it is a parameter or a result of two bytes").
prior_table(/int,            /signed,     9, "it is a variable or a field of four bytes").
prior_table(/int_parameter,  /signed,     6, "it is a parameter of four bytes").
prior_table(/int_result,     /signed,     4, "it is a result of four bytes").
prior_table(/long,           /unsigned,  18, "it is a variable or a field of eight bytes or more").
prior_table(/long_parameter, /unsigned,   1, "it is a parameter of eight bytes").
prior_table(/long_result,    /unsigned,   1, "it is a result of eight bytes").
prior_table(/word,           /pointer,    4, "it is a word of eight bytes").
prior_table(/first_word,     /pointer,   31, "it is such a word, and a first parameter").
prior_table(/word_result,    /pointer,    1, "it is such a word, and a result").
prior_table(/narrow_word,    /number,     0, "it is a word no wider than an int").

# Habits: the most points that a subject gets for the sign that others of its width have.
Decl habit_table(Habit, Points, Reason) descr [private()] bound [/name, /number, /string].

habit_table(/module_habit,       34, "the parameters and results of its module").
habit_table(/function_habit,     52, "the parameters and the result of its function").
habit_table(/object_habit,       27, "the same slot of the functions that take the same struct first").
habit_table(/ending_habit,       25, "the same slot of the functions whose names end in the same word").
habit_table(/family_habit,       61, "the same slot of the functions whose names start alike").
habit_table(/page_habit,         47, "the same slot of the functions that lie near it in a binary").
habit_table(/struct_habit,       37, "the fields of its struct").
habit_table(/run_habit,          28, "the fields that lie near it").
habit_table(/shifted_run_habit,  31, "the fields that lie near it, in runs that start half way").

# The points from which a class is stated without --guess: for parameters and results, and for other subjects.
Decl sure_from(Class, Slots, Others, Reason) descr [private()] bound [/name, /number, /number, /string].

sure_from(/signed,    37,  33, "a wrong answer costs more than a vague one").
sure_from(/unsigned,  41,  35, "a wrong answer costs more than a vague one").
sure_from(/pointer,   33,  33, "a wrong answer costs more than a vague one").
sure_from(/number,    22,  22, "a wrong answer costs more than a vague one").
