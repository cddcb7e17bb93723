# The sizes of objects, where the program allocates, clears or copies one whole.

# Basis is /allocated, /declared for a global or a local, or /moved, which may be less than the whole.
Decl object_size(Pointer, Bytes, Basis) descr [private()] bound [/pointer_class, /number, /name].

# The calls that make a new object, and the argument that gives its size.
Decl allocating_call(Inst, Index) descr [private()] bound [/inst, /number].

# A function of the program that does so.
Decl size_parameter(Func, Index) descr [private()] bound [/func, /number].

known_allocation(I, N) :- size_argument(Name, N, /allocation), call_name(I, Name), Name != "calloc", Name != "posix_memalign".
known_allocation(I, N) :- call_name(I, "calloc"), passes(I, Other, C), constant_int(C, 1), N = fn:minus(1, Other).

# A function allocates if it returns what an allocator made of its parameter, or what it cleared for that many bytes.
widens(/zext). widens(/sext). widens(/trunc).

size_value(V) :- allocating_call(I, N), passes(I, N, V).
size_value(V) :- cleared(_, V).

size_from(V, X) :- size_value(V), variable_of(V, X).
size_from(V, X) :- size_value(V), inst(V, _, Opcode), widens(Opcode), operand(V, 0, Narrow), variable_of(Narrow, X).

returned(F, X) :- result_variable(F, X).
returned(F, Y) :- returned(F, X), variable_gets(X, V, _), variable_of(V, Y), inst(Y, F, _).

size_parameter(F, K) :- allocating_call(I, N), returned(F, I), passes(I, N, V), size_from(V, P), param(F, K, P).
size_parameter(F, K) :- returned(F, X), cleared(X, V), size_from(V, P), param(F, K, P).

allocating_call(I, N) :- known_allocation(I, N).
allocating_call(I, N) :- size_parameter(F, N), calls(I, F).

cleared(P, Size) :- call_name(I, "memset"), passes(I, 0, V), value_pointer(V, P), passes(I, 2, Size).

size(I, Bytes, /allocated) :- allocating_call(I, N), passes(I, N, C), constant_int(C, Bytes), pointer_of(I, I).
size(P, Bytes, /moved) :- cleared(P, C), constant_int(C, Bytes).
size(P, Bytes, /moved) :- object_copy(I, P, _, Bytes), inst(I, _, /call).
size(P, Bytes, /moved) :- object_copy(I, _, P, Bytes), inst(I, _, /call).

# A lifter can only guess where an object of the frame or of the data ends.
exact(M) :- module(M, _, /llvm), !machine_module(M), !register_module(M).

size(A, Bytes, /declared) :-
  inst(A, _, /alloca), !stack_slot(A), !operand(A, 0, _), stated_ir_type(A, IR), ir_type(IR, M, _), exact(M), ir_type_size(IR, Bytes).
size(G, Bytes, /declared) :-
  global_variable(G, IR), global_initializer(G, C), !constant_kind(C, /string), ir_type(IR, M, _), exact(M), ir_type_size(IR, Bytes).

object_size(P, Bytes, Basis) :- size(P, Bytes, Basis), least_object(Least), Bytes >= Least, offset_range(_, Most), Bytes < Most.
