# Flow within a function.

keeps_bits(/bitcast, /cast).
keeps_bits(/addrspacecast, /cast).
keeps_bits(/ptrtoint, /cast).
keeps_bits(/ptrtoaddr, /cast).
keeps_bits(/inttoptr, /cast).
keeps_bits(/freeze, /freeze).

same_bits(V, I, Step) :- keeps_bits(Opcode, Step), inst(I, _, Opcode), operand(I, 0, V).
same_bits(V, C, Step) :- keeps_bits(Opcode, Step), constant_expression(C, Opcode), constant_operand(C, 0, V).

direct_flow(V, I, Step) :- same_bits(V, I, Step).
direct_flow(V, I, /phi) :- inst(I, _, /phi), operand(I, _, V).
direct_flow(V, I, /select) :- inst(I, _, /select), operand(I, N, V), N > 0.

copy_flow(From, To, Step) :- direct_flow(From, To, Step).

local_flow(From, To, Step) :- direct_flow(From, To, Step).
local_flow(V, Load, /slot) :- reaching_store(Store, Load), slot_store(_, Store, V).

passes(I, Index, V) :-
  call_site(I, _, First, Count), operand(I, N, V), Index = fn:minus(N, First), Index >= 0, Index < Count.

returned_value(F, V) :- inst(I, F, /ret), operand(I, 0, V).

exact_copy(Copy, V) :- same_bits(V, Copy, _).
exact_copy(Load, V) :- slot_content(Load, Slot, Store), slot_store(Slot, Store, V).
exact_copy(Load, First) :- slot_content(Load, Slot, B), slot_reader(Slot, B, First), Load != First.
