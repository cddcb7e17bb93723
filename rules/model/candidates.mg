# The types that each value may have: the rows of rev.ng's InitModelTypes. Candidates only grow;
# values.mg joins them.

# An isolated call or pseudo-operation whose result is an LLVM struct.
Decl struct_call(Inst, IRType) descr [private()] bound [/inst, /ir_type].

struct_call(I, IR) :- call_role(I, _), value_ir_type(I, IR), ir_type(IR, _, /struct).

modelled(V, T) :- model_parameter(F, N, T), param(F, N, V).
modelled(I, T) :-
  produced_type(I, 0, T), !produced_type(I, 1, _), !struct_call(I, _), value_ir_type(I, IR), !ir_type(IR, _, /void).
modelled(I, T) :- produced_type(I, 1, _), value_ir_type(I, IR), ir_type(IR, _, /int), plain_type(IR, T).

stated(V, T) :- revng_value(V), modelled(V, T).
stated(V, T) :- revng_value(V), declared_value(V, T, _, _), !modelled(V, _), !lifted_value(V).

lifted_value(V) :- lifted_function(F), inst(V, F, _).
lifted_value(V) :- lifted_function(F), param(F, _, V).

# Candidates flow through phi, select, load and copies.
Decl candidate_type(Value, Type) descr [private()] bound [/value, /type].

candidate_type(V, T) :- stated(V, T).
candidate_type(V, T) :- revng_value(V), inherent(V, T), !stated(V, _).

# Constants.

generic_constant(/int).
generic_constant(/null).
generic_constant(/undef).
generic_constant(/poison).

inherent(C, T) :- generic_constant(Kind), constant_kind(C, Kind), value_ir_type(C, IR), plain_type(IR, T).

# The length of a global array is dropped. A global that holds one ptr has no row in rev.ng.
global_unit(G, IR) :- global_variable(G, IR), !ir_type(IR, _, /pointer).
global_unit(G, Element) :- global_variable(G, IR), ir_type(IR, _, /array), ir_type_element(IR, Element).

inherent(G, T) :- global_unit(G, IR), plain_type(IR, Unit), T = {/pointer_to: Unit}.

address_taken(F) :- lifted_function(F), operand(I, N, F), !call_site(I, F, _, N).
own_prototype(F, P) :- address_taken(F), lifted_prototype(F, P).
own_prototype(F, P) :- source_prototype(F, _, P), function(F, _).

modelled(F, T) :- own_prototype(F, P), T = {/pointer_to: P}.
modelled(F, T) :- lifted_prototype(I, P), call_site(I, F, _, _), function(F, _), !own_prototype(F, _), T = {/pointer_to: P}.

# Instructions that need no operand's type.

inherent(I, T) :- inst(I, _, /alloca), stated_ir_type(I, IR), plain_type(IR, Content), T = {/pointer_to: Content}.

# rev.ng turns these into casts before it types values for the casts that uses need.
Decl resize_type(Inst, Type) descr [private()] bound [/inst, /type].

resize_kind(/sext, /signed).
resize_kind(/zext, /unsigned).
resize_kind(/trunc, /number).

resize_type(I, T) :- resize_kind(Opcode, Kind), inst(I, _, Opcode), value_ir_type(I, IR), sized_type(IR, Kind, T).

inherent(I, T) :- resize_type(I, T).

negated_constant(I, IR) :- role_argument(I, /unary_minus, 0, C), constant_kind(C, /int), value_ir_type(C, IR).

inherent(I, T) :- negated_constant(I, IR), sized_type(IR, /signed, T).

support_call(I) :- call_role(I, /qemu).
support_call(I) :- call_role(I, /helper).
support_call(I) :- intrinsic_name(F, _), call_site(I, F, _, _).

inherent(I, T) :- support_call(I), value_ir_type(I, IR), plain_type(IR, T).
inherent(I, T) :- call_role(I, /binary_not), value_ir_type(I, IR), plain_type(IR, T).
inherent(I, T) :- call_role(I, /boolean_not), primitive(T, /generic, 1).
inherent(I, T) :- call_role(I, /string_literal), T = {/pointer_to: {/primitive: /unsigned, /bytes: 1}}.
inherent(I, T) :- role_argument(I, /print_decorator, 0, V), value_ir_type(V, IR), plain_type(IR, T).

# Several results travel as a struct, through parentheses and phi, to where they are extracted.

carried(I, N, T) :- struct_call(I, _), produced_type(I, N, T).
carried(V, N, T) :- carrier(V), support_call(V), value_ir_type(V, IR), ir_type_part(IR, N, Part), plain_type(Part, T).
carried(I, N, T) :- carrier(I), copy_of(I, V), carried(V, N, T).

