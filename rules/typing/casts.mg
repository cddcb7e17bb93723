# The uses at which C converts a value. Each kind of cast below covers uses of its own.

use_cast(I, N, From, To, Cast) :- c_cast(I, N, From, To, Cast).

Decl c_cast(Inst, Index, From, To, Cast) descr [private()] bound [/inst, /number, /type, /type, /name].

# A use whose value has another type than C's rules or an expected number take it as.
retyped(I, N, V, From, To) :- taken_as(I, N, To), operand(I, N, V), !adaptable(V), value_type(V, From), From != To.
retyped(I, N, V, From, To) :- imposed_number(I, N, To), operand(I, N, V), !adaptable(V), value_type(V, From), From != To.

differing(I, N, V, From, To) :- retyped(I, N, V, From, To), inst(I, F, _), c_function(F), !idiom_use(I, N).

# Integers of one size.

# Beside declared types, a recovered one is too weak to show a conversion. So is one that an optimiser's
# opcodes suggested.
doubtful(V) :- left_to_recovery(V), inst(V, F, _), described(F).
doubtful(V) :- left_to_recovery(V), param(F, _, V), described(F).

integers(I, N, V, From, To) :-
  differing(I, N, V, From, To), type_sign(From, _, Bytes), type_sign(To, _, Bytes), !doubtful(V), !truth_value(V).

# The source chooses no sign for an enum.
reinterpreted(I, N, V, From, To) :-
  integers(I, N, V, From, To), type_sign(From, Sign, _), opposite_sign(Sign, Other), type_sign(To, Other, _), !enum_type(From), !enum_type(To),
  !promoted_bit_field(V).

assigns(I, N) :- receives(I, N, _).
assigns(I, N) :- likely_receives(I, N, _), inst(I, F, _), as_written(F), !described(F).

# An optimiser moves operations across a phi, so only one of a declared type shows an assignment.
assigns(I, N) :- chooses(I, N, _), known_type(I, _).

# The operation's type is sure, and it is the source's own operation.
computes(I, N) :-
  reinterpreted(I, N, V, _, To), type_sign(To, Sign, _), given_sign(I, Sign), common_operand(I, N, V), !assigns(I, N), !any_receiver(I, N, _),
  !bit_field_work(I), !negated_subscript(I), !array_length(I), !subtracted(I, V), !moved_or_narrowed(I), !indifferent(I, V).

subtracted(I, V) :- pointer_difference(I), operand(I, _, V).
moved_or_narrowed(I) :- operation(I, F, _), rewritten(F), chooses(I, _, _).
moved_or_narrowed(I) :- operation(I, F, Bytes), rewritten(F), int_bytes(Int), Bytes < Int.

# An open value has the type of its use, and if its uses disagree only an opcode shows a conversion.
indifferent(I, V) :- open_value(V), common_operand(I, _, V), !fixed_sign(I, _, _).

# In a lifter's output an opcode counts against a declared type, but only a division against a recovered one.
demands(I, N) :- from_binary(F), inst(I, F, _), surely_reads(I, N, _), operand(I, N, V), known_type(V, _), !receives(I, N, _).
demands(I, N) :- from_binary(F), inst(I, F, Opcode), :list:member(Opcode, [/sdiv, /srem, /udiv, /urem]), surely_reads(I, N, _).

beside_unsigned(I) :-
  from_binary(F), inst(I, F, Opcode), :list:member(Opcode, [/icmp, /udiv, /urem]), opcode_reads(I, N, /unsigned), operand(I, N, V),
  known_type(V, T), type_sign(T, /unsigned, _).

# C makes the signed operand unsigned if the other one is that. It never goes the other way.
# A constant is unsigned without a suffix only if it is a sizeof, or has its top bit set.
balanced(I) :- given_sign(I, /unsigned), common_operand(I, _, V), !value_sign(V, /signed), !constant_int(V, _).
balanced(I) :- given_sign(I, /unsigned), common_operand(I, _, C), constant_int(C, K), K < 0.
balanced(I) :-
  given_sign(I, /unsigned), common_operand(I, _, C), constant_int(C, _), value_ir_type(C, IR), ir_type(IR, M, _), pointer_bytes(M, Bytes),
  scalar_bytes(IR, Bytes).

