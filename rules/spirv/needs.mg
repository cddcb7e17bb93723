# From the tables' words to what each use needs: one type, a pattern, a matrix, a pointee or a word.

Decl spirv_needs_type(Inst, Index, IRType) descr [private()] bound [/inst, /number, /ir_type].
Decl spirv_needs_pattern(Inst, Index, Kind, Bits, Lanes) descr [private()] bound [/inst, /number, /name, /quantity, /quantity].
# Columns and Rows are numbers or /any.
Decl spirv_needs_matrix(Inst, Index, Bits, Columns, Rows) descr [private()] bound [/inst, /number, /number, /quantity, /quantity].
Decl spirv_needs_pointee(Inst, Index, IRType) descr [private()] bound [/inst, /number, /ir_type].
Decl spirv_needs_word(Inst, Index, Word) descr [private()] bound [/inst, /number, /name].

# An instruction to which the tables apply: none of its types is exempt or unknown.
Decl spirv_tabled(Inst, Operation, First) descr [private()] bound [/inst, /name, /number].

exempt(I) :- spirv_result_type(I, T), spirv_exempt_type(T).
exempt(I) :- spirv_use(I, _, T), spirv_exempt_type(T).
exempt(I) :- spirv_reference(I, _, _, V), !inst(V, _, _).

spirv_tabled(I, Op, First) :- spirv_operation(I, Op, First), !exempt(I).

# The type that an operand has.
Decl spirv_use(Inst, Index, IRType) descr [private()] bound [/inst, /number, /ir_type].

spirv_use(I, N, T) :- operand(I, N, V), spirv_typed(V, T).

# The word that an instruction's result type fails to be.
Decl spirv_wrong_result(Inst, Word) descr [private()] bound [/inst, /name].

result_word(Op, Word) :- spirv_row(Ops, Word, _), Word != /any, :list:member(Op, Ops).

spirv_wrong_result(I, Word) :- spirv_tabled(I, Op, _), result_word(Op, Word), spirv_result_type(I, T), !spirv_is(T, Word).

# An id operand, by its position in the operation and its index in the instruction. A wrong result
# type says nothing of what the operands should be, so such an instruction has no rows.
Decl spirv_argument(Inst, Operation, Position, Index) descr [private()] bound [/inst, /name, /number, /number].

spirv_argument(I, Op, Position, N) :-
  spirv_tabled(I, Op, First), !spirv_wrong_result(I, _), spirv_reference(I, N, _, _), First <= N, Position = fn:minus(N, First).

# The word that the tables have for a use.
Decl spirv_word(Inst, Index, Word) descr [private()] bound [/inst, /number, /name].

key(Key) :- :list:member(Key, [0, 1, 2, 3, 4, 5, /each]).
operand_word(Op, Key, Word) :- spirv_row(Ops, _, Words), :list:member(Op, Ops), key(Key), :match_entry(Words, Key, Word).
operand_sign(Op, Key, Sign) :- spirv_reading(Ops, Signs), :list:member(Op, Ops), key(Key), :match_entry(Signs, Key, Sign).

spirv_word(I, N, Word) :- spirv_argument(I, Op, Position, N), operand_word(Op, Position, Word).
spirv_word(I, N, Word) :- spirv_argument(I, Op, _, N), operand_word(Op, /each, Word).
spirv_word(I, N, /int32_scalar) :- spirv_reference(I, N, Kind, _), Kind != /IdRef, !exempt(I).
spirv_word(I, N, /int_scalar) :- spirv_index(I, N).

spirv_read_as(I, N, Sign) :- spirv_argument(I, Op, Position, N), operand_sign(Op, Position, Sign).
spirv_read_as(I, N, Sign) :- spirv_argument(I, Op, _, N), operand_sign(Op, /each, Sign).
spirv_read_as(I, N, /signed) :- spirv_index(I, N).

# Words that stand by themselves.
spirv_needs_pattern(I, N, Kind, Bits, Lanes) :- spirv_word(I, N, Word), spirv_pattern(Word, Kind, Bits, Lanes).
spirv_needs_word(I, N, Word) :- spirv_word(I, N, Word), spirv_phrase(Word, _).

