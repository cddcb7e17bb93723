# How taint spreads. A store taints one field; a library call taints a whole object.

is_pointer(V) :- ir_type(IR, _, /pointer), value_ir_type(V, IR).

# A source that is a pointer may point to nothing known, so it also counts as a value.
arrives(V, V) :- taint_source(V).

tainted_value(V, Source) :- arrives(V, Source), !taint_barrier(V).

computes(Opcode) :-
  :list:member(Opcode, [/add, /sub, /mul, /sdiv, /udiv, /srem, /urem, /shl, /lshr, /ashr, /and, /or, /xor, /sext, /zext, /trunc,
    /fadd, /fsub, /fmul, /fdiv, /frem, /fneg, /fpext, /fptrunc, /fptosi, /fptoui, /sitofp, /uitofp,
    /extractvalue, /insertvalue, /extractelement, /insertelement, /shufflevector]).

step(V, To) :- local_flow(V, To, _).
step(V, I) :- computes(Opcode), inst(I, _, Opcode), operand(I, _, V).
step(V, I) :- inst(I, _, /getelementptr), operand(I, 0, V).
step(V, Parameter) :- resolved_callee(I, F), passes(I, N, V), param(F, N, Parameter).
step(V, I) :- resolved_callee(I, F), returned_value(F, V).

arrives(To, Source) :- tainted_value(V, Source), step(V, To).

# Tainted places, as an offset and a stride.
stained(Object, 0, 1, Source) :- taint_source(Source), points_to(Source, Object, _).
stained(Object, 0, 1, I) :- taint_source_argument(I, N), passes(I, N, Buffer), points_to(Buffer, Object, _).
stained(Object, Offset, Stride, Source) :-
  tainted_value(V, Source), operand(I, 0, V), inst(I, _, /store), operand(I, 1, Address), address_place(Address, Object, Offset, Stride).

stained(Pool, 0, 1, Source) :- tainted_object(Object, Source), pool_member(Object), memory_pool(Pool).

tainted_object(Object, Source) :- stained(Object, _, _, Source).

read_place(Object, Offset, Stride, I) :- inst(I, _, /load), operand(I, 0, Address), address_place(Address, Object, Offset, Stride).

arrives(I, Source) :- stained(Object, Offset, 0, Source), read_place(Object, Offset, 0, I).
arrives(I, Source) :-
  stained(Object, At, Step, Source), read_place(Object, Offset, Stride, I), common_stride(Stride, Step, Common), Common > 0,
  Rest = fn:mod(fn:minus(Offset, At), Common), Rest = 0.
arrives(I, Source) :- tainted_value(Address, Source), operand(I, 0, Address), inst(I, _, /load).

# A pointer that came from a barrier is clean, though it may point where tainted data was.
sanitised(V) :- taint_barrier(Clean), value_origin(V, Clean).

consumed(I, N, V) :- taint_transfer(I, N, _), operand(I, N, V), !sanitised(V).
consumed(I, N, V) :- taint_sink(_, I, N), operand(I, N, V), !sanitised(V).

consumes(I, N, Source) :- consumed(I, N, V), tainted_value(V, Source).
consumes(I, N, Source) :- consumed(I, N, V), is_pointer(V), points_to(V, Object, _), tainted_object(Object, Source).

arrives(I, Source) :- taint_transfer(I, N, /result), consumes(I, N, Source).
stained(Object, 0, 1, Source) :-
  taint_transfer(I, N, To), consumes(I, N, Source), passes(I, To, Buffer), points_to(Buffer, Object, _).

taint_reaches(Source, Kind, I, N) :- taint_sink(Kind, I, N), consumes(I, N, Source).
