# The rules for the unsigned view. A shift by the width or more, and a division by zero, are undefined.

# The exact result, as far as 64 bits hold it, is cut to the width, is wrapped, or tells whether it fits.
exact(/unsigned_add, /add, /clamp).
exact(/unsigned_sub, /sub, /clamp).
exact(/unsigned_mul, /mul, /clamp).
exact(/unsigned_shl, /shl, /clamp).
exact(/unsigned_wrapping_mul, /mul, /wrap).
exact(/unsigned_wrapping_shl, /shl, /wrap).
exact(/unsigned_add_wraps, /add, /test).
exact(/unsigned_sub_wraps, /sub, /test).
exact(/unsigned_mul_wraps, /mul, /test).
exact(/unsigned_shl_wraps, /shl, /test).

operands(R, Operation, Task, Mode, Bits, AL, AH, BL, BH) :- view_task(R, Rule, Task, /unsigned, Bits, AL, AH, BL, BH), exact(Rule, Operation, Mode).
operands(R, /mul, Task, Mode, Bits, AL, AH, Small, Large) :-
  operands(R, /shl, Task, Mode, Bits, AL, AH, BL, BH), Last = fn:minus(Bits, 1),
  Small = fn:bit:shl(1, fn:unsigned:least(BL, Last)), Large = fn:bit:shl(1, fn:unsigned:least(BH, Last)).

# Lost is not 0 if an end did not fit in 64 bits.
result(R, Task, Mode, Bits, Low, High, Lost) :-
  operands(R, /add, Task, Mode, Bits, AL, AH, BL, BH), Low = fn:unsigned:saturating:plus(AL, BL), High = fn:unsigned:saturating:plus(AH, BH),
  Lost = fn:bit:xor(High, fn:plus(AH, BH)).
result(R, Task, Mode, Bits, Low, High, Lost) :-
  operands(R, /sub, Task, Mode, Bits, AL, AH, BL, BH), Low = fn:unsigned:saturating:minus(AL, BH), High = fn:unsigned:saturating:minus(AH, BL),
  Lost = fn:unsigned:saturating:minus(BH, AL).
result(R, Task, Mode, Bits, Low, High, Lost) :-
  operands(R, /mul, Task, Mode, Bits, AL, AH, BL, BH), Low = fn:unsigned:saturating:mult(AL, BL), High = fn:unsigned:saturating:mult(AH, BH),
  Lost = fn:unsigned:mult_high(AH, BH).

clamped(R, Task, /unsigned, Bits, Low, High) :- result(R, Task, /clamp, Bits, Low, High, _).

wrapped(R, Task, /unsigned, Bits, Low, Span) :- result(R, Task, /wrap, Bits, Low, High, 0), Span = fn:minus(High, Low).
wrapped(R, Task, /unsigned, Bits, 0, -1) :- result(R, Task, /wrap, Bits, _, _, Lost), Lost != 0.

excess(R, Task, Excess) :- result(R, Task, /test, Bits, _, High, Lost), Excess = fn:bit:or(Lost, fn:bit:lshr(High, Bits)).

truth(R, Task, /unsigned, /false) :- excess(R, Task, 0).
truth(R, Task, /unsigned, /unknown) :- excess(R, Task, Excess), Excess != 0.

# Division, of which a shift is a case.

divides(/udiv, /quotient).
divides(/urem, /remainder).
divides(/unudiv, /dividend).
shifts(/lshr, /quotient).
shifts(/unlshr, /dividend).

divided(R, Part, Task, Bits, AL, AH, Small, Large) :-
  view_task(R, Rule, Task, _, Bits, AL, AH, BL, BH), divides(Rule, Part), Small = fn:unsigned:greatest(BL, 1), Large = fn:unsigned:greatest(BH, 1).
divided(R, Part, Task, Bits, AL, AH, Small, Large) :-
  view_task(R, Rule, Task, _, Bits, AL, AH, BL, BH), shifts(Rule, Part), Last = fn:minus(Bits, 1),
  Small = fn:bit:shl(1, fn:unsigned:least(BL, Last)), Large = fn:bit:shl(1, fn:unsigned:least(BH, Last)).

clamped(R, Task, /unsigned, Bits, Low, High) :-
  divided(R, /quotient, Task, Bits, AL, AH, Small, Large), Low = fn:unsigned:div(AL, Large), High = fn:unsigned:div(AH, Small).

