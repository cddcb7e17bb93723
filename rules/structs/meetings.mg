# The start of struct recovery. Pointers that point to the same struct are gathered into a class.
#
# A meeting is a place where pointers come together: a variable and the values that it gets, a
# result and the calls that take it, a field and what is stored in it. Its /owner is the side that
# the source declares, and its /guests are the others. merge.mg merges the members of a
# meeting round by round, unless the meeting serves several types, as malloc and free do.

# The class in which a pointer starts: a struct that compiled IR states for it, else itself.
Decl first_class(Pointer, Class) descr [private()] bound [/any, /any].

# Host and Offset tell apart the meetings of one Kind.
Decl meeting_0(Host, Kind, Offset, Class, Role) descr [private()] bound [/any, /name, /number, /any, /name].

# An access to a class, as 32 times its offset plus its size.
Decl shape_0(Class, Shape) descr [private()] bound [/any, /number].

# A class that is seen to point to a struct or a function.
Decl typed_0(Class) descr [private()] bound [/any].

Decl class_0(Class) descr [private()] bound [/any].

# Two shapes that share bytes and differ.
Decl shapes_overlap(Shape, Other) descr [private()] bound [/number, /number].

# A call through a pointer, and a function whose address is taken.
Decl indirect_call(Inst, Pointer) descr [private(), shared()] bound [/inst, /any].
Decl function_escapes(Func) descr [private()] bound [/func].

# A pointer is handed to a variable: by assignment, as an argument or through a helper that returns it.
Decl pointer_given(From, To) descr [private()] bound [/any, /any].

points(V, P) :- variable_of(V, X), pointer_of(X, P).

pointer_given(From, To) :- variable_gets(X, V, _), points(V, From), pointer_of(X, To), From != To.
pointer_given(From, P) :- calls(I, F), passes(I, N, V), points(V, From), param(F, N, P), pointer_of(P, P), From != P.
pointer_given(From, I) :- hands_back(F, N), calls(I, F), passes(I, N, V), points(V, From), pointer_of(I, I).

result(F, P) :- result_variable(F, X), pointer_of(X, P), !hands_back(F, _).

attends(To, /variable, 0, To, /owner) :- pointer_given(_, To).
attends(To, /variable, 0, From, /guest) :- pointer_given(From, To).
attends(F, /result, 0, P, /owner) :- result(F, P).
attends(F, /result, 0, I, /guest) :- result(F, _), calls(I, F), pointer_of(I, I).

# These meetings belong to a pointee, so two become one when their hosts are merged.
Decl hosted_kind(Kind) descr [private()] bound [/name].

hosted_kind(/field).
hosted_kind(/argument).
hosted_kind(/returned).

attends(Base, /field, Offset, I, /owner) :- scalar_access(I, Base, Offset, _, _, _), pointer_of(I, I).
attends(Base, /field, Offset, P, /guest) :- scalar_access(I, Base, Offset, _, _, _), store_writes(I, V), points(V, P).
attends(G, /field, Offset, P, /guest) :- initial_address(G, Offset, X, _), pointer_of(X, P).

indirect_call(I, P) :- call_site(I, Callee, _, _), !named_function(Callee, _), points(Callee, P).

function_escapes(F) :- pointer_given(F, _), function(F, _).
function_escapes(F) :- store_writes(_, V), points(V, F), function(F, _).
function_escapes(F) :- initial_address(_, _, F, _), function(F, _).

attends(F, /argument, N, P, /owner) :- function_escapes(F), param(F, N, P), pointer_of(P, P).
attends(Callee, /argument, N, P, /guest) :- indirect_call(I, Callee), passes(I, N, V), points(V, P).
attends(F, /returned, 0, P, /owner) :- function_escapes(F), result(F, P).
attends(Callee, /returned, 0, I, /guest) :- indirect_call(I, Callee), pointer_of(I, I).

# The address of a member matters here only if it goes somewhere.
travels(P) :- attends(_, _, _, P, _), inner_address(P).
inside(Base, Offset, P) :- travels(P), address_from(P, Base, Offset, _).

