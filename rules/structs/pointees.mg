# The type of each cell, and of a pointer to each class. Mode is /sure, or /guess for --guess.

Decl recovery_mode(Mode) descr [private(), shared()] bound [/name].
Decl cell_type(Cell, Mode, Type) descr [private(), shared()] bound [/any, /name, /type].

# The type of a pointer of a class. A class with no row has nothing known behind it.
Decl class_pointer_type(Class, Mode, Type) descr [private(), shared()] bound [/any, /name, /type].

recovery_mode(/sure).
recovery_mode(/guess).

informative(C) :- struct_class(C).
informative(C) :- scalar_class(C, _, _).
informative(C) :- function_class(C).
informative(C) :- class_defined(C, _).

# The classes of the pointers that are loaded from a cell or stored in it.
moved(Cell, I, I) :- cell_access(I, C, Offset, Form, Bytes), pointer_of(I, I), cell_subject(Cell, C, Offset, Form, Bytes).
moved(Cell, I, P) :-
  cell_access(I, C, Offset, Form, Bytes), store_writes(I, V), variable_of(V, X), pointer_of(X, P), cell_subject(Cell, C, Offset, Form, Bytes).
moved(Cell, X, P) :- initial_cell(C, Offset, Form, Bytes, X), pointer_of(X, P), cell_subject(Cell, C, Offset, Form, Bytes).

holds(Cell, Place, D) :- moved(Cell, Place, P), pointee_class(P, D), informative(D).

# A cell that is never accessed itself holds what the same memory holds elsewhere.
borrows(Cell, Other) :- subject_link(Cell, Other, /same_memory), !holds(Cell, _, _).

sighting(Cell, Place, D) :- holds(Cell, Place, D).
sighting(Cell, Other, D) :- borrows(Cell, Other), sighting(Other, _, D).

votes(Cell, D, Count) :- sighting(Cell, Place, D) |> do fn:group_by(Cell, D), let Count = fn:count().
most(Cell, Most) :- votes(Cell, D, Count) |> do fn:group_by(Cell), let Most = fn:max(Count).
total(Cell, Sum) :- votes(Cell, D, Count) |> do fn:group_by(Cell), let Sum = fn:sum(Count).
favourite(Cell, First) :- most(Cell, Count), votes(Cell, D, Count) |> do fn:group_by(Cell), let First = fn:min(D).

# Scalars and functions are seldom merged into one class, but a struct needs a majority: else the cell is a void *.
target(Cell, D) :- favourite(Cell, D), !struct_class(D).
target(Cell, D) :- favourite(Cell, D), most(Cell, Count), total(Cell, Sum), fn:mult(Count, 2) > Sum.

defined(C, Type) :- class_defined(C, Type).
defined(C, Type) :- class_definition(C, Type), !class_defined(C, _).

element(C, Cell) :- scalar_class(C, Form, Bytes), !defined(C, _), cell_subject(Cell, C, 0, Form, Bytes).

# Pointers to pointers go six levels deep; a longer chain, or a cycle, ends in void *.
descends(Cell, Inner) :- target(Cell, D), element(D, Inner).

levels(Cell, 0) :- cell_subject(Cell, _, _, _, _), !descends(Cell, _).
levels(Cell, More) :- descends(Cell, Inner), levels(Inner, N), N < 5, More = fn:plus(N, 1).

is_pointer(Cell, Mode) :- cell_subject(Cell, _, _, /pointer, _), recovery_mode(Mode).
is_pointer(Cell, Mode) :- cell_subject(Cell, _, _, _, Bytes), subject_kind(Cell, Bytes, Mode, /pointer).

aims(Cell, D) :- target(Cell, D), levels(Cell, _).

cell_type(Cell, Mode, Type) :- is_pointer(Cell, Mode), aims(Cell, D), class_pointer_type(D, Mode, Type).
cell_type(Cell, Mode, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- is_pointer(Cell, Mode), !aims(Cell, _).
cell_type(Cell, Mode, Type) :- cell_subject(Cell, _, _, _, Bytes), subject_kind(Cell, Bytes, Mode, Kind), primitive(Type, Kind, Bytes).
cell_type(Cell, Mode, Type) :- cell_subject(Cell, _, _, /float, Bytes), recovery_mode(Mode), primitive(Type, /float, Bytes).

class_pointer_type(C, Mode, Type) :- defined(C, Target), recovery_mode(Mode), Type = {/pointer_to: Target}.
class_pointer_type(C, Mode, Type) :- element(C, Cell), cell_type(Cell, Mode, Target), Type = {/pointer_to: Target}.

# The class whose type a pointer of a class has. One that is only handed on takes that of its one receiver.
Decl class_view(Class, View) descr [private(), shared()] bound [/any, /any].

receiver(C, D) :- class_given(C, D), !informative(C), informative(D).
receivers(C, Count) :- receiver(C, D) |> do fn:group_by(C), let Count = fn:count().

class_view(C, C) :- informative(C).
class_view(C, D) :- receivers(C, 1), receiver(C, D).
