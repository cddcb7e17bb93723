# Where pointers come together: a variable and the values that it gets, a result and the calls that
# take it, a field and what is stored in it. The /owner of such a meeting is the side that the source
# declares, and its /guests are the others.

# The class in which a pointer starts: a struct that the input states for it, else itself.
Decl first_class(Pointer, Class) descr [private()] bound [/pointer_class, /pointer_class].

# Host and Offset tell apart the meetings of one Kind.
Decl first_meeting(Host, Kind, Offset, Class, Role) descr [private()] bound [/pointer_class, /name, /number, /pointer_class, /name].

# These meetings belong to a pointee, so two become one when their hosts are merged.
Decl hosted_kind(Kind) descr [private()] bound [/name].

hosted_kind(/field).
hosted_kind(/part).
hosted_kind(/argument).
hosted_kind(/returned).
hosted_kind(/cast).
hosted_kind(/method).

# A call through a pointer, and a function whose address is taken.
Decl indirect_call(Inst, Pointer) descr [private(), shared()] bound [/inst, /pointer_class].
Decl function_escapes(Func) descr [private()] bound [/func].

# The pointer that a value is, and the one that a function returns.
Decl value_pointer(Value, Pointer) descr [private()] bound [/value, /pointer_class].
Decl result_pointer(Func, Pointer) descr [private()] bound [/func, /pointer_class].

value_pointer(V, P) :- variable_of(V, X), pointer_of(X, P).
result_pointer(F, P) :- result_variable(F, X), pointer_of(X, P), !hands_back(F, _).

# A pointer is handed to a variable: by assignment, as an argument or through a helper that returns it.
Decl pointer_given(From, To) descr [private()] bound [/pointer_class, /pointer_class].

pointer_given(From, To) :- variable_gets(X, V, _), value_pointer(V, From), pointer_of(X, To), From != To.
pointer_given(From, P) :- calls(I, F), passes(I, N, V), value_pointer(V, From), param(F, N, P), pointer_of(P, P), From != P.
pointer_given(From, I) :- hands_back(F, N), calls(I, F), passes(I, N, V), value_pointer(V, From), pointer_of(I, I).

# A local that only ever holds a parameter is there to give it another type. All that one class is cast to meet,
# so a base that is cast to several structs stays apart from them. A callback's cast is a /method.
gets_other(X, P) :- copies(X, P), variable_gets(X, V, _), !variable_of(V, P).
copies(X, P) :- stack_slot(X), variable_gets(X, V, _), variable_of(V, P), param(_, _, P), pointer_of(P, P), pointer_of(X, X).
cast(P, X) :- copies(X, P), !gets_other(X, P).

cast_as(P, X, /cast) :- cast(P, X), param(F, _, P), !function_escapes(F).
cast_as(P, X, /method) :- cast(P, X), param(F, _, P), function_escapes(F).

attends(P, Kind, 0, P, /owner) :- cast_as(P, _, Kind).
attends(P, Kind, 0, X, /guest) :- cast_as(P, X, Kind).

attends(To, /variable, 0, To, /owner) :- pointer_given(From, To), !cast(From, To).
attends(To, /variable, 0, From, /guest) :- pointer_given(From, To), !cast(From, To).
attends(F, /result, 0, P, /owner) :- result_pointer(F, P).
attends(F, /result, 0, I, /guest) :- result_pointer(F, _), calls(I, F), pointer_of(I, I).

attends(Base, /field, Offset, I, /owner) :- scalar_access(I, Base, Offset, _, _, _), pointer_of(I, I).
attends(Base, /field, Offset, P, /guest) :- store_writes(I, V), value_pointer(V, P), scalar_access(I, Base, Offset, _, _, _).
attends(G, /field, Offset, P, /guest) :- initial_address(G, Offset, X, _), pointer_of(X, P).

indirect_call(I, P) :- call_site(I, Callee, _, _), !named_function(Callee, _), value_pointer(Callee, P).

function_escapes(F) :- pointer_given(F, _), function(F, _).
function_escapes(F) :- store_writes(_, V), value_pointer(V, F), function(F, _).
function_escapes(F) :- initial_address(_, _, F, _), function(F, _).

attends(F, /argument, N, P, /owner) :- function_escapes(F), param(F, N, P), pointer_of(P, P).
attends(Callee, /argument, N, P, /guest) :- indirect_call(I, Callee), passes(I, N, V), value_pointer(V, P).
attends(F, /returned, 0, P, /owner) :- function_escapes(F), result_pointer(F, P).
attends(Callee, /returned, 0, I, /guest) :- indirect_call(I, Callee), pointer_of(I, I).

# Two pointers that are tested for equality, or between which a whole object is copied.
Decl object_copy(Inst, To, From, Bytes) descr [private()] bound [/inst, /pointer_class, /pointer_class, /number].

copier("memcpy"). copier("memmove").
equality(/eq). equality(/ne).

