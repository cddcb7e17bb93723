# The members of each struct: its own cells, and those of the parts whose address it hands out.

Decl struct_class(Class) descr [private(), shared()] bound [/any].
Decl struct_member(Class, Offset, Form, Bytes) descr [private(), shared()] bound [/any, /number, /name, /number].

# A member that is also the cell at Inner of the class Part.
Decl same_cell(Class, Offset, Part, Inner, Form, Bytes) descr [private(), shared()] bound [/any, /number, /any, /number, /name, /number].

# The number of elements in a member that is indexed.
Decl member_count(Class, Offset, Bytes, Count) descr [private()] bound [/any, /number, /number, /number].

Decl struct_size(Class, Bytes) descr [private()] bound [/any, /number].

# Two members overlap if one starts inside the other. A member has at most 16 bytes.
distance(0).
distance(Next) :- distance(N), N < 15, Next = fn:plus(N, 1).

plain_uses(C, Offset, Form, Bytes, Count) :-
  cell_access(I, C, Offset, Form, Bytes), accessed_struct(C), !blind_access(I)
  |> do fn:group_by(C, Offset, Form, Bytes), let Count = fn:count().

used_byte(C, Byte, Offset, Form, Bytes, Count) :-
  plain_uses(C, Offset, Form, Bytes, Count), distance(N), N < Bytes, Byte = fn:plus(Offset, N).
most_uses(C, Byte, Most) :- used_byte(C, Byte, Offset, Form, Bytes, Count) |> do fn:group_by(C, Byte), let Most = fn:max(Count).

# A rare access across a common one is the optimiser's work or a stray pointer's, not a union.
drowned(C, Offset, Form, Bytes) :- used_byte(C, Byte, Offset, Form, Bytes, Count), most_uses(C, Byte, Most), fn:mult(Count, 3) < Most.

own(C, Offset, Form, Bytes) :- plain_uses(C, Offset, Form, Bytes, _), !drowned(C, Offset, Form, Bytes).

# Accesses that only move bytes fill the gaps, the narrowest first.
moved(C, Offset, Form, Bytes) :- blind_access(I), cell_access(I, C, Offset, Form, Bytes), accessed_struct(C).
moved(C, Offset, Form, Bytes) :- initial_cell(C, Offset, Form, Bytes, _), accessed_struct(C), !struct_period(C, _).

moved_byte(C, Byte, Offset, Form, Bytes) :- moved(C, Offset, Form, Bytes), distance(N), N < Bytes, Byte = fn:plus(Offset, N).

covered(C, Offset, Form, Bytes) :- moved_byte(C, Byte, Offset, Form, Bytes), most_uses(C, Byte, _).
covered(C, Offset, Form, Bytes) :- moved_byte(C, Byte, Offset, Form, Bytes), moved_byte(C, Byte, _, _, Less), Less < Bytes.
covered(C, Offset, /integer, Bytes) :- moved(C, Offset, /integer, Bytes), moved(C, Offset, Other, Bytes), Other != /integer .
covered(C, Offset, /word, Bytes) :- moved(C, Offset, /word, Bytes), moved(C, Offset, /float, Bytes).

own(C, Offset, Form, Bytes) :- moved(C, Offset, Form, Bytes), !covered(C, Offset, Form, Bytes).

own_byte(C, Byte) :- own(C, Offset, _, Bytes), distance(N), N < Bytes, Byte = fn:plus(Offset, N).

part(C, Offset, D) :- class_inside(C, Offset, D), accessed_struct(D), !scalar_class(C, _, _).
part(C, Offset, D) :- class_inside(C, Offset, D), scalar_class(D, _, _), accessed_struct(C).

# Parts nest up to two levels deep, which also ends any cycle.
has(C, Offset, Form, Bytes, 0) :- own(C, Offset, Form, Bytes).
has(C, 0, Form, Bytes, 0) :- scalar_class(C, Form, Bytes).
has(C, Offset, Form, Bytes, Depth) :- lends(C, Offset, _, _, Form, Bytes, Depth).

lends(C, Offset, D, Inner, Form, Bytes, Depth) :-
  part(C, Start, D), has(D, Inner, Form, Bytes, Less), Less < 2, Depth = fn:plus(Less, 1), Offset = fn:plus(Start, Inner).

lent(C, Offset, Form, Bytes) :- lends(C, Offset, _, _, Form, Bytes, _), !own(C, Offset, Form, Bytes).

lent_byte(C, Byte, Offset, Form, Bytes) :- lent(C, Offset, Form, Bytes), distance(N), N < Bytes, Byte = fn:plus(Offset, N).

# The struct's own accesses win, and a wider part wins over the bytes that a copying helper sees.
clashes(C, Offset, Form, Bytes) :- lent_byte(C, Byte, Offset, Form, Bytes), own_byte(C, Byte).
clashes(C, Offset, Form, 1) :- lent(C, Offset, Form, 1), lent_byte(C, Offset, _, _, Wider), Wider > 1.
clashes(C, Offset, Form, Bytes) :- lent(C, Offset, Form, Bytes), struct_period(C, Size), fn:plus(Offset, Bytes) > Size.

struct_member(C, Offset, Form, Bytes) :- own(C, Offset, Form, Bytes).
struct_member(C, Offset, Form, Bytes) :- lent(C, Offset, Form, Bytes), !clashes(C, Offset, Form, Bytes).

same_cell(C, Offset, D, Inner, Form, Bytes) :- lends(C, Offset, D, Inner, Form, Bytes, _), struct_member(C, Offset, Form, Bytes).

struct_class(C) :- struct_member(C, _, _, _).
struct_class(C) :- struct_period(C, _).

last_byte(C, Most) :- struct_member(C, Offset, Form, Bytes), End = fn:plus(Offset, Bytes) |> do fn:group_by(C), let Most = fn:max(End).

struct_size(C, Bytes) :- struct_period(C, Bytes).
struct_size(C, Bytes) :- last_byte(C, Bytes), !struct_period(C, _).

# An indexed member is an array up to the next member. Without one, it has no known length.
indexed(C, Offset, Bytes) :- cell_access(I, C, Offset, _, Bytes), scalar_access(I, _, _, Bytes, _, Bytes), struct_member(C, Offset, _, Bytes).
indexed(C, Offset, 1) :- same_cell(C, Offset, D, 0, _, 1), scalar_class(D, _, 1), !own(C, Offset, _, _).

boundary(C, Offset) :- struct_member(C, Offset, _, _).
boundary(C, Size) :- struct_period(C, Size).

next(C, Offset, Bytes, Next) :-
  indexed(C, Offset, Bytes), boundary(C, Later), Later > Offset |> do fn:group_by(C, Offset, Bytes), let Next = fn:min(Later).

member_count(C, Offset, Bytes, Count) :- next(C, Offset, Bytes, Next), Count = fn:div(fn:minus(Next, Offset), Bytes), Count > 1.
