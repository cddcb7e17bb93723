# The evidence on a subject of recovery, as sentences. Of each kind only the first place is given.

Decl subject_reason(Subject, Rank, Message) descr [private()] bound [/subject, /number, /struct_message].

evidence(S, Evidence, Place) :- subject_shows(S, Evidence, Place), evidence_points(S, Evidence, _, _), !mere_hint(Evidence).
first_evidence(S, Evidence, First) :- evidence(S, Evidence, Place) |> do fn:group_by(S, Evidence), let First = fn:min(Place).

subject_reason(S, 1, Message) :-
  first_evidence(S, Evidence, Place), evidence_weight(Evidence, Class, _, _, Reason), Message = {/text: ["For ", Class, ": ", Reason, ", at ", Place, "."]}.
subject_reason(S, 1, Message) :-
  user_evidence(Place, Class, _), subject_of(Place, S), Message = {/text: ["For ", Class, ": a user_evidence rule of yours says so of ", Place, "."]}.

# A neighbour is named by a value of its own, by its function if it is a result, and by an access if it is a field.
stands_for(S, S) :- subject_of(S, S), !result_subject(_, S).
stands_for(S, F) :- result_subject(F, S).
stands_for(S, I) :- first_cell_access(S, I).
stands_for(Slot, Slot) :- slot_load(Slot, I), subject_of(I, Slot).

neighbour(S, Link, Other) :- subject_link(S, Other, Link).
neighbour(S, Link, Other) :- subject_link(Other, S, Link).

first_neighbour(S, Link, Class, First) :-
  deciding_reason(S, Link), neighbour(S, Link, Other), sure_class(S, Class), sure_class(Other, Class), stands_for(Other, V),
  link_weight(Link, Question, Forward, Backward, Reason), class_answers(Class, Question, Direction)
  |> do fn:group_by(S, Link, Class), let First = fn:min(V).

subject_reason(S, 2, Message) :-
  first_neighbour(S, Link, Class, V), link_weight(Link, Question, _, _, Reason), class_answers(Class, Question, _),
  Message = {/text: ["For ", Class, ": so is its neighbour ", V, ", and ", Reason, "."]}.
subject_reason(S, 3, Message) :-
  favoured_class(S, Class, Points), Message = {/text: ["Weighed together, the evidence favours ", Class, " by ", Points, " points."]}.
