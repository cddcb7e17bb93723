# Structs inside structs, and the cell that each access comes to. An embedded struct, or a base that
# several structs extend, keeps its own cells, which the accesses through the outer struct share.

# Basis is /stated by the IR or its metadata, /embedded or /base.
Decl nested_struct(Class, Start, Part, Basis) descr [private()] bound [/pointer_class, /number, /pointer_class, /name].

# The cell that an access reads or writes.
Decl cell_access(Inst, Class, Offset, Form, Bytes) descr [private(), shared()] bound [/inst, /pointer_class, /number, /name, /number].

# A part that is no nested struct: a scalar, or a struct that overlaps another.
Decl loose_part(Class, Offset, Part) descr [private()] bound [/pointer_class, /number, /pointer_class].

shape(C, Offset, Bytes) :- access_place(I, C, Offset, _, Bytes), !blind_access(I), !ir_class(C).
end(C, End) :- access_place(_, C, Offset, _, Bytes), End = fn:plus(Offset, Bytes), !ir_class(C).
end(C, End) :- inner_array(C, Start, Stride, Count), End = fn:plus(Start, fn:mult(Stride, Count)), !ir_class(C).
last_end(C, Most) :- end(C, End) |> do fn:group_by(C), let Most = fn:max(End).

extent(C, Bytes) :- known_size(C, Bytes, _).
extent(C, Bytes) :- last_end(C, Bytes), !known_size(C, _, _).

# A base is given pointers to several structs, all of them longer.
extends(C, Base) :- class_given(C, Base), accessed_struct(C), accessed_struct(Base), extent(C, Bytes), extent(Base, Less), Less < Bytes.
extenders(Base, Count) :- extends(C, Base) |> do fn:group_by(Base), let Count = fn:count().

offered(C, 0, Base, /base) :- extends(C, Base), extenders(Base, Count), Count > 1, !ir_class(C).
offered(C, Start, D, /embedded) :- part_place(C, Start, D), accessed_struct(D), !ir_class(C), extent(D, _).
offered(C, Start, D, /stated) :- tagged_part(S, Start, Part), pointee_class(S, C), pointee_class(Part, D), C != D, !ir_class(C), extent(D, _).

# It does not fit if an access through the outer struct lies across one of its members, or across its end.
byte(0).
byte(Next) :- byte(N), widest_scalar(Most), Next = fn:plus(N, 1), Next < Most.

taken(C, Byte) :- offered(C, _, _, _), shape(C, Offset, Bytes), byte(N), N < Bytes, Byte = fn:plus(Offset, N).
laid(C, Start, D, At, Bytes) :- offered(C, Start, D, Basis), Basis != /stated, shape(D, Offset, Bytes), At = fn:plus(Start, Offset).

agreement(C, Start, D, At, Bytes, 1) :- laid(C, Start, D, At, Bytes), shape(C, At, Bytes).
agreement(C, Start, D, At, Bytes, Points) :-
  laid(C, Start, D, At, Bytes), !shape(C, At, Bytes), byte(N), N < Bytes, taken(C, fn:plus(At, N)), kind_points(/misfit, Points).
agreed(C, Start, D, Sum) :- agreement(C, Start, D, At, Bytes, Points) |> do fn:group_by(C, Start, D), let Sum = fn:sum(Points).

stranger(C, Start, D) :- agreed(C, Start, D, Sum), Sum < 0.

misfit(C, Start, D) :- stranger(C, Start, D).

# A void * is handed several structs too, so a base must fit all of them, and without a fault.
false_base(Base) :- offered(C, 0, Base, /base), agreement(C, 0, Base, _, _, Points), Points < 0.

misfit(C, 0, Base) :- offered(C, 0, Base, /base), false_base(Base), !offered(C, 0, Base, /stated).
misfit(C, Start, D) :- offered(C, Start, D, _), extent(D, Bytes), known_size(C, Size, _), fn:plus(Start, Bytes) > Size.
misfit(C, Start, D) :-
  offered(C, Start, D, _), extent(D, Bytes), inner_array(C, First, Stride, _), First <= Start, Past = fn:plus(First, Stride), Start < Past,
  fn:plus(Start, Bytes) > Past, !inner_array(D, fn:minus(First, Start), Stride, _).

