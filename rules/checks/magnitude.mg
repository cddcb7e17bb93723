# How large an examined value may be. A value has a row for each source, since a maximum cannot be
# taken inside recursion. Computed bounds are rounded up where paths merge, so that loops end and rows
# stay few; a guard's own limit stays exact.

largest_of_width(0, 0).
largest_of_width(Next, Larger) :-
  largest_of_width(Bits, Most), Bits < 62, Next = fn:plus(Bits, 1), Larger = fn:plus(Most, Most, 1).
largest_of_width(Next, Most) :- largest_of_width(Bits, Most), Bits >= 62, Bits < 128, Next = fn:plus(Bits, 1).

grade_bits(-1, 0).
grade_bits(0, 4).
grade_bits(4, 7).
grade_bits(7, 8).
grade_bits(8, 12).
grade_bits(12, 15).
grade_bits(15, 16).
grade_bits(16, 20).
grade_bits(20, 24).
grade_bits(24, 28).
grade_bits(28, 31).
grade_bits(31, 32).
grade_bits(32, 62).

grade(-1, 0).
grade(Above, UpTo) :- grade_bits(Low, High), largest_of_width(Low, Above), largest_of_width(High, UpTo).

room(V, Most) :- examined_value(V, _), integer_width(V, Bits), largest_of_width(Bits, Most).

cap(V, B, Least) :- value_passed(V, B, /cap, Limit) |> do fn:group_by(V, B), let Least = fn:min(Limit).
copy_cap(V, B, Source, From, Least) :-
  copy_passed(V, B, Source, From, /cap, Limit) |> do fn:group_by(V, B, Source, From), let Least = fn:min(Limit).

# The most that a value can be by its width and its guards.
ceiling(V, B, Room) :- examined_value(V, B), room(V, Room), !cap(V, B, _).
ceiling(V, B, Room) :- cap(V, B, Limit), room(V, Room), Room < Limit.
ceiling(V, B, Limit) :- cap(V, B, Limit), room(V, Room), Limit <= Room.

bounded(V, B, Most, State) :- proposed(V, B, Most, State), ceiling(V, B, Limit), Most < Limit.
bounded(V, B, Limit, /exact) :- proposed(V, B, Most, _), ceiling(V, B, Limit), Most >= Limit.

may_be_as_large(V, B, Most) :- bounded(V, B, Most, _).

some_bound(Most) :- bounded(_, _, Most, _).
grade_of(Most, UpTo) :- some_bound(Most), grade(Above, UpTo), Most > Above, Most <= UpTo.

rounded(V, B, UpTo) :- bounded(V, B, Most, _), grade_of(Most, UpTo).

proposed(V, B, Room, /exact) :- examined_input(V, B), room(V, Room).
proposed(C, B, N, /rough) :- examined_value(C, B), constant_int(C, N), N >= 0.
proposed(C, B, 0, /rough) :- examined_value(C, B), constant_int(C, N), N < 0.

proposed(V, B, Most, State) :- examined_copy(V, B, Source, B), plain_copy(V, Source), bounded(Source, B, Most, State).

merges(V, B, Source, From) :- examined_copy(V, B, Source, From), !plain_copy(V, Source).

leaves(V, B, Most) :- bounded(V, B, Most, /exact).
leaves(V, B, UpTo) :- bounded(V, B, Most, /rough), grade_of(Most, UpTo).

capped(V, B, Source, From, Limit) :- merges(V, B, Source, From), copy_cap(V, B, Source, From, Limit).
uncapped(V, B, Source, From) :- merges(V, B, Source, From), !copy_cap(V, B, Source, From, _).

proposed(V, B, Most, /exact) :- uncapped(V, B, Source, From), leaves(Source, From, Most).
proposed(V, B, Most, /exact) :- capped(V, B, Source, From, Limit), leaves(Source, From, Most), Most < Limit.
proposed(V, B, Limit, /exact) :- capped(V, B, Source, From, Limit), leaves(Source, From, Most), Most >= Limit.

# The operands that the result does not exceed.
not_above(/zext, 0).
not_above(/trunc, 0).
not_above(/sub, 0).
not_above(/smax, 0).
not_above(/smax, 1).
not_above(/umax, 0).
not_above(/umax, 1).
not_above(/or, 0).
not_above(/or, 1).
not_above(/xor, 0).
not_above(/xor, 1).

