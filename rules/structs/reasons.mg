# Why the pointers of a struct are one class, why it has its size and its nested members, and what accesses each member.

Decl struct_message(Message) descr [sort(), private(), shared()] bound [/string] bound [.Struct</text: fn:List(/any)>].

Decl found_reason(Type, Message) descr [private(), shared()] bound [/type, /struct_message].

# An access to a member of a struct or of an element, or to something inside that member.
Decl found_access(Type, Offset, Inst) descr [private(), shared()] bound [/type, /number, /inst].

# The cells of a member that is a scalar, a union or an array of scalars.
Decl found_cell(Type, Offset, Cell) descr [private(), shared()] bound [/type, /number, /cell].

joined(S, C, Kind) :- joined_at(_, C, _, Kind, _), Kind != /lookalike, pointee_class(C, Final), own_struct(Final, S).
joined(S, C, Likeness) :- looked_like(_, C, Likeness, Points), Points > 0, pointee_class(C, Final), own_struct(Final, S).

recovered_join(S, C, Reason) :- joined(S, C, Reason), variable_of(_, C).

sentence(/variable, " is assigned or passed to a pointer of this struct, or is given one").
sentence(/result, " is a result of this struct, or takes one").
sentence(/field, " is kept in the same member as a pointer to this struct").
sentence(/part, " is the address of the same member as a pointer to this struct").
sentence(/argument, " is passed through a function pointer that takes this struct").
sentence(/returned, " is returned through a function pointer that gives this struct").
sentence(/cast, " is a parameter that is cast to this struct and to no other, or the result of such a cast").
sentence(/method, " is a callback's parameter that is cast to this struct and to no other, or the result of such a cast").
sentence(/copy, " is copied whole to or from this struct").
sentence(/comparison, " is compared with a pointer to this struct").

first_join(S, Reason, First, Count) :- recovered_join(S, C, Reason) |> do fn:group_by(S, Reason), let First = fn:min(C), let Count = fn:count().

found_reason(S, Message) :- first_join(S, Kind, V, Count), sentence(Kind, Text), Message = {/text: [V, Text, " (joins of this kind: ", Count, ")."]}.
found_reason(S, Message) :-
  first_join(S, Likeness, V, Count), likeness_points(Likeness, _, Text),
  Message = {/text: ["No flow settles what ", V, " points to, but ", Text, " (joins of this kind: ", Count, ")."]}.

found_reason(S, "The input names it: in the IR's types, in alias metadata, or by a prototype of the C library.") :- own_struct(C, S), stated_class(C, _, _).
found_reason(S, Message) :-
  outer_class(C, Outer, Start), own_struct(Outer, S), variable_of(_, C), Message = {/text: [C, " points ", Start, " bytes into it, and what lies before is accessed."]}.

size_sentence(/stated, "The IR states its size.").
size_sentence(/stepped, "Its size is the step by which pointers to it are indexed or advanced.").
size_sentence(/allocated, "Its size is the one with which it is allocated.").
size_sentence(/declared, "Its size is that of the variables that hold it.").

found_reason(S, Text) :- own_struct(C, S), known_size(C, _, Basis), size_sentence(Basis, Text).
found_reason(S, "Nothing shows its size, so more may follow its last member.") :- own_struct(C, S), !known_size(C, _, _).

nesting_sentence(/embedded, ", since its address is used as a pointer to one.").
nesting_sentence(/base, ", a base: this struct and others are handed to code that knows only that much.").

found_reason(S, Message) :-
  nested_struct(C, Start, D, Basis), nesting_sentence(Basis, Text), own_struct(C, S), own_struct(D, Part),
  Message = {/text: ["The member at ", Start, " is a ", Part, Text]}.

member(Record, Within, C, Offset, End) :-
  record_at(Record, C, Start, Stride), shown_item(C, Start, Stride, Offset, End, Kind, _), several(Kind), Within = fn:minus(Offset, Start).

several(/union). several(/array).

cell(Record, Within, C, At, Form, Bytes) :- member(Record, Within, C, Offset, End), struct_member(C, At, Form, Bytes), At >= Offset, At < End.
cell(Record, Within, C, At, Form, Bytes) :- member(Record, Within, C, Offset, Offset), struct_member(C, At, Form, Bytes), At >= Offset.

cell(Record, Within, C, Offset, Form, Bytes) :-
  record_at(Record, C, Start, Stride), shown_item(C, Start, Stride, Offset, _, /scalar, _), struct_member(C, Offset, Form, Bytes), Within = fn:minus(Offset, Start).

found_cell(Record, Within, Cell) :- cell(Record, Within, C, At, Form, Bytes), cell_subject(Cell, C, At, Form, Bytes).
found_access(Record, Within, I) :- cell(Record, Within, C, At, Form, Bytes), cell_access(I, C, At, Form, Bytes).
found_access(S, Start, I) :-
  nested_struct(C, Start, D, _), own_struct(C, S), struct_size(D, Bytes), access_place(I, C, At, _, _), At >= Start, At < fn:plus(Start, Bytes).
