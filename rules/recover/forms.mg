# What the IR itself says of each value.

# The form of a scalar IR type: /float, /pointer, /integer, or /word for an integer of lifted code
# that is as wide as a pointer, and so may be one.
Decl scalar_form(IRType, Form, Bytes) descr [private(), shared()] bound [/ir_type, /name, /number].

word(IR) :- lifted_module(M), pointer_bytes(M, Bytes), ir_type(IR, M, /int), scalar_bytes(IR, Bytes).

scalar_form(IR, /word, Bytes) :- word(IR), scalar_bytes(IR, Bytes).
scalar_form(IR, /integer, Bytes) :- ir_type(IR, _, /int), !word(IR), scalar_bytes(IR, Bytes).
scalar_form(IR, /pointer, Bytes) :- ir_type(IR, _, /pointer), scalar_bytes(IR, Bytes).
scalar_form(IR, /float, Bytes) :- ir_type(IR, _, /float), scalar_bytes(IR, Bytes).

# An IR type whose values may be addresses.
Decl address_ir_type(IRType) descr [private(), shared()] bound [/ir_type].

address_ir_type(IR) :- scalar_form(IR, /word, _).
address_ir_type(IR) :- scalar_form(IR, /pointer, _).

# A value of the form /word.
Decl word_value(Value) descr [private(), shared()] bound [/value].

word_value(V) :- word(IR), value_ir_type(V, IR), !register_bytes(V, _).

# An operation that C has for numbers alone.
Decl makes_number(Opcode) descr [private(), shared()] bound [/name].

makes_number(/mul).
makes_number(/shl).
makes_number(/lshr).
makes_number(/ashr).
makes_number(/sdiv).
makes_number(/udiv).
makes_number(/srem).
makes_number(/urem).
makes_number(/sext).
makes_number(/zext).
makes_number(/xor).
makes_number(/fptosi).
makes_number(/fptoui).
