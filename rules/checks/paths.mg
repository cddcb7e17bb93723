# The path of each finding has three legs: from the outside to the origin, on to the call that hands the
# value over, and from there to its use. Each is a shortest one, and shows only calls and lasting memory.

# A point of the first leg, of the last, or the finding at which one of those ends.
Decl waypoint(Point) descr [sort(), private()]
  bound [.Struct</node: /flow_node, /mark: /mark, /source: /name, /phase: /name>]
  bound [.Struct</node: /flow_node, /mark: /mark, /sink: /name>]
  bound [.Struct</node: /flow_node, /concern: /name, /phase: /name>]
  bound [.Struct</leg: /name, /check: /name, /place: /inst>].

# One breadth-first search finds all legs: forwards from the seeds, and backwards from the sinks.
Decl trail(Round, Point, Before, Depth) descr [private(), staged(Round, "longest_path")] bound [/number, /waypoint, /waypoint, /number].

# A step of a built-in check. The first column is as in fault.
Decl fault_step(Family, Check, Place, Order, At, Note) descr [private()] bound [/name, /name, /inst, /number, /inst, /string].

# The first leg.

witness(Check, I, V, Mark, Level) :-
  size_finding(Check, I, State, Origin, Fault), :match_field(State, /confidence, Level), spoiling_mark(Origin, Fault, V, Mark, Level).
witness(Check, I, V, Mark, Level) :- input_finding(Check, I, V, Mark, Level).
witness(Check, I, V, Mark, Level) :- overflow_mark(Check, I, V, Mark, Level).
witness(/unchecked-index, I, V, Mark, Level) :- index_mark(I, V, Mark, Level).
witness(/mixed-sign, I, V, Mark, Level) :- mixed_mark(I, V, Mark, Level).

evidence(Check, Place, V, Mark, Rank) :-
  witness(Check, Place, V, Mark, Level), reported_at(Check, Place, I), finding_confidence(Check, I, Level), source_level(Source, Level),
  chosen_by(V, Mark, Source, _), source_rank(Source, Rank).
best_source(Check, Place, Least) :- evidence(Check, Place, V, Mark, Rank) |> do fn:group_by(Check, Place), let Least = fn:min(Rank).

source_rank(/input, 1).
source_rank(/parsed, 2).
source_rank(/caller, 3).
source_rank(/unseen, 4).
source_rank(/state, 5).

ending(Check, Place, V, Mark, Source, Phase) :-
  best_source(Check, Place, Rank), evidence(Check, Place, V, Mark, Rank), source_rank(Source, Rank), chosen_by(V, Mark, Source, Phase).

leading(V, Mark, Source, Phase) :- ending(_, _, V, Mark, Source, Phase).
leading(From, Mark, Source, Phase) :- advance(From, Mark, Phase, _, _, _, Source, _, _).

advance(From, Mark, Phase, To, Next, Phase, Source, Kind, Via) :-
  leading(To, Next, Source, Phase), !lasting_region(To), mark_step(From, Mark, To, Next, Kind, Via), chosen_by(From, Mark, Source, Phase).
advance(From, Mark, Phase, To, Next, /free, Source, Kind, Via) :-
  leading(To, Next, Source, /free), lasting_region(To), mark_step(From, Mark, To, Next, Kind, Via), chosen_by(From, Mark, Source, Phase).
advance(From, Mark, Phase, To, Next, /entered, Source, /argument, I) :-
  leading(To, Next, Source, /entered), mark_in(I, _, From, Mark, To, Next), chosen_by(From, Mark, Source, Phase).
advance(From, Mark, /free, To, Next, /free, Source, /return, I) :-
  leading(To, Next, Source, /free), mark_out(I, From, Mark, To, Next), chosen_by(From, Mark, Source, /free), !serves_all(From).

root(Point, Cause) :-
  leading(Node, Mark, Source, Phase), control_seed(Node, Mark, Source, Phase, Cause),
  Point = {/node: Node, /mark: Mark, /source: Source, /phase: Phase}.

link(A, B, Kind, Via) :-
  advance(From, Mark, Phase, To, Next, Later, Source, Kind, Via),
  A = {/node: From, /mark: Mark, /source: Source, /phase: Phase}, B = {/node: To, /mark: Next, /source: Source, /phase: Later}.
