# The scalars that a program reads and writes in memory, and how much each access says of them.

# The form in which a scalar type is kept in memory. In lifted code a pointer counts as a /word.
Decl stored_form(IRType, Form, Bytes) descr [private(), shared()] bound [/ir_type, /name, /number].

lifted_pointer(IR) :- lifted_module(M), ir_type(IR, M, /pointer).

stored_form(IR, /word, Bytes) :- lifted_pointer(IR), scalar_form(IR, _, Bytes).
stored_form(IR, Form, Bytes) :- scalar_form(IR, Form, Bytes), widest_scalar(Most), Bytes <= Most, !lifted_pointer(IR).

# The form of a scalar, or of the scalars in an array.
Decl element_form(IRType, Form, Bytes) descr [private()] bound [/ir_type, /name, /number].

element_form(IR, Form, Bytes) :- stored_form(IR, Form, Bytes).
element_form(IR, Form, Bytes) :- ir_type(IR, _, /array), ir_type_element(IR, Element), element_form(Element, Form, Bytes).

# A getelementptr takes an address for one of scalars. Only before optimisation does it name the element that the source has.
Decl scalar_index(Inst, Address, Form, Bytes) descr [private()] bound [/inst, /value, /name, /number].

scalar_index(I, V, Form, Bytes) :-
  function_level(F, /plain), inst(I, F, /getelementptr), stated_ir_type(I, IR), element_form(IR, Form, Bytes), operand(I, 0, V).

# The value that an access writes.
Decl store_writes(Inst, Value) descr [private(), shared()] bound [/inst, /value].

store_writes(I, V) :- data_write(I, V).

# An integer that holds the bits of a float: it is cast to one or from one, perhaps with its sign masked or flipped.
masks(/and). masks(/or). masks(/xor).

float_cast(From, To) :- inst(To, _, /bitcast), operand(To, 0, From).
masked(I, V) :- masks(Opcode), inst(I, _, Opcode), operand(I, 0, V), operand(I, 1, C), constant_int(C, _).

becomes_float(V) :- ir_type(IR, _, /float), value_ir_type(To, IR), float_cast(V, To).
becomes_float(V) :- becomes_float(I), masked(I, V).
was_float(V) :- ir_type(IR, _, /float), value_ir_type(From, IR), float_cast(From, V).
was_float(I) :- was_float(V), masked(I, V).

moves_float(I) :- becomes_float(I), data_access(I, _, _, _).
moves_float(I) :- was_float(V), store_writes(I, V).

# An access at Offset from Base, plus a multiple of Stride if that is not 0.
Decl scalar_access(Inst, Base, Offset, Stride, Form, Bytes) descr [private(), shared()]
  bound [/inst, /pointer_class, /number, /number, /name, /number].

# As scalar_access, by the arithmetic alone: no alias metadata has moved it to a struct.
Decl computed_access(Inst, Base, Offset, Stride) descr [private()] bound [/inst, /pointer_class, /number, /number].

computed_access(I, Base, Offset, Stride) :-
  data_access(I, Address, Lane, _), variable_of(Address, X), address_from(X, Base, Start, Stride), Offset = fn:plus(Start, Lane).
computed_access(I, X, Lane, 0) :- data_access(I, Address, Lane, _), variable_of(Address, X), !computed_address(X).

moved(I, Form, Bytes) :- data_access(I, _, _, IR), stored_form(IR, Form, Bytes), !moves_float(I).
moved(I, /float, Bytes) :- moves_float(I), data_access(I, _, _, IR), stored_form(IR, _, Bytes).

scalar_access(I, Base, Offset, Stride, Form, Bytes) :- computed_access(I, Base, Offset, Stride), !tagged_access(I, _, _), moved(I, Form, Bytes).
scalar_access(I, S, Offset, 0, Form, Bytes) :- tagged_access(I, S, Offset), moved(I, Form, Bytes).

# An access that only moves bytes. The optimiser merges such accesses, so its size may span fields.
Decl blind_access(Inst) descr [private()] bound [/inst].

optimised_store(I, V) :- function_level(F, /optimised), inst(I, F, _), store_writes(I, V).
copied(V) :- optimised_store(_, V), data_access(V, _, _, _).
used_otherwise(V) :- copied(V), operand(I, _, V), !store_writes(I, V).
only_copied(V) :- copied(V), !used_otherwise(V).

blind_access(I) :- optimised_store(I, C), constant_kind(C, _).
blind_access(I) :- optimised_store(I, V), only_copied(V).
blind_access(V) :- only_copied(V).

# An access that shows its bytes to be a member as they stand. The optimiser also reads a part of a
# member, or two at once, and sets bits through whichever of its bytes holds them.
Decl faithful_access(Inst) descr [private()] bound [/inst].

sets_bits(I) :- optimised_store(I, V), masks(Opcode), inst(V, _, Opcode).

faithful_access(I) :- function_level(F, /plain), inst(I, F, _), data_access(I, _, _, _).
faithful_access(I) :- optimised_store(I, _), !blind_access(I), !sets_bits(I).

# An integer access whose value is counted or pointed with, as the bits of a float are not.
Decl numeric_access(Inst) descr [private()] bound [/inst].

numeric(/add). numeric(/sub). numeric(/mul). numeric(/sdiv). numeric(/udiv). numeric(/srem). numeric(/urem).
numeric(/sext). numeric(/zext). numeric(/sitofp). numeric(/uitofp). numeric(/fptosi). numeric(/fptoui).
numeric(/inttoptr). numeric(/ptrtoint). numeric(/switch). numeric(/call).

numeric_access(V) :- data_access(V, _, _, _), operand(I, _, V), inst(I, _, Opcode), numeric(Opcode).
numeric_access(I) :- store_writes(I, V), inst(V, _, Opcode), numeric(Opcode).
numeric_access(I) :- store_writes(I, V), variable_of(V, P), param(_, _, P).

# An address in a global's initial value. All elements of an array count as its first.
Decl initial_address(Global, Offset, Variable, Bytes) descr [private()] bound [/value, /number, /value, /number].

is_array(C) :- constant_kind(C, /aggregate), value_ir_type(C, IR), ir_type(IR, _, /array).
holds_address(C) :- constant_element(C, _, _, V), variable_of(V, _).
holds_address(C) :- constant_element(C, _, _, Part), holds_address(Part).

initial(G, 0, C) :- global_initializer(G, C).
initial(G, Offset, Part) :- initial(G, Offset, C), holds_address(C), is_array(C), constant_element(C, _, _, Part).
initial(G, Offset, Part) :-
  initial(G, Start, C), holds_address(C), !is_array(C), constant_element(C, _, More, Part), Offset = fn:plus(Start, More).

initial_address(G, Offset, X, Bytes) :-
  initial(G, Offset, V), variable_of(V, X), value_ir_type(V, IR), address_ir_type(IR), scalar_bytes(IR, Bytes).
