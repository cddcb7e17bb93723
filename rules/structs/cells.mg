# What each class of pointers points to: a struct, an array of scalars or a function; and its cells,
# the scalars in it.

# The class of a pointer, once merging is over.
Decl pointee_class(Pointer, Class) descr [private(), shared()] bound [/any, /any].

# A class that points to scalars of one form and size.
Decl scalar_class(Class, Form, Bytes) descr [private(), shared()] bound [/any, /name, /number].

# A class that points to a function.
Decl function_class(Class) descr [private()] bound [/any].

# A class whose accesses show a struct.
Decl accessed_struct(Class) descr [private()] bound [/any].

# The size of a struct, where the IR states it or an array of it shows it.
Decl struct_period(Class, Bytes) descr [private()] bound [/any, /number].

# The cell that an access reads or writes.
Decl cell_access(Inst, Class, Offset, Form, Bytes) descr [private(), shared()] bound [/inst, /any, /number, /name, /number].

# A class is handed to another that it was not merged with.
Decl class_given(From, To) descr [private()] bound [/any, /any].

class_access(I, C, Offset, Stride, Form, Bytes) :- scalar_access(I, Base, Offset, Stride, Form, Bytes), pointee_class(Base, C).

seen(C, Offset, Form, Bytes) :- class_access(_, C, Offset, _, Form, Bytes).
seen(C, Offset, Form, Bytes) :- initial_cell(C, Offset, Form, Bytes, _).

# An address in a global's initial value, by class.
Decl initial_cell(Class, Offset, Form, Bytes, Variable) descr [private(), shared()] bound [/any, /number, /name, /number, /value].

initial_cell(C, Offset, Form, Bytes, X) :-
  initial_address(G, Offset, X, _), pointee_class(G, C), value_ir_type(G, IR), stored_form(IR, Form, Bytes).

# A part of a pointee whose address goes elsewhere, and the class of that address.
Decl class_inside(Class, Offset, Part) descr [private()] bound [/any, /number, /any].

inner(C, Offset, Stride, D) :- inner_address(P), pointee_class(P, D), address_from(P, Base, Offset, Stride), pointee_class(Base, C).

class_inside(C, Offset, D) :- inner(C, Offset, _, D), C != D, Offset >= 0.

# An address inside a pointee that has the pointer's own class is another element of an array.
step(C, Bytes) :- steps_by(P, Bytes), pointee_class(P, C).
step(C, Offset) :- inner(C, Offset, 0, C), Offset > 0.
step(C, Bytes) :- inner(C, Offset, 0, C), Offset < 0, Bytes = fn:minus(0, Offset).
step(C, 1) :- inner(C, 0, 1, C).
step(C, 1) :- class_access(_, C, 0, 1, _, _).

unit(C, Form, Bytes) :- seen(C, _, Form, Bytes), !stated_struct(C, C).
units(C, Count) :- unit(C, Form, Bytes) |> do fn:group_by(C), let Count = fn:count().
uniform(C, Form, Bytes) :- units(C, 1), unit(C, Form, Bytes).

has_offsets(C) :- seen(C, Offset, _, _), Offset != 0.
holds_itself(C) :- class_access(I, C, 0, 0, _, _), pointee_class(I, C).

plain_array(C, Form, Bytes) :- uniform(C, Form, Bytes), !has_offsets(C), !holds_itself(C).
plain_array(C, Form, Bytes) :- uniform(C, Form, Bytes), step(C, Bytes).
plain_array(C, Form, 1) :- uniform(C, Form, 1).

# A buffer that is walked by bytes may be read in wider pieces too.
bytewise(C, I, 3) :- step(C, 1), class_access(I, C, _, _, _, 1).
bytewise(C, I, 3) :- step(C, 1), class_access(I, C, _, 1, _, _).
bytewise(C, I, -1) :- step(C, 1), class_access(I, C, _, _, _, _).
byte_share(C, Sum) :- bytewise(C, I, Weight) |> do fn:group_by(C), let Sum = fn:sum(Weight).

accessed_scalars(C, Form, Bytes) :- plain_array(C, Form, Bytes).
accessed_scalars(C, /integer, 1) :- byte_share(C, Sum), Sum > 0, !plain_array(C, _, _), !stated_struct(C, C).

accessed_struct(C) :- seen(C, Offset, _, _), Offset >= 0, !accessed_scalars(C, _, _).
accessed_struct(S) :- pointee_class(_, S), stated_struct(S, S).

function_class(C) :- indirect_call(_, P), pointee_class(P, C), !accessed_struct(C), !accessed_scalars(C, _, _).
function_class(C) :- function_escapes(F), pointee_class(F, C), !accessed_struct(C), !accessed_scalars(C, _, _).

