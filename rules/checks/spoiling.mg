# The instructions that can spoil a size or an offset.

# Origin can spoil its operand Index, on the way to Start, in this way:
#   /negative    it converts a negative number       /cut         it drops bits
#   /narrow      a product in fewer bits than an address, and /product one in as many
#   /sum         a sum that wraps                    /difference  an unsigned difference below zero
#   /offset      a narrow product that is added to an address
# Start is Origin itself where that hands the value on.
Decl spoils(Origin, Start, Fault, Confidence) descr [private()] bound [/inst, /flow_node, /name, /name].

# The mark with which the outside makes it happen.
Decl spoiling_mark(Origin, Fault, Value, Mark, Level) descr [private()] bound [/inst, /name, /value, /mark, /name].

# The concern that a fault is, and the check that reports it. At one place, the lowest Rank is reported.
Decl fault_kind(Fault, Concern, Check, Rank) descr [private()] bound [/name, /name, /name, /number].

# An operation may wrap in the sign that it is computed in.
Decl wraps(Inst, Sign) descr [private()] bound [/inst, /name].

# An instruction from a system header, which is not the user's to mend.
Decl in_system_header(Inst) descr [private()] bound [/inst].

# A cut that loses nothing by design.
Decl harmless_cut(Inst) descr [private()] bound [/inst].

fault_kind(/cut, /short, /truncated-size, 1).
fault_kind(/narrow, /short, /narrow-multiply, 2).
fault_kind(/negative, /huge, /negative-size, 3).
fault_kind(/difference, /huge, /wrapping-size, 4).
fault_kind(/product, /short, /wrapping-size, 5).
fault_kind(/sum, /short, /wrapping-size, 6).
fault_kind(/offset, /offset, /wrapping-offset, 7).

# Those of the compiler and of the standard libraries. Another library that is installed beside them is checked.
system_pattern(".*/(include/c[+][+]|lib/(gcc|llvm[^/]*|clang))/.*").
system_pattern(".*/usr/include/([^/]*/)?(bits|sys|c[+][+])/.*").
system_pattern(".*/usr/include/(std[a-z]*|strings?|wchar|ctype|inttypes|unistd|fcntl|byteswap|endian)[.]h").

system_file(File) :- source_file(File), system_pattern(Pattern), :string:matches(File, Pattern).
source_file(File) :- source_location(_, File, _, _).

in_system_header(I) :- system_file(File), source_location(I, File, _, _).

# Where the typing is vague, the IR's mark of signed arithmetic decides.
computed_in(I, Sign) :- may_wrap(I, _), value_sign(I, Sign).
computed_in(I, /signed) :- may_wrap(I, _), !value_sign(I, _), inst_flag(I, /nsw).
computed_in(I, /unsigned) :- may_wrap(I, _), !value_sign(I, _), !inst_flag(I, /nsw).

wraps(I, Sign) :- may_wrap(I, Sign), computed_in(I, Sign), !rechecked(I), !idiom_use(I, 0), !typed_address(I), !in_system_header(I), !counts(I).

# while (n--) wraps as it ends, and a count that is kept in a member or a buffer is the code's own.
step(I, V) :- inst(I, _, /add), operand(I, 1, C), constant_int(C, K), fn:abs(K) = 1, operand(I, 0, V).
counts(I) :- step(I, V), comparison_states(Test, /true, V, _, Zero), constant_int(Zero, 0), I < Test, inst_block(I, B), inst_block(Test, B).
counts(I) :-
  step(I, V), inst(V, _, /load), operand(V, 0, Address), operand(Store, 0, I), inst(Store, _, /store), operand(Store, 1, Address),
  !inst(Address, _, /alloca), !global_variable(Address, _).
counts(I) :-
  step(I, V), inst(V, _, /load), operand(V, 0, Address), inst(Address, _, /getelementptr), stated_ir_type(Address, IR), ir_type_bits(IR, 8),
  integer_bits(V, 8).

# The optimiser marks a cut that loses nothing, and takes packed structs apart by shifting and cutting.
optimised_cut(I, V) :- inst(I, F, /trunc), optimised_function(F), operand(I, 0, V).

