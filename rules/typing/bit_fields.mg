# Bit-fields. The compiler loads the unit that holds one, and shifts and masks it. The first bit is
# taken to be the lowest, as on little-endian targets.

field(T, First, Bits, Name, Field) :-
  debug_bit_field(Record, First, Bits, Own, Stored), linked_type(Stored, Field), source_core(T, Record),
  :match_field(Record, /name, Outer), Name = fn:string:concat(Outer, ".", Own).
packed_record(T) :- field(T, _, _, _, _).
starts_packed(T, Part) :- packed_record(Part), leading_part(T, Part).

inside(V, Part, 0) :- candidate_pointee(V, T, _), starts_packed(T, Part).
inside(G, T, Offset) :- gep_within(G, T, Offset, 0, _), packed_record(T).

# A load, and a bit-field that lies Low bits above its lowest.
covers(Load, Low, Bits, Name, Field) :-
  inside(Address, T, Offset), operand(Load, 0, Address), inst(Load, _, /load), width(Load, Width),
  field(T, First, Bits, Name, Field), Low = fn:minus(First, fn:mult(Offset, 8)), Low >= 0, fn:plus(Low, Bits) <= Width.

width(V, Bits) :- value_ir_type(V, IR), ir_type(IR, _, /int), ir_type_bits(IR, Bits).
unit(Load, Width) :- covers(Load, _, _, _, _), width(Load, Width).

# A constant whose low Bits bits are set, and no others.
mask(C, Bits) :- masking(C), constant_int(C, Mask), Mask > 0, Bits = fn:bit:length(Mask), Mask = fn:bit:mask(Bits).

masking(C) :- inst(I, F, /and), described(F), operand(I, 1, C).

# Reading: the bits from Low on, moved to the bottom.
step(Load, I, Opcode, K) :- unit(Load, _), operand(I, 0, Load), inst(I, _, Opcode), operand(I, 1, C), constant_int(C, K).
second_step(Load, I, First, Opcode, J, K) :-
  step(Load, V, First, J), operand(I, 0, V), inst(I, _, Opcode), operand(I, 1, C), constant_int(C, K).

shifts_down(/lshr, /unsigned).
shifts_down(/ashr, /signed).

extracts(Load, I, 0, Bits, /unsigned) :- step(Load, I, /and, _), operand(I, 1, C), mask(C, Bits).
extracts(Load, I, Low, Bits, /unsigned) :- second_step(Load, I, /lshr, /and, Low, _), operand(I, 1, C), mask(C, Bits).
extracts(Load, I, Low, Bits, Sign) :- step(Load, I, Opcode, Low), shifts_down(Opcode, Sign), unit(Load, Width), Bits = fn:minus(Width, Low).
extracts(Load, I, Low, Bits, /signed) :-
  second_step(Load, I, /shl, /ashr, Up, Down), unit(Load, Width), Low = fn:minus(Down, Up), Bits = fn:minus(Width, Down).

read(Load, I, Name, Field) :- extracts(Load, I, Low, Bits, Sign), covers(Load, Low, Bits, Name, Field), type_sign(Field, Sign, _).

changes_width(/zext).
changes_width(/sext).
changes_width(/trunc).

resized(V, I) :- changes_width(Opcode), inst(I, _, Opcode), operand(I, 0, V).
own_size(V, Field) :- holds_field(V, _, Field), type_sign(Field, _, Bytes), value_ir_type(V, IR), scalar_bytes(IR, Bytes).

holds_field(Load, Name, Field) :- read(Load, _, Name, Field).
holds_field(I, Name, Field) :- read(_, I, Name, Field).

offer(V, Field, Name) :- holds_field(V, Name, Field), own_size(V, Field).
offer(V, T, Name) :- holds_field(V, Name, Field), !own_size(V, Field), type_sign(Field, Sign, _), value_ir_type(V, IR), sized_type(IR, Sign, T).
offer(I, Field, Name) :- read(_, V, Name, Field), resized(V, I), type_sign(Field, _, Bytes), value_ir_type(I, IR), scalar_bytes(IR, Bytes).
offer(Load, T, Name) :- joined(Load, _, _), !read(Load, _, _, _), value_ir_type(Load, IR), sized_type(IR, /unsigned, T), first_name(Load, Name).
first_name(Load, First) :- covers(Load, Low, Bits, Name, Field) |> do fn:group_by(Load), let First = fn:least(Name).
offers(V, Count) :- offer(V, T, Name) |> do fn:group_by(V), let Count = fn:count().

