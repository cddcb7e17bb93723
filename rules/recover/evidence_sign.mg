# Evidence of a sign. Much of it is what a use expects, told apart by how far it can be trusted.

sign(/signed).
sign(/unsigned).

wants(I, N, V, Kind, Rule) :-
  expectation(I, N, Type, Rule), arithmetic_type(Type, Kind, _), sign(Kind), operand(I, N, V), integer_value(V, _), !constant_kind(V, _),
  !idiom_use(I, N).

by_opcode(/sdiv, /signed_division).
by_opcode(/srem, /signed_division).
by_opcode(/udiv, /unsigned_division).
by_opcode(/urem, /unsigned_division).

# A shift amount keeps its own type, so only the shifted value counts.
by_shift(/ashr, /arithmetic_shift).
by_shift(/lshr, /logical_shift).

# An exact division is how a pointer difference is scaled.
value_shows(V, Name, I) :- wants(I, _, V, _, /opcode), inst(I, _, Opcode), by_opcode(Opcode, Name), !inst_flag(I, /exact).
value_shows(I, Name, I) :- integer_use(I, Opcode, 0, _), by_opcode(Opcode, Name), !inst_flag(I, /exact).
value_shows(V, Name, I) :- wants(I, 0, V, _, /opcode), inst(I, _, Opcode), by_shift(Opcode, Name), !inst_flag(I, /exact).
value_shows(I, Name, I) :- integer_use(I, Opcode, 0, _), by_shift(Opcode, Name), !inst_flag(I, /exact).

ordered(I, V, Kind) :- wants(I, _, V, Kind, /opcode), inst(I, _, /icmp).
against(I, Number) :- ordered(I, _, _), operand(I, _, C), constant_int(C, Number).

# The optimiser also writes a test of an unsigned value's top bit in this way.
tests_sign(I) :- against(I, 0), inst_predicate(I, /slt).
tests_sign(I) :- against(I, -1), inst_predicate(I, /sgt).

value_shows(V, /sign_test, I) :- ordered(I, V, /signed), tests_sign(I).
value_shows(V, /signed_comparison, I) :- ordered(I, V, /signed), !tests_sign(I).
value_shows(V, /unsigned_comparison, I) :- ordered(I, V, /unsigned), !against(I, _).
value_shows(V, /unsigned_bound, I) :- ordered(I, V, /unsigned), against(I, _), !adds_constant(V, _).
value_shows(V, /shifted_bound, I) :- ordered(I, V, /unsigned), against(I, _), adds_constant(V, _).

value_shows(V, /signed_comparison, I) :- flag_comparison(I, /signed, V, _).
value_shows(V, /signed_comparison, I) :- flag_comparison(I, /signed, _, V).
value_shows(V, /unsigned_comparison, I) :- flag_comparison(I, /unsigned, V, _).
value_shows(V, /unsigned_comparison, I) :- flag_comparison(I, /unsigned, _, V).

narrow(V) :- integer_value(V, Bytes), Bytes < 4, !is_condition(V).
extended(I, Opcode, V) :- wants(I, 0, V, _, /opcode), inst(I, _, Opcode), !is_condition(V).

value_shows(V, /narrow_sign_extension, I) :- extended(I, /sext, V), narrow(V).
value_shows(V, /sign_extension, I) :- extended(I, /sext, V), !narrow(V).
value_shows(V, /nonnegative_extension, I) :- extended(I, /zext, V), inst_flag(I, /nneg).
value_shows(V, /narrow_zero_extension, I) :- extended(I, /zext, V), narrow(V), !inst_flag(I, /nneg).
value_shows(V, /zero_extension, I) :- extended(I, /zext, V), !narrow(V), !inst_flag(I, /nneg).

value_shows(I, /sign_extended, I) :- extended(I, /sext, _), !integer_value(I, 4).
value_shows(I, /promoted, I) :- extended(I, /sext, _), integer_value(I, 4).
value_shows(I, /zero_extended, I) :- extended(I, /zext, _), !integer_value(I, 4), !inst_flag(I, /nneg).
value_shows(I, /truth_value, I) :- integer_use(I, /zext, 0, V), is_condition(V), integer_value(I, 4).
value_shows(I, /truncated, I) :- integer_use(I, /trunc, 0, _), integer_value(I, 4).

by_rule(/intrinsic, /signed, /signed_operation).
by_rule(/intrinsic, /unsigned, /unsigned_operation).
by_rule(/conversion, /signed, /signed_operation).
by_rule(/conversion, /unsigned, /unsigned_operation).
by_rule(/atomic, /signed, /signed_operation).
by_rule(/atomic, /unsigned, /unsigned_operation).
by_rule(/extension_attribute, /signed, /signed_prototype).
by_rule(/extension_attribute, /unsigned, /unsigned_prototype).
by_rule(/override, /signed, /declared_signed).
by_rule(/override, /unsigned, /declared_unsigned).

# The ranks below 40 are those of prototypes.
by_rule(Rule, /signed, /signed_prototype) :- rule_rank(Rule, Rank), Rank < 40.
by_rule(Rule, /unsigned, /unsigned_prototype) :- rule_rank(Rule, Rank), Rank < 40.

copies(I) :- memory_intrinsic(Name, _), intrinsic_name(F, Name), call_site(I, F, _, _).

