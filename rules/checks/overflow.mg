# tainted-overflow and tainted-truncation: arithmetic and cuts that the outside can make go wrong, whatever
# becomes of the result. Nearly all arithmetic on an outside caller's numbers can overflow, so there only
# what exact.mg finds counts.

# An instruction that the outside can make wrap.
Decl overflowing(Inst, Opcode) descr [private()] bound [/inst, /name].
Decl overflows_by(Inst, Value, Mark, Level) descr [private()] bound [/inst, /value, /mark, /name].

# What a message says of a value, by the confidence.
Decl source_words(Level, Words) descr [private()] bound [/name, /string].

# The mark that makes it go wrong.
Decl overflow_mark(Check, Inst, Value, Mark, Level) descr [private()] bound [/name, /inst, /value, /mark, /name].

overflows_by(I, V, Mark, Level) :- wraps(I, Sign), driven_out(I, Sign, V, Mark), controlled(V, Mark, Level).
overflowing(I, Opcode) :- overflows_by(I, _, _, _), inst(I, _, Opcode).

# C computes with chars and shorts as ints, so that their overflow is a cut.
narrow_arithmetic(I) :-
  overflowing(I, /trunc), operand(I, 0, Result), inst(Result, _, Opcode), :list:member(Opcode, [/add, /sub, /mul]),
  !assembles(Result), operand(Result, _, V), bare_value(V, Leader), !constant_kind(V, _), integer_bits(I, Bits), integer_bits(Leader, Bits).

into_field(I) :- narrow_arithmetic(I), operand(Store, 0, I), accessed_region(Store, Region), lasting_region(Region).

# What two variables make depends on how the code keeps them, unless both are fresh from the input.
variable(I, N) :- overflowing(I, _), operand_range(I, N, Low, High, _, _), Low < High.
fresh(I, N) :- overflowing(I, _), use_span(I, N, V, Mark, _, _), chosen_by(V, Mark, Source, _), :list:member(Source, [/input, /parsed]), !from_field(V).

Decl from_field(Value) descr [private()] bound [/value].

from_field(V) :- read_by(V, _, Region), lasting_region(Region).

two_variables(I) :- variable(I, 0), variable(I, 1).

plain(I) :- overflowing(I, _), !two_variables(I), !after_sum(I).
plain(I) :- overflowing(I, /mul), known_factors(I).
plain(I) :- fresh(I, 0), fresh(I, 1), !overflowing(I, /mul), wraps(I, /signed).

# Unsigned arithmetic may wrap on the way to a right result, as in (n + step - 1) / step.
after_sum(I) :- overflowing(I, _), wraps(I, /unsigned), operand(I, 0, Earlier), operation(Earlier, Operation), :list:member(Operation, [/add, /mul]).

# A span that has only been scaled up to the limit may owe that to steps on paths that exclude each other.
at_limit(I, V, Mark) :-
  overflows_by(I, V, Mark, _), use_span(I, _, V, Mark, Low, High), bare_value(V, Leader), integer_bits(Leader, Bits),
  fn:greatest(High, fn:bit:not(Low)) > fn:bit:mask(fn:minus(Bits, 2)).
at_limit(I, V, Mark) :- overflows_by(I, V, Mark, _), overflowing(I, Opcode), Opcode != /mul, Opcode != /trunc .
at_limit(I, V, Mark) :- overflows_by(I, V, Mark, _), overflowing(I, /mul), wraps(I, /signed).

# A short field often holds a byte in some modes, and is cut only in those.
short_member(I) :-
  overflowing(I, /trunc), operand(I, 0, V), read_by(V, Load, Region), :match_field(Region, /struct, _), integer_bits(Load, Bits), Bits < 32.

counts(I, /high) :- plain(I), !optimisers_own(I).
counts(I, /high) :- bounds_test(I).
counts(I, Level) :- must_fit(I), known_factors(I), source_level(_, Level).
counts(I, /medium) :- bounds_test(I), two_variables(I), !inst(I, _, /sub).
counts(I, /medium) :- bounds_test(I), !two_variables(I), wraps(I, /unsigned), fixed_operand(I, 1, K), K < 0, inst(I, _, /add).
counts(I, /medium) :- bounds_test(I), !two_variables(I), wraps(I, /unsigned), inst(I, _, /sub).

# A cut that only changes the sign, or drops the EOF of getc, loses nothing.
loses_bits(I, V, Mark) :-
  overflowing(I, /trunc), !narrow_arithmetic(I), !modular(I), !taken_apart(I), !short_member(I), at_limit(I, V, Mark),
  may_wrap(I, /signed), may_wrap(I, /unsigned), driven_out(I, /signed, V, Mark), driven_out(I, /unsigned, V, Mark).