pointer(P) :- attends(_, _, _, P, _).
pointer(Base) :- attends(Base, Kind, _, _, _), hosted_kind(Kind).
pointer(Base) :- inside(Base, _, _).
pointer(Base) :- scalar_access(_, Base, _, _, _, _).
pointer(P) :- indirect_call(_, P).
pointer(P) :- param(_, _, P), pointer_of(P, P).
pointer(X) :- indexed_as(X, _), pointer_of(X, X).
pointer(S) :- indexed_as(_, S).

array_or_self(IR, S) :- stated_struct(IR, S).
array_or_self(IR, S) :- ir_type(IR, _, /array), ir_type_element(IR, Element), array_or_self(Element, S).

# Typed pointers, globals and allocas say outright what they hold.
declared(P, S) :- pointer(P), value_ir_type(P, IR), ir_type(IR, _, /pointer), ir_type_element(IR, Held), array_or_self(Held, S).
declared(G, S) :- global_variable(G, IR), array_or_self(IR, S).
declared(A, S) :- inst(A, _, /alloca), stated_ir_type(A, IR), array_or_self(IR, S).

# Of several structs, the smallest is the header that the others share, or the member that starts them.
candidate(P, S, Bytes) :- indexed_as(P, S), pointer(P), !declared(P, _), ir_type_size(S, Bytes).
least(P, Least) :- candidate(P, S, Bytes) |> do fn:group_by(P), let Least = fn:min(Bytes).
indexed(P, First) :- least(P, Bytes), candidate(P, S, Bytes) |> do fn:group_by(P), let First = fn:min(S).

first_class(P, S) :- pointer(P), declared(P, S).
first_class(P, S) :- indexed(P, S).
first_class(P, P) :- pointer(P), !declared(P, _), !indexed(P, _).

class_0(C) :- first_class(_, C).

meeting_0(Host, Kind, N, C, Role) :- attends(Host, Kind, N, P, Role), !hosted_kind(Kind), first_class(P, C).
meeting_0(Host, Kind, N, C, Role) :- attends(Base, Kind, N, P, Role), hosted_kind(Kind), first_class(Base, Host), first_class(P, C).

shape_0(C, Shape) :-
  scalar_access(I, Base, Offset, _, _, Bytes), Offset >= 0, !blind_access(I), first_class(Base, C),
  Shape = fn:plus(fn:mult(Offset, 32), Bytes).
shape_0(C, Shape) :- initial_address(G, Offset, _, Bytes), first_class(G, C), Shape = fn:plus(fn:mult(Offset, 32), Bytes).

shape(Shape, Offset, Bytes) :- shape_0(_, Shape), Shape > 0, Offset = fn:div(Shape, 32), Bytes = fn:mod(Shape, 32).

covers(Shape, Offset, End) :- shape(Shape, Offset, Bytes), End = fn:plus(Offset, Bytes).
covers(Shape, Next, End) :- covers(Shape, Offset, End), Next = fn:plus(Offset, 1), Next < End.

shapes_overlap(Shape, Other) :- covers(Shape, Offset, _), shape(Other, Offset, _), Shape != Other.
shapes_overlap(Other, Shape) :- covers(Shape, Offset, _), shape(Other, Offset, _), Shape != Other.

# A lone access at offset 0, or to bytes, is what helpers do to any buffer.
typed(Base) :- scalar_access(_, Base, Offset, _, _, Bytes), Offset > 0, Bytes > 1.
typed(P) :- first_class(P, S), stated_struct(S, S).
typed(P) :- indirect_call(_, P).
typed(From) :- typed(To), pointer_given(From, To).

typed_0(C) :- typed(P), first_class(P, C).

# Text and buffers: what is walked by bytes, and what is handed to such a walk.
walked(Base) :- steps_by(Base, 1).
walked(Base) :- scalar_access(_, Base, 0, 1, _, 1).
walked(P) :- text_argument(V), points(V, P).
walked(G) :- global_initializer(G, C), constant_kind(C, /string).

buffer(P) :- walked(P), !typed(P).
buffer(From) :- buffer(To), pointer_given(From, To), !typed(From).

# Two marks that pass for shapes, so that a buffer and a struct conflict wherever they are accessed.
shape_0(C, -1) :- buffer(P), first_class(P, C).
shape_0(C, -2) :- typed_0(C).

shapes_overlap(-1, -2).
shapes_overlap(-2, -1).
