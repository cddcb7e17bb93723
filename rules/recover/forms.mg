# What kind of code the input is, and what the IR itself says of each value.

# A module that does its address arithmetic in integers, as binary lifters do.
Decl lifted_module(Module) descr [private()] bound [/module].

leaning(/inttoptr, 1).
leaning(/getelementptr, -1).

balance(M, Sum) :-
  leaning(Opcode, Weight), inst(I, F, Opcode), module_symbol(F, M, Name, Linkage, State)
  |> do fn:group_by(M), let Sum = fn:sum(Weight).

signature(S) :- module_symbol(F, _, _, _, /defined), function_ir_type(F, S).
passes_pointers(M) :- signature(S), ir_type_part(S, _, IR), ir_type(IR, M, /pointer).
passes_pointers(M) :- signature(S), ir_type_element(S, IR), ir_type(IR, M, /pointer).

lifted_module(M) :- balance(M, Sum), Sum >= 0.
lifted_module(M) :- module(M, _, /llvm), !balance(M, _), !passes_pointers(M).

# The form of a scalar IR type: /float, /pointer, /integer, or /word for an integer of lifted code
# that is as wide as a pointer, and so may be one.
Decl scalar_form(IRType, Form, Bytes) descr [private()] bound [/ir_type, /name, /number].

word(IR) :- lifted_module(M), pointer_bytes(M, Bytes), ir_type(IR, M, /int), scalar_bytes(IR, Bytes).

scalar_form(IR, /word, Bytes) :- word(IR), scalar_bytes(IR, Bytes).
scalar_form(IR, /integer, Bytes) :- ir_type(IR, _, /int), !word(IR), scalar_bytes(IR, Bytes).
scalar_form(IR, /pointer, Bytes) :- ir_type(IR, _, /pointer), scalar_bytes(IR, Bytes).
scalar_form(IR, /float, Bytes) :- ir_type(IR, _, /float), scalar_bytes(IR, Bytes).

# An IR type whose values may be addresses.
Decl address_ir_type(IRType) descr [private()] bound [/ir_type].

address_ir_type(IR) :- scalar_form(IR, /word, _).
address_ir_type(IR) :- scalar_form(IR, /pointer, _).

# A value of the form /word.
Decl word_value(Value) descr [private()] bound [/value].

word_value(V) :- word(IR), value_ir_type(V, IR).

# Whether a function is /plain, as -O0 leaves it, or /optimised. The optimiser picks signed and
# unsigned operations freely where it has proved that they agree, so evidence counts differently.
Decl function_level(Func, Level) descr [private()] bound [/func, /name].

keeps_slots(F) :- slot_load(_, I), inst(I, F, _), !inst_flag(I, /volatile).

function_level(F, /plain) :- keeps_slots(F).
function_level(F, /optimised) :- function(F, _), !keeps_slots(F).
