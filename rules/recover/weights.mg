# Every weight of recovery. benchmarks/accuracy fits all but those of 900, and rewrites them in place.
# A user's override_weight replaces the weights of a kind of evidence, a link or a habit.

# Evidence: the class that it speaks for, and its points in IR that is plain, optimised, or optimised and erased,
# and in machine code that is optimised or plain.
Decl evidence_table(Evidence, Class, Plain, Optimised, Erased, Machine, PlainMachine, Reason) descr [private()]
  bound [/name, /name, /number, /number, /number, /number, /number, /string].

evidence_table(/declared_signed,         /signed,   900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/signed_attribute,        /signed,   900, 900, 900, 900, 900, "the ABI extends it by its sign").
evidence_table(/signed_prototype,        /signed,    35,  26,  26,  24,  35, "a prototype takes it as signed").
evidence_table(/signed_element,          /signed,    42,  47,  48,  47,  42, "a prototype takes a pointer to it as one to a signed type or to char").
evidence_table(/signed_division,         /signed,    53,  52,  52,  52,  53, "it is divided as signed").
evidence_table(/arithmetic_shift,        /signed,    73,  61,  61,  60,  73, "a right shift copies its sign in").
evidence_table(/signed_comparison,       /signed,    88,  71,  86,  73,  88, "it is compared as signed").
evidence_table(/sign_test,               /signed,    91,  82,  79,  74,  91, "it is tested for being negative").
evidence_table(/signed_operation,        /signed,    62,  63,  60,  58,  62, "a signed intrinsic or conversion takes or makes it").
evidence_table(/sign_extension,          /signed,    62,  51,  51,  53,  62, "it is extended by its sign").
evidence_table(/narrow_sign_extension,   /signed,    64,  56,  53,  55,  64, "it is promoted by its sign").
evidence_table(/character,               /signed,    49,  49,  48,  49,  49, "it is a byte that is promoted by its sign; char is often cast to unsigned, and seldom the reverse").
evidence_table(/nonnegative_extension,   /signed,     6,   1,   6,   6,   6, "its extension is marked nneg, as a rewritten signed one is").
evidence_table(/sign_extended,           /signed,     1,   9,  13,   8,   1, "it is made from a narrower signed value").
evidence_table(/promoted,                /signed,    10,  10,  10,  10,  10, "it is made from a type narrower than int, which C promotes to int").
evidence_table(/truth_value,             /signed,    24,  16,  20,  17,  24, "it is the result of a comparison, which in C is an int").
evidence_table(/no_signed_wrap,          /signed,    61,  50,  53,  53,  61, "its arithmetic is marked nsw, as only signed arithmetic may not overflow").
evidence_table(/no_wrap,                 /signed,     8,   6,   8,   8,   8, "its arithmetic is marked nsw and nuw, which the optimiser may have proved").
evidence_table(/negation,                /signed,    28,  19,  12,  17,  28, "it is negated").
evidence_table(/minus_one,               /signed,    25,  25,  27,  21,  25, "it is given or compared with -1").
evidence_table(/negative_constant,       /signed,    18,   7,   4,  10,  18, "it is given or compared with a small negative number").
evidence_table(/signed_limit,            /signed,     9,  11,  10,  10,   9, "it is given or compared with a limit of the signed range").
evidence_table(/returned_constant,       /signed,    16,  18,  24,  17,  16, "0 or 1 is returned in it, as truth values are").
evidence_table(/matched,                 /signed,     1,  34,  31,  18,   1, "it is tested for being some constant other than 0, as codes and characters are").
evidence_table(/switched,                /signed,     1,  20,  15,  11,   1, "a switch chooses by it").
evidence_table(/truncated,               /signed,     1,   7,   8,   7,   1, "it is cut from a wider value").
evidence_table(/arithmetic_shifted,      /signed,    50,  50,  51,  50,  50, "it is made by a right shift that copies the sign in").
evidence_table(/sign_bit_read,           /signed,     9,   8,   9,   9,   9, "its top bit is shifted out, as in a test or a division of a signed value").
evidence_table(/signed_format,           /signed,    11,  17,  15,  13,  11, "a format prints it with %d").
evidence_table(/element_count,           /signed,    18,  13,  13,  13,  18, "it is a difference of pointers, which is a ptrdiff_t").
evidence_table(/wide_minus_one,          /signed,    16,  21,  17,  16,  16, "it has 64 bits and meets -1, as a ssize_t does").
evidence_table(/shift_amount,            /signed,     1,   1,   1,   4,   1, "it is the amount of a shift").
evidence_table(/cut_to_int,              /signed,     1,   1,   1,   4,   1, "it is cut down to an int, which a size seldom is").
evidence_table(/signed_name,             /signed,    26,  44,  26,  26,  26, "the name of the function that returns it speaks of a signed type").
evidence_table(/returned_code,           /signed,     7,   3,   5,   7,   7, "a small constant other than 0 or 1 is returned in it, as error codes are").
evidence_table(/passed_constant,         /signed,     4,   1,   2,   5,   4, "it is a parameter that is given small constants, as options are").
evidence_table(/status,                  /signed,    20,  18,  17,  16,  20, "it is tested for 0 and returned, as a status is").

