# How far the outside's control reaches. As in rules/taint, what enters by a call leaves only by that call.

# The outside may put Mark on Node. Source and Phase are those of control_seed, and Level is the source's.
Decl chosen_by(Node, Mark, Source, Phase) descr [private()] bound [/flow_node, /mark, /name, /name].
Decl controlled(Node, Mark, Level) descr [private()] bound [/flow_node, /mark, /name].
Decl marked(Node, Mark) descr [private()] bound [/flow_node, /mark].

marked(Node, Mark) :- walk(Node, Mark, _, _, _).

mark_step(Actual, Mark, Result, Next, /summary, I) :-
  mark_in(I, _, Actual, Mark, Formal, Entering), summary(Formal, Entering, Out, Next), flow_out(I, Out, Result), !taint_barrier(Result).

summary(Formal, Entering, Out, Next) :- gives(Formal, Entering, Out, Next), formal(Formal).
formal(Formal) :- flow_in(_, _, _, Formal).

# Summaries are found backwards, since a function has fewer ways out than in.
entered(Node, Mark) :- walk(Node, Mark, _, /entered, _).

gives(Out, Mark, Out, Mark) :- entered(Out, Mark), flow_out(_, Out, _).
gives(From, Mark, Out, Last) :- gives(To, Next, Out, Last), mark_step(From, Mark, To, Next, _, _), entered(From, Mark).

# Each lasting region mixes all that was ever put there. So a walk counts them, and loses track after a few.
walk(Node, Mark, Source, Phase, 0) :- control_seed(Node, Mark, Source, Phase, _).
walk(To, Next, Source, Phase, Count) :- walk(From, Mark, Source, Phase, Count), mark_step(From, Mark, To, Next, _, _), !lasting_region(To).
walk(To, Next, Source, /free, More) :-
  walk(From, Mark, Source, _, Count), mark_step(From, Mark, To, Next, _, _), lasting_region(To), most_regions(Source, Most), Count < Most,
  More = fn:plus(Count, 1).
walk(Formal, Next, Source, /entered, Count) :- walk(Actual, Mark, Source, _, Count), mark_in(_, _, Actual, Mark, Formal, Next).
walk(Actual, Next, Source, /free, Count) :-
  walk(Formal, Mark, Source, /free, Count), mark_out(_, Formal, Mark, Actual, Next), !serves_all(Formal).

chosen_by(Node, Mark, Source, Phase) :- walk(Node, Mark, Source, Phase, _).
controlled(Node, Mark, Level) :- chosen_by(Node, Mark, Source, _), Source != /state, source_level(Source, Level).
