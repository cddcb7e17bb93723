# Evidence from the constants that a variable is given or compared with.

number(C, Bytes, Number) :- integer_value(C, Bytes), constant_int(C, Number), !is_condition(C).

limit(4, 2147483647).
limit(4, -2147483648).
limit(8, 9223372036854775807).
limit(8, -9223372036854775808).

# In a byte, a negative number is as likely to be a large unsigned one, and in 64 bits -1 is SIZE_MAX.
suggests(C, /minus_one) :- number(C, Bytes, -1), Bytes > 1, Bytes < 8.
suggests(C, /negative_constant) :- number(C, Bytes, Number), Bytes > 1, Number < -1, Number >= -1024.
suggests(C, /signed_limit) :- number(C, Bytes, Number), limit(Bytes, Number).
suggests(C, /high_bit_constant) :- number(C, Bytes, Number), Number < -65536, !limit(Bytes, Number).

# Lifted code has its globals at constant addresses, but never this low.
suggests(C, /nonzero_constant) :- word_value(C), constant_int(C, Number), Number != 0, Number < 65536.

equality(/eq).
equality(/ne).

compared(C, S, I) :- integer_use(I, /icmp, N, C), constant_int(C, _), operand(I, K, V), K != N, subject_of(V, S).

meets(C, S, I) :- value_reaches(C, S, _, I), constant_int(C, _).
meets(C, S, I) :- compared(C, S, I), inst_predicate(I, Predicate), equality(Predicate).
meets(C, S, I) :- integer_use(I, /switch, N, C), N > 0, operand(I, 0, V), subject_of(V, S).

subject_shows(S, Name, I) :- meets(C, S, I), suggests(C, Name).

hashes(/mul).
hashes(/xor).
hashes(/add).

value_shows(I, /high_bit_constant, I) :- hashes(Opcode), integer_use(I, Opcode, _, C), suggests(C, /high_bit_constant).

small(S, I) :- value_reaches(C, S, _, I), number(C, 4, Number), Number >= 0, Number < 256.

subject_shows(S, /returned_constant, I) :- small(S, I), result_subject(_, S).
subject_shows(S, /flag_byte, I) :- value_reaches(C, S, _, I), number(C, 1, 1).
subject_shows(S, /matched, I) :- compared(C, S, I), number(C, 4, Number), Number > 0, inst_predicate(I, Predicate), equality(Predicate).

subject_shows(S, /null_test, I) :- compared(C, S, I), word_value(C), constant_int(C, 0), inst_predicate(I, Predicate), equality(Predicate).
subject_shows(S, /ordered_constant, I) :- compared(C, S, I), word_value(C), inst_predicate(I, Predicate), !equality(Predicate).