harmless_cut(I) :- inst(I, _, /trunc), inst_flag(I, _).
harmless_cut(I) :- inst(I, _, /trunc), integer_bits(I, 1).
harmless_cut(I) :- optimised_cut(I, V), shifted_down(V).
harmless_cut(I) :- optimised_cut(I, V), inst(V, _, /lshr).

# In machine code, a mask of one byte is a cut, and so is the use of a result that may never have been wider.
harmless_cut(I) :- optimised_cut(I, _), integer_bits(I, 8), inst_address(I, _).
harmless_cut(I) :- optimised_cut(I, V), inst_address(I, _), call_site(V, Callee, _, _), !library_type(Callee, /return, _), !entered_callee(V, _).

# The header's atoi is (int)strtol(text, NULL, 10).
harmless_cut(I) :- optimised_cut(I, V), call_name(V, "strtol"), passes(V, 1, End), constant_kind(End, /null), !source_location(I, _, _, _).

# A cut that is widened again becomes a mask. That of 16 bits is as often the source's own, unless it is of a whole word that is not taken apart.
Decl masking_cut(Inst, Bits) descr [private()] bound [/inst, /number].

optimised_mask(I, 32) :- zero_extends(I, _, 4), inst(I, F, _), optimised_function(F).
optimised_mask(I, 16) :-
  zero_extends(I, V, 2), integer_bits(V, 64), inst(I, F, _), optimised_function(F), !shifted_down(V), !inst(V, _, /lshr), !address_word(V).

shifted_down(V) :- inst(I, _, /lshr), operand(I, 0, V).

masking_cut(I, Bits) :-
  optimised_mask(I, Bits), operand_range(I, 0, Low, Most, _, High), :unsigned:gt(High, fn:bit:mask(Bits)),
  fn:greatest(Most, fn:bit:not(Low)) > fn:bit:mask(fn:minus(Bits, 1)), !rechecked(I), !in_system_header(I).

# Arithmetic in fewer bits than an address has.
Decl narrow(Inst) descr [private()] bound [/inst].

narrow(I) :-
  :list:member(Opcode, [/add, /sub, /mul, /shl, /trunc]), inst(I, _, Opcode), value_ir_type(I, IR), ir_type(IR, M, _), pointer_bytes(M, Bytes),
  ir_type_size(IR, Fewer), Fewer < Bytes.

product(I) :- inst(I, _, /mul).
product(I) :- inst(I, _, /shl), !assembles(I).

# Bytes are put together by shifts, and by ors or sums of those.
Decl assembles(Inst) descr [private()] bound [/inst].

assembles(I) :- inst(I, _, /shl), operand(Or, _, I), inst(Or, _, /or).
assembles(I) :- inst(I, _, /shl), operand(I, 1, C), constant_int(C, Bits), Bits > 0, fn:mod(Bits, 8) = 0, !inst_flag(I, /nsw).
assembles(I) :- byte_shift(I, _).
assembles(Joined) :- assembles(Part), joins(Part, Joined).

joins(Part, Joined) :-
  :list:member(Opcode, [/add, /or]), inst(Joined, _, Opcode), !constant_operand_of(Joined), operand(Joined, _, V), bare_value(V, Part).
joins(Part, Joined) :-
  :list:member(Opcode, [/add, /or]), inst(Joined, F, Opcode), !constant_operand_of(Joined), operand(Joined, 0, V), accessed_region(V, Region),
  operand(Store, 0, Joined), accessed_region(Store, Region), built_in(F, Region, Part).

# The same where the number is built up in memory.
built_in(F, Region, Part) :- inst(Part, F, /shl), operand(Store, 0, Part), inst(Store, _, /store), accessed_region(Store, Region).

constant_operand_of(I) :- inst(I, _, /add), operand(I, _, C), constant_kind(C, _).

decrement(I) :- inst(I, _, /add), operand(I, 1, C), constant_int(C, N), N < 0.
difference(I) :- decrement(I).
difference(I) :- inst(I, _, /sub).

