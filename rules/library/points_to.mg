# Andersen's analysis. Only bases get a set; other pointers are a base and a displacement. Edges into
# and out of memory are relations of their own, so that each carries a set only once.

# An offset beyond an object's end comes from a path that cannot happen.
extent(Object, Bytes) :- memory_object_size(Object, Bytes).
extent(Object, Bytes) :- memory_object(Object, _), !memory_object_size(Object, _), largest_offset(Bytes).

read_at(V, Base, Sum, Stride) :- pointer_read(V, Address, Bytes), pointer_base(Address, Base, Offset, Stride), Sum = fn:plus(Offset, Bytes).
written_at(V, Base, Sum, Stride) :-
  pointer_written(V, Address, Bytes), !constant_kind(V, /int), !constant_kind(V, /null),
  pointer_base(Address, Base, Offset, Stride), Sum = fn:plus(Offset, Bytes).

# The place that an access touches.
access(Base, Bytes, Stride) :- read_at(_, Base, Bytes, Stride).
access(Base, Bytes, Stride) :- written_at(_, Base, Bytes, Stride).
access(Base, Bytes, Stride) :- memory_copy(_, To, _, _), pointer_base(To, Base, Bytes, Stride).
access(Base, Bytes, Stride) :- memory_copy(_, _, From, _), pointer_base(From, Base, Bytes, Stride).

touches(Base, Bytes, 0, Object, Sum, 0) :-
  access(Base, Bytes, 0), base_points_to(Base, Object, Offset, 0), !flat_object(Object),
  Sum = fn:plus(Offset, Bytes), Sum >= 0, extent(Object, Size), Sum < Size.
touches(Base, Bytes, Own, Object, Rest, Common) :-
  access(Base, Bytes, Own), base_points_to(Base, Object, Offset, Stride), !flat_object(Object),
  common_stride(Stride, Own, Common), Common > 0, Rest = fn:mod(fn:plus(fn:mod(fn:plus(Offset, Bytes), Common), Common), Common).

# The pointer that a copy or a store hands on.
copied(V, To) :- pointer_copy(V, To).
copied(V, P) :- found_callee(I, F), param(F, N, P), may_hold_pointer(P), passes(I, N, V).
copied(V, I) :- found_callee(I, F), may_hold_pointer(I), returned_value(F, V).

handed(V) :- copied(V, _).
handed(V) :- written_at(V, _, _, _).
displacement(Base, Bytes, Stride) :- handed(V), pointer_base(V, Base, Bytes, Stride), V != Base.

# p = p + 8 in a loop would visit every offset. So an exact pointer into an object moves again only
# back to its start, or within a small object of known size; otherwise it may then point anywhere in it.
small(Object) :- memory_object_size(Object, Bytes), small_object(Most), Bytes <= Most, !flat_object(Object), !memory_pool(_).

moved(Base, 0, 0, Object, Offset, Stride) :- displacement(Base, 0, 0), base_points_to(Base, Object, Offset, Stride).

moving(Base, Bytes, Object, Offset, Sum) :-
  displacement(Base, Bytes, 0), Bytes != 0, base_points_to(Base, Object, Offset, 0), Sum = fn:plus(Offset, Bytes),
  Sum >= 0, extent(Object, Size), Sum <= Size.

moved(Base, Bytes, 0, Object, 0, 0) :- moving(Base, Bytes, Object, _, 0).
moved(Base, Bytes, 0, Object, Sum, 0) :- moving(Base, Bytes, Object, 0, Sum), !flat_object(Object).
moved(Base, Bytes, 0, Object, Sum, 0) :- moving(Base, Bytes, Object, _, Sum), small(Object).
moved(Base, Bytes, 0, Object, 0, 1) :- moving(Base, Bytes, Object, Offset, Sum), Offset != 0, Sum != 0, !small(Object).
moved(Base, Bytes, 0, Object, 0, 1) :- moving(Base, Bytes, Object, _, Sum), Sum != 0, flat_object(Object).
moved(Base, Bytes, Own, Object, Rest, Common) :-
  displacement(Base, Bytes, Own), base_points_to(Base, Object, Offset, Stride), !flat_object(Object),
  common_stride(Stride, Own, Common), Common > 0, Rest = fn:mod(fn:plus(fn:mod(fn:plus(Offset, Bytes), Common), Common), Common).