evidence_table(/declared_unsigned,       /unsigned, 900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/unsigned_attribute,      /unsigned, 900, 900, 900, 900, 900, "the ABI extends it by zeros").
evidence_table(/one_bit,                 /unsigned, 900, 900, 900, 900, 900, "it has one bit, as a bool has").
evidence_table(/unsigned_prototype,      /unsigned,  39,  36,  35,  29,  39, "a prototype takes it as unsigned").
evidence_table(/unsigned_element,        /unsigned,  50,  50,  50,  50,  50, "a prototype takes a pointer to it as one to an unsigned type").
evidence_table(/unsigned_division,       /unsigned,  46,  42,  42,  45,  46, "it is divided as unsigned").
evidence_table(/logical_shift,           /unsigned,  54,  49,  43,  49,  54, "a right shift fills it with zeros").
evidence_table(/unsigned_comparison,     /unsigned,  54,  61,  54,  54,  54, "it is compared as unsigned with another variable").
evidence_table(/unsigned_bound,          /unsigned,  46,  14,   1,  17,  46, "it is compared as unsigned with a constant, as range checks also are").
evidence_table(/shifted_bound,           /unsigned,   5,   5,   1,   5,   5, "it is compared as unsigned after a constant is subtracted, as range checks are").
evidence_table(/unsigned_operation,      /unsigned,  42,  34,  30,  40,  42, "an unsigned intrinsic or conversion takes or makes it").
evidence_table(/zero_extension,          /unsigned,  67,  68,  56,  60,  67, "it is extended by zeros").
evidence_table(/narrow_zero_extension,   /unsigned,  73,  67,  81,  67,  73, "it is promoted by zeros").
evidence_table(/zero_extended,           /unsigned,  12,  17,  13,  13,  12, "it is made from a narrower unsigned value").
evidence_table(/may_wrap,                /unsigned,  33,   1,  15,  15,  33, "its arithmetic lacks nsw, though signed values too are cast so as to wrap").
evidence_table(/no_unsigned_wrap,        /unsigned,  11,  11,  11,  11,  11, "its arithmetic is marked nuw but not nsw").
evidence_table(/high_bit_constant,       /unsigned,   5,   5,   5,   6,   5, "it meets a large constant with the top bit set").
evidence_table(/flag_byte,               /unsigned,  40,  26,  33,  26,  40, "it is a byte that is given 1 or a truth value, as a bool is").
evidence_table(/flag_word,               /unsigned,   1,   8,   6,   6,   1, "it is a field whose bits are set or cleared in place, as flags and bit-fields are").
evidence_table(/scrambled,               /unsigned,  19,  28,  22,  19,  19, "its bits are flipped, rotated or swapped").
evidence_table(/shifted_left,            /unsigned,   1,   1,   1,   4,   1, "it is shifted left").
evidence_table(/subscript,               /unsigned,   1,  14,  14,  10,   1, "it is a subscript as wide as a pointer, as a size_t is").
evidence_table(/byte_count,              /unsigned,  32,  32,  28,  25,  32, "it is the length of a copy or a fill").
evidence_table(/address_difference,      /unsigned,   1,   1,   1,   4,   1, "it is a difference of two addresses, as a length is").
evidence_table(/address_as_number,       /unsigned,   1,   1,   4,   4,   1, "it is cast to or from a pointer, as a uintptr_t is").
evidence_table(/mixed_division,          /unsigned,  20,  34,  29,  34,  20, "it takes part in an unsigned division with another variable").
evidence_table(/logical_shifted,         /unsigned,  57,  52,  52,  53,  57, "it is made by a right shift that fills with zeros").
evidence_table(/mixed_arithmetic,        /unsigned,  12,  10,  11,  11,  12, "its arithmetic with another variable lacks nsw").
evidence_table(/unsigned_format,         /unsigned,   1,   1,   1,   4,   1, "a format prints it with %u, %x or %o").
evidence_table(/large_constant,          /unsigned,  20,  20,  19,  17,  20, "it meets a large constant, as tags and hashes do").
evidence_table(/tested_count,            /unsigned,   7,   4,   4,   6,   7, "it is computed with and tested for 0, as an unsigned count is").
evidence_table(/masked,                  /unsigned,  10,   9,   9,  10,  10, "some of its bits are kept by an and").
evidence_table(/combined,                /unsigned,   1,   1,   1,   4,   1, "its bits are combined with others by an or").
evidence_table(/cut_to_bytes,            /unsigned,   6,   1,   1,   5,   6, "it is cut down to one or two bytes").
evidence_table(/from_bytes,              /unsigned,   5,  10,  10,   9,   5, "it is made from a narrower unsigned value, though C promotes that to int").
evidence_table(/unsigned_name,           /unsigned,  31,  55,  31,  31,  31, "the name of the function that returns it speaks of an unsigned type or a hash").
evidence_table(/buffer_length,           /unsigned,   7,   3,   7,   7,   7, "it is the parameter after a pointer to bytes, as a length is").

