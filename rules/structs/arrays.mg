# Arrays inside structs. An indexed access shows one, which then runs up to the next member.

# An array of Count elements of Stride bytes. A Count of 0 is a last member of unknown length.
Decl inner_array(Class, Start, Stride, Count) descr [private()] bound [/pointer_class, /number, /number, /number].

# The place in its struct of an access, or of a part whose address is taken, once a folded index is taken out.
Decl access_place(Inst, Class, Offset, Form, Bytes) descr [private()] bound [/inst, /pointer_class, /number, /name, /number].
Decl part_place(Class, Offset, Part) descr [private()] bound [/pointer_class, /number, /pointer_class].

placed(I, Home, At, Inner, Form, Bytes) :- class_access(I, C, Offset, Stride, Form, Bytes), offset_within(C, Offset, Stride, Home, At, Inner).

# An index by less than what is accessed is an offset in bytes, and shows no elements.
plain(I, C, Offset, Form, Bytes) :- placed(I, C, Offset, Stride, Form, Bytes), Stride < Bytes.
plain(I, C, Offset, Form, Bytes) :- placed(I, C, Offset, _, Form, Bytes), ir_class(C).
strided(I, C, Offset, Stride, Form, Bytes) :- placed(I, C, Offset, Stride, Form, Bytes), Stride >= Bytes, !ir_class(C).

member(C, Offset, Form, Bytes) :- plain(I, C, Offset, Form, Bytes), !ir_class(C), !blind_access(I).
element(C, Offset, Stride, Form, Bytes) :- strided(_, C, Offset, Stride, Form, Bytes).

# The optimiser turns v[n - 1] into an access one element before v. It then lies across another
# member, or on the very member that holds n, or on one while the same array is also indexed one element on.
byte(0).
byte(Next) :- byte(N), widest_scalar(Most), Next = fn:plus(N, 1), Next < Most.

crosses(C, Offset, Stride, Form, Bytes) :-
  element(C, Offset, Stride, Form, Bytes), byte(N), N < Bytes, At = fn:plus(Offset, N), member(C, At, _, _), !member(C, Offset, Form, Bytes).

early(C, Offset, Stride, Form, Bytes) :- crosses(C, Offset, Stride, Form, Bytes), Later = fn:plus(Offset, Stride), !crosses_later(C, Later, Form, Bytes).
early(C, Offset, Stride, Form, Bytes) :-
  element(C, Offset, Stride, Form, Bytes), member(C, Offset, _, _), element(C, fn:plus(Offset, Stride), Stride, Form, Bytes),
  !member(C, fn:plus(Offset, Stride), _, _), only_optimised(C, Offset, Stride).
early(C, Offset, Stride, Form, Bytes) :-
  strided(I, C, Offset, Stride, Form, Bytes), data_access(I, Address, _, _), variable_of(Address, X), subscript_of(X, Load),
  plain(Load, C, Offset, _, _), only_optimised(C, Offset, Stride).

crosses_later(C, Later, Form, Bytes) :-
  crosses(C, Offset, Stride, Form, Bytes), Later = fn:plus(Offset, Stride), member(C, Later, _, _), !member(C, Later, Form, Bytes).

unoptimised(C, Offset, Stride) :- strided(I, C, Offset, Stride, _, _), inst(I, F, _), function_level(F, /plain).
only_optimised(C, Offset, Stride) :- element(C, Offset, Stride, _, _), !unoptimised(C, Offset, Stride).

shifted(I, C, Offset, Stride, Form, Bytes) :- strided(I, C, Offset, Stride, Form, Bytes), !moves_on(C, Offset, Stride, Form, Bytes).
shifted(I, C, Later, Stride, Form, Bytes) :-
  strided(I, C, Offset, Stride, Form, Bytes), moves_on(C, Offset, Stride, Form, Bytes), Later = fn:plus(Offset, Stride).
moves_on(C, Offset, Stride, Form, Bytes) :- early(C, Offset, Stride, Form, Bytes), only_optimised(C, Offset, Stride).

access_place(I, C, Offset, Form, Bytes) :- plain(I, C, Offset, Form, Bytes).
access_place(I, C, Offset, Form, Bytes) :- shifted(I, C, Offset, _, Form, Bytes).

inside(Home, At, Inner, D) :- class_inside(C, Offset, Stride, D), offset_within(C, Offset, Stride, Home, At, Inner), Home != D, pointee(D).

pointee(D) :- accessed_struct(D).
pointee(D) :- scalar_class(D, _, _).

# A struct with no accesses of its own is shown by a struct inside it, not by a scalar: that may be an element.
has_members(C) :- accessed_struct(C).
has_members(C) :- inside(C, Offset, _, D), Offset > 0, accessed_struct(D), !class_step(C, 1).

part_place(C, Offset, D) :- inside(C, Offset, _, D), has_members(C).
part_place(Outer, Start, C) :- outer_class(C, Outer, Start), pointee(C).

# What is indexed, by what. A member that is handed to code that indexes it, or to a function on text, is an array too.
indexed(C, Offset, Stride) :- shifted(_, C, Offset, Stride, _, _).
indexed(C, Offset, Stride) :-
  shifted(I, C, Offset, _, _, _), data_access(I, Address, _, _), variable_of(Address, X), outer_stride(X, Stride), !known_size(C, Stride, _).
indexed(C, Offset, Stride) :- inside(C, Offset, Stride, D), Stride > 1, accessed_struct(D), has_members(C), !ir_class(C).
indexed(C, Offset, Stride) :- inside(C, Offset, Stride, D), Stride > 1, scalar_class(D, _, Bytes), Bytes > 1, has_members(C), !ir_class(C).
indexed(C, Offset, 1) :- inside(C, Offset, Stride, D), Stride <= 1, scalar_class(D, _, 1), has_members(C), !ir_class(C), !wide(C, Offset), !lone_byte(C, Offset, D).
indexed(C, Offset, Bytes) :-
  inside(C, Offset, _, D), scalar_class(D, _, Bytes), Bytes > 1, class_step(D, Bytes), has_members(C), !ir_class(C), !member(C, Offset, _, _).

