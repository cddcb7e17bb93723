# What a program's instructions do with pointers. points_to.mg solves these.

# The optimiser copies pointers as integers of their size, and several at once as a vector.
pointer_sized(IR, Bytes) :- ir_type(IR, M, /pointer), pointer_bytes(M, Bytes).
pointer_sized(IR, Bytes) :- ir_type(IR, M, /int), pointer_bytes(M, Bytes), ir_type_size(IR, Bytes).

pointer_at(IR, 0) :- pointer_sized(IR, _).
pointer_at(IR, Sum) :-
  ir_type(IR, _, /struct), ir_type_part(IR, N, Part), ir_type_offset(IR, N, Offset), pointer_at(Part, Inner), Sum = fn:plus(Offset, Inner).
pointer_at(IR, Offset) :-
  ir_type_element(IR, Lane), pointer_sized(Lane, Bytes), ir_type_count(IR, Count), lane(N), N < Count, Offset = fn:mult(N, Bytes).

lane(0).
lane(Next) :- lane(N), Next = fn:plus(N, 1), most_lanes(Most), Next < Most.

may_hold_pointer(V) :- pointer_at(IR, 0), value_ir_type(V, IR).
may_hold_pointer(V) :- pointer_at(IR, Offset), Offset > 0, value_ir_type(V, IR).

# Library functions whose result points at, or somewhere into, their first argument.
returns_first(Name) :-
  :list:member(Name, ["memcpy", "memmove", "memset", "strcpy", "strncpy", "strcat", "strncat", "fgets", "realloc", "reallocarray",
    "wcscpy", "wcsncpy", "wmemcpy", "wmemset", "fgetws",
    "threadlocal.address", "ptrmask", "launder.invariant.group", "strip.invariant.group", "__dynamic_cast"]).
returns_inside(Name) :-
  :list:member(Name, ["memchr", "memrchr", "memmem", "mempcpy", "stpcpy", "stpncpy", "strchr", "strrchr", "strstr", "strpbrk", "strtok"]).

returns_argument(Name, /first) :- returns_first(Name).
returns_argument(Name, /inside) :- returns_inside(Name).

# Addresses within a function.

index_stride(Gep, Stride) :- gep_stride(Gep, _, Stride), Stride > 0.

# Where subscripts have several strides, the smallest serves if it divides the others.
least_stride(Gep, Least) :- index_stride(Gep, Stride) |> do fn:group_by(Gep), let Least = fn:min(Stride).
uneven(Gep) :- least_stride(Gep, Least), index_stride(Gep, Stride), Rest = fn:mod(Stride, Least), Rest != 0.

gep_base(Gep, Base, Bytes) :- gep_offset(Gep, Bytes), operand(Gep, 0, Base).
gep_base(Gep, Base, Bytes) :- gep_offset(Gep, Bytes), constant_operand(Gep, 0, Base).

step(Gep, Base, Bytes, 0) :- gep_base(Gep, Base, Bytes), !index_stride(Gep, _).
step(Gep, Base, Bytes, Least) :- gep_base(Gep, Base, Bytes), least_stride(Gep, Least), !uneven(Gep).
step(Gep, Base, Bytes, 1) :- gep_base(Gep, Base, Bytes), uneven(Gep).
step(Gep, Base, 0, 1) :- inst(Gep, _, /getelementptr), !gep_offset(Gep, _), operand(Gep, 0, Base).
step(I, Base, 0, 1) :- returns_inside(Name), call_name(I, Name), passes(I, 0, Base).
step(Copy, V, 0, 0) :- plain_copy(Copy, V), may_hold_pointer(Copy), !named_function(Copy, _).

stride(0).
stride(1).
stride(Stride) :- least_stride(_, Stride).

divides(A, B) :- stride(A), stride(B), A > 0, Rest = fn:mod(B, A), Rest = 0.