changed(I, N, V, From, To, /implicit) :- reinterpreted(I, N, V, From, To), assigns(I, N).
changed(I, N, V, From, To, /implicit) :- reinterpreted(I, N, V, From, To), computes(I, N), balanced(I).
changed(I, N, V, From, To, /explicit) :- reinterpreted(I, N, V, From, To), computes(I, N), !balanced(I).
changed(I, N, V, From, To, /implicit) :- reinterpreted(I, N, V, From, To), beside_unsigned(I), opcode_reads(I, N, /unsigned).
changed(I, N, V, From, To, /explicit) :- reinterpreted(I, N, V, From, To), demands(I, N), !beside_unsigned(I).

# An optimiser keeps one value for a variable and its converted copy. The conversion is then shown once,
# at the first use of the copy. There is none if the value was loaded with that sign.
copy_sign(V, Sign) :- variable_binding(V, _, Name, Copy), type_sign(Copy, Sign, _), !own_parameter(V, Name).
own_parameter(V, Name) :- param(_, _, V), first_variable(V, Name, _).

as_copy(I, N, V, Sign) :- changed(I, N, V, _, To, _), type_sign(To, Sign, _), copy_sign(V, Sign).
first_as_copy(V, Sign, First) :- as_copy(I, N, V, Sign) |> do fn:group_by(V, Sign), let First = fn:min(I).
loaded_as(V, Sign) :- accessed_scalar(V, Own), type_sign(Own, Sign, _).
as_loaded(I, N) :- changed(I, N, V, _, To, _), type_sign(To, Sign, _), loaded_as(V, Sign).

Decl sign_change(Inst, Index) descr [private()] bound [/inst, /number].

same_size_cast(I, N, From, To, Cast) :- changed(I, N, _, From, To, Cast), !as_copy(I, N, _, _), !as_loaded(I, N).
same_size_cast(I, N, From, To, /implicit) :- changed(I, N, _, From, To, _), as_copy(I, N, V, Sign), first_as_copy(V, Sign, I), !as_loaded(I, N).

c_cast(I, N, From, To, Cast) :- same_size_cast(I, N, From, To, Cast).
sign_change(I, N) :- same_size_cast(I, N, _, _, _).

# An enum is converted where it is assigned to another type, and an integer where it is assigned to an enum.
assigned_integer(I, N, From, To) :-
  integers(I, N, V, From, To), known_type(V, _), receives(I, N, _), essence(From, A), essence(To, B), A != B, !as_variable(V, B).
as_variable(V, E) :- variable_binding(V, _, _, T), essence(T, E).

c_cast(I, N, From, To, /implicit) :- assigned_integer(I, N, From, To), enum_type(From).
c_cast(I, N, From, To, /implicit) :- assigned_integer(I, N, From, To), enum_type(To).

# C converts no vector unasked.
lane_sign(I, N, T, Sign) :- vector_use(I, N, T), :match_field(T, /vector_of, Lane), type_sign(Lane, Sign, _).
lane_sign(I, N, T, Sign) :- vector_use(I, N, T), alias_core(T, Core), :match_field(Core, /vector_of, Lane), type_sign(Lane, Sign, _).
vector_use(I, N, From) :- vectors(I, N, From, _).
vector_use(I, N, To) :- vectors(I, N, _, To).
vectors(I, N, From, To) :- differing(I, N, V, From, To), known_type(V, _), value_ir_type(V, IR), ir_type(IR, _, /vector), !shift_count(I, N).

lanes_cast(I, N, From, To) :-
  vectors(I, N, From, To), lane_sign(I, N, From, Sign), opposite_sign(Sign, Other), lane_sign(I, N, To, Other), inst(I, F, _), !rewritten(F).

c_cast(I, N, From, To, /explicit) :- lanes_cast(I, N, From, To).
sign_change(I, N) :- lanes_cast(I, N, _, _).

# Conversions that are instructions.

definite(T) :- type_sign(T, _, _).
definite(T) :- arithmetic_type(T, /float, _).

converted(I, V, Opcode, From, To) :- conversion(I, _, Opcode, V), differing(I, 0, V, From, To), !doubtful(V), !doubtful(I), !bit_field_work(I).

# The operand is read with the other sign than it has: the source casts it first.
misread(I) :-
  conversion(I, _, _, V), surely_reads(I, 0, Sign), opposite_sign(Sign, Other), value_type(V, T), type_sign(T, Other, _),
  !enum_type(T), !promoted_bit_field(V), !loaded_as(V, Sign).

