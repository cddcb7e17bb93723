# The structs and unions that irlog report lists. Origin is /declared or /recovered.

Decl shown_struct(Type, Kind, Bytes, Origin) descr [private()] bound [/type, /name, /number, /name].
Decl shown_member(Type, Offset, Name, MemberType) descr [private()] bound [/type, /number, /string, /type].

record(/struct).
record(/union).

shown_struct(T, Kind, Bytes, /recovered) :- found_definition(T, Kind, Bytes), record(Kind).
shown_struct(T, Kind, Bytes, /declared) :- type_definition(T, Kind), record(Kind), definition_size(T, Bytes).

shown_member(T, Offset, Name, Member) :- found_member(T, /sure, Offset, Name, Member).
shown_member(T, Offset, Name, Member) :- definition_field(T, _, Offset, Name, Member).

# Why a recovered struct is one struct, and why it has its size and its nested members.
Decl struct_reason(Type, Message) descr [private(), shared()] bound [/type, /struct_message].

# A load or store of a recovered member, or of something inside it; of a declared member, a computation of its address.
Decl member_access(Type, Offset, Inst) descr [private(), shared()] bound [/type, /number, /inst].

# Why a recovered member has its type. Of one kind of evidence only the first place is given.
Decl member_reason(Type, Offset, Message) descr [private(), shared()] bound [/type, /number, /struct_message].

struct_reason(T, Message) :- found_reason(T, Message).

member_access(T, Offset, I) :- found_access(T, Offset, I).
member_access(T, Offset, I) :- gep_field(I, T, Name, _, _, _, _), inst(I, _, _), definition_field(T, _, Offset, Name, _), Name != "".

first_evidence(T, Offset, Evidence, First) :-
  found_cell(T, Offset, Cell), subject_shows(Cell, Evidence, Place), evidence_points(Cell, Evidence, _, _), !mere_hint(Evidence)
  |> do fn:group_by(T, Offset, Evidence), let First = fn:min(Place).

member_reason(T, Offset, Message) :-
  first_evidence(T, Offset, Evidence, Place), evidence_weight(Evidence, Class, _, _, Reason), Message = {/text: ["For ", Class, ": ", Reason, ", at ", Place, "."]}.
member_reason(T, Offset, Message) :-
  found_cell(T, Offset, Cell), deciding_reason(Cell, Link), link_weight(Link, _, _, _, Reason),
  Message = {/text: ["It shares evidence with a neighbour: ", Reason, "."]}.
member_reason(T, Offset, Message) :-
  found_cell(T, Offset, Cell), favoured_class(Cell, Class, Points), Message = {/text: ["Weighed together, the evidence favours ", Class, " by ", Points, " points."]}.
