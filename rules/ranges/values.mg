# Which integers are the same, and the node that each starts from.

# The value of which an integer is a copy, through any memory; else the integer itself.
Decl origin(Value, Origin) descr [private()] bound [/value, /value].

# Origins that are one expression of the same operands are one class, and share their guards. The first leads it, and
# the others have a row here.
Decl restates(Origin, Class) descr [private()] bound [/value, /value].

# The first load that reads a content which no one store explains.
Decl first_reader(Place, Content, Load) descr [private()] bound [/inst, /program_point, /inst].

# An instruction that computes an integer from integers, in a block that can be reached. Operation is its opcode, or
# the name of a function of library.mg.
Decl computation(Inst, Operation, Bits, Left, Right) descr [private()] bound [/inst, /name, /number, /value, /value].

# The node of an origin, before any guard. own_node has those that are more than their width, comparisons aside.
Decl origin_node(Origin, Node) descr [private()] bound [/value, /vertex].
Decl own_node(Origin, Node) descr [private()] bound [/value, /vertex].

# An integer that only repeats another.
Decl copy(Inst, Value) descr [private()] bound [/value, /value].

# The number of a constant, or of a copy of one, read as signed.
Decl known_number(Value, Number) descr [private()] bound [/value, /number].

# An instruction in a block that cannot be reached.
Decl stranded(Inst) descr [private()] bound [/inst].

integer_type(IR, Bits) :- ir_type(IR, _, /int), ir_type_bits(IR, Bits), Bits <= 64.

integer_bits(V, Bits) :- integer_type(IR, Bits), value_ir_type(V, IR).

unreachable_block(B) :- basic_block(B, _, _), !reachable_block(B).
stranded(I) :- unreachable_block(B), inst_block(I, B).

first_reader(Place, Content, First) :-
  memory_content(Load, Place, Content), integer_bits(Load, Bits), !memory_store(Place, Content, _), !stranded(Load), !call_computes(Load, _, _)
  |> do fn:group_by(Place, Content), let First = fn:min(Load).

repeats(Load, V) :- memory_content(Load, Place, Store), memory_store(Place, Store, V).
repeats(Load, First) :- first_reader(Place, Content, First), memory_content(Load, Place, Content), Load != First.
repeats(I, V) :- :list:member(Opcode, [/freeze, /bitcast]), inst(I, _, Opcode), operand(I, 0, V).
repeats(I, V) :- :list:member(Opcode, [/and, /or]), inst(I, _, Opcode), operand(I, 0, V), operand(I, 1, V).
repeats(I, V) :- library_callee(I, "expect"), operand(I, 0, V).
repeats(I, V) :- inst(I, _, /trunc), operand(I, 0, Wide), extension(Opcode), inst(Wide, _, Opcode), operand(Wide, 0, V).
repeats(I, V) :- sole_entrance(From, B), !back_edge(_, B), inst_block(I, B), inst(I, _, /phi), phi_block(I, N, From), operand(I, N, V).

copy(I, V) :- repeats(I, V), integer_bits(I, Bits), integer_bits(V, Bits).

origin(V, V) :- integer_bits(V, _), !copy(V, _).
origin(Copy, Origin) :- origin(V, Origin), copy(Copy, V).

known_number(V, Signed) :- constant_int(C, N), integer_bits(C, Bits), origin(V, C), Signed = fn:bit:sext(N, Bits).

Decl extension(Opcode) descr [private()] bound [/name].
extension(/sext).
extension(/zext).

Decl unary(Opcode) descr [private()] bound [/name].
unary(Opcode) :- :list:member(Opcode, [/sext, /zext, /trunc]).
binary(Opcode) :- :list:member(Opcode, [/add, /sub, /mul, /sdiv, /udiv, /srem, /urem, /shl, /lshr, /ashr, /and, /or, /xor]).

computation(I, Opcode, Bits, V, V) :-
  unary(Opcode), inst(I, _, Opcode), !stranded(I), integer_bits(I, Bits), operand(I, 0, V), integer_bits(V, _), !copy(I, _).
computation(I, Opcode, Bits, Left, Right) :-
  binary(Opcode), inst(I, _, Opcode), !stranded(I), integer_bits(I, Bits), operand(I, 0, Left), operand(I, 1, Right), !copy(I, _).

