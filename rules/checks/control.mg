# How far the outside's control reaches. As in rules/taint, what enters by a call leaves only by that call.

# The outside may put Mark on Node. Source and Phase are those of control_seed, and Level is the source's.
Decl chosen_by(Node, Mark, Source, Phase) descr [private()] bound [/flow_node, /mark, /name, /name].
Decl controlled(Node, Mark, Level) descr [private()] bound [/flow_node, /mark, /name].
Decl marked(Node, Mark) descr [private()] bound [/flow_node, /mark].

# An edge that stays in its function: a mark_step, or of Kind /summary the way through the call Via.
Decl local_mark_step(From, Mark, To, Next, Kind, Via) descr [private()] bound [/flow_node, /mark, /flow_node, /mark, /name, /value].

marked(Node, Mark) :- chosen_by(Node, Mark, _, _).

local_mark_step(From, Mark, To, Next, Kind, Via) :- mark_step(From, Mark, To, Next, Kind, Via).
local_mark_step(Actual, Mark, Result, Next, /summary, I) :-
  mark_in(I, _, Actual, Mark, Formal, Entering), gives(Formal, Entering, Out, Next), mark_out(I, Out, Next, Result, _).

# Summaries are found backwards, since a function has fewer ways out than in.
gives(Out, Mark, Out, Mark) :- mark_out(_, Out, Mark, _, _).
gives(From, Mark, Out, Last) :- gives(To, Next, Out, Last), local_mark_step(From, Mark, To, Next, _, _), !lasting_region(From).

chosen_by(Node, Mark, Source, Phase) :- control_seed(Node, Mark, Source, Phase, _).
chosen_by(To, Next, Source, Phase) :- chosen_by(From, Mark, Source, Phase), local_mark_step(From, Mark, To, Next, _, _), !lasting_region(To).
chosen_by(To, Next, Source, /free) :- chosen_by(From, Mark, Source, _), local_mark_step(From, Mark, To, Next, _, _), lasting_region(To).
chosen_by(Formal, Next, Source, /entered) :- chosen_by(Actual, Mark, Source, _), mark_in(_, _, Actual, Mark, Formal, Next).
chosen_by(Actual, Next, Source, /free) :- chosen_by(Formal, Mark, Source, /free), mark_out(_, Formal, Mark, Actual, Next), !serves_all(Formal).

controlled(Node, Mark, Level) :- chosen_by(Node, Mark, Source, _), source_level(Source, Level).
