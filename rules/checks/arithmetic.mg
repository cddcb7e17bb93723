# What arithmetic makes of a span. With its other operand fixed, an operation is X * Scale / Divisor + Shift.

# An instruction's operation: its opcode, or what an intrinsic or library function stands for.
Decl operation(Inst, Operation) descr [private()] bound [/inst, /name].

# With this mark on one operand, the result does not fit its width as /signed or as /unsigned.
Decl driven_out(Inst, Sign, Value, Mark) descr [private()] bound [/inst, /name, /value, /mark].

# An operation whose result goes back to where its first operand came from.
Decl in_place(Inst) descr [private()] bound [/inst].

named_operation(Name, /mul) :- :list:member(Name, ["umul.with.overflow", "smul.with.overflow"]).
named_operation(Name, /add) :- :list:member(Name, ["uadd.with.overflow", "sadd.with.overflow", "uadd.sat", "sadd.sat"]).
named_operation(Name, /max) :- :list:member(Name, ["smax", "umax"]).
named_operation(Name, /min) :- :list:member(Name, ["smin", "umin"]).
named_operation(Name, /abs) :- :list:member(Name, ["abs", "labs", "llabs", "imaxabs"]).

operation(I, Opcode) :- computing_opcode(Opcode), inst(I, _, Opcode).
operation(I, Operation) :- named_operation(Name, Operation), call_name(I, Name).

# A character is turned into a digit after a test of its class, which is seldom one that ranges can follow.
Decl digit(Inst) descr [private()] bound [/inst].

less_first_digit(I, V) :- inst(I, _, /sub), operand(I, 1, C), constant_int(C, K), first_digit(K), operand(I, 0, V).
less_first_digit(I, V) :- inst(I, _, /add), operand(I, 1, C), constant_int(C, Less), K = fn:minus(0, Less), first_digit(K), operand(I, 0, V).

digit(I) :- less_first_digit(I, V), bare_value(V, Leader), integer_bits(Leader, 8).

mark_step(V, Mark, I, Next, /compute, I) :- digit(I), use_span(I, 0, V, Mark, _, _), !taint_barrier(I), Next = fn:pair(0, 9).

# Each further digit multiplies the number so far by the base.
appends(Sum, V) :-
  digit(I), bare_value(V, I), operand(Sum, _, V), operation(Sum, /add), operand(Sum, _, Product), operation(Product, /mul), Product != V.

mark_step(V, Mark, Sum, Next, /compute, Sum) :-
  appends(Sum, V), marked(V, Mark), integer_bits(Sum, Bits), whole_span(Bits, Next), :match_pair(Next, 0, _), !taint_barrier(Sum).

entering(I, N, Operation) :- use_span(I, N, _, _, _, _), operation(I, Operation), !taint_barrier(I), !digit(I).

other(0, 1).
other(1, 0).

constant_partner(I, N, Operation, K) :- entering(I, N, Operation), other(N, M), fixed_operand(I, M, K).

partner(I, N, Operation, K) :- constant_partner(I, N, Operation, K).
partner(I, N, Operation, K) :-
  entering(I, N, Operation), nominal_operand(Operation, Usual), other(N, M), operand_range(I, M, Low, High, _, _), Low < High,
  K = fn:greatest(Low, fn:least(High, Usual)), !ordered_difference(I).
partner(I, N, /mul, High) :- entering(I, N, /mul), other(N, M), use_span(I, M, _, _, _, High), High > 2.
partner(I, N, /add, High) :- entering(I, N, /add), other(N, M), use_span(I, M, _, _, _, High), large_term(Least), High >= Least.

# Of a difference of two variables, a test of either is taken to have ordered them.
ordered_difference(I) :- inst(I, _, /sub), trusted_use(I, 0, /small).
ordered_difference(I) :- inst(I, _, /sub), trusted_use(I, 1, /large).

linear(I, N, 1, 1, K) :- partner(I, N, /add, K).
linear(I, 0, 1, 1, Shift) :- partner(I, 0, /sub, K), Shift = fn:saturating:minus(0, K).
linear(I, 1, -1, 1, K) :- partner(I, 1, /sub, K).
linear(I, N, K, 1, 0) :- partner(I, N, /mul, K).
linear(I, 0, Scale, 1, 0) :- partner(I, 0, /shl, K), K >= 0, Scale = fn:saturating:shl(1, K).
linear(I, 0, 1, K, 0) :- constant_partner(I, 0, Operation, K), :list:member(Operation, [/sdiv, /udiv]), K > 0.
linear(I, 0, 1, Divisor, 0) :-
  constant_partner(I, 0, Operation, K), :list:member(Operation, [/ashr, /lshr]), K >= 0, Divisor = fn:saturating:shl(1, K).
