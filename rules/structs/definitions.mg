# Recovered structs, unions and prototypes as C definitions, for irlog header and irlog model export.

# Kind is /struct, /union or /prototype. A prototype has the size 0.
Decl found_definition(Type, Kind, Bytes) descr [private(), shared()] bound [/type, /name, /number].

# A member of a struct or union. No two members of a struct overlap.
Decl found_member(Type, Mode, Offset, Name, MemberType) descr [private(), shared()] bound [/type, /name, /number, /string, /type].

# A parameter or the /return of a prototype.
Decl found_slot(Prototype, Mode, Slot, Type) descr [private()] bound [/type, /name, /any, /type].

Decl found_variadic(Prototype) descr [private()] bound [/type].

own_definition(C, S) :- class_definition(C, S), !class_defined(C, _).
struct(C, S) :- own_definition(C, S), struct_class(C).

recovered_struct(S, Bytes) :- struct(C, S), struct_size(C, Bytes).

member(C, Offset, Form, Bytes, End) :- struct_member(C, Offset, Form, Bytes), !member_count(C, Offset, Bytes, _), End = fn:plus(Offset, Bytes).
member(C, Offset, Form, Bytes, End) :-
  struct_member(C, Offset, Form, Bytes), member_count(C, Offset, Bytes, Count), End = fn:plus(Offset, fn:mult(Bytes, Count)).

scalar(C, Offset, Form, Bytes, Mode, Type) :-
  struct_member(C, Offset, Form, Bytes), cell_subject(Cell, C, Offset, Form, Bytes), cell_type(Cell, Mode, Type).

typed(C, Offset, Form, Bytes, Mode, Type) :- scalar(C, Offset, Form, Bytes, Mode, Type), !member_count(C, Offset, Bytes, _).
typed(C, Offset, Form, Bytes, Mode, Type) :-
  scalar(C, Offset, Form, Bytes, Mode, Element), member_count(C, Offset, Bytes, Count), Type = {/array_of: Element, /count: Count}.

recovered_field(S, Offset, Type) :- struct(C, S), typed(C, Offset, _, _, /sure, Type).
guessed_field(S, Offset, Type) :- struct(C, S), typed(C, Offset, _, _, /guess, Type).

# Members that overlap, directly or through others, form a group, known by its first offset.
# An array ends at the next member, so only scalars have members inside them.
inside(C, Offset, Next, End) :- struct_member(C, Offset, _, Bytes), Next = fn:plus(Offset, 1), End = fn:plus(Offset, Bytes), Next < End.
inside(C, Offset, Next, End) :- inside(C, Offset, Byte, End), Next = fn:plus(Byte, 1), Next < End.
straddles(C, Offset, Later) :- inside(C, Offset, Later, _), struct_member(C, Later, _, _).

group(C, Offset, Offset) :- struct_member(C, Offset, _, _), !straddles(C, _, Offset).
group(C, Start, Later) :- group(C, Start, Offset), straddles(C, Offset, Later).

group_size(C, Start, Count, Last) :-
  group(C, Start, Offset), member(C, Offset, Form, Bytes, End) |> do fn:group_by(C, Start), let Count = fn:count(), let Last = fn:max(End).

union(C, Start, Bytes, U) :-
  group_size(C, Start, Count, Last), Count > 1, Bytes = fn:minus(Last, Start), struct(C, S), :match_field(S, /defined, Key), :match_field(S, /name, Name),
  U = {/defined: fn:string:concat(Key, " union ", Start), /name: fn:string:concat(Name, "_union_", Start)}.

form_word(/integer, "int", 0).
form_word(/word, "word", 1).
form_word(/pointer, "pointer", 2).
form_word(/float, "float", 3).

choice(C, U, Start, Offset, Form, Bytes, End, Name) :-
  union(C, Start, _, U), group(C, Start, Offset), member(C, Offset, Form, Bytes, End), form_word(Form, Word, _),
  Name = fn:string:concat("as_", Word, fn:mult(Bytes, 8), "_", Offset).

# A number that puts the members of a union in order: by offset, then size, then form.
Decl union_order(Union, Name, Order) descr [private()] bound [/type, /string, /number].

union_order(U, Name, Order) :-
  choice(_, U, Start, Offset, Form, Bytes, _, Name), form_word(Form, _, Last),
  Order = fn:plus(fn:mult(fn:minus(Offset, Start), 128), fn:mult(Bytes, 4), Last).

# A member that starts later than its union needs a struct around it.
wrapper(C, U, Start, Offset, Form, Bytes, End, Name, W) :-
  choice(C, U, Start, Offset, Form, Bytes, End, Name), Offset > Start, :match_field(U, /defined, Key), :match_field(U, /name, Outer),
  W = {/defined: fn:string:concat(Key, " ", Name), /name: fn:string:concat(Outer, "_", Name)}.

found_definition(S, /struct, Bytes) :- recovered_struct(S, Bytes).
found_definition(U, /union, Bytes) :- union(_, _, Bytes, U).
found_definition(W, /struct, Bytes) :- wrapper(_, _, Start, _, _, _, End, _, W), Bytes = fn:minus(End, Start).

found_member(S, Mode, Offset, Name, Type) :-
  struct(C, S), group_size(C, Offset, 1, _), typed(C, Offset, _, _, Mode, Type), Name = fn:string:concat("field_", Offset).
found_member(S, Mode, Start, Name, U) :- struct(C, S), union(C, Start, _, U), recovery_mode(Mode), Name = fn:string:concat("field_", Start).
found_member(U, Mode, 0, Name, Type) :- choice(C, U, Start, Start, Form, Bytes, _, Name), typed(C, Start, Form, Bytes, Mode, Type).
found_member(U, Mode, 0, Name, W) :- wrapper(_, U, _, _, _, _, _, Name, W), recovery_mode(Mode).
found_member(W, Mode, Inner, "value", Type) :-
  wrapper(C, _, Start, Offset, Form, Bytes, _, _, W), typed(C, Offset, Form, Bytes, Mode, Type), Inner = fn:minus(Offset, Start).

# A function pointer has the prototype of its first defined target, or else the signature of its first call.
prototype(C, P) :- own_definition(C, P), !struct_class(C).

first_target(C, First) :-
  prototype(C, P), pointee_class(F, C), basic_block(Entry, F, 0) |> do fn:group_by(C), let First = fn:min(F).

other_signature(C, S) :- prototype(C, _), !first_target(C, _), pointee_class(F, C), function_ir_type(F, S).
other_signature(C, S) :- prototype(C, _), !first_target(C, _), pointee_class(X, C), indirect_call(I, X), stated_ir_type(I, S).
first_signature(C, First) :- other_signature(C, S) |> do fn:group_by(C), let First = fn:min(S).

found_definition(P, /prototype, 0) :- prototype(_, P).

found_slot(P, Mode, Slot, Type) :- prototype(C, P), first_target(C, F), mode_slot_type(F, Slot, Mode, Type).
found_slot(P, Mode, N, Type) :- prototype(C, P), first_signature(C, S), ir_type_part(S, N, IR), bare_type(IR, Mode, Type).
found_slot(P, Mode, /return, Type) :- prototype(C, P), first_signature(C, S), ir_type_element(S, IR), bare_type(IR, Mode, Type).

found_variadic(P) :- prototype(C, P), first_target(C, F), function_ir_type(F, S), ir_type_flag(S, /variadic).
found_variadic(P) :- prototype(C, P), first_signature(C, S), ir_type_flag(S, /variadic).