link(A, B, /end, Place) :-
  ending(Check, Place, V, Mark, Source, Phase), A = {/node: V, /mark: Mark, /source: Source, /phase: Phase},
  B = {/leg: /first, /check: Check, /place: Place}.

# The last leg of a spoilt size.

descent(Check, I, Formal, Concern) :-
  size_finding(Check, I, State, _, Fault), reported_at(Check, I, _), !size_use(I, _, _), :match_field(State, /operand, N),
  fault_kind(Fault, Concern, _, _), number_in(I, N, _, Formal), size_node(Formal, Concern, /open).

below(Formal, Concern, /open) :- descent(_, _, Formal, Concern).
below(To, Concern, Later) :- size_link(_, _, To, Later, Concern, _, _).

size_link(From, Phase, To, Phase, Concern, Kind, Via) :-
  below(From, Concern, Phase), size_onward(From, To, Concern, Kind, Via), !lasting_region(From), size_node(To, Concern, Phase).
size_link(From, Phase, To, Later, Concern, Kind, Via) :-
  below(From, Concern, Phase), size_onward(From, To, Concern, Kind, Via), lasting_region(From), size_node(To, Concern, Later).
size_link(From, /open, Formal, /open, Concern, /argument, I) :-
  below(From, Concern, /open), size_handover(I, N, From, Concern), number_in(I, N, From, Formal), size_node(Formal, Concern, /open).
size_link(Out, /inside, Result, Later, Concern, /return, I) :-
  below(Out, Concern, /inside), flow_out(I, Out, Result), size_node(Result, Concern, Later).

sink_point(Point, I) :- below(V, Concern, /open), size_sink(I, _, V, Concern), Point = {/node: V, /concern: Concern, /phase: /open}.

link(B, A, Kind, Via) :-
  size_link(From, Phase, To, Later, Concern, Kind, Via),
  A = {/node: From, /concern: Concern, /phase: Phase}, B = {/node: To, /concern: Concern, /phase: Later}.
link(B, A, /end, I) :-
  descent(Check, I, Formal, Concern), A = {/leg: /last, /check: Check, /place: I}, B = {/node: Formal, /concern: Concern, /phase: /open}.

# The last leg of input that wrappers forward.

sink_point(Point, I) :- dangerous_use(Sink, I, _, V, Mark), Point = {/node: V, /mark: Mark, /sink: Sink}.

link(B, A, Kind, Via) :-
  forwarded(Sink, From, Mark, To, Next, Kind, Via), A = {/node: From, /mark: Mark, /sink: Sink}, B = {/node: To, /mark: Next, /sink: Sink}.
link(B, A, /end, I) :-
  input_finding(Check, I, V, Mark, _), sink_check(Sink, Check), forwarded(Sink, V, Mark, P, Next, /argument, I),
  A = {/leg: /last, /check: Check, /place: I}, B = {/node: P, /mark: Next, /sink: Sink}.

# The search.

front(0, Point, Point) :- root(Point, _).
front(0, Point, Point) :- sink_point(Point, _).
front(Next, To, Before) :-
  front(R, From, Earlier), link(From, To, Kind, Via), !trail(R, To, _, _), Next = fn:plus(R, 1)
  |> do fn:group_by(Next, To), let Before = fn:least(From).

trail(R, Point, Before, R) :- front(R, Point, Before).
trail(Next, Point, Before, Depth) :- trail(R, Point, Before, Depth), Next = fn:plus(R, 1).

on_leg(Leg, Check, Place, End) :- link(_, End, /end, Place), :match_field(End, /leg, Leg), :match_field(End, /check, Check).
on_leg(Leg, Check, Place, Before) :- on_leg(Leg, Check, Place, Point), trail(_, Point, Before, _).

# What each edge says.

# Memory is worth a step if another function may read it.
lasting_access(I) :- accessed_region(I, Region), lasting_region(Region).