evidence_table(/declared_pointer,        /pointer,  900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/pointer_prototype,       /pointer,  100, 100, 100, 100, 100, "a prototype takes it as a pointer").
evidence_table(/dereferenced,            /pointer,  101, 101, 102, 101, 101, "memory is accessed or a function is called through it").
evidence_table(/cast_to_pointer,         /pointer,   39,  36,  40,  36,  39, "it is cast to a pointer").
evidence_table(/address_of,              /pointer,  100, 100, 100, 100, 100, "it is the address of a variable or function").
evidence_table(/null_test,               /pointer,    2,  12,   1,  12,   2, "it is compared with 0").
evidence_table(/pointer_format,          /pointer,   31,  30,  31,  30,  31, "a format prints it with %s or %p").
evidence_table(/pointer_name,            /pointer,   28,  26,  28,  28,  28, "the name of the function that returns it speaks of memory").

evidence_table(/declared_number,         /number,   900, 900, 900, 900, 900, "the model, debug info or a library prototype says so").
evidence_table(/number_prototype,        /number,   101, 101, 102, 101, 101, "a prototype takes it as a number").
evidence_table(/computed_number,         /number,   102, 101, 102, 101, 102, "an operation that pointers lack makes it").
evidence_table(/used_as_number,          /number,   101, 101, 101, 101, 101, "an operation that pointers lack takes it").
evidence_table(/bits_taken,              /number,    32,  30,  28,  30,  32, "some of its bits are taken, as an alignment test also does").
evidence_table(/signed_order,            /number,    33,  32,  33,  32,  33, "it is compared as signed").
evidence_table(/ordered_constant,        /number,    37,  34,  37,  34,  37, "it is ordered against a constant").
evidence_table(/nonzero_constant,        /number,    39,  38,  44,  38,  39, "it is given or compared with a constant other than 0").
evidence_table(/accumulated,             /number,    31,  30,  31,  30,  31, "it starts at 0 and is only added to").
evidence_table(/added_to_base,           /number,    33,  32,  32,  32,  33, "it is added to an address").
evidence_table(/added_second,            /number,    33,  32,  31,  32,  33, "it comes second in a sum, where the index is written").
evidence_table(/difference,              /number,    32,  31,  32,  31,  32, "it is a difference of two variables").
evidence_table(/number_format,           /number,    31,  31,  31,  31,  31, "a format prints it as a number").
evidence_table(/low_half_taken,          /number,    36,  34,  38,  34,  36, "it is cut to a narrower integer").
evidence_table(/number_name,             /number,    36,  43,  36,  36,  36, "the name of the function that returns it speaks of a quantity").
evidence_table(/after_buffer,            /number,    25,  20,  25,  25,  25, "it is the parameter after a pointer to bytes, as a length is").
evidence_table(/subtrahend,              /number,     1,  12,   1,  12,   1, "it is subtracted").
evidence_table(/plain_sum,               /number,    26,  28,  27,  28,  26, "it is a sum that leads to no address").

# Links: the question that each bears on, and the most points that it passes forward and backward.
Decl link_table(Link, Question, Forward, Backward, Reason) descr [private()] bound [/name, /name, /number, /number, /string].

