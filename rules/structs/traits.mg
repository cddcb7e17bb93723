# What is known of a class of pointers before any is merged, and which of these traits rule each other out.

Decl first_trait(Class, Trait) descr [private()] bound [/pointer_class, /pointee_trait].

# The trait of an access, of one that only moves bytes, of what a member holds, and of a size.
Decl moved_trait(Trait, Offset, Bytes) descr [private()] bound [/pointee_trait, /number, /number].
Decl content_trait(Trait, Offset, Content) descr [private()] bound [/pointee_trait, /number, /name].
Decl access_trait(Trait, Offset, Bytes) descr [private()] bound [/pointee_trait, /number, /number].
Decl size_trait(Trait, Bytes) descr [private()] bound [/pointee_trait, /number].

# What it costs to merge a class that has only the one trait with a class that has the other.
Decl traits_clash(Trait, Other, Points) descr [private()] bound [/pointee_trait, /pointee_trait, /number].

accessed(C, Offset, Bytes) :- scalar_access(I, Base, Offset, _, _, Bytes), Offset >= 0, !blind_access(I), first_class(Base, C).
accessed(C, Offset, Bytes) :- initial_address(G, Offset, _, Bytes), first_class(G, C).

# Bytes that are only moved may match a member, but rule nothing out.
moved(C, Offset, Bytes) :- blind_access(I), scalar_access(I, Base, Offset, _, _, Bytes), Offset >= 0, first_class(Base, C).

used_shape(Offset, Bytes) :- accessed(_, Offset, Bytes).
moved_shape(Offset, Bytes) :- moved(_, Offset, Bytes).

access_trait(Trait, Offset, Bytes) :- used_shape(Offset, Bytes), Trait = {/at: Offset, /bytes: Bytes}.
moved_trait(Trait, Offset, Bytes) :- moved_shape(Offset, Bytes), Trait = {/at: Offset, /moved: Bytes}.

first_trait(C, Trait) :- accessed(C, Offset, Bytes), access_trait(Trait, Offset, Bytes).
first_trait(C, Trait) :- moved(C, Offset, Bytes), moved_trait(Trait, Offset, Bytes), !accessed(C, Offset, Bytes).

covers(Trait, Offset, End) :- access_trait(Trait, Offset, Bytes), End = fn:plus(Offset, Bytes).
covers(Trait, Next, End) :- covers(Trait, Offset, End), Next = fn:plus(Offset, 1), Next < End.

touch(Trait, Other) :- covers(Trait, Offset, _), access_trait(Other, Offset, _), Trait != Other.

# Machine code tests the flags of an int through whichever byte holds them. So a narrower member rules out an int only if it is /whole.
within_int(Int, Part) :- touch(Int, Part), access_trait(Int, _, 4), access_trait(Part, _, Bytes), Bytes < 4.

machine_function(F) :- machine_module(M), module_symbol(F, M, _, _, /defined).
maybe_part(I) :- machine_function(F), inst(I, F, _), scalar_access(I, _, _, _, _, Bytes), Bytes < 4, !faithful_access(I).

whole(C, Offset, Bytes) :-
  scalar_access(I, Base, Offset, _, _, Bytes), Bytes < 4, Offset >= 0, !blind_access(I), !maybe_part(I), first_class(Base, C).
whole_trait(Trait, Part) :- access_trait(Part, Offset, Bytes), Bytes < 4, Trait = {/at: Offset, /whole: Bytes}.

first_trait(C, Trait) :- whole(C, Offset, Bytes), access_trait(Part, Offset, Bytes), whole_trait(Trait, Part).

overlap(Trait, Other) :- touch(Trait, Other), !within_int(Trait, Other), !within_int(Other, Trait).
overlap(Int, Trait) :- within_int(Int, Part), whole_trait(Trait, Part).

traits_clash(Trait, Other, Points) :- overlap(Trait, Other), clash_points(/overlap, Points).
traits_clash(Other, Trait, Points) :- overlap(Trait, Other), clash_points(/overlap, Points).

# What a member holds: a /number, a /float or an /address, which may be known to lead to /text, a /struct or a /function.
holder(I, I) :- scalar_access(I, _, _, _, _, _), pointer_of(I, I).
holder(I, P) :- store_writes(I, V), value_pointer(V, P).

counts(/mul). counts(/shl). counts(/sdiv). counts(/udiv). counts(/ashr). counts(/sitofp). counts(/uitofp).

number(X) :- counts(Opcode), inst(I, _, Opcode), operand(I, _, V), word_value(V), variable_of(V, X).
number(X) :- word_sum(_, _, X, /shown).
number(X) :- makes_number(Opcode), inst(X, _, Opcode), word_value(X).

content(I, /number) :- holder(I, X), number(X), !used_as_address(X).
content(I, /number) :- scalar_access(I, _, _, _, /integer, Bytes), Bytes >= 4, !blind_access(I).
content(I, /float) :- scalar_access(I, _, _, _, /float, _).
content(I, /address) :- holder(I, X), used_as_address(X), !number(X).
content(I, /address) :- scalar_access(I, _, _, _, /pointer, _).
content(I, /text) :- holder(I, P), buffer(P), !number(P).
content(I, /struct) :- holder(I, P), typed(P), !indirect_call(_, P), !number(P).
content(I, /function) :- holder(I, P), code(P).

address(/text). address(/struct). address(/function).

occurs(Content) :- content_at(_, Content).
differ(Content, Other) :- occurs(Content), occurs(Other), Content != Other, !refines(Content, Other), !refines(Other, Content).
refines(Content, /address) :- address(Content).

