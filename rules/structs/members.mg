# The scalar members of each struct: its own cells, and those of the loose parts whose address it hands out.
# Two members overlap only if the same bytes really have two types.

Decl struct_class(Class) descr [private(), shared()] bound [/pointer_class].
Decl struct_member(Class, Offset, Form, Bytes) descr [private(), shared()] bound [/pointer_class, /number, /name, /number].

# A member that is also the cell at Inner of the class Part.
Decl same_cell(Class, Offset, Part, Inner, Form, Bytes) descr [private(), shared()]
  bound [/pointer_class, /number, /pointer_class, /number, /name, /number].

byte(0).
byte(Next) :- byte(N), widest_scalar(Most), Next = fn:plus(N, 1), Next < Most.

field_access(I, C, Offset, Form, Bytes) :- cell_access(I, C, Offset, Form, Bytes), !accessed_scalars(C, _, _).

uses(C, Offset, Form, Bytes, Count) :-
  field_access(I, C, Offset, Form, Bytes), !blind_access(I) |> do fn:group_by(C, Offset, Form, Bytes), let Count = fn:count().

# A rival of a cell is another that starts within it.
rival(C, Offset, Form, Bytes, Later, Other, Size) :-
  uses(C, Offset, Form, Bytes, _), byte(N), N < Bytes, N > 0, Later = fn:plus(Offset, N), uses(C, Later, Other, Size, _).
rival(C, Offset, Form, Bytes, Offset, Other, Size) :- uses(C, Offset, Form, Bytes, _), uses(C, Offset, Other, Size, _), Size < Bytes.
rival(C, Offset, Form, Bytes, Offset, Other, Bytes) :- uses(C, Offset, Form, Bytes, _), uses(C, Offset, Other, Bytes, _), Form != Other.

overlap(C, Offset, Form, Bytes, Later, Other, Size) :- rival(C, Offset, Form, Bytes, Later, Other, Size).
overlap(C, Later, Other, Size, Offset, Form, Bytes) :- rival(C, Offset, Form, Bytes, Later, Other, Size).

contested(I, C, Offset, Form, Bytes) :- overlap(C, Offset, Form, Bytes, _, _, _), field_access(I, C, Offset, Form, Bytes), !blind_access(I).
faithful(C, Offset, Form, Bytes) :- contested(I, C, Offset, Form, Bytes), faithful_access(I).
numeric(C, Offset, Form, Bytes) :- contested(I, C, Offset, Form, Bytes), numeric_access(I).

whole_number(/integer). whole_number(/word).

# A rare access across a common one is a stray pointer's. The bits of a float or a pointer may be moved or tested as an integer.
stray(C, Offset, Form, Bytes) :-
  overlap(C, Offset, Form, Bytes, At, Other, Size), uses(C, Offset, Form, Bytes, Count), uses(C, At, Other, Size, More), rarest_view(Times),
  fn:mult(Count, Times) < More, !mere_bits(C, At, Other, Size), Form != /float .
stray(C, Offset, Form, Bytes) :- mere_bits(C, Offset, Form, Bytes).

mere_bits(C, Offset, Form, Bytes) :-
  whole_number(Form), overlap(C, Offset, Form, Bytes, _, Other, Size), !whole_number(Other), Size >= Bytes, !numeric(C, Offset, Form, Bytes).

# The optimiser reads two members at once, or a part of one.
inner_start(C, Offset, Form, Bytes, At) :- rival(C, Offset, Form, Bytes, At, _, Size), Size < Bytes, Size > 1.
merged(C, Offset, Form, Bytes) :-
  inner_start(C, Offset, Form, Bytes, At), inner_start(C, Offset, Form, Bytes, Later), At < Later, whole_number(Form), !faithful(C, Offset, Form, Bytes).
merged(C, Offset, Form, Bytes) :-
  rival(C, Offset, Form, Bytes, At, Other, Size), Size < Bytes, faithful(C, At, Other, Size), !stray(C, At, Other, Size), whole_number(Form),
  !faithful(C, Offset, Form, Bytes), !numeric(C, Offset, Form, Bytes).

partial(C, At, Other, Size) :-
  rival(C, Offset, Form, Bytes, At, Other, Size), Size < Bytes, whole_number(Form), whole_number(Other), !faithful(C, At, Other, Size),
  !merged(C, Offset, Form, Bytes), !stray(C, Offset, Form, Bytes).

