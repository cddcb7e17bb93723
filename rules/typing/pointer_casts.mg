# The uses at which C converts a pointer. Both types must be declared: a recovered pointee that differs
# shows only where recovery stopped. Taking a pointer as void *, or as a pointer to const, keeps its
# meaning and has no row.

declared_use(I, N) :- receives(I, N, _).
declared_use(I, N) :- chooses(I, N, _), known_type(I, _), inst(I, F, _), !rewritten(F).
declared_use(G, 0) :- indexed_object(G, _, /named), inst(G, F, _), !rewritten(F).
declared_use(I, N) :- comparison(I), operand(I, N, _), operand(I, 0, A), known_type(A, _), operand(I, 1, B), known_type(B, _).

comparison(I) :- inst(I, F, /icmp), as_written(F).

# The compiler itself moves a small struct as an integer, to pass it in a register. It spells out va_arg
# as a choice between two addresses, or as a load through the list.
argument_area(V) :- inst(V, _, /phi).
argument_area(V) :- known_type(V, T), type_definition(T, /typedef), :match_field(T, /name, Name), :string:ends_with(Name, "va_list").

declared_use(I, N) :-
  recast_access(I, N), inst(I, F, _), as_written(F), typed_access(I, N, Address, _), candidate_pointee(Address, T, _), !source_aggregate(T),
  !argument_area(Address).

# With debug info, a void * that comes from an allocator is as good as declared.
declared_pointer(V) :- known_type(V, _).
declared_pointer(V) :- inferred_type(V, {/pointer_to: {/primitive: /void, /bytes: 0}}, /use), direct_call(V, _).

# In C++, new gives a pointer of the right type, although its operator returns void *.
new_object(I) :- direct_call(I, Callee), function(Callee, Name), :string:matches(Name, "^(_Zn[wa]|[?][?](2|_U)@).*").

pair(I, N, V, From, To) :- differing(I, N, V, From, To), declared_use(I, N), declared_pointer(V), !new_object(V).

side(I, N, T) :- pair(I, N, _, T, _).
side(I, N, T) :- pair(I, N, _, _, T).
side(I, N, T) :- other_type(I, N, T).

pointee(I, N, T, To) :- side(I, N, T), :match_field(T, /pointer_to, To).
pointee(I, N, T, To) :- side(I, N, T), aliased_pointer(T, To).

# The types that an optimised value has besides its own: those of its other variables, and of its field.
other_type(I, N, T) :- pair(I, N, V, _, _), variable_binding(V, _, _, T).
other_type(I, N, T) :- pair(I, N, V, _, _), accessed_scalar(V, T).
other_type(I, N, T) :- pair(I, N, V, _, _), derived_type(V, T, _), inst(V, F, _), rewritten(F).

pointees(I, N, A, B) :- pair(I, N, _, From, To), pointee(I, N, From, A), pointee(I, N, To, B).
pointees(I, N, A, B) :- pair(I, N, _, _, To), other_type(I, N, From), pointee(I, N, From, A), pointee(I, N, To, B).

# An array or struct stands for its first part, as a derived class does for its base.
starts_with(T, E) :- leading_part(T, Part), essence(Part, E).

same_object(I, N, A, B) :- pointees(I, N, A, B), essence(B, E), starts_with(A, E).
same_object(I, N, A, B) :- pointees(I, N, A, B), void_pointee(B).

# Only an assignment can lose const.
loses_const(I, N, A) :- pointees(I, N, A, B), read_only(A), !read_only(B), receives(I, N, _).

unchanged(I, N) :- same_object(I, N, A, _), !loses_const(I, N, A).

changed(I, N, From, To, A) :- pair(I, N, _, From, To), pointee(I, N, From, A), pointee(I, N, To, B), essence(A, _), essence(B, _), !unchanged(I, N).

from_void(I, N) :- changed(I, N, _, _, A), void_pointee(A), !loses_const(I, N, A), receives(I, N, _).

c_cast(I, N, From, To, /implicit) :- changed(I, N, From, To, _), from_void(I, N).
c_cast(I, N, From, To, /explicit) :- changed(I, N, From, To, _), !from_void(I, N).

# In a lifter's output, a declared pointer and a declared integer may meet with no instruction between them.
c_cast(I, N, From, To, /explicit) :- pair(I, N, _, From, To), receives(I, N, _), pointee(I, N, From, _), type_sign(To, _, _).
c_cast(I, N, From, To, /explicit) :- pair(I, N, _, From, To), receives(I, N, _), type_sign(From, _, _), pointee(I, N, To, _).
