# Where the outside first gets a say.

# What the outside controls of a node. A pair is a span: it can choose a number between the two, which
# have one sign. /bytes are raw data behind an address, /text the same of any length, and /table addresses
# of /bytes. /kept data lies behind an address that has been in lasting memory, where it may have been confused with
# others. It counts only where it is read byte by byte.
Decl mark(Mark) descr [sort(), private()] bound [fn:Pair(/number, /number)] bound [fn:Singleton(/bytes, /text, /table, /kept)].

# The confidence that each source gives: /input, a /parsed number, an outside /caller's argument, or a
# number that /unseen code sets. The /state of a library counts only where it is multiplied for an allocation.
Decl source_level(Source, Level) descr [private()] bound [/name, /name].

source_level(/input, /high).
source_level(/parsed, /medium).
source_level(/caller, /medium).
source_level(/unseen, /medium).
source_level(/state, /medium).

# Phase is as in rules/taint. Cause is the source of taint, the parameter or the parsing instruction.
Decl control_seed(Node, Mark, Source, Phase, Cause) descr [private()] bound [/flow_node, /mark, /name, /name, /value].

# The two spans that make up all integers of a width.
Decl whole_span(Bits, Mark) descr [private()] bound [/number, /mark].

# A value that is used as an address, although it may be an integer.
Decl typed_address(Value) descr [private()] bound [/value].

most_of(Bits, Most) :- ir_type(IR, _, /int), ir_type_bits(IR, Bits), Bits > 1, Bits <= 64, Most = fn:bit:mask(fn:minus(Bits, 1)).

whole_span(Bits, Mark) :- most_of(Bits, Most), Mark = fn:pair(0, Most).
whole_span(Bits, Mark) :- most_of(Bits, Most), Mark = fn:pair(fn:bit:not(Most), -1).

typed_address(V) :- address_like(V), !address_word(V).
typed_address(V) :- address_word(V), value_type(V, T), :match_field(T, /pointer_to, _).

number(V, Mark) :- integer_bits(V, Bits), !typed_address(V), whole_span(Bits, Mark), candidate(V).

candidate(V) :- taint_seed(V, V).
candidate(V) :- outside_parameter(V).
candidate(V) :- parsed(V).

arguments(P) :- taint_seed(P, P), function(F, "main"), param(F, _, P).

control_seed(P, /table, /input, /free, P) :- arguments(P).
control_seed(V, Mark, /input, /free, V) :- taint_seed(V, V), !arguments(V), !pointer_source(V), !gets_byte(V), number(V, Mark).
control_seed(I, Mark, /input, /free, I) :- gets_byte(I), :list:member(Mark, [fn:pair(0, 255), fn:pair(-1, -1)]).
control_seed(V, /bytes, /input, /free, V) :- pointer_source(V).
control_seed(Region, /bytes, /input, /free, I) :- taint_seed(I, Region), Region != I.

gets_byte(I) :- taint_seed(I, I), callee_name(I, Name), :string:matches(Name, "(f|gz)?getc(har)?(_unlocked)?"), integer_bits(I, 32).

pointer_source(V) :- taint_seed(V, V), typed_address(V), !arguments(V).

# The other end decides whether a read fails or finds nothing.
control_seed(I, Mark, /input, /free, I) :-
  :list:member(Name, ["read", "pread", "recv", "recvfrom", "readlink", "getline", "getdelim"]), callee_name(I, Name), integer_bits(I, _),
  !taint_barrier(I), :list:member(Result, [0, -1]), Mark = fn:pair(Result, Result).

# The arguments of an outside caller go back to no caller in the program.
outside_parameter(P) :- outside_callers(F), !library_code(F), param(F, _, P), !taint_barrier(P).

pointee(P, T) :- outside_parameter(P), value_type(P, Pointer), :match_field(Pointer, /pointer_to, T).
pointee(P, T) :- pointee(P, Qualified), :match_field(Qualified, /const, T).
buffer(P) :- pointee(P, T), arithmetic_type(T, _, 1).
buffer(P) :- pointee(P, Qualified), :match_field(Qualified, /const, T), primitive(T, /void, _).
buffer(P) :- pointee(P, Qualified), :match_field(Qualified, /const, T), arithmetic_type(T, _, _).
buffer(P) :- pointee(P, Inner), :match_field(Inner, /pointer_to, Qualified), :match_field(Qualified, /const, T), arithmetic_type(T, _, 1).
buffer(P) :- outside_parameter(P), measured(_, P).

measured(I, Origin) :- library_step(I, V, I, /measure), value_origin(V, Origin).

control_seed(P, Mark, /caller, /entered, P) :- outside_parameter(P), number(P, Mark).
control_seed(P, /text, /caller, /entered, P) :- buffer(P).

