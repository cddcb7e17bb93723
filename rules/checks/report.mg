# The rows that irlog check reads, so that one evaluation gives a finding and all that is printed of it.

# Help is "" if there is none. A check that shares its rules with no other is its own Family.
Decl described_check(Check, Severity, Summary, Help, Family) descr [private()] bound [/any, /name, /string, /string, /any].

help(Check, Text) :- check_help(Check, Text).
help(Check, "") :- check_description(Check, _, _), !check_help(Check, _).

family(Check, Family) :- check_family(Check, Family).
family(Check, Check) :- check_description(Check, _, _), !check_family(Check, _).

described_check(Check, Severity, Summary, Help, Family) :-
  check_description(Check, Severity, Summary), help(Check, Help), family(Check, Family).

# A place that belongs to a finding. Role is /finding for its own instruction, /origin for a cause,
# /step for a step of its path, and /sink for a call that takes its size in the end. What is unknown is "" or -1.
Decl finding_place(Inst, Check, Index, Message, Variable, Confidence, Role, Order, At, Note, Function, Position)
  descr [private()] bound [/inst, /any, /number, /any, /string, /name, /name, /number, /inst, /any, /string, /number].

# One role of finding_place. Its first column lets irlog check leave out the roles that it does not print.
Decl finding_part(Role, Check, Inst, Order, At, Note) descr [private()] bound [/name, /any, /inst, /number, /inst, /any].

listed(I, Check, N, Message) :- use_finding(Check, I, N, Message).
listed(I, Check, -1, Message) :- finding(Check, I, Message), !use_finding(Check, I, _, Message).

variable(Check, I, Variable) :- finding_variable(Check, I, Variable).
variable(Check, I, "") :- listed(I, Check, _, _), !finding_variable(Check, I, _).

outranked(Check, I, /high) :- finding_confidence(Check, I, Other), Other != /high .
outranked(Check, I, /medium) :- finding_confidence(Check, I, /low).

confidence(Check, I, Confidence) :- finding_confidence(Check, I, Confidence), !outranked(Check, I, Confidence).
confidence(Check, I, /high) :- listed(I, Check, _, _), !finding_confidence(Check, I, _).

finding_part(/finding, Check, I, 0, I, "") :- listed(I, Check, _, _).
finding_part(/origin, Check, I, 0, Origin, "") :- finding_origin(Check, I, Origin), Origin != I.
finding_part(/step, Check, I, Order, At, Note) :- finding_step(Check, I, Order, At, Note).

shown(At) :- finding_part(_, _, _, _, At, _).

# A user's rule may put a finding on another value. It is then shown without a position, and not lost.
within(At, Function, Position) :- shown(At), inst(At, F, _), function_label(F, Function), inst_position(At, Position).
within(At, "-", -1) :- shown(At), !inst(At, _, _).

finding_place(I, Check, N, Message, Variable, Confidence, Role, Order, At, Note, Function, Position) :-
  listed(I, Check, N, Message), variable(Check, I, Variable), confidence(Check, I, Confidence),
  finding_part(Role, Check, I, Order, At, Note), within(At, Function, Position).

# Checks that one set of rules finds together.
Decl check_family(Check, Family) descr [private()] bound [/name, /name].

# Baselines that predate confidences name the call that takes a size in the end.
follows(I, Node, Concern) :-
  reported_at(Check, I, _), check_family(Check, /numbers), size_handover(I, N, Actual, Concern), number_in(I, N, Actual, Node).
follows(I, To, Concern) :- follows(I, From, Concern), size_step(From, To, Concern, _, _).
follows(I, Formal, Concern) :- follows(I, Actual, Concern), number_in(_, _, Actual, Formal), size_node(Formal, Concern, /open).
follows(I, Result, Concern) :-
  follows(I, Out, Concern), size_node(Out, Concern, /inside), flow_out(_, Out, Result), size_node(Result, Concern, _), past_memory(I, Out).

past_memory(I, Region) :- follows(I, Region, _), lasting_region(Region).
past_memory(I, To) :- past_memory(I, From), size_step(From, To, _, _, _).
past_memory(I, Result) :- past_memory(I, Out), flow_out(_, Out, Result), size_node(Result, _, _).

sink_of(I, I) :- reported_at(Check, I, _), check_family(Check, /numbers), size_use(I, _, _).
sink_of(I, Sink) :- follows(I, V, _), operand(Sink, N, V), size_use(Sink, N, _).

sink_name(Sink, Name) :- sink_of(_, Sink), called_name(Sink, Name).
sink_name(Sink, "a stack allocation") :- sink_of(_, Sink), inst(Sink, _, /alloca).

finding_part(/sink, Check, I, 0, Sink, Name) :- reported_at(Check, Place, I), sink_of(Place, Sink), sink_name(Sink, Name).