fitting(C, Start, D) :- offered(C, Start, D, _), !misfit(C, Start, D).

# Classes that were merged wrongly may seem to hold each other.
depth(C, 1) :- fitting(C, _, _).
depth(C, More) :- fitting(C, _, D), depth(D, N), deepest_nesting(Most), N < Most, More = fn:plus(N, 1).
endless(D) :- deepest_nesting(Most), depth(D, Most).

span(C, Start, D, End) :- fitting(C, Start, D), !endless(D), extent(D, Bytes), End = fn:plus(Start, Bytes).

# Of two that overlap, the earlier or else the longer is the member. Two of one length are both left loose.
beaten(C, Start, D) :- span(C, Start, D, _), span(C, Earlier, _, End), Earlier < Start, Start < End.
beaten(C, Start, D) :- span(C, Start, D, End), span(C, Start, Other, Further), Other != D, End <= Further.

nested_struct(C, Start, D, Basis) :- span(C, Start, D, _), !beaten(C, Start, D), offered(C, Start, D, Basis).
nested_struct(S, Start, D, /stated) :- ir_member(S, Start, IR), named_ir_struct(IR, D).

# An offset is followed into the first element of an array, and into a nested struct.
sought(C, Offset) :- access_place(_, C, Offset, _, _).
sought(C, Offset) :- part_place(C, Offset, _).

range(C, Start, End, D) :- nested_struct(C, Start, D, _), extent(D, Bytes), End = fn:plus(Start, Bytes).

into_part(C, Offset, D, Inner) :- sought(C, Offset), range(C, Start, End, D), Start <= Offset, Offset < End, Inner = fn:minus(Offset, Start).
into_first(C, Offset, First) :-
  sought(C, Offset), inner_array(C, Start, Stride, Count), Offset >= fn:plus(Start, Stride), Offset < fn:plus(Start, fn:mult(Stride, Count)),
  First = fn:plus(Start, fn:mod(fn:minus(Offset, Start), Stride)).
into_first(C, Offset, First) :-
  sought(C, Offset), inner_array(C, Start, Stride, 0), Offset >= fn:plus(Start, Stride), First = fn:plus(Start, fn:mod(fn:minus(Offset, Start), Stride)).

sought(D, Inner) :- into_part(_, _, D, Inner).
sought(C, First) :- into_first(C, _, First).

nearest(C, Offset, Least) :- into_first(C, Offset, First) |> do fn:group_by(C, Offset), let Least = fn:min(First).

lands(C, Offset, C, Offset) :- sought(C, Offset), !into_part(C, Offset, _, _), !into_first(C, Offset, _).
lands(C, Offset, Home, At) :- into_part(C, Offset, D, Inner), lands(D, Inner, Home, At).
lands(C, Offset, Home, At) :- nearest(C, Offset, First), !into_part(C, Offset, _, _), lands(C, First, Home, At).

oversteps(Home, At, Bytes) :- access_place(_, C, Offset, _, Bytes), lands(C, Offset, Home, At), known_size(Home, Size, _), fn:plus(At, Bytes) > Size, !inner_array(Home, _, _, 0).

cell_access(I, C, 0, Form, Bytes) :- accessed_scalars(C, Form, Bytes), class_access(I, C, _, _, Form, Bytes).
cell_access(I, Home, At, Form, Bytes) :- access_place(I, C, Offset, Form, Bytes), lands(C, Offset, Home, At), !oversteps(Home, At, Bytes).

loose_part(Home, At, D) :-
  part_place(C, Offset, D), !nested_struct(C, Offset, D, _), !stranger(C, Offset, D), lands(C, Offset, Home, At), Home != D,
  !nested_struct(Home, At, D, _), !stated_apart(Home, D).

# The IR has said what is nested in its struct; another struct there is a member of a union, or a cast's doing.
stated_apart(S, D) :- part_place(S, _, D), ir_class(S), nested_struct(S, _, D, _).
