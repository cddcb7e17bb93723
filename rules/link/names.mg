# Callees under the names that the source uses.

# The library_callee of the calls of a value.
Decl library_symbol(Callee, Name) descr [private()] bound [/value, /string].

named_in_library(Name) :- libc(Name, _, _).
named_in_library(Name) :- c_prototype(Name, _, _).
named_in_library(Symbol) :- same_function(Symbol, _).
named_in_library(Name) :- same_function(_, Name).
named_in_library(Symbol) :- longer_form(Symbol, _, _, _).
named_in_library(Name) :- longer_form(_, Name, _, _).

decorated(F, Symbol, Name) :-
  symbol_decoration(Start, Pattern), function(F, Symbol), :string:starts_with(Symbol, Start),
  Name = fn:string:capture(Symbol, Pattern), named_in_library(Name).

# A program may have a dynamic_read of its own. Only rev.ng gives an import a body, and it tags that.
programs_own(Symbol) :- decorated(F, Symbol, _), basic_block(_, F, 0), !metadata_attachment(F, "revng.tags", _).

# "\01_exit" fits two patterns, and is Darwin's exit rather than _exit.
reading(Symbol, Bare) :- decorated(_, Symbol, Bare).
undecorated(Symbol, Name) :- reading(Symbol, Bare), !programs_own(Symbol) |> do fn:group_by(Symbol), let Name = fn:greatest(Bare).

libc_alias(Symbol, Name) :- same_function(Symbol, Name).
libc_alias(Symbol, Name) :- undecorated(Symbol, Bare), same_function(Bare, Name).
libc_alias(Symbol, Bare) :- undecorated(Symbol, Bare), !same_function(Bare, _).

extra_arguments(F, Name, At, Count) :- longer_form(Symbol, Name, At, Count), function(F, Symbol).
extra_arguments(F, Name, At, Count) :- libc_alias(Symbol, Bare), longer_form(Bare, Name, At, Count), function(F, Symbol).

renamed(F, Name) :- extra_arguments(F, Name, _, _).
renamed(F, Name) :- libc_alias(Symbol, Name), function(F, Symbol), !extra_arguments(F, _, _, _).
renamed(F, Name) :- intrinsic_name(F, Intrinsic), memory_intrinsic(Intrinsic, Name).
renamed(F, Name) :-
  intrinsic_name(F, Intrinsic), !memory_intrinsic(Intrinsic, _), Name = fn:string:replace(Intrinsic, "llvm.", "", 1).

# Clang's name for a header's inline wrapper of a library function.
renamed(F, Name) :-
  function(F, Symbol), :string:ends_with(Symbol, ".inline"), !intrinsic_name(F, _),
  Name = fn:string:replace(Symbol, ".inline", "", 1).

plain_name(F, Name) :- renamed(F, Name).
plain_name(F, Name) :- function(F, Name), !renamed(F, _).

call_name(I, Name) :- call_site(I, Callee, _, _), named_function(Callee, F), plain_name(F, Name).

shifted_call(I, At, Count) :- extra_arguments(F, _, At, Count), named_function(Callee, F), call_site(I, Callee, _, _).

library_operand(I, N, N) :- call_site(I, _, 0, Count), operand(I, N, _), N < Count, !shifted_call(I, _, _).
library_operand(I, N, N) :- shifted_call(I, At, _), passes(I, N, _), N < At.
library_operand(I, N, Operand) :- shifted_call(I, At, Count), passes(I, Operand, _), N = fn:minus(Operand, Count), N >= At.

library_argument(I, N, V) :- passes(I, N, V), !shifted_call(I, _, _).
library_argument(I, N, V) :- shifted_call(I, _, _), library_operand(I, N, Operand), operand(I, Operand, V).

# A function with a body is the program's own, whatever its name, unless the body only forwards to the library.
library_symbol(Callee, Name) :-
  named_function(Callee, Named), plain_name(Named, Name), linked_function(Callee, F), !function_body(F, _, _), !ambiguous_symbol(Callee).
library_symbol(F, Name) :- renamed(F, Name).
library_symbol(F, Name) :- module_symbol(F, _, Name, /available_externally, _), !renamed(F, _), named_in_library(Name).

library_callee(I, Name) :- library_symbol(Callee, Name), call_site(I, Callee, _, _).