# The value is a copy of a sext or a zext.
Decl extended(Value, Opcode, Narrow) descr [private()] bound [/value, /name, /value].
extended(V, Opcode, Narrow) :- extension(Opcode), computation(I, Opcode, _, Narrow, _), origin(V, I).

# An expression that may be repeated is spelt out, down to the origins that are not.

feeds(Origin, Operation, I) :- computation(I, Operation, _, V, _), origin(V, Origin), !constant_kind(Origin, _).
feeds(Origin, Operation, I) :- computation(I, Operation, _, Left, V), V != Left, origin(V, Origin), !constant_kind(Origin, _).

may_repeat(I) :- feeds(Origin, Operation, I), feeds(Origin, Operation, Other), Other != I.
may_repeat(I) :- address_number(I, _).
may_repeat(I) :- may_repeat(Origin), feeds(Origin, _, I).

formula(I, Operation, Bits, A, B) :- may_repeat(I), computation(I, Operation, Bits, Left, Right), origin(Left, A), origin(Right, B).

ingredient(A) :- formula(_, _, _, A, _).
ingredient(B) :- formula(_, _, _, _, B).

# Each use of a pointer as a number has a cast of its own.
address_number(I, Pointer) :- inst(I, _, /ptrtoint), integer_bits(I, _), operand(I, 0, Copy), exact_copy(Copy, Pointer).
address_number(I, Pointer) :- inst(I, _, /ptrtoint), integer_bits(I, _), operand(I, 0, Pointer), !exact_copy(Pointer, _).

spelt(I, Spelling, 1) :- address_number(I, Pointer), integer_bits(I, Bits), Spelling = [/ptrtoint, Bits, Pointer].
spelt(I, Spelling, Depth) :-
  formula(I, Operation, Bits, A, B), !commutes(Operation), part(A, Left, DepthA), part(B, Right, DepthB),
  Spelling = [Operation, Bits, Left, Right], Depth = fn:plus(fn:greatest(DepthA, DepthB), 1).
spelt(I, Spelling, Depth) :-
  formula(I, Operation, Bits, A, B), commutes(Operation), part(A, Left, DepthA), part(B, Right, DepthB),
  Spelling = [Operation, Bits, fn:least(Left, Right), fn:greatest(Left, Right)], Depth = fn:plus(fn:greatest(DepthA, DepthB), 1).

commutes(Operation) :- :list:member(Operation, [/add, /mul]).

part(V, Spelling, 0) :- ingredient(V), !may_repeat(V), Spelling = [V].
part(I, Spelling, Depth) :- spelt(I, Spelling, Depth), deepest_expression(Most), Depth < Most.
part(I, Spelling, 0) :- spelt(I, _, Depth), deepest_expression(Depth), Spelling = [I].

spelling(F, Spelling, I) :- spelt(I, Spelling, _), inst(I, F, _).
first_spelt(F, Spelling, First) :- spelling(F, Spelling, I) |> do fn:group_by(F, Spelling), let First = fn:min(I).

restates(I, First) :- spelling(F, Spelling, I), first_spelt(F, Spelling, First), I != First.

held_value(V, Class) :- origin(V, Origin), restates(Origin, Class).
held_value(V, Origin) :- origin(V, Origin), !restates(Origin, _).

extends(Class, Narrow) :- extended(Class, _, V), held_value(Class, Class), held_value(V, Narrow).

stripped(Class, Bare) :- extends(Class, Bare), !extends(Bare, _).
stripped(Class, Bare) :- extends(Class, Narrow), stripped(Narrow, Bare).

bare_value(V, Bare) :- held_value(V, Class), stripped(Class, Bare).
bare_value(V, Class) :- held_value(V, Class), !extends(Class, _).

# The modules share most of their constants.
number(Bits, N) :- constant_int(C, N), integer_bits(C, Bits).

number_range(Bits, N, Range) :-
  number(Bits, N), Signed = fn:bit:sext(N, Bits), Unsigned = fn:bit:zext(N, Bits),
  Range = {/bits: Bits, /least: Signed, /most: Signed, /low: Unsigned, /high: Unsigned}.

own_node(C, Range) :- constant_int(C, N), integer_bits(C, Bits), number_range(Bits, N, Range).

origin_node(V, Node) :- own_node(V, Node).
origin_node(I, I) :- decidable(I).
origin_node(V, Range) :- integer_bits(V, Bits), !copy(V, _), !own_node(V, _), !decidable(V), full_range(Bits, Range).
