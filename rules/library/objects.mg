# What pointers can point into.

allocator_function(Name) :- size_argument(Name, _, /allocation), Name != "posix_memalign".
allocator_function("strdup").
allocator_function("strndup").

is_pointer(V) :- ir_type(IR, _, /pointer), value_ir_type(V, IR).

allocation(I) :- allocator_function(Name), call_name(I, Name), may_hold_pointer(I), !returned_by_allocator(I).

# Inside a function that is itself an allocator_function, the caller's object is the one that counts.
returned_by_allocator(I) :-
  allocator_function(Name), function(F, Name), returned_value(F, V), value_origin(V, I), inst(I, F, /call).

given(F, First) :- entry_function(F), param(F, N, P), is_pointer(P) |> do fn:group_by(F), let First = fn:min(P).

memory_object(A, /stack) :- inst(A, _, /alloca), !stack_slot(A).
memory_object(G, /global) :- linked_global(G, G).
memory_object(F, /function) :- function_address_taken(F).
memory_object(I, /heap) :- allocation(I).
memory_object(I, /outside) :-
  calls(I, F), !basic_block(_, F, _), is_pointer(I), call_name(I, Name), !allocator_function(Name), !returns_argument(Name, _).
memory_object(P, /outside) :- given(_, P).

constant_size(I, N, Bytes) :- allocation(I), passes(I, N, C), constant_int(C, Bytes).

memory_object_size(A, Bytes) :- memory_object(A, /stack), !operand(A, 0, _), stated_ir_type(A, IR), ir_type_size(IR, Bytes).
memory_object_size(G, Bytes) :- memory_object(G, /global), global_initializer(G, _), global_variable(G, IR), ir_type_size(IR, Bytes).
memory_object_size(F, 0) :- memory_object(F, /function).
memory_object_size(I, Bytes) :- constant_size(I, 0, Bytes), !passes(I, 1, _), call_name(I, Name), size_argument(Name, 0, /allocation).
memory_object_size(I, Bytes) :-
  constant_size(I, 0, Count), constant_size(I, 1, Each), call_name(I, "calloc"), largest_offset(Most), Count < Most, Each < Most,
  Bytes = fn:mult(Count, Each).

# Text and code have no fields, and hold no pointers.
flat_object(F) :- memory_object(F, /function).
flat_object(G) :- global_initializer(G, C), constant_kind(C, /string).

# In a large program nearly every pointer comes to reach the memory of unknown size and the
# locals whose address is stored, and through them all that was ever stored there.
# One pool then stands for all of that, as ESCAPED does in GCC.
writes(Count) :- pointer_written(V, Address, Bytes), is_pointer(V), !constant_kind(V, _) |> do fn:group_by(), let Count = fn:count().

stored(Base) :- pointer_written(V, _, _), pointer_base(V, Base, _, _).
stored(Canonical) :- stored(G), linked_global(G, Canonical).
stored(Base) :- stored(To), pointer_copy(V, To), pointer_base(V, Base, _, _).

far_reaching(Object) :- stored(Object), memory_object(Object, _), !flat_object(Object).
far_reaching(Object) :- memory_object(Object, /heap), !memory_object_size(Object, _).
far_reaching(Object) :- memory_object(Object, /outside).

pooled(Object) :- writes(Count), most_pointer_stores(Most), Count > Most, far_reaching(Object), !unpooled_object(Object).

memory_pool(First) :- pooled(Object) |> do fn:group_by(), let First = fn:min(Object).

pool_member(Object) :- pooled(Object).

names(Object, Object) :- Kind != /function, memory_object(Object, Kind).
names(G, Canonical) :- linked_global(G, Canonical).
names(V, F) :- function_address_taken(F), linked_function(V, F).
names(P, First) :- given(F, First), param(F, _, P), is_pointer(P).

base_points_to(V, Object, 0, 0) :- names(V, Object), !pooled(Object).
base_points_to(V, Pool, 0, 1) :- names(V, Object), pooled(Object), memory_pool(Pool).
