# Names for recovered structs and prototypes. A struct that the input names keeps its name. Another is called after
# the family of functions that take it, as in struct_cJSON; else after a parameter that points to it, as in struct_heavy_arg0;
# else after a result, a global, a member or an instruction.
# Of several, the first in the alphabet counts, so the order of functions makes no difference.

# The definition of a class of structs or functions.
Decl class_definition(Class, Type) descr [private(), shared()] bound [/pointer_class, /type].

# The place after which a class is called, and the path of its module.
Decl class_place(Round, Class, Place, Path) descr [private(), staged(Round, "naming_rounds", /fixed)] bound [/number, /pointer_class, /string, /string].

stem(C, "struct_") :- struct_class(C), !stated_class(C, _, _).
stem(C, "function_") :- function_class(C), !struct_class(C).

# A pointer to a pointer lends its name to what lies behind.
wanted(C) :- stem(C, _).
wanted(C) :- leads(C, _, _), !stated_class(C, _, _).
wanted(C) :- outer_class(C, _, _), !stated_class(C, _, _).

leads(C, Suffix, D) :- stem(D, _), cell_target(Cell, D), cell_subject(Cell, C, Offset, _, _), Suffix = fn:string:concat("_at_", Offset).
leads(C, Suffix, D) :- stem(D, _), nested_struct(C, Offset, D, _), Suffix = fn:string:concat("_part_", Offset).
leads(C, Suffix, D) :- leads(D, _, _), scalar_class(D, _, _), cell_target(Cell, D), cell_subject(Cell, C, Offset, _, _), Suffix = fn:string:concat("_at_", Offset).
leads(C, "_outer", D) :- stem(D, _), outer_class(C, D, _), pointee_class(_, D).

symbol(V, Name, Path) :- module_symbol(V, M, Name, _, /defined), module(M, Path, _).

family(C, Place, Count) :- usual_struct(Place, 0, C, Count), least_family(Least), Count >= Least.
family(C, Place, Count) :- usual_struct(Prefix, N, C, Count), N > 0, least_family(Least), Count >= Least, Place = fn:string:concat(Prefix, "_arg", N).
largest_family(C, Most) :- family(C, Place, Count) |> do fn:group_by(C), let Most = fn:max(Count).

sponsor(C, 0, Place, Path) :- largest_family(C, Count), family(C, Place, Count), sponsor(C, 1, _, Path).
sponsor(C, 0, Place, Path) :- largest_family(C, Count), family(C, Place, Count), sponsor(C, 2, _, Path).
sponsor(C, 1, Place, Path) :- param(F, N, P), pointee_class(P, C), wanted(C), symbol(F, Name, Path), Place = fn:string:concat(Name, "_arg", N).
sponsor(C, 2, Place, Path) :-
  result_pointer(F, P), pointee_class(P, C), wanted(C), symbol(F, Name, Path), Place = fn:string:concat(Name, "_result").
sponsor(C, 3, Name, Path) :- module_symbol(G, M, Name, _, _), pointee_class(G, C), wanted(C), module(M, Path, _).

best_rank(C, Least) :- sponsor(C, Rank, Place, Path) |> do fn:group_by(C), let Least = fn:min(Rank).
sponsored(C, Least) :- best_rank(C, Rank), sponsor(C, Rank, Place, Path), Both = fn:pair(Place, Path) |> do fn:group_by(C), let Least = fn:least(Both).

class_place(0, C, Place, Path) :- sponsored(C, Both), :match_pair(Both, Place, Path).
class_place(0, C, Name, Path) :- leads(C, _, _), stated_name(C, Name, Path).
class_place(Next, C, Place, Path) :- class_place(R, C, Place, Path), Next = fn:plus(R, 1).
class_place(Next, D, Place, Path) :- inherited(R, D, Both), :match_pair(Both, Place, Path), Next = fn:plus(R, 1).

inherited(R, D, Least) :-
  class_place(R, C, Outer, Path), leads(C, Suffix, D), !class_place(R, D, _, _), Both = fn:pair(fn:string:concat(Outer, Suffix), Path)
  |> do fn:group_by(R, D), let Least = fn:least(Both).

# What is left lives in locals, or at an absolute address of lifted code.
unplaced(C, V) :- wanted(C), !class_place(_, C, _, _), pointee_class(V, C).

local(C, Place, Path) :- unplaced(C, I), inst(I, F, _), inst_position(I, N), symbol(F, Name, Path), Place = fn:string:concat(Name, "_", N).
local(C, Place, Path) :-
  unplaced(C, K), constant_expression(K, _), value_text(K, Text), value_ir_type(K, IR), ir_type(IR, M, _), module(M, Path, _),
  Place = fn:string:concat("at_", fn:string:replace(fn:string:capture(Text, "^[^(]*[(](?:i[0-9]+ )?([^)]*?)(?: to [^)]*)?[)]"), " ", "_", -1)).
local(C, Place, Path) :-
  unplaced(C, C), tagged_access(I, C, _), inst(I, F, _), inst_position(I, N), symbol(F, Name, Path), Place = fn:string:concat(Name, "_", N).
first_local(C, Least) :- local(C, Place, Path), Both = fn:pair(Place, Path) |> do fn:group_by(C), let Least = fn:least(Both).

placed(C, Place, Path) :- class_place(_, C, Place, Path).
placed(C, Place, Path) :- first_local(C, Both), :match_pair(Both, Place, Path).
placed(C, Name, Path) :- outer_class(C, _, _), stated_name(C, Name, Path).

called(C, Place, Path, C) :- placed(C, Place, Path), pointee_class(_, C).
called(Outer, Place, Path, C) :- outer_class(C, Outer, _), !pointee_class(_, Outer), placed(C, Inner, Path), Place = fn:string:concat(Inner, "_outer").

# The key keeps apart two that have one name.
class_definition(C, Type) :-
  stem(C, Stem), called(C, Place, Path, Source), Name = fn:string:concat(Stem, Place),
  Type = {/defined: fn:string:concat("recovered ", Path, " ", Name, " ", Source), /name: Name}.

first_path(C, Least) :- stated_class(C, M, Name), module(M, Path, _) |> do fn:group_by(C), let Least = fn:least(Path).
stated_name(C, Name, Path) :- stated_class(C, _, Name), first_path(C, Path).

class_definition(S, Type) :-
  struct_class(S), stated_name(S, Name, Path), ir_class(S), ir_type_text(S, Text), Type = {/defined: fn:string:concat("recovered ", Path, " ", Text), /name: Name}.
class_definition(S, Type) :-
  struct_class(S), stated_name(S, Name, Path), !ir_class(S), Type = {/defined: fn:string:concat("recovered ", Path, " ", Name, " ", S), /name: Name}.
