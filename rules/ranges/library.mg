# The results of intrinsics and of the C library, by their plain names.

# A call that is an operation on its arguments from 0 to Last.
Decl call_computes(Inst, Operation, Last) descr [private()] bound [/inst, /name, /number].

computes("smin", /smin, 1).
computes("smax", /smax, 1).
computes("umin", /umin, 1).
computes("umax", /umax, 1).
computes("usub.sat", /usub_sat, 1).
computes("uadd.sat", /uadd_sat, 1).
computes(Name, /count, 0) :- :list:member(Name, ["ctpop", "ctlz", "cttz"]).
computes(Name, /abs, 0) :- :list:member(Name, ["abs", "labs", "llabs", "imaxabs"]).

integer_call(I, Name, Bits) :- library_callee(I, Name), integer_bits(I, Bits), !stranded(I).

# llvm.abs says in its second operand whether the least integer may occur.
keeps_least(I) :- integer_call(I, "abs", _), passes(I, 1, Flag), constant_int(Flag, 0).

call_computes(I, Operation, Last) :- computes(Name, Operation, Last), integer_call(I, Name, _), !keeps_least(I).
call_computes(I, /magnitude, 0) :- keeps_least(I).

computation(I, Operation, Bits, Left, Right) :-
  call_computes(I, Operation, Last), passes(I, 0, Left), passes(I, Last, Right), integer_bits(I, Bits), integer_bits(Left, Bits), integer_bits(Right, Bits).

# The result lies between two numbers, of which the first is at most 0.
returns(Name, -1, 255) :- :list:member(Name, ["getc", "fgetc", "getchar", "getc_unlocked", "fgetc_unlocked", "getchar_unlocked"]).
returns(Name, 0, 2147483647) :- :list:member(Name, ["rand", "random", "lrand48"]).
returns(Name, -1, 2147483647) :- :list:member(Name, ["sprintf", "snprintf", "vsprintf", "vsnprintf", "open", "socket", "accept"]).

# It is at most the size of an object. Least is -1 if that is its mark of failure.
measures(Name, 0) :- :list:member(Name, ["strlen", "strnlen", "wcslen", "wcsnlen", "strspn", "strcspn", "fread", "fwrite"]).
measures(Name, -1) :- :list:member(Name, ["read", "pread", "recv", "recvfrom", "write", "pwrite", "send", "sendto", "readlink", "getline", "getdelim"]).

# It is also at most this argument.
counts(Name, 2) :- :list:member(Name, ["read", "pread", "recv", "recvfrom", "write", "pwrite", "send", "sendto", "readlink", "fread", "fwrite"]).
counts(Name, 1) :- :list:member(Name, ["strnlen", "wcsnlen"]).

between(I, Least, Most) :- returns(Name, Least, Most), integer_call(I, Name, Bits), Bits >= 32.
between(I, Least, Most) :- measures(Name, Least), integer_call(I, Name, Bits), object_bits(Bits, Largest), Most = fn:bit:mask(Largest).

interval(I, Range) :- between(I, 0, Most), integer_bits(I, Bits), Range = {/bits: Bits, /least: 0, /most: Most, /low: 0, /high: Most}.
interval(I, Range) :-
  between(I, -1, Most), integer_bits(I, Bits), Range = {/bits: Bits, /least: -1, /most: Most, /low: 0, /high: fn:bit:mask(Bits)}.

# With MSG_TRUNC, the result is the length of the whole datagram.
receives(I) :- :list:member(Name, ["recv", "recvfrom"]), integer_call(I, Name, _).
as_received(I) :- receives(I), library_argument(I, 3, Flags), known_number(Flags, N), truncation_flag(Flag), fn:bit:and(N, Flag) = 0.
may_exceed(I) :- receives(I), !as_received(I).

truncation_flag(32).

limited(I, Operand) :-
  counts(Name, N), integer_call(I, Name, Bits), !may_exceed(I), between(I, _, _),
  library_operand(I, N, Operand), operand(I, Operand, V), integer_bits(V, Bits).

outside_node(I, Range) :- interval(I, Range), !limited(I, _).
own_node(I, I) :- limited(I, _).

step(I, /count_up_to, Bits, Range, Count) :- limited(I, N), interval(I, Range), argument(I, N, Count), integer_bits(I, Bits).

# The whole part of the square root of a constant, as in x < (long)sqrt(INT_MAX). It is found bit by bit.

radicand(I, N) :-
  :list:member(Name, ["sqrt", "sqrtf", "sqrtl"]), library_callee(Call, Name), passes(Call, 0, C), constant_whole(C, N), N >= 0,
  operand(I, 0, Call), :list:member(Opcode, [/fptosi, /fptoui]), inst(I, _, Opcode), integer_bits(I, Bits), Bits >= 32,
  value_ir_type(Call, IR), ir_type_bits(IR, Precision), Precision >= 64.

root(I, N, 0, 31) :- radicand(I, N).
root(I, N, Trial, Next) :- trial(I, N, _, Trial, Square, Next), :unsigned:le(Square, N).
root(I, N, Root, Next) :- trial(I, N, Root, _, Square, Next), :unsigned:gt(Square, N).

trial(I, N, Root, Trial, Square, Next) :-
  root(I, N, Root, Bit), Bit >= 0, Trial = fn:plus(Root, fn:bit:shl(1, Bit)), Square = fn:mult(Trial, Trial), Next = fn:minus(Bit, 1).

# constant_whole gives its greatest number for all that are greater, so INT64_MAX is known by its spelling.
own_node(I, Range) :-
  root(I, N, Root, -1), integer_bits(I, Bits), Root = fn:bit:sext(Root, Bits), radicand_fits(I, N),
  Range = {/bits: Bits, /least: Root, /most: Root, /low: Root, /high: Root}.

radicand_fits(I, N) :- radicand(I, N), extent(/signed, 64, _, Max), N < Max.
radicand_fits(I, N) :-
  radicand(I, N), operand(I, 0, Call), passes(Call, 0, C), value_text(C, Text),
  :list:member(Text, ["0x43E0000000000000", "0xK403DFFFFFFFFFFFFFFFE"]).
