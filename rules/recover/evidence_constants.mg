# Evidence from the constants that a variable is given or compared with.

number(C, Bytes, Number) :- constant_int(C, Number), integer_value(C, Bytes), !is_condition(C).

limit(4, 2147483647).
limit(4, -2147483648).
limit(8, 9223372036854775807).
limit(8, -9223372036854775808).

# In a byte, a negative number is as likely to be a large unsigned one, and a size_t often carries error codes.
code(C, Bytes, Number) :- number(C, Bytes, Number), Bytes > 1, Number < 0, largest_code(Code), fn:plus(Number, Code) >= 0.

suggests(C, /minus_one) :- code(C, Bytes, -1), Bytes < 8.
suggests(C, /negative_constant) :- code(C, Bytes, Number), Bytes < 8, Number < -1.
suggests(C, /wide_minus_one) :- code(C, 8, _).
suggests(C, /signed_limit) :- number(C, Bytes, Number), limit(Bytes, Number).
suggests(C, /high_bit_constant) :- number(C, Bytes, Number), large_number(Large), fn:minus(0, Large) > Number, !limit(Bytes, Number).
suggests(C, /large_constant) :- number(C, 4, Number), large_number(Large), Number >= Large, !limit(4, Number).
suggests(C, /nonzero_constant) :- word_value(C), constant_int(C, Number), Number != 0, large_number(Large), Number < Large.

equality(/eq).
equality(/ne).

compared(C, S, I) :- against(V, C, I), subject_of(V, S).
against(V, C, I) :- variable_use(I, /icmp, _, V), operand(I, _, C), constant_int(C, _).
equated(C, S, I) :- compared(C, S, I), inst_predicate(I, Predicate), equality(Predicate).

meets(C, S, I) :- value_reaches(C, S, _, I), constant_int(C, _).
meets(C, S, I) :- equated(C, S, I).
meets(C, S, I) :- integer_use(I, /switch, N, C), N > 0, operand(I, 0, V), subject_of(V, S).

subject_shows(S, Name, I) :- meets(C, S, I), suggests(C, Name).

# mov eax, -1 leaves the upper half of the register clear.
subject_shows(S, /negative_constant, I) :-
  register_bytes(V, 4), subject_of(V, S), meets(C, S, I), number(C, 8, Number), Low = fn:bit:sext(Number, 32), Low != Number, Low < 0,
  largest_code(Code), fn:plus(Low, Code) >= 0.

value_shows(I, /high_bit_constant, I) :-
  :list:member(Opcode, [/mul, /xor, /add]), integer_use(I, Opcode, _, C), suggests(C, /high_bit_constant).

given(S, Number, I) :- value_reaches(C, S, _, I), number(C, 4, Number), Number >= 0, largest_code(Code), Number < Code.

subject_shows(S, /returned_constant, I) :- given(S, Number, I), result_subject(_, S), Number <= 1.
subject_shows(S, /returned_code, I) :- given(S, Number, I), result_subject(_, S), Number > 1.
subject_shows(P, /passed_constant, I) :- given(P, _, I), param(_, _, P).

# As in rc = f(); if (rc) return rc;
tested(S, F, I) :- equated(C, S, I), number(C, 4, 0), inst(I, F, _).
passed_up(S, F) :- result_subject(F, S).
passed_up(S, F) :- result_subject(F, Result), subject_link(S, Result, Link), :list:member(Link, [/returned, /assigned, /merged]).

subject_shows(S, /status, I) :- tested(S, F, I), passed_up(S, F), !counts(S).
subject_shows(S, /flag_byte, I) :- value_reaches(C, S, _, I), number(C, 1, 1).
subject_shows(S, /matched, I) :- equated(C, S, I), number(C, 4, Number), Number > 0.

# An optimised loop up to an unsigned count is guarded by a test for 0, and one up to a signed count by an ordering.
subject_shows(S, /tested_count, I) :- equated(C, S, I), constant_int(C, 0), counts(S).

counts(S) :- variable_use(_, Opcode, _, V), :list:member(Opcode, [/add, /sub, /mul, /zext]), subject_of(V, S), !used_as_address(S).

subject_shows(S, /null_test, I) :- equated(C, S, I), word_value(C), constant_int(C, 0).
subject_shows(S, /ordered_constant, I) :- compared(C, S, I), word_value(C), !equated(C, S, I).
