# The structs and unions that irlog report lists. Origin is /declared or /recovered.

Decl shown_struct(Type, Origin, Summary) descr [private()] bound [/type, /name, /struct_message].
Decl shown_member(Type, Offset, Name, MemberType) descr [private()] bound [/type, /number, /string, /type].

record(/struct).
record(/union).

sized(T, /recovered, Kind, "", Bytes) :- found_definition(T, Kind, Bytes), found_size_known(T).
sized(T, /recovered, Kind, "at least ", Bytes) :- found_definition(T, Kind, Bytes), !found_size_known(T).
sized(T, /declared, Kind, "", Bytes) :- type_definition(T, Kind), definition_size(T, Bytes).

shown_struct(T, Origin, Summary) :- sized(T, Origin, Kind, Least, Bytes), record(Kind), Summary = {/text: [Origin, " ", Kind, " of ", Least, Bytes, " bytes"]}.

shown_member(T, Offset, Name, Member) :- found_member(T, /sure, Offset, Name, Member).
shown_member(T, Offset, Name, Member) :- definition_field(T, _, Offset, Name, Member).

# Why a recovered struct is one struct, and why it has its size and its nested members.
Decl struct_reason(Type, Message) descr [private()] bound [/type, /struct_message].

# A load or store of a recovered member, or of something inside it; of a declared member, a computation of its address.
Decl member_access(Type, Offset, Inst) descr [private()] bound [/type, /number, /inst].

# Why a recovered member has its type.
Decl member_reason(Type, Offset, Rank, Message) descr [private()] bound [/type, /number, /number, /struct_message].

struct_reason(T, Message) :- found_reason(T, Message).
struct_reason(T, "It is declared: by debug info, the model or the C library.") :- shown_struct(T, /declared, _).

member_access(T, Offset, I) :- found_access(T, Offset, I).
member_access(T, Offset, I) :- gep_field(I, T, Name, _, _, _, _), inst(I, _, _), definition_field(T, _, Offset, Name, _), Name != "".

member_reason(T, Offset, Rank, Message) :- found_cell(T, Offset, Cell), subject_reason(Cell, Rank, Message).

# What has a type, for the list of what points to a struct. Rank orders the kinds.
Decl type_holder(Rank, Type, Message) descr [private()] bound [/number, /type, /struct_message].

type_holder(0, T, Message) :- shown_member(Struct, _, Name, T), Message = {/text: ["The field ", Name, " of ", Struct]}.
type_holder(1, T, Message) :- recovered_global(G, T), Message = {/text: ["The global ", G]}.
type_holder(2, T, Message) :- recovered_type(F, /return, T), Message = {/text: ["The result of ", F]}.
type_holder(3, T, Message) :- param(_, _, V), value_type(V, T), Message = {/text: ["The parameter ", V]}.
