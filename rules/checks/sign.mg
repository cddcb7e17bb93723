# Which examined values may be negative. Overflow is ignored: a sum of numbers that are not negative
# is taken not to be.

# The tests that rule out each kind of negative value.
excludes(/nonnegative, /any).
excludes(/nonnegative, /minus_one).
excludes(/not_minus_one, /minus_one).

cleared(V, B, Kind) :- value_passed(V, B, Test, _), excludes(Test, Kind).
cleared_on_the_way(V, B, Source, From, Kind) :- copy_passed(V, B, Source, From, Test, _), excludes(Test, Kind).

may_be_negative(V, B, Kind) :- suspect(V, B, Kind), !cleared(V, B, Kind).

never_negative(Name) :-
  :list:member(Name, ["abs", "labs", "llabs", "rand", "random", "ffs", "ctpop", "ctlz", "cttz", "getpagesize", "getpid",
    "strlen", "strnlen", "wcslen", "strspn", "strcspn", "fread", "fwrite", "usub.sat"]).

# These fail with -1, and with no other negative number.
fails_with_minus_one(Name) :-
  :list:member(Name, ["read", "pread", "readv", "write", "pwrite", "recv", "recvfrom", "recvmsg", "send", "sendto", "readlink",
    "getline", "getdelim", "lseek", "ftell", "ftello", "sysconf", "getc", "fgetc", "getchar"]).

known_result(I, /never) :- never_negative(Name), call_name(I, Name).
known_result(I, /minus_one) :- fails_with_minus_one(Name), call_name(I, Name).

suspect(V, B, /any) :- examined_input(V, B), !known_result(V, _).
suspect(V, B, /minus_one) :- examined_input(V, B), known_result(V, /minus_one).
suspect(C, B, /minus_one) :- examined_value(C, B), constant_int(C, -1).
suspect(C, B, /any) :- examined_value(C, B), constant_int(C, N), N < -1.

suspect(V, B, Kind) :-
  examined_copy(V, B, Source, From), may_be_negative(Source, From, Kind), !cleared_on_the_way(V, B, Source, From, Kind).

# The operands whose sign carries into the result.
carries(/add, 0).
carries(/add, 1).
carries(/mul, 0).
carries(/mul, 1).
carries(/sdiv, 0).
carries(/srem, 0).
carries(/shl, 0).
carries(/ashr, 0).
carries(/or, 0).
carries(/or, 1).
carries(/xor, 0).
carries(/xor, 1).
carries(/umax, 0).
carries(/umax, 1).

keeps(/sext).
keeps(/trunc).
keeps(/smin).

suspect(V, B, /any) :-
  examined_operand(V, B, Operation, N, Part), carries(Operation, N), may_be_negative(Part, B, _), !decrement(V, B, _).
suspect(V, B, Kind) :- examined_operand(V, B, Operation, _, Part), keeps(Operation), may_be_negative(Part, B, Kind).

needs_both(/and).
needs_both(/smax).
needs_both(/umin).

suspect(V, B, /any) :-
  examined_operand(V, B, Operation, 0, Left), needs_both(Operation), may_be_negative(Left, B, _),
  examined_operand(V, B, Operation, 1, Right), may_be_negative(Right, B, _).

# A difference is negative unless a test keeps the left side up or the right side down.
decrement(V, B, Left) :-
  examined_operand(V, B, /add, 0, Left), examined_operand(V, B, /add, 1, C), constant_int(C, N), N < 0.
decrement(V, B, Left) :- examined_operand(V, B, /sub, 0, Left), examined_operand(V, B, /sub, 1, C), constant_int(C, _).

suspect(V, B, /any) :- decrement(V, B, Left), !value_passed(Left, B, /floor, _), !constant_kind(Left, _).
suspect(V, B, /any) :- decrement(V, B, Left), may_be_negative(Left, B, _).
suspect(V, B, /any) :-
  examined_operand(V, B, /sub, 0, Left), examined_operand(V, B, /sub, 1, Right), !decrement(V, B, _), integer_width(V, Bits),
  Bits < 64, !value_passed(Left, B, /floor, _), !value_passed(Right, B, /cap, _).

# Cutting a number short may leave its top bit set.
suspect(V, B, /any) :-
  examined_operand(V, B, /trunc, 0, Wide), may_be_as_large(Wide, B, Most), integer_width(V, Bits),
  Below = fn:minus(Bits, 1), largest_of_width(Below, Room), Most > Room.
