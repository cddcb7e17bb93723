# The recovered types that annotate and report show, and the sentences that report gives as reasons.

# What a rule of expected_by goes by. Each rule that has a rank has a row.
Decl rule_reason(Rule, Sentence) descr [private()] bound [/name, /string].

# Why a value has its value_type, and the value that shows it; that is the value itself if no other does.
Decl value_reason(Value, Sentence, Place) descr [private()] bound [/value, /string, /value].

# A recovered_value_type that adds something: the value_type is missing or vague, and the value is no condition.
Decl shown_recovery(Value, Type) descr [private()] bound [/value, /type].

# Why a value has its shown_recovery, likewise. Of one kind of evidence only the first place is given.
Decl recovery_reason(Value, Sentence, Place) descr [private()] bound [/value, /any, /value].

rule_reason(/override,            "An override_type rule of yours says so.").
rule_reason(/model_callee,        "The model gives the call this prototype.").
rule_reason(/string_literal,      "The argument of rev.ng's string literal is a string.").
rule_reason(/address_of,          "The type string of rev.ng's AddressOf names the type.").
rule_reason(/model_gep,           "The type string of rev.ng's ModelGEP names the type of its base.").
rule_reason(/stack_arguments,     "The type string of rev.ng's stack arguments names the type.").
rule_reason(/struct_initializer,  "The struct packs the results of the function's prototype in the model.").
rule_reason(/binary_not,          "rev.ng's binary not takes a generic value of its result's size.").
rule_reason(/select_layout,       "In rev.ng's IR, a select of pointers has the data layout's pointer size.").
rule_reason(/model_prototype,     "The function's prototype in the model has this type here.").
rule_reason(/debug_info,          "The function's prototype in the debug info has this type here.").
rule_reason(/c_library,           "The function's prototype in the C library has this type here.").
rule_reason(/extension_attribute, "The ABI widens it by its sign (signext) or by zeros (zeroext).").
rule_reason(/spirv_read_as,       "The operation reads the operand with this sign, whatever its declared type.").
rule_reason(/spirv_required,      "The SPIR-V specification demands this type of the operand.").
rule_reason(/opcode,              "The opcode, or the predicate of a comparison, fixes this kind of operand.").
rule_reason(/float,               "A floating-point operation takes floats.").
rule_reason(/conversion,          "The conversion reads its operand as this kind.").
rule_reason(/va_arg,              "va_arg takes the address of an argument list.").
rule_reason(/intrinsic,           "The intrinsic fixes the sign or the role of this argument.").
rule_reason(/access,              "An address points to what is read or written through it.").
rule_reason(/atomic,              "The atomic operation fixes the kind of its value.").
rule_reason(/indexing,            "A getelementptr takes a pointer, and numbers as subscripts.").

# Values.

declared(V) :- param(F, N, V), declared_type(F, N, _).

stated(V, "The model or the debug info declares the parameter so.") :- declared(V).
stated(I, "The model states what the call produces.") :- produced_type(I, _, _).
stated(V, "The debug info or a prototype states it.") :- known_type(V, _), !declared(V), !produced_type(V, _, _).
stated(V, "The module declares it so.") :- spirv_result_type(V, _), !declared(V), !known_type(V, _).

derived(I, "The opcode fixes the sign of its result.", I) :- resize_type(I, _).
derived(I, "It may be a copy of", V) :- copy_of(I, V), !constant_kind(V, _).
derived(I, "It is loaded through", Address) :- inst(I, _, /load), candidate_type(I, _), operand(I, 0, Address).
derived(I, "It is an address within", Base) :- inst(I, _, /getelementptr), candidate_type(I, _), operand(I, 0, Base).

value_reason(V, Sentence, V) :- stated(V, Sentence).
value_reason(V, Sentence, Place) :- derived(V, Sentence, Place), !stated(V, _).
value_reason(V, "It follows from the instruction and the types of its operands.", V) :-
  candidate_type(V, _), inst(V, _, _), !stated(V, _), !derived(V, _, _).
value_reason(V, "Nothing states a type, so it has only what its IR type tells.", V) :-
  value_type(V, _), !candidate_type(V, _), !stated(V, _).

# Recovered types. Evidence is kept for variables, which several values may share.

vague_kind(/generic).
vague_kind(/pointer_or_number).
vague_kind(/number).

vague(T) :- vague_kind(Kind), primitive(T, Kind, _).
vague(Pointer) :- vague_kind(Kind), primitive(T, Kind, _), Pointer = {/pointer_to: T}.
vague(Pointer) :- primitive(T, /void, _), Pointer = {/pointer_to: T}.

precise(V) :- value_type(V, T), !vague(T).

shown_recovery(V, T) :- recovered_value_type(V, T), !value_type(V, T), !precise(V), !is_condition(V).

evidence(S, Evidence, Place) :- subject_shows(S, Evidence, Place), evidence_points(S, Evidence, _, _), !mere_hint(Evidence).
evidence(S, /user, Place) :- user_evidence(Place, _, _), subject_of(Place, S).

first_evidence(S, Evidence, First) :- evidence(S, Evidence, Place) |> do fn:group_by(S, Evidence), let First = fn:min(Place).

weighed(S, Message, Place) :-
  first_evidence(S, Evidence, Place), evidence_weight(Evidence, Class, _, _, Reason), Message = {/text: ["For ", Class, ": ", Reason, "."]}.
weighed(S, "A user_evidence rule of yours speaks of it.", Place) :- first_evidence(S, /user, Place).
weighed(S, Message, S) :-
  deciding_reason(S, Link), subject_of(_, S), link_weight(Link, _, _, _, Reason), Message = {/text: ["It shares evidence with a neighbour: ", Reason, "."]}.
weighed(S, Message, S) :- favoured_class(S, Class, Points), Message = {/text: ["Weighed together, the evidence favours ", Class, " by ", Points, " points."]}.

explained(V, Message, Place) :- subject_of(V, S), weighed(S, Message, Place), Place != S.
explained(V, Message, V) :- subject_of(V, S), weighed(S, Message, S).

first_use(Address, First) :- memory_use(I, Address, IR) |> do fn:group_by(Address), let First = fn:min(I).

explained(V, "Memory is accessed through it:", I) :- first_use(V, I), !subject_of(V, _).

recovery_reason(V, Message, Place) :- shown_recovery(V, _), explained(V, Message, Place).
recovery_reason(V, "Pointers that flow into each other share one pointee, whose layout comes from all their accesses.", V) :-
  shown_recovery(V, T), :match_field(T, /pointer_to, _).
recovery_reason(V, "No evidence of its sign bears on it.", V) :-
  shown_recovery(V, T), primitive(T, _, _), !explained(V, _, _).
