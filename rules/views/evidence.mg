# The evidence on a subject of recovery, as sentences. Of each kind only the first place is given.

Decl subject_reason(Subject, Rank, Message) descr [private()] bound [/subject, /number, /struct_message].

evidence(S, Evidence, Place) :- subject_shows(S, Evidence, Place), evidence_points(S, Evidence, _, _), !mere_hint(Evidence).
first_evidence(S, Evidence, First) :- evidence(S, Evidence, Place) |> do fn:group_by(S, Evidence), let First = fn:min(Place).

subject_reason(S, 1, Message) :-
  first_evidence(S, Evidence, Place), evidence_weight(Evidence, Class, _, _, Reason), Message = {/text: ["For ", Class, ": ", Reason, ", at ", Place, "."]}.
subject_reason(S, 1, Message) :-
  user_evidence(Place, Class, _), subject_of(Place, S), Message = {/text: ["For ", Class, ": a user_evidence rule of yours says so of ", Place, "."]}.

# How a neighbour is named.
stands_for(S, "", S) :- subject_of(S, S), !result_subject(_, S).
stands_for(Slot, "", Slot) :- slot_load(Slot, I), subject_of(I, Slot).
stands_for(S, "the result of ", F) :- result_subject(F, S).
stands_for(S, "the field or element accessed by ", I) :- first_cell_access(S, I).

neighbour(S, Link, Other) :- subject_link(S, Other, Link).
neighbour(S, Link, Other) :- subject_link(Other, S, Link).

first_neighbour(S, Link, Class, Role, First) :-
  deciding_reason(S, Link), neighbour(S, Link, Other), sure_class(S, Class), sure_class(Other, Class), stands_for(Other, Role, V)
  |> do fn:group_by(S, Link, Class, Role), let First = fn:min(V).

subject_reason(S, 2, Message) :-
  first_neighbour(S, Link, Class, Role, V), link_weight(Link, Question, _, _, Reason), class_answers(Class, Question, _),
  Message = {/text: ["For ", Class, ": so is ", Role, V, ", and ", Reason, "."]}.
subject_reason(S, 3, Message) :-
  favoured_class(S, Class, Points), Message = {/text: ["Weighed together, the evidence favours ", Class, " by ", Points, " points."]}.