common_stride(0, 0, 0).
common_stride(A, B, A) :- divides(A, B).
common_stride(A, B, B) :- divides(B, A).
common_stride(A, B, 1) :- stride(A), stride(B), A > 0, B > 0, !divides(A, B), !divides(B, A).

pointer_base(V, V, 0, 0) :- may_hold_pointer(V), !step(V, _, _, _).
pointer_base(V, Base, Sum, Common) :-
  pointer_base(From, Base, Offset, Stride), step(V, From, Bytes, Own), common_stride(Stride, Own, Common), Sum = fn:plus(Offset, Bytes).

# Copies.

joins(/phi).
joins(/select).

repacks(/extractvalue, 0).
repacks(/insertvalue, 0).
repacks(/insertvalue, 1).
repacks(/extractelement, 0).
repacks(/insertelement, 0).
repacks(/insertelement, 1).
repacks(/shufflevector, 0).
repacks(/shufflevector, 1).

pointer_copy(V, To) :- joins(Step), direct_flow(V, To, Step), may_hold_pointer(To).
pointer_copy(V, Load) :- merging_load(Load, _), may_hold_pointer(Load), copy_flow(V, Load, /slot).
pointer_copy(V, I) :- repacks(Opcode, N), inst(I, _, Opcode), may_hold_pointer(I), operand(I, N, V).
pointer_copy(V, C) :- operand(_, _, C), constant_kind(C, /aggregate), constant_element(C, _, _, V), may_hold_pointer(C).
pointer_copy(V, Alias) :- alias_of(Alias, V), !named_function(Alias, _).
pointer_copy(V, I) :- returns_first(Name), call_name(I, Name), may_hold_pointer(I), passes(I, 0, V).
pointer_copy(V, P) :- calls(I, F), param(F, N, P), may_hold_pointer(P), passes(I, N, V).
pointer_copy(V, I) :- calls(I, F), may_hold_pointer(I), !memory_object(I, /heap), returned_value(F, V).

# A thread's start routine gets pthread_create's last argument.
pointer_copy(V, P) :-
  call_name(I, "pthread_create"), passes(I, 2, Routine), value_origin(Routine, Named), linked_function(Named, F),
  param(F, 0, P), passes(I, 3, V).

# Memory.

exchanged(/atomicrmw, 1).
exchanged(/cmpxchg, 2).

pointer_read(I, Address, Bytes) :- memory_use(I, Address, IR), pointer_at(IR, Bytes), inst(I, _, /load), !stack_slot(Address).
pointer_read(I, Address, 0) :- exchanged(Opcode, _), inst(I, _, Opcode), may_hold_pointer(I), operand(I, 0, Address).

pointer_written(V, Address, Bytes) :-
  memory_use(I, Address, IR), pointer_at(IR, Bytes), inst(I, _, /store), !stack_slot(Address), operand(I, 0, V).
pointer_written(V, Address, 0) :- exchanged(Opcode, N), inst(I, _, Opcode), operand(I, N, V), operand(I, 0, Address).

initial(G, 0, C) :- global_initializer(G, C).
initial(G, Sum, Element) :- initial(G, Offset, C), constant_element(C, _, Bytes, Element), Sum = fn:plus(Offset, Bytes).

pointer_written(V, G, Bytes) :- initial(G, Bytes, V), may_hold_pointer(V), !constant_kind(V, /aggregate).

copier("memcpy").
copier("memmove").
copier("mempcpy").

copy_call(I, To, From) :- copier(Name), call_name(I, Name), passes(I, 0, To), passes(I, 1, From).
small_length(I, Bytes) :- copy_call(I, _, _), passes(I, 2, C), constant_int(C, Bytes), Bytes >= 0, longest_copy(Most), Bytes <= Most.

memory_copy(I, To, From, Bytes) :- copy_call(I, To, From), small_length(I, Bytes).
memory_copy(I, To, From, /unknown) :- copy_call(I, To, From), !small_length(I, _).
