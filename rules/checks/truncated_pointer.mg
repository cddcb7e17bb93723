# truncated-pointer. Taking a few bits of an address on purpose, to align or to hash it, is left alone.

address_cast(/ptrtoint).
address_cast(/ptrtoaddr).

# A number that only travels as a pointer, such as a callback's argument, loses nothing.
made_from_number(P) :- inst(P, _, /inttoptr).
made_from_number(Copy) :- made_from_number(P), copy_flow(P, Copy, Step), Step != /cast, value_ir_type(Copy, _).

address(I, Pointer, Bits) :-
  address_cast(Opcode), inst(I, _, Opcode), operand(I, 0, Pointer), !made_from_number(Pointer),
  value_ir_type(Pointer, IR), ir_type_bits(IR, Bits).
address(Copy, Pointer, Bits) :- address(V, Pointer, Bits), plain_copy(Copy, V), integer_bits(V, Bits), integer_bits(Copy, Bits).

cut(I, Pointer, Bits, Kept) :- address(I, Pointer, Bits), integer_bits(I, Kept), Kept < Bits.
cut(I, Pointer, Bits, Kept) :-
  address(V, Pointer, Bits), integer_bits(V, Bits), operand(I, 0, V), inst(I, _, /trunc), integer_bits(I, Kept),
  !inst_flag(I, /nuw), !inst_flag(I, /nsw).

holder(I, I) :- cut(I, _, _, _).
holder(I, Copy) :- holder(I, V), copy_flow(V, Copy, Step), Step != /cast, integer_bits(Copy, _).
holder(I, Wider) :- holder(I, V), operand(Wider, 0, V), inst(Wider, _, /zext), operand(Mask, 0, Wider), inst(Mask, _, /and).

# Masks, hashes, and differences of two addresses, need only the low bits.
low_bits_suffice(Opcode) :- :list:member(Opcode, [/and, /urem, /srem, /xor, /mul, /lshr, /ashr, /shl, /sub]).

only_stores(Store) :- holder(_, V), slot_store(_, Store, V).

kept_whole(I) :-
  holder(I, V), operand(User, _, V), inst(User, _, Opcode), !low_bits_suffice(Opcode), !holder(I, User), !only_stores(User),
  !reassociated(User).

# The optimiser narrows a difference of addresses, and then reorders its terms.
reassociated(I) :- holder(_, V), operand(I, _, V), inst(I, F, /add), optimised_function(F).

# An address that is also shifted down is being taken apart.
in_pieces(Pointer) :- address(V, Pointer, _), operand(Shift, 0, V), inst(Shift, _, /lshr), operand(Shift, 1, C), constant_int(C, Count), Count >= 8.

faulty(I) :- cut(I, Pointer, _, Kept), Kept > 1, kept_whole(I), !in_pieces(Pointer).

# Inlining copies a place.
place(I, M, File, Line, Column) :-
  faulty(I), inline_depth(I, _), source_location(I, File, Line, Column), Line > 0, inst(I, F, _), module_symbol(F, M, _, _, _).
first_copy(M, File, Line, Column, First) :- place(I, M, File, Line, Column) |> do fn:group_by(M, File, Line, Column), let First = fn:min(I).
repeated(I) :- place(I, M, File, Line, Column), first_copy(M, File, Line, Column, First), I != First.

reported(I, Pointer, Bits, Kept) :- faulty(I), !repeated(I), cut(I, Pointer, Bits, Kept).

finding_subject(/truncated-pointer, I, Pointer) :- reported(I, Pointer, _, _).

subject(I, Name) :- finding_variable(/truncated-pointer, I, Variable), Name = fn:string:concat("the pointer '", Variable, "'").
subject(I, "a pointer") :- reported(I, _, _, _), !finding_variable(/truncated-pointer, I, _).

use_finding(/truncated-pointer, I, 0, Message) :-
  reported(I, _, Bits, Kept), subject(I, Subject),
  Message = {/text: [Subject, " of ", Bits, " bits is cut to an integer of ", Kept]}.
