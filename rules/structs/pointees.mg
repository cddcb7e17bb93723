# The type of each cell, and of a pointer to each class. Mode is /sure, or /guess for --guess.

Decl recovery_mode(Mode) descr [private(), shared()] bound [/name].
Decl cell_type(Cell, Mode, Type) descr [private(), shared()] bound [/cell, /name, /type].

# The class that the pointers in a cell point to.
Decl cell_target(Cell, Class) descr [private()] bound [/cell, /pointer_class].

# The type of a pointer of a class. A class with no row has nothing known behind it.
Decl class_pointer_type(Class, Mode, Type) descr [private(), shared()] bound [/pointer_class, /name, /type].

recovery_mode(/sure).
recovery_mode(/guess).

informative(C) :- struct_class(C).
informative(C) :- scalar_class(C, _, _).
informative(C) :- function_class(C).
informative(C) :- class_defined(C, _).

# The classes of the pointers that are loaded from a cell or stored in it.
moved(Cell, I, I) :- cell_access(I, C, Offset, Form, Bytes), pointer_of(I, I), cell_subject(Cell, C, Offset, Form, Bytes).
moved(Cell, I, P) :-
  cell_access(I, C, Offset, Form, Bytes), store_writes(I, V), value_pointer(V, P), cell_subject(Cell, C, Offset, Form, Bytes).
moved(Cell, X, P) :- initial_cell(C, Offset, Form, Bytes, X), pointer_of(X, P), cell_subject(Cell, C, Offset, Form, Bytes).

holds(Cell, Place, D) :- moved(Cell, Place, P), pointee_class(P, D), informative(D).

# A cell that is never accessed itself holds what the same memory holds elsewhere.
borrows(Cell, Other) :- subject_link(Cell, Other, /same_memory), !holds(Cell, _, _).

sighting(Cell, Place, D) :- holds(Cell, Place, D).
sighting(Cell, Other, D) :- borrows(Cell, Other), sighting(Other, _, D).

votes(Cell, D, Count) :- sighting(Cell, Place, D) |> do fn:group_by(Cell, D), let Count = fn:count().
most(Cell, Most) :- votes(Cell, D, Count) |> do fn:group_by(Cell), let Most = fn:max(Count).
total(Cell, Sum) :- votes(Cell, D, Count) |> do fn:group_by(Cell), let Sum = fn:sum(Count).
tied(Cell, D, Points) :- most(Cell, Count), votes(Cell, D, Count), class_standing(D, Points).
tied(Cell, D, 0) :- most(Cell, Count), votes(Cell, D, Count), !class_standing(D, _).
highest(Cell, Most) :- tied(Cell, D, Points) |> do fn:group_by(Cell), let Most = fn:max(Points).
favourite(Cell, First) :- highest(Cell, Points), tied(Cell, D, Points) |> do fn:group_by(Cell), let First = fn:min(D).

# Scalars and functions are seldom merged into one class, but a struct needs a majority: else the cell is a void *.
cell_target(Cell, D) :- favourite(Cell, D), !struct_class(D).
cell_target(Cell, D) :- favourite(Cell, D), most(Cell, Count), total(Cell, Sum), fn:mult(Count, 2) > Sum.

defined(C, Type) :- class_defined(C, Type).
defined(C, Type) :- class_definition(C, Type), !class_defined(C, _).

element(C, Cell) :- scalar_class(C, Form, Bytes), !defined(C, _), cell_subject(Cell, C, 0, Form, Bytes).

# A chain of pointers to pointers that is too long, or a cycle, ends in void *.
descends(Cell, Inner) :- cell_target(Cell, D), element(D, Inner).

levels(Cell, 0) :- cell_subject(Cell, _, _, _, _), !descends(Cell, _).
levels(Cell, More) :- descends(Cell, Inner), levels(Inner, N), deepest_pointer(Most), N < Most, More = fn:plus(N, 1).

is_pointer(Cell, Mode) :- cell_subject(Cell, _, _, /pointer, _), recovery_mode(Mode).
is_pointer(Cell, Mode) :- kind(Cell, Mode, /pointer, _).

kind(Cell, Mode, Kind, Bytes) :- cell_subject(Cell, _, _, Form, Bytes), Form != /float, subject_kind(Cell, Bytes, Mode, Kind).

