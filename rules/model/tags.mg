# rev.ng's pseudo-operations, which are calls to tagged functions, and the type strings that they take.

# Only the most specific tag is stored, so each descendant of "isolated" stands for it.
isolated_tag("isolated").
isolated_tag("abi-enforced").
isolated_tag("csvs-promoted").
isolated_tag("lifting-artifacts-removed").
isolated_tag("stack-pointer-promoted").
isolated_tag("stack-accesses-segregated").
isolated_tag("decompiled").

# A function that rev.ng lifted. Where rev.ng would abort in one, there is a diagnostic.
Decl lifted_function(Func) descr [private()] bound [/func].

lifted_function(F) :- revng_tag(F, Tag), isolated_tag(Tag).
lifted_function(F) :- revng_entry(F, _).

# The role that a tag gives a function. Of several, the one of lowest rank counts.
tag_role(Tag, /isolated, 1) :- isolated_tag(Tag).
tag_role("dynamic-function", /isolated, 1).
tag_role("model-gep", /model_gep, 3).
tag_role("model-gep-ref", /model_gep_ref, 4).
tag_role("address-of", /address_of, 5).
tag_role("model-cast", /model_cast, 6).
tag_role("local-variable", /local_variable, 7).
tag_role("struct-initializer", /struct_initializer, 8).
tag_role("segment-ref", /segment_ref, 9).
tag_role("parentheses", /parentheses, 10).
tag_role("opaque-extract-value", /extract_value, 11).
tag_role("qemu", /qemu, 13).
tag_role("unary-minus", /unary_minus, 14).
tag_role("copy", /copy, 15).
tag_role("helper", /helper, 16).
tag_role("exceptional", /helper, 16).
tag_role("opaque-csv-value", /helper, 16).
tag_role("string-literal", /string_literal, 17).
tag_role("literal-print-decorator", /print_decorator, 18).
tag_role("binary-not", /binary_not, 19).
tag_role("boolean-not", /boolean_not, 20).
tag_role("assign", /assign, 21).

# Two are known by the start of their name.
name_role("revng_call_stack_arguments", /stack_arguments, 2).
name_role("revng_stack_frame", /stack_frame, 12).

# Names are searched only in modules with some other mark of rev.ng, so that compiled IR costs nothing.
marked(V) :- revng_tag(V, _).
marked(V) :- revng_entry(V, _).
marked(V) :- revng_type_base(V, _, _).
marked(V) :- revng_type_error(V, _).
marked(V) :- revng_segment(V, _, _).
marked(F) :- revng_prototype(I, _), inst(I, F, _).

# A module of rev.ng's output. Its values are typed by rev.ng's rules, and not by those of rules/typing.
Decl revng_module(Module) descr [private(), shared()] bound [/module].

revng_module(M) :- marked(V), module_symbol(V, M, _, _, _).

# A value of such a module.
Decl revng_value(Value) descr [private(), shared()] bound [/value].

revng_value(V) :- revng_module(M), ir_type(IR, M, _), value_ir_type(V, IR).

possible_role(F, Role, Rank) :- revng_tag(F, Tag), tag_role(Tag, Role, Rank).
possible_role(F, Role, Rank) :-
  revng_module(M), module_symbol(F, M, Name, _, _), name_role(Start, Role, Rank), :string:starts_with(Name, Start).

lesser_role(F, Role) :- possible_role(F, Role, Rank), possible_role(F, _, Better), Better < Rank.
function_role(F, Role) :- possible_role(F, Role, _), !lesser_role(F, Role).

# A call that has a meaning of its own in rev.ng's IR: /isolated for one to the program's own code,
# else the pseudo-operation. An invoke never has one.
Decl call_role(Inst, Role) descr [private()] bound [/inst, /name].

call_role(I, Role) :- function_role(F, Role), call_site(I, F, _, _), inst(I, _, /call).
call_role(I, /isolated) :- lifted_call(I), call_site(I, Callee, _, _), !function(Callee, _).

lifted_call(I) :- lifted_function(F), inst(I, F, /call).
lifted_call(I) :- revng_prototype(I, _), inst(I, _, /call).

# An argument of such a call.
Decl role_argument(Inst, Role, Index, Value) descr [private()] bound [/inst, /name, /number, /value].

role_argument(I, Role, N, V) :- call_role(I, Role), call_site(I, _, _, Count), operand(I, N, V), N < Count.

# The roles whose argument 0 is a type string.
Decl takes_type_string(Role) descr [private()] bound [/name].

takes_type_string(/model_gep).
takes_type_string(/model_gep_ref).
takes_type_string(/address_of).
takes_type_string(/model_cast).
takes_type_string(/local_variable).
takes_type_string(/stack_arguments).

# The type that such a call's string holds.
Decl string_type(Inst, Role, Type) descr [private()] bound [/inst, /name, /type].

string_type(I, Role, T) :-
  takes_type_string(Role), role_argument(I, Role, 0, G), revng_type_base(G, _, Depth), layered(G, Depth, T).

layered(G, 0, Base) :- revng_type_base(G, Base, _), primitive(Base, _, _).
layered(G, 0, T) :- revng_type_base(G, Base, _), :match_field(Base, /defined, Key), model_key(Key, T).

# Without a model a definition keeps its automatic name, and has no members.
layered(G, 0, Base) :- revng_type_base(G, Base, _), !model_given(/true).

layer(G, Below, Depth, Layer, Number) :- revng_type_layer(G, Depth, Layer, Number), Below = fn:minus(Depth, 1).
native_size(G, Bytes) :- revng_type_base(G, _, _), module_symbol(G, M, _, _, _), pointer_bytes(M, Bytes).

layered(G, Depth, T) :- layered(G, Below, Inner), layer(G, Below, Depth, /const, _), T = {/const: Inner}.
layered(G, Depth, T) :-
  layered(G, Below, Inner), layer(G, Below, Depth, /array, Count), T = {/array_of: Inner, /count: Count}.
layered(G, Depth, T) :-
  layered(G, Below, Inner), layer(G, Below, Depth, /pointer, Bytes), native_size(G, Bytes), T = {/pointer_to: Inner}.
layered(G, Depth, T) :-
  layered(G, Below, Inner), layer(G, Below, Depth, /pointer, Bytes), !native_size(G, Bytes),
  T = {/pointer_to: Inner, /bytes: Bytes}.