# In a - 1 + b, a wrap on the way is undone. The distance between two addresses is a signed number.
term_of_sum(I) :- difference(I), operand(Sum, _, I), inst(Sum, _, /add), !decrement(Sum).
undoes(Sum) :- term_of_sum(I), operand(Sum, _, I), constant_operand_of(Sum).
minuend(I, V) :- inst(I, _, /sub), operand(I, 0, V).
distance(I) :- minuend(I, V), inst(V, _, /ptrtoint).
distance(I) :- minuend(I, V), typed_address(V).

# What wraps only because a negative number was widened has that for its fault.
Decl only_by_sign(Inst) descr [private()] bound [/inst].

only_by_sign(I) :- wraps(I, /unsigned), !may_wrap(I, /signed), !narrow(I), !difference(I).

may_spoil(I, /cut, /unsigned) :- wraps(I, _), inst(I, _, /trunc), may_wrap(I, /signed), may_wrap(I, /unsigned), !harmless_cut(I).
may_spoil(I, /cut, /unsigned) :- masking_cut(I, _).
may_spoil(I, /narrow, Sign) :- wraps(I, Sign), product(I), narrow(I).
may_spoil(I, /offset, Sign) :- wraps(I, Sign), product(I), narrow(I).
may_spoil(I, /product, Sign) :- wraps(I, Sign), product(I), !narrow(I), !only_by_sign(I).
may_spoil(I, /sum, Sign) :- wraps(I, Sign), inst(I, _, /add), !decrement(I), !only_by_sign(I), !assembles(I), !undoes(I).
may_spoil(I, /difference, /unsigned) :- wraps(I, /unsigned), difference(I), !term_of_sum(I), !distance(I).

possible(I, I, Fault) :- may_spoil(I, Fault, _), fault_kind(Fault, Concern, _, _), size_node(I, Concern, _).

negative_use(I, N, V) :- sign_lost(I, N), operand_range(I, N, Low, _, _, _), Low < 0, operand(I, N, V), !in_system_header(I).

possible(I, To, /negative) :- size_step(V, To, /huge, _, I), negative_use(I, _, V).
possible(I, I, /negative) :- size_step(_, I, /huge, /compute, I), sign_extends(I, _, _), negative_use(I, 0, _).
possible(I, I, /negative) :- size_handover(I, N, V, /huge), negative_use(I, N, V).

# Two fields are kept in step by the code that writes them, as an end and a position are.
Decl of_state(Inst) descr [private()] bound [/inst].

state(I, N) :- inst(I, _, /sub), operand(I, N, V), tested_name(V, Region), lasting_region(Region).
of_state(I) :- state(I, 0), state(I, 1).

remainder(I) :- in_place(I), !fixed_operand(I, 1, _).

# A value is too large only by the end that makes a size too small.
upper_end(I, V, Mark) :- use_span(I, _, V, Mark, Low, _), Low >= 0.
upper_end(I, V, Mark) :- use_span(I, _, V, Mark, _, _), !value_sign(V, /signed).

# Offsets are far more common than sizes, and mostly scale a counter. So each factor must be constant or driven.
Decl known_factors(Inst) descr [private()] bound [/inst].

known_factor(I, N) :- product(I), fixed_operand(I, N, _), !scales_member(I).
# A member that is scaled by a constant is the size of something that is there.
scales_member(I) :- unset_member(Load), bare_value(V, Load), operand(I, _, V), product(I).

known_factor(I, N) :- product(I), use_span(I, N, _, _, _, High), trusted_limit(Limit), High > Limit.
known_factors(I) :- known_factor(I, 0), known_factor(I, 1).

weighty(I, /offset) :- known_factors(I).
weighty(I, Fault) :- possible(I, _, Fault), Fault != /offset .

drives(I, /negative, V, Mark) :- possible(I, _, /negative), negative_use(I, N, V), use_span(I, N, V, Mark, Low, _), Low < 0.
drives(I, Fault, V, Mark) :-
  possible(I, _, Fault), may_spoil(I, Fault, Sign), Fault != /cut, Fault != /difference, driven_out(I, Sign, V, Mark), upper_end(I, V, Mark),
  weighty(I, Fault).
