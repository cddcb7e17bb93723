# Functions that test a number for their caller.

# A validator changes nothing that lasts, and tests a parameter or has another validator test it.
has_stores(F) :- accessed_region(I, Region), lasting_region(Region), inst(I, F, /store).
pure_parameter(F, N, P) :- param(F, N, P), integer_bits(P, _), !has_stores(F).

compared(P, Relation, Other) :- pure_parameter(_, _, P), bare_value(V, P), ordered(V, Relation, Other).
sign_test(Relation, C) :- compared(_, Relation, C), !relation_excludes(Relation, /negative), constant_int(C, Number), Number <= 1.

validates(F, N, /negative) :- pure_parameter(F, N, P), compared(P, Relation, C), sign_test(Relation, C).
validates(F, N, Side) :- pure_parameter(F, N, P), compared(P, Relation, C), !sign_test(Relation, C), relation_excludes(Relation, Side).
validates(F, N, Side) :- pure_parameter(F, N, P), vets(_, _, _, P, Side).
validates(F, N, Side) :- pure_parameter(F, N, P), bare_value(V, P), validated(_, V, Side).

Decl validated(Call, Value, Side) descr [private()] bound [/inst, /value, /name].

validated(I, V, Side) :- validates(F, N, Side), calls(I, F), passes(I, N, V).

# Without its code, a validator is known by its name.
unseen_name(Name) :- unseen_call(_, Name).
named_validator(Name) :- unseen_name(Name), :string:matches(Name, "(?i).*(overflow|valid|check|safe).*").

named_call(I) :- named_validator(Name), unseen_call(I, Name).
named_call(I) :- checked_operation(I).

checked_operation(I) :- intrinsic_name(F, Name), :string:contains(Name, "overflow"), call_site(I, F, _, _).

validated(I, V, /wrapped) :- checked_operation(I), passes(I, _, V).
validated(I, V, Side) :- named_call(I), passes(I, _, V), integer_bits(V, _), relation_excludes(/ule, Side).

verdict(Call, Call) :- validated(Call, _, _), integer_bits(Call, _).
verdict(Call, Flag) :- validated(Call, _, _), operand(Flag, 0, Call), inst(Flag, _, /extractvalue), integer_bits(Flag, 1).

# Which result means success is unknown, so both edges count.
decided(Call, From, To) :- verdict(Call, Result), condition_implies(C, Taken, Result, _), branch_edge(From, _, C, Taken), block_edge(From, To).
decided(Call, From, To) :- verdict(Call, Result), bare_value(V, Result), edge_states(From, To, V, _, _).

decided(Call, From, To) :-
  validated(Call, _, _), null_test(Call, From), block_edge(From, To).

null_test(Call, From) :-
  constant_kind(Null, /null), comparison_states(Test, _, V, /eq, Null), value_origin(V, Call), call_site(Call, _, _, _),
  condition_implies(C, Taken, Test, _), branch_edge(From, _, C, Taken).

edge_vets(From, To, Name, Side) :- decided(Call, From, To), validated(Call, V, Side), tested_name(V, Name).
