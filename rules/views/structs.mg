# The structs and unions that irlog report lists. Origin is /declared or /recovered.

Decl shown_struct(Type, Kind, Bytes, Origin) descr [private()] bound [/type, /name, /number, /name].
Decl shown_member(Type, Offset, Name, MemberType) descr [private()] bound [/type, /number, /string, /type].

record(/struct).
record(/union).

shown_struct(T, Kind, Bytes, /recovered) :- found_definition(T, Kind, Bytes), record(Kind).
shown_struct(T, Kind, Bytes, /declared) :- type_definition(T, Kind), record(Kind), definition_size(T, Bytes).

shown_member(T, Offset, Name, Member) :- found_member(T, /sure, Offset, Name, Member).
shown_member(T, Offset, Name, Member) :- definition_field(T, _, Offset, Name, Member).
