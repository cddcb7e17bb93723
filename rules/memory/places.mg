# A name for each address, which is equal for addresses that must be. Each round also uses the loads that the
# round before found equal, and visits only the functions that have such loads.

# The function is visited in this round.
Decl revisited(Round, Func) descr [private(), staged(Round, "deepest_place", /fixed)] bound [/number, /func].

# An address is Root plus a constant, and Root is neither a copy nor such a sum.
Decl address_root(Address, Root, Offset) descr [private()] bound [/value, /value, /number].

# A value, or an operation on two such names that each have an offset.
Decl address_name(Name) descr [sort(), private()] bound [/value]
  bound [.Struct</by: /name, /scale: /number, /left: /address_name, /right: /address_name, /right_offset: /number, /left_offset: /number>].

# A tracked load or steady_call reads, or a memory_write writes, at an offset from a named address.
Decl named_read(Round, Func, Inst, Name, Offset) descr [private()] bound [/number, /func, /inst, /address_name, /number].
Decl named_write(Round, Inst, Address, Name, Offset) descr [private()] bound [/number, /inst, /value, /address_name, /number].

# Reads of one address and type are one place, which the first of them names.
Decl place_read(Round, Place, Inst) descr [private()] bound [/number, /inst, /inst].

# A store of just that place.
Decl place_write(Round, Place, Store) descr [private()] bound [/number, /inst, /inst].

# The address that a tracked read reads.
Decl read_address(Inst, Address) descr [private()] bound [/inst, /value].

# A block with more than most_writes.
Decl crowded_block(Block) descr [private()] bound [/block].

# A write and its block.
Decl block_write(Block, Inst) descr [private()] bound [/block, /inst].

block_write(B, I) :- memory_write(I, _, _), inst_block(I, B).
block_write(B, I) :- wild_write(I), inst_block(I, B).
block_write(B, I) :- tame_write(I, _), inst_block(I, B).

writes_in(B, Count) :- block_write(B, I) |> do fn:group_by(B), let Count = fn:count().
crowded_block(B) :- writes_in(B, Count), most_writes(Most), Count > Most.

# An optimiser has merged the loads of pointers already.
tracked_type(I, IR) :- inst(I, _, /load), value_ir_type(I, IR), ir_type(IR, _, /int).
tracked_type(I, IR) :- function_level(F, /plain), inst(I, F, /load), value_ir_type(I, IR), ir_type(IR, _, /pointer).

reads(I, Address, IR) :- tracked_type(I, IR), operand(I, 0, Address), !stack_slot(Address), !unsteady_load(I).
reads(I, Argument, Callee) :- steady_call(I, Callee), call_site(I, _, 0, 1), operand(I, 0, Argument), value_ir_type(I, IR), !ir_type(IR, _, /void).

read_address(I, Address) :- reads(I, Address, _).

# Addresses, as far as that needs no round.

constant_sum(I, Base, Bytes) :- inst(I, _, /add), operand(I, 1, C), constant_int(C, Bytes), operand(I, 0, Base).

moved(V, Base, 0) :- address_part(V), exact_copy(V, Base).
moved(Gep, Base, Bytes) :- address_part(Gep), gep_offset(Gep, Bytes), !gep_stride(Gep, _, _), operand(Gep, 0, Base).
moved(Gep, Base, Bytes) :- address_part(Gep), gep_offset(Gep, Bytes), !gep_stride(Gep, _, _), constant_operand(Gep, 0, Base).
moved(I, Base, Bytes) :- address_part(I), constant_sum(I, Base, Bytes).
moved(Sum, Base, Bytes) :-
  address_part(Sum), constant_expression(Sum, /add), constant_operand(Sum, 1, C), constant_int(C, Bytes), constant_operand(Sum, 0, Base).

subscripts(Gep, Count) :- gep_stride(Gep, N, Stride) |> do fn:group_by(Gep), let Count = fn:count().

combined(Gep, /getelementptr, Stride, Base, Index, Bytes) :-
  subscripts(Gep, 1), gep_stride(Gep, N, Stride), operand(Gep, N, Index), operand(Gep, 0, Base), gep_offset(Gep, Bytes).
combined(I, Opcode, Bits, Left, Right, 0) :-
  :list:member(Opcode, [/add, /sub, /mul, /shl]), inst(I, _, Opcode), !constant_sum(I, _, _), integer_bits(I, Bits), operand(I, 0, Left), operand(I, 1, Right).
combined(I, Opcode, Bits, V, V, 0) :- :list:member(Opcode, [/sext, /zext]), inst(I, _, Opcode), integer_bits(I, Bits), operand(I, 0, V).

address_part(V) :- read_address(_, V).
address_part(V) :- memory_write(_, V, _).
address_part(V) :- function_level(F, /plain), inst(I, F, /store), operand(I, 0, V), value_ir_type(V, IR), ir_type(IR, _, /pointer).
address_part(Base) :- moved(_, Base, _).
address_part(Left) :- address_part(V), combined(V, _, _, Left, _, _).
address_part(Right) :- address_part(V), combined(V, _, _, _, Right, _).

address_root(V, V, 0) :- address_part(V), !moved(V, _, _).
address_root(V, Root, Sum) :- address_root(Base, Root, Offset), moved(V, Base, Bytes), Sum = fn:plus(Offset, Bytes).

