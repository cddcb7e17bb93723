# What each use takes its value as.

definite(/signed).
definite(/unsigned).

value_sign(V, Sign) :- value_type(V, T), arithmetic_type(T, Sign, _), definite(Sign).

type_origin(V, /variable, V, "") :- known_type(V, _).
type_origin(V, /ir_type, V, "") :- value_type(V, _), !known_type(V, _).

origin_reason(/variable, "It is declared so, as the variable").
origin_reason(/ir_type, "Nothing states a type, so it has only what its IR type tells.").

used_as(I, N, T) :- expected_type(I, N, T).
used_as(I, N, T) :- operand(I, N, V), value_type(V, T), !expected_type(I, N, _).

actual_type(I, N, T) :- operand(I, N, V), value_type(V, T), !constant_kind(V, _).
actual_type(I, N, T) :- operand(I, N, V), constant_kind(V, _), used_as(I, N, T).

use_sign(I, N, Sign) :- used_as(I, N, T), arithmetic_type(T, Sign, _), definite(Sign).

printed_type(V, Mode, T) :- mode_value_type(V, Mode, T).
