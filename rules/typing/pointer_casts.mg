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

# In C++, new and throw make objects of the right type, although their allocators return void *. Nor is
# the address of a table of virtual functions the source's.
compiler_made(I) :- direct_call(I, Callee), function(Callee, Name), :string:matches(Name, "^(_Zn[wa]|[?][?](2|_U)@|__cxa_allocate_exception).*").
compiler_made(C) :- gep_operand(C, 0, Table), module_symbol(Table, _, Name, _, _), :string:starts_with(Name, "_ZTV").

# A temporary is named only by the pointers that inlined code takes to it, such as a base class's this.
temporary(V) :- inst(V, F, /alloca), rewritten(F), first_variable(V, _, _), !variable_type(V, /address, _, _).

pair(I, N, V, From, To) :-
  declared_use(I, N), operand(I, N, V), declared_pointer(V), !adaptable(V), value_type(V, From), used_as(I, N, To), From != To,
  inst(I, F, _), c_function(F), !idiom_use(I, N), !compiler_made(V), !temporary(V).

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

# An optimiser keeps one value for an object and its first part, and may name it after either.
same_object(I, N, A, B) :- pointees(I, N, A, B), inst(I, F, _), rewritten(F), essence(A, E), starts_with(B, E).

# Only an assignment can lose const. A const object is still written by the call that makes or destroys it.
loses_const(I, N, A) :- pointees(I, N, A, B), read_only(A), !read_only(B), receives(I, N, _), !initialises(I, N).

initialises(I, N) :- pointees(I, N, _, _), attribute(I, N, /sret).
initialises(I, 0) :-
  pointees(I, 0, _, _), call_site(I, Callee, _, _), module_symbol(Callee, _, Name, _, _), :string:matches(Name, "^_ZN.*[CD][012][EI].*").

unchanged(I, N) :- same_object(I, N, A, _), !loses_const(I, N, A).

changed(I, N, From, To, A) :- pair(I, N, _, From, To), pointee(I, N, From, A), pointee(I, N, To, B), essence(A, _), essence(B, _), !unchanged(I, N).

from_void(I, N) :- changed(I, N, _, _, A), void_pointee(A), !loses_const(I, N, A), receives(I, N, _).

c_cast(I, N, From, To, /implicit) :- changed(I, N, From, To, _), from_void(I, N).
c_cast(I, N, From, To, /explicit) :- changed(I, N, From, To, _), !from_void(I, N).

# In a lifter's output, a declared pointer and a declared integer may meet with no instruction between them.
c_cast(I, N, From, To, /explicit) :- pair(I, N, _, From, To), receives(I, N, _), pointee(I, N, From, _), type_sign(To, _, _).
c_cast(I, N, From, To, /explicit) :- pair(I, N, _, From, To), receives(I, N, _), type_sign(From, _, _), pointee(I, N, To, _).