# A step is the struct's size if the accesses beyond it repeat those within. A struct that only
# starts with an array fails that test.
least_step(C, Least) :-
  accessed_struct(C), !stated_struct(C, C), step(C, Bytes), Bytes > 1 |> do fn:group_by(C), let Least = fn:min(Bytes).

within(C, Offset, Bytes) :- least_step(C, Step), seen(C, Offset, _, Bytes), Offset >= 0, End = fn:plus(Offset, Bytes), End <= Step.
beyond(C, Offset, Bytes, Folded) :-
  least_step(C, Step), seen(C, Offset, _, Bytes), !within(C, Offset, Bytes), Folded = fn:mod(fn:plus(fn:mod(Offset, Step), Step), Step).

# Only an array has elements before the one that is pointed to.
goes_back(C) :- beyond(C, Offset, Bytes, Folded), Offset < 0, within(C, Folded, Bytes).

repeats(C, Offset, Bytes, 8) :- within(C, Offset, Bytes).
repeats(C, Offset, Bytes, -1) :- beyond(C, Offset, Bytes, Folded), within(C, Folded, Bytes), !goes_back(C).
repeats(C, Offset, Bytes, -8) :- beyond(C, Offset, Bytes, Folded), !within(C, Folded, Bytes).
periodic(C, Sum) :- repeats(C, Offset, Bytes, Weight) |> do fn:group_by(C), let Sum = fn:sum(Weight).

struct_period(C, Step) :- periodic(C, Sum), Sum > 0, least_step(C, Step).
struct_period(S, Bytes) :- accessed_struct(S), stated_struct(S, S), ir_type_size(S, Bytes).

cell_access(I, C, 0, Form, Bytes) :- accessed_scalars(C, Form, Bytes), class_access(I, C, _, _, Form, Bytes).
cell_access(I, C, Offset, Form, Bytes) :-
  accessed_struct(C), !struct_period(C, _), class_access(I, C, Offset, _, Form, Bytes), Offset >= 0.
cell_access(I, C, Folded, Form, Bytes) :-
  struct_period(C, Size), !stated_struct(C, C), class_access(I, C, Offset, _, Form, Bytes),
  Folded = fn:mod(fn:plus(fn:mod(Offset, Size), Size), Size), End = fn:plus(Folded, Bytes), End <= Size.
cell_access(I, S, Offset, Form, Bytes) :-
  struct_period(S, Size), stated_struct(S, S), class_access(I, S, Offset, _, Form, Bytes), Offset >= 0,
  End = fn:plus(Offset, Bytes), End <= Size.

class_given(C, D) :- pointer_given(From, To), pointee_class(From, C), pointee_class(To, D), C != D.
class_given(C, D) :-
  called_like(I, F), passes(I, N, V), variable_of(V, X), pointer_of(X, From), pointee_class(From, C),
  param(F, N, To), pointee_class(To, D), C != D.

# A pointer that is only handed on points to what its receivers read, if they agree.
untouched(C) :- pointee_class(_, C), !seen(C, _, _, _), !accessed_struct(C), !function_class(C).

# What an untouched class points to by a prototype or by the IR type of a global.
Decl stated_scalars(Class, Form, Bytes) descr [private(), shared()] bound [/any, /name, /number].

content(IR, Form, Bytes) :- stored_form(IR, Form, Bytes).
content(IR, Form, Bytes) :- ir_type(IR, _, /array), ir_type_element(IR, Element), content(Element, Form, Bytes).

stated_scalars(C, Form, Bytes) :- global_variable(G, IR), content(IR, Form, Bytes), pointee_class(G, C).

result_class(C) :- result_variable(_, X), pointee_class(X, C).

taken_from(C, D) :- result_variable(F, X), !hands_back(F, _), pointer_of(X, P), pointee_class(P, D), calls(I, F), pointee_class(I, C).
taken_from(C, D) :- class_given(D, C), result_class(C).

hint(C, Form, Bytes) :- accessed_scalars(C, Form, Bytes).
hint(C, Form, Bytes) :- stated_scalars(C, Form, Bytes), untouched(C).
hint(C, /struct, 0) :- accessed_struct(C).
hint(C, Form, Bytes) :- hint(D, Form, Bytes), class_given(C, D), untouched(C).
hint(C, Form, Bytes) :- hint(D, Form, Bytes), taken_from(C, D), untouched(C).

hints(C, Count) :- hint(C, Form, Bytes) |> do fn:group_by(C), let Count = fn:count().

scalar_class(C, Form, Bytes) :- hints(C, 1), hint(C, Form, Bytes), Form != /struct .

# Two classes of scalars that probably point into the same array.
Decl shares_scalars(From, To) descr [private(), shared()] bound [/any, /any].

shares_scalars(C, D) :- class_given(C, D), scalar_class(C, Form, Bytes), scalar_class(D, Form, Bytes).
shares_scalars(D, C) :- taken_from(C, D), C != D, scalar_class(C, Form, Bytes), scalar_class(D, Form, Bytes).
