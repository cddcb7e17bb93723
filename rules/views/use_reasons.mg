# Why a use takes its value as it does, and what a cast there does.

Decl use_reason(Inst, Index, Rank, Message) descr [private()] bound [/inst, /number, /number, /struct_message].

# What a rule of expected_by goes by. Each rule that has a rank has a row.
Decl rule_reason(Rule, Sentence) descr [private()] bound [/name, /string].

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

noted(I, N, V, T) :- shown_use(I, N, T, _), operand(I, N, V).
noted(I, N, V, T) :- use_cast(I, N, _, T, _), operand(I, N, V).

# The cast.

use_reason(I, N, 0, Message) :-
  use_cast(I, N, _, _, /implicit), operand(I, N, V), Message = {/text: ["C converts ", V, " here without being asked."]}.
use_reason(I, N, 0, Message) :-
  use_cast(I, N, _, _, /explicit), operand(I, N, V), Message = {/text: ["C converts ", V, " so only if the source has a cast."]}.

use_reason(I, N, 1, "A negative value comes out as a large one.") :- sign_cast(I, N), operand(I, N, V), value_sign(V, /signed).
use_reason(I, N, 1, "A large value comes out negative.") :- sign_cast(I, N), operand(I, N, V), value_sign(V, /unsigned).

# What wants the type.

argument(I, N, Callee) :- call_site(I, Callee, First, Count), operand(I, N, _), N >= First, N < fn:plus(First, Count).

use_reason(I, N, 2, Message) :- noted(I, N, _, T), inst(I, F, /ret), Message = {/text: ["It is the result of ", F, ", which returns ", T, "."]}.
use_reason(I, N, 2, Message) :-
  noted(I, N, _, T), argument(I, N, Callee), call_site(I, _, First, _), Place = fn:plus(fn:minus(N, First), 1),
  Message = {/text: ["It is argument ", Place, " of ", Callee, ", which takes ", T, " there."]}.
use_reason(I, 0, 2, Message) :-
  noted(I, 0, _, T), inst(I, _, /store), operand(I, 1, Address), Message = {/text: ["It is stored in ", Address, ", which holds ", T, "."]}.

becomes(I, N) :- inst(I, _, /phi), operand(I, N, _).
becomes(I, N) :- inst(I, _, /select), operand(I, N, _), N > 0.
becomes(I, 0) :- inst(I, _, Opcode), :list:member(Opcode, [/sext, /zext, /trunc, /sitofp, /uitofp, /fptosi, /fptoui, /fpext, /fptrunc]).

use_reason(I, N, 2, Message) :-
  noted(I, N, _, T), becomes(I, N), value_type(I, T), value_reason(I, 0, Why), Message = {/text: ["It becomes ", I, ". ", Why]}.
use_reason(I, N, 2, Message) :-
  use_cast(I, N, _, T, _), common_operand(I, N, _), !becomes(I, N), common_operand(I, Other, V), Other != N, actual_type(I, Other, Theirs),
  Message = {/text: ["The operation is done in ", T, ". Its other operand, ", V, ", is ", Theirs, "."]}.

# A conversion's rule says how it reads its operand, not what it makes of it.
use_reason(I, N, 3, Sentence) :- shown_use(I, N, _, Rule), rule_reason(Rule, Sentence), !becomes(I, N).