linear(I, N, -1, 1, -1) :- constant_partner(I, N, /xor, -1).
linear(I, 0, -1, 1, 0) :- entering(I, 0, /abs).
linear(I, N, 1, 1, 0) :- entering(I, N, Operation), :list:member(Operation, [/sext, /zext, /trunc, /or, /max, /abs]).
linear(I, 0, 1, 1, 0) :- entering(I, 0, /sub), ordered_difference(I).

# The ranges of the result's uses apply a constant mask, modulus or minimum. A variable one ends the span.
linear(I, N, 1, 1, 0) :- constant_partner(I, N, Operation, _), :list:member(Operation, [/and, /min]).
linear(I, 0, 1, 1, 0) :- constant_partner(I, 0, Operation, _), :list:member(Operation, [/urem, /srem]).

# The masks ~(step - 1) and -step do not: they clear only low bits.
Decl aligned_operand(Inst, Index) descr [private()] bound [/inst, /number].

alignment_mask(I) :- inst(I, _, /xor), operand(I, 1, C), constant_int(C, -1).
alignment_mask(I) :- inst(I, _, /sub), operand(I, 0, C), constant_int(C, 0).

aligned_operand(I, N) :- alignment_mask(Mask), bare_value(V, Mask), operand(I, M, V), inst(I, _, /and), other(N, M).

linear(I, N, 1, 1, 0) :- entering(I, N, /and), aligned_operand(I, N).

reads_unsigned(I) :- :list:member(Opcode, [/zext, /udiv, /lshr]), inst(I, _, Opcode).

read_as(I, N, V, Mark, Low, High) :- use_span(I, N, V, Mark, Low, High), !reads_unsigned(I).
read_as(I, N, V, Mark, Low, High) :- use_span(I, N, V, Mark, Low, High), reads_unsigned(I), Low >= 0.
read_as(I, N, V, Mark, From, To) :-
  use_span(I, N, V, Mark, Low, High), reads_unsigned(I), Low < 0, integer_bits(V, Bits), Most = fn:bit:mask(63),
  From = fn:unsigned:least(Most, fn:bit:zext(Low, Bits)), To = fn:unsigned:least(Most, fn:bit:zext(High, Bits)).

# The exact result, as far as 64 bits hold it.
exact(I, V, Mark, Least, Most) :-
  read_as(I, N, V, Mark, Low, High), linear(I, N, Scale, Divisor, Shift),
  A = fn:saturating:plus(fn:div(fn:saturating:mult(Low, Scale), Divisor), Shift),
  B = fn:saturating:plus(fn:div(fn:saturating:mult(High, Scale), Divisor), Shift), Least = fn:least(A, B), Most = fn:greatest(A, B).
exact(I, V, Mark, Least, Most) :-
  use_span(I, 1, V, Mark, Low, High), Low >= 0, partner(I, 1, /shl, K), K > 0,
  Least = fn:saturating:shl(K, Low), Most = fn:saturating:shl(K, High).

grows(I) :- :list:member(Operation, [/add, /sub, /mul, /shl]), operation(I, Operation).

result_bits(I, Bits) :- operation(I, _), integer_bits(I, Bits).
result_bits(I, Bits) :- grows(I), !integer_bits(I, _), operand(I, 0, V), integer_bits(V, Bits).

# At 64 bits, a result that has reached either end may have been stopped there.
room(I, Low, High) :- exact(I, _, _, _, _), result_bits(I, Bits), Bits < 64, High = fn:bit:mask(fn:minus(Bits, 1)), Low = fn:bit:not(High).
room(I, Low, High) :- exact(I, _, _, _, _), result_bits(I, 64), !grows(I), High = fn:bit:mask(63), Low = fn:bit:not(High).
room(I, Low, High) :- exact(I, _, _, _, _), result_bits(I, 64), grows(I), High = fn:minus(fn:bit:mask(63), 1), Low = fn:bit:not(High).

driven_out(I, /signed, V, Mark) :- exact(I, V, Mark, Least, _), room(I, Low, _), Least < Low.
driven_out(I, /signed, V, Mark) :- exact(I, V, Mark, _, Most), room(I, _, High), Most > High.

# An overflow is a fault of its own, so what it would wrap to is not followed. A cut does wrap, and so do the bits of an unsigned number.
fitting(I, V, Mark, From, To) :-
  exact(I, V, Mark, Least, Most), result_bits(I, Bits), High = fn:bit:mask(fn:minus(Bits, 1)),
  From = fn:greatest(Least, fn:bit:not(High)), To = fn:least(Most, High), From <= To.

wraps_round(I) :- operation(I, /trunc).
wraps_round(I) :- grows(I), !value_sign(I, /signed), !inst_flag(I, /nsw), !never_below(I).
wraps_round(I) :- assembles(I).
wraps_round(Raised) :- sign_extends(I, _, _), operand(I, 0, Raised).

