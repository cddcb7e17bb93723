# The edges within a function, and into and out of regions.

# Data goes From one node To another at the instruction Via. Kind is one of
#   /copy     a phi, select, cast, variable, return or element's address
#   /compute  arithmetic, of which To is the result
#   /member   from an address to that of a member, which only raw data fills
#   /load     from an address to what is loaded through it
#   /write    into a region; /read out of one; /within from a region to its address
#   /hold     from region to region: by a copy, or between a pointer's region and what lies behind the pointer
# or one of those of library_step.
Decl flow_step(From, To, Kind, Via) descr [private(), shared()] bound [/flow_node, /flow_node, /name, /value].

Decl computing_opcode(Opcode) descr [private(), shared()] bound [/name].

computing_opcode(Opcode) :-
  :list:member(Opcode, [/add, /sub, /mul, /sdiv, /udiv, /srem, /urem, /shl, /lshr, /ashr, /and, /or, /xor, /sext, /zext, /trunc,
    /fadd, /fsub, /fmul, /fdiv, /frem, /fneg, /fpext, /fptrunc, /fptosi, /fptoui, /sitofp, /uitofp,
    /extractvalue, /insertvalue, /extractelement, /insertelement, /shufflevector]).

# A literal carries nothing.
literal(C) :- constant_kind(C, Kind), Kind != /expression .

flow_step(V, I, /compute, I) :- computing_opcode(Opcode), inst(I, _, Opcode), operand(I, _, V), !literal(V).
flow_step(V, I, /copy, I) :- inst(I, _, /ret), operand(I, 0, V), !literal(V).

# As a number, an address says nothing of the data behind it. Lifted code cannot tell the two apart.
changes_kind(V, I) :- copy_flow(V, I, /cast), address_like(V), !address_like(I).
changes_kind(V, I) :- copy_flow(V, I, /cast), address_like(I), !address_like(V).
becomes_address(V, I) :- copy_flow(V, I, /cast), address_word(V), address_like(I).

flow_step(V, To, /copy, To) :- copy_flow(V, To, Step), Step != /slot, !literal(V), !changes_kind(V, To), !becomes_address(V, To).
flow_step(V, I, /member, I) :- becomes_address(V, I).

assigned(V, Load, Store) :- copy_flow(V, Load, /slot), !literal(V), operand(Load, 0, Slot), slot_store(Slot, Store, V).

flow_step(V, Load, /copy, Store) :- assigned(V, Load, Store).
flow_step(V, Load, /copy, Load) :- copy_flow(V, Load, /slot), !literal(V), !assigned(V, Load, _).

flow_step(Base, Gep, /copy, Gep) :- gep_base(Gep, Base), !selects_member(Gep, _, _), !constant_global(Base), !unnamed_member(Gep).
flow_step(Base, Gep, /member, Gep) :- gep_base(Gep, Base), selects_member(Gep, _, _), !in_structure(Base).
flow_step(Base, I, /copy, I) :- points_inside(I, Base).
flow_step(Canonical, G, /within, G) :- linked_global(G, Canonical), G != Canonical.

# A pointer in a named member does not come from the raw data around it.
linking_load(I) :- memory_access(I, /read, Address), address_like(I), member_address(Address, _, _), !address_word(I).

flow_step(Address, I, /load, I) :-
  memory_access(I, /read, Address), !linking_load(I), !in_header(Address), !unnamed_member(Address), !first_member(Address).

in_header(Address) :- has_header(P), rooted_address(Address, P, Offset, /exact), Offset < 0.

written(Region) :- touched_region(/write, _, _, Region).

# A struct with pointers in it is no raw data. A region or a result that is one anywhere belongs to a
# container or an allocator, and what one user puts in does not come out for another.
Decl serves_all(Result) descr [private(), shared()] bound [/flow_node].

