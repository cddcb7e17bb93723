# With debug info, a pointer that has no declared type takes the one that its uses agree on: the result
# of a cast, a member of a union, or what a function returns that is only declared.

Decl wanted_pointer(Value, Type, User) descr [private()] bound [/value, /type, /inst].

open_pointer(I) :- undeclared(I, F, IR), described(F), ir_type(IR, _, /pointer), !inst(I, _, /alloca).

asked(V, T, I) :- open_pointer(V), operand(I, N, V), receives(I, N, T).
asked(V, T, G) :- open_pointer(V), gep_operand(G, 0, V), indexed_object(G, Record, /named), T = {/pointer_to: Record}.
asked(V, T, I) :- open_pointer(V), chooses(I, _, V), known_type(I, T).
asked(V, T, I) :- open_pointer(V), inst(I, _, /icmp), operand(I, _, V), operand(I, _, Other), known_type(Other, T).
asked(V, T, I) :-
  open_pointer(V), operand(A, _, V), pointer_difference(I), operand(I, _, A), operand(I, _, B), operand(B, 0, Other), known_type(Other, T).
asked(V, T, I) :- open_pointer(V), pointer_source(I, V), asked(I, T, _).
asked(V, T, G) :- open_pointer(V), gep_operand(G, 0, V), !gep_operand(G, 2, _), asked(G, T, _), steps_over(G, T).

steps_over(G, T) :- asked(G, T, _), asked_pointee(G, T, To), source_size(To, Bytes), stated_ir_type(G, IR), ir_type_size(IR, Bytes).

asked_pointee(V, T, To) :- asked(V, T, _), :match_field(T, /pointer_to, To).
asked_pointee(V, T, To) :- asked(V, T, _), aliased_pointer(T, To).

wanted_pointer(V, T, I) :- asked(V, T, I), asked_pointee(V, T, To), !void_pointee(To).

# All calls of a function have one type. If they are taken as different pointers, that is void *.
stands_for(I, Callee) :- open_pointer(I), direct_call(I, Callee).
stands_for(I, I) :- open_pointer(I), !direct_call(I, _), !member(I, _).

wanted(Subject, T, E) :- stands_for(V, Subject), wanted_pointer(V, T, _), asked_pointee(V, T, To), essence(To, E).
wanted_essence(Subject, E) :- wanted(Subject, _, E).
wanted_essences(Subject, Count) :- wanted_essence(Subject, E) |> do fn:group_by(Subject), let Count = fn:count().

# What is taken as const in one place and written through in another is not const.
writable(Subject, T) :- stands_for(V, Subject), wanted_pointer(V, T, _), asked_pointee(V, T, To), !read_only(To).
spelling(Subject, T) :- wanted_essences(Subject, 1), writable(Subject, T).
spelling(Subject, T) :- wanted_essences(Subject, 1), wanted(Subject, T, _), !writable(Subject, _).
first_spelling(Subject, First) :- spelling(Subject, T) |> do fn:group_by(Subject), let First = fn:least(T).

allocates(Callee) :- stands_for(I, Callee), function(Callee, _), attribute(I, /function, /allocsize).
allocates(Callee) :- wanted_essences(Callee, Count), Count > 1, function(Callee, _).

inferred_type(V, T, /use) :- stands_for(V, Subject), first_spelling(Subject, T), !allocates(Subject).
inferred_type(V, {/pointer_to: {/primitive: /void, /bytes: 0}}, /use) :- stands_for(V, Callee), allocates(Callee).

# What is loaded from a union is one of its members: the one that a use takes, and else the first.
member(I, T) :- open_pointer(I), inst(I, _, /load), moved_scalar(I, T, _).
member_essence(I, T, E) :- member(I, T), essence(T, Pointer), :match_field(Pointer, /pointer_to, E).

taken(I, T) :- member_essence(I, T, E), asked_pointee(I, _, To), essence(To, E).
taken(I, T) :- member_essence(I, T, {/defined: "function", /name: "function"}), call_site(_, I, _, _).
first_taken(I, First) :- taken(I, T) |> do fn:group_by(I), let First = fn:least(T).

listed(I, Index, T) :-
  member(I, T), !taken(I, _), operand(I, 0, Address), candidate_pointee(Address, Object, _), leading_part(Object, Part),
  source_core(Part, Union), type_definition(Union, /union), definition_field(Union, Index, _, _, T).
first_index(I, First) :- listed(I, Index, T) |> do fn:group_by(I), let First = fn:min(Index).
first_listed(I, First) :- first_index(I, Index), listed(I, Index, T) |> do fn:group_by(I), let First = fn:least(T).

inferred_type(I, T, /use) :- first_taken(I, T).
inferred_type(I, T, /first_member) :- first_listed(I, T).