object_copy(I, To, From, Bytes) :-
  copier(Name), call_name(I, Name), passes(I, 2, C), constant_int(C, Bytes), least_object(Least), Bytes >= Least,
  passes(I, 0, A), value_pointer(A, To), passes(I, 1, B), value_pointer(B, From).
object_copy(Store, To, From, Bytes) :-
  vector_copy(Load, Store, Bytes), memory_use(Store, A, _), value_pointer(A, To), memory_use(Load, B, _), value_pointer(B, From),
  !inner_address(To), !inner_address(From).

paired(I, /copy, To, From) :- object_copy(I, To, From, _), To != From.
paired(I, /comparison, P, Q) :-
  equality(Test), inst_predicate(I, Test), operand(I, 0, A), value_pointer(A, P), operand(I, 1, B), value_pointer(B, Q), P != Q,
  !inner_address(P), !inner_address(Q).

attends(I, Kind, 0, P, /owner) :- paired(I, Kind, P, _).
attends(I, Kind, 0, Q, /guest) :- paired(I, Kind, _, Q).

# The address of a member matters only if it goes somewhere. All addresses of one member point to one type.
Decl member_address(Base, Offset, Stride, Pointer) descr [private()] bound [/pointer_class, /number, /number, /pointer_class].

travels(P) :- attends(_, _, _, P, _), inner_address(P).
travels(P) :- taken_for(P, _, _), inner_address(P).
travels(P) :- inner_address(P), variable_of(V, P), passes(_, _, V).

member_address(Base, Offset, Stride, P) :- travels(P), address_from(P, Base, Offset, Stride).
member_address(Base, Offset, Stride, S) :- tagged_inside(Base, Offset, Stride, S).

pointer(P) :- attends(_, _, _, P, _).
pointer(Base) :- hosted_kind(Kind), attends(Base, Kind, _, _, _).
pointer(Base) :- member_address(Base, _, _, _).
pointer(P) :- member_address(_, _, _, P).
pointer(Base) :- scalar_access(_, Base, _, _, _, _).
pointer(P) :- indirect_call(_, P).
pointer(P) :- param(_, _, P), pointer_of(P, P).
pointer(G) :- linked_global(G, G).
pointer(P) :- taken_for(P, _, _).
pointer(S) :- taken_for(_, S, _).
pointer(S) :- indexed_as(_, S, _).
pointer(P) :- library_pointer(P, _).
pointer(S) :- library_pointer(_, S).

array_or_self(IR, S) :- named_ir_struct(IR, S).
array_or_self(IR, S) :- ir_type(IR, _, /array), ir_type_element(IR, Element), array_or_self(Element, S).

# Typed pointers, globals and allocas say outright what they hold.
points_at(IR, S) :- ir_type(IR, _, /pointer), ir_type_element(IR, Held), array_or_self(Held, S).

declared(P, S) :- points_at(IR, S), value_ir_type(P, IR), pointer(P).
declared(G, S) :- global_variable(G, IR), array_or_self(IR, S).
declared(A, S) :- array_or_self(IR, S), stated_ir_type(A, IR), inst(A, _, /alloca).

# Of several structs, the one that a pointer is most often taken for. A tie goes to the one with fewer known members,
# which is the header that the others share.
uses(P, S, Count) :- taken_for(P, S, Place), !declared(P, _) |> do fn:group_by(P, S), let Count = fn:count().
most_uses(P, Most) :- uses(P, S, Count) |> do fn:group_by(P), let Most = fn:max(Count).

tagged_members(S, Last) :- tagged_access(I, S, Offset), !ir_type_size(S, _) |> do fn:group_by(S), let Last = fn:max(Offset).
length(S, Bytes) :- named_ir_struct(S, S), ir_type_size(S, Bytes).
length(S, Last) :- tagged_members(S, Last).

candidate(P, S, Bytes) :- most_uses(P, Count), uses(P, S, Count), length(S, Bytes).
shortest(P, Least) :- candidate(P, S, Bytes) |> do fn:group_by(P), let Least = fn:min(Bytes).
indexed(P, First) :- shortest(P, Bytes), candidate(P, S, Bytes) |> do fn:group_by(P), let First = fn:min(S).

stated(P, S) :- declared(P, S).
stated(P, S) :- indexed(P, S).

first_class(P, S) :- pointer(P), stated(P, S).
first_class(P, S) :- library_pointer(P, S), !stated(P, _).
first_class(P, P) :- pointer(P), !stated(P, _), !library_pointer(P, _).
first_class(S, S) :- stated_class(S, _, _).
first_class(S, S) :- tagged_part(_, _, S).

first_meeting(Host, Kind, N, C, Role) :- attends(Host, Kind, N, P, Role), !hosted_kind(Kind), first_class(P, C).
first_meeting(Host, Kind, N, C, Role) :- hosted_kind(Kind), attends(Base, Kind, N, P, Role), first_class(Base, Host), first_class(P, C).
first_meeting(Host, /part, Offset, C, /owner) :-
  member_address(Base, Offset, _, P), Offset > 0, first_class(Base, Host), first_class(P, C), C != Host.