drives(I, /difference, V, Mark) :- possible(I, _, /difference), driven_out(I, /unsigned, V, Mark), !of_state(I), !remainder(I).
drives(I, /cut, V, Mark) :- possible(I, _, /cut), driven_out(I, /unsigned, V, Mark), driven_out(I, /signed, V, Mark).
drives(I, /cut, V, Mark) :- possible(I, _, /cut), masking_cut(I, Bits), use_span(I, 0, V, Mark, _, High), High > fn:bit:mask(Bits).

# To widen the factors is how a narrow product is mended, and only input makes a further fault of that.
widened_factor(I, /negative, /medium) :-
  inst(Product, _, /mul), operand(Product, N, I), inst(I, _, /sext), operand(Product, M, Other), M != N, !constant_kind(Other, _).

widened_factor(I, Fault, /medium) :- of_widened(I), :list:member(Fault, [/product, /sum]).

wide_term(V) :- :list:member(Opcode, [/sext, /zext]), inst(V, _, Opcode), integer_bits(V, 64).
wide_term(V) :- of_widened(I), held_value(V, I).
plain_term(I, N) :- wide_operation(I), operand(I, N, V), wide_term(V).
plain_term(I, N) :- wide_operation(I), operand(I, N, C), constant_int(C, _).
wide_operation(I) :- :list:member(Opcode, [/mul, /add]), inst(I, _, Opcode), integer_bits(I, 64).
of_widened(I) :- plain_term(I, 0), plain_term(I, 1).

# A library's state is suspect only where it grows, or is multiplied by another variable.
may_explode(I) :- keeps_growing(I, _).
may_explode(I) :- keeps_growing(Step, N), operand(Step, N, V), tested_name(V, Name), possible(I, _, _), operand(I, _, Same), tested_name(Same, Name).
may_explode(I) :- open_product(I), known_factors(I).

excused(I, Fault, /state) :- possible(I, _, Fault), Fault != /narrow, Fault != /product, !keeps_growing(I, _).
excused(I, Fault, /state) :- possible(I, _, Fault), !may_explode(I).

# What a function has worked out and takes from a caller's number, as from the room in a buffer, it has kept within that.
given(I, N) :- possible(I, _, /difference), operand(I, N, V), bare_value(V, P), param(_, _, P).
given(I, N) :- possible(I, _, /difference), fixed_operand(I, N, _).

excused(I, /difference, /caller) :- possible(I, _, /difference), operand(I, N, _), !given(I, N), !fixed_operand(I, 1, _).

# A setter that narrows its argument keeps what fits, and all later code sees only that.
excused(I, /cut, /caller) :-
  possible(I, _, /cut), inst(I, _, /trunc), operand(I, 0, V), bare_value(V, P), param(_, _, P), number_step(I, Region, /write, _), lasting_region(Region),
  !handed(I, /short).

spoiling_mark(I, Fault, V, Mark, Level) :-
  drives(I, Fault, V, Mark), chosen_by(V, Mark, Source, _), source_level(Source, Level), !widened_factor(I, Fault, Level), !excused(I, Fault, Source).

# Without a mark, a trusted test still counts.
trusted(I, /difference) :- possible(I, _, /difference), trusted_use(I, 0, /small).
trusted(I, /difference) :- possible(I, _, /difference), trusted_use(I, 1, /large).
trusted(I, Fault) :- possible(I, _, Fault), Fault != /negative, Fault != /difference, !unbounded_operand(I).
unbounded_operand(I) :- possible(I, _, _), operand(I, N, V), !constant_kind(V, _), !trusted_use(I, N, /large), !small_operand(I, N).
small_operand(I, N) :- possible(I, _, _), operand_range(I, N, _, _, _, High), trusted_floor(Limit), :unsigned:le(High, Limit), !inst(I, _, /shl).

spoils(I, Start, Fault, /high) :- possible(I, Start, Fault), spoiling_mark(I, Fault, _, _, /high).
spoils(I, Start, Fault, /medium) :- possible(I, Start, Fault), spoiling_mark(I, Fault, _, _, /medium), !spoiling_mark(I, Fault, _, _, /high).
spoils(I, Start, Fault, /low) :- possible(I, Start, Fault), !spoiling_mark(I, Fault, _, _, _), !trusted(I, Fault).
