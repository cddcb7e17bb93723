# The types of parameters, results and other values.

# The type of a defined function's slot.
Decl mode_slot_type(Func, Slot, Mode, Type) descr [private(), shared()] bound [/func, /slot, /name, /type].

# The type of a parameter, or of an instruction's result that neither its subject nor its class types.
Decl mode_value_type(Value, Mode, Type) descr [private(), shared()] bound [/value, /name, /type].

# The type of a value for which only its IR type speaks.
Decl bare_type(IRType, Mode, Type) descr [private(), shared()] bound [/ir_type, /name, /type].

rounded(/sure, /generic).
rounded(/guess, /signed).

lane(IR, Lane) :- ir_type(IR, _, /vector), ir_type_element(IR, Lane).

simple(IR, Mode, {/primitive: /unsigned, /bytes: 1}) :- ir_type(IR, _, /int), ir_type_bits(IR, 1), recovery_mode(Mode).
simple(IR, Mode, Type) :- ir_type(IR, _, /int), !ir_type_bits(IR, 1), rounded(Mode, Kind), sized_type(IR, Kind, Type).
simple(IR, Mode, Type) :- lane(IR, Lane), ir_type(Lane, _, /int), rounded(Mode, Kind), sized_type(IR, Kind, Type).
simple(IR, Mode, Type) :- recovery_mode(Mode), sized_type(IR, /float, Type).
simple(IR, Mode, Type) :- recovery_mode(Mode), sized_type(IR, /pointer, Type).
simple(IR, Mode, {/primitive: /void, /bytes: 0}) :- ir_type(IR, _, /void), recovery_mode(Mode).
simple(IR, Mode, {/primitive: /bool, /bytes: 1}) :- ir_type(IR, _, /bool), recovery_mode(Mode).

# A pair is how a small struct is returned. Other aggregates are bytes.
pair(IR, Mode, Type) :-
  ir_type(IR, _, /struct), ir_type_part(IR, 1, B), !ir_type_part(IR, 2, _), ir_type_part(IR, 0, A),
  simple(A, Mode, First), simple(B, Mode, Second), Type = {/values: [First, Second]}.

byte(/sure, {/primitive: /generic, /bytes: 1}).
byte(/guess, {/primitive: /unsigned, /bytes: 1}).

bytes(IR, Mode, Type) :-
  ir_type_size(IR, Bytes), Bytes > 0, byte(Mode, Byte), !simple(IR, Mode, _), !pair(IR, Mode, _), Type = {/array_of: Byte, /count: Bytes}.

bare_type(IR, Mode, Type) :- simple(IR, Mode, Type).
bare_type(IR, Mode, Type) :- pair(IR, Mode, Type).
bare_type(IR, Mode, Type) :- bytes(IR, Mode, Type).
bare_type(IR, Mode, {/primitive: /void, /bytes: 0}) :-
  ir_type(IR, _, _), recovery_mode(Mode), !simple(IR, Mode, _), !pair(IR, Mode, _), !bytes(IR, Mode, _).

# Each slot's variable, subject and IR type. A function that never returns has no variable for its result.
# SPIR-V states all but signs, so rules/spirv/recovered.mg makes its types.
slot(F, N, IR) :- param(F, N, P), value_ir_type(P, IR), !spirv_type(IR, _).
slot(F, /return, IR) :- basic_block(_, F, 0), function_ir_type(F, S), ir_type_element(S, IR), !spirv_type(IR, _).

slot_variable(F, N, P) :- param(F, N, P).
slot_variable(F, /return, X) :- result_variable(F, X).

narrowed(F, N, Bytes) :- register_bytes(P, Bytes), param(F, N, P).
narrowed(F, /return, Bytes) :- result_bytes(F, Bytes).

slot_bytes(F, Slot, Bytes) :- narrowed(F, Slot, Bytes).
slot_bytes(F, Slot, Bytes) :- slot(F, Slot, IR), ir_type(IR, _, /int), scalar_bytes(IR, Bytes), !narrowed(F, Slot, _).

slot_kind(F, Slot, Mode, Kind, Bytes) :- slot_bytes(F, Slot, Bytes), slot_subject(F, Slot, S), subject_kind(S, Bytes, Mode, Kind).
slot_kind(F, Slot, Mode, /pointer, Bytes) :- slot(F, Slot, IR), scalar_form(IR, /pointer, Bytes), recovery_mode(Mode).

slot_view(F, Slot, View) :- slot_variable(F, Slot, X), pointer_of(X, P), pointee_class(P, C), class_view(C, View).
slot_view(F, N, View) :- param(F, N, P), !pointer_of(P, _), pointee_class(P, C), class_view(C, View).

