# What conversions and a few users of pointers ask beyond their rows.

operand_and_result(I, N, Word, T, R) :- spirv_word(I, N, Word), spirv_use(I, N, T), spirv_result_type(I, R).

spirv_misfit(I, N, "an integer of another width than the result's") :-
  operand_and_result(I, N, /resized_ints, T, R), spirv_shape(R, _, Bits, Lanes), spirv_fits(T, /int, Bits, Lanes).
spirv_misfit(I, N, "a float of another width or encoding than the result's") :- operand_and_result(I, N, /resized_floats, R, R).

# A bitcast keeps the number of bits. A pointer's size is not checked.
total_bits(T, Total) :- spirv_shape(T, Kind, Bits, Lanes), Kind != /bool, Total = fn:mult(Bits, Lanes).

holds_address(T) :- spirv_is(T, /pointer).
holds_address(T) :- spirv_is(T, /int_scalar).
holds_address(T) :- spirv_is(T, /int32), ir_type(T, M, _), spirv_version(M, _, Minor), Minor >= 5.
holds_address(T) :- spirv_is(T, /int32), ir_type(T, M, _), spirv_extension(M, "SPV_KHR_physical_storage_buffer").

bitcast(I, N, R) :- spirv_word(I, N, /same_bits), spirv_result_type(I, R).
sound_bitcast(I) :- operand_and_result(I, _, /same_bits, T, R), total_bits(T, Total), total_bits(R, Total).
sound_bitcast(I) :- operand_and_result(I, _, /same_bits, T, R), spirv_is(T, /pointer), holds_address(R).
sound_bitcast(I) :- operand_and_result(I, _, /same_bits, T, R), spirv_is(R, /pointer), holds_address(T).

spirv_misfit(I, N, Wanted) :-
  bitcast(I, N, R), !sound_bitcast(I), total_bits(R, Total), Wanted = fn:string:concat("integers or floats of ", Total, " bits in all").
spirv_misfit(I, N, "a pointer, a scalar integer or, from SPIR-V 1.5, a vector of 32-bit integer") :-
  bitcast(I, N, R), !sound_bitcast(I), spirv_is(R, /pointer).

sound_exponent(I) :-
  operand_and_result(I, _, /exponent_pointer, T, R), spirv_shape(R, _, _, Lanes), spirv_pointer(T, To), spirv_exponent(To, Lanes).

spirv_misfit(I, N, "a pointer to 32-bit integers, one for each lane of the result") :-
  spirv_word(I, N, /exponent_pointer), !sound_exponent(I).

storage(/OpGenericCastToPtr, /Generic, "a Generic pointer").
storage(/GLSL/InterpolateAtCentroid, /Input, "an Input pointer").
storage(/GLSL/InterpolateAtSample, /Input, "an Input pointer").
storage(/GLSL/InterpolateAtOffset, /Input, "an Input pointer").

spirv_misfit(I, N, Wanted) :-
  storage(Op, Class, Wanted), spirv_argument(I, Op, 0, N), spirv_needs_pointee(I, N, To),
  spirv_use(I, N, T), spirv_pointer(T, To), !spirv_storage_class(T, Class).

length_of(I, Struct) :- spirv_argument(I, /OpArrayLength, 0, N), spirv_use(I, N, T), spirv_pointer(T, Struct).
sound_length(I) :-
  length_of(I, Struct), spirv_member(Struct, Last, Array), spirv_literal(I, 1, _, Last),
  spirv_type_opcode(Array, /OpTypeRuntimeArray), Next = fn:plus(Last, 1), !spirv_member(Struct, Next, _).

spirv_misfit(I, 0, "a pointer to a struct that ends in the runtime array that operand 1 numbers") :- length_of(I, _), !sound_length(I).
