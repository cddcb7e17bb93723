# How taint spreads. A walk is /free until it enters a call. It is then /entered, and gets back only
# by the call's summary, or through a lasting region.

# The node at which a source's data first appears.
Decl taint_seed(Source, Node) descr [private(), shared()] bound [/value, /flow_node].

taint_seed(V, V) :- taint_source(V), !taint_barrier(V).
taint_seed(I, Region) :- taint_source_argument(I, N), operand(I, N, Buffer), library_writes(I, Buffer, At), touched_region(/write, Buffer, At, Region).

step(From, To) :- flow_step(From, To, _, _), !taint_barrier(To).
step(Actual, Result) :- flow_in(I, _, Actual, Formal), yields(Formal, Out), flow_out(I, Out, Result), !taint_barrier(Result).

yields(Formal, Formal) :- tainted(Formal, _, /entered), flow_in(_, _, _, Formal).
yields(Formal, To) :- yields(Formal, From), step(From, To), !lasting_region(To).

tainted(Node, Source, /free) :- taint_seed(Source, Node).
tainted(To, Source, Phase) :- tainted(From, Source, Phase), step(From, To).
tainted(Region, Source, /free) :- tainted(Region, Source, /entered), lasting_region(Region).
tainted(Formal, Source, /entered) :- tainted(Actual, Source, _), flow_in(_, _, Actual, Formal), !taint_barrier(Formal).
tainted(Actual, Source, /free) :- tainted(Formal, Source, /free), flow_out(_, Formal, Actual), !serves_all(Formal), !taint_barrier(Actual).

tainted_value(V, Source) :- tainted(V, Source, _), value_ir_type(V, IR), !ir_type(IR, _, /void).

taint_reaches(Source, Kind, I, N) :- taint_sink(Kind, I, N), operand(I, N, V), tainted(V, Source, _).

stained(Source, Source) :- taint_source(Source).
stained(Buffer, I) :- taint_source_argument(I, N), operand(I, N, Buffer).
stained(Address, Source) :- tainted_value(V, Source), operand(I, 0, V), memory_access(I, /write, Address).
stained(Buffer, Source) :- tainted_value(V, Source), library_step(I, V, Buffer, _), Buffer != I.

tainted_object(Object, Source) :- stained(Address, Source), points_to(Address, Object, _).
tainted_object(Pool, Source) :- tainted_object(Object, Source), pool_member(Object), memory_pool(Pool).