phrase(/argument, "passed to ").
phrase(/return, "comes from ").
phrase(/summary, "passes through ").
phrase(/fill, "copied by ").
phrase(/print, "copied by ").
phrase(/parse, "converted by ").
phrase(/scan, "converted by ").
phrase(/swap, "converted by ").
phrase(/measure, "measured by ").

edge(Kind, Via) :- hop(_, _, _, _, Kind, Via).

note(Kind, Via, Note) :- edge(Kind, Via), phrase(Kind, Words), called_name(Via, Name), Note = fn:string:concat(Words, Name).
note(/write, Via, "stored in a field or global") :- edge(/write, Via), lasting_access(Via).
note(/read, Via, "loaded from a field or global") :- edge(/read, Via), lasting_access(Via).

# The legs are numbered apart: the first upwards from 0, and the others downwards from their ends.
hop_on(Leg, Check, Place, Depth, Least) :-
  on_leg(Leg, Check, Place, Point), trail(Round, Point, Before, Depth), Depth > 0, link(Before, Point, Kind, Via), Choice = fn:pair(Via, Kind)
  |> do fn:group_by(Leg, Check, Place, Depth), let Least = fn:least(Choice).

hop(/first, Check, Place, Depth, Kind, Via) :- hop_on(/first, Check, Place, Depth, Choice), :match_pair(Choice, Via, Kind).
hop(/last, Check, Place, Order, Kind, Via) :-
  hop_on(/last, Check, Place, Depth, Choice), :match_pair(Choice, Via, Kind), milestone(/use, End), Order = fn:minus(End, Depth).
hop(/middle, Check, Place, Order, Kind, Via) :-
  back(Check, Place, State, Order), nearest_origin(_, State, _, Before), spoilt_link(Before, State, Kind, Via), Before != State.

back(Check, Place, State, Order) :- size_finding(Check, Place, State, _, _), milestone(/handover, Order).
back(Check, Place, Before, Earlier) :-
  back(Check, Place, State, Order), nearest_origin(_, State, _, Before), Before != State, Earlier = fn:minus(Order, 1).

milestone(Name, Order) :- milestone_rank(Name, Rank), longest_path(Most), Order = fn:mult(Rank, Most).
milestone_rank(/origin, 1).
milestone_rank(/handover, 2).
milestone_rank(/use, 3).

step(Check, Place, Order, Via, Note) :- hop(_, Check, Place, Order, Kind, Via), note(Kind, Via, Note).

# Where the first leg starts. A parameter or a global has no line, so it borrows that of its first use on the way.
cause(Check, Place, First) :-
  on_leg(/first, Check, Place, Point), trail(Round, Point, Before, 0), root(Point, Cause) |> do fn:group_by(Check, Place), let First = fn:min(Cause).

shown_use(Check, Place, Order, Via) :- hop(/first, Check, Place, Order, _, Via), source_location(Via, _, Line, _), Line > 0.
shown_use(Check, Place, Order, Origin) :-
  cause(Check, Place, _), fault(_, Check, Place, _, Origin, _, _, _), Check != /mixed-sign, milestone(/origin, Order).
shown_use(Check, Place, Order, Place) :- cause(Check, Place, _), milestone(/handover, Order).
first_use(Check, Place, Least) :-
  shown_use(Check, Place, Order, Via), inst(Via, F, Opcode), Choice = fn:pair(Order, Via) |> do fn:group_by(Check, Place), let Least = fn:least(Choice).

start(Check, Place, Cause, Cause) :- cause(Check, Place, Cause), inst(Cause, _, _).
start(Check, Place, Cause, At) :- borrowed(Check, Place, Cause, At), !misplaced(Cause, At).
start(Check, Place, P, First) :- borrowed(Check, Place, P, At), misplaced(P, At), param(F, _, P), first_line(F, First).

borrowed(Check, Place, Cause, At) :- cause(Check, Place, Cause), !inst(Cause, _, _), first_use(Check, Place, Choice), :match_pair(Choice, _, At).

# A use that was inlined, or is in another function, would mislead. The function's own first line is better.
own_line(F, I) :- cause(_, _, P), param(F, _, P), inst(I, F, _), source_location(I, _, Line, _), Line > 0, !inline_depth(I, _).
first_line(F, First) :- own_line(F, I) |> do fn:group_by(F), let First = fn:min(I).
misplaced(P, At) :- borrowed(_, _, P, At), param(F, _, P), first_line(F, _), !own_line(F, At).