# Words that refer to the result type.
against(I, N, Word, R) :- spirv_word(I, N, Word), spirv_result_type(I, R).

spirv_needs_type(I, N, R) :- against(I, N, /result, R).
spirv_needs_type(I, N, T) :- against(I, N, /lane, R), spirv_lane(R, T).
spirv_needs_type(I, N, T) :- against(I, N, /first_member, R), spirv_member(R, 0, T).
spirv_needs_type(I, N, T) :- against(I, N, /result_pointee, R), spirv_pointer(R, T).
spirv_needs_pointee(I, N, R) :- against(I, N, /pointer_to_result, R).
spirv_needs_pointee(I, N, T) :- against(I, N, /pointer_like_result, R), spirv_pointer(R, T).

pattern_from(R, /int_like_result, /int, Bits, Lanes) :- spirv_shape(R, _, Bits, Lanes).
pattern_from(R, Word, /int, /any, Lanes) :- spirv_shape(R, _, _, Lanes), :list:member(Word, [/ints, /resized_ints]).
pattern_from(R, Word, /float, /any, Lanes) :- spirv_shape(R, _, _, Lanes), :list:member(Word, [/floats, /resized_floats]).
pattern_from(R, /lanes, Kind, Bits, /several) :- spirv_shape(R, Kind, Bits, _).
pattern_from(R, /lane_or_lanes, Kind, Bits, /any) :- spirv_shape(R, Kind, Bits, _).

own_pattern(I, N, Kind, Bits, Lanes) :- against(I, N, Word, R), pattern_from(R, Word, Kind, Bits, Lanes).

spirv_needs_pattern(I, N, Kind, Bits, Lanes) :- own_pattern(I, N, Kind, Bits, Lanes).

# The condition of a select has the result's lanes; from SPIR-V 1.4 a scalar always fits.
lanewise(I, Lanes) :- against(I, _, /selector, R), spirv_shape(R, _, _, Lanes), !broadcast(I).
broadcast(I) :- spirv_word(I, N, /selector), spirv_use(I, N, T), ir_type(T, M, /bool), spirv_version(M, _, Minor), Minor >= 4.

spirv_needs_pattern(I, N, /bool, /any, Lanes) :- spirv_word(I, N, /selector), lanewise(I, Lanes).
spirv_needs_pattern(I, N, /bool, /any, 1) :- spirv_word(I, N, /selector), !lanewise(I, _).

# Words that refer to the first operand. If that is itself wrong, this one is held only to what
# was asked of the first, so that one fault gives one error.
sound_first(I, T) :- spirv_tabled(I, _, N), own_pattern(I, N, Kind, Bits, Lanes), spirv_use(I, N, T), spirv_fits(T, Kind, Bits, Lanes).
sound_first(I, T) :- spirv_tabled(I, _, N), spirv_word(I, N, Word), spirv_phrase(Word, _), spirv_use(I, N, T), spirv_is(T, Word).

spirv_needs_type(I, N, T) :- spirv_word(I, N, /first), sound_first(I, T).
spirv_needs_type(I, N, T) :- spirv_word(I, N, /first_pointee), sound_first(I, First), spirv_pointer(First, T).
spirv_needs_pointee(I, N, T) :- spirv_word(I, N, /pointer_like_first), sound_first(I, First), spirv_pointer(First, T).
spirv_needs_pattern(I, N, /int, Bits, Lanes) :- spirv_word(I, N, /int_like_first), sound_first(I, T), spirv_shape(T, _, Bits, Lanes).

adrift(I, N, First) :-
  spirv_word(I, N, Word), :list:member(Word, [/first, /int_like_first, /pointer_like_first]),
  !sound_first(I, _), spirv_tabled(I, _, First).

spirv_needs_pattern(I, N, Kind, Bits, Lanes) :- adrift(I, N, First), own_pattern(I, First, Kind, Bits, Lanes).
spirv_needs_word(I, N, /pointer) :- adrift(I, N, First), spirv_word(I, First, /pointer).
