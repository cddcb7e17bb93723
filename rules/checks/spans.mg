# What each edge of the flow graph makes of a span.

# One edge, as it carries one mark. Kind and Via are those of flow_step, or /summary and the call that it goes through.
Decl mark_step(From, Mark, To, Next, Kind, Via) descr [private()] bound [/flow_node, /mark, /flow_node, /mark, /name, /value].

# The same for the edges of flow_in and flow_out.
Decl mark_in(Inst, Index, Actual, Mark, Formal, Next) descr [private()] bound [/inst, /number, /flow_node, /mark, /flow_node, /mark].
Decl mark_out(Inst, Formal, Mark, Actual, Next) descr [private()] bound [/inst, /flow_node, /mark, /flow_node, /mark].

# What is left of an operand's span at a use, after the ranges and the trusted tests.
Decl use_span(Inst, Index, Value, Mark, Low, High) descr [private()] bound [/inst, /number, /value, /mark, /number, /number].

# An operand that is an integer and no constant. These are a quarter of all.
Decl number_use(Value, Inst, Index) descr [private()] bound [/value, /inst, /number].

number_use(V, I, N) :- operand(I, N, V), integer_bits(V, _), !constant_kind(V, _).

# An operand of arithmetic that has only one value.
Decl fixed_operand(Inst, Index, Number) descr [private()] bound [/inst, /number, /number].

fixed_operand(I, N, K) :- operand_range(I, N, K, High, _, _), K = High, operation(I, _).
fixed_operand(I, N, K) :- operation(I, _), operand(I, N, C), constant_int(C, K).

span(Node, Mark, Low, High) :- marked(Node, Mark), !data_form(Mark), :match_pair(Mark, Low, High).

# A use's range, as one interval for each sign.
spanned(V, Bits) :- span(V, _, _, _), integer_bits(V, Bits).
ranges(V, I, N, Bits, Most, SL, SH, UL, UH) :-
  spanned(V, Bits), number_use(V, I, N), operand_range(I, N, SL, SH, UL, UH), Most = fn:bit:mask(fn:minus(Bits, 1)).

held_back(I, N, Side) :- :list:member(Side, [/large, /negative]), trusted_use(I, N, Side), !outgrown(I, N).

upwards(V, I, N, Low, High) :-
  ranges(V, I, N, _, Most, SL, SH, UL, UH), :unsigned:le(UL, Most), Low = fn:greatest(SL, UL), High = fn:least(SH, fn:unsigned:least(UH, Most)).

floored(V, I, N, Low, High) :- upwards(V, I, N, Low, High), !trusted_use(I, N, /small), !screened(V, /small).
floored(V, I, N, Higher, High) :- upwards(V, I, N, Low, High), trusted_use(I, N, /small), trusted_floor(Floor), Higher = fn:greatest(Low, Floor).
floored(V, I, N, Higher, High) :- upwards(V, I, N, Low, High), screened(V, /small), trusted_floor(Floor), Higher = fn:greatest(Low, Floor).

allowed(V, I, N, Low, High) :- floored(V, I, N, Low, High), !held_back(I, N, /large), !screened_limit(V, _).
allowed(V, I, N, Low, Lower) :- floored(V, I, N, Low, High), held_back(I, N, /large), trusted_limit(Limit), Lower = fn:least(High, Limit).
allowed(V, I, N, Low, Lower) :- floored(V, I, N, Low, High), screened_limit(V, Limit), !held_back(I, N, /large), Lower = fn:least(High, Limit).
allowed(V, I, N, Low, High) :-
  ranges(V, I, N, Bits, Most, SL, SH, UL, UH), :unsigned:gt(UH, Most), !held_back(I, N, /negative), !screened(V, /negative),
  Low = fn:greatest(SL, fn:bit:sext(fn:unsigned:greatest(UL, fn:plus(Most, 1)), Bits)), High = fn:least(SH, fn:bit:sext(UH, Bits)).

use_span(I, N, V, Mark, Low, High) :-
  span(V, Mark, From, To), allowed(V, I, N, Least, Most), Low = fn:greatest(From, Least), High = fn:least(To, Most), Low <= High.

