# The opcode table: what integer arithmetic, comparisons and changes of width expect.

rule_rank(/opcode, 60).

# The kind that an opcode needs in an operand. The size is the result's, which in arithmetic is also
# the operand's.
opcode_wants(/sdiv, 0, /signed).
opcode_wants(/sdiv, 1, /signed).
opcode_wants(/srem, 0, /signed).
opcode_wants(/srem, 1, /signed).
opcode_wants(/udiv, 0, /unsigned).
opcode_wants(/udiv, 1, /unsigned).
opcode_wants(/urem, 0, /unsigned).
opcode_wants(/urem, 1, /unsigned).

opcode_wants(/lshr, 0, /unsigned).          # zeros are shifted in
opcode_wants(/lshr, 1, /unsigned).          # a shift amount is never negative
opcode_wants(/ashr, 0, /signed).            # the sign bit is copied in
opcode_wants(/ashr, 1, /unsigned).
opcode_wants(/shl, 0, /number).
opcode_wants(/shl, 1, /unsigned).

opcode_wants(/add, 0, /pointer_or_number).  # lifted code adds offsets to addresses
opcode_wants(/add, 1, /pointer_or_number).
opcode_wants(/sub, 0, /pointer_or_number).
opcode_wants(/sub, 1, /number).

opcode_wants(/mul, 0, /number).
opcode_wants(/mul, 1, /number).
opcode_wants(/and, 0, /number).
opcode_wants(/and, 1, /number).
opcode_wants(/or, 0, /number).
opcode_wants(/or, 1, /number).
opcode_wants(/xor, 0, /number).
opcode_wants(/xor, 1, /number).

# These name the type that a decompiler casts the operand to, not the operand's own size.
opcode_wants(/select, 0, /generic).
opcode_wants(/select, 1, /generic).
opcode_wants(/select, 2, /generic).
opcode_wants(/trunc, 0, /number).
opcode_wants(/sext, 0, /signed).
opcode_wants(/zext, 0, /unsigned).

routine_proposed_type(I, N, Type, /opcode) :-
  inst(I, _, Opcode), opcode_wants(Opcode, N, Kind), value_ir_type(I, IR), sized_type(IR, Kind, Type).

# The kind that an icmp of integers needs in both operands.
Decl comparison_wants(Predicate, Kind) descr [private(), shared()] bound [/name, /name].

comparison_wants(/eq, /pointer_or_number).
comparison_wants(/ne, /pointer_or_number).
comparison_wants(/slt, /signed).
comparison_wants(/sle, /signed).
comparison_wants(/sgt, /signed).
comparison_wants(/sge, /signed).
comparison_wants(/ult, /unsigned).
comparison_wants(/ule, /unsigned).
comparison_wants(/ugt, /unsigned).
comparison_wants(/uge, /unsigned).

holds_pointers(IR) :- ir_type(IR, _, /pointer).
holds_pointers(IR) :- ir_type(IR, _, /vector), ir_type_element(IR, Lane), ir_type(Lane, _, /pointer).

compared(I, N, IR) :- inst(I, _, /icmp), operand(I, N, V), value_ir_type(V, IR).

routine_proposed_type(I, N, Type, /opcode) :-
  compared(I, N, IR), !holds_pointers(IR),
  inst_predicate(I, Predicate), comparison_wants(Predicate, Kind), sized_type(IR, Kind, Type).

# Pointers have no sign, whatever the predicate.
routine_proposed_type(I, N, Type, /opcode) :- compared(I, N, IR), holds_pointers(IR), sized_type(IR, /pointer_or_number, Type).

routine_proposed_type(I, N, Type, /opcode) :-
  inst(I, _, /switch), operand(I, N, V), value_ir_type(V, IR), sized_type(IR, /number, Type).
