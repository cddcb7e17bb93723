# Where addresses point, as far as their own function shows.

# A pointer or, in lifted code, an integer that is wide enough to be one.
Decl address_like(Value) descr [private(), shared()] bound [/value].
Decl address_word(Value) descr [private(), shared()] bound [/value].
Decl true_pointer(Value) descr [private(), shared()] bound [/value].

# Address is Root plus Offset, if How is /exact, or plus more, if it is /indexed.
Decl rooted_address(Address, Root, Offset, How) descr [private(), shared()] bound [/value, /value, /number, /name].

# An address within the member at Offset of a named struct.
Decl member_address(Address, Struct, Offset) descr [private()] bound [/value, /string, /number].

# A getelementptr that selects a member of a named struct.
Decl selects_member(Gep, Struct, Offset) descr [private()] bound [/value, /string, /number].

# A struct type whose name means the same in every module.
Decl struct_named(IRType, Name) descr [private()] bound [/ir_type, /string].

# A struct of the C++ library. Its members are the library's business.
Decl library_struct(IRType) descr [private()] bound [/ir_type].

# The base of a getelementptr, as an instruction or a constant.
Decl gep_base(Gep, Base) descr [private()] bound [/value, /value].

address_word(V) :- lifted_module(M), pointer_bytes(M, Bytes), ir_type(IR, M, /int), ir_type_size(IR, Bytes), value_ir_type(V, IR).

true_pointer(V) :- ir_type(IR, _, /pointer), value_ir_type(V, IR), !stack_slot(V), !constant_kind(V, /null), !function(V, _).
address_like(V) :- true_pointer(V).
address_like(V) :- address_word(V), !constant_kind(V, /int).

gep_base(Gep, Base) :- inst(Gep, _, /getelementptr), operand(Gep, 0, Base).
gep_base(Gep, Base) :- constant_expression(Gep, /getelementptr), constant_operand(Gep, 0, Base).

moved(Gep, Base, Bytes, /exact) :- gep_base(Gep, Base), gep_offset(Gep, Bytes), !gep_stride(Gep, _, _).
moved(Gep, Base, Bytes, /indexed) :- gep_base(Gep, Base), gep_offset(Gep, Bytes), gep_stride(Gep, _, _).
moved(Copy, V, 0, /exact) :- plain_copy(Copy, V), address_like(Copy), address_like(V).
moved(I, Base, 0, /indexed) :- points_inside(I, Base).

# Lifted code adds to its addresses. Of two variables, one that is scaled or widened is the subscript.
summand(I, V, Other) :- address_word(I), inst(I, _, /add), operand(I, N, V), operand(I, M, Other), N != M, address_like(V).
subscript(V) :- summand(_, V, _), inst(V, _, Opcode), :list:member(Opcode, [/mul, /shl, /sext, /zext]).

moved(I, Base, Bytes, /exact) :- summand(I, Base, C), constant_int(C, Bytes).
moved(I, Base, 0, /indexed) :- summand(I, Base, Other), !constant_int(Other, _), !subscript(Base).

merged(To, From) :- copy_flow(From, To, _), address_like(To), address_like(From), !plain_copy(To, _).

combined(/exact, /exact, /exact).
combined(/exact, /indexed, /indexed).
combined(/indexed, /exact, /indexed).
combined(/indexed, /indexed, /indexed).

rooted_address(V, V, 0, /exact) :- address_like(V), !moved(V, _, _, _), !merged(V, _), !linked_global(V, _).
rooted_address(G, Canonical, 0, /exact) :- linked_global(G, Canonical).
rooted_address(V, Root, Sum, How) :-
  rooted_address(Base, Root, Offset, Before), moved(V, Base, Bytes, Step), combined(Before, Step, How), Sum = fn:plus(Offset, Bytes).

# An offset ends where paths meet, so that p++ in a loop has one row.
rooted_address(To, Root, 0, How) :- rooted_address(From, Root, 0, How), merged(To, From).
rooted_address(To, Root, 0, /indexed) :- rooted_address(From, Root, Offset, _), Offset != 0, merged(To, From).

library_struct(IR) :- ir_type(IR, _, /struct), ir_type_text(IR, Name), :string:matches(Name, "%.?(class|struct)[.](std|__gnu_cxx)::.*").

# Clang numbers the anonymous structs of each module anew, so their names identify nothing.
anonymous(IR) :- ir_type(IR, _, /struct), ir_type_text(IR, Name), :string:contains(Name, ".anon").

struct_named(IR, Name) :-
  ir_type(IR, _, /struct), ir_type_text(IR, Name), :string:starts_with(Name, "%"), !anonymous(IR), !library_struct(IR).

# A getelementptr with one index only steps from struct to struct.
descends(Gep) :- inst(Gep, _, /getelementptr), operand(Gep, 2, _).
descends(Gep) :- constant_expression(Gep, /getelementptr), constant_operand(Gep, 2, _).

selects_member(Gep, Name, Within) :-
  struct_named(IR, Name), stated_ir_type(Gep, IR), descends(Gep), gep_offset(Gep, Offset), Offset >= 0,
  ir_type_size(IR, Bytes), Bytes > 0, Within = fn:mod(Offset, Bytes).

# A member of an anonymous struct counts as one of the named struct around it.
inner_member(Gep, Bytes) :- anonymous(IR), stated_ir_type(Gep, IR), descends(Gep), gep_offset(Gep, Bytes).

member_address(Gep, Name, Offset) :- selects_member(Gep, Name, Offset).
member_address(V, Name, Offset) :- member_address(Base, Name, Offset), moved(V, Base, _, _), !selects_member(V, _, _), !inner_member(V, _).
member_address(V, Name, Sum) :- member_address(Base, Name, Offset), inner_member(V, Bytes), gep_base(V, Base), Sum = fn:plus(Offset, Bytes).
member_address(To, Name, Offset) :-
  member_address(From, Name, Offset), merged(To, From), own_member(M, Name, Offset), value_ir_type(To, IR), ir_type(IR, M, _).

# Only these go round a loop, where the others could grow without end.
own_member(M, Name, Offset) :- selects_member(Gep, Name, Offset), stated_ir_type(Gep, IR), ir_type(IR, M, _).

# An address that a subscript or a loop has moved.
Decl indexed_address(Address) descr [private(), shared()] bound [/value].

indexed_address(V) :- rooted_address(V, _, _, /indexed).
