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
