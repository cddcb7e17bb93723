# What each integer instruction says of signs by itself.

# An integer value of compiled code, other than a truth value or a constant.
Decl integer(Value, Func, Bytes) descr [private()] bound [/value, /func, /number].

integer_type(IR, Bytes) :- ir_type(IR, _, /int), !ir_type_bits(IR, 1), scalar_bytes(IR, Bytes).
compiled(F) :- c_function(F), !from_binary(F).

integer(I, F, Bytes) :- compiled(F), inst(I, F, _), value_ir_type(I, IR), integer_type(IR, Bytes).
integer(V, F, Bytes) :- compiled(F), param(F, _, V), value_ir_type(V, IR), integer_type(IR, Bytes).

Decl truth_value(Value) descr [private()] bound [/value].

truth_value(V) :- ir_type(IR, _, /int), ir_type_bits(IR, 1), value_ir_type(V, IR).

# An instruction that works in one integer type of Bytes bytes. For a comparison that is not its result's.
Decl operation(Inst, Func, Bytes) descr [private()] bound [/inst, /func, /number].

# The operands that C converts to that type. A shift count keeps its own.
Decl common_operand(Inst, Index, Value) descr [private(), shared()] bound [/inst, /number, /value].

takes_both(Opcode) :- :list:member(Opcode, [/add, /sub, /mul, /sdiv, /udiv, /srem, /urem, /and, /or, /xor]).
takes_first(Opcode) :- shift_opcode(Opcode).
takes_first(/freeze).

Decl shift_opcode(Opcode) descr [private()] bound [/name].

shift_opcode(/shl).
shift_opcode(/lshr).
shift_opcode(/ashr).

# An optimiser writes a cast to a narrow unsigned type, and the promotion after it, as a mask.
narrows(I) :- rewritten(F), inst(I, F, /and), operand(I, 1, C), constant_int(C, Mask), :list:member(Mask, [255, 65535]).

# The intrinsics that stand for such an operation, and how many of their arguments are operands.
intrinsic_takes(Name, 1) :- :list:member(Name, ["llvm.abs", "llvm.bswap", "llvm.bitreverse", "llvm.expect"]).
intrinsic_takes(Name, 2) :-
  :list:member(Name, ["llvm.smax", "llvm.smin", "llvm.umax", "llvm.umin", "llvm.fshl", "llvm.fshr", "llvm.sadd.sat", "llvm.ssub.sat",
    "llvm.uadd.sat", "llvm.usub.sat"]).

common_operand(I, N, V) :- integer(I, _, _), inst(I, _, Opcode), takes_both(Opcode), operand(I, N, V), !narrows(I).
common_operand(I, 0, V) :- integer(I, _, _), inst(I, _, Opcode), takes_first(Opcode), operand(I, 0, V).
common_operand(I, N, V) :- integer(I, _, _), chooses(I, N, V).
common_operand(I, N, V) :-
  intrinsic_takes(Name, Count), intrinsic_name(F, Name), call_site(I, F, _, _), integer(I, _, _), operand(I, N, V), N < Count.
common_operand(I, N, V) :- comparison(I, _, _), operand(I, N, V).

comparison(I, F, Bytes) :- compiled(F), inst(I, F, /icmp), operand(I, 0, V), value_ir_type(V, IR), integer_type(IR, Bytes).

operation(I, F, Bytes) :- common_operand(I, _, _), integer(I, F, Bytes).
operation(I, F, Bytes) :- comparison(I, F, Bytes).

# The sign with which the opcode, the predicate or the intrinsic reads an operand.
Decl opcode_reads(Inst, Index, Sign) descr [private()] bound [/inst, /number, /name].

reading_rule(/opcode).
reading_rule(/conversion).
reading_rule(/intrinsic).
reading_rule(/atomic).

Decl shift_count(Inst, Index) descr [private()] bound [/inst, /number].

shift_count(I, 1) :- shift_opcode(Opcode), inst(I, _, Opcode).

opcode_reads(I, N, Sign) :- reading_rule(Rule), expectation(I, N, T, Rule), type_sign(T, Sign, _), !shift_count(I, N), !idiom_use(I, N).

# An optimiser picks the unsigned opcode for a signed value that it has proved not to be negative, merges
# two signed tests into one unsigned, and tests the top bit by comparing with 0. It can prove nothing of
# a parameter, a load or a result that the function never compares.
Decl optimiser_reads(Inst, Index) descr [private()] bound [/inst, /number].

unproven(V) :- param(_, _, V), !compared(V).
unproven(V) :- inst(V, _, /load), !compared(V).
unproven(V) :- call_site(V, Callee, _, _), !intrinsic_name(Callee, _), !compared(V).
compared(V) :- inst(I, _, /icmp), operand(I, _, V).
compared(V) :- inst(I, _, /switch), operand(I, 0, V).

chosen(I, N, Sign, V) :- rewritten(F), inst(I, F, _), opcode_reads(I, N, Sign), operand(I, N, V).