proposed(V, B, Most, State) :- examined_operand(V, B, Operation, N, Part), not_above(Operation, N), bounded(Part, B, Most, State).

# What is sign-extended had one bit less for its magnitude.
signed_room(V, B, Part, Room) :- examined_operand(V, B, /sext, 0, Part), room(Part, Full), Room = fn:div(Full, 2).

proposed(V, B, Most, State) :- signed_room(V, B, Part, Room), bounded(Part, B, Most, State), Most < Room.
proposed(V, B, Room, /exact) :- signed_room(V, B, Part, Room), bounded(Part, B, Most, _), Most >= Room.

# Arithmetic with a constant is exact. Two variables are combined by their grades.
with_constant(V, B, Operation, Part, N) :-
  examined_operand(V, B, Operation, 1, C), constant_int(C, N), examined_operand(V, B, Operation, 0, Part).
with_constant(V, B, Operation, Part, N) :-
  examined_operand(V, B, Operation, 0, C), constant_int(C, N), commutes(Operation), examined_operand(V, B, Operation, 1, Part).
with_variable(V, B, Operation, Left, Right) :-
  examined_operand(V, B, Operation, 0, Left), examined_operand(V, B, Operation, 1, Right), !with_constant(V, B, _, _, _).

commutes(/add).
commutes(/mul).
commutes(/and).

inputs(V, B, Operation, Most, N, /rough) :- with_constant(V, B, Operation, Part, N), N >= 0, bounded(Part, B, Most, _).
inputs(V, B, Operation, L, R, /graded) :- with_variable(V, B, Operation, Left, Right), rounded(Left, B, L), rounded(Right, B, R).

proposed(V, B, Most, State) :- with_constant(V, B, _, Part, N), N < 0, bounded(Part, B, Most, State).

smaller(/and).
smaller(/smin).
smaller(/umin).
remainder(/srem).
remainder(/urem).
quotient(/sdiv).
quotient(/udiv).
shifts_right(/lshr).
shifts_right(/ashr).

factors(V, B, L, R, State) :- inputs(V, B, /mul, L, R, State).
factors(V, B, L, R, State) :- inputs(V, B, /shl, L, Bits, State), Bits < 62, largest_of_width(Bits, Below), R = fn:plus(Below, 1).

result(V, B, Huge, State) :- inputs(V, B, /shl, _, Bits, State), Bits >= 62, largest_of_width(62, Huge).
result(V, B, 0, State) :- factors(V, B, _, 0, State).

# Dividing by R + 1 errs on the safe side, and never divides by zero.
headroom(V, B, L, R, State, Fits) :-
  factors(V, B, L, R, State), R > 0, largest_of_width(62, Huge), Fits = fn:div(Huge, fn:plus(R, 1)).

result(V, B, Product, State) :- headroom(V, B, L, R, State, Fits), L <= Fits, Product = fn:mult(L, R).
result(V, B, Huge, State) :- headroom(V, B, L, _, State, Fits), L > Fits, largest_of_width(62, Huge).
result(V, B, Sum, State) :- inputs(V, B, /add, L, R, State), largest_of_width(62, Huge), R <= Huge, Sum = fn:plus(L, R).
result(V, B, L, State) :- inputs(V, B, Operation, L, R, State), smaller(Operation), L <= R.
result(V, B, R, State) :- inputs(V, B, Operation, L, R, State), smaller(Operation), R < L.
result(V, B, L, State) :- inputs(V, B, Operation, L, R, State), remainder(Operation), L < R.
result(V, B, Most, State) :- inputs(V, B, Operation, L, R, State), remainder(Operation), R > 0, R <= L, Most = fn:minus(R, 1).
result(V, B, L, /graded) :- inputs(V, B, Operation, L, _, /graded), quotient(Operation).
result(V, B, L, /graded) :- inputs(V, B, Operation, L, _, /graded), shifts_right(Operation).

divided(V, B, L, R) :- inputs(V, B, Operation, L, R, /rough), quotient(Operation), R > 0.
divided(V, B, L, R) :-
  inputs(V, B, Operation, L, Bits, /rough), shifts_right(Operation), largest_of_width(Bits, Below), R = fn:plus(Below, 1).
result(V, B, Most, /rough) :- divided(V, B, L, R), Most = fn:div(L, R).

proposed(V, B, Most, /rough) :- result(V, B, Most, _).