carrier(V) :- extracts_entry(_, V, _).
carrier(V) :- carrier(I), copy_of(I, V).

inherent(I, T) :- extracts_entry(I, V, N), carried(V, N, T).

# Instructions that hand on an operand's types.

Decl copy_of(Inst, Value) descr [private()] bound [/inst, /value].

copying_role(/parentheses).
copying_role(/copy).
copying_role(/unary_minus).

copy_of(I, V) :- inst(I, _, /phi), operand(I, _, V), !stated(I, _).
copy_of(I, V) :- copying_role(Role), role_argument(I, Role, 0, V), !negated_constant(I, _), !stated(I, _).

# Optimisers freeze ordinary integers, to which rev.ng would give a pointer's size.
copy_of(I, V) :- inst(I, F, /freeze), !lifted_function(F), operand(I, 0, V), !stated(I, _).

candidate_type(I, T) :- copy_of(I, V), candidate_type(V, T).

arms(I, A, B) :- inst(I, _, /select), operand(I, 1, A), operand(I, 2, B), !stated(I, _).

candidate_type(I, T) :- arms(I, A, B), candidate_type(A, T), candidate_type(B, T).

# A reinterpretation keeps a pointer, and makes anything else generic.

address_conversion(/inttoptr).
address_conversion(/ptrtoint).
reinterpreting(Opcode) :- address_conversion(Opcode).
reinterpreting(/bitcast).

reinterprets(C, V) :- address_conversion(Opcode), constant_expression(C, Opcode), constant_operand(C, 0, V).
reinterprets(I, V) :- reinterpreting(Opcode), inst(I, _, Opcode), operand(I, 0, V).
reinterprets(I, V) :- lifted_function(F), inst(I, F, /freeze), operand(I, 0, V).

word_class(/int).
word_class(/pointer).

# In lifted code the generic type has a pointer's size, whatever the width.
reinterpreted(I, V, M, IR) :- reinterprets(I, V), !stated(I, _), value_ir_type(I, IR), ir_type(IR, M, Class), word_class(Class).
keeps_width(I) :- reinterprets(I, _), inst(I, F, _), !lifted_function(F).
as_generic(I, V, T) :- reinterpreted(I, V, _, IR), keeps_width(I), plain_type(IR, T).
as_generic(I, V, T) :- reinterpreted(I, V, M, _), !keeps_width(I), pointer_bytes(M, Bytes), primitive(T, /generic, Bytes).

candidate_type(I, T) :- as_generic(I, V, _), candidate_type(V, T), pointer_width(V, T, _).
candidate_type(I, Generic) :- as_generic(I, V, Generic), candidate_type(V, T), arithmetic_type(T, _, _).
candidate_type(I, Generic) :- as_generic(I, V, Generic), candidate_type(V, T), aggregate_type(T).
candidate_type(I, Generic) :- as_generic(I, V, Generic), candidate_type(V, T), :match_field(T, /array_of, _).

# A load gives the pointee, if that is a scalar of the loaded size.

load_address(I, Address) :- inst(I, _, /load), operand(I, 0, Address), !stated(I, _).
loaded_bytes(I, Bytes) :- load_address(I, _), value_ir_type(I, IR), stored_bytes(IR, Bytes).

pointee(I, T) :-
  load_address(I, Address), candidate_type(Address, Pointer), pointer_core(Address, Pointer, Core), :match_field(Core, /pointer_to, T).

candidate_type(I, T) :- pointee(I, T), arithmetic_type(T, _, Bytes), loaded_bytes(I, Bytes).
candidate_type(I, T) :- pointee(I, T), pointer_width(I, T, Bytes), loaded_bytes(I, Bytes).

# Which candidates and pointees are pointers.

considered(V, T) :- candidate_type(V, T).
considered(I, T) :- pointee(I, T).

pointer_core(V, T, T) :- considered(V, T), :match_field(T, /pointer_to, _).
pointer_core(V, T, Core) :- considered(V, T), :match_field(T, /const, Core), :match_field(Core, /pointer_to, _).
pointer_core(V, T, Core) :- considered(V, T), alias_core(T, Core), :match_field(Core, /pointer_to, _).

# The size of a value's candidate, if that is a pointer. A load also has rows for pointees that it rejects.
Decl pointer_width(Value, Type, Bytes) descr [private()] bound [/value, /type, /number].

pointer_width(V, T, Bytes) :- pointer_core(V, T, Core), :match_field(Core, /bytes, Bytes).
pointer_width(V, T, Bytes) :-
  pointer_core(V, T, Core), :match_field(Core, /pointer_to, To), Core = {/pointer_to: To},
  value_ir_type(V, IR), ir_type(IR, M, _), pointer_bytes(M, Bytes).