used(C, Offset, Form, Bytes) :-
  uses(C, Offset, Form, Bytes, _), !stray(C, Offset, Form, Bytes), !merged(C, Offset, Form, Bytes), !partial(C, Offset, Form, Bytes).

# What is only moved, or only accessed through a part's address, fills the gaps.
moved(C, Offset, Form, Bytes) :- blind_access(I), field_access(I, C, Offset, Form, Bytes), !used(C, Offset, Form, Bytes).
moved(C, Offset, Form, Bytes) :-
  initial_cell(C, Offset, Form, Bytes, _), accessed_struct(C), !used(C, Offset, Form, Bytes), !beyond(C, Offset).

beyond(C, Offset) :- initial_cell(C, Offset, _, _, _), known_size(C, Size, _), Offset >= Size.

wanting(C) :- moved(C, _, _, _).
wanting(C) :- loose_part(C, _, _).
used_byte(C, Byte) :- wanting(C), used(C, Offset, _, Bytes), byte(N), N < Bytes, Byte = fn:plus(Offset, N).
moved_byte(C, Byte, Offset, Form, Bytes) :- moved(C, Offset, Form, Bytes), byte(N), N < Bytes, Byte = fn:plus(Offset, N).

# The narrowest comes first, and an integer last.
covered(C, Offset, Form, Bytes) :- moved_byte(C, Byte, Offset, Form, Bytes), used_byte(C, Byte).
covered(C, Offset, Form, Bytes) :- moved_byte(C, Byte, Offset, Form, Bytes), moved_byte(C, Byte, _, _, Less), Less < Bytes.
covered(C, Offset, Form, Bytes) :- moved_byte(C, Offset, Offset, Form, Bytes), moved_byte(C, Offset, Earlier, _, Bytes), Earlier < Offset.
covered(C, Offset, Form, Bytes) :- moved(C, Offset, Form, Bytes), whole_number(Form), moved(C, Offset, Other, Bytes), !whole_number(Other).

own(C, Offset, Form, Bytes) :- used(C, Offset, Form, Bytes).
own(C, Offset, Form, Bytes) :- moved(C, Offset, Form, Bytes), !covered(C, Offset, Form, Bytes).

own_byte(C, Byte) :- loose_part(C, _, _), own(C, Offset, _, Bytes), byte(N), N < Bytes, Byte = fn:plus(Offset, N).

lends(C, Offset, D, 0, Form, Bytes) :- loose_part(C, Offset, D), scalar_class(D, Form, Bytes).
lends(C, Offset, D, Inner, Form, Bytes) :- loose_part(C, Start, D), own(D, Inner, Form, Bytes), Offset = fn:plus(Start, Inner).

lent(C, Offset, Form, Bytes) :- lends(C, Offset, _, _, Form, Bytes), !own(C, Offset, Form, Bytes).
lent_byte(C, Byte, Offset, Form, Bytes) :- lent(C, Offset, Form, Bytes), byte(N), N < Bytes, Byte = fn:plus(Offset, N).

# The struct's own accesses win, and a wider part wins over the bytes that a copying helper sees.
clashes(C, Offset, Form, Bytes) :- lent_byte(C, Byte, Offset, Form, Bytes), own_byte(C, Byte).
clashes(C, Offset, Form, 1) :- lent(C, Offset, Form, 1), lent_byte(C, Offset, _, _, Wider), Wider > 1.
clashes(C, Offset, Form, Bytes) :- lent(C, Offset, Form, Bytes), known_size(C, Size, _), fn:plus(Offset, Bytes) > Size, !inner_array(C, Offset, _, 0).

struct_member(C, Offset, Form, Bytes) :- own(C, Offset, Form, Bytes).
struct_member(C, Offset, Form, Bytes) :- lent(C, Offset, Form, Bytes), !clashes(C, Offset, Form, Bytes).

same_cell(C, Offset, D, Inner, Form, Bytes) :- lends(C, Offset, D, Inner, Form, Bytes), struct_member(C, Offset, Form, Bytes).

struct_class(C) :- struct_member(C, _, _, _).
struct_class(C) :- accessed_struct(C), stated_class(C, _, _).
struct_class(C) :- nested_struct(C, _, _, _), !ir_class(C).
struct_class(D) :- struct_class(C), nested_struct(C, _, D, _).
