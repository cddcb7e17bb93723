# The checks on what input reaches: a format, a command, an allocation, arithmetic and cuts.

# An edge by which a function forwards a mark as a wrapper would. Sink is the kind of sink that it leads to.
Decl forwarded(Sink, From, Mark, To, Next, Kind, Via) descr [private()] bound [/name, /flow_node, /mark, /flow_node, /mark, /name, /value].

# A use at which the mark is dangerous.
Decl dangerous_use(Sink, Inst, Index, Value, Mark) descr [private()] bound [/name, /inst, /number, /value, /mark].

# The call by which input goes to a sink, itself or by wrappers: straight to Next, or to the call if that is the sink.
Decl input_finding(Check, Inst, Value, Mark) descr [private()] bound [/name, /inst, /value, /mark].

Decl sink_check(Sink, Check) descr [private()] bound [/name, /name].

sink_check(/format, /tainted-format).
sink_check(/command, /tainted-command).
sink_check(/allocation, /tainted-allocation).

input(Node, Mark) :- controlled(Node, Mark, /high, _).

dangerous_use(Sink, I, N, V, Form) :-
  :list:member(Sink, [/format, /command]), taint_sink(Sink, I, N), operand(I, N, V), :list:member(Form, [/bytes, /text, /table]),
  input(V, Form), inst_block(I, B), feasible_block(B).
dangerous_use(/allocation, I, N, V, Mark) :-
  size_use(I, N, /allocation), use_span(I, N, V, Mark, _, High), input(V, Mark), huge_size(Huge), High >= Huge.

# A wrapper may work out a size from its parameter, but passes text on as it is.
wrapping(Sink, /copy) :- sink_check(Sink, _).
wrapping(/allocation, /compute).
wrapping(/allocation, /summary).

leads(Sink, V, Mark) :- dangerous_use(Sink, _, _, V, Mark).
leads(Sink, From, Mark) :- forwarded(Sink, From, Mark, _, _, _, _).

forwarded(Sink, From, Mark, To, Next, Kind, Via) :-
  leads(Sink, To, Next), local_mark_step(From, Mark, To, Next, Kind, Via), input(From, Mark), wrapper_step(Sink, From, Kind).
forwarded(Sink, Actual, Mark, P, Next, /argument, I) :-
  leads(Sink, P, Next), param(_, _, P), mark_in(I, _, Actual, Mark, P, Next), input(Actual, Mark).

wrapper_step(Sink, From, /copy) :- wrapping(Sink, /copy), flow_step(From, _, /copy, _).
wrapper_step(/allocation, From, Kind) :- wrapping(/allocation, Kind), integer_bits(From, _), !typed_address(From).

# The input is the function's own, unless it only forwards it.
own(Sink, Node, Mark) :- leads(Sink, Node, Mark), control_seed(Node, Mark, /high, _, _).
own(Sink, Node, Next) :-
  leads(Sink, Node, Next), local_mark_step(From, Mark, Node, Next, Kind, _), input(From, Mark), !wrapper_step(Sink, From, Kind).
own(Sink, Node, Next) :- leads(Sink, Node, Next), mark_out(_, Out, Mark, Node, Next), controlled(Out, Mark, /high, /free), !serves_all(Out).
own(Sink, To, Next) :- own(Sink, From, Mark), forwarded(Sink, From, Mark, To, Next, Kind, _), Kind != /argument .

hands_on(Sink, I, N, V, Mark) :- dangerous_use(Sink, I, N, V, Mark), own(Sink, V, Mark).
hands_on(Sink, I, N, V, Mark) :- forwarded(Sink, V, Mark, _, _, /argument, I), own(Sink, V, Mark), passes(I, N, V).

# A spoilt size says more than that input reaches it.
spoilt_by_input(I) :- size_finding(_, I, State, _, _), :match_field(State, /confidence, /high).

handover(Check, I, N, V, Mark) :- hands_on(Sink, I, N, V, Mark), sink_check(Sink, Check), Sink != /allocation .
handover(/tainted-allocation, I, N, V, Mark) :- hands_on(/allocation, I, N, V, Mark), !spoilt_by_input(I).

input_finding(Check, I, V, Mark) :- handover(Check, I, _, V, Mark).

use_words(/tainted-format, " holds input, and becomes a format in ").
use_words(/tainted-command, " holds input, and becomes a command in ").
use_words(/tainted-allocation, " is input with no upper limit, and becomes an allocation's size in ").

fault(/numbers, Check, I, N, I, V, /high, [Words, Name]) :- handover(Check, I, N, V, _), use_words(Check, Words), called_name(I, Name).
fault(/numbers, Check, I, N, I, V, /high, [" is input with no upper limit, and becomes the size of a stack allocation"]) :-
  handover(Check, I, N, V, _), inst(I, _, /alloca).

