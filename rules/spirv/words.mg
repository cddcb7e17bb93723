# The words of the tables that describe a type by itself, and the phrases for them in messages.

Decl quantity(Quantity) descr [sort(), private()] bound [/number] bound [fn:Singleton(/any, /several)].

# A pattern for scalars and vectors. Kind is /int, /signed, /unsigned, /float or /bool. Bits is a
# number or /any. Lanes is a number, /several or /any.
Decl spirv_pattern(Word, Kind, Bits, Lanes) descr [private()] bound [/name, /name, /quantity, /quantity].

spirv_pattern(/int, /int, /any, /any).
spirv_pattern(/int_scalar, /int, /any, 1).
spirv_pattern(/int32, /int, 32, /any).
spirv_pattern(/int32_scalar, /int, 32, 1).
spirv_pattern(/int32_x2, /int, 32, 2).
spirv_pattern(/uint, /unsigned, /any, /any).
spirv_pattern(/uint_scalar, /unsigned, /any, 1).
spirv_pattern(/float, /float, /any, /any).
spirv_pattern(/float_scalar, /float, /any, 1).
spirv_pattern(/float_vector, /float, /any, /several).
spirv_pattern(/float_x3, /float, /any, 3).
spirv_pattern(/float32, /float, 32, /any).
spirv_pattern(/float32_x2, /float, 32, 2).
spirv_pattern(/float32_x4, /float, 32, 4).
spirv_pattern(/float64_scalar, /float, 64, 1).
spirv_pattern(/bool, /bool, /any, /any).
spirv_pattern(/bool_scalar, /bool, /any, 1).
spirv_pattern(/bool_vector, /bool, /any, /several).

# Every pattern that a type fits.
Decl spirv_fits(IRType, Kind, Bits, Lanes) descr [private()] bound [/ir_type, /name, /quantity, /quantity].

fits_kind(T, Kind) :- spirv_shape(T, Kind, _, _).
fits_kind(T, /int) :- spirv_lane(T, Lane), spirv_signedness(Lane, _).
fits_bits(T, Bits) :- spirv_shape(T, _, Bits, _).
fits_bits(T, /any) :- spirv_shape(T, _, _, _).
fits_lanes(T, Lanes) :- spirv_shape(T, _, _, Lanes).
fits_lanes(T, /several) :- spirv_shape(T, _, _, Lanes), Lanes > 1.
fits_lanes(T, /any) :- spirv_shape(T, _, _, _).

spirv_fits(T, Kind, Bits, Lanes) :- fits_kind(T, Kind), fits_bits(T, Bits), fits_lanes(T, Lanes).

# The words that are not patterns.
Decl spirv_phrase(Word, Phrase) descr [private()] bound [/name, /string].

spirv_phrase(/scalar, "a scalar").
spirv_phrase(/vector, "a vector").
spirv_phrase(/matrix, "a matrix").
spirv_phrase(/square_matrix, "a square matrix").
spirv_phrase(/aggregate, "a struct or array").
spirv_phrase(/composite, "a vector, matrix, struct or array").
spirv_phrase(/narrow_float, "a scalar or vector of 16-bit or 32-bit float").
spirv_phrase(/pointer, "a pointer").
spirv_phrase(/physical_pointer, "a physical pointer").
spirv_phrase(/generic_pointer, "a Generic pointer").
spirv_phrase(/atomic, "a scalar integer or float").
spirv_phrase(/atomic_pointer, "a pointer to a scalar integer or float").
spirv_phrase(/bits, "an integer, float or pointer").
spirv_phrase(/selectable, "a scalar, vector or pointer, before SPIR-V 1.4").
spirv_phrase(/int_pair, "a struct of two integers of one type").
spirv_phrase(/uint_pair, "a struct of two unsigned integers of one type").
spirv_phrase(/float_pair, "a struct of two floats of one type").
spirv_phrase(/float_and_exponent, "a struct of a float and a 32-bit integer with as many lanes").

# A type and a word that describes it.
Decl spirv_is(IRType, Word) descr [private()] bound [/ir_type, /name].

spirv_is(T, Word) :- spirv_fits(T, Kind, Bits, Lanes), spirv_pattern(Word, Kind, Bits, Lanes).
spirv_is(T, Word) :- spirv_type(T, _), ir_type(T, _, Kind), of_kind(Word, Kinds), :list:member(Kind, Kinds).

of_kind(/scalar, [/int, /float, /bool]).
of_kind(/vector, [/vector]).
of_kind(/matrix, [/matrix]).
of_kind(/aggregate, [/struct, /array]).
of_kind(/composite, [/vector, /matrix, /struct, /array]).
of_kind(/pointer, [/pointer]).
of_kind(/bits, [/pointer]).
# Bindless textures make images selectable too.
of_kind(/selectable, [/int, /float, /bool, /vector, /pointer, /other]).

spirv_is(T, /selectable) :- spirv_version(M, _, Minor), Minor >= 4, ir_type(T, M, _).
spirv_is(T, /square_matrix) :- spirv_matrix(T, _, Size, Size).
spirv_is(T, /narrow_float) :- spirv_shape(T, /float, Bits, _), :list:member(Bits, [16, 32]).
spirv_is(T, /bits) :- spirv_shape(T, Kind, _, _), Kind != /bool .
spirv_is(T, /generic_pointer) :- spirv_storage_class(T, /Generic).
spirv_is(T, /physical_pointer) :- spirv_storage_class(T, /PhysicalStorageBuffer).
spirv_is(T, /physical_pointer) :-
  spirv_storage_class(T, _), ir_type(T, M, _), spirv_memory_model(M, Addressing, _),
  Addressing != /Logical, Addressing != /PhysicalStorageBuffer64 .
spirv_is(T, /atomic) :- atomic(T).
spirv_is(T, /atomic_pointer) :- spirv_pointer(T, Pointee), atomic(Pointee).
spirv_is(T, /int_pair) :- pair(T, Member, Member), fits_kind(Member, /int).
spirv_is(T, /uint_pair) :- pair(T, Member, Member), fits_kind(Member, /unsigned).
spirv_is(T, /float_pair) :- pair(T, Member, Member), fits_kind(Member, /float).
spirv_is(T, /float_and_exponent) :- pair(T, Float, Exponent), spirv_shape(Float, /float, _, Lanes), spirv_exponent(Exponent, Lanes).
# This extension allows halves in derivatives and interpolation.
spirv_is(T, /float32) :- spirv_shape(T, /float, 16, _), ir_type(T, M, _), spirv_extension(M, "SPV_AMD_gpu_shader_half_float").

pair(T, First, Second) :- spirv_member(T, 0, First), spirv_member(T, 1, Second), !spirv_member(T, 2, _).

atomic(T) :- spirv_shape(T, Kind, _, 1), Kind != /bool .
atomic(T) :- spirv_shape(T, /float, 16, _), ir_type(T, M, _), spirv_capability(M, /AtomicFloat16VectorNV).

# A type in which Frexp can give its exponents.
Decl spirv_exponent(IRType, Lanes) descr [private()] bound [/ir_type, /number].

spirv_exponent(T, Lanes) :- spirv_shape(T, _, 32, Lanes), fits_kind(T, /int).
spirv_exponent(T, Lanes) :-
  spirv_shape(T, _, 16, Lanes), fits_kind(T, /int), ir_type(T, M, _), spirv_extension(M, "SPV_AMD_gpu_shader_int16").