aims(Cell, D) :- cell_target(Cell, D), levels(Cell, _).

pointer_type(Cell, Mode, Type) :- is_pointer(Cell, Mode), aims(Cell, D), class_pointer_type(D, Mode, Type).
pointer_type(Cell, Mode, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- is_pointer(Cell, Mode), !aims(Cell, _).

# A pointer of another address space may have another size.
other_size(Cell, Bytes) :- cell_subject(Cell, _, _, /pointer, Bytes), !pointer_bytes(_, Bytes).

cell_type(Cell, Mode, Type) :- pointer_type(Cell, Mode, Type), !other_size(Cell, _).
cell_type(Cell, Mode, Type) :-
  other_size(Cell, Bytes), pointer_type(Cell, Mode, Usual), :match_field(Usual, /pointer_to, Target), Type = {/pointer_to: Target, /bytes: Bytes}.
cell_type(Cell, Mode, Type) :- kind(Cell, Mode, Kind, Bytes), primitive(Type, Kind, Bytes).
cell_type(Cell, Mode, Type) :- cell_subject(Cell, _, _, /float, Bytes), recovery_mode(Mode), primitive(Type, /float, Bytes).

class_pointer_type(C, Mode, Type) :- defined(C, Target), recovery_mode(Mode), Type = {/pointer_to: Target}.
class_pointer_type(C, Mode, Type) :- element(C, Cell), cell_type(Cell, Mode, Target), Type = {/pointer_to: Target}.

# The class whose type a pointer of a class has. One that is only handed on takes that of its one receiver.
Decl class_view(Class, View) descr [private(), shared()] bound [/pointer_class, /pointer_class].

receiver(C, D) :- class_given(C, D), !informative(C), informative(D).
receiver(C, D) :- class_inside(C, 0, _, D), !informative(C), informative(D).
receivers(C, Count) :- receiver(C, D) |> do fn:group_by(C), let Count = fn:count().

class_view(C, C) :- informative(C).
class_view(C, D) :- receivers(C, 1), receiver(C, D).
class_view(C, C) :- presumed(C, _).

# A parameter that is never used points, for --guess, to the struct that the other functions of its family take there.
Decl presumed(Class, Struct) descr [private()] bound [/pointer_class, /pointer_class].

slot(C, F, N) :- function_slot(F, N, P), pointee_class(P, C).

kin(Prefix, N, C, Count) :-
  name_family(F, Prefix), slot(C, F, N), informative(C) |> do fn:group_by(Prefix, N, C), let Count = fn:count().
family_size(Prefix, N, Sum) :- kin(Prefix, N, C, Count) |> do fn:group_by(Prefix, N), let Sum = fn:sum(Count).

# The struct that most functions of a family take as their parameter Index, and how many do.
Decl usual_struct(Prefix, Index, Class, Count) descr [private()] bound [/string, /number, /pointer_class, /number].

usual_struct(Prefix, N, C, Count) :-
  kin(Prefix, N, C, Count), struct_class(C), family_size(Prefix, N, All), family_share(Percent, Others),
  fn:mult(Count, 100) >= fn:mult(fn:plus(All, Others), Percent).

# What is handed structs of several kinds is a void *. A result may be anything, unless it is a new object.
serves(C) :- class_given(D, C), informative(D).
serves(C) :- class_given(C, D), informative(D).
serves(C) :- result_pointer(_, P), pointee_class(P, C), !informative(C), !sized(C).

sized(C) :- object_size(P, _, _), pointee_class(P, C).

expected(C, S) :- usual_struct(Prefix, N, S, _), name_family(F, Prefix), slot(C, F, N), !informative(C), !serves(C).
expectations(C, Count) :- expected(C, S) |> do fn:group_by(C), let Count = fn:count().

dissents(C) :- expected(C, S), slot(C, F, N), !expects(F, N, S).
expects(F, N, S) :- usual_struct(Prefix, N, S, _), name_family(F, Prefix).

presumed(C, S) :- expectations(C, 1), expected(C, S), !dissents(C).

class_pointer_type(C, /guess, Type) :- presumed(C, S), class_pointer_type(S, /guess, Type).
class_pointer_type(C, /sure, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- presumed(C, _).
