# What is likely before any evidence: by a subject's role and width, and by the habits of the program's authors.

# A subject that is a parameter or a result.
Decl is_slot(Subject) descr [private()] bound [/subject].

# A row of prior_table that applies to a subject at one of its widths.
Decl subject_prior(Subject, Bytes, Prior) descr [private()] bound [/subject, /number, /name].

# The subjects of one width that share a habit. Owner and Slot tell its groups apart.
Decl habit_owner(Owner) descr [sort(), private()] bound [/module] bound [/pointer_class] bound [/string] bound [/number].
Decl habit_member(Habit, Owner, Slot, Bytes, Subject) descr [private()] bound [/name, /habit_owner, /slot, /number, /subject].

# All points on a question: evidence, hints, priors and habits.
Decl leaning(Subject, Bytes, Question, Points) descr [private()] bound [/subject, /number, /name, /number].

role(S, /result) :- result_subject(_, S).
role(P, /first_parameter) :- param(_, 0, P).
role(P, /parameter) :- param(_, N, P), N > 0.

is_slot(S) :- role(S, _).

any_role(Role) :- :list:member(Role, [/result, /first_parameter, /parameter, /other]).
parameter_role(Role) :- :list:member(Role, [/first_parameter, /parameter]).

# C's default is int; the other widths are mostly chosen for bytes, flags and sizes.
sign_prior(Role, 1, /byte_slot) :- any_role(Role), Role != /other .
sign_prior(Role, 2, /short_slot) :- any_role(Role), Role != /other .
sign_prior(Role, 4, /int_parameter) :- parameter_role(Role).
sign_prior(Role, 8, /long_parameter) :- parameter_role(Role).
sign_prior(/result, 4, /int_result).
sign_prior(/result, 8, /long_result).
sign_prior(/other, 1, /byte).
sign_prior(/other, 2, /short).
sign_prior(/other, 4, /int).
sign_prior(/other, 8, /long).
sign_prior(Role, Bytes, /long) :- any_role(Role), primitive(_, /signed, Bytes), Bytes > 8.

# Where pointers have 32 bits, as int has, a word needs some evidence to be one.
address_prior(/result, 8, /word_result).
address_prior(/first_parameter, 8, /first_word).
address_prior(/parameter, 8, /word).
address_prior(/other, 8, /word).
address_prior(Role, Bytes, /narrow_word) :- any_role(Role), primitive(_, /signed, Bytes), Bytes < 8.

prior(Role, Form, Bytes, Prior) :- sign_prior(Role, Bytes, Prior), :list:member(Form, [/integer, /word]).
prior(Role, /word, Bytes, Prior) :- address_prior(Role, Bytes, Prior).

subject_prior(S, Bytes, Prior) :- role(S, Role), subject_form(S, Form, Bytes), prior(Role, Form, Bytes, Prior).
subject_prior(S, Bytes, Prior) :- subject_form(S, Form, Bytes), !role(S, _), prior(/other, Form, Bytes, Prior).

slot(F, Slot, Bytes, S) :- slot_subject(F, Slot, S), subject_form(S, _, Bytes).

habit_member(/module_habit, M, 0, Bytes, S) :- slot(F, _, Bytes, S), module_symbol(F, M, _, _, _).
habit_member(/function_habit, F, 0, Bytes, S) :- slot(F, _, Bytes, S).
habit_member(/family_habit, Family, Slot, Bytes, S) :-
  slot(F, Slot, Bytes, S), function(F, Name), Family = fn:string:capture(Name, "^([^_]+_[^_]+_|[a-z0-9]+[A-Z][a-z]+)[^a-z_]?"), Family != "".
habit_member(/ending_habit, Ending, Slot, Bytes, S) :-
  slot(F, Slot, Bytes, S), function(F, Name), Ending = fn:string:capture(Name, "._([a-z]+[0-9]*)$"), Ending != "".
