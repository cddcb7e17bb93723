# Each struct as C writes it: scalars, unions, nested structs and arrays, side by side.

# A struct that has a definition of its own, and its size: the known one, or else as far as its members reach.
Decl own_struct(Class, Type) descr [private()] bound [/pointer_class, /type].
Decl struct_size(Class, Bytes) descr [private()] bound [/pointer_class, /number].

# The parts of a struct, also those in the first element of an array. Kind is /scalar, /union, /nested, /array,
# or /unused for a member that only the IR states. Stride is that of an array.
Decl struct_item(Class, Offset, Bytes, Kind, Stride) descr [private()] bound [/pointer_class, /number, /number, /name, /number].
Decl item_type(Class, Offset, Kind, Stride, Mode, Type) descr [private()] bound [/pointer_class, /number, /name, /number, /name, /type].

listed(C) :- struct_class(C), pointee_class(_, C), !class_defined(C, _).
listed(Outer) :- outer_class(C, Outer, _), struct_class(Outer), !class_defined(C, _), !class_defined(Outer, _).
listed(D) :- listed(C), nested_struct(C, _, D, _), !class_defined(D, _).

own_struct(C, S) :- listed(C), class_definition(C, S).

# A flexible array takes no room.
flexible(C, Start) :- inner_array(C, Start, _, 0).
in_flexible(C, Offset) :- flexible(C, Start), struct_member(C, Offset, _, _), Offset >= Start.
in_flexible(C, Offset) :- flexible(C, Start), nested_struct(C, Offset, _, _), Offset >= Start.
in_flexible(C, Offset) :- flexible(C, Start), inner_array(C, Offset, _, Count), Count > 0, Offset >= Start.

unsized(C) :- struct_class(C), !known_size(C, _, _).

reaches(C, Bytes) :- struct_class(C), known_size(C, Bytes, _).
reaches(C, 0) :- unsized(C).
reaches(C, Bytes) :- unsized(C), least_size(C, Bytes), !flexible(C, _), !nested_struct(_, _, C, _).
reaches(C, Start) :- unsized(C), flexible(C, Start).
reaches(C, End) :- unsized(C), struct_member(C, Offset, _, Bytes), !in_flexible(C, Offset), End = fn:plus(Offset, Bytes).
reaches(C, End) :-
  unsized(C), inner_array(C, Start, Stride, Count), !in_flexible(C, Start), End = fn:plus(Start, fn:mult(Stride, Count)).
reaches(C, End) :- unsized(C), nested_struct(C, Start, D, _), !in_flexible(C, Start), reaches(D, Bytes), End = fn:plus(Start, Bytes).

struct_size(C, Most) :- reaches(C, End) |> do fn:group_by(C), let Most = fn:max(End).

# A model or debug info may have defined the nested struct.
part_type(D, Type, Bytes) :- own_struct(D, Type), struct_size(D, Bytes), Bytes > 0.
part_type(D, Type, Bytes) :- nested_struct(_, _, D, _), class_defined(D, Type), definition_size(Type, Bytes).

struct_item(C, Start, Bytes, /nested, 0) :- listed(C), nested_struct(C, Start, D, _), part_type(D, _, Bytes).
struct_item(C, Start, Bytes, /array, Stride) :- listed(C), inner_array(C, Start, Stride, Count), Bytes = fn:mult(Stride, Count).

item_type(C, Start, /nested, 0, Mode, Type) :- listed(C), nested_struct(C, Start, D, _), part_type(D, Type, _), recovery_mode(Mode).

# A member that nothing accesses has the type of the IR.
stated(C, Offset, IR, Bytes) :- listed(C), ir_member(C, Offset, IR), !named_ir_struct(IR, _), ir_type_size(IR, Bytes), Bytes > 0.

covers(C, Offset, End) :- struct_member(C, Offset, _, Bytes), ir_class(C), End = fn:plus(Offset, Bytes).
covers(C, Next, End) :- covers(C, Offset, End), Next = fn:plus(Offset, 1), Next < End.

# A union, or the storage of bit fields, may be accessed in its middle alone.
accessed(C, Offset) :- stated(C, Offset, _, _), covers(C, Offset, _).
accessed(C, Offset) :- stated(C, Offset, IR, Bytes), !ir_type(IR, _, /pointer), Bytes > 1, inner_member(C, At), Offset < At, At < fn:plus(Offset, Bytes).

inner_member(C, At) :- struct_member(C, At, _, _), ir_class(C), !ir_member(C, At, _).

struct_item(C, Offset, Bytes, /unused, 0) :- stated(C, Offset, _, Bytes), !accessed(C, Offset).
item_type(C, Offset, /unused, 0, Mode, Type) :- stated(C, Offset, IR, _), !accessed(C, Offset), bare_type(IR, Mode, Type).

# An item lies in the element of the innermost array that holds all of it.
item(C, Offset, End, Kind, Stride) :- struct_item(C, Offset, Bytes, Kind, Stride), End = fn:plus(Offset, Bytes).

holds(C, Offset, Kind, Stride, Start, Wider) :-
  item(C, Start, _, /array, Wider), item(C, Offset, End, Kind, Stride), Stride < Wider, Start <= Offset, Offset < End, End <= fn:plus(Start, Wider).
innermost(C, Offset, Kind, Stride, Least) :-
  holds(C, Offset, Kind, Stride, Start, Wider) |> do fn:group_by(C, Offset, Kind, Stride), let Least = fn:min(Wider).

# Start and Wider are those of the array, and both 0 in the struct itself.
lies_in(C, Start, Wider, Offset, End, Kind, Stride) :-
  innermost(C, Offset, Kind, Stride, Wider), holds(C, Offset, Kind, Stride, Start, Wider), item(C, Offset, End, Kind, Stride).
