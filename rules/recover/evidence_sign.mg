# Evidence of a sign from operations that have one, told apart by how far each can be trusted.
#
# C converts a signed operand to unsigned without a trace, but never the reverse. So a signed operation speaks for all
# its operands, and an unsigned one on two variables only for one of them.

# An instruction with a constant for one of its operands.
Decl has_constant(Inst, Number) descr [private()] bound [/inst, /number].

# A use of an integer that is not a constant.
Decl variable_use(Inst, Opcode, Index, Value) descr [private()] bound [/inst, /name, /number, /value].

has_constant(I, Number) :- integer_use(I, Opcode, _, C), constant_int(C, Number), Opcode != /switch .
variable_use(I, Opcode, N, V) :- integer_use(I, Opcode, N, V), !constant_kind(V, _), !override_type(I, N, _).

# A difference of pointers is scaled by an exact division, which lifted code does not mark.
scales(I) :- inst_flag(I, /exact).
scales(I) :- integer_use(I, Opcode, 0, V), :list:member(Opcode, [/sdiv, /ashr]), word_value(V), inst(V, _, /sub), has_constant(I, _),
  operand(V, 1, Start), variable_of(Start, X), !constant_int(Start, _), !counted_word(X).

value_shows(I, /element_count, I) :- scales(I).

division(/sdiv, /signed_division, /signed_division).
division(/srem, /signed_division, /signed_division).
division(/udiv, /unsigned_division, /mixed_division).
division(/urem, /unsigned_division, /mixed_division).

value_shows(V, Name, I) :- division(Opcode, Name, _), variable_use(I, Opcode, _, V), has_constant(I, _), !scales(I).
value_shows(V, Name, I) :- division(Opcode, _, Name), variable_use(I, Opcode, _, V), !has_constant(I, _), !scales(I).
value_shows(I, Name, I) :- division(Opcode, Name, _), integer_use(I, Opcode, 0, _), !scales(I).

# A shift amount keeps its own type.
shift(/ashr, /arithmetic_shift, /arithmetic_shifted).
shift(/lshr, /logical_shift, /logical_shifted).

value_shows(V, Name, I) :- shift(Opcode, Name, _), variable_use(I, Opcode, 0, V), !scales(I).
value_shows(I, Name, I) :- shift(Opcode, _, Name), integer_use(I, Opcode, 0, _), !scales(I).
value_shows(V, /sign_bit_read, I) :- reads_sign(I, V), !flag_arithmetic(I).

ordered(I, V, Kind) :- variable_use(I, /icmp, _, V), inst_predicate(I, Predicate), comparison_wants(Predicate, Kind), !pointer_operands(I).
ordered(I, V, Kind) :- flag_comparison(I, Kind, V, _).
ordered(I, V, Kind) :- flag_comparison(I, Kind, _, V).

pointer_operands(I) :- stored_form(IR, /word, _), ir_type(IR, _, /pointer), value_ir_type(V, IR), operand(I, 0, V).

# The optimiser also writes a test of an unsigned value's top bit in this way.
tests_sign(I) :- has_constant(I, 0), inst_predicate(I, /slt).
tests_sign(I) :- has_constant(I, -1), inst_predicate(I, /sgt).

value_shows(V, /sign_test, I) :- ordered(I, V, /signed), tests_sign(I).
value_shows(V, /signed_comparison, I) :- ordered(I, V, /signed), !tests_sign(I).
value_shows(V, /unsigned_comparison, I) :- ordered(I, V, /unsigned), !has_constant(I, _).
value_shows(V, /unsigned_bound, I) :- ordered(I, V, /unsigned), has_constant(I, _), !adds_constant(V, _).
value_shows(V, /shifted_bound, I) :- ordered(I, V, /unsigned), has_constant(I, _), adds_constant(V, _).

narrow(V) :- integer_value(V, Bytes), Bytes < 4, !is_condition(V).

extended(I, /sext, V) :- variable_use(I, /sext, 0, V), !is_condition(V).
extended(I, /zext, V) :- variable_use(I, /zext, 0, V), !is_condition(V).
extended(I, /sext, V) :- sign_extends(I, V, Bytes), register_bytes(V, Bytes).
extended(I, /zext, V) :- zero_extends(I, V, Bytes), register_bytes(V, Bytes), !register_write(I).

value_shows(V, /narrow_sign_extension, I) :- extended(I, /sext, V), narrow(V).
value_shows(V, /character, I) :- extended(I, /sext, V), integer_value(V, 1).
value_shows(V, /sign_extension, I) :- extended(I, /sext, V), !narrow(V).
value_shows(V, /nonnegative_extension, I) :- extended(I, /zext, V), inst_flag(I, /nneg).
value_shows(V, /narrow_zero_extension, I) :- extended(I, /zext, V), narrow(V), !inst_flag(I, /nneg).
value_shows(V, /zero_extension, I) :- extended(I, /zext, V), !narrow(V), !inst_flag(I, /nneg).

value_shows(I, /sign_extended, I) :- extended(I, /sext, _), !integer_value(I, 4).
value_shows(I, /sign_extended, I) :- sign_extends(I, _, _).
value_shows(I, /promoted, I) :- extended(I, /sext, _), integer_value(I, 4).
value_shows(I, /zero_extended, I) :- extended(I, /zext, _), !integer_value(I, 4), !inst_flag(I, /nneg).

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
by_rule(Rule, /signed, /signed_prototype) :- prototype_rule(Rule).
by_rule(Rule, /unsigned, /unsigned_prototype) :- prototype_rule(Rule).

wants(I, V, Name) :-
  by_rule(Rule, Kind, Name), telling_expectation(I, N, Type, Rule), arithmetic_type(Type, Kind, _), operand(I, N, V), integer_value(V, _),
  !constant_kind(V, _), !idiom_use(I, N).

value_shows(V, Name, I) :- import_value(I, V, Sign, _), V != I, by_rule(/c_library, Sign, Name).
value_shows(I, Name, I) :- import_value(I, I, Sign, _), by_rule(/override, Sign, Name).

copies(I) :- memory_intrinsic(Name, _), intrinsic_name(F, Name), call_site(I, F, _, _).

value_shows(V, Name, I) :- wants(I, V, Name), !copies(I).
value_shows(V, /byte_count, I) :- wants(I, V, /unsigned_operation), copies(I).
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