input_cause(Cause) :- cause(_, _, Cause), control_seed(_, _, /input, _, Cause).
parameter(P, Words) :- cause(_, _, P), param(F, N, P), function(F, Name), Words = fn:string:concat("argument ", fn:plus(N, 1), " of ", Name).

cause_note(I, Note) :- input_cause(I), called_name(I, Name), Note = fn:string:concat("input from ", Name).
cause_note(P, Note) :- input_cause(P), parameter(P, Words), Note = fn:string:concat("input in ", Words).
cause_note(V, "input") :- input_cause(V), !called_name(V, _), !parameter(V, _).
cause_note(P, Note) :- parameter(P, Words), !input_cause(P), Note = fn:string:concat(Words, " comes from an outside caller").
cause_note(I, Note) :- cause(_, _, I), !input_cause(I), called_name(I, Name), Note = fn:string:concat("a number from ", Name).
cause_note(I, Note) :- cause(_, _, I), !input_cause(I), !called_name(I, _), made_by(I, Note).

made_by(I, "a member that no code here sets") :- unset_member(I).
made_by(I, "nothing bounds the factors") :- open_product(I), !accumulates(I).
made_by(I, "a number takes in digits without limit") :- accumulates(I).
made_by(I, "a size grows without limit") :- keeps_growing(I, _).
made_by(I, "a number is put together from bytes") :-
  cause(_, _, I), inst(I, _, Opcode), Opcode != /load, !open_product(I), !accumulates(I), !keeps_growing(I, _).

step(Check, Place, 0, At, Note) :- start(Check, Place, Cause, At), cause_note(Cause, Note).

# The origin, the place and the use.

fault_note(/negative, "converted while it may be negative").
fault_note(/cut, "cut to fewer bits").
fault_note(/sum, "the sum may wrap").
fault_note(/difference, "the difference may go below zero").
fault_note(Fault, "the product may wrap") :- :list:member(Fault, [/narrow, /product, /offset]).

step(Check, Place, Order, Origin, Note) :- size_finding(Check, Place, _, Origin, Fault), fault_note(Fault, Note), milestone(/origin, Order).

check_note(/tainted-overflow, "the result may overflow").
check_note(/tainted-truncation, "cut to fewer bits").
check_note(/unchecked-index, "used as a subscript").
check_note(/mixed-sign, "used as unsigned").
check_note(/wrapping-offset, "added to an address").

step(Check, Place, Order, Place, Note) :- reported_at(Check, Place, _), check_note(Check, Note), milestone(/handover, Order).
step(/mixed-sign, Place, Order, Signed, "used as signed") :- finding_origin(/mixed-sign, Place, Signed), milestone(/origin, Order).
step(Check, Place, Order, Place, Note) :-
  on_leg(/last, Check, Place, _), called_name(Place, Name), Note = fn:string:concat("passed to ", Name), milestone(/handover, Order).

last_use(Check, Place, First) :-
  on_leg(/last, Check, Place, Point), trail(Round, Point, Before, 0), sink_point(Point, I) |> do fn:group_by(Check, Place), let First = fn:min(I).
last_use(Check, Place, Place) :- reported_at(Check, Place, _), !on_leg(/last, Check, Place, _), !check_note(Check, _).

step(Check, Place, Order, I, Note) :-
  last_use(Check, Place, I), called_name(I, Name), Note = fn:string:concat("used by ", Name), milestone(/use, Order).
step(Check, Place, Order, I, "sizes a stack allocation") :- last_use(Check, Place, I), inst(I, _, /alloca), milestone(/use, Order).

fault_step(/numbers, Check, Place, Order, At, Note) :- step(Check, Place, Order, At, Note), check_family(Check, /numbers).
fault_step(/mixed-sign, /mixed-sign, Place, Order, At, Note) :- step(/mixed-sign, Place, Order, At, Note).

finding_step(Check, I, Order, At, Note) :- fault_step(_, Check, Place, Order, At, Note), reported_at(Check, Place, I).
