# The checks on sizes and offsets. A spoilt value is reported at the call by which its own function
# hands it on. If there is none, it goes /far: to callers and through memory, as far as the next such call.

# A spoilt value at a node, or at the instruction that hands it on.
Decl spoilt(State) descr [sort(), private()]
  bound [.Struct</node: /flow_node, /fault: /name, /confidence: /name, /range: /name>]
  bound [.Struct</handover: /inst, /operand: /number, /fault: /name, /confidence: /name>].

# The search for the origin that is nearest to each state. The origin's own state comes after itself.
Decl spoilt_link(From, To, Kind, Via) descr [private()] bound [/spoilt, /spoilt, /name, /value].
Decl nearest_origin(Round, State, Origin, Before) descr [private(), staged(Round, "longest_path")] bound [/number, /spoilt, /inst, /spoilt].

# The finding at a handover, and the state in which the value gets there.
Decl size_finding(Check, Place, State, Origin, Fault) descr [private()] bound [/name, /inst, /spoilt, /inst, /name].

near_step(From, To, Concern, Kind, Via) :- size_step(From, To, Concern, Kind, Via), !lasting_region(From), !lasting_region(To).

# The node's own function hands it on.
Decl handed(Node, Concern) descr [private()] bound [/flow_node, /name].

handed(Node, Concern) :- size_handover(_, _, Node, Concern).
handed(From, Concern) :- handed(To, Concern), near_step(From, To, Concern, _, _).

converting_handover(I, N) :- spoils(I, I, /negative, _), size_handover(I, N, _, /huge), sign_lost(I, N).

range(Start, Concern, /near) :- spoils(_, Start, Fault, _), fault_kind(Fault, Concern, _, _), handed(Start, Concern).
range(Start, Concern, /far) :- spoils(_, Start, Fault, _), fault_kind(Fault, Concern, _, _), !handed(Start, Concern).

start(State, Origin) :-
  spoils(Origin, Start, Fault, Confidence), fault_kind(Fault, Concern, _, _), size_node(Start, Concern, _), range(Start, Concern, Range),
  State = {/node: Start, /fault: Fault, /confidence: Confidence, /range: Range}.
start(State, I) :-
  converting_handover(I, N), spoils(I, I, /negative, Confidence), State = {/handover: I, /operand: N, /fault: /negative, /confidence: Confidence}.

reached(State) :- start(State, _).
reached(To) :- spoilt_link(_, To, _, _).

at(State, Node, Fault, Concern, Confidence, Range) :-
  reached(State), :match_field(State, /node, Node), :match_field(State, /fault, Fault), :match_field(State, /confidence, Confidence),
  :match_field(State, /range, Range), fault_kind(Fault, Concern, _, _).

# A negative number that is converted again has a nearer origin there.
converted(V, I, /negative) :- sign_lost(I, N), operand(I, N, V).

# What a call has written behind an argument is not what it was given.
came_back(Node, I, /far) :- size_handover(I, _, Node, _), flow_out(I, _, Node).

spoilt_link(From, To, Kind, Via) :-
  at(From, Node, Fault, Concern, Confidence, /near), near_step(Node, Next, Concern, Kind, Via), handed(Next, Concern), !converted(Node, Via, Fault),
  To = {/node: Next, /fault: Fault, /confidence: Confidence, /range: /near}.
spoilt_link(From, To, Kind, Via) :-
  at(From, Node, Fault, Concern, Confidence, /far), size_step(Node, Next, Concern, Kind, Via), !converted(Node, Via, Fault),
  !screened_limit(Via, _), To = {/node: Next, /fault: Fault, /confidence: Confidence, /range: /far}.
spoilt_link(From, To, Kind, Via) :-
  at(From, Node, Fault, Concern, _, /far), size_step(Node, Next, Concern, Kind, Via), screened_limit(Via, _),
  To = {/node: Next, /fault: Fault, /confidence: /low, /range: /far}.
spoilt_link(From, To, /return, I) :-
  at(From, Node, Fault, Concern, Confidence, /far), flow_out(I, Node, Next), size_node(Next, Concern, _),
  To = {/node: Next, /fault: Fault, /confidence: Confidence, /range: /far}.
spoilt_link(From, To, /handover, I) :-
  at(From, Node, Fault, Concern, Confidence, Range), size_handover(I, N, Node, Concern), !converted(Node, I, Fault), !came_back(Node, I, Range),
  To = {/handover: I, /operand: N, /fault: Fault, /confidence: Confidence}.

