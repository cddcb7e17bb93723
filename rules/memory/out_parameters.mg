# Integers that are filled through a pointer, as n is in parse(text, &n), where every write is seen.

# The object is a local or a pointer parameter. Nothing but loads, stores and calls of the program uses its address.
Decl single_object(Object) descr [private(), whole()] bound [/value].
Decl stored_size(Object, Bits) descr [private(), whole()] bound [/value, /number].
Decl single_lent(Object, Parameter) descr [private(), whole()] bound [/value, /value].

moves(/getelementptr).
moves(/add).

candidate(P) :- object_kind(P, /given).
candidate(A) :- object_kind(A, /local), stated_ir_type(A, IR), ir_type(IR, _, /int).

address(V, Object) :- candidate(Object), inside_object(V, Object).

stores(Object, Store, V) :- address(Address, Object), operand(Store, 1, Address), inst(Store, _, /store), operand(Store, 0, V).

mixed(Object) :- address(V, Object), inst(V, _, Opcode), moves(Opcode).
mixed(Object) :- address(V, Object), operand(I, _, V), modest_call(I, Name), Name != "lifetime.start", Name != "lifetime.end".
mixed(Object) :- stores(Object, _, V), !integer_bits(V, _).

single(Object) :- candidate(Object), !mixed(Object), !let_out(Object).

single_object(Object) :- single(Object).
stored_size(Object, Bits) :- single(Object), stores(Object, _, V), integer_bits(V, Bits).
single_lent(Object, P) :- single(Object), lent_as(Object, _, _, P).

# What the callees do counts too.

spoilt(Object) :- single_lent(Object, P), !single_object(P).
spoilt(Object) :- spoilt(P), single_lent(Object, P).

written(Object, Bits) :- stored_size(Object, Bits).
written(Object, Bits) :- written(P, Bits), single_lent(Object, P).

widths(Object, Count) :- written(Object, Bits) |> do fn:group_by(Object), let Count = fn:count().

filled_integer(Object, Bits) :- widths(Object, 1), written(Object, Bits), !spoilt(Object).

filling_store(Object, Store) :- single(Object), filled_integer(Object, _), stores(Object, Store, _).
filling_call(Object, Call, P) :- single(Object), filled_integer(Object, _), lent_as(Object, Call, _, P), filled_integer(P, _).

filled_read(Load, A) :-
  object_kind(A, /local), filled_integer(A, Bits), address(Address, A), operand(Load, 0, Address), inst(Load, _, /load), integer_bits(Load, Bits),
  !unsteady_load(Load).