value_shows(V, Name, I) :- wants(I, _, V, Kind, Rule), by_rule(Rule, Kind, Name), !copies(I).
value_shows(V, /byte_count, I) :- wants(I, _, V, /unsigned, /intrinsic), copies(I).
value_shows(I, /signed_operation, I) :- inst(I, _, /fptosi).
value_shows(I, /unsigned_operation, I) :- inst(I, _, /fptoui).

by_attribute(/signext, /signed_attribute).
by_attribute(/zeroext, /unsigned_attribute).

# Some 64-bit ABIs extend every 32-bit integer by its sign, so only narrower ones count.
extends(Subject, Slot, Name) :- attribute(Subject, Slot, Attribute), by_attribute(Attribute, Name).

value_shows(P, Name, F) :- extends(F, N, Name), param(F, N, P), narrow(P).
value_shows(I, Name, I) :- extends(I, /return, Name), inst(I, _, _), narrow(I).
subject_shows(S, Name, F) :- extends(F, /return, Name), result_subject(F, S), return_inst(_, F, V), narrow(V).

value_shows(P, /one_bit, F) :- param(F, _, P), is_condition(P).
subject_shows(S, /one_bit, F) :- result_subject(F, S), return_inst(_, F, V), is_condition(V).

# Clang marks signed arithmetic nsw, unless -fwrapv is given. Narrower types are promoted first.
overflows(/add).
overflows(/sub).
overflows(/mul).

arithmetic(I, F) :- overflows(Opcode), inst(I, F, Opcode), integer_value(I, Bytes), Bytes >= 4, !subtracts_addresses(I).
subtracts_addresses(I) :- integer_use(I, /sub, 1, V), inst(V, _, /ptrtoint).

# The optimiser adds nsw where it can prove it, so under -fwrapv a few remain.
flag_vote(M, I, 4) :- arithmetic(I, F), inst_flag(I, /nsw), !inst_flag(I, /nuw), module_symbol(F, M, _, _, _).
flag_vote(M, I, -1) :- arithmetic(I, F), !inst_flag(I, /nsw), function_level(F, /optimised), module_symbol(F, M, _, _, _).
flag_votes(M, Sum) :- flag_vote(M, I, Weight) |> do fn:group_by(M), let Sum = fn:sum(Weight).
marks_overflow(F) :- flag_votes(M, Sum), Sum > 0, module_symbol(F, M, _, _, /defined).

flagged(I, /no_signed_wrap) :- arithmetic(I, F), marks_overflow(F), inst_flag(I, /nsw), !inst_flag(I, /nuw).
flagged(I, /no_wrap) :- arithmetic(I, F), marks_overflow(F), inst_flag(I, /nsw), inst_flag(I, /nuw).
flagged(I, /no_unsigned_wrap) :- arithmetic(I, F), marks_overflow(F), !inst_flag(I, /nsw), inst_flag(I, /nuw).
flagged(I, /may_wrap) :- arithmetic(I, F), marks_overflow(F), !inst_flag(I, /nsw), !inst_flag(I, /nuw).

value_shows(I, Name, I) :- flagged(I, Name).
value_shows(V, Name, I) :- flagged(I, Name), operand(I, _, V).

value_shows(I, /address_difference, I) :- subtracts_addresses(I).
value_shows(I, /address_difference, I) :- integer_use(I, /sub, 1, V), word_value(I), variable_of(V, X), used_as_address(X).
value_shows(I, /minus_one, I) :- integer_use(I, /sext, 0, V), is_condition(V), integer_value(I, 4).
value_shows(I, /negation, I) :- integer_use(I, /sub, 0, Zero), constant_int(Zero, 0), !word_value(I).
value_shows(V, /negation, I) :- integer_use(I, /sub, 0, Zero), constant_int(Zero, 0), !word_value(I), operand(I, 1, V).

sets_bits(/and).
sets_bits(/or).

value_shows(V, /scrambled, I) :- integer_use(I, /xor, _, V), !is_condition(V).
value_shows(I, /scrambled, I) :- integer_use(I, /xor, 0, V), !is_condition(V).
value_shows(I, /flag_byte, I) :- integer_use(I, /zext, 0, V), is_condition(V), integer_value(I, 1).
subject_shows(Cell, /flag_word, I) :-
  cell_subject(Cell, _, _, /integer, _), subject_link(I, Cell, /stored), integer_use(I, Opcode, _, V), sets_bits(Opcode), subject_of(V, Cell).
value_shows(V, /shifted_left, I) :- integer_use(I, /shl, 0, V).
value_shows(V, /switched, I) :- integer_use(I, /switch, 0, V).

scrambles("llvm.fshl").
scrambles("llvm.fshr").
scrambles("llvm.bswap").
scrambles("llvm.ctlz").
scrambles("llvm.cttz").
scrambles("llvm.ctpop").

value_shows(V, /scrambled, I) :- scrambles(Name), intrinsic_name(F, Name), call_site(I, F, _, _), passes(I, 0, V).

value_shows(V, /subscript, I) :- gep_stride(I, N, _), operand(I, N, V), integer_value(V, _).
value_shows(V, /subscript, I) :- word_sum(I, _, X, _), used_as_address(I), operand(I, _, V), variable_of(V, X).
value_shows(I, /address_as_number, I) :- inst(I, _, /ptrtoint), !word_value(I).
value_shows(V, /address_as_number, I) :- inst(I, _, /inttoptr), operand(I, 0, V), !word_value(V).