# A size that is doubled until it is enough gets as large as what is needed.
chases(I, N, Test, Needed) :-
  keeps_growing(I, N), use_bound(I, N, Relation, Needed), relation_excludes(Relation, /large), Relation != /eq, operand(Test, _, Needed),
  inst(Test, _, /icmp).

use_span(I, N, Needed, Mark, Low, High) :-
  chases(I, N, Test, Needed), use_span(Test, _, Needed, Mark, Low, High), integer_bits(I, Bits), integer_bits(Needed, Bits).

# What is worked out from the program's lasting state and stored there again obeys invariants that are not seen.
Decl of_memory(Value, How) descr [private()] bound [/flow_node, /name].

of_memory(Load, /copied) :- accessed_region(Load, Region), lasting_region(Region), integer_bits(Load, _), !address_word(Load).
of_memory(To, How) :- of_memory(From, How), flow_step(From, To, /copy, _).
of_memory(To, /computed) :- of_memory(From, _), flow_step(From, To, /compute, _), integer_bits(To, _), !resizes(To).
of_memory(To, How) :- of_memory(From, How), flow_step(From, To, /compute, _), resizes(To).
of_memory(Call, /computed) :- of_memory(Return, _), flow_out(Call, Return, Call).

resizes(I) :- :list:member(Opcode, [/sext, /zext, /trunc]), inst(I, _, Opcode).

updates_state(V, Region) :- of_memory(V, /computed), number_step(V, Region, /write, _), lasting_region(Region).

# A byte in an array is raw data again.
Decl stores_byte(Store) descr [private()] bound [/inst].

stores_byte(Store) :- inst(Store, _, /store), operand(Store, 0, V), integer_bits(V, 8), operand(Store, 1, Address), indexed_address(Address).

# What is in memory is neither narrowed nor rounded on the way.
mark_step(From, Mark, To, Mark, Kind, Via) :- span(From, Mark, _, _), !integer_bits(From, _), number_step(From, To, Kind, Via), !taint_barrier(To).

carried(From, Mark, To, Low, High, Kind, Via) :-
  use_span(Via, _, From, Mark, Low, High), handing(From, Via, To, Kind), !merging(From, To).
carried(From, Mark, To, Low, High, /copy, To) :- span(From, Mark, Low, High), reloading(From, To), !merging(From, To).

handing(From, Via, To, Kind) :-
  number_step(From, To, Kind, Via), integer_bits(From, _), !stores_byte(Via), !updates_state(From, To), !taint_barrier(To).
reloading(From, To) :- handing(From, To, To, /copy), slot_load(_, To).
reloading(From, To) :- handing(From, To, To, /copy), repeating_phi(To, From).

# Where paths meet, a variable has passed the tests on its own way there, as the operand of a phi has.
merging(From, To) :- handing(From, _, To, /copy), slot_load(Slot, To), !plain_copy(To, _), merge_range(Slot, From, /signed, _, _).

unmerged(From, Mark, To, Low, High, Via) :- use_span(Via, _, From, Mark, Low, High), handing(From, Via, To, /copy), merging(From, To).
unmerged(From, Mark, To, Low, High, To) :- span(From, Mark, Low, High), reloading(From, To), merging(From, To).

carried(From, Mark, To, Least, Most, /copy, Via) :-
  unmerged(From, Mark, To, Low, High, Via), operand(To, 0, Slot), merge_range(Slot, From, /signed, A, B),
  merge_limits(Slot, From, Floor, Ceiling), Least = fn:greatest(Low, A, Floor), Most = fn:least(High, B, Ceiling), Least <= Most.

# What was trusted at the last few tests on the way to the meeting still is.
merged_value(Slot, V) :- merge_range(Slot, V, /signed, _, _).

entrances(B, Count) :- block_edge(From, B) |> do fn:group_by(B), let Count = fn:count().

approach(Slot, V, From, To, 0) :- slot_merge(Slot, To, From, Store), slot_store(Slot, Store, V), integer_bits(V, _), !constant_kind(V, _).
approach(Slot, V, Before, From, Further) :-
  approach(Slot, V, From, _, Edges), last_tests(Most), Edges < Most, Further = fn:plus(Edges, 1), entrances(From, 1), block_edge(Before, From).

