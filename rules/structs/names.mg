# Names for recovered structs and prototypes: that of the IR's struct, else of the first parameter
# that points to it, as in struct_heavy_arg0, else of the first global or instruction that does.

# The definition of a class of structs or functions.
Decl class_definition(Class, Type) descr [private()] bound [/any, /type].

stem(C, "struct_") :- struct_class(C), !stated_struct(C, C).
stem(C, "function_") :- function_class(C), !struct_class(C).

sponsor(C, 0, P) :- stem(C, _), pointee_class(P, C), param(_, _, P).
sponsor(C, 1, G) :- stem(C, _), pointee_class(G, C), module_symbol(G, _, _, _, _).
sponsor(C, 2, I) :- stem(C, _), pointee_class(I, C), inst(I, _, _).
sponsor(C, 3, K) :- stem(C, _), pointee_class(K, C), constant_expression(K, _).

best_rank(C, Least) :- sponsor(C, Rank, V) |> do fn:group_by(C), let Least = fn:min(Rank).
first(C, First) :- best_rank(C, Rank), sponsor(C, Rank, V) |> do fn:group_by(C), let First = fn:min(V).

called(C, M, Name) :- first(C, P), param(F, N, P), module_symbol(F, M, Symbol, _, _), Name = fn:string:concat(Symbol, "_arg", N).
called(C, M, Name) :- first(C, G), module_symbol(G, M, Name, _, _).
called(C, M, Name) :-
  first(C, I), inst(I, F, _), inst_position(I, N), module_symbol(F, M, Symbol, _, _), Name = fn:string:concat(Symbol, "_", N).

# An absolute address of lifted code.
absolute(C, M, Number) :-
  first(C, K), constant_expression(K, _), constant_operand(K, 0, V), constant_int(V, Number), value_ir_type(K, IR), ir_type(IR, M, _).

called(C, M, Name) :- absolute(C, M, Number), Name = fn:string:concat("at_", Number).
called(C, M, Text) :- first(C, K), constant_expression(K, _), !absolute(C, _, _), value_text(K, Text), value_ir_type(K, IR), ir_type(IR, M, _).

# The key keeps apart two that have one name.
class_definition(C, Type) :-
  stem(C, Stem), called(C, M, Place), module(M, Path, _), Name = fn:string:concat(Stem, Place),
  Key = fn:string:concat("recovered ", Path, " ", Name), Type = {/defined: Key, /name: Name}.
class_definition(S, Type) :-
  struct_class(S), stated_struct(S, S), ir_type_text(S, Text), ir_type(S, M, _), module(M, Path, _),
  Bare = fn:string:replace(fn:string:replace(Text, "%", "", 1), "\"", "", -1),
  Name = fn:string:replace(fn:string:replace(fn:string:replace(Bare, "struct.", "", 1), "class.", "", 1), ".", "_", -1),
  Key = fn:string:concat("recovered ", Path, " ", Text), Type = {/defined: Key, /name: Name}.
