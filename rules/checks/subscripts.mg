# unchecked-index. A negative offset from a pointer is ordinary C, so one counts only if the array is
# known, if input chooses it, or if the code tests its other end.

# The mark with which the outside takes a subscript out of bounds.
Decl index_mark(Inst, Value, Mark, Level) descr [private()] bound [/inst, /value, /mark, /name].

subscript(I, N, V) :- gep_stride(I, N, _), operand(I, N, V), inst(I, _, _), !in_system_header(I), !size_finding(_, I, _, _, _), !character_class(I).

# Lifted code scales a subscript, and adds it to an address.
summed(Sum, V) :- address_word(Sum), inst(Sum, _, /add), operand(Sum, _, V), operand(Address, 0, Sum), memory_use(_, Address, _).

lifted_subscript(I, 0, V) :- summed(_, I), inst(I, _, /mul), operand(I, 0, V), fixed_operand(I, 1, _).
lifted_subscript(Sum, N, V) :- summed(Sum, V), inst(V, _, /sext), operand(Sum, N, V).

subscript(I, N, V) :- lifted_subscript(I, N, V), !size_finding(_, I, _, _, _).
accessed(I) :- lifted_subscript(I, _, _).

# The tables behind isdigit and its like start at -128.
character_class(I) :-
  :list:member(Name, ["__ctype_b_loc", "__ctype_tolower_loc", "__ctype_toupper_loc"]), call_name(Call, Name), operand(Table, 0, Call),
  operand(I, 0, Table).

# An optimiser moves the subtraction that makes a character a digit out of the subscript, and into the address.
character_class(I) :-
  gep_stride(I, _, Bytes), operand(Moved, 0, I), gep_offset(Moved, Offset), first_digit(Code), Offset = fn:minus(0, fn:mult(Code, Bytes)).

# A last member of no more than one element stands for an array of any length.
length(I, N, Count) :-
  stated_ir_type(I, IR), ir_type(IR, _, /array), ir_type_count(IR, Count), Count > 1, ir_type_element(IR, Element),
  ir_type_size(Element, Bytes), gep_stride(I, N, Bytes).
length(I, 1, Count) :-
  operand(I, 0, Base), whole_array(Base, IR), ir_type_count(IR, Count), Count > 1, ir_type_element(IR, Element),
  ir_type_size(Element, Bytes), gep_stride(I, 1, Bytes).

whole_array(G, IR) :- global_variable(G, IR), ir_type(IR, _, /array).
whole_array(A, IR) :- inst(A, _, /alloca), stated_ir_type(A, IR), ir_type(IR, _, /array).

accessed(I) :- gep_stride(I, _, _), memory_use(_, I, _).
accessed(I) :- gep_stride(I, _, _), operand(Member, 0, I), inst(Member, _, /getelementptr).

signed_subscript(I, N, V) :- subscript(I, N, V), accessed(I), inst(V, _, /sext).
signed_subscript(I, N, V) :- subscript(I, N, V), accessed(I), value_sign(V, /signed).

negated(I) :- subscript(I, _, V), bare_value(V, Difference), inst(Difference, _, /sub), operand(Difference, 0, Zero), constant_int(Zero, 0).

below(I, N, V) :- signed_subscript(I, N, V), operand_range(I, N, Low, _, _, _), Low < 0, !trusted_use(I, N, /negative), !negated(I).

# A range that ends short of its width's shows a test of that end alone.
half_tested(I, N) :- below(I, N, _), trusted_use(I, N, /large).
half_tested(I, N) :-
  below(I, N, V), bare_value(V, Leader), integer_bits(Leader, Bits), Most = fn:bit:mask(fn:minus(Bits, 1)), operand_range(I, N, Low, High, _, _),
  Low < fn:minus(0, Most), High > 0, High < fn:div(Most, 2).

# A character that has come from another function has mostly had its class tested there.
passed_character(I, Mark) :- below(I, N, V), use_span(I, N, V, Mark, Low, _), Low < -1, Low >= -256, bare_value(V, Leader), !integer_bits(Leader, 8).

drives(I, N, V, Mark, Level, /below) :-
  below(I, N, V), use_span(I, N, V, Mark, Low, _), Low < 0, !passed_character(I, Mark), controlled(V, Mark, Level), matters(I, N, Level).
drives(I, N, V, Mark, /high, /beyond) :-
  length(I, N, Count), subscript(I, N, _), accessed(I), use_span(I, N, V, Mark, _, High), High >= Count, !trusted_use(I, N, /large),
  controlled(V, Mark, /high), unmixed(I, V, Mark).

# A span that has been scaled, or has met others, may belong to a path that does not lead here.
as_read(V) :- subscript(_, _, V), bare_value(V, Leader), read_or_masked(Leader).
read_or_masked(I) :- accessed_region(I, _).
read_or_masked(I) :- call_site(I, _, _, _), integer_bits(I, _).
read_or_masked(I) :- read_or_masked(Leader), masks(Leader, I).

masks(Leader, I) :- :list:member(Operation, [/and, /lshr, /ashr]), operation(I, Operation), operand(I, 0, V), bare_value(V, Leader).

unmixed(I, V, Mark) :- subscript(I, N, V), use_span(I, N, V, Mark, _, _), as_read(V).
unmixed(I, V, Mark) :- subscript(I, N, V), use_span(I, N, V, Mark, _, High), huge_size(Huge), High >= Huge.

# What is worked out, or was kept in a field, is most often an offset that the code has made itself.
made(I, N) :- below(I, N, V), bare_value(V, Leader), operation(Leader, Operation), Operation != /trunc .
made(I, N) :- below(I, N, V), bare_value(V, Leader), inst(Leader, _, /phi).
made(I, N) :- below(I, N, V), bare_value(V, Leader), slot_load(_, Leader).
made(I, N) :- below(I, N, V), tested_name(V, Region), lasting_region(Region).

matters(I, N, /high) :- below(I, N, _), !made(I, N).
matters(I, N, /high) :- below(I, N, _), length(I, N, _).
matters(I, N, /high) :- half_tested(I, N), !counts(I, N).

counts(I, N) :- below(I, N, V), bare_value(V, Leader), slot_load(Slot, Leader), slot_store(Slot, _, Next), in_variable(Next, _).
matters(I, N, /medium) :- half_tested(I, N), !made(I, N).

index_mark(I, V, Mark, Level) :- drives(I, _, V, Mark, Level, _).

end_words(/below, " may be negative, and is used as a subscript").
end_words(/beyond, " holds input, and is used as a subscript beyond the end of its array").

fault(/numbers, /unchecked-index, I, N, I, V, Level, [Words]) :- drives(I, N, V, _, Level, End), end_words(End, Words).
fault(/numbers, /unchecked-index, I, N, I, V, /low, [Words]) :- half_tested(I, N), operand(I, N, V), end_words(/below, Words).
