# The recovered types of SPIR-V: each is the declared type, with a kernel's signs filled in.

slot(F, N, T) :- param(F, N, P), spirv_result_type(P, T), spirv_type(T, _).
slot(F, /return, T) :- basic_block(_, F, 0), spirv_result_type(F, T), spirv_type(T, _).

stated_slot_type(F, Slot, Type) :-
  slot(F, Slot, T), !spirv_signless_type(T, _), spirv_c_type(T, Type), !declared_type(F, Slot, _), !library_type(F, Slot, _).

slot_reason(F, Slot, /declared) :- slot(F, Slot, _), stated_slot_type(F, Slot, _).

# An integer that nothing computes with is still declared an integer.
sign_kind(/signed, /signed). sign_kind(/unsigned, /unsigned). sign_kind(/number, /number). sign_kind(/generic, /number).
without_evidence(/sure, /number). without_evidence(/guess, /signed).

subject(V, S) :- spirv_signless(V, _), subject_of(V, S).
subject(Slot, S) :- spirv_signless(Slot, _), slot_load(Slot, I), subject_of(I, S).
subject(F, S) :- slot(F, /return, _), result_subject(F, S).

# A function stands for its result.
open_type(V, T, Bytes) :- spirv_result_type(V, T), spirv_signless_type(T, Bytes).

weighed(V, Mode, Kind) :- open_type(V, _, Bytes), subject(V, S), subject_kind(S, Bytes, Mode, Found), sign_kind(Found, Kind).

signed_type(V, Mode, Type) :- open_type(V, T, _), weighed(V, Mode, Kind), spirv_as_kind(T, Kind, Type).
signed_type(V, Mode, Type) :- open_type(V, T, _), without_evidence(Mode, Kind), !weighed(V, Mode, _), spirv_as_kind(T, Kind, Type).

mode_slot_type(F, Slot, Mode, Type) :- slot(F, Slot, _), stated_slot_type(F, Slot, Type), recovery_mode(Mode).
mode_slot_type(F, N, Mode, Type) :- param(F, N, P), signed_type(P, Mode, Type), !stated_slot_type(F, N, _).
mode_slot_type(F, /return, Mode, Type) :- slot(F, /return, _), signed_type(F, Mode, Type), !stated_slot_type(F, /return, _).

result(I, T) :- spirv_typed(I, T), spirv_type(T, _), inst_block(I, _).

mode_value_type(I, Mode, Type) :- result(I, T), !spirv_signless_type(T, _), spirv_c_type(T, Type), recovery_mode(Mode).
mode_value_type(I, Mode, Type) :- result(I, _), signed_type(I, Mode, Type).

# A kernel's structs, whose layout follows from their members.
laid_out(T, Struct, Bytes) :- spirv_type_opcode(T, /OpTypeStruct), ir_type_size(T, Bytes), spirv_c_type(T, Struct).
member(T, N, Member) :- laid_out(T, _, _), spirv_member(T, N, Member).

member_kind(T, N, Mode, Kind) :- spirv_member_address(I, T, N), weighed(I, Mode, Kind).

member_type(T, N, Mode, Type) :- member(T, N, Member), member_kind(T, N, Mode, Kind), spirv_as_kind(Member, Kind, Type).
member_type(T, N, Mode, Type) :-
  member(T, N, Member), spirv_signless_type(Member, _), without_evidence(Mode, Kind), !member_kind(T, N, Mode, _),
  spirv_as_kind(Member, Kind, Type).
member_type(T, N, Mode, Type) :- member(T, N, Member), !spirv_signless_type(Member, _), spirv_c_type(Member, Type), recovery_mode(Mode).

member_name(T, N, Name) :- spirv_member_name(T, N, Name), Name != "".
field_name(T, N, Name) :- member_name(T, N, Name).
field_name(T, N, Name) :- member(T, N, _), !member_name(T, N, _), ir_type_offset(T, N, Offset), Name = fn:string:concat("field_", Offset).

field(Struct, Mode, Offset, Name, Type) :-
  laid_out(T, Struct, _), member_type(T, N, Mode, Type), ir_type_offset(T, N, Offset), field_name(T, N, Name).

recovered_struct(Struct, Bytes) :- laid_out(_, Struct, Bytes).
recovered_field(Struct, Offset, Type) :- field(Struct, /sure, Offset, _, Type).
guessed_field(Struct, Offset, Type) :- field(Struct, /guess, Offset, _, Type).
found_member(Struct, Mode, Offset, Name, Type) :- field(Struct, Mode, Offset, Name, Type).
found_size_known(Struct) :- laid_out(_, Struct, _).
found_definition(Struct, /struct, Bytes) :- laid_out(_, Struct, Bytes).