moved(Base, Bytes, Own, Object, 0, 1) :-
  displacement(Base, Bytes, Own), base_points_to(Base, Object, _, Stride), flat_object(Object), common_stride(Stride, Own, Common), Common > 0.

copy_edge(From, To) :- copied(V, To), pointer_base(V, From, 0, 0).
moved_edge(Base, Bytes, Stride, To) :- copied(V, To), pointer_base(V, Base, Bytes, Stride), !pointer_base(V, Base, 0, 0).

base_points_to(To, Object, Offset, Stride) :- copy_edge(From, To), base_points_to(From, Object, Offset, Stride).
base_points_to(To, Object, Offset, Stride) :- moved_edge(Base, Bytes, Own, To), moved(Base, Bytes, Own, Object, Offset, Stride).

store_edge(From, Bytes, Own, Object, Offset, Stride) :-
  written_at(V, Base, At, Step), touches(Base, At, Step, Object, Offset, Stride), pointer_base(V, From, Bytes, Own).

holds(Object, Offset, Stride, Target, At, Step) :- store_edge(From, 0, 0, Object, Offset, Stride), base_points_to(From, Target, At, Step).
holds(Object, Offset, Stride, Target, At, Step) :-
  store_edge(From, Bytes, Own, Object, Offset, Stride), moved(From, Bytes, Own, Target, At, Step).

# Nothing is known of the pointers in memory from outside, so they are taken to stay within it.
holds(Object, 0, 1, Object, 0, 1) :- memory_object(Object, /outside).

# What is stored in the pool joins it, and may then be written through any pointer to the pool.
pool_member(Target) :- pool_member(Object), holds(Object, _, _, Target, _, _).
holds(Object, 0, 1, Pool, 0, 1) :- pool_member(Object), !flat_object(Object), memory_pool(Pool).

# Reading the pool gives the pool, and not each member.
yields(Pool, 0, 1, Pool, 0, 1) :- memory_pool(Pool).
in_transit(I, /anywhere, Pool, 0, 1) :- memory_pool(Pool), copy_source(I, _, Pool, _, _).
occupied(I, /anywhere) :- memory_pool(Pool), copy_source(I, _, Pool, _, _).

filled(Object, Offset, Stride) :- holds(Object, Offset, Stride, _, _, _), !memory_pool(Object).
wanted(Object, Offset, Stride) :- read_at(_, Base, At, Step), touches(Base, At, Step, Object, Offset, Stride).

# What a read of a place gives: the contents of each written place that may coincide with it.
overlaps(Object, Offset, 0, Offset, 0) :- wanted(Object, Offset, 0), filled(Object, Offset, 0).
overlaps(Object, Offset, Stride, At, Step) :-
  wanted(Object, Offset, Stride), filled(Object, At, Step), common_stride(Stride, Step, Common), Common > 0,
  Rest = fn:mod(fn:minus(Offset, At), Common), Rest = 0.

yields(Object, Offset, Stride, Target, To, By) :- overlaps(Object, Offset, Stride, At, Step), holds(Object, At, Step, Target, To, By).

loaded(Base, At, Step, Target, To, By) :-
  read_access(Base, At, Step), touches(Base, At, Step, Object, Offset, Stride), yields(Object, Offset, Stride, Target, To, By).
read_access(Base, At, Step) :- read_at(_, Base, At, Step).

base_points_to(V, Target, To, By) :- read_at(V, Base, At, Step), loaded(Base, At, Step, Target, To, By).

