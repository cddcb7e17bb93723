# Which parameter of the IR is which parameter of the source. The ABI adds, splits and merges
# parameters, and optimisers drop and promote them; where it is not clear, a slot gets no type.

source_argument(F, J, T) :- debug_function(F, P, _), debug_argument(P, J, Stored), linked_type(Stored, T).
source_result(F, T) :- debug_function(F, P, _), debug_result(P, Stored), linked_type(Stored, T).

ir_parameter(F, N, IR) :- debug_function(F, _, _), function_ir_type(F, Signature), ir_type_part(Signature, N, IR).
last_parameter(F, Last) :- ir_parameter(F, N, IR) |> do fn:group_by(F), let Last = fn:max(N).

# Only a function that no other module can call may have had its signature changed.
hidden(F) :- debug_function(F, _, _), module_symbol(F, _, _, /internal, _).
hidden(F) :- debug_function(F, _, _), module_symbol(F, _, _, /private, _).

# By record. The debug record of a source parameter names the IR parameter itself, or at -O0 the
# slot into which the entry block stores it. Passed is /value, or /address for a copy in memory.

own_record(F, N, J, Passed) :- debug_parameter(F, J, Passed, V), param(F, N, V).

spilled(F, J, V) :-
  debug_parameter(F, J, /address, Slot), inst(Slot, F, /alloca), operand(Store, 1, Slot), inst(Store, F, /store),
  inst_block(Store, Entry), basic_block(Entry, F, 0), operand(Store, 0, V).

own_record(F, N, J, /value) :- spilled(F, J, V), param(F, N, V).
own_record(F, N, J, /value) :- spilled(F, J, Wide), inst(Wide, F, /zext), operand(Wide, 0, V), param(F, N, V).  # a bool

# After "a = b", records may give both names to one parameter.
shared(F, N) :- own_record(F, N, J, _), own_record(F, N, Other, _), J != Other.
shared(F, N) :- own_record(F, N, J, _), own_record(F, Other, J, _), N != Other.

recorded(F, N, J, Passed) :- own_record(F, N, J, Passed), !shared(F, N).

# By position. A result that is returned through memory takes a parameter: the first, or in
# Microsoft's methods the second. Zig lists that parameter in the prototype, after a void result.

returns_through(F, N) :- source_result(F, _), attribute(F, N, /sret).

position(F, N, N) :- ir_parameter(F, N, _), !returns_through(F, _).
position(F, N, N) :- ir_parameter(F, N, _), returns_through(F, Hidden), N < Hidden.
position(F, N, J) :- ir_parameter(F, N, _), returns_through(F, Hidden), N > Hidden, J = fn:minus(N, 1).

# How many more parameters the IR has than the source.
surplus(F, Extra) :-
  last_parameter(F, Last), position(F, Last, J), debug_function(F, P, _), debug_arity(P, Count, _),
  Extra = fn:minus(fn:plus(J, 1), Count).
surplus(F, Extra) :-
  last_parameter(F, Last), returns_through(F, Last), debug_function(F, P, _), debug_arity(P, Count, _), Extra = fn:minus(Last, Count).

unreliable(F) :- debug_function(F, _, /rewritten).
unreliable(F) :- debug_function(F, _, _), attribute(F, _, /inalloca).  # all parameters lie in one struct
unreliable(F) :- debug_function(F, _, _), attribute(F, _, /preallocated).
unreliable(F) :- hidden(F), recorded(F, N, J, _), !position(F, N, J).

# Where a prototype lists parameters that the source lacks, the records count differently than it does.
# Then only a record's own type is sure.
record_type(F, N, T) :-
  recorded(F, N, J, _), debug_parameter(F, J, Role, V), debug_variable(V, _, Role, _, Stored), linked_type(Stored, T).
agrees(F, N, J) :- record_type(F, N, T), source_core(T, Core), source_argument(F, J, Listed), source_core(Listed, Core).
miscounted(F) :- attribute(F, _, /sret), debug_function(F, _, _), !source_result(F, _).