first_start(State, First) :- start(State, Origin) |> do fn:group_by(State), let First = fn:min(Origin).

front(0, State, Origin, State) :- first_start(State, Origin).
front(R, State, Origin, Before) :- chosen(R, State, Choice), :match_pair(Choice, Origin, Before).
chosen(Next, To, Least) :-
  front(R, From, Origin, Before), spoilt_link(From, To, Kind, Via), !nearest_origin(R, To, _, _), Next = fn:plus(R, 1), Choice = fn:pair(Origin, From)
  |> do fn:group_by(Next, To), let Least = fn:least(Choice).

nearest_origin(R, State, Origin, Before) :- front(R, State, Origin, Before).
nearest_origin(Next, State, Origin, Before) :- nearest_origin(R, State, Origin, Before), Next = fn:plus(R, 1).

arrival(I, N, Fault, Confidence, Origin, State) :-
  nearest_origin(_, State, Origin, _), :match_field(State, /handover, I), :match_field(State, /operand, N), :match_field(State, /fault, Fault),
  :match_field(State, /confidence, Confidence).

# The operand may be tested only after the size has been worked out from it.
later_test(Origin, I, Relation, Other) :-
  arrival(I, _, _, _, Origin, _), inst(I, F, _), inst(Origin, F, _), operand(Origin, _, V), !constant_kind(V, _), bare_value(V, Leader),
  first_test(Leader, Relation, Other, Test), Origin < Test, Test < I.
first_test(Leader, Relation, Other, Test) :-
  arrival(_, _, _, _, Origin, _), operand(Origin, _, V), bare_value(V, Leader), !constant_kind(V, _), bare_value(Tested, Leader),
  comparison_states(Test, _, Tested, Relation, Other), relation_excludes(Relation, /large), Relation != /eq,
  inst_block(Test, B), !back_edge(_, B).

near_zero(C) :- constant_int(C, N), N <= 1.

tested_since(Origin, I, /huge) :- later_test(Origin, I, _, Other), near_zero(Other).
tested_since(Origin, I, /huge) :- later_test(Origin, I, _, Other), !constant_kind(Other, _).
tested_since(Origin, I, Concern) :- later_test(Origin, I, _, Other), !near_zero(Other), :list:member(Concern, [/short, /offset]).

# Memory has no order, so a variable seems to be handed on by calls that come before it is spoilt.
too_early(Origin, I, N) :-
  arrival(I, N, _, _, Origin, _), operand(I, N, V), typed_address(V), inst(I, F, _), inst(Origin, F, _), I < Origin.

# A sum or cut that a call only puts into a field is far more often an index or a coordinate than the size that
# some other user of the field takes.
straight(V) :- size_sink(_, _, V, Concern), Concern != /offset .
straight(From) :- straight(To), size_onward(From, To, _, _, _), !lasting_region(From).
straight(Actual) :- straight(Formal), size_node(Formal, _, /open), number_in(_, _, Actual, Formal).

wrapped(I, N) :- straight(Formal), number_in(I, N, _, Formal).
stored_only(State) :-
  arrival(I, N, Fault, _, _, State), fault_kind(Fault, _, Check, _), :list:member(Check, [/wrapping-size, /truncated-size]), !size_use(I, N, _),
  !wrapped(I, N).

graded(State, Confidence) :- arrival(_, _, _, Confidence, _, State), !stored_only(State).
graded(State, /low) :- stored_only(State).

candidate(I, Order, State) :-
  arrival(I, N, Fault, _, Origin, State), graded(State, Confidence), fault_kind(Fault, Concern, _, Rank), !tested_since(Origin, I, Concern),
  !too_early(Origin, I, N), confidence_rank(Confidence, Doubt), Order = [Doubt, Rank, N].
best(I, Least) :- candidate(I, Order, State) |> do fn:group_by(I), let Least = fn:least(Order).

size_finding(Check, I, State, Origin, Fault) :-
  best(I, Order), candidate(I, Order, State), arrival(I, _, Fault, _, Origin, State), fault_kind(Fault, _, Check, _).

# The variable that a message names: the one that the outside drives, else the first.
driven_operand(Origin, Fault, First) :-
  size_finding(_, _, _, Origin, Fault), spoiling_mark(Origin, Fault, V, _, _), operand(Origin, N, V) |> do fn:group_by(Origin, Fault),
  let First = fn:min(N).

