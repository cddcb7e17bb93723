# What each use takes its value as.

# The type that a use takes by C's rules, where they name one. The cases below cover separate uses.
Decl taken_as(Inst, Index, Type) descr [private()] bound [/inst, /number, /type].

taken_as(I, N, T) :- any_receiver(I, N, T).
taken_as(I, N, T) :- by_instruction(I, N, T), !any_receiver(I, N, _).

# A conversion takes its operand as the type of its result.
by_instruction(I, 0, T) :- conversion(I, _, _, _), value_type(I, T), !vague(T).

vague(T) :- vague_kind(Kind), primitive(T, Kind, _).

# The operands of an operation are taken in its type, with the sign of the opcode if that has one.
works_in(I, T) :- operation(I, _, _), chooses(I, _, _), value_type(I, T), !vague(T).
works_in(I, T) :- operation(I, _, _), !chooses(I, _, _), computed_type(I, T).
works_in(I, T) :- operation(I, _, _), !chooses(I, _, _), !computed_type(I, _), integer(I, _, _), value_type(I, T), type_sign(T, _, _).

against_opcode(I, N) :- works_in(I, T), type_sign(T, Sign, _), opposite_sign(Sign, Other), opcode_reads(I, N, Other).

by_instruction(I, N, T) :- works_in(I, T), common_operand(I, N, _), !against_opcode(I, N).
by_instruction(I, N, T) :- chooses(I, N, _), !operation(I, _, _), inst(I, F, _), c_function(F), value_type(I, T), !vague(T).

by_instruction(I, 0, T) :- inst(I, F, /insertvalue), c_function(F), value_type(I, T).

# A shift count keeps its own type, and the cases of a switch have that of its condition.
by_instruction(I, N, T) :- shift_count(I, N), inst(I, F, _), c_function(F), operand(I, N, V), value_type(V, T), type_sign(T, _, _).
by_instruction(I, N, T) :- inst(I, F, /switch), c_function(F), operand(I, 0, V), value_type(V, T), !vague(T), operand(I, N, _).

# Two pointers are compared in the type of the first that has one, or as void * if the other is that.
compared(I, N, T) :-
  inst(I, F, /icmp), c_function(F), operand(I, N, V), !constant_kind(V, _), value_ir_type(V, IR), ir_type(IR, _, /pointer), value_type(V, T).
second_counts(I) :- compared(I, 1, _), !compared(I, 0, _).
second_counts(I) :- compared(I, 1, _), operand(I, 1, V), known_type(V, T), void_pointer(T).

by_instruction(I, N, T) :- compared(I, 0, T), !second_counts(I), operand(I, N, _).
by_instruction(I, N, T) :- compared(I, 1, T), second_counts(I), operand(I, N, _).

# An address points to the declared scalar that is moved, or else to the moved value's type.
Decl recast_access(Inst, Index) descr [private()] bound [/inst, /number].

moved(I, I) :- inst(I, _, /load).
moved(I, V) :- writes_memory(Opcode, _, N), inst(I, _, Opcode), operand(I, N, V).

recast_access(I, N) :- typed_access(I, N, Address, _), known_type(Address, _), !moved_scalar(I, _, _), !revng_value(Address).

access_type(I, N, T) :- typed_access(I, N, _, _), accessed_scalar(I, T).
access_type(I, N, T) :- declared_access(I, N), !accessed_scalar(I, _), moved(I, V), value_type(V, T).

declared_access(I, N) :- typed_access(I, N, Address, _), known_type(Address, _), inst(I, F, _), c_function(F).
declared_access(I, N) :- typed_access(I, N, _, _), inst(I, F, _), described(F), c_function(F).

by_instruction(I, N, Pointer) :- access_type(I, N, T), Pointer = {/pointer_to: T}.

# The base of a getelementptr points to the struct that it indexes.
indexed(G, T) :- indexed_object(G, T, /named), inst(G, _, _), named_only(G).
named_only(G) :- indexed_object(G, _, /named), !other_object(G).
other_object(G) :- indexed_object(G, T, _), stated_ir_type(G, IR), !named_record(IR, T).

by_instruction(G, 0, Pointer) :- indexed(G, T), inst(G, F, _), c_function(F), Pointer = {/pointer_to: T}.

# Any other use takes the value as it is, as far as that satisfies the expected type. Numbers and
# addresses are judged apart, since signs and most casts need only the first.
Decl imposed_number(Inst, Index, Type) descr [private()] bound [/inst, /number, /type].

refines(/generic, Kind) :- :list:member(Kind, [/pointer_or_number, /number, /signed, /unsigned, /float, /bool]).
refines(/pointer_or_number, Kind) :- :list:member(Kind, [/number, /signed, /unsigned, /bool]).
refines(/number, Kind) :- :list:member(Kind, [/signed, /unsigned, /bool]).
refines(Kind, Kind) :- primitive(_, Kind, _).

