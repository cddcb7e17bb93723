# tainted-overflow and tainted-truncation: arithmetic and cuts that the outside can make go wrong, whatever
# becomes of the result. Nearly all arithmetic on an outside caller's numbers can overflow, so below high
# confidence only that in a bounds test counts.

# The mark that makes it go wrong.
Decl overflow_mark(Check, Inst, Value, Mark, Level) descr [private()] bound [/name, /inst, /value, /mark, /name].

driven(I, V, Mark, Level) :- wraps(I, Sign), driven_out(I, Sign, V, Mark), controlled(V, Mark, Level).
candidate(I, Opcode) :- driven(I, _, _, _), inst(I, _, Opcode).

# Arithmetic that is meant to wrap: its result is masked, mixed or reduced, or its factor is a hash's.
result(I, I) :- candidate(I, _).
result(I, Next) :- result(I, V), continues(V, Next).

continues(V, Copy) :- plain_copy(Copy, V), integer_bits(V, _).
continues(V, Next) :- :list:member(Opcode, [/add, /zext, /trunc]), inst(Next, _, Opcode), operand(Next, _, V), !candidate(Next, _), !constant_kind(V, _).

reduced(V) :- :list:member(Opcode, [/and, /urem, /lshr]), inst(User, _, Opcode), operand(User, 0, V).
reduced(V) :- :list:member(Opcode, [/xor, /or]), inst(User, _, Opcode), operand(User, _, V).

modular(I) :- result(I, V), reduced(V).
modular(I) :- candidate(I, _), operand(Next, _, I), modular(Next).
modular(I) :- candidate(I, /mul), operand(I, _, C), constant_int(C, Factor), hash_factor(Least), fn:abs(Factor) >= Least.
modular(I) :- candidate(I, /shl), !inst_flag(I, /nsw).
modular(I) :- candidate(I, _), assembles(I).
modular(I) :- candidate(I, _), operand(I, _, V), inst(V, _, Opcode), :list:member(Opcode, [/xor, /and]), wraps(I, /unsigned).

# An unsigned result that is then read as signed has not wrapped, and one with a negative operand is another check's.
modular(I) :- candidate(I, _), wraps(I, /unsigned), operand(User, N, I), sign_cast(User, N), !inst(I, _, /mul).
modular(I) :- candidate(I, _), only_by_sign(I).

# What goes into an array element by element is a signal's samples or a picture's pixels, and steers nothing.
stored_at(V, Address) :- inst(Store, _, /store), operand(Store, 1, Address), !stack_slot(Address), operand(Store, 0, V), integer_bits(V, _).

modular(I) :- result(I, V), stored_at(V, Address), indexed_address(Address).
modular(I) :- candidate(I, _), operand(Cut, 0, I), candidate(Cut, /trunc), modular(Cut).

# x - low < count is how one comparison tests both ends.
below(I, Other) :-
  :list:member(Relation, [/ult, /ule, /ugt, /uge]), inst_predicate(Test, Relation), operand(Test, 0, I), inst(I, _, Opcode),
  :list:member(Opcode, [/add, /sub]), !inst_flag(I, /nsw), operand(Test, 1, Other).

modular(I) :- below(I, C), constant_kind(C, _).
modular(I) :- below(I, _), candidate(I, /sub), fixed_operand(I, 1, 1).
modular(I) :- below(I, _), candidate(I, /add), fixed_operand(I, 1, -1).

# A number of bits is counted down from the width, and a negated unsigned number is meant to wrap.
modular(I) :- candidate(I, /sub), wraps(I, /unsigned), operand(I, 0, C), constant_kind(C, _).
modular(I) :- result(I, V), shift_count(V).

shift_count(V) :- :list:member(Opcode, [/shl, /lshr, /ashr]), inst(Shift, _, Opcode), operand(Shift, 1, V).

# A position or total that a loop moves on is kept within bounds by that loop's tests, as a whole.
moves_on(V) :- :list:member(Opcode, [/add, /sub]), operation(I, Opcode), in_place(I), operand(I, 0, V), !fixed_operand(I, _, _).
running(Slot) :- moves_on(V), slot_load(Slot, V).
running(Phi) :- moves_on(Phi), inst(Phi, _, /phi).

in_motion(V) :- running(V).
in_motion(V) :- running(Slot), slot_load(Slot, V), bare_value(V, Leader), slot_load(Slot, Leader).

modular(I) :- driven(I, V, _, _), in_motion(V), !candidate(I, /trunc).

# So is a count in a member, by all the code that keeps it.
modular(I) :- candidate(I, /add), fixed_operand(I, 1, -1), in_place(I), operand(I, 0, V), accessed_region(V, Region), :match_field(Region, /at, _).

# A number that is taken apart loses nothing.
shifted_value(F, V) :- :list:member(Opcode, [/lshr, /ashr]), inst(I, F, Opcode), operand(I, 0, V).
shifted(F, Name) :- shifted_value(F, V), tested_name(V, Name).

