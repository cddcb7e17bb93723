# The rules that serve both views: those that only compare, and sums that wrap.

wrapped(R, Task, View, Bits, Start, Span) :-
  view_task(R, /add, Task, View, Bits, AL, AH, BL, BH), Start = fn:plus(AL, BL), Span = fn:unsigned:saturating:plus(fn:minus(AH, AL), fn:minus(BH, BL)).
wrapped(R, Task, View, Bits, Start, Span) :-
  view_task(R, /sub, Task, View, Bits, AL, AH, BL, BH), Start = fn:minus(AL, BH), Span = fn:unsigned:saturating:plus(fn:minus(AH, AL), fn:minus(BH, BL)).
wrapped(R, Task, View, Bits, AL, Span) :- view_task(R, /trunc, Task, View, Bits, AL, AH, _, _), Span = fn:minus(AH, AL).

clamped(R, Task, View, Bits, AL, AH) :- view_task(R, /same, Task, View, Bits, AL, AH, _, _).

# Flipping the top bit puts unsigned numbers in signed order, and back.
flip(/signed, 0).
flip(/unsigned, Top) :- extent(/signed, 64, Top, _).

compares(Rule) :-
  :list:member(Rule, [/hull, /meet, /widen, /ne, /below, /at_most, /above, /at_least, /min, /max, /is_eq, /is_ne, /is_below, /is_at_most, /outside]).

ordered(R, Rule, Task, View, AL, AH, BL, BH, Min, Max) :-
  view_task(R, Rule, Task, View, Bits, A, B, C, D), compares(Rule), flip(View, Top), extent(View, Bits, E, F),
  AL = fn:bit:xor(A, Top), AH = fn:bit:xor(B, Top), BL = fn:bit:xor(C, Top), BH = fn:bit:xor(D, Top), Min = fn:bit:xor(E, Top), Max = fn:bit:xor(F, Top).

view_result(R, Task, View, Low, High) :- between(R, Task, View, L, H), flip(View, Top), Low = fn:bit:xor(L, Top), High = fn:bit:xor(H, Top).

between(R, Task, View, Low, High) :- ordered(R, /hull, Task, View, AL, AH, BL, BH, _, _), Low = fn:least(AL, BL), High = fn:greatest(AH, BH).
between(R, Task, View, Low, High) :- ordered(R, /min, Task, View, AL, AH, BL, BH, _, _), Low = fn:least(AL, BL), High = fn:least(AH, BH).
between(R, Task, View, Low, High) :- ordered(R, /max, Task, View, AL, AH, BL, BH, _, _), Low = fn:greatest(AL, BL), High = fn:greatest(AH, BH).

# An end that moves goes all the way.
widened_low(R, Task, View, AL) :- ordered(R, /widen, Task, View, AL, _, BL, _, _, _), AL <= BL.
widened_low(R, Task, View, Min) :- ordered(R, /widen, Task, View, AL, _, BL, _, Min, _), AL > BL.

between(R, Task, View, Low, AH) :- widened_low(R, Task, View, Low), ordered(R, /widen, Task, View, _, AH, _, BH, _, _), AH >= BH.
between(R, Task, View, Low, Max) :- widened_low(R, Task, View, Low), ordered(R, /widen, Task, View, _, AH, _, BH, _, Max), AH < BH.

# A test that nothing passes leaves the nearest number that would. So the code after a loop has a range while the loop is
# still being widened, and dead code is found apart from this.
between(R, Task, View, Low, High) :-
  allowed(R, Task, View, AL, AH, From, To), Low = fn:least(fn:greatest(AL, From), To), High = fn:least(fn:greatest(AH, From), To).

upper(/below, 1).
upper(/at_most, 0).
lower(/above, 1).
lower(/at_least, 0).

allowed(R, Task, View, AL, AH, BL, BH) :- ordered(R, /meet, Task, View, AL, AH, BL, BH, _, _).
allowed(R, Task, View, AL, AH, Min, To) :-
  ordered(R, Rule, Task, View, AL, AH, _, BH, Min, _), upper(Rule, Gap), To = fn:greatest(fn:saturating:minus(BH, Gap), Min).
allowed(R, Task, View, AL, AH, From, Max) :-
  ordered(R, Rule, Task, View, AL, AH, BL, _, _, Max), lower(Rule, Gap), From = fn:least(fn:saturating:plus(BL, Gap), Max).

# A number that is ruled out matters only at an end.
between(R, Task, View, AL, AH) :- ordered(R, /ne, Task, View, AL, AH, BL, BH, _, _), BL != BH.
between(R, Task, View, AL, AH) :- ordered(R, /ne, Task, View, AL, AH, N, N, _, _), N != AL, N != AH.
between(R, Task, View, N, N) :- ordered(R, /ne, Task, View, N, N, N, N, _, _).
between(R, Task, View, Low, AH) :- ordered(R, /ne, Task, View, N, AH, N, N, _, _), N < AH, Low = fn:plus(N, 1).
between(R, Task, View, AL, High) :- ordered(R, /ne, Task, View, AL, N, N, N, _, _), AL < N, High = fn:minus(N, 1).

# Comparisons.

truth(R, Task, View, /true) :- ordered(R, /is_below, Task, View, _, AH, BL, _, _, _), AH < BL.
truth(R, Task, View, /false) :- ordered(R, /is_below, Task, View, AL, _, _, BH, _, _), AL >= BH.
truth(R, Task, View, /unknown) :- ordered(R, /is_below, Task, View, AL, AH, BL, BH, _, _), AH >= BL, AL < BH.

truth(R, Task, View, /true) :- ordered(R, /is_at_most, Task, View, _, AH, BL, _, _, _), AH <= BL.
truth(R, Task, View, /false) :- ordered(R, /is_at_most, Task, View, AL, _, _, BH, _, _), AL > BH.
truth(R, Task, View, /unknown) :- ordered(R, /is_at_most, Task, View, AL, AH, BL, BH, _, _), AH > BL, AL <= BH.

equality(/is_eq, /true, /false).
equality(/is_ne, /false, /true).

spread(R, Task, View, Same, Apart, Low, High, From, To) :-
  ordered(R, Rule, Task, View, AL, AH, BL, BH, _, _), equality(Rule, Same, Apart),
  Low = fn:least(AL, BL), High = fn:greatest(AH, BH), From = fn:greatest(AL, BL), To = fn:least(AH, BH).

truth(R, Task, View, Same) :- spread(R, Task, View, Same, _, N, N, _, _).
truth(R, Task, View, Apart) :- spread(R, Task, View, _, Apart, _, _, From, To), From > To.
truth(R, Task, View, /unknown) :- spread(R, Task, View, _, _, Low, High, From, To), From <= To, Low != High.

# Whether the left operand may lie outside the right one.
truth(R, Task, View, /false) :- ordered(R, /outside, Task, View, AL, AH, BL, BH, _, _), BL <= AL, AH <= BH.
truth(R, Task, View, /unknown) :- ordered(R, /outside, Task, View, AL, _, BL, _, _, _), AL < BL.
truth(R, Task, View, /unknown) :- ordered(R, /outside, Task, View, _, AH, _, BH, _, _), AH > BH.