found(F, Slot, Mode, Type) :- slot_kind(F, Slot, Mode, /pointer, _), slot_view(F, Slot, C), class_pointer_type(C, Mode, Type).
found(F, Slot, Mode, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- slot_kind(F, Slot, Mode, /pointer, _), !slot_view(F, Slot, _).
found(F, Slot, Mode, Type) :- slot_kind(F, Slot, Mode, Kind, Bytes), primitive(Type, Kind, Bytes).

mode_slot_type(F, Slot, Mode, Type) :- slot(F, Slot, _), stated_slot_type(F, Slot, Type), recovery_mode(Mode).
mode_slot_type(F, Slot, Mode, Type) :- found(F, Slot, Mode, Type), !stated_slot_type(F, Slot, _).
mode_slot_type(F, Slot, Mode, Type) :- slot(F, Slot, IR), bare_type(IR, Mode, Type), !found(F, Slot, Mode, _), !stated_slot_type(F, Slot, _).

recovered_type(F, Slot, Type) :- mode_slot_type(F, Slot, /sure, Type).
guessed_type(F, Slot, Type) :- mode_slot_type(F, Slot, /guess, Type).

result(I, IR) :- inst(I, F, _), function(F, _), value_ir_type(I, IR), !ir_type(IR, _, /void), !stack_slot(I), !spirv_type(IR, _).

# A load of a parameter's slot has the parameter's stated type.
stated(I, Type) :- result(I, _), stated_value_type(I, Type).
stated(I, Type) :- slot_load(_, I), variable_of(I, P), param(_, _, P), stated_value_type(P, Type), !stated_value_type(I, _).

integer(I, S, Bytes) :- subject_of(I, S), integer_value(I, Bytes), result(I, IR), ir_type(IR, _, /int), !stated(I, _).

# A word may be an address by one mode only.
word_address(I, Mode) :- subject_kind(S, Bytes, Mode, /pointer), integer(I, S, Bytes).
no_address(I, Mode) :- word_address(I, _), recovery_mode(Mode), !word_address(I, Mode).

address(I) :- result(I, IR), scalar_form(IR, /pointer, _), !stated(I, _).
address(I) :- word_address(I, _).

view(I, View) :- variable_of(I, X), pointer_of(X, P), pointee_class(P, C), class_view(C, View).

# The address of a field that goes nowhere else points to what is accessed through it.
first_access(X, First) :-
  inner_address(X), variable_of(Address, X), memory_use(I, Address, IR), cell_access(I, C, Offset, Form, Bytes)
  |> do fn:group_by(X), let First = fn:min(I).
field(V, Cell) :-
  first_access(X, I), variable_of(V, X), !view(V, _), cell_access(I, C, Offset, Form, Bytes), cell_subject(Cell, C, Offset, Form, Bytes).

typed(I, Mode, Type) :- address(I), view(I, C), class_pointer_type(C, Mode, Type), !no_address(I, Mode).
typed(I, Mode, Type) :- address(I), field(I, Cell), cell_type(Cell, Mode, Target), !no_address(I, Mode), Type = {/pointer_to: Target}.
typed(I, Mode, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- address(I), !view(I, _), !field(I, _), recovery_mode(Mode), !no_address(I, Mode).
typed(I, Mode, Type) :- integer(I, S, Bytes), subject_kind(S, Bytes, Mode, Kind), primitive(Type, Kind, Bytes).

plain(I, Mode, Type) :- stated(I, Type), recovery_mode(Mode).
plain(I, Mode, Type) :- result(I, IR), !stated(I, _), bare_type(IR, Mode, Type), !typed(I, Mode, _).
plain(P, Mode, Type) :- param(F, N, P), mode_slot_type(F, N, Mode, Type).

# A stack slot points to what is loaded from it, or else to the parameter that it holds.
slot_load_first(Slot, First) :- slot_load(Slot, I) |> do fn:group_by(Slot), let First = fn:min(I).
slot_store_first(Slot, First) :- slot_store(Slot, I, V), !constant_kind(V, _) |> do fn:group_by(Slot), let First = fn:min(V).

held(Slot, I) :- slot_load_first(Slot, I).
held(Slot, V) :- slot_store_first(Slot, V), !slot_load(Slot, _).

content(Slot, Mode, Type) :- held(Slot, V), typed(V, Mode, Type).
content(Slot, Mode, Type) :- held(Slot, V), plain(V, Mode, Type).

mode_value_type(V, Mode, Type) :- plain(V, Mode, Type).
mode_value_type(Slot, Mode, Type) :- content(Slot, Mode, Target), inst(Slot, _, /alloca), Type = {/pointer_to: Target}.
mode_value_type(Slot, Mode, {/pointer_to: {/primitive: /void, /bytes: 0}}) :-
  stack_slot(Slot), inst(Slot, _, /alloca), !slot_load(Slot, _), !content(Slot, _, _), recovery_mode(Mode).

recovered_value_type(V, Type) :- typed(V, /sure, Type).
recovered_value_type(V, Type) :- mode_value_type(V, /sure, Type).
guessed_value_type(V, Type) :- typed(V, /guess, Type).
guessed_value_type(V, Type) :- mode_value_type(V, /guess, Type).

# The names of the evidence and links that speak for a slot's classes.
Decl slot_reason(Func, Slot, Reason) descr [private(), shared()] bound [/func, /slot, /name].

slot_reason(F, Slot, /declared) :- slot(F, Slot, _), stated_slot_type(F, Slot, _).
slot_reason(F, Slot, Name) :- slot_subject(F, Slot, S), !stated_slot_type(F, Slot, _), deciding_reason(S, Name).
