# What each class of pointers points to: a struct, an array of scalars or a function.

# A class that points to scalars of one form and size.
Decl scalar_class(Class, Form, Bytes) descr [private(), shared()] bound [/pointer_class, /name, /number].

# A class that points to a function.
Decl function_class(Class) descr [private()] bound [/pointer_class].

# A class whose own accesses show scalars, and one for which they show a struct.
Decl accessed_scalars(Class, Form, Bytes) descr [private()] bound [/pointer_class, /name, /number].
Decl accessed_struct(Class) descr [private()] bound [/pointer_class].

Decl class_access(Inst, Class, Offset, Stride, Form, Bytes) descr [private()] bound [/inst, /pointer_class, /number, /number, /name, /number].

# An address in a global's initial value, by class.
Decl initial_cell(Class, Offset, Form, Bytes, Variable) descr [private(), shared()] bound [/pointer_class, /number, /name, /number, /value].

# A scalar that is accessed or initialised.
Decl seen_scalar(Class, Offset, Form, Bytes) descr [private()] bound [/pointer_class, /number, /name, /number].

# A part of a pointee whose address goes elsewhere, and the class of that address.
Decl class_inside(Class, Offset, Stride, Part) descr [private()] bound [/pointer_class, /number, /number, /pointer_class].

# A distance by which pointers of a class are indexed or advanced.
Decl class_step(Class, Bytes) descr [private()] bound [/pointer_class, /number].

# A class is handed to another that it was not merged with.
Decl class_given(From, To) descr [private()] bound [/pointer_class, /pointer_class].

class_access(I, C, Offset, Stride, Form, Bytes) :- scalar_access(I, Base, Offset, Stride, Form, Bytes), pointee_class(Base, C).

initial_cell(C, Offset, Form, Bytes, X) :-
  initial_address(G, Offset, X, _), pointee_class(G, C), value_ir_type(G, IR), stored_form(IR, Form, Bytes).

seen_scalar(C, Offset, Form, Bytes) :- class_access(_, C, Offset, _, Form, Bytes).
seen_scalar(C, Offset, Form, Bytes) :- initial_cell(C, Offset, Form, Bytes, _).

inner(C, Offset, Stride, D) :- member_address(Base, Offset, Stride, P), pointee_class(P, D), pointee_class(Base, C).

class_inside(C, Offset, Stride, D) :- inner(C, Offset, Stride, D), C != D.

# The address of a member at which a walk starts is that of an array.
walks(P, Bytes) :- member_address(_, _, 0, P), steps_by(P, Bytes).
walks(P, Bytes) :- member_address(_, _, 0, P), pointer_given(P, Walker), steps_by(Walker, Bytes).

class_inside(C, Offset, Bytes, D) :-
  walks(P, Bytes), member_address(Base, Offset, 0, P), pointee_class(Base, C), pointee_class(P, D), C != D.

# An address inside a pointee that has the pointer's own class is another element of an array.
class_step(C, Bytes) :- steps_by(P, Bytes), pointee_class(P, C).
class_step(C, Bytes) :- inner(C, Offset, 0, C), Offset != 0, Bytes = fn:abs(Offset).
class_step(C, Bytes) :- global_variable(G, IR), ir_type(IR, _, /array), element_form(IR, _, Bytes), Bytes > 1, pointee_class(G, C).
class_step(C, 1) :- inner(C, 0, 1, C).
class_step(C, 1) :- class_access(_, C, 0, 1, _, _).

known_struct(C) :- stated_class(C, _, _), pointee_class(_, C).
known_struct(C) :- tagged_access(_, S, _), pointee_class(S, C).

unit(C, Form, Bytes) :- seen_scalar(C, _, Form, Bytes), !known_struct(C).
units(C, Count) :- unit(C, Form, Bytes) |> do fn:group_by(C), let Count = fn:count().
uniform(C, Form, Bytes) :- units(C, 1), unit(C, Form, Bytes).

# The scalar just before a pointer is the element before it.
spread(C) :- seen_scalar(C, Offset, _, Bytes), Offset != 0, fn:plus(Offset, Bytes) != 0.
spread(C) :- class_inside(C, Offset, 0, D), Offset > 0, seen_scalar(C, _, _, Bytes), seen_scalar(D, _, _, Other), Other != Bytes.
spread(C) :- dispatches(P), pointee_class(P, C).
spread(C) :- class_access(I, C, 0, 0, _, _), pointee_class(I, C).

# As in s->v[s->n].
own_index(C, Load) :-
  subscript_of(Address, Load), scalar_access(Load, Base, _, 0, _, _), address_from(Address, Base, _, Stride), Stride > 1, pointee_class(Base, C).

# Many pointers that only take constant offsets outweigh a few that step.
stepping(C, C, Points) :- uniform(C, _, Bytes), class_step(C, Bytes), kind_points(/stepped, Points).
stepping(C, P, Points) :- steps_by(P, Bytes), pointee_class(P, C), uniform(C, _, Bytes), kind_points(/stepped, Points).
stepping(C, P, Points) :-
  uniform(C, _, Bytes), class_step(C, Bytes), pointee_class(P, C), scalar_access(_, P, Offset, 0, _, _), Offset > 0, !steps_by(P, Bytes),
  kind_points(/selected, Points).
stepping(C, Load, Points) :- own_index(C, Load), uniform(C, _, _), kind_points(/own_index, Points).
steps(C, Sum) :- stepping(C, P, Points) |> do fn:group_by(C), let Sum = fn:sum(Points).

