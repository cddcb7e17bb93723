# Operations on ranges. Each view is computed by a rule of its own, and each then narrows the other.
# Most nodes ask one of a few questions, so a question is answered once.

Decl question(Round, Operation, Bits, Left, Right) descr [private()] bound [/number, /name, /number, /range, /range].
Decl answer(Round, Operation, Bits, Left, Right, Range) descr [private()] bound [/number, /name, /number, /range, /range, /range].

# A question whose operands are intervals, as one term.
Decl task(Task) descr [sort(), private()] bound [.Struct</operation: /name, /width: /number, /left: /range, /right: /range>].

# One view of the operands, for the Rule that computes the same view of the result.
Decl view_task(Round, Rule, Task, View, Bits, ALow, AHigh, BLow, BHigh) descr [private()]
  bound [/number, /name, /task, /name, /number, /number, /number, /number, /number].

# One view of the result: an interval; one that is cut to the width; Span more numbers from Start on, which may wrap;
# and a bit that is /true, /false or /unknown.
Decl view_result(Round, Task, View, Low, High) descr [private()] bound [/number, /task, /name, /number, /number].
Decl clamped(Round, Task, View, Bits, Low, High) descr [private()] bound [/number, /task, /name, /number, /number, /number].
Decl wrapped(Round, Task, View, Bits, Start, Span) descr [private()] bound [/number, /task, /name, /number, /number, /number].
Decl truth(Round, Task, View, Truth) descr [private()] bound [/number, /task, /name, /name].

# The rules for the signed and the unsigned view of an operation. /full says nothing.
Decl views(Operation, Signed, Unsigned) descr [private()] bound [/name, /name, /name].

both(Operation) :- :list:member(Operation, [/hull, /meet, /widen, /ne, /is_eq, /is_ne, /add, /sub, /trunc]).

views(Operation, Operation, Operation) :- both(Operation).
views(/eq, /meet, /meet).
views(/slt, /below, /same).
views(/sle, /at_most, /same).
views(/sgt, /above, /same).
views(/sge, /at_least, /same).
views(/ult, /same, /below).
views(/ule, /same, /at_most).
views(/ugt, /same, /above).
views(/uge, /same, /at_least).
views(/at_least_in_both, /at_least, /at_least).
views(/is_slt, /is_below, /full).
views(/is_sle, /is_at_most, /full).
views(/is_ult, /full, /is_below).
views(/is_ule, /full, /is_at_most).
views(/smin, /min, /hull).
views(/smax, /max, /hull).
views(/umin, /hull, /min).
views(/umax, /hull, /max).

views(/add_nsw, /signed_add, /add).
views(/add_nuw, /add, /unsigned_add).
views(/add_nw, /signed_add, /unsigned_add).
views(/sub_nsw, /signed_sub, /sub).
views(/sub_nuw, /sub, /unsigned_sub).
views(/sub_nw, /signed_sub, /unsigned_sub).
views(/uadd_sat, /full, /unsigned_add).
views(/usub_sat, /full, /unsigned_sub).
views(/mul, /signed_wrapping_mul, /unsigned_wrapping_mul).
views(/mul_nsw, /signed_mul, /unsigned_wrapping_mul).
views(/mul_nuw, /signed_wrapping_mul, /unsigned_mul).
views(/mul_nw, /signed_mul, /unsigned_mul).
views(/shl, /signed_wrapping_shl, /unsigned_wrapping_shl).
views(/shl_nsw, /signed_shl, /unsigned_wrapping_shl).
views(/shl_nuw, /signed_wrapping_shl, /unsigned_shl).
views(/shl_nw, /signed_shl, /unsigned_shl).
views(/trunc_nsw, /same, /trunc).
views(/trunc_nuw, /trunc, /same).
views(/trunc_nw, /same, /same).

views(Operation, Operation, /full) :- :list:member(Operation, [/sdiv, /srem, /ashr, /abs, /unabs, /unashr, /unsdiv, /count_up_to]).
views(Operation, /full, Operation) :- :list:member(Operation, [/udiv, /urem, /lshr, /count, /unor, /unand, /unlshr, /unudiv]).
views(Operation, /bitwise, Operation) :- :list:member(Operation, [/and, /or, /xor]).
views(/magnitude, /magnitude, /full).
views(/sext, /same, /sext).
views(/zext, /full, /same).
views(/zext_nneg, /not_negative, /same).
views(/unsext, /same, /low_bits).
views(/unzext, /full, /low_bits).

