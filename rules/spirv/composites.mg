# Building and copying composites.

part(I, Position, N, R) :- spirv_word(I, N, /part), spirv_argument(I, _, Position, N), spirv_result_type(I, R).

# Only OpCompositeConstruct can make a vector of shorter vectors.
joins_lanes(I, Kind, Bits, Lanes) :-
  spirv_tabled(I, /OpCompositeConstruct, _), spirv_result_type(I, R), spirv_shape(R, Kind, Bits, Lanes), Lanes > 1.

spirv_needs_type(I, N, T) :- part(I, Position, N, R), spirv_member(R, Position, T).
spirv_needs_type(I, N, T) :- part(I, _, N, R), spirv_element(R, T), !joins_lanes(I, _, _, _).
spirv_needs_pattern(I, N, Kind, Bits, /any) :- part(I, _, N, _), joins_lanes(I, Kind, Bits, _).

given_lanes(I, N, Lanes) :- joins_lanes(I, Kind, Bits, _), spirv_use(I, N, T), spirv_shape(T, Kind, Bits, Lanes).
foreign_part(I) :- part(I, _, N, _), !given_lanes(I, N, _).
lanes_in_all(I, Total) :- given_lanes(I, N, Lanes) |> do fn:group_by(I), let Total = fn:sum(Lanes).

spirv_flaw(I, Message) :-
  joins_lanes(I, _, _, Lanes), lanes_in_all(I, Total), Total != Lanes, !foreign_part(I),
  Message = fn:string:concat("needs ", Lanes, " lanes, but its operands have ", Total).
spirv_flaw(I, "needs two or more operands to make a vector") :-
  joins_lanes(I, _, _, Lanes), given_lanes(I, _, Lanes), !part(I, 1, _, _).

# With long composites, further instructions may bring the rest of the parts.
counted(I, R) :-
  spirv_tabled(I, Op, _), :list:member(Op, [/OpCompositeConstruct, /OpConstantComposite, /OpSpecConstantComposite]),
  spirv_result_type(I, R), ir_type(R, M, _), !spirv_capability(M, /LongCompositesINTEL).
miscounted(I, R) :- counted(I, R), spirv_member(R, Position, _), !part(I, Position, _, _).
miscounted(I, R) :- counted(I, R), ir_type(R, _, /struct), part(I, Position, _, _), !spirv_member(R, Position, _).
miscounted(I, R) :- counted(I, R), !joins_lanes(I, _, _, _), ir_type_count(R, Count), part(I, Count, _, _).
miscounted(I, R) :-
  counted(I, R), !joins_lanes(I, _, _, _), ir_type_count(R, Count), Last = fn:minus(Count, 1), !part(I, Last, _, _).

spirv_flaw(I, Message) :-
  miscounted(I, R), spirv_type_phrase(R, Text), Message = fn:string:concat("needs one operand for each part of ", Text).

# A shuffle picks each of its lanes from the two vectors laid end to end. 4294967295 picks none.
shuffle(I, First, Lanes) :- spirv_argument(I, /OpVectorShuffle, 0, First), spirv_result_type(I, R), spirv_shape(R, _, _, Lanes).
pick(I, N, Lane) :- shuffle(I, _, _), spirv_literal(I, N, /LiteralInteger, Lane).
source_lanes(I, N, Lanes) :- shuffle(I, _, _), spirv_use(I, N, T), spirv_shape(T, _, _, Lanes), Lanes > 1.
picks(I, Count) :- pick(I, N, Lane) |> do fn:group_by(I), let Count = fn:count().

spirv_flaw(I, Message) :-
  shuffle(I, First, _), Second = fn:plus(First, 1), source_lanes(I, First, Left), source_lanes(I, Second, Right),
  Total = fn:plus(Left, Right), pick(I, _, Lane), Lane != 4294967295, Total <= Lane,
  Message = fn:string:concat("picks lane ", Lane, ", but its vectors have ", Total, " in all").
spirv_flaw(I, Message) :-
  shuffle(I, _, Lanes), picks(I, Count), Count != Lanes,
  Message = fn:string:concat("needs ", Lanes, " lanes, but picks ", Count).

# OpCopyLogical goes between two different types that match part by part.
copy(I, N, From, To) :-
  spirv_argument(I, /OpCopyLogical, 0, N), spirv_use(I, N, From), spirv_is(From, /aggregate), spirv_result_type(I, To).

compared(I, From, To) :- copy(I, _, From, To).
compared(I, A, B) :- compared(I, From, To), From != To, spirv_member(From, N, A), spirv_member(To, N, B).
compared(I, A, B) :- compared(I, From, To), From != To, ir_type(From, _, /array), spirv_element(From, A), spirv_element(To, B).

both(I, A, B, Opcode) :- compared(I, A, B), spirv_type_opcode(A, Opcode), spirv_type_opcode(B, Opcode).
unlike(I) :- compared(I, A, B), A != B, !both(I, A, B, /OpTypeStruct), !both(I, A, B, /OpTypeArray).
unlike(I) :- both(I, A, B, /OpTypeArray), ir_type_count(A, Count), ir_type_count(B, Other), Count != Other.
unlike(I) :- compared(I, A, B), spirv_member(A, N, _), !spirv_member(B, N, _).
unlike(I) :- compared(I, A, B), spirv_member(B, N, _), !spirv_member(A, N, _).
unlike(I) :- copy(I, _, Same, Same).

spirv_misfit(I, N, Wanted) :-
  copy(I, N, _, To), unlike(I), spirv_type_phrase(To, Text), Wanted = fn:string:concat("another type of the same shape as ", Text).