# A copy of a small constant length keeps fields apart. Any other mixes them.
copy_source(I, Bytes, Object, Offset, Stride) :-
  memory_copy(I, _, From, Bytes), pointer_base(From, Base, At, Step), touches(Base, At, Step, Object, Offset, Stride).
copy_target(I, Object, Offset, Stride) :-
  memory_copy(I, To, _, _), pointer_base(To, Base, At, Step), touches(Base, At, Step, Object, Offset, Stride).

copied_field(I, Within, Object, At, 0) :-
  copy_source(I, Bytes, Object, Offset, 0), Bytes != /unknown, filled(Object, At, 0), Within = fn:minus(At, Offset), Within >= 0, Within < Bytes.
copied_field(I, /anywhere, Object, At, Step) :- copy_source(I, /unknown, Object, _, _), filled(Object, At, Step).
copied_field(I, /anywhere, Object, At, Step) :- copy_source(I, _, Object, _, Stride), Stride > 0, filled(Object, At, Step).
copied_field(I, /anywhere, Object, At, Step) :- copy_source(I, _, Object, _, _), filled(Object, At, Step), Step > 0.

in_transit(I, Within, Target, To, By) :- copied_field(I, Within, Object, At, Step), holds(Object, At, Step, Target, To, By).
occupied(I, Within) :- copied_field(I, Within, _, _, _).

lands(I, /anywhere, Object, 0, 1) :- occupied(I, /anywhere), copy_target(I, Object, _, _).
lands(I, Within, Object, Sum, 0) :-
  occupied(I, Within), Within != /anywhere, copy_target(I, Object, Offset, 0), Sum = fn:plus(Offset, Within), extent(Object, Size), Sum < Size.
lands(I, Within, Object, Rest, Stride) :-
  occupied(I, Within), Within != /anywhere, copy_target(I, Object, Offset, Stride), Stride > 0, Rest = fn:mod(fn:plus(Offset, Within), Stride).

holds(Object, Offset, Stride, Target, To, By) :- lands(I, Within, Object, Offset, Stride), in_transit(I, Within, Target, To, By).

# Calls.

called_base(I, Base, Shape) :-
  called_pointer(I, Pointer), pointer_base(Pointer, Base, 0, 0), stated_ir_type(I, Signature), signature_shape(Signature, Shape).
function_shape(F, Shape) :- memory_object(F, /function), function_ir_type(F, Signature), signature_shape(Signature, Shape).

found_callee(I, F) :- called_base(I, Base, Shape), base_points_to(Base, F, 0, 0), function_shape(F, Shape).

found_callee(I, F) :-
  called_base(I, Base, Shape), memory_pool(Pool), base_points_to(Base, Pool, 0, 1), function_shape(F, Shape), pool_member(F).

# The answers.

resolved_callee(I, F) :- calls(I, F).
resolved_callee(I, F) :- found_callee(I, F).

address_place(V, Object, Sum, 0) :-
  pointer_base(V, Base, Bytes, 0), base_points_to(Base, Object, Offset, 0), Sum = fn:plus(Offset, Bytes),
  Sum >= 0, extent(Object, Size), Sum <= Size.
address_place(V, Object, Rest, Common) :-
  pointer_base(V, Base, Bytes, Own), base_points_to(Base, Object, Offset, Stride), common_stride(Stride, Own, Common), Common > 0,
  Rest = fn:mod(fn:plus(fn:mod(fn:plus(Offset, Bytes), Common), Common), Common).

points_to(V, Object, Offset) :- address_place(V, Object, Offset, 0).
points_to(V, Object, /any) :- address_place(V, Object, _, Stride), Stride > 0.

field_points_to(Object, Offset, Target) :- holds(Object, Offset, 0, Target, _, _).
field_points_to(Object, /any, Target) :- holds(Object, _, Stride, Target, _, _), Stride > 0.
