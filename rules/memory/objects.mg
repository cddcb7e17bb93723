# The variable that an address lies in, and who else can know that variable's address.

# The address is computed from that of an alloca, a global, an allocation or a pointer parameter.
Decl inside_object(Address, Object) descr [private()] bound [/value, /value].

# Kind is /local, /global, /heap or /given (by the caller).
Decl object_kind(Object, Kind) descr [private()] bound [/value, /name].

# Only addresses that are inside_object it can point into the object.
Decl sealed_object(Object) descr [private()] bound [/value].

# Its own function lets the address out of sight.
Decl let_out(Object) descr [private()] bound [/value].

# A call gives an address inside the object to a parameter of a function of the program.
Decl lent_as(Object, Call, Index, Parameter) descr [private()] bound [/value, /inst, /number, /value].

# A global, as linked_global names it, that only the program's own stores to it can change.
Decl closed_global(Global) descr [private(), whole()] bound [/value].

# A global variable with an initial value, as linked_global names it. Kind is /constant or /variable.
Decl defined_global(Global, Kind, Bytes) descr [private(), whole()] bound [/value, /name, /number].

# A function whose types say what it accesses.
Decl typed_function(Func) descr [private()] bound [/func].

# The address is that of a scalar at this offset in some struct, or lies in an array of scalars there.
Decl in_member(Address, Offset) descr [private()] bound [/value, /number].

# A call of a modest_function.
Decl modest_call(Inst, Name) descr [private()] bound [/inst, /string].

# The globals, as linked_global names them, whose address may be out of sight.
Decl open_global(Global) descr [private(), whole()] bound [/value].

modest_call(I, Name) :- modest_function(Name), library_callee(I, Name).

allocates(Name) :- :list:member(Name, ["malloc", "calloc", "_Znwm", "_Znam"]).

object_kind(A, /local) :- inst(A, _, /alloca), !stack_slot(A).
object_kind(G, /global) :- global_variable(G, _).
object_kind(I, /heap) :- allocates(Name), modest_call(I, Name).
object_kind(P, /given) :- given(P).

given(P) :- param(_, _, P), value_ir_type(P, IR), ir_type(IR, _, /pointer).

carries(/getelementptr, 0).
carries(/add, 0).
carries(/add, 1).

derives(I, V) :- same_bits(V, I, _).
derives(C, V) :- carries(Opcode, N), constant_expression(C, Opcode), constant_operand(C, N, V).
derives(I, V) :- returns_argument(Name, _), modest_call(I, Name), call_site(I, _, First, Count), Count > 0, operand(I, First, V).
derives(Load, V) :- slot_store(Slot, Store, V), slot_content(Load, Slot, Store).

inside_object(Object, Object) :- object_kind(Object, _).
inside_object(Derived, Object) :- inside_object(V, Object), derives(Derived, V).
inside_object(I, Object) :- inside_object(V, Object), operand(I, N, V), inst(I, _, Opcode), carries(Opcode, N).

# The uses of an address. Whatever is not known to keep it in sight lets it out.

watched(V, Object) :- inside_object(V, Object), !object_kind(Object, /heap), !constant_global(Object).

used(Object, I, N) :- watched(V, Object), operand(I, N, V), inst(I, _, Opcode), !contained(Opcode, N).

contained(/load, 0).
contained(/store, 1).
contained(/icmp, 0).
contained(/icmp, 1).
contained(Opcode, N) :- carries(Opcode, N).
contained(Opcode, 0) :- :list:member(Opcode, [/bitcast, /addrspacecast, /ptrtoint, /inttoptr, /freeze]).

merged_store(Store) :- slot_merge(Slot, _, _, Store), slot_store(Slot, Store, _).

in_sight(I, 0) :- slot_store(_, I, _), !merged_store(I).
in_sight(I, N) :- used(_, I, N), modest_call(I, Name), !keeps_argument(Name, N).
in_sight(I, N) :- lent_as(_, I, N, _).

lent_as(Object, I, N, Parameter) :-
  used(Object, I, N), definite_call(I, F), call_site(I, _, 0, _), pointer_parameter(F, N, Parameter).

Decl pointer_parameter(Func, Index, Parameter) descr [private(), whole()] bound [/func, /number, /value].
pointer_parameter(F, N, P) :- param(F, N, P), given(P).

let_out(Object) :- used(Object, I, N), !in_sight(I, N).
let_out(G) :- watched(V, G), constant_element(_, _, _, V).
let_out(G) :- watched(V, G), global_initializer(_, V).
let_out(G) :- watched(V, G), alias_of(_, V).
let_out(G) :- watched(V, G), constant_operand(C, _, V), !inside_object(C, G).

handed_on(P, Further) :- lent_as(P, _, _, Further), object_kind(P, /given).

kept(P) :- let_out(P), object_kind(P, /given).
kept(P) :- kept(Further), handed_on(P, Further).

escaped(A) :- let_out(A).
escaped(A) :- lent_as(A, _, _, P), kept(P), object_kind(A, /local).

sealed_object(A) :- object_kind(A, /local), !escaped(A).
sealed_object(G) :- constant_global(G).
sealed_object(G) :- linked_global(G, One), closed_global(One).

opened(G) :- let_out(G), object_kind(G, /global).
opened(G) :- lent_as(G, _, _, _), object_kind(G, /global).
opened(G) :- used(G, I, _), object_kind(G, /global), modest_call(I, _), memory_write(I, Address, _), inside_object(Address, G).
opened(G) :- global_variable(G, _), module_symbol(G, M, _, Linkage, _), Linkage != /internal, Linkage != /private, !whole_program(M).

# One module may declare constant what another defines as a variable.
opened(G) :- constant_global(G), module_symbol(G, _, _, _, /declared).

# In machine code it is a guess where one variable ends, so a write to its neighbour may reach it.
opened(G) :- machine_module(M), module_symbol(G, M, _, _, _), global_variable(G, _).

open_global(One) :- opened(G), linked_global(G, One).

# Where several definitions could be meant, the initial value is in doubt.
open_global(One) :- ambiguous_symbol(G), linked_global(G, One).

initialized(G, Bytes) :- linked_global(G, G), global_initializer(G, _), global_variable(G, IR), ir_type_size(IR, Bytes).

defined_global(G, /variable, Bytes) :- initialized(G, Bytes), !constant_global(G).
defined_global(G, /constant, Bytes) :- initialized(G, Bytes), constant_global(G), !module_symbol(G, _, _, /weak, _).

closed_global(G) :- defined_global(G, /variable, _), !open_global(G).

# Unoptimised code still says which member of a struct it means, and moves each type as itself.
typed_function(F) :- function_level(F, /plain), module_symbol(F, M, _, _, _), !lifted_module(M).

member(Gep, Offset, Part) :-
  typed_function(F), inst(Gep, F, /getelementptr), stated_ir_type(Gep, IR), ir_type(IR, _, /struct), !operand(Gep, 3, _),
  operand(Gep, 2, C), constant_int(C, N), ir_type_part(IR, N, Part), ir_type_offset(IR, N, Offset).

in_array(Gep, Offset) :- member(Gep, Offset, Part), ir_type(Part, _, /array), ir_type_element(Part, IR), ir_type_bits(IR, _).
in_array(Gep, Offset) :- in_array(Base, Offset), operand(Gep, 0, Base), inst(Gep, _, /getelementptr), !member(Gep, _, _).

in_member(Gep, Offset) :- member(Gep, Offset, Part), ir_type_bits(Part, _).
in_member(Gep, Offset) :- in_array(Gep, Offset).
