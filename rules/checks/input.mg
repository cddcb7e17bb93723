# The checks on what input reaches: a format, a command or an allocation.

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
  leads(Sink, To, Next), local_mark_step(From, Mark, To, Next, Kind, Via), input(From, Mark), wrapper_step(Sink, From, Kind),
  !spoils(Via, _, _, /high).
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
