# Flags: comparisons that are spelt as arithmetic on sign bits, and those that nothing reads.

# An instruction orders A and B, in either direction, as /signed or /unsigned.
Decl flag_comparison(Inst, Sign, A, B) descr [private(), shared()] bound [/inst, /name, /value, /value].

# An instruction that only serves to make a flag: one that nothing reads, or a part of a flag_comparison.
Decl flag_arithmetic(Inst) descr [private(), shared()] bound [/inst].

binary(I, Opcode, A, B) :- register_inst(I, _, Opcode), operand(I, 0, A), operand(I, 1, B), !call_site(I, _, _, _).
either(I, Opcode, A, B) :- binary(I, Opcode, A, B).
either(I, Opcode, B, A) :- binary(I, Opcode, A, B).

equality(I, A, B) :- either(I, /icmp, A, B), inst_predicate(I, Predicate), :list:member(Predicate, [/eq, /ne]).

# The steps that keep a flag or negate it.
carried(V, I) :- register_inst(I, _, Opcode), :list:member(Opcode, [/zext, /trunc, /freeze]), operand(I, 0, V).
carried(V, I) :- sole_source(I, V).
carried(V, I) :- lifter_marker(I), passes(I, 0, V).
carried(V, I) :- either(I, Opcode, V, C), :list:member(Opcode, [/and, /xor]), constant_int(C, _).
carried(V, I) :- equality(I, V, C), constant_int(C, _).

sign_bit(I, V) :- register_inst(I, _, _), reads_sign(I, V).
sign_bit(I, V) :- binary(I, /icmp, V, C), inst_predicate(I, /slt), constant_int(C, 0).
sign_bit(I, V) :- binary(I, /icmp, V, C), inst_predicate(I, /sgt), constant_int(C, -1).
sign_bit(I, V) :- sign_bit(Flag, V), carried(Flag, I).

differ(I, A, B) :- either(I, /xor, A, B).
differ(I, A, B) :- equality(I, A, B).

# Every formula for the overflow of D = A - B asks whether the signs of D and an operand differ.
difference(D, A, B) :- binary(D, /sub, A, B).
difference(D, A, C) :- binary(D, /add, A, C), constant_int(C, _).

term(D, A) :- difference(D, A, _).
term(D, B) :- difference(D, _, B).

overflow(I, D) :- term(D, A), either(I, /xor, D, A).
overflow(I, D) :- term(D, A), sign_bit(X, D), differ(I, X, Y), sign_bit(Y, A).
overflow(I, D) :- difference(D, A, B), binary(Less, /icmp, A, B), inst_predicate(Less, /slt), differ(I, Less, X), sign_bit(X, D).
overflow(I, D) :-
  difference(D, A, B), operand(Call, 0, A), operand(Call, 1, B), call_site(Call, F, _, _), intrinsic_name(F, "llvm.ssub.with.overflow"),
  operand(I, 0, Call).
overflow(I, D) :- overflow(X, D), carried(X, I).
overflow(I, D) :- overflow(X, D), sign_bit(I, X).
overflow(I, D) :- overflow(X, D), either(I, Opcode, X, _), :list:member(Opcode, [/and, /add]).

# Less is SF != OF. The optimiser may take the sign bit last.
less(I, D) :- overflow(O, D), differ(I, O, S), sign_bit(S, D).
less(I, D) :- overflow(O, D), inst(O, _, /and), either(X, /xor, O, D), operand(I, 0, X), sign_bit(I, X).

compares(I, /signed, A, B, D) :- less(I, D), difference(D, A, B).

# The borrow of A - B is the sign bit of (~A & B) | (... & D).
compares(I, /unsigned, A, B, D) :-
  binary(D, /sub, A, B), either(Not, /xor, A, Ones), constant_int(Ones, -1), either(X, /and, Not, B), either(Y, /or, X, _),
  operand(I, 0, Y), sign_bit(I, Y).

# A flag is unread if it is stored in a register that no load reads it from, or if it is not used at all.
flag(I) :- register_inst(I, _, /icmp).
flag(I) :- sign_bit(I, _).
flag(I) :- register_inst(I, _, /call), call_site(I, F, _, _), intrinsic_name(F, "llvm.ctpop"), value_ir_type(I, IR), ir_type_bits(IR, 8).
flag(I) :- flag(V), carried(V, I).
flag(I) :- flag(V), either(I, Opcode, V, _), :list:member(Opcode, [/and, /or, /xor]).

byte_or_bit(V) :- flag(V), value_ir_type(V, IR), ir_type_size(IR, 1).
byte_or_bit(V) :- register_inst(V, _, _), value_ir_type(V, IR), ir_type_bits(IR, 1).

beside_difference(I) :- binary(I, /icmp, A, B), difference(_, A, B).
beside_difference(I) :- sign_bit(I, _).
beside_difference(I) :- overflow(I, _).

unread(I) :- register_access(I), any_write(I, V), flag(V), !register_read(I, _).
unread(I) :- register_access(I), any_write(I, V), byte_or_bit(V), !register_read(I, _), !inst(V, _, /load).
unread(I) :- beside_difference(I), !operand(_, _, I).

pure(I) :- register_inst(I, _, Opcode), :list:member(Opcode, [/icmp, /and, /or, /xor, /lshr, /zext, /trunc, /phi, /select, /extractvalue]).
pure(I) :- overflow(I, _).
pure(I) :- lifter_marker(I).
pure(I) :- register_inst(I, _, /call), call_site(I, F, _, _), intrinsic_name(F, Name), :string:matches(Name, "ctpop|with.overflow").
pure(I) :- register_access(I).

feeds(V, I) :- pure(V), operand(I, _, V), !any_write(V, _).
feeds(Store, Load) :- register_read(Store, Load).

# What feeds only unread flags is dead with them.
doubtful(I) :- unread(I).
doubtful(V) :- doubtful(I), feeds(V, I).

needed(V) :- doubtful(V), feeds(V, I), !doubtful(I).
needed(V) :- needed(I), feeds(V, I).

dead(I) :- doubtful(I), !needed(I).

flag_comparison(I, Sign, A, B) :- compares(I, Sign, A, B, _), !dead(I).

formula(I, A, B, D) :- compares(I, _, A, B, D).
formula(V, A, B, D) :- formula(I, A, B, D), feeds(V, I), V != A, V != B, V != D.

flag_arithmetic(I) :- dead(I).
flag_arithmetic(I) :- formula(I, _, _, _).
flag_arithmetic(I) :- lifter_marker(I).

idiom_use(I, N) :- flag_arithmetic(I), operand(I, N, _).
