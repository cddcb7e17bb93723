# Lining up a prototype of the model file with a compiled signature. The ABI may add a pointer for
# the result, pass a struct through a pointer, or split one in two. Arguments that do not line up
# get no types rather than wrong ones; so does the result.

slot_type(T) :- model_argument(_, _, _, T).
slot_type(T) :- model_result(_, _, T).

# Each form of a type on the way to its core. Only the core matches the rules below.
slot_form(T, T) :- slot_type(T).
slot_form(T, Inner) :- slot_type(T), :match_field(T, /const, Inner).
slot_form(T, Core) :- slot_type(T), alias_core(T, Core).

scalar_slot(T, Kind, Bytes) :- slot_type(T), arithmetic_type(T, Kind, Bytes).
scalar_slot(T, /pointer, Bytes) :-
  slot_form(T, Core), :match_field(Core, /pointer_to, To), Core = {/pointer_to: To}, model_pointer_size(Bytes).
scalar_slot(T, /pointer, Bytes) :- slot_form(T, Core), :match_field(Core, /pointer_to, _), :match_field(Core, /bytes, Bytes).

aggregate_slot(T, Bytes) :- slot_form(T, Core), aggregate_type(Core), model_size(Core, Bytes).

# Pointers and integers stand in for each other in lifted code, but floats travel in other registers.
carries(/int, Kind) :- integer_kind(Kind).
carries(/int, /pointer).
carries(/pointer, Kind) :- carries(/int, Kind).
carries(/float, /float).
carries(/float, /generic).

hidden_result(Subject, At) :- source_prototype(Subject, _, _), attribute(Subject, At, /sret).

# The index in the prototype of each parameter of the IR.
source_index(Subject, N, N, IR) :-
  source_prototype(Subject, Signature, _), ir_type_part(Signature, N, IR), !hidden_result(Subject, _).
source_index(Subject, N, N, IR) :-
  hidden_result(Subject, At), source_prototype(Subject, Signature, _), ir_type_part(Signature, N, IR), N < At.
source_index(Subject, N, Index, IR) :-
  hidden_result(Subject, At), source_prototype(Subject, Signature, _), ir_type_part(Signature, N, IR), N > At,
  Index = fn:minus(N, 1).

paired(Subject, N, IR, T) :- source_index(Subject, N, Index, IR), source_prototype(Subject, _, P), model_argument(P, Index, _, T).

returned(Subject, IR, P) :- source_prototype(Subject, Signature, P), ir_type_element(Signature, IR), !hidden_result(Subject, _).
returned_part(Subject, 0, IR) :- returned(Subject, IR, P), !model_result(P, 1, _), !ir_type(IR, _, /void).
returned_part(Subject, N, Part) :- returned(Subject, IR, P), model_result(P, 1, _), ir_type_part(IR, N, Part).
paired_result(Subject, N, IR, T) :- returned_part(Subject, N, IR), source_prototype(Subject, _, P), model_result(P, N, T).

compared(IR, T) :- paired(_, _, IR, T).
compared(IR, T) :- paired_result(_, _, IR, T).

holds(IR, T) :-
  compared(IR, T), scalar_slot(T, Kind, Bytes), ir_type(IR, _, Class), carries(Class, Kind), stored_bytes(IR, Bytes).
holds(IR, T) :- compared(IR, T), aggregate_slot(T, Bytes), ir_type_size(IR, Room), Bytes <= Room.

by_address(Subject, N, T) :- paired(Subject, N, _, T), attribute(Subject, N, /byval).
by_address(Subject, N, T) :- paired(Subject, N, IR, T), aggregate_slot(T, _), ir_type(IR, _, /pointer), !holds(IR, T).

passed(Subject, N, T) :- paired(Subject, N, IR, T), holds(IR, T), !by_address(Subject, N, T).
passed(Subject, N, Pointer) :- by_address(Subject, N, T), Pointer = {/pointer_to: T}.

# A function or call whose /arguments or /result do not line up with its prototype.
Decl misfit(Subject, Part) descr [private()] bound [/value, /name].

misfit(Subject, /arguments) :- source_index(Subject, N, _, _), !passed(Subject, N, _).
misfit(Subject, /arguments) :- source_prototype(Subject, _, P), model_argument(P, Index, _, _), !source_index(Subject, _, Index, _).

result_held(Subject, N) :- paired_result(Subject, N, IR, T), holds(IR, T).

misfit(Subject, /result) :- returned_part(Subject, N, _), !result_held(Subject, N).
misfit(Subject, /result) :- returned(Subject, _, P), model_result(P, N, _), !result_held(Subject, N).

model_parameter(Subject, N, T) :- passed(Subject, N, T), !misfit(Subject, /arguments).
model_parameter(Subject, At, Pointer) :-
  hidden_result(Subject, At), source_prototype(Subject, _, P), model_result(P, 0, T), !misfit(Subject, /arguments),
  Pointer = {/pointer_to: T}.

returns_as(Subject, P) :- returned(Subject, _, P), !misfit(Subject, /result).
