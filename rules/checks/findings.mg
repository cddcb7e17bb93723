# What all findings share.

finding(Check, I, Message) :- use_finding(Check, I, _, Message).

# A value without a name goes by that of what was widened, scaled or loaded to make it.
resizes(/sext).
resizes(/zext).
resizes(/trunc).

adjusts(/add).
adjusts(/sub).
adjusts(/mul).
adjusts(/shl).

nameless(V, I, Opcode, Part) :- behind(V, I), !variable_name(I, _), inst(I, _, Opcode), operand(I, 0, Part).

behind(V, V) :- finding_subject(_, _, V).
behind(V, Part) :- nameless(V, _, Opcode, Part), resizes(Opcode).
behind(V, Part) :- nameless(V, I, Opcode, Part), adjusts(Opcode), operand(I, 1, C), constant_int(C, _).
behind(V, Slot) :- nameless(V, _, /load, Slot), stack_slot(Slot).
behind(V, G) :- nameless(V, I, /load, G), value_ir_type(I, IR), global_variable(G, IR).

named_subject(Check, I, Named) :- finding_subject(Check, I, V), behind(V, Named), variable_name(Named, _), !constant_kind(Named, _).
first_subject(Check, I, First) :- named_subject(Check, I, V) |> do fn:group_by(Check, I), let First = fn:min(V).

names(Check, I, All) :- first_subject(Check, I, V), variable_name(V, Name) |> do fn:group_by(Check, I), let All = fn:collect(Name).

finding_variable(Check, I, Name) :- names(Check, I, All), Name = fn:list:get(All, 0).
