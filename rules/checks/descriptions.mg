# What each check is called, and what it tells users. The checks of one family are found together.

check_description(/negative-size, /warning, "A number that may be negative becomes a size").
check_description(/truncated-size, /warning, "A size has lost its upper bits").
check_description(/narrow-multiply, /warning, "A size is a product that may overflow, computed in fewer bits than size_t").
check_description(/wrapping-size, /warning, "A size is a sum, difference or full-width product that may wrap").
check_description(/wrapping-offset, /warning, "An offset from an address is a narrow product that may overflow").
check_description(/unchecked-index, /warning, "A subscript may be negative, or input takes it past the end of its array").
check_description(/tainted-format, /error, "Input reaches a format string").
check_description(/tainted-command, /error, "Input reaches a command").
check_description(/tainted-allocation, /warning, "Input sets an allocation's size, with no upper limit").
check_description(/tainted-overflow, /warning, "Input can make arithmetic overflow").
check_description(/tainted-truncation, /warning, "Input is cut to fewer bits than it may need").
check_description(/mixed-sign, /warning, "One value is divided, shifted or ordered both as signed and as unsigned").
check_description(/truncated-pointer, /warning, "A pointer is cut to a narrower integer").
check_description(/prototype-mismatch, /error, "A call's arguments or result contradict the prototype of its callee").

check_family(Check, /numbers) :-
  :list:member(Check, [/negative-size, /truncated-size, /narrow-multiply, /wrapping-size, /wrapping-offset, /unchecked-index,
    /tainted-format, /tainted-command, /tainted-allocation, /tainted-overflow, /tainted-truncation]).

check_help(/negative-size,
  "As a size, -1 is the largest number there is, so a test of the upper limit alone lets it through. Reject negative values first, or keep the number unsigned from the start (CWE-194, CWE-195).").
check_help(/truncated-size,
  "The cut size is smaller than the data that it was measured from. Keep it in a size_t, or test the whole value before the cut (CWE-197).").
check_help(/narrow-multiply,
  "The product wraps before it is widened, so the buffer is too small. Widen a factor first, use calloc, or test a <= MAX / b (CWE-680).").
check_help(/wrapping-size,
  "A sum or product that wraps gives too small a size, and an unsigned difference below zero a huge one. Test a <= MAX - b, a <= MAX / b or b <= a first (CWE-190, CWE-191).").
check_help(/wrapping-offset,
  "The product wraps before it is added to the address, which then points to the wrong place. Widen a factor to size_t or ptrdiff_t first (CWE-190).").
check_help(/unchecked-index, "The access may fall outside its array. Test both ends of the subscript (CWE-129).").
check_help(/tainted-format, "Whoever writes a format can read and write memory with it. Print the text with \"%s\" (CWE-134).").
check_help(/tainted-command,
  "Whoever writes a part of a command can run any other. Run a fixed program without a shell, and pass the input as an argument (CWE-78).").
check_help(/tainted-allocation, "A few bytes of input can ask for all memory. Test the size against a limit, or against the data at hand (CWE-789).").
check_help(/tainted-overflow,
  "The result wraps or, if it is signed, is undefined. Test the operands first, or use __builtin_add_overflow and its like (CWE-190, CWE-191).").
check_help(/tainted-truncation, "Different inputs become one value, which later tests then judge. Test the range before the cut (CWE-197).").
check_help(/mixed-sign, "A negative value is small to one use and huge to the other. Give it one sign, or reject negative values first (CWE-195).").
check_help(/truncated-pointer, "The upper half of the address is lost. Keep it in a uintptr_t (CWE-197).").
check_help(/prototype-mismatch,
  "Caller and callee disagree about what is passed, so one of them reads garbage. Declare the function once, in a header that both include (CWE-686).").
