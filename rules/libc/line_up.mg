# Gives a function its library prototype if every parameter and the result line up with it.

rule_rank(/c_library, 30).

library_prototype(Name, Result, Parameters) :- c_prototype(Name, Result, Parameters).
library_prototype(Name, Result, Parameters) :- libc(Name, Result, Parameters), !c_prototype(Name, _, _).
library_prototype(Symbol, Result, Parameters) :-
  libc_alias(Symbol, Name), libc(Name, Result, Parameters), !c_prototype(Symbol, _, _).

remaining(Name, 0, Parameters) :- library_prototype(Name, _, Parameters).
remaining(Name, Next, Rest) :- remaining(Name, N, List), :match_cons(List, _, Rest), Next = fn:plus(N, 1).

listed(Name, N, Spelling) :- remaining(Name, N, List), :match_cons(List, Spelling, _).

variadic(Name) :- listed(Name, _, "...").

# As in C, a lone "void" lists no parameter.
library_slot(Name, N, Spelling) :- listed(Name, N, Spelling), Spelling != "...", Spelling != "void".
library_slot(Name, /return, Spelling) :- library_prototype(Name, Spelling, _).

# A static function is the program's own, whatever its name.
namesake(F, Name, Signature) :-
  library_prototype(Name, _, _), module_symbol(F, _, Name, Linkage, _), Linkage != /internal, Linkage != /private,
  function_ir_type(F, Signature).

fitting(F, N, Type) :-
  namesake(F, Name, Signature), library_slot(Name, N, Spelling), ir_type_part(Signature, N, IR),
  carries_c_type(IR, Spelling, Type).
fitting(F, /return, Type) :-
  namesake(F, Name, Signature), library_slot(Name, /return, Spelling), ir_type_element(Signature, IR),
  carries_c_type(IR, Spelling, Type).

library_misfit(F) :- namesake(F, Name, _), library_slot(Name, Slot, _), !fitting(F, Slot, _).
library_misfit(F) :- namesake(F, _, Signature), ir_type_part(Signature, N, _), !fitting(F, N, _).
library_misfit(F) :- namesake(F, Name, Signature), variadic(Name), !ir_type_flag(Signature, /variadic).
library_misfit(F) :- namesake(F, Name, Signature), ir_type_flag(Signature, /variadic), !variadic(Name).

# Where the program defines a function of the name with another shape, declarations mean that one.
# Few modules define one, and asking that first spares the rest their sizing.
own_definition(F, Name) :- module_symbol(F, _, Name, _, /defined), library_prototype(Name, _, _).
taken(Name) :- own_definition(F, Name), library_misfit(F), module_symbol(F, M, _, _, _), module(M, _, /llvm).
means_own(F) :- taken(Name), module_symbol(F, _, Name, _, /declared).

lined_up(F, Signature) :- namesake(F, _, Signature), !library_misfit(F), !means_own(F).

# The name under which the library lists a function that has a library_type.
Decl library_name(Func, Name) descr [private(), shared()] bound [/func, /string].

library_name(F, Name) :- lined_up(F, _), namesake(F, Name, _).

library_type(F, Slot, Type) :- lined_up(F, _), fitting(F, Slot, Type).

written_call(I, F, Used) :- lined_up(F, _), named_function(Callee, F), call_site(I, Callee, _, _), stated_ir_type(I, Used).

# With typed pointers, a call may cast its callee and change nothing but pointees.
recast(Used, Declared) :- written_call(_, F, Used), lined_up(F, Declared), Used != Declared.
agrees(Used, Declared, N) :- recast(Used, Declared), ir_type_part(Used, N, IR), ir_type_part(Declared, N, IR).
agrees(Used, Declared, N) :-
  recast(Used, Declared), ir_type_part(Used, N, A), ir_type(A, _, /pointer),
  ir_type_part(Declared, N, B), ir_type(B, _, /pointer).
reshaped(Used, Declared) :- recast(Used, Declared), ir_type_part(Used, N, _), !agrees(Used, Declared, N).
reshaped(Used, Declared) :- recast(Used, Declared), ir_type_part(Declared, N, _), !agrees(Used, Declared, N).

library_call(I, F) :- written_call(I, F, Used), lined_up(F, Declared), !reshaped(Used, Declared).

proposed_type(I, N, Type, /c_library) :- library_call(I, F), N != /return, library_type(F, N, Type).
proposed_type(I, 0, Type, /c_library) :- library_type(F, /return, Type), inst(I, F, /ret), operand(I, 0, _).
