# Recovered definitions and prototypes, for irlog model export. Vague types stay vague.

exported_definition(T, Kind) :- found_definition(T, Kind, _).
exported_size(T, Bytes) :- found_definition(T, Kind, Bytes), Kind != /prototype .

# An index only has to put the members in order.
exported_field(S, Offset, Offset, Name, Type) :- found_definition(S, /struct, _), found_member(S, /sure, Offset, Name, Type).
exported_field(U, Count, 0, Name, Type) :-
  choice(U, Name, Type), choice(U, Other, OtherType), Name = fn:greatest(Name, Other) |> do fn:group_by(U, Name, Type), let Count = fn:count().

choice(U, Name, Type) :- found_definition(U, /union, _), found_member(U, /sure, 0, Name, Type).

undeclared(F, Name, Prototype) :-
  mode_slot_type(F, /return, /sure, _), !stated_slot_type(F, _, _), module_symbol(F, M, Name, _, _), module(M, Path, /llvm),
  Prototype = {/defined: fn:string:concat("recovered ", Path, " @", Name), /name: ""}.

exported_function(Name, /defined, P) :- undeclared(_, Name, P).
exported_definition(P, /prototype) :- undeclared(_, _, P).

slot(P, Slot, Type) :- undeclared(F, _, P), mode_slot_type(F, Slot, /sure, Type).
slot(P, Slot, Type) :- found_slot(P, /sure, Slot, Type).

exported_argument(P, N, "", Type) :- slot(P, N, Type), N != /return .
exported_result(P, 0, Type) :- slot(P, /return, Type), !primitive(Type, /void, 0).