# Whole bytes of a wider value are also picked out by a shift, whatever its sign.
optimiser_reads(I, N) :- chosen(I, N, /unsigned, V), !unproven(V).
optimiser_reads(I, N) :- chosen(I, N, /unsigned, _), inst(I, _, /lshr).
optimiser_reads(I, N) :- chosen(I, N, /unsigned, _), inst_flag(I, /nneg).
optimiser_reads(I, N) :- chosen(I, N, /unsigned, _), inst(I, _, /zext), operand(I, 0, V), integer(V, _, Bytes), int_bytes(Int), Bytes < Int.
optimiser_reads(I, N) :- chosen(I, N, /signed, _), inst(I, _, /icmp), operand(I, 1, C), constant_int(C, K), K >= -1, K <= 0.
optimiser_reads(I, N) :- chosen(I, N, /signed, _), inst(I, _, /ashr), operand(I, 0, V), !unproven(V).

# The reading is the source's own.
Decl surely_reads(Inst, Index, Sign) descr [private()] bound [/inst, /number, /name].

surely_reads(I, N, Sign) :- opcode_reads(I, N, Sign), !optimiser_reads(I, N).

# A difference of two pointers. Casts of each to an integer would come straight after their operands.
Decl pointer_difference(Inst) descr [private()] bound [/inst].

address_difference(I, A, B) :- inst(I, _, /sub), operand(I, 0, A), inst(A, _, /ptrtoint), operand(I, 1, B), inst(B, _, /ptrtoint).

pointer_difference(I) :- address_difference(I, A, B), inst_position(A, First), inst_position(B, Second), Second = fn:plus(First, 1).
pointer_difference(I) :- address_difference(I, _, _), inst(I, F, _), !as_written(F).

# The value that a getelementptr takes as a subscript, and the 0 - n that stands in p - n.
Decl subscript(Value) descr [private()] bound [/value].
Decl negated_subscript(Inst) descr [private()] bound [/inst].

negated_subscript(I) :- gep_stride(G, N, _), operand(G, N, I), inst(I, _, /sub), !inst_flag(I, /nsw), operand(I, 0, Zero), constant_int(Zero, 0).

subscript(V) :- gep_stride(G, N, _), operand(G, N, V).
subscript(V) :- negated_subscript(I), operand(I, 1, V).

# The length of a variable-length array, which clang keeps in a variable of its own, and products of it.
Decl array_length(Value) descr [private()] bound [/value].

length_variable(V) :- variable_name(V, Name), :string:starts_with(Name, "__vla_expr").

array_length(V) :- length_variable(V).
array_length(V) :- length_variable(Slot), operand(I, 1, Slot), inst(I, _, /store), operand(I, 0, V).
array_length(I) :- array_length(V), operand(I, _, V), inst(I, F, /mul), as_written(F).

# The sign of an operation, where the instruction alone tells it. Why is the origin of its result's type.
Decl fixed_sign(Inst, Sign, Why) descr [private()] bound [/inst, /name, /name].

flagged(I) :-
  operation(I, F, Bytes), marks_signed(F), int_bytes(Int), Bytes >= Int, inst(I, F, Opcode), may_overflow(Opcode),
  !pointer_difference(I), !negated_subscript(I), !array_length(I).
partly_doubted(I) :- optimiser_reads(I, N), operand(I, N, V), !constant_kind(V, _).

fixed_sign(I, Sign, /operation) :- operation(I, _, _), opcode_reads(I, _, Sign), !partly_doubted(I).
fixed_sign(I, /signed, /no_wrap) :- flagged(I), inst_flag(I, /nsw).
fixed_sign(I, /unsigned, /wraps) :- flagged(I), !inst_flag(I, /nsw).
fixed_sign(I, /signed, /difference) :- operation(I, _, _), pointer_difference(I).
fixed_sign(I, /signed, /operation) :- integer(I, _, _), inst(I, _, /fptosi).
fixed_sign(I, /unsigned, /operation) :- integer(I, _, _), inst(I, _, /fptoui).

# An instruction that converts its operand. From and To are the classes of the two IR types.
Decl converts(Opcode, From, To) descr [private()] bound [/name, /name, /name].

converts(/sext, /int, /int).
converts(/zext, /int, /int).
converts(/trunc, /int, /int).
converts(/fpext, /float, /float).
converts(/fptrunc, /float, /float).
converts(/sitofp, /int, /float).
converts(/uitofp, /int, /float).
converts(/fptosi, /float, /int).
converts(/fptoui, /float, /int).
converts(/ptrtoint, /pointer, /int).
converts(/inttoptr, /int, /pointer).

Decl conversion(Inst, Func, Opcode, Operand) descr [private()] bound [/inst, /func, /name, /value].

conversion(I, F, Opcode, V) :- converts(Opcode, _, _), inst(I, F, Opcode), c_function(F), operand(I, 0, V).

# An extension to the size of an int: C's promotion, unless the source casts there.
Decl promotion(Inst) descr [private()] bound [/inst].

Decl extension_sign(Opcode, Sign) descr [private()] bound [/name, /name].

extension_sign(/sext, /signed).
extension_sign(/zext, /unsigned).

promotion(I) :- conversion(I, _, Opcode, _), extension_sign(Opcode, _), integer(I, _, Bytes), int_bytes(Bytes).