link_table(/assigned,     /sign,     70,  76, "one is assigned to the other").
link_table(/merged,       /sign,     56,  62, "a phi chooses one as the other").
link_table(/chosen,       /sign,     40,  63, "a select, a minimum or a maximum chooses one as the other").
link_table(/passed,       /sign,     40,  84, "one is passed as the other").
link_table(/returned,     /sign,     48,  42, "one is returned as the other").
link_table(/received,     /sign,     38,  65, "a call takes the function's result").
link_table(/loaded,       /sign,     73,  40, "one is loaded from the field").
link_table(/stored,       /sign,     64,  97, "one is stored in the field").
link_table(/arithmetic,   /sign,     59,  35, "C computes in the type of the operands").
link_table(/bitwise,      /sign,     37,  27, "C combines bits in the type of the operands").
link_table(/scaled,       /sign,     38,  46, "one is the other, divided or shifted right").
link_table(/compared,     /sign,     74,  47, "the two are compared").
link_table(/narrowed,     /sign,      4,  11, "one is cut from the other").
link_table(/widened,      /sign,      1,  23, "one is extended from the other").
link_table(/lent,         /sign,     49,  38, "one is passed to a helper that only hands it back").
link_table(/same_memory,  /sign,     71,  68, "two pointers reach the same scalars").
link_table(/same_callee,  /sign,     62,  58, "the two functions are called through one pointer").

link_table(/assigned,     /address,  79,  58, "one is assigned to the other").
link_table(/merged,       /address,  71,  65, "a phi chooses one as the other").
link_table(/chosen,       /address,  50,  41, "a select, a minimum or a maximum chooses one as the other").
link_table(/passed,       /address,  89,  94, "one is passed as the other").
link_table(/returned,     /address,  50,  37, "one is returned as the other").
link_table(/received,     /address,  73,  77, "a call takes the function's result").
link_table(/loaded,       /address,  61,  47, "one is loaded from the field").
link_table(/stored,       /address,  52,  78, "one is stored in the field").
link_table(/compared,     /address,  54,  50, "the two are compared").
link_table(/offset,       /address,  49,  59, "a sum has the class of its base").
link_table(/first_addend, /address,  37,  39, "a sum probably has the class of its first operand").
link_table(/subtracted,   /address,  45,  44, "one is subtracted from the other").
link_table(/aligned,      /address,  35,  35, "one is the other with its low bits changed").
link_table(/lent,         /address,  35,  35, "one is passed to a helper that only hands it back").
link_table(/same_memory,  /address,  32,  44, "two pointers reach the same scalars").
link_table(/same_callee,  /address,  47,  67, "the two functions are called through one pointer").

# Priors: the points that a subject has for a class before any evidence.
Decl prior_table(Prior, Class, Points, Reason) descr [private()] bound [/name, /name, /number, /string].

prior_table(/byte,           /unsigned,   1, "it is a variable or a field of one byte").
prior_table(/byte_slot,      /unsigned,   8, "it is a parameter or a result of one byte").
prior_table(/short,          /unsigned,   5, "it is a variable or a field of two bytes").
prior_table(/short_slot,     /unsigned,   1, "it is a parameter or a result of two bytes").
prior_table(/int,            /signed,     9, "it is a variable or a field of four bytes").
prior_table(/int_parameter,  /signed,     4, "it is a parameter of four bytes").
prior_table(/int_result,     /signed,     1, "it is a result of four bytes").
prior_table(/long,           /unsigned,  22, "it is a variable or a field of eight bytes or more").
prior_table(/long_parameter, /unsigned,   1, "it is a parameter of eight bytes").
prior_table(/long_result,    /unsigned,   1, "it is a result of eight bytes").
prior_table(/word,           /pointer,    1, "it is a word of eight bytes").
prior_table(/first_word,     /pointer,   26, "it is such a word, and a first parameter").
prior_table(/word_result,    /pointer,    1, "it is such a word, and a result").
prior_table(/narrow_word,    /number,     0, "it is a word no wider than an int").

# Habits: the most points that a subject gets for the sign that others of its width have.
Decl habit_table(Habit, Points, Reason) descr [private()] bound [/name, /number, /string].

habit_table(/module_habit,     26, "the parameters and results of its module").
habit_table(/result_habit,     19, "the results of its module").
habit_table(/function_habit,   60, "the parameters and the result of its function").
habit_table(/signature_habit,   8, "the same slot of the functions that have its signature").
habit_table(/object_habit,     36, "the same slot of the functions that take the same struct first").
habit_table(/ending_habit,     25, "the same slot of the functions whose names end in the same word").
habit_table(/family_habit,     99, "the same slot of the functions whose names start alike").
habit_table(/page_habit,       20, "the same slot of the functions that lie near it in a binary").
habit_table(/struct_habit,     67, "the fields of its struct").

# The points from which a class is stated without --guess: for parameters and results, and for other subjects.
Decl sure_from(Class, Slots, Others, Reason) descr [private()] bound [/name, /number, /number, /string].

sure_from(/signed,    36,  26, "a wrong answer costs more than a vague one").
sure_from(/unsigned,  41,  30, "a wrong answer costs more than a vague one").
sure_from(/pointer,   16,  16, "a wrong answer costs more than a vague one").
sure_from(/number,     6,   6, "a wrong answer costs more than a vague one").
