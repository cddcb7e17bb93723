# One type for each value of rev.ng's output: the join of its candidates, or else what its IR type says.

Decl revng_type(Value, Type) descr [private(), shared()] bound [/value, /type].

revng_type(V, T) :- joined(V, T), !passed_over(V).
revng_type(V, T) :-
  revng_value(V), may_fall_back(V), !candidate_type(V, _), !passed_over(V), value_ir_type(V, IR), plain_type(IR, T).

# The join.

candidate_count(V, Count) :- candidate_type(V, T) |> do fn:group_by(V), let Count = fn:count().

joined(V, T) :- candidate_count(V, 1), candidate_type(V, T).

# A value with several candidates, each with its kind (/pointer too) and size, if it is a scalar.
rival(V, T) :- candidate_count(V, Count), Count > 1, candidate_type(V, T).
scalar_rival(V, T, Kind, Bytes) :- rival(V, T), arithmetic_type(T, Kind, Bytes).
scalar_rival(V, T, /pointer, Bytes) :- rival(V, T), pointer_width(V, T, Bytes).
rival_size(V, Bytes) :- scalar_rival(V, _, _, Bytes).

# A value whose candidates are not all scalars of one size.
Decl unjoinable(Value) descr [private()] bound [/value].

unjoinable(V) :- rival(V, T), !scalar_rival(V, T, _, _).
unjoinable(V) :- rival_size(V, Bytes), rival_size(V, Other), Bytes < Other.

# A generic input, such as null, says nothing against a pointer.
kept(V, T, Kind) :- scalar_rival(V, T, Kind, _), Kind != /generic, !unjoinable(V).
kept(V, T, /generic) :- scalar_rival(V, T, /generic, _), !scalar_rival(V, _, /pointer, _), !unjoinable(V).

kept_count(V, Count) :- kept(V, T, Kind) |> do fn:group_by(V), let Count = fn:count().

joined(V, T) :- kept_count(V, 1), kept(V, T, _).

# Each kind lies directly under one that is vaguer.
vaguer(/float, /generic).
vaguer(/pointer_or_number, /generic).
vaguer(/pointer, /pointer_or_number).
vaguer(/number, /pointer_or_number).
vaguer(/signed, /number).
vaguer(/unsigned, /number).

covers(/generic, /generic).
covers(Kind, Kind) :- vaguer(Kind, _).
covers(Vague, Kind) :- vaguer(Kind, Above), covers(Vague, Above).

kept_kind(V, Kind) :- kept_count(V, Count), Count > 1, kept(V, _, Kind).
covers_one(V, Vague) :- kept_kind(V, Kind), covers(Vague, Kind).
misses_one(V, Vague) :- covers_one(V, Vague), kept_kind(V, Kind), !covers(Vague, Kind).
covers_all(V, Vague) :- covers_one(V, Vague), !misses_one(V, Vague).
too_vague(V, Vague) :- covers_all(V, Kind), vaguer(Kind, Vague).
joined_kind(V, Kind) :- covers_all(V, Kind), !too_vague(V, Kind).

joined(V, T) :- joined_kind(V, Kind), rival_size(V, Bytes), primitive(T, Kind, Bytes).
joined(V, T) :- joined_kind(V, /pointer), rival_size(V, Bytes), native(V, Bytes), T = {/pointer_to: {/primitive: /void, /bytes: 0}}.
joined(V, T) :-
  joined_kind(V, /pointer), rival_size(V, Bytes), !native(V, Bytes), T = {/pointer_to: {/primitive: /void, /bytes: 0}, /bytes: Bytes}.

native(V, Bytes) :- joined_kind(V, /pointer), value_ir_type(V, IR), ir_type(IR, M, _), pointer_bytes(M, Bytes).

# The fallback. An address whose content has no type, such as a struct's alloca, is not generic:
# it has no type. Nor has a value whose type rev.ng would have taken from the model.

may_fall_back(I) :- inst(I, _, Opcode), Opcode != /alloca, !needs_type(I).
may_fall_back(V) :- param(F, _, V), !lifted_function(F).
may_fall_back(C) :- constant_kind(C, Kind), Kind != /expression, Kind != /asm .

# An instruction with a result that rev.ng does not let fall back.
Decl needs_type(Inst) descr [private()] bound [/inst].

strict(I) :- call_role(I, _).
strict(I) :- lifted_function(F), inst(I, F, /call).
strict(I) :- lifted_function(F), inst(I, F, /extractvalue).

needs_type(I) :- strict(I), !copy_of(I, _), value_ir_type(I, IR), !ir_type(IR, _, /void).

# Values that rev.ng never visits.

edge(From, To) :- successor(I, _, To), inst_block(I, From).
reachable(B) :- basic_block(B, _, 0).
reachable(To) :- reachable(From), edge(From, To).

Decl passed_over(Value) descr [private()] bound [/value].

passed_over(I) :- basic_block(B, _, _), !reachable(B), inst_block(I, B).

marker_constant(C) :- role_argument(_, /stack_arguments, _, C), !inst(C, _, _), !param(_, _, C).
used_elsewhere(C) :- marker_constant(C), operand(I, _, C), !call_role(I, /stack_arguments).

passed_over(C) :- marker_constant(C), !used_elsewhere(C).