expected(T) :- expected_type(_, _, T).
pointer(T) :- expected(T), :match_field(T, /pointer_to, _).
word(T) :- refines(Kind, /pointer_or_number), primitive(T, Kind, _).

asks_number(I, N, V, T) :- expected_type(I, N, T), !pointer(T), operand(I, N, V), !taken_as(I, N, _), !revng_value(V).
asks_pointer(I, N, V, T) :- pointer(T), expected_type(I, N, T), operand(I, N, V), !taken_as(I, N, _), !revng_value(V).

offered(I, N, Actual, Expected) :- asks_number(I, N, V, Expected), value_type(V, Actual), !override_type(I, N, _).

number_fits(I, N, Actual) :- offered(I, N, Actual, Expected), primitive(Expected, Vague, _), arithmetic_type(Actual, Kind, _), refines(Vague, Kind).

# Vectors refine each other lane by lane.
number_fits(I, N, Actual) :-
  expected(Expected), :match_field(Expected, /vector_of, Lane), primitive(Lane, Vague, _), offered(I, N, Actual, Expected),
  source_core(Actual, Core), :match_field(Core, /vector_of, Own), arithmetic_type(Own, Kind, _), refines(Vague, Kind).

imposed_number(I, N, T) :- asks_number(I, N, _, T), !word(T), !number_fits(I, N, _).

holds_address(V) :- value_type(V, T), :match_field(T, /pointer_to, _).
holds_address(V) :- value_type(V, T), aliased_pointer(T, _).

address_fits(I, N) :- word(T), asks_number(I, N, V, T), holds_address(V), !override_type(I, N, _).
address_fits(I, N) :-
  asks_pointer(I, N, V, _), holds_address(V), value_type(V, Actual), !void_pointer(Actual), inst(I, F, _), c_function(F),
  !call_site(I, _, _, _), !override_type(I, N, _).

# rev.ng casts a value to just the expected type.
imposed_by_revng(I, N, T) :- revng_value(V), operand(I, N, V), expected_type(I, N, T).

imposed(I, N, T) :- taken_as(I, N, T).
imposed(I, N, T) :- imposed_number(I, N, T).
imposed(I, N, T) :- imposed_by_revng(I, N, T).
imposed(I, N, T) :- word(T), asks_number(I, N, _, T), !number_fits(I, N, _), !address_fits(I, N).
imposed(I, N, T) :- asks_pointer(I, N, _, T), !address_fits(I, N).

# An integer constant that nothing else types is an int or a long, as in C.
literal(I, N, T) :-
  constant_kind(C, /int), !truth_value(C), !revng_value(C), value_ir_type(C, IR), sized_type(IR, /signed, T), operand(I, N, C),
  inst(I, F, Opcode), Opcode != /store, Opcode != /ret, Opcode != /switch, c_function(F), !from_binary(F),
  !common_operand(I, N, _), !expected_type(I, N, _), !taken_as(I, N, _).

used_as(I, N, T) :- imposed(I, N, T).
used_as(I, N, T) :- literal(I, N, T).
used_as(I, N, T) :- operand(I, N, V), !imposed(I, N, _), !literal(I, N, _), value_type(V, T).

# A constant expression is an address or a cast, and has a type like any other value.
Decl adaptable(Value) descr [private()] bound [/value].

adaptable(C) :- constant_kind(C, Kind), Kind != /expression, value_ir_type(C, IR), c_ir_type(IR).

actual_type(I, N, T) :- operand(I, N, V), !adaptable(V), value_type(V, T).
actual_type(I, N, T) :- operand(I, N, C), adaptable(C), used_as(I, N, T).

converting(I) :- converts(Opcode, _, _), inst(I, _, Opcode), !inst(I, _, /trunc).

demanded(I, N, Sign) :- taken_as(I, N, T), type_sign(T, Sign, _).
demanded(I, N, Sign) :- imposed_number(I, N, T), type_sign(T, Sign, _).
demanded(I, N, Sign) :- imposed_by_revng(I, N, T), type_sign(T, Sign, _).
demanded(I, N, Sign) :- number_fits(I, N, T), type_sign(T, Sign, _).

demanded_sign(I, N, Sign) :- demanded(I, N, Sign), !converting(I), !idiom_use(I, N).

use_sign(I, N, Sign) :- used_as(I, N, T), type_sign(T, Sign, _), !converting(I), !idiom_use(I, N).
use_sign(I, 0, Sign) :- converting(I), opcode_reads(I, 0, Sign).