errno_root(I) :- errno_symbol(Name), modest_call(I, Name).
errno_root(G) :- errno_symbol(Name), module_symbol(G, _, Name, _, _).

read_root(F, I, Root, Offset) :-
  read_address(I, Address), address_root(Address, Root, Offset), !errno_root(Root),
  inst_block(I, B), reachable_block(B), !crowded_block(B), inst(I, F, _).
write_root(F, I, Address, Root, Offset) :- memory_write(I, Address, _), address_root(Address, Root, Offset), inst(I, F, _).

# The rounds.

revisited(0, F) :- read_root(F, _, _, _).
revisited(Next, F) :- learnt(R, Load, _, _), inst(Load, F, _), Next = fn:plus(R, 1).

repeated(R, Load, V) :- place_content(R, F, Load, Place, Store), revisited(R, F), place_write(R, Place, Store), operand(Store, 0, V).
repeated(R, Load, First) :-
  first_reader(R, Place, Content, First), place_content(R, _, Load, Place, Content), Load != First, !place_write(R, Place, Content).
first_reader(R, Place, Content, First) :-
  revisited(R, F), place_content(R, F, Load, Place, Content) |> do fn:group_by(R, Place, Content), let First = fn:min(Load).

learnt(R, Load, Root, Offset) :- repeated(R, Load, V), address_part(Load), address_root(V, Root, Offset), !equals(R, Load, _, _).

equals(Next, Load, Root, Offset) :- learnt(R, Load, Root, Offset), Next = fn:plus(R, 1).
equals(Next, Load, Root, Offset) :- equals(R, Load, Root, Offset), Next = fn:plus(R, 1).

joins(V, By, Scale, Left, LeftOffset, Right, RightOffset, Bytes) :-
  address_part(V), combined(V, By, Scale, A, B, Bytes), address_root(A, Left, LeftOffset), address_root(B, Right, RightOffset).

wanted(R, Root) :- revisited(R, F), read_root(F, _, Root, _).
wanted(R, Root) :- revisited(R, F), write_root(F, _, _, Root, _).
wanted(R, Root) :- wanted(R, Load), equals(R, Load, Root, _).
wanted(R, Left) :- wanted(R, V), joins(V, _, _, Left, _, _, _, _).
wanted(R, Right) :- wanted(R, V), joins(V, _, _, _, _, Right, _, _).

name(R, V, V, 0, 0) :- wanted(R, V), !equals(R, V, _, _), !joins(V, _, _, _, _, _, _, _).
name(R, Load, Name, Sum, Depth) :- name(R, Root, Name, Offset, Depth), equals(R, Load, Root, Bytes), Sum = fn:plus(Offset, Bytes).
name(R, V, Name, Bytes, Depth) :- compound(R, V, Name, Bytes, Depth), deepest_address(Most), Depth <= Most.
name(R, V, V, 0, 0) :- compound(R, V, _, _, Depth), deepest_address(Most), Depth > Most.

parts(R, V, By, Scale, Left, LeftOffset, Right, RightOffset, Bytes, Depth) :-
  wanted(R, V), joins(V, By, Scale, A, AtA, B, AtB, Bytes), name(R, A, Left, MoreA, DepthA), name(R, B, Right, MoreB, DepthB),
  LeftOffset = fn:plus(AtA, MoreA), RightOffset = fn:plus(AtB, MoreB), Depth = fn:plus(fn:greatest(DepthA, DepthB), 1).

# The offset of a subscripted base stays outside the name, so that a[i].x and a[i].y can be told apart.
compound(R, V, Name, Sum, Depth) :-
  parts(R, V, /getelementptr, Scale, Left, LeftOffset, Right, RightOffset, Bytes, Depth), Sum = fn:plus(LeftOffset, Bytes),
  Name = {/by: /getelementptr, /scale: Scale, /left: Left, /left_offset: 0, /right: Right, /right_offset: RightOffset}.
compound(R, V, Name, 0, Depth) :-
  parts(R, V, By, Scale, Left, LeftOffset, Right, RightOffset, _, Depth), By != /getelementptr,
  Name = {/by: By, /scale: Scale, /left: Left, /left_offset: LeftOffset, /right: Right, /right_offset: RightOffset}.

named_read(R, F, I, Name, Sum) :-
  revisited(R, F), read_root(F, I, Root, Offset), name(R, Root, Name, More, _), Sum = fn:plus(Offset, More).
named_write(R, I, Address, Name, Sum) :-
  revisited(R, F), write_root(F, I, Address, Root, Offset), name(R, Root, Name, More, _), Sum = fn:plus(Offset, More).

alike(R, F, Name, Offset, Type, I) :- named_read(R, F, I, Name, Offset), reads(I, _, Type).
group(R, F, Name, Offset, Type, First, Count) :-
  alike(R, F, Name, Offset, Type, I) |> do fn:group_by(R, F, Name, Offset, Type), let First = fn:min(I), let Count = fn:count().

place_write(R, Place, Store) :-
  named_write(R, Store, _, Name, Offset), inst(Store, F, /store), memory_use(Store, _, IR), group(R, F, Name, Offset, IR, Place, _),
  inst_block(Store, B), reachable_block(B), !crowded_block(B).

place_read(R, Place, I) :- group(R, F, Name, Offset, Type, Place, Count), Count > 1, alike(R, F, Name, Offset, Type, I).
place_read(R, Place, Place) :- place_write(R, Place, _).
