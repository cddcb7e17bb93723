# Scalar members that overlap, directly or through others, form a union, known by its first offset.

member(C, Offset, Form, Bytes, End) :- own_struct(C, _), struct_member(C, Offset, Form, Bytes), End = fn:plus(Offset, Bytes).

inside(C, Offset, Next, End) :- member(C, Offset, _, _, End), Next = fn:plus(Offset, 1), Next < End.
inside(C, Offset, Next, End) :- inside(C, Offset, Byte, End), Next = fn:plus(Byte, 1), Next < End.
straddles(C, Offset, Later) :- inside(C, Offset, Later, _), struct_member(C, Later, _, _).

group(C, Offset, Offset) :- member(C, Offset, _, _, _), !straddles(C, _, Offset).
group(C, Start, Later) :- group(C, Start, Offset), straddles(C, Offset, Later).

group_size(C, Start, Count, Last) :-
  group(C, Start, Offset), member(C, Offset, Form, Bytes, End) |> do fn:group_by(C, Start), let Count = fn:count(), let Last = fn:max(End).

typed(C, Offset, Form, Bytes, Mode, Type) :- member(C, Offset, Form, Bytes, _), cell_subject(Cell, C, Offset, Form, Bytes), cell_type(Cell, Mode, Type).

struct_item(C, Offset, Bytes, /scalar, 0) :- group_size(C, Offset, 1, _), member(C, Offset, _, Bytes, _).
item_type(C, Offset, /scalar, 0, Mode, Type) :- group_size(C, Offset, 1, _), typed(C, Offset, _, _, Mode, Type).

# The union that starts at an offset of a struct.
Decl union_at(Class, Start, Bytes, Union) descr [private()] bound [/pointer_class, /number, /number, /type].

union_at(C, Start, Bytes, U) :-
  group_size(C, Start, Count, Last), Count > 1, Bytes = fn:minus(Last, Start), own_struct(C, S), :match_field(S, /defined, Key), :match_field(S, /name, Name),
  U = {/defined: fn:string:concat(Key, " union ", Start), /name: fn:string:concat(Name, "_union_", Start)}.

struct_item(C, Start, Bytes, /union, 0) :- union_at(C, Start, Bytes, _).
item_type(C, Start, /union, 0, Mode, U) :- union_at(C, Start, _, U), recovery_mode(Mode).

form_word(/integer, "int").
form_word(/word, "word").
form_word(/pointer, "pointer").
form_word(/float, "float").

choice(C, U, Start, Offset, Form, Bytes, End, Name) :-
  union_at(C, Start, _, U), group(C, Start, Offset), member(C, Offset, Form, Bytes, End), form_word(Form, Word),
  Name = fn:string:concat("as_", Word, fn:mult(Bytes, 8), "_", Offset).

# A member that starts later than its union needs a struct around it.
wrapper(C, U, Start, Offset, Form, Bytes, End, Name, W) :-
  choice(C, U, Start, Offset, Form, Bytes, End, Name), Offset > Start, :match_field(U, /defined, Key), :match_field(U, /name, Outer),
  W = {/defined: fn:string:concat(Key, " ", Name), /name: fn:string:concat(Outer, "_", Name)}.

found_definition(U, /union, Bytes) :- union_at(_, _, Bytes, U).
found_definition(W, /struct, Bytes) :- wrapper(_, _, Start, _, _, _, End, _, W), Bytes = fn:minus(End, Start).

found_member(U, Mode, 0, Name, Type) :- choice(C, U, Start, Start, Form, Bytes, _, Name), typed(C, Start, Form, Bytes, Mode, Type).
found_member(U, Mode, 0, Name, W) :- wrapper(_, U, _, _, _, _, _, Name, W), recovery_mode(Mode).
found_member(W, Mode, Inner, "value", Type) :-
  wrapper(C, _, Start, Offset, Form, Bytes, _, _, W), typed(C, Offset, Form, Bytes, Mode, Type), Inner = fn:minus(Offset, Start).
