# Overflows and cuts that are no faults: the programmer means them, or the optimiser has made them.

Decl modular(Inst) descr [private()] bound [/inst].
Decl taken_apart(Inst) descr [private()] bound [/inst].
Decl optimisers_own(Inst) descr [private()] bound [/inst].

# A value that the result of an overflowing instruction becomes, by copies, sums and changes of width.
Decl outcome(Inst, Value) descr [private()] bound [/inst, /value].

# A number as it comes from the input.
Decl just_read(Value) descr [private()] bound [/value].

# Arithmetic that is meant to wrap: its result is masked, mixed or reduced, or its factor is a hash's.
outcome(I, I) :- overflowing(I, _).
outcome(I, Next) :- outcome(I, V), continues(V, Next).

continues(V, Copy) :- plain_copy(Copy, V), integer_bits(V, _).
continues(V, Next) :-
  :list:member(Opcode, [/add, /zext, /trunc]), inst(Next, _, Opcode), operand(Next, _, V), !overflowing(Next, _), !constant_kind(V, _).

aligns(I) :- inst(I, _, /and), operand(I, 1, C), constant_int(C, Mask), Mask < 0, operand(I, 0, Sum), inst_flag(Sum, /nsw).

reduced(V) :- :list:member(Opcode, [/and, /urem, /lshr]), inst(User, _, Opcode), operand(User, 0, V), !aligns(User).
reduced(V) :- :list:member(Opcode, [/xor, /or]), inst(User, _, Opcode), operand(User, _, V).

modular(I) :- outcome(I, V), reduced(V).
modular(I) :- overflowing(I, _), operand(Next, _, I), modular(Next).
modular(I) :- overflowing(I, /mul), operand(I, _, C), constant_int(C, Factor), hash_factor(Least), fn:abs(Factor) >= Least.
modular(I) :- overflowing(I, /shl), !inst_flag(I, /nsw).
modular(I) :- overflowing(I, _), assembles(I).
modular(I) :- overflowing(I, _), operand(I, _, V), inst(V, _, Opcode), :list:member(Opcode, [/xor, /and]), wraps(I, /unsigned).

# An unsigned result that is then read as signed has not wrapped, and one with a negative operand is another check's.
modular(I) :- overflowing(I, _), wraps(I, /unsigned), operand(User, N, I), sign_cast(User, N), !inst(I, _, /mul).
modular(I) :- overflowing(I, _), only_by_sign(I).

# What goes into an array element by element is a signal's samples or a picture's pixels, and steers nothing.
stored_at(V, Address) :- inst(Store, _, /store), operand(Store, 1, Address), !stack_slot(Address), operand(Store, 0, V), integer_bits(V, _).

modular(I) :- outcome(I, V), stored_at(V, Address), indexed_address(Address).
modular(I) :- overflowing(I, _), operand(Cut, 0, I), overflowing(Cut, /trunc), modular(Cut).

# x - low < count is how one comparison tests both ends.
below(I, Other) :-
  :list:member(Relation, [/ult, /ule, /ugt, /uge]), inst_predicate(Test, Relation), operand(Test, 0, I), inst(I, _, Opcode),
  :list:member(Opcode, [/add, /sub]), !inst_flag(I, /nsw), operand(Test, 1, Other).

modular(I) :- below(I, C), constant_kind(C, _).
modular(I) :- below(I, _), overflowing(I, /sub), fixed_operand(I, 1, 1).
modular(I) :- below(I, _), overflowing(I, /add), fixed_operand(I, 1, -1).

# A number of bits is counted down from the width, and a negated unsigned number is meant to wrap.
modular(I) :- overflowing(I, /sub), wraps(I, /unsigned), operand(I, 0, C), constant_kind(C, _).
modular(I) :- outcome(I, V), shift_count(V).

shift_count(V) :- :list:member(Opcode, [/shl, /lshr, /ashr]), inst(Shift, _, Opcode), operand(Shift, 1, V).

# A position or total that a loop moves on is kept within bounds by that loop's tests, as a whole.
moves_on(V) :- :list:member(Opcode, [/add, /sub]), operation(I, Opcode), in_variable(I, V), !fixed_operand(I, _, _).
running(Slot) :- moves_on(V), slot_load(Slot, V).
running(Phi) :- moves_on(Phi), inst(Phi, _, /phi).

in_motion(V) :- running(V).
in_motion(V) :- running(Slot), slot_load(Slot, V), bare_value(V, Leader), slot_load(Slot, Leader).

modular(I) :- overflows_by(I, V, _, _), in_motion(V), !overflowing(I, /trunc).

# A number that is taken apart loses nothing.
shifted_value(F, V) :- :list:member(Opcode, [/lshr, /ashr]), inst(I, F, Opcode), operand(I, 0, V).
shifted(F, Name) :- shifted_value(F, V), tested_name(V, Name).

taken_apart(I) :- overflowing(I, /trunc), inst(I, F, _), operand(I, 0, V), tested_name(V, Name), shifted(F, Name).
taken_apart(I) :- overflowing(I, /trunc), operand(I, 0, V), inst(V, _, Opcode), :list:member(Opcode, [/lshr, /ashr, /and, /or, /xor]).
taken_apart(I) :- overflowing(I, /trunc), operand(I, 0, V), assembles(V), inst(V, _, /add).
taken_apart(I) :- overflowing(I, /trunc), harmless_cut(I).

taken_apart(I) :- overflowing(I, /trunc), optimisers_own(I).

# An optimiser invents sums and cuts, and drops the marks of sign. There, one counts only if it is
# marked as signed, or works on a number just as it was read.
as_read(I) :- overflowing(I, _), overflows_by(I, V, _, _), integer_bits(V, Bits), Bits >= 32, bare_value(V, Leader), just_read(Leader).

just_read(I) :- library_step(I, _, I, /parse).
just_read(I) :- taint_source(I).
just_read(Load) :- accessed_region(Load, Region), taint_seed(_, Region), !lasting_region(Region).
just_read(Load) :- inst(Load, _, /load), operand(Load, 0, Variable), inst(Variable, _, /alloca).
just_read(Cut) :- library_step(I, _, I, /parse), operand(Cut, 0, I), inst(Cut, _, /trunc).

optimisers_own(I) :- overflowing(I, _), inst(I, F, _), optimised_function(F), !attribute(F, /function, /optnone), !as_read(I), !marked_signed(I).
marked_signed(I) :- overflowing(I, Opcode), Opcode != /trunc, inst_flag(I, /nsw), wraps(I, /signed).