habit_member(/page_habit, Page, Slot, Bytes, S) :-
  slot(F, Slot, Bytes, S), symbol_address(F, Address), page_bytes(Size), Page = fn:div(Address, Size).
habit_member(/object_habit, C, Slot, Bytes, S) :- slot(F, Slot, Bytes, S), param(F, 0, P), pointee_class(P, C), struct_class(C).

# Runs of fields overlap by half, so that no two neighbours are always parted.
field(C, Offset, Bytes, Cell) :- struct_class(C), cell_subject(Cell, C, Offset, _, Bytes), subject_form(Cell, _, Bytes).

habit_member(/struct_habit, C, 0, Bytes, Cell) :- field(C, _, Bytes, Cell).
habit_member(/run_habit, C, Run, Bytes, Cell) :- field(C, Offset, Bytes, Cell), fields_in_run(Count), Run = fn:div(Offset, fn:mult(Count, Bytes)).
habit_member(/shifted_run_habit, C, Run, Bytes, Cell) :-
  field(C, Offset, Bytes, Cell), fields_in_run(Count), Length = fn:mult(Count, Bytes), Run = fn:div(fn:plus(Offset, fn:div(Length, 2)), Length).

# A member is an example if it is a number with evidence of a sign.
number(S) :- subject_form(S, /integer, _).
number(S) :- final_score(S, /address, Points), Points < 0.

belief(S, Belief) :-
  habit_member(_, _, _, _, S), number(S), final_score(S, /sign, P), P != 0, half_belief(Half),
  Belief = fn:div(fn:mult(P, 100), fn:plus(Half, fn:abs(P))).

examples(Habit, Owner, Slot, Bytes, Sum, Count) :-
  habit_member(Habit, Owner, Slot, Bytes, S), belief(S, Belief)
  |> do fn:group_by(Habit, Owner, Slot, Bytes), let Sum = fn:sum(Belief), let Count = fn:count().

# No member is an example to itself.
others(S, Bytes, Habit, Sum, Count) :- habit_member(Habit, Owner, Slot, Bytes, S), examples(Habit, Owner, Slot, Bytes, Sum, Count), !belief(S, _).
others(S, Bytes, Habit, Sum, Count) :-
  habit_member(Habit, Owner, Slot, Bytes, S), examples(Habit, Owner, Slot, Bytes, All, Members), belief(S, Own),
  Sum = fn:minus(All, Own), Count = fn:minus(Members, 1).

habit_weight(Habit, Weight) :- habit_table(Habit, Weight, _), !override_weight(Habit, _).
habit_weight(Habit, Weight) :- habit_table(Habit, _, _), override_weight(Habit, Weight).

prior_points(Prior, Question, Points) :-
  prior_table(Prior, Class, Weight, _), class_answers(Class, Question, Direction), Points = fn:mult(Weight, Direction).

habit_points(S, Bytes, Sum) :-
  others(S, Bytes, Habit, Beliefs, Count), habit_weight(Habit, Weight), half_habit(Half),
  Points = fn:div(fn:mult(Beliefs, Weight), fn:mult(fn:plus(Count, Half), 100))
  |> do fn:group_by(S, Bytes), let Sum = fn:sum(Points).

term(S, Bytes, Question, Prior, Points) :- subject_prior(S, Bytes, Prior), prior_points(Prior, Question, Points).
term(S, Bytes, Question, /evidence, Points) :- subject_form(S, _, Bytes), final_score(S, Question, Points).
term(S, Bytes, Question, Name, Points) :- mere_hint(Name), evidence_points(S, Name, Question, Points), subject_form(S, _, Bytes).
term(S, Bytes, /sign, /habits, Points) :-
  habit_points(S, Bytes, Sum), most_from_habits(Most), Points = fn:greatest(fn:least(Sum, Most), fn:minus(0, Most)).

leaning(S, Bytes, Question, Sum) :- term(S, Bytes, Question, Source, Points) |> do fn:group_by(S, Bytes, Question), let Sum = fn:sum(Points).
