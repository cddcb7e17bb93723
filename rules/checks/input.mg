# The checks on input that reaches a format, a command or an allocation. A parsed number counts for the
# last, since a library gets its input from its caller.

# An edge by which a function forwards a mark as a wrapper would. Sink is the kind of sink that it leads to.
Decl forwarded(Sink, From, Mark, To, Next, Kind, Via) descr [private()] bound [/name, /flow_node, /mark, /flow_node, /mark, /name, /value].

# A use at which the mark is dangerous.
Decl dangerous_use(Sink, Inst, Index, Value, Mark) descr [private()] bound [/name, /inst, /number, /value, /mark].

# The call by which input goes to a sink, itself or by wrappers.
Decl input_finding(Check, Inst, Value, Mark, Level) descr [private()] bound [/name, /inst, /value, /mark, /name].

Decl sink_check(Sink, Check) descr [private()] bound [/name, /name].

sink_check(/format, /tainted-format).
sink_check(/command, /tainted-command).
sink_check(/allocation, /tainted-allocation).

feared(Sink, /input) :- sink_check(Sink, _).
feared(/allocation, /parsed).

dangerous_use(Sink, I, N, V, Form) :-
  :list:member(Sink, [/format, /command]), taint_sink(Sink, I, N), operand(I, N, V), chosen_by(V, Form, /input, _),
  :list:member(Form, [/bytes, /text, /table, /kept]), inst_block(I, B), reachable_block(B), !infeasible_block(B).
dangerous_use(/allocation, I, N, V, Mark) :- size_use(I, N, /allocation), use_span(I, N, V, Mark, _, High), huge_size(Huge), High >= Huge.

leads(Sink, V, Mark) :- dangerous_use(Sink, _, _, V, Mark).
leads(Sink, From, Mark) :- forwarded(Sink, From, Mark, _, _, _, _).

incoming(Sink, From, Mark, To, Next, Kind, Via) :- leads(Sink, To, Next), mark_step(From, Mark, To, Next, Kind, Via).

# A wrapper may work out a size from its parameter, but passes text on as it is.
wrapper_step(Sink, From, /copy) :- incoming(Sink, From, _, _, _, /copy, _).
wrapper_step(/allocation, From, Kind) :-
  incoming(/allocation, From, _, _, _, Kind, _), :list:member(Kind, [/compute, /summary]), integer_bits(From, _), !typed_address(From).

forwarded(Sink, From, Mark, To, Next, Kind, Via) :-
  incoming(Sink, From, Mark, To, Next, Kind, Via), wrapper_step(Sink, From, Kind), !spoilt_surely(Via).
forwarded(Sink, Actual, Mark, P, Next, /argument, I) :- leads(Sink, P, Next), param(_, _, P), mark_in(I, _, Actual, Mark, P, Next).

# A spoilt size says more than that input reaches it.
spoilt_surely(I) :- spoils(I, _, Fault, Confidence), Confidence != /low, Fault != /negative .
spoilt_size(I, Level) :- size_finding(_, I, State, _, _), :match_field(State, /confidence, Level).

# The input is the function's own, unless it only forwards it.
own(Sink, Node, Mark, Source) :- leads(Sink, Node, Mark), control_seed(Node, Mark, Source, _, _), feared(Sink, Source).
own(Sink, Node, Next, Source) :-
  incoming(Sink, From, Mark, Node, Next, Kind, _), !wrapper_step(Sink, From, Kind), chosen_by(From, Mark, Source, _), feared(Sink, Source).
own(Sink, Node, Next, Source) :-
  leads(Sink, Node, Next), mark_out(_, Out, Mark, Node, Next), chosen_by(Out, Mark, Source, /free), !serves_all(Out), feared(Sink, Source).
own(Sink, To, Next, Source) :- own(Sink, From, Mark, Source), forwarded(Sink, From, Mark, To, Next, Kind, _), Kind != /argument .

hands_on(Sink, I, N, V, Mark, Source) :- dangerous_use(Sink, I, N, V, Mark), own(Sink, V, Mark, Source).
hands_on(Sink, I, N, V, Mark, Source) :- forwarded(Sink, V, Mark, _, _, /argument, I), own(Sink, V, Mark, Source), passes(I, N, V).

handover(Check, I, N, V, Mark, Level) :-
  hands_on(Sink, I, N, V, Mark, Source), sink_check(Sink, Check), source_level(Source, Level), !spoilt_size(I, Level), !modest(I, V, Mark, Source).

# An int that is not negative is what a parser's callers commonly allow.
modest(I, V, Mark, /parsed) :-
  hands_on(/allocation, I, N, V, Mark, /parsed), use_span(I, N, V, Mark, Low, High), Low >= 0, huge_size(Huge), High <= Huge.

input_finding(Check, I, V, Mark, Level) :- handover(Check, I, _, V, Mark, Level).

use_words(/tainted-format, /high, " holds input, and becomes a format in ").
use_words(/tainted-command, /high, " holds input, and becomes a command in ").
use_words(/tainted-allocation, /high, " is input with no upper limit, and becomes an allocation's size in ").
use_words(/tainted-allocation, /medium, " is a parsed number with no upper limit, and becomes an allocation's size in ").

taker(I, Name) :- handover(_, I, _, _, _, _), called_name(I, Name).
taker(I, "the stack") :- handover(_, I, _, _, _, _), inst(I, _, /alloca).

fault(/numbers, Check, I, N, I, V, Level, [Words, Name]) :- handover(Check, I, N, V, _, Level), use_words(Check, Level, Words), taker(I, Name).
