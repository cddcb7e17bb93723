# Where rev.ng would abort, the use or value gets no answer, and a diagnostic gives the cause.

diagnostic(Kind, Place, Message) :- unlinked(Kind, Place, Message).

wants_model(/true) :- lifted_function(_).
wants_model(/true) :- revng_prototype(_, _).
wants_model(/true) :- revng_segment(_, _, _).
wants_model(/true) :- revng_type_base(_, Base, _), :match_field(Base, /defined, _).

input_warning(Message) :-
  wants_model(/true), !model_given(/true),
  Message = "this is rev.ng's IR, but there is no model, so prototypes, fields and segments have no types; add one with --model".

# Only a model file gives rows to these two, so they cost nothing without one.
has_content(/true) :- model_definition(_, _).
has_content(/true) :- model_function(_, _).

input_warning(Message) :-
  has_content(/true), unlinked(_, _, _),
  Message = "the model does not fit the IR everywhere; irlog query 'diagnostic(Kind, Place, Message)' lists the places".

some_link(/true) :- lifted_prototype(_, _).
some_link(/true) :- source_prototype(_, _, _).

input_warning(Message) :-
  model_prototype(_, _, _), !some_link(/true), !wants_model(/true),
  Message = "no function of the model has the name of a function in the IR".

# Links from the IR to the model.

unlinked(/no_prototype, F, Message) :-
  revng_entry(F, Entry), !model_function(Entry, _), Message = {/text: ["the model has no function at ", Entry]}.
unlinked(/no_prototype, F, Message) :-
  revng_entry(F, Entry), model_function(Entry, _), !lifted_prototype(F, _),
  Message = {/text: ["the function at ", Entry, " has no Prototype, and the model no DefaultPrototype"]}.
unlinked(/no_prototype, F, Message) :-
  lifted_function(F), basic_block(_, F, 0), !revng_entry(F, _), !lifted_prototype(F, _),
  Message = "the function has no !revng.function.entry, and the model no prototype for its name".
unlinked(/no_prototype, I, Message) :-
  call_role(I, /isolated), !revng_prototype(I, _), !lifted_prototype(I, _), Message = "the call has no !revng.prototype".
unlinked(/no_prototype, I, Message) :-
  call_role(I, /isolated), revng_prototype(I, Key), !lifted_prototype(I, _),
  Message = {/text: ["the model has no prototype ", Key]}.
unlinked(/no_prototype, F, Message) :-
  ambiguous_model_name(Name), function(F, Name), !revng_entry(F, _),
  Message = {/text: ["the model has functions of different prototypes named ", Name]}.

unlinked(/prototype_mismatch, F, Message) :-
  miscounted_function(F), lifted_prototype(F, P),
  Message = {/text: ["the function and its prototype ", P, " have different numbers of parameters"]}.
unlinked(/prototype_mismatch, I, Message) :-
  role_argument(I, /isolated, N, _), lifted_prototype(I, P), !model_argument(P, N, _, _),
  Message = {/text: ["the prototype ", P, " has no argument ", N]}.

part_text(/arguments, "the arguments of ", " do not line up with ").
part_text(/result, "the result of ", " does not line up with ").

# A call that has its callee's signature shares its callee's diagnostic.
unlinked(/prototype_mismatch, Subject, Message) :-
  misfit(Subject, Part), source_prototype(Subject, Signature, P), !same_signature(Subject),
  part_text(Part, Before, Between), ir_type_text(Signature, Text), Message = {/text: [Before, P, Between, Text]}.

same_signature(I) :- misfit(I, Part), call_site(I, F, _, _), misfit(F, Part), stated_ir_type(I, Signature), function_ir_type(F, Signature).

initializer_prototype(I, P) :- call_role(I, /struct_initializer), inst(I, F, _), returns_as(F, P).

unlinked(/prototype_mismatch, I, Message) :-
  initializer_prototype(I, _), !packs_results(I, _), Message = "the struct-initializer's type is not its function's return type".
unlinked(/prototype_mismatch, I, Message) :-
  packs_results(I, P), role_argument(I, /struct_initializer, N, _), !model_result(P, N, _),
  Message = {/text: ["the prototype ", P, " has no result ", N]}.

result_source(I) :- lifted_prototype(I, _), call_site(I, _, _, _).
result_source(I) :- packs_results(I, _).

results_differ(I) :- result_source(I), struct_call(I, _), !produced_type(I, 1, _).
results_differ(I) :- result_source(I), struct_call(I, IR), ir_type_part(IR, N, _), !produced_type(I, N, _).
results_differ(I) :- result_source(I), struct_call(I, IR), produced_type(I, N, _), !ir_type_part(IR, N, _).
results_differ(I) :- result_source(I), needs_type(I), !produced_type(I, 0, _).

