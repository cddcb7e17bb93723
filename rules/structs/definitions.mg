# What irlog header, report and model export read: recovered structs, unions, prototypes and globals.

# Kind is /struct, /union or /prototype. The size is 0 for a prototype, and for a struct of which nothing is known.
Decl found_definition(Type, Kind, Bytes) descr [private(), shared()] bound [/type, /name, /number].

# A definition whose size is shown by more than its last member.
Decl found_size_known(Type) descr [private(), shared()] bound [/type].

# A struct that the header leaves out unless something in it leads there.
Decl found_fragment(Type) descr [private()] bound [/type].

# A member of a struct or union. No two members of a struct overlap.
Decl found_member(Type, Mode, Offset, Name, MemberType) descr [private(), shared()] bound [/type, /name, /number, /string, /type].

# A parameter or the /return of a prototype.
Decl found_slot(Prototype, Mode, Slot, Type) descr [private()] bound [/type, /name, /slot, /type].

Decl found_variadic(Prototype) descr [private()] bound [/type].

# The type of a global variable that the program defines.
Decl found_global(Global, Mode, Type) descr [private()] bound [/value, /name, /type].

# Literals and the compiler's own tables are no variables of the source.
variable(G, IR) :-
  global_variable(G, IR), module_symbol(G, M, Name, Linkage, /defined), module(M, _, /llvm), Linkage != /private, !:string:starts_with(Name, "llvm."),
  !literal(G).

literal(G) :- machine_module(M), module_symbol(G, M, Name, _, _), :string:starts_with(Name, "data_"), constant_global(G), global_initializer(G, K), constant_kind(K, /string).

declared(G, Type) :- variable(G, _), known_type(G, Pointer), :match_field(Pointer, /pointer_to, Type), !primitive(Type, /void, _), !primitive(Type, /generic, _).

view(G, C) :- variable(G, _), linked_global(G, Canonical), pointee_class(Canonical, C).

element(G, Mode, Type, Bytes) :- view(G, C), scalar_class(C, Form, Bytes), !class_defined(C, _), cell_subject(Cell, C, 0, Form, Bytes), cell_type(Cell, Mode, Type).
element(G, Mode, Type, Bytes) :- view(G, C), own_struct(C, Type), struct_size(C, Bytes), Bytes > 0, recovery_mode(Mode).
element(G, Mode, Type, Bytes) :- view(G, C), class_defined(C, Type), definition_size(Type, Bytes), Bytes > 0, recovery_mode(Mode).

# A lifter takes a variable to reach up to the next one, so there only indexing shows an array.
guessed_size(G) :- variable(G, IR), ir_type(IR, M, _), machine_module(M).

repeated(G) :- view(G, C), scalar_class(C, _, _), !guessed_size(G).
repeated(G) :- view(G, C), known_size(C, _, _), !guessed_size(G).
repeated(G) :- view(G, C), class_defined(C, _), !guessed_size(G).
repeated(G) :- view(G, C), class_step(C, _).
repeated(G) :- global_initializer(G, K), constant_kind(K, /string), view(G, C), scalar_class(C, _, 1).

count(G, Count) :- element(G, /sure, _, Bytes), repeated(G), variable(G, IR), ir_type_size(IR, Size), Count = fn:div(Size, Bytes), Count > 1.

recovered(G, Mode, Type) :- element(G, Mode, Type, _), !count(G, _).
recovered(G, Mode, Type) :- element(G, Mode, Element, _), count(G, Count), Type = {/array_of: Element, /count: Count}.

found_global(G, Mode, Type) :- declared(G, Type), recovery_mode(Mode).
found_global(G, Mode, Type) :- recovered(G, Mode, Type), !declared(G, _).
found_global(G, Mode, Type) :- variable(G, IR), bare_type(IR, Mode, Type), !recovered(G, Mode, _), !declared(G, _).

recovered_global(G, Type) :- found_global(G, /sure, Type).

# An access at a constant offset that a declared struct does not reach. An array of it, or in it, may.
declared_size(P, S, Size) :- stated_value_type(P, Type), target(Type, Target), record_core(Target, S), definition_size(S, Size).

target(Type, Target) :- stated_value_type(_, Type), :match_field(Type, /pointer_to, Target).
target(Type, Target) :- alias_core(Type, Core), :match_field(Core, /pointer_to, Target).

record_core(Type, Type) :- type_definition(Type, /struct).
record_core(Type, Core) :- alias_core(Type, Core), type_definition(Core, /struct).
record_core(Const, Type) :- type_definition(Type, /struct), Const = {/const: Type}.

ends_in_array(S) :- definition_field(S, N, _, _, Field), :match_field(Field, /count, Count), Count <= 1, !definition_field(S, fn:plus(N, 1), _, _, _).

type_conflict(P, /declared_size, /access_beyond) :-
  declared_size(P, S, Size), computed_access(I, P, Offset, 0), scalar_access(I, _, _, _, _, Bytes), fn:plus(Offset, Bytes) > Size,
  !ends_in_array(S), !steps_by(P, Size).