# A bit-field's value, or the unit that is loaded for its sake. Name is "record.field".
Decl bit_field_value(Value, Type, Name) descr [private()] bound [/value, /type, /string].

bit_field_value(V, T, Name) :- offers(V, 1), offer(V, T, Name).

# An unsigned bit-field that is narrower than int is promoted to int.
Decl promoted_bit_field(Value) descr [private()] bound [/value].

narrow_read(I) :- extracts(Load, I, _, Bits, /unsigned), read(Load, I, _, _), int_bytes(Int), Bits < fn:mult(Int, 8).
int_sized(V) :- bit_field_value(V, T, _), type_sign(T, _, Bytes), int_bytes(Bytes).

promoted_bit_field(I) :- narrow_read(I), int_sized(I).
promoted_bit_field(I) :- narrow_read(V), resized(V, I), int_sized(I).

# Writing: the new value is masked, shifted up, and joined with the other bits of the unit.
joined(Load, Join, New) :-
  step(Load, Rest, /and, _), operand(Join, N, Rest), inst(Join, _, /or), operand(Join, Other, New), Other != N,
  operand(Store, 0, Join), inst(Store, _, /store), operand(Store, 1, Address), operand(Load, 0, Address).

placed(Load, New, 0) :- joined(Load, _, New).
placed(Load, V, Low) :- joined(Load, _, New), inst(New, _, /shl), operand(New, 0, V), operand(New, 1, C), constant_int(C, Low).

written(Masked, Field) :-
  placed(Load, Masked, Low), inst(Masked, _, /and), operand(Masked, 1, C), mask(C, Bits), covers(Load, Low, Bits, _, Field).

# The instruction whose operand 0 is assigned to a bit-field.
Decl bit_field_store(Inst, Type) descr [private()] bound [/inst, /type].

taker(Masked, Field) :- written(Masked, Field).
taker(I, Field) :- written(Masked, Field), operand(Masked, 0, I), resized(_, I), !of_field_size(Masked, Field).
of_field_size(I, Field) :- written(I, Field), type_sign(Field, _, Bytes), value_ir_type(I, IR), scalar_bytes(IR, Bytes).
taking(I, Field) :- taker(I, Field), type_sign(Field, _, Bytes), operand(I, 0, V), value_ir_type(V, IR), scalar_bytes(IR, Bytes).
takings(I, Count) :- taking(I, Field) |> do fn:group_by(I), let Count = fn:count().

bit_field_store(I, Field) :- takings(I, 1), taking(I, Field).

# The shifts, masks and changes of width that do this work. The source has none of them.
Decl bit_field_work(Inst) descr [private()] bound [/inst].

bit_field_work(I) :- read(_, I, _, _).
bit_field_work(I) :- read(Load, _, _, _), step(Load, I, _, _).
bit_field_work(I) :- read(_, V, _, _), resized(V, I), bit_field_value(I, _, _).
bit_field_work(I) :- joined(_, I, _).
bit_field_work(I) :- joined(Load, _, _), step(Load, I, /and, _).
bit_field_work(I) :- taker(I, _).
bit_field_work(I) :- assigned_result(I).

# The value of the assignment is made from the masked bits again, whether or not it is used.
assigned_result(I) :- written(Masked, _), operand(I, 0, Masked), inst(I, _, /shl).
assigned_result(I) :- written(Masked, _), resized(Masked, I).
assigned_result(I) :- written(Masked, _), operand(Up, 0, Masked), inst(Up, _, /shl), operand(I, 0, Up), inst(I, _, /ashr).
assigned_result(I) :- assigned_result(Down), inst(Down, _, /ashr), resized(Down, I).