structured(Root) :- memory_access(I, /read, Address), address_like(I), !address_word(I), rooted_address(Address, Root, _, /exact), root_struct(Root, _).
structured(Root) :- linking_load(I), memory_access(I, _, Address), rooted_address(Address, Root, _, _).
structured(Root) :-
  memory_access(I, /write, Address), stated_ir_type(Address, IR), ir_type(IR, _, /struct), !library_struct(IR), operand(I, 0, V), true_pointer(V),
  rooted_address(Address, Root, _, _).

# Optimised code selects a member by its offset alone.
optimised_structure(Root) :- structured(Root), root_struct(Root, _), !variable_of_type(Root, _).

unnamed_member(V) :- optimised_structure(Root), rooted_address(V, Root, Offset, _), Offset != 0.
first_member(V) :- optimised_structure(Root), rooted_address(V, Root, 0, /exact).

in_structure(V) :- structured(Root), !variable_of_type(Root, _), rooted_address(V, Root, _, _), !member_address(V, _, _).

generic(Region) :- structured(Load), memory_access(Load, /read, _), accessed_region(Load, Region), lasting_region(Region).
generic(Region) :-
  structured(Root), rooted_address(V, Root, 0, _), !member_address(V, _, _), operand(I, 0, V), memory_access(I, /write, _), accessed_region(I, Region),
  lasting_region(Region).

generic(Region) :- lasting_region(Region), :match_field(Region, /struct, "%struct.__va_list_tag").

serves_all(Return) :- structured(Call), flow_out(Call, Return, Call).

flow_step(V, Region, /write, I) :- accessed_region(I, Region), memory_access(I, /write, _), operand(I, 0, V), !literal(V), !generic(Region).
flow_step(Region, I, /read, I) :- accessed_region(I, Region), memory_access(I, /read, _).

flow_step(Region, Root, /within, Root) :- root_part(/write, Root, /whole, Region).
flow_step(Region, Holder, /hold, Load) :- behind(/write, Load, Address, Region), touched_region(/write, Address, 0, Holder), !generic(Holder).
flow_step(Holder, Region, /hold, Load) :- behind(/read, Load, Address, Region), touched_region(/read, Address, 0, Holder), !generic(Holder).
flow_step(Source, Target, /hold, I) :-
  library_step(I, From, To, /fill), !struct_copy(I, _, _), touched_region(/read, From, /whole, Source), touched_region(/write, To, /whole, Target).

# A member's address stands for its content where it is handed on.
handed_on(V) :- passes(_, _, V).
handed_on(V) :- inst(I, _, /store), operand(I, 0, V).
handed_on(V) :- returned_value(_, V).

inner_region(V, Region) :- handed_on(V), by_name(V, Name, Offset), Region = {/struct: Name, /at: Offset}.
inner_region(V, Region) :- handed_on(V), by_root(V, Root, At, _), At != 0, root_struct(Root, Name), Region = {/struct: Name, /at: At}.
inner_region(V, Region) :- handed_on(V), by_root(V, Root, At, /member), root_part(/write, Root, At, Region).
inner_region(V, Region) :- handed_on(V), by_root(V, Root, At, _), At != 0, root_part(/write, Root, At, Region).

flow_step(Region, V, /within, V) :- inner_region(V, Region), written(Region).

flow_step(Source, Target, /hold, I) :-
  struct_copy(I, To, From), touched_region(/write, To, At, Target), At != /whole, rooted_address(From, Root, 0, /exact),
  root_part(/write, Root, At, Source).
flow_step(Source, Target, /hold, I) :-
  struct_copy(I, To, From), touched_region(/read, From, At, Source), At != /whole, rooted_address(To, Root, 0, /exact),
  root_part(/read, Root, At, Target).

flow_step(V, I, Kind, I) :- library_step(I, V, I, Kind), !literal(V).
flow_step(V, Region, Kind, I) :- library_step(I, V, Buffer, Kind), Buffer != I, !literal(V), touched_region(/write, Buffer, /whole, Region).
