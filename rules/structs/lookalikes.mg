# Joins classes that no flow connects. A library's accessors are called by nothing in the library, but
# an accessor that reads deep into a struct often fits only one of its module's large structs.

merged(P, Final) :- first_class(P, C), merged_into(_, C, Final).

shape(Final, Shape) :- shape_0(C, Shape), Shape > 0, merged_into(_, C, Final).
shapes(C, Count, Last) :- shape(C, Shape) |> do fn:group_by(C), let Count = fn:count(), let Last = fn:max(Shape).

parameter_in(C, M) :- param(F, _, P), merged(P, C), module_symbol(F, M, _, _, _).

# Nearly any two structs agree on their first words, so only deep or many accesses tell one apart.
distinctive(C) :- shapes(C, _, Last), Offset = fn:div(Last, 32), Offset >= 64.
distinctive(C) :- shapes(C, Count, _), Count >= 6.

accessor_class(C, M) :- param(F, _, P), !calls(_, F), merged(P, C), module_symbol(F, M, _, _, _).

large(M, Shape, Host, Count) :- shapes(Host, Count, _), Count >= 8, parameter_in(Host, M), shape(Host, Shape).

candidate(C, Host) :-
  distinctive(C), !stated_struct(C, C), shapes(C, Count, Last), accessor_class(C, M), large(M, Last, Host, More), More >= fn:mult(Count, 2).

lacks(C, Host) :- candidate(C, Host), shape(C, Shape), !shape(Host, Shape).
fits(C, Host) :- candidate(C, Host), !lacks(C, Host).
hosts(C, Count) :- fits(C, Host) |> do fn:group_by(C), let Count = fn:count().

# A host has more shapes than its guest, so chains end.
joins(C, Host) :- hosts(C, 1), fits(C, Host).

ends(C, C) :- merged_into(_, _, C), !joins(C, _).
ends(C, Root) :- joins(C, Host), ends(Host, Root).

pointee_class(P, Root) :- merged(P, C), ends(C, Root).