# Arithmetic that is meant to wrap: its result is masked, mixed or reduced, or its factor is a hash's.
modular_user(Opcode) :- :list:member(Opcode, [/and, /xor, /urem, /lshr, /or]).

wrapping_by_input(I, Sign) :- wraps(I, Sign), driven_out(I, Sign, V, Mark), input(V, Mark).

result(I, I) :- wrapping_by_input(I, _).
result(I, Next) :- result(I, V), operand(Next, _, V), inst(Next, _, Opcode), :list:member(Opcode, [/add, /zext, /trunc]), !wrapping_by_input(Next, _).
result(I, Copy) :- result(I, V), plain_copy(Copy, V).

modular(I) :- result(I, V), operand(User, 0, V), inst(User, _, Opcode), modular_user(Opcode).
modular(I) :- result(I, V), operand(User, 1, V), inst(User, _, Opcode), :list:member(Opcode, [/xor, /or]).
modular(I) :- wrapping_by_input(I, _), operand(Next, _, I), modular(Next).
modular(I) :- wrapping_by_input(I, _), inst(I, _, /mul), operand(I, _, C), constant_int(C, Factor), hash_factor(Least), fn:abs(Factor) >= Least.

# x - low < count is how one comparison tests both ends. A shift that is not a size's is one of bits.
modular(I) :- wrapping_by_input(I, /unsigned), operand(Test, 0, I), comparison_states(Test, _, I, /ult, C), constant_kind(C, _).
modular(I) :- wrapping_by_input(I, _), inst(I, F, /add), function_level(F, /optimised), operand(Test, 0, I), comparison_states(Test, _, I, /ult, _).
modular(I) :- wrapping_by_input(I, _), inst(I, _, /shl), !inst_flag(I, /nsw).

# A number that is taken apart loses nothing, and the EOF of getc and a byte's sign are no part of the input.
shifted(F, Name) :- :list:member(Opcode, [/lshr, /ashr]), inst(I, F, Opcode), operand(I, 0, V), tested_name(V, Name).

taken_apart(I) :- wrapping_by_input(I, _), inst(I, F, /trunc), operand(I, 0, V), tested_name(V, Name), shifted(F, Name).
taken_apart(I) :- wrapping_by_input(I, _), inst(I, _, /trunc), operand(I, 0, V), inst(V, _, Opcode), :list:member(Opcode, [/lshr, /ashr, /and, /or]).
taken_apart(I) :- wrapping_by_input(I, _), inst(I, _, /trunc), harmless_cut(I).
taken_apart(I) :-
  wrapping_by_input(I, _), inst(I, _, /trunc), !narrow_arithmetic(I), use_range(I, 0, /signed, Low, High), integer_bits(I, Bits),
  High <= fn:bit:mask(Bits), Low >= fn:bit:not(fn:bit:mask(fn:minus(Bits, 1))).

# C computes with chars and shorts as ints, so that their overflow is a cut.
narrow_arithmetic(I) :-
  wrapping_by_input(I, _), inst(I, _, /trunc), operand(I, 0, Result), inst(Result, _, Opcode), :list:member(Opcode, [/add, /sub, /mul]),
  operand(Result, _, V), bare_value(V, Leader), !constant_kind(V, _), integer_bits(I, Bits), integer_bits(Leader, Bits).

# An origin of a size is reported with the size, and one overflow in an expression stands for those that it causes.
spoils_size(I) :- size_finding(_, _, _, I, _).
lost(I) :- wrapping_by_input(I, _), !modular(I), !taken_apart(I).
follows(I) :- lost(I), operand(I, _, V), bare_value(V, Earlier), lost(Earlier), !inst(Earlier, _, /trunc).

arithmetic_check(I, /tainted-truncation) :- lost(I), inst(I, _, /trunc), !narrow_arithmetic(I).
arithmetic_check(I, /tainted-overflow) :- lost(I), !inst(I, _, /trunc).
arithmetic_check(I, /tainted-overflow) :- lost(I), narrow_arithmetic(I).

overflowing(Check, I, N, V, Mark) :-
  arithmetic_check(I, Check), !spoils_size(I), !follows(I), wraps(I, Sign), driven_out(I, Sign, V, Mark), input(V, Mark), operand(I, N, V).

input_finding(Check, I, V, Mark) :- overflowing(Check, I, _, V, Mark).

fault(/numbers, /tainted-truncation, I, N, I, V, /high, [" holds input, and is cut to ", Bits, " bits, which may not hold it"]) :-
  overflowing(/tainted-truncation, I, N, V, _), integer_bits(I, Bits).
fault(/numbers, /tainted-overflow, I, N, I, V, /high, [" holds input, and ", Sign, " arithmetic on it may overflow ", Bits, " bits"]) :-
  overflowing(/tainted-overflow, I, N, V, _), integer_bits(I, Bits), wraps(I, Sign).
