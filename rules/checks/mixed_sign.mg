# mixed-sign. A value that cannot be negative at both uses means the same to both, and is left alone.

check_description(/mixed-sign, /warning, "One value is divided, shifted or ordered both as signed and as unsigned").

# At -O0 clang marks each function noinline, and infers no attributes.
optimised_module(M) :- attribute(F, /function, /nofree), module_symbol(F, M, _, _, /defined).
optimised_module(M) :-
  attribute(F, /function, /uwtable), module_symbol(F, M, _, _, /defined), !attribute(F, /function, /noinline),
  !attribute(F, /function, /alwaysinline).

optimised_function(F) :- optimised_module(M), module_symbol(F, M, _, _, /defined), function(F, _), !attribute(F, /function, /optnone).

treats(/sdiv, 0, /signed, "divided").
treats(/sdiv, 1, /signed, "a divisor").
treats(/srem, 0, /signed, "divided").
treats(/srem, 1, /signed, "a divisor").
treats(/ashr, 0, /signed, "shifted").
treats(/udiv, 0, /unsigned, "divided").
treats(/udiv, 1, /unsigned, "a divisor").
treats(/urem, 0, /unsigned, "divided").
treats(/urem, 1, /unsigned, "a divisor").
treats(/lshr, 0, /unsigned, "shifted").

sign(/signed).
sign(/unsigned).

signed_use(I, N, Sign, Verb) :- treats(Opcode, N, Sign, Verb), inst(I, _, Opcode).
signed_use(I, N, Sign, "compared") :-
  inst(I, _, /icmp), inst_predicate(I, Predicate), comparison_wants(Predicate, Sign), sign(Sign), operand(I, N, _).

# The optimiser invents unsigned comparisons for range tests, lshr for sign tests, and signed
# comparisons for tests of the top bit. Only what it does not invent counts.
top_bit(0).
top_bit(-1).

invented(I) :- signed_use(I, _, /unsigned, "compared"), inst(I, F, _), optimised_function(F).
invented(I) :- signed_use(I, _, _, "shifted"), inst(I, F, _), optimised_function(F), inst(I, _, /lshr).
invented(I) :-
  signed_use(I, _, /signed, "compared"), inst(I, F, _), optimised_function(F), operand(I, 1, C), constant_int(C, N), top_bit(N).

counted_use(V, F, Sign, I, N) :- signed_use(I, N, Sign, _), !invented(I), operand(I, N, V), integer_width(V, _), inst(I, F, _).

named_use(F, Root, Path, Sign, I, N) :-
  counted_use(V, F, Sign, I, N), value_identity(V, Root, Path, 0), !constant_kind(Root, /int).

sign_conflict(Unsigned, N, Signed, M) :-
  named_use(F, Root, Path, /unsigned, Unsigned, N), named_use(F, Root, Path, /signed, Signed, M).

matters(I, N) :- sign_conflict(I, N, _, _), operand(I, N, V), inst_block(I, B), may_be_negative(V, B, _).
matters(I, N) :- sign_conflict(_, _, I, N), operand(I, N, V), inst_block(I, B), may_be_negative(V, B, _).

# In if ((unsigned)x > 255) x = x < 0 ? 0 : 255, the sign test only finds which end was passed.
clamps(I, Signed) :-
  sign_conflict(I, _, Signed, _), inst(Signed, _, /icmp), operand(Signed, 1, Zero), constant_int(Zero, 0),
  operand(I, 1, Limit), constant_int(Limit, _), inst_block(Signed, B), branch_edge(_, B, I, _).

conflict(I, N, Signed, M) :- sign_conflict(I, N, Signed, M), !clamps(I, Signed).

mixed(I, N, Signed, M) :- conflict(I, N, Signed, M), matters(I, N), matters(Signed, M).

# Elsewhere an ordering against a variable passes for a guard. Here it is the very use in dispute.
sign_tested(I, N) :- signed_use(I, N, _, _), operand(I, N, V), inst_block(I, B), value_passed(V, B, /sign_test, _).

mixed(I, N, Signed, M) :- conflict(I, N, Signed, M), matters(Signed, M), inst(Signed, _, /icmp), !sign_tested(I, N), !widened(I, N).
mixed(I, N, Signed, M) :-
  conflict(I, N, Signed, M), matters(I, N), inst(I, _, /icmp), inst(Signed, _, /icmp), !sign_tested(Signed, M), !widened(Signed, M).

widened(I, N) :- signed_use(I, N, _, _), operand(I, N, V), inst(V, _, /zext).

first_operand(I, First) :- mixed(I, N, Signed, M) |> do fn:group_by(I), let First = fn:min(N).
reported(I, N, First) :- first_operand(I, N), mixed(I, N, Signed, M) |> do fn:group_by(I, N), let First = fn:min(Signed).
other_operand(I, Signed, First) :- reported(I, N, Signed), mixed(I, N, Signed, M) |> do fn:group_by(I, Signed), let First = fn:min(M).

finding_origin(/mixed-sign, I, Signed) :- first_operand(I, N), mixed(I, N, Signed, _).
finding_subject(/mixed-sign, I, V) :- reported(I, N, _), operand(I, N, V).

subject(I, Name) :- finding_variable(/mixed-sign, I, Variable), Name = fn:string:concat("'", Variable, "'").
subject(I, "a value") :- reported(I, _, _), !finding_variable(/mixed-sign, I, _).

use_finding(/mixed-sign, I, N, Message) :-
  reported(I, N, Signed), other_operand(I, Signed, M), signed_use(I, N, _, Here), signed_use(Signed, M, _, There), subject(I, Subject),
  Message = {/text: [Subject, " is ", Here, " as unsigned here, but is ", There, " as signed elsewhere in the function"]}.