lost(/tainted-truncation, I, V, Mark, /high) :- overflows_by(I, V, Mark, /high), loses_bits(I, V, Mark).
lost(/tainted-overflow, I, V, Mark, /high) :- overflows_by(I, V, Mark, /high), narrow_arithmetic(I), !modular(I), !taken_apart(I), !into_field(I).
lost(/tainted-overflow, I, V, Mark, Level) :-
  overflows_by(I, V, Mark, Level), counts(I, Level), at_limit(I, V, Mark), !overflowing(I, /trunc), !modular(I).

lost(/tainted-overflow, I, V, Mark, Level) :- overflows_by(I, V, Mark, Level), widened_shift(I), at_limit(I, V, Mark).

# A library gets its input from its caller, so a parsed number counts too where the outcome is undefined or steers the code.
parsed(I, V, Mark) :- overflows_by(I, V, Mark, /medium), chosen_by(V, Mark, /parsed, _), at_limit(I, V, Mark), !modular(I), !optimisers_own(I).

loop_limit(V) :- edge_states(From, _, Count, /ult, V), back_edge(_, From), bare_value(Count, Leader), counter(Leader).

lost(/tainted-overflow, I, V, Mark, /medium) :- parsed(I, V, Mark), plain(I), inst_flag(I, /nsw).
lost(/tainted-overflow, I, V, Mark, /medium) :- parsed(I, V, Mark), plain(I), widened_result(I).
lost(/tainted-overflow, I, V, Mark, /medium) :- parsed(I, V, Mark), overflowing(I, /sub), plain(I), bare_value(Limit, I), loop_limit(Limit).
lost(/tainted-truncation, I, V, Mark, /medium) :-
  parsed(I, V, Mark), loses_bits(I, V, Mark), bare_value(V, Leader), !inst(Leader, _, /load), bare_value(Tested, I), limited(Tested, _).

lost(/tainted-overflow, I, V, Mark, Level) :-
  rounds_up(I), overflows_by(I, V, Mark, Level), chosen_by(V, Mark, Source, _), Source != /caller, Source != /state, source_level(Source, Level).

# An optimiser makes two shifts of a cut that is widened again.
shifting_cut(Raised, V, Bits) :-
  sign_extends(I, V, Bytes), Bytes < 4, Bits = fn:mult(Bytes, 8), operand(I, 0, Raised), inst(I, F, _), optimised_function(F), !inst_address(I, _).

lost(/tainted-truncation, I, V, Mark, /high) :-
  shifting_cut(I, V, Bits), bare_value(V, Leader), just_read(Leader), use_span(I, 0, V, Mark, _, High), High > fn:bit:mask(Bits),
  controlled(V, Mark, /high).

kept_bits(I, Bits) :- shifting_cut(I, _, Bits).
kept_bits(I, Bits) :- overflowing(I, /trunc), integer_bits(I, Bits).

# An origin of a size is reported with the size, and one overflow stands for those that it causes.
told(I) :- lost(_, I, _, _, Level), spoils(I, _, Fault, Level), Fault != /offset, handed(I, _).
told(I) :- lost(_, I, _, _, _), must_fit(I), size_finding(_, _, _, Origin, _), held_value(Origin, Same), held_value(I, Same).
told(I) :- lost(_, I, _, _, _), must_fit(I), handed(I, /short).
told(I) :- size_finding(_, _, State, I, _), :match_field(State, /confidence, Level), lost(_, I, _, _, Level).
told(I) :- lost(_, I, V, _, _), bare_value(V, Earlier), lost(/tainted-overflow, Earlier, _, _, _).

overflow_mark(Check, I, V, Mark, Level) :- lost(Check, I, V, Mark, Level), !told(I).
overflow_mark(/tainted-overflow, I, V, Mark, Level) :- accumulates(I), overflows_by(I, V, Mark, Level).

source_words(/high, " holds input").
source_words(/medium, " comes from outside").

fault(/numbers, /tainted-truncation, I, 0, I, V, Level, [Source, ", and is cut to ", Bits, " bits, which may not hold it"]) :-
  overflow_mark(/tainted-truncation, I, V, _, Level), source_words(Level, Source), kept_bits(I, Bits).
fault(/numbers, /tainted-overflow, I, N, I, V, Level, [Source, ", and ", Sign, " arithmetic on it may overflow ", Bits, " bits"]) :-
  overflow_mark(/tainted-overflow, I, V, _, Level), operand(I, N, V), integer_bits(I, Bits), wraps(I, Sign), source_words(Level, Source).