wide(C, Offset) :- member(C, Offset, _, Bytes), Bytes > 1.
lone_byte(C, Offset, D) :- inside(C, Offset, 0, D), member(C, Offset, _, 1), !class_step(D, 1).

# An array has two elements at least, so what is indexed alike within two steps belongs to it, as v[i + 1] does.
follows(C, Stride, Offset, Earlier) :-
  indexed(C, Offset, Stride), indexed(C, Earlier, Stride), Earlier < Offset, fn:minus(Offset, Earlier) < fn:mult(Stride, 2).

start(C, Start, Stride) :- indexed(C, Start, Stride), !follows(C, Stride, Start, _).

belongs(C, Start, Stride, Start) :- start(C, Start, Stride).
belongs(C, Start, Stride, Offset) :- belongs(C, Start, Stride, Earlier), follows(C, Stride, Offset, Earlier).

# Elements that are also accessed by constant indices, from the second on and without a gap.
pattern(C, Start, Stride, Within, Bytes) :-
  belongs(C, Start, Stride, Offset), shifted(_, C, Offset, _, _, Bytes), Within = fn:mod(fn:minus(Offset, Start), Stride).

occupied(C, Offset, Bytes) :- plain(_, C, Offset, _, Bytes), start(C, _, _).
occupied(C, Offset, Bytes) :- initial_cell(C, Offset, _, Bytes, _), start(C, _, _).

indexings(C, Start, Stride, Count) :-
  belongs(C, Start, Stride, Offset), shifted(I, C, Offset, Step, Form, Bytes) |> do fn:group_by(C, Start, Stride), let Count = fn:count().
uses(C, Offset, Count) :- plain(I, C, Offset, Form, Bytes), occupied(C, Offset, Bytes) |> do fn:group_by(C, Offset), let Count = fn:count().

busy(C, Start, Stride, Offset) :-
  indexings(C, Start, Stride, Count), uses(C, Offset, More), Offset > Start, busiest_element(Times), More > fn:mult(Count, Times).

constant(C, Start, Stride, 1, Offset) :-
  pattern(C, Start, Stride, Within, Bytes), Offset = fn:plus(Start, Stride, Within), occupied(C, Offset, Bytes), !busy(C, Start, Stride, Offset).
constant(C, Start, Stride, Next, Offset) :-
  constant(C, Start, Stride, N, _), Next = fn:plus(N, 1), pattern(C, Start, Stride, Within, Bytes),
  Offset = fn:plus(Start, fn:mult(Stride, Next), Within), occupied(C, Offset, Bytes), !busy(C, Start, Stride, Offset).

taken(C, Offset) :- occupied(C, Offset, _).
taken(C, Offset) :- part_place(C, Offset, _), start(C, _, _).
taken(C, Offset) :- indexed(C, Offset, _).

boundary(C, Start, Stride, Offset) :-
  start(C, Start, Stride), taken(C, Offset), Offset >= fn:plus(Start, Stride), !belongs(C, Start, Stride, Offset), !constant(C, Start, Stride, _, Offset).
boundary(C, Start, Stride, Later) :- start(C, Start, Stride), start(C, Later, Wider), Wider > Stride, Later > Start.
boundary(C, Start, Stride, End) :-
  start(C, Start, Stride), start(C, Outer, Wider), Wider > Stride, Outer <= Start, End = fn:plus(Outer, Wider), Start < End.
boundary(C, Start, Stride, Size) :- start(C, Start, Stride), known_size(C, Size, _).

end(C, Start, Stride, Least) :- boundary(C, Start, Stride, Offset) |> do fn:group_by(C, Start, Stride), let Least = fn:min(Offset).

inner_array(C, Start, Stride, Count) :- end(C, Start, Stride, End), Count = fn:div(fn:minus(End, Start), Stride), Count > 1.
inner_array(C, Start, Stride, 0) :- start(C, Start, Stride), Start > 0, !end(C, Start, Stride, _).

# The members of a struct that the IR states, down to its scalars and the named structs in it.
Decl ir_member(Class, Offset, IRType) descr [private()] bound [/ir_type, /number, /ir_type].

unnamed_struct(IR) :- ir_type(IR, _, /struct), !named_ir_struct(IR, _), ir_type_text(IR, Text), !:string:contains(Text, "union.").

stated(S, Offset, IR) :- ir_class(S), ir_type_part(S, N, IR), ir_type_offset(S, N, Offset).
stated(S, Offset, Element) :- stated(S, Offset, IR), ir_type(IR, _, /array), ir_type_element(IR, Element).
stated(S, Offset, Part) :- stated(S, Start, IR), unnamed_struct(IR), ir_type_part(IR, N, Part), ir_type_offset(IR, N, More), Offset = fn:plus(Start, More).

ir_member(S, Offset, IR) :- stated(S, Offset, IR), !ir_type(IR, _, /array), !unnamed_struct(IR).

ir_array(S, Start, Stride, Count) :-
  stated(S, Start, IR), ir_type(IR, _, /array), ir_type_count(IR, Count), ir_type_element(IR, Element), ir_type_size(Element, Stride), Stride > 0.

inner_array(S, Start, Stride, Count) :- ir_array(S, Start, Stride, Count), Count > 1.
inner_array(S, Start, Stride, 0) :- ir_array(S, Start, Stride, 0), open_ended(S), ir_type_size(S, Size), fn:plus(Start, Stride) > Size.