lies_in(C, 0, 0, Offset, End, Kind, Stride) :- item(C, Offset, End, Kind, Stride), !innermost(C, Offset, Kind, Stride, _).

# What still overlaps a nested struct or an array gives way to it. Of two such, the earlier stays.
compound(/nested). compound(/array).

block(C, Start, Wider, Offset, End, Kind, Stride) :- compound(Kind), lies_in(C, Start, Wider, Offset, End, Kind, Stride).

hidden(C, Offset, Kind, Stride) :- block(C, Start, Wider, First, Past, _, _), lies_in(C, Start, Wider, Offset, _, Kind, Stride), First < Offset, Offset < Past.
hidden(C, Offset, Kind, Stride) :-
  block(C, Start, Wider, First, _, _, _), lies_in(C, Start, Wider, Offset, End, Kind, Stride), !compound(Kind), Offset <= First, First < End.
hidden(C, Offset, /array, Stride) :- block(C, Start, Wider, Offset, _, /nested, _), block(C, Start, Wider, Offset, _, /array, Stride).
hidden(C, Start, /array, Stride) :- item(C, Start, _, /array, Stride), !holds(C, _, _, _, Start, Stride).
hidden(C, Offset, Kind, Stride) :- flexible(C, First), lies_in(C, 0, 0, Offset, _, Kind, Stride), First < Offset.
hidden(C, Offset, Kind, Stride) :- lies_in(C, 0, 0, Offset, End, Kind, Stride), struct_size(C, Size), End > Size.

Decl shown_item(Class, Start, Wider, Offset, End, Kind, Stride) descr [private()] bound [/pointer_class, /number, /number, /number, /number, /name, /number].

shown_item(C, Start, Wider, Offset, End, Kind, Stride) :- lies_in(C, Start, Wider, Offset, End, Kind, Stride), !hidden(C, Offset, Kind, Stride).

# An element that is more than one item, or longer than its item, is a struct.
sole(C, Start, Wider, Kind, Stride) :- shown_item(C, Start, Wider, Start, End, Kind, Stride), End = fn:plus(Start, Wider), Wider > 0.

element_struct(C, Start, Stride, E) :-
  item(C, Start, _, /array, Stride), !hidden(C, Start, /array, Stride), !sole(C, Start, Stride, _, _), own_struct(C, S),
  :match_field(S, /defined, Key), :match_field(S, /name, Name),
  E = {/defined: fn:string:concat(Key, " element ", Start, " ", Stride), /name: fn:string:concat(Name, "_element_", Start)}.

element(C, Start, Wider, Mode, Type) :- sole(C, Start, Wider, Kind, Stride), item_type(C, Start, Kind, Stride, Mode, Type).
element(C, Start, Stride, Mode, E) :- element_struct(C, Start, Stride, E), recovery_mode(Mode).

item_type(C, Start, /array, Stride, Mode, Type) :-
  element(C, Start, Stride, Mode, Element), inner_array(C, Start, Stride, Count), Type = {/array_of: Element, /count: Count}.

# A struct, or the element of one of its arrays, and where that starts.
Decl record_at(Type, Class, Start, Stride) descr [private()] bound [/type, /pointer_class, /number, /number].

record_at(S, C, 0, 0) :- own_struct(C, S).
record_at(E, C, Start, Stride) :- element_struct(C, Start, Stride, E).

found_definition(S, /struct, Bytes) :- own_struct(C, S), struct_size(C, Bytes).
found_definition(E, /struct, Stride) :- element_struct(_, _, Stride, E).

found_size_known(S) :- own_struct(C, S), known_size(C, _, _).
found_size_known(E) :- element_struct(_, _, _, E).

found_member(Record, Mode, Within, Name, Type) :-
  record_at(Record, C, Start, Wider), shown_item(C, Start, Wider, Offset, _, Kind, Stride), item_type(C, Offset, Kind, Stride, Mode, Type),
  Within = fn:minus(Offset, Start), Name = fn:string:concat("field_", Within).

# A lone member is a piece of some struct, and worth a definition only where a declaration needs it.
items(C, Count) :- shown_item(C, Start, Wider, Offset, End, Kind, Stride), Kind != /array |> do fn:group_by(C), let Count = fn:count().
several(C) :- items(C, Count), Count > 1.

found_fragment(S) :- own_struct(C, S), !several(C), !known_size(C, _, _), !stated_class(C, _, _), !outer_class(_, C, _).
found_fragment(E) :- element_struct(_, _, _, E).

recovered_struct(S, Bytes) :- own_struct(C, S), struct_size(C, Bytes).

recovered_part(S, Offset, Type) :- own_struct(C, S), shown_item(C, 0, 0, Offset, _, Kind, Stride), compound(Kind), item_type(C, Offset, Kind, Stride, /sure, Type).

# The scalars of a struct at any depth.
scalar(C, Offset, Bytes, Mode, Type) :-
  struct_member(C, Offset, Form, Bytes), cell_subject(Cell, C, Offset, Form, Bytes), cell_type(Cell, Mode, Type).

flat(C, Offset, Mode, Type) :- scalar(C, Offset, Bytes, Mode, Type), !inner_array(C, Offset, Bytes, _).
flat(C, Offset, Mode, Type) :- scalar(C, Offset, Bytes, Mode, Element), inner_array(C, Offset, Bytes, Count), Type = {/array_of: Element, /count: Count}.
flat(C, Offset, Mode, Type) :- nested_struct(C, Start, D, _), flat(D, Inner, Mode, Type), Offset = fn:plus(Start, Inner).

recovered_field(S, Offset, Type) :- own_struct(C, S), flat(C, Offset, /sure, Type).
guessed_field(S, Offset, Type) :- own_struct(C, S), flat(C, Offset, /guess, Type).