trusted_merge(Slot, V, Side) :- approach(Slot, V, From, To, _), tested_name(V, Name), edge_vets(From, To, Name, Side).
trusted_merge(Slot, V, Side) :-
  approach(Slot, V, From, To, _), edge_states(From, To, Tested, Relation, Other), bare_value(Tested, Leader), bare_value(V, Leader),
  !constant_kind(Other, _), !back_edge(_, From), relation_excludes(Relation, Side).

merge_floor(Slot, V, 0) :- trusted_merge(Slot, V, /negative).
merge_floor(Slot, V, Least) :- merged_value(Slot, V), !trusted_merge(Slot, V, /negative), Least = fn:bit:not(fn:bit:mask(63)).

merge_limits(Slot, V, Floor, Limit) :- merge_floor(Slot, V, Floor), trusted_merge(Slot, V, /large), trusted_limit(Limit).
merge_limits(Slot, V, Floor, Most) :- merge_floor(Slot, V, Floor), !trusted_merge(Slot, V, /large), Most = fn:bit:mask(63).

byte_store(Via, To) :- stores_byte(Via), flow_step(_, To, /write, Via), !crowded_region(To).

mark_step(From, Mark, To, /bytes, /write, Via) :- use_span(Via, _, From, Mark, _, _), byte_store(Via, To).

mark_step(From, Mark, To, Next, Kind, Via) :-
  carried(From, Mark, To, Low, High, Kind, Via), plain_copy(To, _), Next = fn:pair(Low, High).
mark_step(From, Mark, To, Next, Kind, Via) :-
  carried(From, Mark, To, Low, High, Kind, Via), !plain_copy(To, _), rounded_span(Low, High, Next).

mark_in(I, N, Actual, Mark, Formal, Next) :- passed(I, N, Actual, Mark, Formal, Low, High), rounded_span(Low, High, Next).
mark_in(I, N, Actual, Mark, Formal, Mark) :- span(Actual, Mark, _, _), !integer_bits(Actual, _), number_in(I, N, Actual, Formal).

passed(I, N, V, Mark, P, Low, High) :- use_span(I, N, V, Mark, Low, High), flow_in(I, N, V, P), !taint_barrier(P).

mark_out(I, Formal, Mark, Actual, Mark) :- marked(Formal, Mark), flow_out(I, Formal, Actual), !taint_barrier(Actual).

# Rounding, for the spans that ask for it. A negative span is rounded as its mirror image.
Decl span_to_round(Low, High) descr [private()] bound [/number, /number].
Decl rounded_span(Low, High, Mark) descr [private()] bound [/number, /number, /mark].

span_to_round(Low, High) :- carried(_, _, To, Low, High, _, _), !plain_copy(To, _).
span_to_round(Low, High) :- passed(_, _, _, _, _, Low, High).
span_to_round(Near, Far) :- span_to_round(Low, High), Low < 0, Near = fn:bit:not(High), Far = fn:bit:not(Low).

next_end(Far, Next) :- span_end(Far), span_end(Greater), Far < Greater |> do fn:group_by(Far), let Next = fn:min(Greater).

far_end(Low, High, Far) :- span_to_round(Low, High), Low >= 0, next_end(Far, Next), Far <= High, High < Next.
far_end(Low, High, High) :- span_to_round(Low, High), Low >= 0, span_end(High).

ends(Low, High, Low, Far) :- far_end(Low, High, Far), Low <= 1, Low <= Far.
ends(Low, High, Near, Far) :- far_end(Low, High, Far), Low > 1, near_end(End), Far > 0, Near = fn:least(End, Far).

rounded_span(Low, High, Mark) :- ends(Low, High, Near, Far), Mark = fn:pair(Near, Far).
rounded_span(Low, High, Mark) :-
  ends(From, To, Near, Far), Low = fn:bit:not(To), High = fn:bit:not(From), Mark = fn:pair(fn:bit:not(Far), fn:bit:not(Near)).
