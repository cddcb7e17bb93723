# Memory that the checks follow without points-to analysis: a global or local variable at a constant
# offset, and a field of a named struct type, in whatever object.

variable(G, Canonical) :- linked_global(G, Canonical).
variable(A, A) :- inst(A, _, /alloca), !stack_slot(A).

based_on(Gep, Base) :- gep_offset(Gep, _), operand(Gep, 0, Base).
based_on(Gep, Base) :- gep_offset(Gep, _), constant_operand(Gep, 0, Base).

inside(V, Owner, 0) :- variable(V, Owner).
inside(Cast, Owner, Offset) :- inside(V, Owner, Offset), same_bits(V, Cast, /cast).
inside(Gep, Owner, Sum) :-
  inside(Base, Owner, Offset), based_on(Gep, Base), !gep_stride(Gep, _, _), gep_offset(Gep, Bytes), Sum = fn:plus(Offset, Bytes).

accesses(I, Address) :- memory_use(I, Address, IR), ir_type(IR, _, /int).

# Clang numbers the anonymous structs of each module anew, so their names identify nothing.
struct_name(IR, Name) :-
  ir_type(IR, _, /struct), ir_type_text(IR, Name), :string:starts_with(Name, "%"), !anonymous(IR).
anonymous(IR) :- ir_type(IR, _, /struct), ir_type_text(IR, Name), :string:contains(Name, ".anon").

# The optimiser indexes past a struct's end to reach other things.
field_address(Gep, Name, Offset) :-
  struct_name(IR, Name), stated_ir_type(Gep, IR), gep_offset(Gep, Offset), ir_type_size(IR, Bytes), Offset >= 0, Offset < Bytes.

escapes(Owner) :- inside(V, Owner, _), operand(I, N, V), !stays_inside(I, N).
escapes(Owner) :- inside(V, Owner, _), constant_element(_, _, _, V).
escapes(Owner) :- inside(V, Owner, _), global_initializer(_, V).
escapes(G) :- global_variable(G, _), module_symbol(G, _, _, Linkage, _), Linkage != /internal, Linkage != /private, linked_global(G, G).

uses_inside(I, N) :- inside(V, _, _), operand(I, N, V).
stays_inside(I, 0) :- uses_inside(I, 0), inst(I, _, /load).
stays_inside(I, 1) :- uses_inside(I, 1), inst(I, _, /store).
stays_inside(I, 0) :- uses_inside(I, 0), inside(I, _, _).
stays_inside(I, N) :- uses_inside(I, N), call_name(I, Name), :string:starts_with(Name, "lifetime.").

closed_cell_owner(Owner) :- variable(Owner, Owner), !escapes(Owner).

in_closed(Address) :- inside(Address, Owner, _), closed_cell_owner(Owner).

named_cell(I, Owner, Offset) :- inside(Address, Owner, Offset), accesses(I, Address).
named_cell(I, Name, Offset) :- field_address(Address, Name, Offset), !in_closed(Address), accesses(I, Address).

cell_content(Owner, Offset, V, B) :- named_cell(I, Owner, Offset), inst(I, _, /store), operand(I, 0, V), inst_block(I, B).

# A constant is the same in every block, so it borrows that of a load.
initial(G, 0, C) :- global_initializer(G, C), closed_cell_owner(G).
initial(G, Sum, Element) :- initial(G, Offset, C), constant_element(C, _, Bytes, Element), Sum = fn:plus(Offset, Bytes).

first_block(G, Offset, First) :-
  initial(G, Offset, C), named_cell(I, G, Offset), inst_block(I, B) |> do fn:group_by(G, Offset), let First = fn:min(B).

cell_content(G, Offset, C, B) :- initial(G, Offset, C), constant_int(C, _), first_block(G, Offset, B).