taken_apart(I) :- candidate(I, /trunc), inst(I, F, _), operand(I, 0, V), tested_name(V, Name), shifted(F, Name).
taken_apart(I) :- candidate(I, /trunc), operand(I, 0, V), inst(V, _, Opcode), :list:member(Opcode, [/lshr, /ashr, /and, /or, /xor]).
taken_apart(I) :- candidate(I, /trunc), operand(I, 0, V), assembles(V), inst(V, _, /add).
taken_apart(I) :- candidate(I, /trunc), harmless_cut(I).

taken_apart(I) :- candidate(I, /trunc), invented(I).

# C computes with chars and shorts as ints, so that their overflow is a cut.
narrow_arithmetic(I) :-
  candidate(I, /trunc), operand(I, 0, Result), inst(Result, _, Opcode), :list:member(Opcode, [/add, /sub, /mul]),
  !assembles(Result), operand(Result, _, V), bare_value(V, Leader), !constant_kind(V, _), integer_bits(I, Bits), integer_bits(Leader, Bits).

into_field(I) :- narrow_arithmetic(I), operand(Store, 0, I), accessed_region(Store, Region), lasting_region(Region).

# A test that decides between two ways, rather than whether a loop goes on or an assertion holds.
asserts(From) :- inst(End, _, /unreachable), inst_block(End, B), inst_block(Call, B), call_name(Call, Name), :string:contains(Name, "assert"), block_edge(From, B).

limited(V, Other) :-
  edge_states(From, _, V, Relation, Other), relation_excludes(Relation, /large), Relation != /eq, !back_edge(_, From), !back_edge(From, _), !asserts(From).

bounds_test(I) :- candidate(I, Opcode), Opcode != /trunc, bare_value(V, I), limited(V, Other), !constant_kind(Other, _), !of_state(I).

# A product is meant to be exact if it is widened, or if it is tested for its size or for that of an address.
exact(I, V) :- candidate(I, /mul), result(I, V).
exact(I, V) :- exact(I, Factor), operand(Product, _, Factor), inst(Product, _, /mul), candidate(Product, _), result(Product, V).

widens(V) :- :list:member(Opcode, [/sext, /zext]), inst(Wide, _, Opcode), operand(Wide, 0, V), integer_bits(Wide, 64), !subscript(Wide).
subscript(V) :- gep_stride(I, N, _), operand(I, N, V).

ordering(Test) :- inst(Test, _, /icmp), inst_predicate(Test, Relation), Relation != /eq, Relation != /ne .
ordered_address(V) :- ordering(Test), operand(Test, _, Copy), value_origin(Copy, Address), gep_stride(Address, N, _), operand(Address, N, V).

# A processor widens every result of 32 bits.
in_lifted_code(I) :- candidate(I, _), value_ir_type(I, IR), ir_type(IR, M, _), lifted_module(M).

must_fit(I) :- exact(I, V), narrow(I), widens(V).
must_fit(I) :- exact(I, V), narrow(I), limited(V, _).
must_fit(I) :- exact(I, V), ordered_address(V).

# What two variables make depends on how the code keeps them, unless both are fresh from the input.
variable(I, N) :- candidate(I, _), operand_range(I, N, Low, High, _, _), Low < High.
fresh(I, N) :- candidate(I, _), use_span(I, N, V, Mark, _, _), controlled(V, Mark, /high), !from_field(V).
from_field(V) :- read_by(V, _, Region), lasting_region(Region).

two_variables(I) :- variable(I, 0), variable(I, 1).

plain(I) :- candidate(I, _), !two_variables(I), !after_sum(I).
plain(I) :- candidate(I, /mul), known_factors(I).
plain(I) :- fresh(I, 0), fresh(I, 1), !candidate(I, /mul), wraps(I, /signed).

# Unsigned arithmetic may wrap on the way to a right result, as in (n + step - 1) / step.
after_sum(I) :- candidate(I, _), wraps(I, /unsigned), operand(I, 0, Earlier), operation(Earlier, Operation), :list:member(Operation, [/add, /mul]).

# A span that has only been scaled up to the limit may owe that to steps on paths that exclude each other.
at_limit(I, V, Mark) :-
  driven(I, V, Mark, _), use_span(I, _, V, Mark, Low, High), bare_value(V, Leader), integer_bits(Leader, Bits),
  fn:greatest(High, fn:bit:not(Low)) > fn:bit:mask(fn:minus(Bits, 2)).
at_limit(I, V, Mark) :- driven(I, V, Mark, _), candidate(I, Opcode), Opcode != /mul, Opcode != /trunc .
at_limit(I, V, Mark) :- driven(I, V, Mark, _), candidate(I, /mul), wraps(I, /signed).

# A short field often holds a byte in some modes, and is cut only in those.
short_member(I) :- candidate(I, /trunc), operand(I, 0, V), read_by(V, Load, Region), :match_field(Region, /struct, _), integer_bits(Load, Bits), Bits < 32.

# An optimiser invents sums and cuts, and drops the marks of sign. There, one counts only if it is
# marked as signed, or works on a number just as it was read.
as_read(I) :- candidate(I, _), driven(I, V, _, _), integer_bits(V, Bits), Bits >= 32, bare_value(V, Leader), just_read(Leader).