unreliable(F) :- miscounted(F), record_type(F, N, _), !agrees(F, N, N).

aggregate_argument(F, J) :- source_argument(F, J, T), source_aggregate(T).
copied(F, N, J) :- aggregate_argument(F, J), position(F, N, J), attribute(F, N, /byval).

# An aggregate in registers takes any number of parameters, so equal counts prove nothing then.
in_registers(F, J) :- aggregate_argument(F, J), !copied(F, _, J).
in_registers(F, J) :- source_argument(F, J, {/primitive: /void, /bytes: 0}).  # Rust's () takes none

one_to_one(F) :- surplus(F, 0), !in_registers(F, _), !unreliable(F).

placed(F, N, J, /value) :- one_to_one(F), position(F, N, J), !copied(F, N, J).
placed(F, N, J, /address) :- one_to_one(F), copied(F, N, J).

# C adds no parameters of its own, so those before the first aggregate count from the start, and
# those after the last from the end. Some ABIs split an integer of 16 bytes too.
splittable(F, J) :- aggregate_argument(F, J).
splittable(F, J) :- source_argument(F, J, T), source_shape(T, /int, 16).
splittable(F, J) :- source_argument(F, J, T), source_shape(T, /vector, _).

plain_c(F) :- debug_function(F, _, /c), !miscounted(F), splittable(F, _), !one_to_one(F), !unreliable(F), !hidden(F).
first_split(F, First) :- plain_c(F), splittable(F, J) |> do fn:group_by(F), let First = fn:min(J).
last_split(F, Last) :- plain_c(F), splittable(F, J) |> do fn:group_by(F), let Last = fn:max(J).

placed(F, N, J, /value) :- first_split(F, First), position(F, N, J), J < First.
placed(F, N, J, /value) :- last_split(F, Last), surplus(F, Extra), position(F, N, At), J = fn:minus(At, Extra), J > Last.

# A position wins where there is one; it has been checked against the records if it could be wrong.
matched(F, N, J, Passed) :- placed(F, N, J, Passed), !placed_elsewhere(F, N).
matched(F, N, J, Passed) :- recorded(F, N, J, Passed), !placed(F, N, _, _), !miscounted(F).
matched(F, N, J, Passed) :- recorded(F, N, _, Passed), !placed(F, N, _, _), miscounted(F), first_agreeing(F, N, J).
first_agreeing(F, N, First) :- miscounted(F), agrees(F, N, J) |> do fn:group_by(F, N), let First = fn:min(J).
placed_elsewhere(F, N) :- placed(F, N, J, _), placed(F, N, Other, _), J != Other.

# Before LLVM 15, nothing but an undefined record shows that a pointer was replaced by what it
# points to, which may be a pointer too.
lost(F, J) :- hidden(F), debug_parameter(F, J, _, V), constant_kind(V, _).

fitting(F, N, J, T) :-
  matched(F, N, J, /value), source_argument(F, J, T), ir_parameter(F, N, IR), carried_shape(IR, Class, Bytes), source_shape(T, Class, Bytes).
maybe_promoted(F, N) :- fitting(F, N, J, T), lost(F, J), source_shape(T, /pointer, _).

debug_declared_type(F, N, T) :- fitting(F, N, _, T), !maybe_promoted(F, N).
debug_declared_type(F, N, T) :- maybe_promoted(F, N), T = {/pointer_to: {/primitive: /void, /bytes: 0}}.

debug_declared_type(F, N, Pointer) :-
  matched(F, N, J, /address), source_argument(F, J, T), ir_parameter(F, N, IR), ir_type(IR, _, /pointer), Pointer = {/pointer_to: T}.
debug_declared_type(F, N, Pointer) :- returns_through(F, N), !matched(F, N, _, _), source_result(F, T), Pointer = {/pointer_to: T}.

debug_declared_type(F, /return, T) :-
  source_result(F, T), !returns_through(F, _), function_ir_type(F, Signature), ir_type_element(Signature, IR),
  carried_shape(IR, Class, Bytes), source_shape(T, Class, Bytes).
