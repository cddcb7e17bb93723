# The rows that irlog check reads, so that one evaluation gives a finding and all that is printed of it.

# A place that belongs to a finding: Role is /finding for its own instruction and /origin for a
# cause. What is unknown is "" or -1. File is "" where Line is a place in the IR itself.
Decl finding_place(Inst, Check, Index, Message, Variable, Role, At, Function, Position, File, Line, Column)
  descr [private()] bound [/inst, /any, /number, /any, /string, /name, /inst, /any, /number, /string, /number, /number].

listed(I, Check, N, Message) :- use_finding(Check, I, N, Message).
listed(I, Check, -1, Message) :- finding(Check, I, Message), !use_finding(Check, I, _, Message).

named(I, Check, N, Message, Variable) :- listed(I, Check, N, Message), finding_variable(Check, I, Variable).
named(I, Check, N, Message, "") :- listed(I, Check, N, Message), !finding_variable(Check, I, _).

role(I, Check, /finding, I) :- listed(I, Check, _, _).
role(I, Check, /origin, Origin) :- listed(I, Check, _, _), finding_origin(Check, I, Origin), Origin != I.

shown(At) :- role(_, _, _, At).

# A user's rule may put a finding on another value. It is then shown without a position, and not lost.
within(At, Function, Position) :- shown(At), inst(At, F, _), function_label(F, Function), inst_position(At, Position).
within(At, "-", -1) :- shown(At), !inst(At, _, _).

# Line 0 marks code that the compiler merged from several lines.
in_source(At, File, Line, Column) :- shown(At), source_location(At, File, Line, Column), Line > 0.

where(At, File, Line, Column) :- in_source(At, File, Line, Column).
where(At, "", Line, 0) :- shown(At), !in_source(At, _, _, _), inst_line(At, Line).
where(At, "", -1, 0) :- shown(At), !in_source(At, _, _, _), !inst_line(At, _).

finding_place(I, Check, N, Message, Variable, Role, At, Function, Position, File, Line, Column) :-
  named(I, Check, N, Message, Variable), role(I, Check, Role, At), within(At, Function, Position), where(At, File, Line, Column).
