# How far the outside's control reaches. As in rules/taint, what enters by a call leaves only by that call.

# The outside may put Mark on Node. Source and Phase are those of control_seed, and Level is the source's.
Decl chosen_by(Node, Mark, Source, Phase) descr [private()] bound [/flow_node, /mark, /name, /name].
Decl controlled(Node, Mark, Level) descr [private()] bound [/flow_node, /mark, /name].
Decl marked(Node, Mark) descr [private()] bound [/flow_node, /mark].

# An edge that stays in its function: a mark_step, or of Kind /summary the way through the call Via.
Decl local_mark_step(From, Mark, To, Next, Kind, Via) descr [private()] bound [/flow_node, /mark, /flow_node, /mark, /name, /value].

marked(Node, Mark) :- walk(Node, Mark, _, _, _).

local_mark_step(From, Mark, To, Next, Kind, Via) :- mark_step(From, Mark, To, Next, Kind, Via).
local_mark_step(Actual, Mark, Result, Next, /summary, I) :-
  mark_in(I, _, Actual, Mark, Formal, Entering), gives(Formal, Entering, Out, Next), mark_out(I, Out, Next, Result, _).

# Summaries are found backwards, since a function has fewer ways out than in.
gives(Out, Mark, Out, Mark) :- mark_out(_, Out, Mark, _, _).
gives(From, Mark, Out, Last) :- gives(To, Next, Out, Last), local_mark_step(From, Mark, To, Next, _, _), !lasting_region(From).

# Each lasting region mixes all that was ever put there. So a walk counts them, and loses track after a few.
walk(Node, Mark, Source, Phase, 0) :- control_seed(Node, Mark, Source, Phase, _).
walk(To, Next, Source, Phase, Count) :- walk(From, Mark, Source, Phase, Count), local_mark_step(From, Mark, To, Next, _, _), !lasting_region(To).
walk(To, Next, Source, /free, More) :-
  walk(From, Mark, Source, _, Count), local_mark_step(From, Mark, To, Next, _, _), lasting_region(To), one_more(Count, More).
walk(Formal, Next, Source, /entered, Count) :- walk(Actual, Mark, Source, _, Count), mark_in(_, _, Actual, Mark, Formal, Next).
walk(Actual, Next, Source, /free, Count) :-
  walk(Formal, Mark, Source, /free, Count), mark_out(_, Formal, Mark, Actual, Next), !serves_all(Formal).

one_more(0, 1).
one_more(Count, More) :- one_more(_, Count), most_regions(Most), Count < Most, More = fn:plus(Count, 1).

chosen_by(Node, Mark, Source, Phase) :- walk(Node, Mark, Source, Phase, _).
controlled(Node, Mark, Level) :- chosen_by(Node, Mark, Source, _), source_level(Source, Level).
