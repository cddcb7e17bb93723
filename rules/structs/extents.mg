# Where a struct starts and ends: its size if that is known, the neighbouring elements that are accessed
# through a pointer to it, and the struct around it.

# The size of a struct. Basis is /stated by the IR, /stepped if it is an array's, or that of object_size.
Decl known_size(Class, Bytes, Basis) descr [private()] bound [/pointer_class, /number, /name].

# A class whose layout the IR states.
Decl ir_class(Class) descr [private()] bound [/ir_type].

# An offset from a pointer of a class is At in the struct Home: the class itself, or the struct around it.
Decl offset_within(Class, Offset, Stride, Home, At, Inner) descr [private()]
  bound [/pointer_class, /number, /number, /pointer_class, /number, /number].

# The struct in which a class lies at Start, as container_of finds it.
Decl outer_class(Class, Outer, Start) descr [private()] bound [/pointer_class, /pointer_class, /number].

ir_class(S) :- named_ir_struct(S, S).

# A step is the struct's size if the accesses beyond it repeat those within. A struct that only
# starts with an array fails that test, all the more if the step is the size of the scalar that it indexes.
least_step(C, Least) :- accessed_struct(C), !ir_class(C), class_step(C, Bytes), Bytes > 1 |> do fn:group_by(C), let Least = fn:min(Bytes).

# Indexing before the start shows an array too.
least_step(C, Least) :-
  class_access(I, C, Offset, Stride, Form, Bytes), Offset < 0, Stride > Bytes, !class_step(C, _), !accessed_scalars(C, _, _), !ir_class(C)
  |> do fn:group_by(C), let Least = fn:min(Stride).

within(C, Offset, Bytes) :- least_step(C, Step), seen_scalar(C, Offset, _, Bytes), Offset >= 0, End = fn:plus(Offset, Bytes), End <= Step.
beyond(C, Offset, Bytes, Folded) :-
  least_step(C, Step), seen_scalar(C, Offset, _, Bytes), !within(C, Offset, Bytes), Folded = fn:mod(fn:plus(fn:mod(Offset, Step), Step), Step).

# Only an array has elements before the one that is pointed to.
goes_back(C) :- beyond(C, Offset, Bytes, Folded), Offset < 0, within(C, Folded, Bytes).

repeats(C, Offset, Bytes, /within_step) :- within(C, Offset, Bytes).
repeats(C, Offset, Bytes, /within_step) :- beyond(C, Offset, Bytes, _), Offset < 0, !within(C, _, _).
repeats(C, Offset, Bytes, /repeated) :- beyond(C, Offset, Bytes, Folded), within(C, Folded, Bytes), !goes_back(C).
repeats(C, Offset, Bytes, /beyond_step) :- beyond(C, Offset, Bytes, Folded), Offset >= 0, !within(C, Folded, Bytes).
repeats(C, Offset, Step, /scalar_step) :- least_step(C, Step), class_access(_, C, _, Step, _, Step), beyond(C, Offset, _, _), Offset > 0.
periodic(C, Sum) :- repeats(C, Offset, Bytes, Kind), kind_points(Kind, Points) |> do fn:group_by(C), let Sum = fn:sum(Points).

period(C, Step) :- periodic(C, Sum), Sum > 0, least_step(C, Step).

# Otherwise the size is that of its objects, if they agree and hold all that is accessed.
reach(C, Most) :- seen_scalar(C, Offset, Form, Bytes), End = fn:plus(Offset, Bytes), accessed_struct(C) |> do fn:group_by(C), let Most = fn:max(End).

object(C, Bytes, Basis) :- object_size(P, Bytes, Basis), pointee_class(P, C), reach(C, End), End <= Bytes, !ir_class(C), !period(C, _).
whole(C, Least, Most) :- object(C, Bytes, Basis), Basis != /moved |> do fn:group_by(C), let Least = fn:min(Bytes), let Most = fn:max(Bytes).

known_size(S, Bytes, /stated) :- ir_class(S), ir_type_size(S, Bytes).
known_size(C, Bytes, /stepped) :- period(C, Bytes).
known_size(C, Bytes, Basis) :- whole(C, Bytes, Bytes), object(C, Bytes, Basis), Basis != /moved .

# What is cleared or copied of a struct is at least part of it.
Decl least_size(Class, Bytes) descr [private()] bound [/pointer_class, /number].

least_size(C, Least) :- object(C, Bytes, Basis), !known_size(C, _, _) |> do fn:group_by(C), let Least = fn:min(Bytes).

used(C, Offset, Stride) :- class_access(_, C, Offset, Stride, _, _), !accessed_scalars(C, _, _).
used(C, Offset, Stride) :- class_inside(C, Offset, Stride, _), !scalar_class(C, _, _).

# An index by whole structs leads to no array inside one.
inner_stride(C, Offset, Stride, 0) :- used(C, Offset, Stride), known_size(C, Size, _), Stride >= Size.
inner_stride(C, Offset, Stride, Stride) :- used(C, Offset, Stride), known_size(C, Size, _), Stride < Size.
inner_stride(C, Offset, Stride, Stride) :- used(C, Offset, Stride), !known_size(C, _, _).

# A constant offset out of a struct of the IR is a cast's doing, unless it comes to a member of the element before.
wraps(C, Offset, Stride, Size) :- period(C, Size), used(C, Offset, Stride).
wraps(S, Offset, Size, Size) :- ir_class(S), ir_type_size(S, Size), used(S, Offset, Size), !open_ended(S).
wraps(S, Offset, 0, Size) :- scalar_access(_, S, Offset, 0, _, _), Offset < 0, ir_class(S), ir_type_size(S, Size).

offset_within(C, Offset, Stride, C, At, Inner) :-
  wraps(C, Offset, Stride, Size), inner_stride(C, Offset, Stride, Inner), At = fn:mod(fn:plus(fn:mod(Offset, Size), Size), Size).

outside(S, Offset) :- ir_class(S), !open_ended(S), ir_type_size(S, Size), used(S, Offset, _), Offset >= Size.

offset_within(C, Offset, Stride, C, Offset, Inner) :-
  inner_stride(C, Offset, Stride, Inner), Offset >= 0, !wraps(C, Offset, Stride, _), !outside(C, Offset).

# As in s->v[i - 1], where v is the first member.
offset_within(C, Offset, Stride, C, At, Inner) :-
  inner_stride(C, Offset, Stride, Inner), Offset < 0, !wraps(C, Offset, Stride, _), At = fn:plus(Offset, Stride), At >= 0.

before(C, Offset) :- class_access(_, C, Offset, 0, _, _), Offset < 0, !accessed_scalars(C, _, _), !wraps(C, Offset, 0, _), !class_step(C, _).
first_before(C, Least) :- before(C, Offset) |> do fn:group_by(C), let Least = fn:min(Offset).

# The outer struct starts where its pointer is taken, or else with the first member that is accessed.
holder(C, Offset, D) :- class_inside(C, Offset, 0, D), Offset < 0, accessed_struct(D), !wraps(C, Offset, 0, _), !class_step(C, _).

outer_class(C, D, Start) :- holder(C, Offset, D), Start = fn:minus(0, Offset).
outer_class(C, Outer, Start) :- first_before(C, Offset), !holder(C, _, _), Outer = {/around: C}, Start = fn:minus(0, Offset).

holders(C, Count) :- outer_class(C, Outer, Start) |> do fn:group_by(C), let Count = fn:count().

offset_within(C, Offset, 0, Outer, At, 0) :- before(C, Offset), holders(C, 1), outer_class(C, Outer, Start), At = fn:plus(Offset, Start), At >= 0.
