# What all findings share.

finding(Check, I, Message) :- use_finding(Check, I, _, Message).

# A widened value goes by the name of what was widened.
resizes(/sext).
resizes(/zext).
resizes(/trunc).

behind(V, V) :- finding_subject(_, _, V).
behind(V, Part) :- behind(V, I), !variable_name(I, _), inst(I, _, Opcode), resizes(Opcode), operand(I, 0, Part).

named_subject(Check, I, Named) :- finding_subject(Check, I, V), behind(V, Named), variable_name(Named, _), !constant_kind(Named, _).
first_subject(Check, I, First) :- named_subject(Check, I, V) |> do fn:group_by(Check, I), let First = fn:min(V).

names(Check, I, All) :- first_subject(Check, I, V), variable_name(V, Name) |> do fn:group_by(Check, I), let All = fn:collect(Name).

finding_variable(Check, I, Name) :- names(Check, I, All), Name = fn:list:get(All, 0).
