# What columns show of the casts that an unoptimised source spells out. Clang places a conversion of its
# own where the operand starts, and a cast at its parenthesis, further to the left. All that a macro
# expands to has one place, and tells nothing.

# A conversion at which no cast is written.
Decl unwritten_cast(Inst) descr [private()] bound [/inst].

extension(I, V, Sign) :- extension_sign(Opcode, Sign), inst(I, F, Opcode), described(F), operand(I, 0, V).
extended_byte(Load, Sign) :- extension(_, Load, Sign), inst(Load, _, /load), value_ir_type(Load, IR), ir_type_bits(IR, 8).

asked(I) :- converts(Opcode, _, _), inst(I, _, Opcode).
asked(Load) :- extended_byte(Load, _).

placed(I, Line, Column) :- asked(I), inst(I, F, _), as_written(F), source_location(I, _, Line, Column), Column > 0.

leftmost(I, V) :- placed(I, _, _), operand(I, 0, V).
leftmost(I, V) :- leftmost(I, Inner), operand(Inner, 0, V), !call_site(Inner, _, _, _), !inst(Inner, _, /phi).

adjoins(I) :-
  placed(I, Line, Column), leftmost(I, V), source_location(V, _, Line, Start), parenthesis_columns(Room), Start <= fn:plus(Column, Room).
in_macro(I) :- placed(I, Line, Column), operand(User, _, I), source_location(User, _, Line, Column).

# The load of a global's or a local's field stands at the field's name, after the start of the operand.
after_start(I) :- leftmost(I, G), gep_offset(G, _), gep_operand(G, 0, Base), inst(Base, _, /alloca).
after_start(I) :- leftmost(I, G), constant_expression(G, _).

unwritten_cast(I) :- adjoins(I), !in_macro(I).

# A byte that is extended against the sign of its pointer was cast: as (uint8_t)*p, or as *(uint8_t *)p.
# Only the second leaves room between the load and the variable. Sign is the one that it does not have then.
Decl recast_byte(Load, Sign) descr [private()] bound [/inst, /name].

recast_byte(Load, Other) :-
  extended_byte(Load, Sign), opposite_sign(Sign, Other), placed(Load, Line, Column), !after_start(Load), leftmost(Load, V), inst(V, _, /load),
  operand(V, 0, Slot), inst(Slot, _, /alloca), source_location(V, _, Line, Start), pointer_cast_columns(Room), Start >= fn:plus(Column, Room).
