# A function pointer has the prototype of the defined target whose name comes first, or else the longest
# signature by which it is declared or called.

prototype(C, P) :- function_class(C), !struct_class(C), !class_defined(C, _), class_definition(C, P).

target(C, Name, F) :- prototype(C, _), pointee_class(F, C), basic_block(_, F, 0), function(F, Name).
first_name(C, Least) :- target(C, Name, F) |> do fn:group_by(C), let Least = fn:least(Name).
first_target(C, First) :- first_name(C, Name), target(C, Name, F) |> do fn:group_by(C), let First = fn:min(F).

signature(C, S) :- prototype(C, _), !first_target(C, _), pointee_class(F, C), function_ir_type(F, S).
signature(C, S) :- prototype(C, _), !first_target(C, _), pointee_class(X, C), indirect_call(I, X), stated_ir_type(I, S).

most_arguments(C, Most) :- signature(C, S), signature_arity(S, Count) |> do fn:group_by(C), let Most = fn:max(Count).
longest(C, Text, S) :- most_arguments(C, Count), signature(C, S), signature_arity(S, Count), ir_type_text(S, Text).
first_text(C, Least) :- longest(C, Text, S) |> do fn:group_by(C), let Least = fn:least(Text).
first_signature(C, First) :- first_text(C, Text), longest(C, Text, S) |> do fn:group_by(C), let First = fn:min(S).

found_definition(P, /prototype, 0) :- prototype(_, P).

found_slot(P, Mode, Slot, Type) :- prototype(C, P), first_target(C, F), mode_slot_type(F, Slot, Mode, Type).
found_slot(P, Mode, N, Type) :- prototype(C, P), first_signature(C, S), ir_type_part(S, N, IR), bare_type(IR, Mode, Type).
found_slot(P, Mode, /return, Type) :- prototype(C, P), first_signature(C, S), ir_type_element(S, IR), bare_type(IR, Mode, Type).

found_variadic(P) :- prototype(C, P), first_target(C, F), function_ir_type(F, S), ir_type_flag(S, /variadic).
found_variadic(P) :- prototype(C, P), first_signature(C, S), ir_type_flag(S, /variadic).