# Whether an operation may wrap, as a bit.
views(/add_wraps_signed, /signed_add_wraps, /full).
views(/sub_wraps_signed, /signed_sub_wraps, /full).
views(/mul_wraps_signed, /signed_mul_wraps, /full).
views(/shl_wraps_signed, /signed_shl_wraps, /full).
views(/add_wraps_unsigned, /full, /unsigned_add_wraps).
views(/sub_wraps_unsigned, /full, /unsigned_sub_wraps).
views(/mul_wraps_unsigned, /full, /unsigned_mul_wraps).
views(/shl_wraps_unsigned, /full, /unsigned_shl_wraps).
views(/trunc_wraps_signed, /outside, /full).
views(/trunc_wraps_unsigned, /full, /outside).

# The operands that are no intervals.

answer(R, /hull, Bits, /nothing, Range, Range) :- question(R, /hull, Bits, /nothing, Range).
answer(R, /hull, Bits, Range, /nothing, Range) :- question(R, /hull, Bits, Range, /nothing).
answer(R, /hull, Bits, /anything, Range, /anything) :- question(R, /hull, Bits, /anything, Range).
answer(R, /hull, Bits, Range, /anything, /anything) :- question(R, /hull, Bits, Range, /anything).
answer(R, /widen, Bits, /nothing, Range, Range) :- question(R, /widen, Bits, /nothing, Range).

strict(R, Operation, Bits, Left, Right) :- question(R, Operation, Bits, Left, Right), Operation != /hull, Operation != /widen .

answer(R, Operation, Bits, /nothing, Right, /nothing) :- strict(R, Operation, Bits, /nothing, Right).
answer(R, Operation, Bits, Left, /nothing, /nothing) :- strict(R, Operation, Bits, Left, /nothing).

# Only a state can be /anything, so it is met or extended. Its operand is the same twice then.
answer(R, /meet, Bits, Range, /anything, Range) :- question(R, /meet, Bits, Range, /anything).
answer(R, /meet, Bits, /anything, Range, Range) :- question(R, /meet, Bits, /anything, Range).
answer(R, Operation, Bits, /anything, Right, Full) :- strict(R, Operation, Bits, /anything, Right), Operation != /meet, Right != /nothing, full_range(Bits, Full).

# The right operand, if the bit on the left allows: it may be this (as unsigned), or else the result is that.
passes_if(/if_true, 1, /nothing).
passes_if(/if_false, 0, /nothing).

choice(R, Operation, Bits, Flag, Range, Low, High) :-
  question(R, Operation, Bits, Flag, Range), !views(Operation, _, _), :match_field(Flag, /low, Low), :match_field(Flag, /high, High), Range != /nothing .

answer(R, Operation, Bits, Flag, Range, Range) :- choice(R, Operation, Bits, Flag, Range, Low, High), passes_if(Operation, N, _), Low <= N, N <= High.
answer(R, Operation, Bits, Flag, Range, Else) :- choice(R, Operation, Bits, Flag, Range, Only, Only), passes_if(Operation, N, Else), Only != N.

# The right operand if the bit is surely 0, and otherwise the full range.
answer(R, /unless, Bits, Flag, Range, Range) :- choice(R, /unless, Bits, Flag, Range, _, 0).
answer(R, /unless, Bits, Flag, Range, Full) :- choice(R, /unless, Bits, Flag, Range, _, 1), full_range(Bits, Full).

# Intervals.

# Inner is the width of the result, but for a result of one bit that of the operands.
posed(R, Task, Operation, Bits, Bits, Left, Right) :-
  question(R, Operation, Bits, Left, Right), views(Operation, _, _), !tests(Operation), :match_field(Left, /bits, _), :match_field(Right, /bits, _),
  Task = {/operation: Operation, /width: Bits, /left: Left, /right: Right}.
posed(R, Task, Operation, Bits, Inner, Left, Right) :-
  question(R, Operation, Bits, Left, Right), tests(Operation), :match_field(Left, /bits, _), :match_field(Right, /bits, Inner),
  Task = {/operation: Operation, /width: Bits, /left: Left, /right: Right}.

tests(Operation) :- views(Operation, _, _), :list:member(Operation, [/is_eq, /is_ne, /is_slt, /is_sle, /is_ult, /is_ule]).
tests(Operation) :- wrap_test(_, _, Operation).

view_task(R, Rule, Task, /signed, Bits, AL, AH, BL, BH) :-
  posed(R, Task, Operation, _, Bits, A, B), views(Operation, Rule, _), Rule != /full,
  :match_field(A, /least, AL), :match_field(A, /most, AH), :match_field(B, /least, BL), :match_field(B, /most, BH).