subject_operand(Origin, Fault, N) :- driven_operand(Origin, Fault, N).
subject_operand(Origin, /negative, First) :-
  size_finding(_, _, _, Origin, /negative), !driven_operand(Origin, /negative, _), sign_lost(Origin, N) |> do fn:group_by(Origin),
  let First = fn:min(N).
subject_operand(Origin, Fault, 0) :- size_finding(_, _, _, Origin, Fault), Fault != /negative, !driven_operand(Origin, Fault, _).

elsewhere(Origin, I, "") :- size_finding(_, I, _, Origin, _), inst(I, F, _), inst(Origin, F, _).
elsewhere(Origin, I, Words) :-
  size_finding(_, I, _, Origin, _), inst(I, F, _), inst(Origin, G, _), F != G, function(G, Name), Words = fn:string:concat(" in ", Name).

width(Origin, Bits) :- masking_cut(Origin, Bits).
width(Origin, Bits) :- size_finding(_, _, _, Origin, _), integer_bits(Origin, Bits), !masking_cut(Origin, _).

told(I, Origin, Fault, Bits, Where, Taker) :-
  size_finding(_, I, _, Origin, Fault), Fault != /negative, width(Origin, Bits), elsewhere(Origin, I, Where), size_taker(I, Taker).

conversion(Origin, ", and is widened into ") :- size_finding(_, _, _, Origin, /negative), widens(Origin).
conversion(Origin, ", and becomes ") :- size_finding(_, _, _, Origin, /negative), !widens(Origin).
widens(I) :- inst(I, _, /sext).
widens(I) :- sign_extends(I, _, _).

words(I, [" may be negative", Where, How, Taker]) :-
  size_finding(_, I, _, Origin, /negative), elsewhere(Origin, I, Where), conversion(Origin, How), size_taker(I, Taker).
words(I, [" is cut to ", Bits, " bits", Where, " before it becomes ", Taker]) :- told(I, _, /cut, Bits, Where, Taker).
words(I, [" is multiplied in ", Bits, " bits", Where, ", which may overflow, for ", Taker]) :-
  told(I, _, Fault, Bits, Where, Taker), :list:member(Fault, [/narrow, /product, /offset]).
words(I, [" is added to in ", Bits, " bits", Where, ", which may overflow, for ", Taker]) :- told(I, _, /sum, Bits, Where, Taker).
words(I, [" is in an unsigned difference", Where, ", which may go below zero, for ", Taker]) :- told(I, _, /difference, _, Where, Taker).

# One spoilt value is one fault, however many calls take it. The first in its own function stands for all.
distance(Origin, I, 0) :- elsewhere(Origin, I, "").
distance(Origin, I, 1) :- elsewhere(Origin, I, Words), Words != "".

# So is one offset that a function works out again and again.
expression(Origin, Leader) :- size_finding(_, _, _, Origin, /offset), held_value(Origin, Leader).
expression(Origin, Origin) :- size_finding(_, _, _, Origin, _), !size_finding(_, _, _, Origin, /offset).

sure_use(Spoilt, I, Choice) :-
  size_finding(_, I, State, Origin, _), !graded(State, /low), distance(Origin, I, Distance), expression(Origin, Spoilt), Choice = fn:pair(Distance, I).
first_use(Spoilt, First) :- sure_use(Spoilt, I, Choice) |> do fn:group_by(Spoilt), let First = fn:least(Choice).

weak(I) :- sure_use(Spoilt, I, Choice), first_use(Spoilt, First), Choice != First.

confidence(I, State, Confidence) :- size_finding(_, I, State, _, _), graded(State, Confidence), !weak(I).
confidence(I, State, /low) :- size_finding(_, I, State, _, _), weak(I).

fault(/numbers, Check, I, N, Origin, Subject, Confidence, Words) :-
  size_finding(Check, I, State, Origin, Fault), arrival(I, N, _, _, _, State), confidence(I, State, Confidence), subject_operand(Origin, Fault, M),
  operand(Origin, M, Subject), words(I, Words).

# What a message calls the size that an instruction takes or hands on.
Decl size_taker(Inst, Words) descr [private()] bound [/inst, /string].

size_taker(I, Words) :- size_use(I, _, _), called_name(I, Name), Words = fn:string:concat("the size of ", Name).
size_taker(I, Words) :- size_handover(I, _, _, _), !size_use(I, _, _), called_name(I, Name), Words = fn:string:concat("a size in ", Name).
size_taker(I, "the size of a stack allocation") :- size_use(I, _, _), inst(I, _, /alloca).
size_taker(I, "an offset from an address") :- size_sink(I, _, _, /offset).