piece(I, V, Mark, Low, Most) :- fitting(I, V, Mark, Least, Most), Most >= 0, Low = fn:greatest(Least, 0).
piece(I, V, Mark, Least, High) :- fitting(I, V, Mark, Least, Most), Least < 0, High = fn:least(Most, -1), !never_below(I).

# Two variables are a meeting of paths, and their result is rounded as at any other.
of_two(I) :- operation(I, _), operand_range(I, 0, A, B, _, _), A < B, operand_range(I, 1, C, D, _, _), C < D.

# What is taken from a remainder in place has been cut to fit, and an unsigned difference is a fault of its own.
never_below(I) :- of_two(I), operation(I, /sub), in_place(I).
never_below(I) :- of_two(I), operation(I, /sub), value_sign(I, /unsigned).

in_place(I) :- in_variable(I, _).
in_place(I) :- operation(I, _), flow_step(I, Region, /write, _), operand(I, 0, V), accessed_region(V, Region).

# The same for a local variable, whose Value it was before.
Decl in_variable(Inst, Value) descr [private()] bound [/inst, /value].

in_variable(I, V) :- slot_store(Slot, _, I), inst(I, _, Opcode), computing_opcode(Opcode), operand(I, 0, V), slot_load(Slot, V).
in_variable(I, Phi) :- inst(Phi, _, /phi), operand(Phi, _, I), inst(I, _, Opcode), computing_opcode(Opcode), operand(I, 0, Phi).
in_variable(I, Phi) :- inst(Phi, _, /phi), operand(Phi, _, I), inst(I, _, /add), operand(I, 1, Phi).

cut_at_once(I) :- inst(Cut, _, /trunc), operand(Cut, 0, I).
rounds(I) :- of_two(I), !cut_at_once(I).

span_to_round(Low, High) :- piece(I, _, _, Low, High), rounds(I).

mark_step(V, Mark, I, Next, /compute, I) :- piece(I, V, Mark, Low, High), !rounds(I), !makes_room(I), Next = fn:pair(Low, High).
mark_step(V, Mark, I, Next, /compute, I) :- piece(I, V, Mark, Low, High), rounds(I), rounded_span(Low, High, Next).

# The bytes that join a shifted one fill the bits below it.
makes_room(I) :- inst(I, _, /shl), operand(I, 1, C), constant_int(C, 8).
makes_room(I) :- assembles(I).

mark_step(V, Mark, I, Next, /compute, I) :- piece(I, V, Mark, Low, High), makes_room(I), Low >= 0, Next = fn:pair(0, fn:bit:mask(fn:bit:length(High))).
mark_step(V, Mark, I, Next, /compute, I) :- piece(I, V, Mark, Low, _), makes_room(I), Low < 0, Next = fn:pair(Low, -1).

mark_step(V, Mark, I, Next, /compute, I) :- driven_out(I, /signed, V, Mark), wraps_round(I), result_bits(I, Bits), whole_span(Bits, Next).
mark_step(V, Mark, I, Next, /swap, I) :-
  use_span(I, 0, V, Mark, Low, High), Low < High, flow_step(V, I, /swap, _), integer_bits(I, Bits), whole_span(Bits, Next).
mark_step(V, Mark, I, Mark, /compute, I) :- repacks(V, I), marked(V, Mark).

repacks(V, I) :- :list:member(Opcode, [/extractvalue, /insertvalue]), inst(I, _, Opcode), operand(I, _, V), !integer_bits(I, 1).

# As unsigned, the negative numbers are the largest, so a sum or difference wraps where it crosses zero.
driven_out(I, /unsigned, V, Mark) :-
  use_span(I, N, V, Mark, _, High), linear(I, N, 1, 1, Shift), High < 0, fn:saturating:plus(High, Shift) >= 0.
driven_out(I, /unsigned, V, Mark) :-
  use_span(I, N, V, Mark, Low, _), linear(I, N, 1, 1, Shift), Low >= 0, fn:plus(Low, Shift) < 0, Shift < 0.
driven_out(I, /unsigned, V, Mark) :- use_span(I, 1, V, Mark, _, High), partner(I, 1, /sub, K), :unsigned:gt(High, K).
driven_out(I, /unsigned, V, Mark) :-
  use_span(I, N, V, Mark, _, High), linear(I, N, Scale, 1, 0), Scale > 1, integer_bits(I, Bits),
  :unsigned:gt(fn:bit:zext(High, Bits), fn:unsigned:div(fn:bit:mask(Bits), Scale)).
driven_out(I, /unsigned, V, Mark) :-
  use_span(I, 1, V, Mark, _, High), partner(I, 1, /shl, K), K > 0, integer_bits(I, Bits), High > fn:minus(Bits, fn:bit:length(K)).
driven_out(I, /unsigned, V, Mark) :-
  use_span(I, 0, V, Mark, _, High), operation(I, /trunc), integer_bits(I, Bits), :unsigned:gt(High, fn:bit:mask(Bits)).
