# Callees under the names that the source uses.

substitute(Symbol, Name) :- libc_alias(Symbol, Name).

# _FORTIFY_SOURCE's variants, where they keep the order of the arguments.
substitute("__memcpy_chk", "memcpy").
substitute("__memmove_chk", "memmove").
substitute("__mempcpy_chk", "mempcpy").
substitute("__memset_chk", "memset").
substitute("__explicit_bzero_chk", "explicit_bzero").
substitute("__strcpy_chk", "strcpy").
substitute("__stpcpy_chk", "stpcpy").
substitute("__strcat_chk", "strcat").
substitute("__strncpy_chk", "strncpy").
substitute("__strncat_chk", "strncat").
substitute("__read_chk", "read").
substitute("__pread_chk", "pread").
substitute("__pread64_chk", "pread").
substitute("__longjmp_chk", "longjmp").

renamed(F, Name) :- substitute(Symbol, Name), function(F, Symbol).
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