holds(C, Offset, Content) :- content(I, Content), scalar_access(I, Base, Offset, _, _, _), Offset >= 0, first_class(Base, C).

holds(C, Offset, /function) :- initial_address(G, Offset, F, _), function(F, _), first_class(G, C).

content_at(Offset, Content) :- holds(_, Offset, Content).
content_trait(Trait, Offset, Content) :- content_at(Offset, Content), Trait = {/at: Offset, /holds: Content}.

first_trait(C, Trait) :- holds(C, Offset, Content), content_trait(Trait, Offset, Content).
traits_clash(Trait, Other, Points) :-
  content_trait(Trait, Offset, A), differ(A, B), content_trait(Other, Offset, B), clash_points(/content, Points).

size_trait(Trait, Bytes) :- object_size(_, Bytes, _), Trait = {/size: Bytes}.
first_trait(C, Trait) :- object_size(P, Bytes, _), size_trait(Trait, Bytes), first_class(P, C).

# A pointer is /typed if it is seen to point to a struct or a function. A lone access at offset 0, or
# to bytes, is what helpers do to any buffer.
typed(Base) :- scalar_access(_, Base, Offset, _, _, Bytes), Offset > 0, Bytes > 1, !steps_by(Base, Bytes), !indexed_scalars(Base).
typed(P) :- stated_class(S, _, _), first_class(P, S).
typed(P) :- taken_for(P, _, _).
typed(P) :- indirect_call(_, P).
typed(From) :- typed(To), pointer_given(From, To).

first_trait(C, /typed) :- typed(P), first_class(P, C).

# An object is handed to a function from the table that its first member points to, as in p->methods->read(p).
Decl dispatches(Pointer) descr [private()] bound [/pointer_class].

calls_from(I, Table) :- indirect_call(I, Method), computed_access(Method, Table, _, 0).
calls_from(I, Table) :- indirect_call(I, Method), data_access(Method, Address, _, _), indexed_as(Table, _, Address).

dispatches(P) :- calls_from(I, Table), computed_access(Table, P, 0, 0), passes(I, 0, V), value_pointer(V, P).

typed(P) :- dispatches(P).
first_trait(C, /dispatches) :- dispatches(P), first_class(P, C).

# A function has no members.
code(P) :- indirect_call(_, P).
code(F) :- function_escapes(F).

first_trait(C, /code) :- code(P), first_class(P, C).
first_trait(C, /data) :- scalar_access(_, Base, _, _, _, _), first_class(Base, C).

traits_clash(/code, /data, Points) :- clash_points(/code, Points).
traits_clash(/data, /code, Points) :- clash_points(/code, Points).

# Text and buffers: what is walked by bytes or by its scalars, and what is handed to such a walk.
indexed_scalars(P) :- scalar_index(_, V, _, _), value_pointer(V, P), !inner_address(P).

walked(P) :- indexed_scalars(P).
walked(Base) :- steps_by(Base, Bytes), scalar_access(_, Base, 0, _, Form, Bytes), Form != /word, Form != /pointer, Bytes < 8.
walked(Base) :- steps_by(Base, 1).
walked(Base) :- scalar_access(_, Base, 0, 1, _, 1).
walked(P) :- text_argument(V), value_pointer(V, P).
walked(G) :- global_initializer(G, C), constant_kind(C, /string).

buffer(P) :- walked(P), !typed(P).
buffer(From) :- buffer(To), pointer_given(From, To), !typed(From).

first_trait(C, /buffer) :- buffer(P), first_class(P, C).

traits_clash(/buffer, /typed, Points) :- clash_points(/buffer, Points).
traits_clash(/typed, /buffer, Points) :- clash_points(/buffer, Points).

# Breaks ties between classes by something that the order of functions and blocks leaves alone.
Decl class_standing(Class, Points) descr [private()] bound [/pointer_class, /number].

function_length(F, Blocks) :- basic_block(Block, F, Index) |> do fn:group_by(F), let Blocks = fn:count().

own(C) :- first_class(C, C).

mark(C, /function, Last) :- own(C), inst(C, F, _), function_length(F, Last).
mark(C, /function, Last) :- param(F, _, C), own(C), function_length(F, Last).
mark(C, /function, Last) :- function_length(C, Last), own(C).
mark(C, /slot, Points) :- param(_, N, C), own(C), Points = fn:mult(fn:plus(N, 1), 37).
mark(C, /meetings, Points) :- meetings(C, Count), Points = fn:mult(Count, 101).
mark(C, /uses, Points) :- uses(C, Count), Points = fn:mult(Count, 443).

uses(C, Count) :- meetings(C, _), operand(I, N, C) |> do fn:group_by(C), let Count = fn:count().
meetings(C, Count) :- first_meeting(H, K, N, C, Role) |> do fn:group_by(C), let Count = fn:count().
marks(C, Sum) :- mark(C, Source, Points) |> do fn:group_by(C), let Sum = fn:sum(Points).

# The marks of what a class is handed to and from tell apart most of the rest.
neighbour(C, C, /itself, Sum) :- marks(C, Sum).
neighbour(C, D, /to, Points) :- pointer_given(C, D), own(C), marks(D, Sum), Points = fn:mult(Sum, 3).
neighbour(C, D, /from, Points) :- pointer_given(D, C), own(C), marks(D, Sum), Points = fn:mult(Sum, 7).
all_marks(C, Sum) :- neighbour(C, D, Side, Points) |> do fn:group_by(C), let Sum = fn:sum(Points).

class_standing(C, Points) :- all_marks(C, Sum), standings(Count), Points = fn:mod(Sum, Count).
