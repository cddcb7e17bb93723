# The cores, sizes and shapes of the types that do not come from debug info: the model file's, the C
# library's and a user's. With them, the typing follows these as it does debug info's.

mentioned(T) :- model_definition(T, _).
mentioned(T) :- model_field(_, _, _, _, T).
mentioned(T) :- model_underlying(_, T).
mentioned(T) :- model_argument(_, _, _, T).
mentioned(T) :- model_result(_, _, T).
mentioned(T) :- library_c_type(T).
mentioned(T) :- override_value_type(_, T).
mentioned(T) :- primitive(T, _, _).
mentioned(Inner) :- mentioned(T), wrapper(Form), :match_field(T, Form, Inner).

wrapper(/const).
wrapper(/pointer_to).
wrapper(/array_of).

alias_step(T, U) :- mentioned(T), type_definition(T, /typedef), underlying_type(T, U).
mentioned(U) :- mentioned(T), underlying_type(T, U).
alias_step(T, Inner) :- mentioned(T), :match_field(T, /const, Inner).

core(T, T) :- mentioned(T), !alias_step(T, _).
core(T, Core) :- alias_step(T, U), core(U, Core).

native_pointer(T) :- mentioned(T), :match_field(T, /pointer_to, To), T = {/pointer_to: To}.

size(T, Bytes) :- model_size(T, Bytes).
size(T, Bytes) :- mentioned(T), :match_field(T, /bytes, Bytes), Bytes > 0.
size(T, Bytes) :- native_pointer(T), model_pointer_size(Bytes).
size(T, Bytes) :- alias_step(T, U), size(U, Bytes).
size(T, Bytes) :- array(T, Element, Count), size(Element, Each), Bytes = fn:mult(Count, Each).

array(T, Element, Count) :- mentioned(T), :match_field(T, /array_of, Element), :match_field(T, /count, Count).

source_core(T, Core) :- core(T, Core).
source_size(T, Bytes) :- size(T, Bytes).

source_shape(T, /pointer, 0) :- core(T, Core), native_pointer(Core).
source_shape(T, /float, Bytes) :- mentioned(T), arithmetic_type(T, /float, Bytes).
source_shape(T, /int, Bytes) :- mentioned(T), Kind != /float, arithmetic_type(T, Kind, Bytes).

source_aggregate(T) :- mentioned(T), aggregate_type(T).
source_aggregate(T) :- core(T, Core), array(Core, _, _).
