# The rules for the signed view. A shift by the width or more, and a division by zero, are undefined.

# The exact result, as far as 64 bits hold it, is cut to the width, is wrapped, or tells whether it fits.
exact(/signed_add, /add, /clamp).
exact(/signed_sub, /sub, /clamp).
exact(/signed_mul, /mul, /clamp).
exact(/signed_shl, /shl, /clamp).
exact(/signed_wrapping_mul, /mul, /wrap).
exact(/signed_wrapping_shl, /shl, /wrap).
exact(/signed_add_wraps, /add, /test).
exact(/signed_sub_wraps, /sub, /test).
exact(/signed_mul_wraps, /mul, /test).
exact(/signed_shl_wraps, /shl, /test).

operands(R, Operation, Task, Mode, Bits, AL, AH, BL, BH) :- view_task(R, Rule, Task, /signed, Bits, AL, AH, BL, BH), exact(Rule, Operation, Mode).

# Lost is not 0 if an end did not fit in 64 bits. Then it differs from the end that wraps.
result(R, Task, Mode, Bits, Low, High, Lost) :-
  operands(R, /add, Task, Mode, Bits, AL, AH, BL, BH), Low = fn:saturating:plus(AL, BL), High = fn:saturating:plus(AH, BH),
  Lost = fn:bit:or(fn:bit:xor(Low, fn:plus(AL, BL)), fn:bit:xor(High, fn:plus(AH, BH))).
result(R, Task, Mode, Bits, Low, High, Lost) :-
  operands(R, /sub, Task, Mode, Bits, AL, AH, BL, BH), Low = fn:saturating:minus(AL, BH), High = fn:saturating:minus(AH, BL),
  Lost = fn:bit:or(fn:bit:xor(Low, fn:minus(AL, BH)), fn:bit:xor(High, fn:minus(AH, BL))).

corners(R, Task, Mode, Bits, A, B, C, D) :-
  operands(R, /mul, Task, Mode, Bits, AL, AH, BL, BH),
  A = fn:saturating:mult(AL, BL), B = fn:saturating:mult(AL, BH), C = fn:saturating:mult(AH, BL), D = fn:saturating:mult(AH, BH).
corners(R, Task, Mode, Bits, A, B, C, D) :-
  operands(R, /shl, Task, Mode, Bits, AL, AH, BL, BH), Last = fn:minus(Bits, 1),
  Few = fn:least(fn:greatest(BL, 0), Last), Many = fn:least(fn:greatest(BH, 0), Last),
  A = fn:saturating:shl(AL, Few), B = fn:saturating:shl(AL, Many), C = fn:saturating:shl(AH, Few), D = fn:saturating:shl(AH, Many).

product(R, Task, Mode, Bits, Low, High, Size) :-
  corners(R, Task, Mode, Bits, A, B, C, D), Low = fn:least(A, B, C, D), High = fn:greatest(A, B, C, D), Size = fn:greatest(High, fn:bit:not(Low)).

# A product at either end of 64 bits is taken to have been cut off.
result(R, Task, Mode, Bits, Low, High, 0) :- product(R, Task, Mode, Bits, Low, High, Size), extent(/signed, 64, _, Max), Size < Max.
result(R, Task, Mode, Bits, Low, High, 1) :- product(R, Task, Mode, Bits, Low, High, Max), extent(/signed, 64, _, Max).

clamped(R, Task, /signed, Bits, Low, High) :- result(R, Task, /clamp, Bits, Low, High, _).

wrapped(R, Task, /signed, Bits, Low, Span) :- result(R, Task, /wrap, Bits, Low, High, 0), Span = fn:minus(High, Low).
wrapped(R, Task, /signed, Bits, 0, -1) :- result(R, Task, /wrap, Bits, _, _, 1).

excess(R, Task, Excess) :-
  result(R, Task, /test, Bits, Low, High, Lost), Excess = fn:bit:or(Lost, fn:bit:xor(Low, fn:bit:sext(Low, Bits)), fn:bit:xor(High, fn:bit:sext(High, Bits))).

truth(R, Task, /signed, /false) :- excess(R, Task, 0).
truth(R, Task, /signed, /unknown) :- excess(R, Task, Excess), Excess != 0.

# Division.

clamped(R, Task, /signed, Bits, Low, High) :-
  view_task(R, /sdiv, Task, _, Bits, AL, AH, BL, BH), BL >= 0, Small = fn:greatest(BL, 1), Large = fn:greatest(BH, 1),
  Low = fn:least(fn:div(AL, Small), fn:div(AL, Large)), High = fn:greatest(fn:div(AH, Small), fn:div(AH, Large)).
