# The C type that each use expects, and the casts that legal differences of sign need.

rule_rank(/spirv_read_as, 50).
rule_rank(/spirv_required, 51).

proposed_type(I, N, Type, /spirv_read_as) :- basis(I, N, T), spirv_read_as(I, N, Sign), spirv_as_kind(T, Sign, Type).
proposed_type(I, N, Type, /spirv_required) :- basis(I, N, T), !spirv_read_as(I, N, _), any_of(I, N, Kind), spirv_as_kind(T, Kind, Type).
proposed_type(I, N, Type, /spirv_required) :- basis(I, N, T), !spirv_read_as(I, N, _), !any_of(I, N, _), spirv_c_type(T, Type).

# The type that the expectation is made from: the one required, or else the operand's own if it is allowed.
basis(I, N, T) :- spirv_needs_type(I, N, T).
basis(I, N, T) :- constrained(I, N), !spirv_misfit(I, N, _), spirv_use(I, N, T).

constrained(I, N) :- spirv_word(I, N, _).
constrained(I, N) :- spirv_read_as(I, N, _).

any_of(I, N, /number) :- spirv_needs_pattern(I, N, /int, _, _).
any_of(I, N, /generic) :- spirv_word(I, N, /same_bits), spirv_use(I, N, T), spirv_shape(T, _, _, _).

# An operand in error expects the nearest type that would do, where the requirement is enough to name one.
proposed_type(I, N, Type, /spirv_required) :-
  spirv_misfit(I, N, _), spirv_needs_pointee(I, N, T), !spirv_read_as(I, N, _), spirv_c_type(T, To), Type = {/pointer_to: To}.
proposed_type(I, N, Type, /spirv_read_as) :-
  spirv_misfit(I, N, _), spirv_needs_pointee(I, N, T), spirv_read_as(I, N, Sign), spirv_as_kind(T, Sign, To), Type = {/pointer_to: To}.
proposed_type(I, N, Type, Rule) :- mended_lane(I, N, Type, Rule), mended_lanes(I, N, 1).
proposed_type(I, N, Type, Rule) :-
  mended_lane(I, N, Lane, Rule), mended_lanes(I, N, Lanes), Lanes > 1, Type = {/vector_of: Lane, /count: Lanes}.

# A conversion to the same width fits its pattern, which then says nothing of a better width.
unfit(I, N, Kind, Bits, Lanes) :- spirv_misfit(I, N, _), spirv_needs_pattern(I, N, Kind, Bits, Lanes), !fitting(I, N).
fitting(I, N) :- spirv_misfit(I, N, _), spirv_needs_pattern(I, N, Kind, Bits, Lanes), spirv_use(I, N, T), spirv_fits(T, Kind, Bits, Lanes).

mended_bits(I, N, Bits) :- unfit(I, N, _, Bits, _), Bits != /any .
mended_bits(I, N, 1) :- unfit(I, N, /bool, /any, _).
mended_bits(I, N, Bits) :- unfit(I, N, Kind, /any, _), Kind != /bool, spirv_use(I, N, T), spirv_shape(T, Own, Bits, _), Own != /bool .

mended_lanes(I, N, Lanes) :- unfit(I, N, _, _, Lanes), Lanes != /any, Lanes != /several .
mended_lanes(I, N, Lanes) :- unfit(I, N, _, _, Free), spirv_use(I, N, T), spirv_shape(T, _, _, Lanes), spirv_fits(T, _, _, Free).

signless(I) :- spirv_result_type(I, R), ir_type(R, M, _), spirv_kernel(M).
any_sign(I, N) :- unfit(I, N, /int, _, _).
any_sign(I, N) :- unfit(I, N, /unsigned, _, _), signless(I).

mended_kind(I, N, Sign, /spirv_read_as) :- unfit(I, N, _, _, _), spirv_read_as(I, N, Sign).
mended_kind(I, N, /number, /spirv_required) :- any_sign(I, N), !spirv_read_as(I, N, _).
mended_kind(I, N, Kind, /spirv_required) :- unfit(I, N, Kind, _, _), !any_sign(I, N), !spirv_read_as(I, N, _).

mended_lane(I, N, Type, Rule) :-
  mended_kind(I, N, Kind, Rule), mended_bits(I, N, Bits), spirv_width(Least, Most, Bytes), Least <= Bits, Bits <= Most,
  Type = {/primitive: Kind, /bytes: Bytes}.

# A kernel's integers are of neither sign, so they have no row here.
opposite(/signed, /unsigned). opposite(/unsigned, /signed).

other_sign(T, Declared, Other) :-
  spirv_c_type(T, Declared), spirv_as_kind(T, Sign, Declared), opposite(Sign, Opposite), spirv_as_kind(T, Opposite, Other).

difference(I, N, Actual, Expected) :-
  spirv_use(I, N, T), other_sign(T, Actual, Expected), expected_type(I, N, Expected), !spirv_misfit(I, N, _).

# Any language takes a wide unsigned index as it is. A narrow one changes its value: 8-bit 200 is -56.
routine(I, N) :- spirv_index(I, N), spirv_use(I, N, T), spirv_shape(T, _, Bits, _), wide_index_bits(Least), Bits >= Least.
routine(I, N) :- spirv_index(I, N), operand(I, N, V), constant_int(V, Value), Value >= 0.

use_cast(I, N, Actual, Expected, /implicit) :- difference(I, N, Actual, Expected), routine(I, N).
use_cast(I, N, Actual, Expected, /explicit) :- difference(I, N, Actual, Expected), !routine(I, N).

sign_cast(I, N) :- difference(I, N, Actual, _), arithmetic_type(Actual, _, _).
sign_cast(I, N) :- difference(I, N, Actual, _), :match_field(Actual, /vector_of, _).