received(I) :- conversion(I, _, _, _), known_type(I, _).
received(I) :- conversion(I, _, _, _), operand(User, N, I), assigns(User, N).

# What the compiler does for its own ends: it widens subscripts and shift counts, and keeps a bool in a byte.
Decl own_work(Inst) descr [private()] bound [/inst].

own_work(I) :- conversion(I, _, _, _), subscript(I), !received(I), !misread(I).
own_work(I) :- conversion(I, _, _, _), operand(User, N, I), shift_count(User, N), !received(I).
own_work(I) :- conversion(I, _, _, _), truth_value(I).
own_work(I) :- conversion(I, _, _, V), truth_value(V).
own_work(I) :- subtracted(_, I).
own_work(I) :- conversion(I, _, _, _), array_length(I).

# An optimiser also widens and narrows whole computations, and a lifter registers.
without_floats(I, F) :- conversion(I, F, Opcode, _), !converts(Opcode, /float, _), !converts(Opcode, _, /float).

own_work(I) :- without_floats(I, F), rewritten(F), !received(I), !signed_to_unsigned(I).
own_work(I) :- conversion(I, F, /trunc, V), rewritten(F), open_value(V), operation(V, _, _).
own_work(I) :- without_floats(I, F), from_binary(F), !inst(I, F, /sext).

signed_to_unsigned(I) :- conversion(I, _, /sext, _), computed_sign(I, /unsigned, /use).

keeps_value(I) :- promotion(I), !misread(I), inst(I, _, /zext).
keeps_value(I) :- promotion(I), !misread(I), value_sign(I, /signed).

number_cast(I, From, To) :- converted(I, _, _, From, To), definite(From), definite(To), !own_work(I), !keeps_value(I).

# C converts unasked in an assignment, and to match the other operand of an operation if that is wider.
widens(Opcode) :- :list:member(Opcode, [/sext, /zext, /sitofp, /uitofp, /fpext]).
has_wide_operand(I) :- balances(I), operand(I, _, V), !widened(V), !function(V, _), !truth_value(V).
balances(I) :- operation(I, _, _), !shift_count(I, _).
balances(I) :- inst(I, _, Opcode), :list:member(Opcode, [/fadd, /fsub, /fmul, /fdiv, /frem, /fcmp]).
balances(I) :- intrinsic_name(F, "llvm.fmuladd"), call_site(I, F, _, _).
widened(I) :- conversion(I, _, Opcode, _), widens(Opcode).

unasked(I) :- received(I).
unasked(I) :- conversion(I, _, _, _), chooses(Choice, _, I), operand(User, N, Choice), any_receiver(User, N, _).
unasked(I) :- promotion(I).
unasked(I) :- conversion(I, _, _, _), subscript(I).
unasked(I) :- conversion(I, _, _, _), operand(User, _, I), call_site(User, _, _, _), !balances(User).
unasked(I) :- conversion(I, _, _, _), operand(User, 0, I), inst(User, _, Opcode), :list:member(Opcode, [/store, /ret]).
unasked(I) :- widened(I), operand(User, _, I), has_wide_operand(User).
unasked(I) :- unwritten_cast(I).

manner(I, /implicit) :- unasked(I), !misread(I).
manner(I, /explicit) :- conversion(I, _, _, _), !unasked(I).
manner(I, /explicit) :- misread(I).

c_cast(I, 0, From, To, Cast) :- number_cast(I, From, To), manner(I, Cast).

# An unsigned value keeps its sign in any wider type.
turns(I) :- number_cast(I, From, To), type_sign(From, /signed, _), type_sign(To, /unsigned, _).
turns(I) :- number_cast(I, From, To), type_sign(From, /unsigned, _), type_sign(To, /signed, _), inst(I, _, /trunc).
turns(I) :- number_cast(I, _, _), misread(I).

sign_change(I, 0) :- turns(I), number_cast(I, From, To), !enum_type(From), !enum_type(To).

c_cast(I, 0, From, To, /explicit) :- converted(I, _, /ptrtoint, From, To), definite(To), !own_work(I).
c_cast(I, 0, From, To, /explicit) :- converted(I, _, /inttoptr, From, To), definite(From), !own_work(I).

sign_cast(I, N) :- sign_change(I, N).

resizes(I, V) :- conversion(I, _, Opcode, V), converts(Opcode, /int, /int).

inst_cast(I, From, To, Cast) :- resizes(I, V), value_type(V, From), value_type(I, To), manner(I, Cast).
