# How far the outside's control reaches. As in rules/taint, what enters by a call leaves only by that call.

# The outside may put Mark on Node. Level and Phase are those of control_seed.
Decl controlled(Node, Mark, Level, Phase) descr [private()] bound [/flow_node, /mark, /name, /name].
Decl marked(Node, Mark) descr [private()] bound [/flow_node, /mark].

# An edge that stays in its function: a mark_step, or of Kind /summary the way through the call Via.
Decl local_mark_step(From, Mark, To, Next, Kind, Via) descr [private()] bound [/flow_node, /mark, /flow_node, /mark, /name, /value].

marked(Node, Mark) :- controlled(Node, Mark, _, _).

local_mark_step(From, Mark, To, Next, Kind, Via) :- mark_step(From, Mark, To, Next, Kind, Via).
local_mark_step(Actual, Mark, Result, Next, /summary, I) :-
  mark_in(I, _, Actual, Mark, Formal, Entering), gives(Formal, Entering, Out, Next), mark_out(I, Out, Next, Result, _).

# Summaries are found backwards, since a function has fewer ways out than in.
gives(Out, Mark, Out, Mark) :- mark_out(_, Out, Mark, _, _).
gives(From, Mark, Out, Last) :- gives(To, Next, Out, Last), local_mark_step(From, Mark, To, Next, _, _), !lasting_region(From).

controlled(Node, Mark, Level, Phase) :- control_seed(Node, Mark, Level, Phase, _).
controlled(To, Next, Level, Phase) :- controlled(From, Mark, Level, Phase), local_mark_step(From, Mark, To, Next, _, _), !lasting_region(To).
controlled(To, Next, Level, /free) :- controlled(From, Mark, Level, _), local_mark_step(From, Mark, To, Next, _, _), lasting_region(To).
controlled(Formal, Next, Level, /entered) :- controlled(Actual, Mark, Level, _), mark_in(_, _, Actual, Mark, Formal, Next).
controlled(Actual, Next, Level, /free) :- controlled(Formal, Mark, Level, /free), mark_out(_, Formal, Mark, Actual, Next), !serves_all(Formal).
