# The ranges that widths alone give.

integer_bits(V, Bits) :- ir_type(IR, _, /int), ir_type_bits(IR, Bits), Bits <= 64, value_ir_type(V, IR).

value_range(V, /unsigned, 0, High) :- integer_bits(V, Bits), High = fn:bit:mask(Bits).
value_range(V, /signed, Low, High) :- integer_bits(V, Bits), High = fn:bit:mask(fn:minus(Bits, 1)), Low = fn:bit:not(High).
use_range(I, N, Sign, Low, High) :- operand(I, N, V), value_range(V, Sign, Low, High).
use_bound(I, N, Relation, Other) :- operand_guard(I, N, Relation, Other), !constant_kind(Other, _).
may_wrap(I, Sign) :- :list:member(Opcode, [/add, /sub, /mul, /shl, /trunc]), inst(I, _, Opcode), value_range(I, Sign, _, _).
feasible_block(B) :- reachable_block(B).
feasible_edge(From, To) :- reachable_block(From), block_edge(From, To).
held_value(V, Leader) :- integer_bits(V, _), value_origin(V, Leader).
bare_value(V, Leader) :- held_value(V, Leader).