plain_array(C, Form, Bytes) :- uniform(C, Form, Bytes), !spread(C).
plain_array(C, Form, Bytes) :- uniform(C, Form, Bytes), steps(C, Sum), Sum > 0.
plain_array(C, Form, 1) :- uniform(C, Form, 1).

# A buffer that is walked by bytes may be read in wider pieces too, but has no table of them deep inside.
bytewise(C, I, /any_access) :- class_step(C, 1), class_access(I, C, _, _, _, _).
bytewise(C, I, /byte_access) :- class_step(C, 1), class_access(I, C, _, _, _, 1).
bytewise(C, I, /byte_access) :- class_step(C, 1), class_access(I, C, _, 1, _, _).
bytewise(C, I, /inner_table) :- class_step(C, 1), class_access(I, C, Offset, Bytes, _, Bytes), Bytes > 1, deep_offset(Deep), Offset >= Deep.
byte_share(C, Sum) :- bytewise(C, I, Kind), kind_points(Kind, Points) |> do fn:group_by(C), let Sum = fn:sum(Points).

accessed_scalars(C, Form, Bytes) :- plain_array(C, Form, Bytes).
accessed_scalars(C, /integer, 1) :- byte_share(C, Sum), Sum > 0, !plain_array(C, _, _), !known_struct(C).

accessed_struct(C) :- seen_scalar(C, Offset, _, _), Offset >= 0, !accessed_scalars(C, _, _).
accessed_struct(C) :- seen_scalar(C, _, _, _), class_step(C, _), !accessed_scalars(C, _, _).
accessed_struct(C) :- class_access(_, C, _, Stride, _, _), Stride > 0, !accessed_scalars(C, _, _).
accessed_struct(C) :- known_struct(C).

function_class(C) :- indirect_call(_, P), pointee_class(P, C), !accessed_struct(C), !accessed_scalars(C, _, _).
function_class(C) :- function_escapes(F), pointee_class(F, C), !accessed_struct(C), !accessed_scalars(C, _, _).

class_given(C, D) :- pointer_given(From, To), pointee_class(From, C), pointee_class(To, D), C != D.
class_given(C, D) :-
  called_like(I, F), passes(I, N, V), value_pointer(V, From), pointee_class(From, C), param(F, N, To), pointee_class(To, D), C != D.

# A class that is never accessed points to what a prototype, a global's type or its own arithmetic says.
# Failing that, it points to what its neighbours read, if they agree.
Decl stated_scalars(Class, Form, Bytes) descr [private(), shared()] bound [/pointer_class, /name, /number].

touched(C) :- seen_scalar(C, _, _, _).
touched(C) :- accessed_struct(C).
touched(C) :- function_class(C).

stated_scalars(C, Form, Bytes) :- global_variable(G, IR), element_form(IR, Form, Bytes), pointee_class(G, C).

stated_scalars(C, Form, Bytes) :- scalar_index(_, V, Form, Bytes), value_pointer(V, P), !inner_address(P), pointee_class(P, C).
stated_scalars(C, Form, Bytes) :- scalar_index(I, _, Form, Bytes), pointee_class(I, C).
stated_scalars(C, /integer, 1) :- class_step(C, 1).

own_hint(C, Form, Bytes) :- stated_scalars(C, Form, Bytes), !touched(C).
silent(C) :- pointee_class(_, C), !touched(C), !own_hint(C, _, _).

result_class(C) :- result_variable(_, X), pointee_class(X, C).

taken_from(C, D) :- result_pointer(F, P), pointee_class(P, D), calls(I, F), pointee_class(I, C), C != D.
taken_from(C, D) :- class_given(D, C), result_class(C).

hint(C, Form, Bytes) :- accessed_scalars(C, Form, Bytes).
hint(C, Form, Bytes) :- own_hint(C, Form, Bytes).
hint(C, /struct, 0) :- accessed_struct(C).
hint(C, Form, Bytes) :- hint(D, Form, Bytes), class_given(C, D), silent(C).
hint(C, Form, Bytes) :- hint(D, Form, Bytes), taken_from(C, D), silent(C).
hint(C, Form, Bytes) :- field_hint(Host, Offset, Form, Bytes), kept_in(Host, Offset, C), silent(C).

kept_in(Host, Offset, C) :- class_access(I, Host, Offset, _, _, _), pointee_class(I, C).
kept_in(Host, Offset, C) :- store_writes(I, V), value_pointer(V, P), pointee_class(P, C), class_access(I, Host, Offset, _, _, _).
field_hint(Host, Offset, Form, Bytes) :- hint(C, Form, Bytes), kept_in(Host, Offset, C), accessed_struct(Host).

hints(C, Count) :- hint(C, Form, Bytes) |> do fn:group_by(C), let Count = fn:count().

scalar_class(C, Form, Bytes) :- hints(C, 1), hint(C, Form, Bytes), Form != /struct .

# Two classes of scalars that probably point into the same array.
Decl shares_scalars(From, To) descr [private(), shared()] bound [/pointer_class, /pointer_class].

shares_scalars(C, D) :- class_given(C, D), scalar_class(C, Form, Bytes), scalar_class(D, Form, Bytes).
shares_scalars(D, C) :- taken_from(C, D), scalar_class(C, Form, Bytes), scalar_class(D, Form, Bytes).
shares_scalars(C, D) :- class_inside(C, _, _, D), scalar_class(C, Form, Bytes), scalar_class(D, Form, Bytes).