just_read(I) :- library_step(I, _, I, /parse).
just_read(I) :- taint_source(I).
just_read(Load) :- accessed_region(Load, Region), taint_seed(_, Region), !lasting_region(Region).
just_read(Load) :- inst(Load, _, /load), operand(Load, 0, Variable), inst(Variable, _, /alloca).
just_read(Cut) :- library_step(I, _, I, /parse), operand(Cut, 0, I), inst(Cut, _, /trunc).

invented(I) :- candidate(I, _), inst(I, F, _), optimised_function(F), !attribute(F, /function, /optnone), !as_read(I), !marked_signed(I).
marked_signed(I) :- candidate(I, Opcode), Opcode != /trunc, inst_flag(I, /nsw), wraps(I, /signed).

counts(I, /high) :- plain(I), !invented(I).
counts(I, /high) :- bounds_test(I).
counts(I, Level) :- must_fit(I), known_factors(I), !in_lifted_code(I), source_level(_, Level).
counts(I, /medium) :- bounds_test(I), two_variables(I), !inst(I, _, /sub).
counts(I, /medium) :- bounds_test(I), !two_variables(I), wraps(I, /unsigned), fixed_operand(I, 1, K), K < 0, inst(I, _, /add).
counts(I, /medium) :- bounds_test(I), !two_variables(I), wraps(I, /unsigned), inst(I, _, /sub).

# A cut that only changes the sign, or drops the EOF of getc, loses nothing.
lost(/tainted-truncation, I, V, Mark, /high) :-
  driven(I, V, Mark, /high), candidate(I, /trunc), !narrow_arithmetic(I), !modular(I), !taken_apart(I), !short_member(I), at_limit(I, V, Mark),
  may_wrap(I, /signed), may_wrap(I, /unsigned), driven_out(I, /signed, V, Mark), driven_out(I, /unsigned, V, Mark).
lost(/tainted-overflow, I, V, Mark, /high) :- driven(I, V, Mark, /high), narrow_arithmetic(I), !modular(I), !taken_apart(I), !into_field(I).
lost(/tainted-overflow, I, V, Mark, Level) :- driven(I, V, Mark, Level), counts(I, Level), at_limit(I, V, Mark), !candidate(I, /trunc), !modular(I).

lost(/tainted-overflow, I, V, Mark, Level) :-
  driven(I, V, Mark, Level), candidate(I, /shl), narrow(I), widens(I), fixed_operand(I, 1, _), !assembles(I), !in_lifted_code(I), !size_node(I, _, _), at_limit(I, V, Mark).
lost(/tainted-overflow, I, V, Mark, Level) :- accumulates(I), driven(I, V, Mark, Level).

# An optimiser makes two shifts of a cut that is widened again.
shifting_cut(Raised, V, Bits) :-
  sign_extends(I, V, Bytes), Bytes < 4, Bits = fn:mult(Bytes, 8), operand(I, 0, Raised), inst(I, F, _), optimised_function(F), !inst_address(I, _).

lost(/tainted-truncation, I, V, Mark, /high) :-
  shifting_cut(I, V, Bits), bare_value(V, Leader), just_read(Leader), use_span(I, 0, V, Mark, _, High), High > fn:bit:mask(Bits), controlled(V, Mark, /high).

kept_bits(I, Bits) :- shifting_cut(I, _, Bits).
kept_bits(I, Bits) :- candidate(I, /trunc), integer_bits(I, Bits).

# An origin of a size is reported with the size, and one overflow stands for those that it causes.
told(I) :- lost(_, I, _, _, Level), spoils(I, _, Fault, Level), Fault != /offset .
told(I) :- lost(_, I, _, _, _), must_fit(I), size_finding(_, _, _, Origin, _), held_value(Origin, Same), held_value(I, Same).
told(I) :- lost(_, I, _, _, _), must_fit(I), size_node(I, /short, _).
told(I) :- size_finding(_, _, State, I, _), :match_field(State, /confidence, Level), lost(_, I, _, _, Level).
told(I) :- lost(_, I, V, _, _), bare_value(V, Earlier), lost(/tainted-overflow, Earlier, _, _, _).

overflow_mark(Check, I, V, Mark, Level) :- lost(Check, I, V, Mark, Level), !told(I).

source_words(/high, " holds input").
source_words(/medium, " comes from outside").

fault(/numbers, /tainted-truncation, I, 0, I, V, /high, [" holds input, and is cut to ", Bits, " bits, which may not hold it"]) :-
  overflow_mark(/tainted-truncation, I, V, _, _), kept_bits(I, Bits).
fault(/numbers, /tainted-overflow, I, N, I, V, Level, [Source, ", and ", Sign, " arithmetic on it may overflow ", Bits, " bits"]) :-
  overflow_mark(/tainted-overflow, I, V, _, Level), operand(I, N, V), integer_bits(I, Bits), wraps(I, Sign), source_words(Level, Source).
