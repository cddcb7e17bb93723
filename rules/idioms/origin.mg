# Where each module came from, by the first reason that applies.

# A module that is not compiled from source, and one of those that irlog's own lifter made.
Decl lifted_module(Module) descr [private(), shared()] bound [/module].
Decl machine_module(Module) descr [private(), shared()] bound [/module].

# Lifted code that still has the machine's registers, flags and frames, and its functions.
Decl register_module(Module) descr [private(), shared()] bound [/module].
Decl register_function(Func) descr [private(), shared()] bound [/func].

# A compiler's output that has only lost its types, and so keeps the widths and the variables of the source.
Decl erased_module(Module) descr [private(), shared()] bound [/module].

# Whether a function is /plain, as -O0 leaves it, or /optimised. The optimiser picks signed and unsigned operations
# freely where it has proved that they agree. So does instruction selection, so machine code is never plain.
Decl function_level(Func, Level) descr [private(), shared()] bound [/func, /name].

reason_rank(/override, 0).
reason_rank(/flag, 1).
reason_rank(/machine_code, 2).
reason_rank(/lifter_symbols, 3).
reason_rank(/attributes, 4).
reason_rank(/producer, 5).
reason_rank(/integer_addresses, 6).
reason_rank(/pointers, 7).
reason_rank(/nsw, 8).
reason_rank(/only_integers, 9).

origin(/compiled).
origin(/lifted).
origin(/machine).

defines(M, F) :- module_symbol(F, M, _, _, /defined), function(F, _).

suggests(M, Origin, /override) :- override_origin(M, Origin), origin(Origin).
suggests(M, Origin, /flag) :- assumed_origin(Origin), module(M, _, /llvm).
suggests(M, /machine, /machine_code) :- machine_code(M, _).

# remill and its users link in code that clang compiled, so their marks outrank a compiler's.
suggests(M, /lifted, /lifter_symbols) :-
  module_symbol(_, M, Name, _, _), :string:starts_with(Name, "__"), :string:matches(Name, "^__(remill|mcsema|anvill)_").
suggests(M, /lifted, /lifter_symbols) :- revng_tag(F, _), module_symbol(F, M, _, _, _).

# A front end sets these, and no optimiser infers them.
front_end_attribute(/uwtable).
front_end_attribute(/optnone).
front_end_attribute(/ssp).
front_end_attribute(/sspstrong).
front_end_attribute(/nonlazybind).

attributed(M) :- front_end_attribute(Attribute), attribute(F, /function, Attribute), defines(M, F).

suggests(M, /compiled, /attributes) :- attributed(M).

# A compiler's name outlives its work in a module that has been rewritten, so it needs a witness.
suggests(M, /compiled, /producer) :- module_producer(M, _), defines(M, F), attribute(F, /function, /nounwind).
suggests(M, /compiled, /producer) :- module_producer(M, _), defines(M, F), attribute(F, 0, /noundef).
suggests(M, /compiled, /producer) :- module_producer(M, _), module(M, _, /llvm), !defines(M, _).

unmarked(M) :- module(M, _, /llvm), !attributed(M).

# One address in an integer is enough: it only opens the question, which each value's own evidence then answers.
suggests(M, /lifted, /integer_addresses) :- unmarked(M), defines(M, F), inst(_, F, /inttoptr).

signature(M, S) :- unmarked(M), defines(M, F), function_ir_type(F, S).

suggests(M, /compiled, /pointers) :- unmarked(M), defines(M, F), inst(_, F, /getelementptr).
suggests(M, /compiled, /pointers) :- signature(M, S), ir_type_part(S, _, IR), ir_type(IR, _, /pointer).
suggests(M, /compiled, /pointers) :- signature(M, S), ir_type_element(S, IR), ir_type(IR, _, /pointer).
suggests(M, /compiled, /nsw) :- unmarked(M), defines(M, F), inst(I, F, _), inst_flag(I, /nsw).
suggests(M, /lifted, /only_integers) :- module(M, _, /llvm).

best(M, Least) :- suggests(M, Origin, Reason), reason_rank(Reason, Rank) |> do fn:group_by(M), let Least = fn:min(Rank).

module_origin(M, Origin, Reason) :- best(M, Rank), reason_rank(Reason, Rank), suggests(M, Origin, Reason).

input_warning(Message) :-
  override_origin(_, Origin), !origin(Origin),
  Message = {/text: ["override_origin names ", Origin, "; the origins are /compiled, /lifted and /machine"]}.

machine_module(M) :- module_origin(M, /machine, _).

lifted_module(M) :- module_origin(M, /lifted, _).
lifted_module(M) :- machine_module(M).

# Parameters that are all as wide as a register, and then cut down, are not the source's.
parameter_bits(M, P, Bits) :-
  module_origin(M, /lifted, _), defines(M, F), param(F, _, P), value_ir_type(P, IR), ir_type(IR, _, /int), ir_type_bits(IR, Bits).
narrow_parameters(M) :- parameter_bits(M, _, Bits), module_pointer_size(M, Bytes), Bits < fn:mult(Bytes, 8).
cut_parameters(M) :- parameter_bits(M, P, _), operand(I, 0, P), inst(I, _, /trunc), !narrow_parameters(M).

erased_module(M) :- module_origin(M, /lifted, _), module_producer(M, _), !suggests(M, /lifted, /lifter_symbols), !cut_parameters(M).

register_module(M) :- module_origin(M, /lifted, _), !erased_module(M).
register_function(F) :- register_module(M), defines(M, F).

from_machine(F) :- machine_module(M), defines(M, F).

keeps_slots(F) :- slot_load(_, I), inst(I, F, _), !inst_flag(I, /volatile), !from_machine(F), !register_access(I).

function_level(F, /plain) :- keeps_slots(F).
function_level(F, /optimised) :- function(F, _), !keeps_slots(F).