view_task(R, Rule, Task, /unsigned, Bits, AL, AH, BL, BH) :-
  posed(R, Task, Operation, _, Bits, A, B), views(Operation, _, Rule), Rule != /full,
  :match_field(A, /low, AL), :match_field(A, /high, AH), :match_field(B, /low, BL), :match_field(B, /high, BH).

view_result(R, Task, /signed, Min, Max) :- posed(R, Task, Operation, Bits, _, _, _), views(Operation, /full, _), extent(/signed, Bits, Min, Max).
view_result(R, Task, /unsigned, Min, Max) :- posed(R, Task, Operation, Bits, _, _, _), views(Operation, _, /full), extent(/unsigned, Bits, Min, Max).

view_result(R, Task, /signed, Least, Most) :-
  clamped(R, Task, /signed, Bits, Low, High), extent(/signed, Bits, Min, Max),
  Least = fn:least(fn:greatest(Low, Min), Max), Most = fn:least(fn:greatest(High, Min), Max).
view_result(R, Task, /unsigned, Least, Most) :-
  clamped(R, Task, /unsigned, Bits, Low, High), extent(/unsigned, Bits, _, Max), Least = fn:unsigned:least(Low, Max), Most = fn:unsigned:least(High, Max).

# Numbers that wrap together are still an interval.
started(R, Task, View, Low, Span, Min, Max) :-
  wrapped(R, Task, View, Bits, Start, Span), extent(View, Bits, Min, Max), Low = fn:plus(fn:bit:zext(fn:minus(Start, Min), Bits), Min).

view_result(R, Task, View, Low, High) :- started(R, Task, View, Low, Span, _, Max), :unsigned:le(Span, fn:minus(Max, Low)), High = fn:plus(Low, Span).
view_result(R, Task, View, Min, Max) :- started(R, Task, View, Low, Span, Min, Max), :unsigned:gt(Span, fn:minus(Max, Low)).

bit(/signed, /true, -1, -1).
bit(/unsigned, /true, 1, 1).
bit(View, /false, 0, 0) :- extent(View, 1, _, _).
bit(View, /unknown, Min, Max) :- extent(View, 1, Min, Max).

view_result(R, Task, View, Low, High) :- truth(R, Task, View, Truth), bit(View, Truth, Low, High).

# The two views agree on a part that is not negative and a part that is. Both are held as unsigned here, and a part
# whose ends are out of order is empty. The sign of Most or Least, spread over a word, makes it so if the signed view has none.

halves(R, Task, Least, PL, PH, NL, NH) :-
  view_result(R, Task, /signed, Least, Most), view_result(R, Task, /unsigned, Low, High), :match_field(Task, /width, Bits),
  PL = fn:bit:or(fn:unsigned:greatest(fn:greatest(Least, 0), Low), fn:bit:ashr(Most, 63)), PH = fn:unsigned:least(fn:greatest(Most, 0), High),
  NL = fn:unsigned:greatest(fn:bit:zext(fn:least(Least, -1), Bits), Low),
  NH = fn:bit:and(fn:unsigned:least(fn:bit:zext(fn:least(Most, -1), Bits), High), fn:bit:ashr(Least, 63)).

ends(R, Task, NL, PH, PL, NH) :- halves(R, Task, _, PL, PH, NL, NH), :unsigned:le(PL, PH), :unsigned:le(NL, NH).
ends(R, Task, PL, PH, PL, PH) :- halves(R, Task, _, PL, PH, NL, NH), :unsigned:le(PL, PH), :unsigned:gt(NL, NH).
ends(R, Task, NL, NH, NL, NH) :- halves(R, Task, _, PL, PH, NL, NH), :unsigned:gt(PL, PH), :unsigned:le(NL, NH).

# Views that contradict each other are in code that cannot run, where any number will do.
ends(R, Task, N, N, N, N) :- halves(R, Task, N, PL, PH, NL, NH), :unsigned:gt(PL, PH), :unsigned:gt(NL, NH).

answer(R, Operation, Bits, Left, Right, Range) :-
  ends(R, Task, Least, Most, Low, High), posed(R, Task, Operation, Bits, _, Left, Right),
  Range = {/bits: Bits, /least: fn:bit:sext(Least, Bits), /most: fn:bit:sext(Most, Bits), /low: fn:bit:zext(Low, Bits), /high: fn:bit:zext(High, Bits)}.
