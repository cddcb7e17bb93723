# The arguments that are sizes.

size_argument("malloc", 0, /allocation).
size_argument("calloc", 0, /allocation).
size_argument("calloc", 1, /allocation).
size_argument("realloc", 1, /allocation).
size_argument("reallocarray", 1, /allocation).
size_argument("reallocarray", 2, /allocation).
size_argument("aligned_alloc", 1, /allocation).
size_argument("memalign", 1, /allocation).
size_argument("posix_memalign", 2, /allocation).
size_argument("valloc", 0, /allocation).
size_argument("mmap", 1, /allocation).

# operator new and new[], for 64-bit, 32-bit and MinGW targets and for MSVC
size_argument("_Znwm", 0, /allocation).
size_argument("_Znam", 0, /allocation).
size_argument("_Znwj", 0, /allocation).
size_argument("_Znaj", 0, /allocation).
size_argument("_Znwy", 0, /allocation).
size_argument("_Znay", 0, /allocation).
size_argument("??2@YAPEAX_K@Z", 0, /allocation).
size_argument("??_U@YAPEAX_K@Z", 0, /allocation).

size_argument("memcpy", 2, /length).
size_argument("mempcpy", 2, /length).
size_argument("memccpy", 3, /length).
size_argument("memmove", 2, /length).
size_argument("memset", 2, /length).
size_argument("memcmp", 2, /length).
size_argument("memchr", 2, /length).
size_argument("memrchr", 2, /length).
size_argument("bcmp", 2, /length).
size_argument("bcopy", 2, /length).
size_argument("bzero", 1, /length).
size_argument("explicit_bzero", 1, /length).
size_argument("wmemcpy", 2, /length).
size_argument("wmemset", 2, /length).
size_argument("strncpy", 2, /length).
size_argument("stpncpy", 2, /length).
size_argument("strncat", 2, /length).
size_argument("strlcpy", 2, /length).
size_argument("strlcat", 2, /length).
size_argument("wcsncpy", 2, /length).
size_argument("strndup", 1, /length).
size_argument("snprintf", 1, /length).
size_argument("vsnprintf", 1, /length).
size_argument("fread", 1, /length).
size_argument("fread", 2, /length).
size_argument("fwrite", 1, /length).
size_argument("fwrite", 2, /length).
size_argument("read", 2, /length).
size_argument("pread", 2, /length).
size_argument("write", 2, /length).
size_argument("pwrite", 2, /length).
size_argument("recv", 2, /length).
size_argument("recvfrom", 2, /length).
size_argument("send", 2, /length).
size_argument("sendto", 2, /length).
size_argument("readlink", 2, /length).
size_argument("getcwd", 1, /length).
size_argument("wmemmove", 2, /length).
size_argument("wcsncat", 2, /length).
size_argument("qsort", 1, /length).

# A function of the program that only shares a library function's name takes no size.
namesake_call(I) :- library_misfit(F), call_site(I, F, _, _), param(F, _, _).
namesake_call(I) :- module_symbol(F, _, Name, /internal, _), library_prototype(Name, _, _), call_site(I, F, _, _).

size_use(I, Operand, Role) :- size_argument(Name, N, Role), callee_name(I, Name), !namesake_call(I), library_operand(I, N, Operand).

# alloca(n) and arrays of variable length
size_use(I, 0, /allocation) :- inst(I, _, /alloca), operand(I, 0, _).

# The strings, containers and streams of C++. An object is argument 0.
cxx_size(".*(6resize|7reserve|6assign|6append|17_M_default_append|8__append)E[mjy].*", 1, /allocation).
cxx_size(".*(6vector|12basic_string|5deque|8valarray)I.*C[12](I.*E)?E[mjy](c|w|RK|$).*", 1, /allocation).
cxx_size("_ZSt(11make_unique|25make_unique_for_overwrite)IA_.*", 1, /allocation).
cxx_size(".*(C[12](I.*E)?|6assign|6append|9_M_append)EPK[cw][mjy].*", 2, /length).
cxx_size(".*(10_M_replace|9_M_mutate)E[mjy][mjy]PK[cw][mjy]", 4, /length).
cxx_size(".*6insertE[mjy][mjy].*", 2, /length).
cxx_size(".*6insertE[mjy]PK[cw][mjy]", 3, /length).
cxx_size("_ZNS[io](4read|5write)EPK?c[lix]", 2, /length).

cxx_size_argument(Name, N, Role) :- cxx_call(_, Name), cxx_size(Pattern, N, Role), :string:matches(Name, Pattern).

size_use(I, N, Role) :- cxx_size_argument(Name, N, Role), cxx_call(I, Name), operand(I, N, V), integer_bits(V, _).

# An allocator or copier whose code is missing is known by its name. An allocator's sizes are as wide as an address, if any argument is.
unseen_name(Name) :- unseen_call(_, Name), !size_argument(Name, _, _).

copier_name(Name) :- unseen_name(Name), :string:matches(Name, "(?i).*mem_?(cpy|copy|move|set|cmp)").
allocator_name(Name) :- unseen_name(Name), :string:matches(Name, "(?i).*((m|c|z|re|_)alloc.*|alloc(ate)?|memalign)").

size_use(I, 2, /length) :- copier_name(Name), unseen_call(I, Name), passes(I, 2, V), integer_bits(V, _), !typed_address(V).

unseen_allocator(I) :- allocator_name(Name), unseen_call(I, Name), address_like(I).
number_argument(I, N, Bits) :- unseen_allocator(I), passes(I, N, V), integer_bits(V, Bits), Bits >= 32, !typed_address(V).
widest(I, Most) :- number_argument(I, N, Bits) |> do fn:group_by(I), let Most = fn:max(Bits).

size_use(I, N, /allocation) :- widest(I, Bits), number_argument(I, N, Bits).