# What a reader gives may be anything. Any other number from unseen code is taken to be a count or a size, which is
# not negative, and does not fill 64 bits.
unseen(V, Bits, How, Cause) :- unseen_number(V, Bits, How, Cause), Bits > 1, !typed_address(V), !taint_barrier(V), !taint_source(V).

unseen_source(/read, /parsed).
unseen_source(/unseen, /unseen).
unseen_source(/length, /unseen).

unseen_span(V, How, Cause, Mark) :- unseen(V, Bits, How, Cause), integer_bits(V, Width), Bits < Width, Mark = fn:pair(0, fn:bit:mask(Bits)).
unseen_span(V, /read, Cause, Mark) :- unseen(V, Bits, /read, Cause), integer_bits(V, Bits), whole_span(Bits, Mark).
unseen_span(V, /unseen, Cause, Mark) :- unseen(V, Bits, /unseen, Cause), integer_bits(V, Bits), count_span(V, Mark).

unseen_span(V, /length, Cause, Mark) :- unseen(V, Bits, /length, Cause), integer_bits(V, Bits), length_span(Bits, Mark).

# The length of a text, which leaves room for a little more.
Decl length_span(Bits, Mark) descr [private()] bound [/number, /mark].

length_span(Bits, Mark) :-
  most_of(Bits, Most), Bits > 16, longest_text(Longest), near_end(Room), Mark = fn:pair(0, fn:least(Longest, fn:minus(Most, Room))).

counted(V) :- unseen(V, _, /unseen, _).
counted(V) :- unbounded(V, _, _).

count_span(V, Mark) :- counted(V), integer_bits(V, Bits), whole_span(Bits, Mark), :match_pair(Mark, 0, _).
count_span(V, Mark) :- counted(V), integer_bits(V, Bits), Bits < 64, value_sign(V, /unsigned), whole_span(Bits, Mark).

control_seed(V, Mark, Source, /free, Cause) :- unseen_span(V, How, Cause, Mark), unseen_source(How, Source), !param(_, _, V).
control_seed(P, Mark, /unseen, /entered, P) :- unseen_span(P, _, _, Mark), param(_, _, P).
control_seed(I, Mark, /unseen, /free, Load) :- measured(I, Load), unset_member(Load), longest_text(Most), Mark = fn:pair(0, Most).

# What is multiplied again and again gets to any size. Memory runs out before a capacity of 64 bits does.
unbounded(V, /parsed, I) :- accumulates(I), operand(I, _, V), !constant_kind(V, _).
unbounded(V, /state, I) :- keeps_growing(I, N), operand(I, N, V), integer_bits(V, Bits), Bits < 64.

# A library's callers set its state in more ways than can be followed. So where two variables are multiplied for an allocation,
# it is the bounds that must show.
unbounded(V, /state, I) :- open_product(I), operand(I, _, V).

control_seed(V, Mark, Source, /free, I) :- unbounded(V, Source, I), !taint_barrier(V), count_span(V, Mark).

# Numbers that are made of text or of bytes.
parsed(I) :- library_step(I, _, I, Kind), :list:member(Kind, [/parse, /swap]).

control_seed(Region, /bytes, /parsed, /free, I) :- library_step(I, _, Buffer, /scan), touched_region(/write, Buffer, /whole, Region).

byte_operand(I, N) :- near_shift(I), operand_range(I, N, _, _, _, 255).
near_shift(I) :- byte_shift(I, _).
near_shift(I) :- byte_shift(Shift, 8), joined(Shift, I, _).
joined(V, I, Other) :- :list:member(Opcode, [/or, /add]), inst(I, _, Opcode), operand(I, N, V), operand(I, Other, _), Other != N.

Decl byte_shift(Inst, Bits) descr [private()] bound [/inst, /number].

byte_shift(I, Bits) :- inst(I, _, /shl), operand(I, 1, C), constant_int(C, Bits), Bits > 0, fn:mod(Bits, 8) = 0, joined(I, _, _).

control_seed(I, Mark, /parsed, /free, I) :-
  byte_shift(I, Bits), byte_operand(I, 0), integer_bits(I, Width), Top = fn:plus(Bits, 8), Top < Width, Mark = fn:pair(0, fn:bit:mask(Top)).

parsed(I) :- byte_shift(I, Bits), byte_operand(I, 0), integer_bits(I, Width), Width <= fn:plus(Bits, 8).
parsed(I) :- byte_shift(Shift, 8), !byte_operand(Shift, 0), joined(Shift, I, N), byte_operand(I, N).

control_seed(I, Mark, /parsed, /free, I) :- parsed(I), !taint_barrier(I), number(I, Mark).