clamped(R, Task, /signed, Bits, Low, High) :-
  view_task(R, /sdiv, Task, _, Bits, AL, AH, BL, _), BL < 0,
  Low = fn:least(AL, fn:saturating:minus(0, AH)), High = fn:greatest(AH, fn:saturating:minus(0, AL)).

clamped(R, Task, /signed, Bits, Low, High) :-
  view_task(R, /srem, Task, _, Bits, AL, AH, BL, BH), Most = fn:greatest(fn:bit:not(BL), fn:saturating:minus(BH, 1), 0),
  Low = fn:greatest(fn:least(AL, 0), fn:minus(0, Most)), High = fn:least(fn:greatest(AH, 0), Most).

shift(R, Rule, Task, Bits, AL, AH, Few, Many) :-
  view_task(R, Rule, Task, /signed, Bits, AL, AH, BL, BH), :list:member(Rule, [/ashr, /unashr]), Last = fn:minus(Bits, 1),
  Few = fn:least(fn:greatest(BL, 0), Last), Many = fn:least(fn:greatest(BH, 0), Last).

clamped(R, Task, /signed, Bits, Low, High) :-
  shift(R, /ashr, Task, Bits, AL, AH, Few, Many),
  Low = fn:least(fn:bit:ashr(AL, Few), fn:bit:ashr(AL, Many)), High = fn:greatest(fn:bit:ashr(AH, Few), fn:bit:ashr(AH, Many)).

# And, or and xor need no more bits than their operands.
clamped(R, Task, /signed, Bits, Low, High) :-
  view_task(R, /bitwise, Task, _, Bits, AL, AH, BL, BH),
  High = fn:bit:mask(fn:bit:length(fn:greatest(AH, BH, fn:bit:not(AL), fn:bit:not(BL)))), Low = fn:bit:not(High).

absolute(R, Rule, Task, Bits, AL, Low, High) :-
  view_task(R, Rule, Task, /signed, Bits, AL, AH, _, _), :list:member(Rule, [/abs, /magnitude]),
  Low = fn:greatest(AL, fn:saturating:minus(0, AH), 0), High = fn:greatest(AH, fn:saturating:minus(0, AL)).

# The magnitude of the least integer is itself.
clamped(R, Task, /signed, Bits, Low, High) :- absolute(R, /abs, Task, Bits, _, Low, High).
clamped(R, Task, /signed, Bits, Low, High) :- absolute(R, /magnitude, Task, Bits, AL, Low, High), extent(/signed, Bits, Min, _), AL > Min.
clamped(R, Task, /signed, Bits, Min, Max) :- absolute(R, /magnitude, Task, Bits, Min, _, _), extent(/signed, Bits, Min, Max).

clamped(R, Task, /signed, Bits, Low, High) :- view_task(R, /not_negative, Task, _, Bits, AL, AH, _, _), Low = fn:greatest(AL, 0), High = fn:greatest(AH, 0).

# What a library function returns, if it is also at most the count that it was given.
clamped(R, Task, /signed, Bits, AL, High) :- view_task(R, /count_up_to, Task, _, Bits, AL, AH, BL, BH), BL >= 0, High = fn:least(AH, BH).
clamped(R, Task, /signed, Bits, AL, AH) :- view_task(R, /count_up_to, Task, _, Bits, AL, AH, BL, _), BL < 0.

# From a result, on the left, back to the first operand.

clamped(R, Task, /signed, Bits, Low, AH) :- view_task(R, /unabs, Task, _, Bits, AL, AH, _, _), AL >= 0, Low = fn:minus(0, AH).
clamped(R, Task, /signed, Bits, Min, Max) :- view_task(R, /unabs, Task, _, Bits, AL, _, _, _), AL < 0, extent(/signed, Bits, Min, Max).

clamped(R, Task, /signed, Bits, Low, High) :-
  shift(R, /unashr, Task, Bits, AL, AH, Few, Many), Low = fn:least(fn:saturating:shl(AL, Few), fn:saturating:shl(AL, Many)),
  High = fn:saturating:plus(fn:greatest(fn:saturating:shl(AH, Few), fn:saturating:shl(AH, Many)), fn:bit:mask(Many)).

clamped(R, Task, /signed, Bits, Low, High) :-
  view_task(R, /unsdiv, Task, _, Bits, AL, AH, BL, BH), BL >= 0, Rest = fn:greatest(fn:minus(BH, 1), 0),
  Low = fn:saturating:minus(fn:least(fn:saturating:mult(AL, BL), fn:saturating:mult(AL, BH)), Rest),
  High = fn:saturating:plus(fn:greatest(fn:saturating:mult(AH, BL), fn:saturating:mult(AH, BH)), Rest).
clamped(R, Task, /signed, Bits, Min, Max) :- view_task(R, /unsdiv, Task, _, Bits, _, _, BL, _), BL < 0, extent(/signed, Bits, Min, Max).