# With one quotient for all operands, the remainder is a difference.
clamped(R, Task, /unsigned, Bits, Low, High) :-
  divided(R, /remainder, Task, Bits, AL, AH, Small, Large), Q = fn:unsigned:div(AL, Large), Q = fn:unsigned:div(AH, Small),
  Low = fn:minus(AL, fn:mult(Q, Large)), High = fn:minus(AH, fn:mult(Q, Small)).
clamped(R, Task, /unsigned, Bits, 0, High) :-
  divided(R, /remainder, Task, Bits, AL, AH, Small, Large), fn:unsigned:div(AL, Large) != fn:unsigned:div(AH, Small),
  High = fn:unsigned:least(AH, fn:minus(Large, 1)).

# Bits. Those above the highest in which an interval's ends differ are the same throughout it.

bitwise(R, Rule, Task, Bits, AL, AH, BL, BH, AFree, BFree) :-
  view_task(R, Rule, Task, /unsigned, Bits, AL, AH, BL, BH), :list:member(Rule, [/and, /or, /xor]),
  AFree = fn:bit:mask(fn:bit:length(fn:bit:xor(AL, AH))), BFree = fn:bit:mask(fn:bit:length(fn:bit:xor(BL, BH))).

clamped(R, Task, /unsigned, Bits, Low, High) :-
  bitwise(R, /and, Task, Bits, AL, AH, BL, BH, AFree, BFree), Low = fn:bit:and(AL, BL, fn:bit:not(fn:bit:or(AFree, BFree))),
  High = fn:unsigned:least(fn:unsigned:least(AH, BH), fn:bit:and(fn:bit:or(AH, AFree), fn:bit:or(BH, BFree))).
clamped(R, Task, /unsigned, Bits, Low, High) :-
  bitwise(R, /or, Task, Bits, AL, AH, BL, BH, AFree, BFree),
  Low = fn:unsigned:greatest(fn:unsigned:greatest(AL, BL), fn:bit:or(fn:bit:and(AL, fn:bit:not(AFree)), fn:bit:and(BL, fn:bit:not(BFree)))),
  High = fn:unsigned:least(fn:bit:or(AH, AFree, BH, BFree), fn:unsigned:saturating:plus(AH, BH)).
clamped(R, Task, /unsigned, Bits, Low, High) :-
  bitwise(R, /xor, Task, Bits, AL, _, BL, _, AFree, BFree), Free = fn:bit:or(AFree, BFree),
  Low = fn:bit:and(fn:bit:xor(AL, BL), fn:bit:not(Free)), High = fn:bit:or(Low, Free).

clamped(R, Task, /unsigned, Bits, 0, Bits) :- view_task(R, /count, Task, _, Bits, _, _, _, _).

# Extending the sign keeps the unsigned order.
clamped(R, Task, /unsigned, Bits, Low, High) :-
  view_task(R, /sext, Task, _, Bits, AL, AH, _, _), :match_field(Task, /left, A), :match_field(A, /bits, Narrow),
  Low = fn:bit:zext(fn:bit:sext(AL, Narrow), Bits), High = fn:bit:zext(fn:bit:sext(AH, Narrow), Bits).

# From a result, on the left, back to an operand.

clamped(R, Task, /unsigned, Bits, Low, High) :-
  view_task(R, /low_bits, Task, _, Bits, AL, AH, _, _), Low = fn:bit:zext(AL, Bits), High = fn:bit:zext(AH, Bits).
clamped(R, Task, /unsigned, Bits, 0, AH) :- view_task(R, /unor, Task, _, Bits, _, AH, _, _).
clamped(R, Task, /unsigned, Bits, AL, High) :-
  view_task(R, /unand, Task, _, Bits, AL, AH, BL, _), High = fn:unsigned:saturating:plus(AH, fn:bit:zext(fn:bit:not(BL), Bits)).
clamped(R, Task, /unsigned, Bits, Low, High) :-
  divided(R, /dividend, Task, Bits, AL, AH, Small, Large), Low = fn:unsigned:saturating:mult(AL, Small),
  High = fn:unsigned:saturating:plus(fn:unsigned:saturating:mult(AH, Large), fn:minus(Large, 1)).
