# Why a value has its type, and what a vague type lacks.

Decl value_reason(Value, Rank, Message) descr [private()] bound [/value, /number, /struct_message].

# The variable or field that a value holds or addresses, by which a reason names it.
Decl shown_variable(Value, Name) descr [private()] bound [/value, /string].

names_itself(/parameter).
names_itself(/variable).
names_itself(/field).
names_itself(/bit_field).
names_itself(/load).

shown_variable(V, Name) :- type_origin(V, Origin, _, Name), names_itself(Origin), Name != "".

# The origin. A sentence that has no full stop is finished by the name or the source.

origin(V, Sentence, Source, Name) :- type_origin(V, Origin, Source, Name), origin_reason(Origin, Sentence), !:string:ends_with(Sentence, ".").

parameter(V) :- type_origin(V, /parameter, _, _).
own_name(V) :- shown_variable(V, _).
own_name(V) :- origin(V, _, V, Name), Name != "".

value_reason(V, 0, Sentence) :- type_origin(V, Origin, _, _), origin_reason(Origin, Sentence), !origin(V, _, _, _).
value_reason(V, 0, Message) :- origin(V, Sentence, F, _), parameter(V), Message = {/text: [Sentence, " ", V, " of ", F, "."]}.
value_reason(V, 0, Message) :- origin(V, Sentence, V, Name), own_name(V), Message = {/text: [Sentence, " ", Name, "."]}.
value_reason(V, 0, Message) :- origin(V, Sentence, V, _), !own_name(V), Message = {/text: [Sentence, " something that has no name."]}.
value_reason(V, 0, Message) :-
  origin(V, Sentence, Source, Name), Source != V, own_name(V), !parameter(V), !shown_variable(Source, Name),
  Message = {/text: [Sentence, " ", Name, ", through ", Source, "."]}.
value_reason(V, 0, Message) :-
  origin(V, Sentence, Source, Name), Source != V, own_name(V), !parameter(V), shown_variable(Source, Name), Message = {/text: [Sentence, " ", Source, "."]}.
value_reason(V, 0, Message) :-
  origin(V, Sentence, Source, _), Source != V, !own_name(V), !parameter(V), Message = {/text: [Sentence, " ", Source, "."]}.

# Recovery weighs evidence for subjects, which several values may share.

recovered(V) :- type_origin(V, /recovered, _, _), recovered_value_type(V, _).
weighed(V, S) :- recovered(V), subject_of(V, S).

value_reason(V, Rank, Message) :- weighed(V, S), subject_reason(S, Rank, Message).

first_access(V, First) :- recovered(V), data_access(I, V, Offset, IR) |> do fn:group_by(V), let First = fn:min(I).

value_reason(V, 1, Message) :- first_access(V, I), Message = {/text: ["Memory is accessed through it, first by ", I, "."]}.
value_reason(V, 4, Message) :-
  recovered(V), value_type(V, T), :match_field(T, /pointer_to, Struct), shown_struct(Struct, /recovered, _),
  Message = {/text: ["It shares ", Struct, " with the pointers that it meets; that page has the evidence."]}.

# Vague types.

meaning(/generic, " stands for bits that the program only moves: nothing shows whether they are a number, or of which sign.").
meaning(/pointer_or_number, " may be an address or an integer: it is compared or added to, as both are.").
meaning(/number, " is an integer whose sign is not known.").

vague_part(V, T, Kind) :- value_type(V, T), primitive(T, Kind, _), meaning(Kind, _).
vague_part(V, T, Kind) :- value_type(V, Pointer), :match_field(Pointer, /pointer_to, T), primitive(T, Kind, _), meaning(Kind, _).

contested(V) :- weighed(V, S), subject_reason(S, 1, _).

value_reason(V, 5, Message) :- vague_part(V, T, Kind), meaning(Kind, Meaning), Message = {/text: [T, Meaning]}.
value_reason(V, 6, "The evidence above conflicts, or is too weak. A declaration in debug info or a model would settle it.") :-
  vague_part(V, _, _), contested(V).
value_reason(V, 6, "It lacks a declaration, or a use that shows its sign, such as a division, a widening or an ordered comparison.") :-
  vague_part(V, _, _), !contested(V).
value_reason(V, 5, "What it points to is not known: nothing declares that, and no access through it was found.") :-
  value_type(V, Pointer), :match_field(Pointer, /pointer_to, T), primitive(T, /void, _), !known_type(V, _), !first_access(V, _).