unlinked(/prototype_mismatch, I, Message) :- results_differ(I), Message = "the call and its prototype have different numbers of results".

string_operand(I, G) :- takes_type_string(Role), role_argument(I, Role, 0, G), !string_type(I, Role, _).

unlinked(/type_string, I, Message) :-
  string_operand(I, G), revng_type_error(G, Cause), Message = {/text: ["bad type string: ", Cause]}.
unlinked(/type_string, I, Message) :-
  string_operand(I, G), revng_type_base(G, Base, _), :match_field(Base, /defined, Key),
  Message = {/text: ["the type string names ", Key, ", which the model does not have"]}.
unlinked(/type_string, I, Message) :-
  string_operand(I, G), !revng_type_error(G, _), !revng_type_base(G, _, _),
  Message = "argument 0 is not a global that is initialised with a type string".
unlinked(/type_string, I, Message) :-
  string_type(I, /stack_arguments, _), !produced_type(I, 0, _), Message = "stack arguments cannot be void".

unlinked(/model_gep, I, Message) :-
  path_reaches(I, N, T), role_argument(I, _, N, V), Next = fn:plus(N, 1), !path_reaches(I, Next, _), value_text(V, Text),
  Message = {/text: ["argument ", N, ", ", Text, ", selects no field or element of ", T]}.

segment_call(I, F) :- call_role(I, /segment_ref), call_site(I, F, _, _).

unlinked(/segment, I, Message) :-
  segment_call(I, F), !revng_segment(F, _, _), Message = "the callee has no !revng.unique_id that names a segment".
unlinked(/segment, I, Message) :-
  segment_call(I, F), revng_segment(F, Start, Bytes), !model_segment(Start, Bytes, _),
  Message = {/text: ["the model has no segment of ", Bytes, " bytes at ", Start]}.

unlinked(/stack_frame, I, Message) :-
  call_role(I, /stack_frame), !produced_type(I, 0, _), Message = "the model gives the function no StackFrameType".

# Uses and values that the rules have no row for.

diagnostic(/model_gep, I, Message) :-
  variable_index(I, N, IR), !proposed_type(I, N, _, /model_gep), ir_type_text(IR, Text),
  Message = {/text: ["argument ", N, " is ", Text, ", but an index must be an integer of whole bytes"]}.

untyped(I, Opcode) :-
  lifted_function(F), inst(I, F, Opcode), !revng_type(I, _), !passed_over(I), !unlinked(_, I, _), !carries_results(I).

# A struct of several results has no type of its own, and needs none.
carries_results(I) :- struct_call(I, _), produced_type(I, 1, _).
carries_results(I) :- struct_call(I, _), call_role(I, /helper).
carries_results(I) :- lifted_function(F), inst(I, F, _), call_site(I, Callee, _, _), intrinsic_name(Callee, _).
carries_results(I) :- copy_of(I, V), carries_results(V).

explained(I) :- unjoinable(I).
explained(I) :- call_role(I, /extract_value).
explained(I) :- call_role(I, /segment_ref).

diagnostic(/untyped_value, I, Message) :-
  untyped(I, _), unjoinable(I), Message = "the inputs are not all scalars of one size, so their types have no join".
diagnostic(/untyped_value, I, Message) :-
  untyped(I, _), call_role(I, /extract_value), !unjoinable(I),
  Message = "the index is not a constant, or argument 0 has no known result of that index".
diagnostic(/untyped_value, I, Message) :-
  untyped(I, _), call_role(I, /segment_ref), Message = "the model gives the segment no Type".
diagnostic(/untyped_value, I, Message) :-
  untyped(I, /call), !explained(I), Message = "neither a tag nor a prototype gives the call's result a type".
diagnostic(/untyped_value, I, Message) :-
  untyped(I, /alloca), stated_ir_type(I, IR), ir_type_text(IR, Text), Message = {/text: ["an alloca of ", Text, " has no type in C"]}.
diagnostic(/untyped_value, I, Message) :-
  untyped(I, Opcode), Opcode != /call, Opcode != /alloca, !explained(I),
  Message = "an aggregate that is not a call's result, or a part of one, has no type".

diagnostic(/untyped_value, G, Message) :-
  lifted_function(F), inst(I, F, _), operand(I, _, G), global_variable(G, IR), !revng_type(G, _), !passed_over(G),
  ir_type_text(IR, Text), Message = {/text: ["a global that holds ", Text, " has no type in C"]}.

diagnostic(/untyped_operand, I, Message) :-
  lifted_function(F), inst(I, F, _), checked_use(I, N), expected_type(I, N, _), operand(I, N, V), !revng_type(V, _),
  !carries_results(V), Message = {/text: ["operand ", N, " has no type, so it is not known whether it needs a cast"]}.
