# The C library's sources and sinks of taint, and how its functions pass data on.

# A library call carries data From an argument To its result, which is the call, or into the memory of
# another argument. Kind is /copy, /fill (as raw data), /print (as text), /parse (text to a number),
# /scan (the same, into memory), /measure (text to its length), /swap (byte order) or /compute.
Decl library_step(Inst, From, To, Kind) descr [private(), shared()] bound [/inst, /value, /value, /name].

# A library call may write to what lies At behind an argument.
Decl library_writes(Inst, Buffer, At) descr [private()] bound [/inst, /value, /extent].

# A library call's result points into what an argument points to.
Decl points_inside(Inst, Base) descr [private()] bound [/inst, /value].

# A memcpy or its like.
Decl copies_bytes(Inst, To, From) descr [private()] bound [/inst, /value, /value].

returns_input(Name) :-
  :list:member(Name, ["getenv", "secure_getenv", "getchar", "getc", "fgetc", "getc_unlocked", "fgetc_unlocked", "getchar_unlocked",
    "getwc", "fgetwc", "getwchar", "getw", "readdir", "readline", "gzgetc"]).

taint_source(I) :- returns_input(Name), callee_name(I, Name).
taint_source(Arguments) :- function(F, "main"), param(F, N, Arguments), N > 0.
taint_source(G) :- global_variable(G, _), module_symbol(G, _, "optarg", _, /declared).

# A file that is mapped. Memory that is merely allocated has the descriptor -1, and what is mapped to
# be written (PROT_WRITE is 2) is the program's own.
taint_source(I) :-
  callee_name(I, "mmap"), library_argument(I, 4, Descriptor), !constant_int(Descriptor, _), library_argument(I, 2, Protection),
  constant_int(Protection, Bits), fn:bit:and(Bits, 2) = 0.

fills(Name, 0) :- :list:member(Name, ["fread", "fread_unlocked", "fgets", "fgets_unlocked", "fgetws", "gets", "getline", "getdelim"]).
fills(Name, 1) :- :list:member(Name, ["read", "pread", "recv", "recvfrom", "readlink", "gzread", "gzgets", "SSL_read", "BIO_read"]).

# These fill every argument from the given one on.
scans("scanf", 1).
scans("wscanf", 1).
scans("fscanf", 2).
scans("fwscanf", 2).

taint_source_argument(I, Operand) :- fills(Name, N), callee_name(I, Name), library_operand(I, N, Operand).
taint_source_argument(I, N) :- scans(Name, First), callee_name(I, Name), passes(I, N, _), N >= First.

sink(Name, 0, /command) :-
  :list:member(Name, ["system", "popen", "execl", "execlp", "execle", "execv", "execvp", "execve", "execvpe", "dlopen"]).
sink(Name, 1, /command) :- :list:member(Name, ["posix_spawn", "posix_spawnp"]).

sink(Name, 0, /format) :- :list:member(Name, ["printf", "vprintf", "wprintf", "vwprintf"]).
sink(Name, 1, /format) :-
  :list:member(Name, ["fprintf", "vfprintf", "fwprintf", "vfwprintf", "dprintf", "vdprintf", "sprintf", "vsprintf", "asprintf",
    "vasprintf", "syslog", "vsyslog"]).
sink(Name, 2, /format) :- :list:member(Name, ["snprintf", "vsnprintf", "swprintf", "vswprintf"]).

sink(Name, 0, /path) :- :list:member(Name, ["open", "creat", "fopen", "unlink", "remove", "rename", "chmod"]).
sink(Name, 1, /path) :- :list:member(Name, ["openat", "rename"]).

taint_sink(Kind, I, Operand) :- sink(Name, N, Kind), callee_name(I, Name), library_operand(I, N, Operand).
taint_sink(/size, I, N) :- size_use(I, N, _).

# What a shell is given after -c is a command too.
shell_option(I, N) :-
  :list:member(Name, ["execl", "execlp", "execle"]), callee_name(I, Name), library_argument(I, N, V), rooted_address(V, G, 0, _),
  global_initializer(G, C), constant_string(C, "-c").

taint_sink(/command, I, Next) :- shell_option(I, N), Next = fn:plus(N, 1), passes(I, Next, _).

copies_memory(Name) :- :list:member(Name, ["memcpy", "memmove", "mempcpy", "wmemcpy", "wmemmove"]).
copies_text(Name) :-
  :list:member(Name, ["strcpy", "strncpy", "stpcpy", "stpncpy", "strcat", "strncat", "strlcpy", "strlcat", "memccpy",
    "wcscpy", "wcsncpy", "wcscat", "wcsncat", "mbstowcs", "wcstombs"]).

copies_bytes(I, To, From) :- copies_memory(Name), callee_name(I, Name), library_argument(I, 0, To), library_argument(I, 1, From).
copies_bytes(I, To, From) :- callee_name(I, "bcopy"), library_argument(I, 1, To), library_argument(I, 0, From).

library_step(I, From, To, /fill) :- copies_bytes(I, To, From).
library_step(I, From, To, /print) :- copies_text(Name), callee_name(I, Name), library_argument(I, 0, To), library_argument(I, 1, From).

# These print every argument from the given one on into their first.
prints("sprintf", 1).
prints("vsprintf", 1).
prints("asprintf", 1).
prints("snprintf", 2).
prints("vsnprintf", 2).
prints("swprintf", 2).

library_step(I, From, To, /print) :- prints(Name, First), callee_name(I, Name), library_argument(I, N, From), N >= First, library_argument(I, 0, To).
library_step(I, From, To, /scan) :-
  :list:member(Name, ["sscanf", "swscanf"]), callee_name(I, Name), library_argument(I, N, To), N >= 2, library_argument(I, 0, From).

converts(Name, /parse) :-
  :list:member(Name, ["atoi", "atol", "atoll", "atof", "strtol", "strtoul", "strtoll", "strtoull", "strtoimax", "strtoumax", "strtod",
    "strtof", "wcstol", "wcstoul", "wcstoll", "wcstoull"]).
converts(Name, /measure) :- :list:member(Name, ["strlen", "strnlen", "wcslen"]).
converts(Name, /copy) :- :list:member(Name, ["strdup", "strndup", "wcsdup", "basename", "dirname", "tolower", "toupper"]).
converts(Name, /swap) :- :list:member(Name, ["ntohl", "ntohs", "htonl", "htons", "bswap"]).
converts(Name, /compute) :- :list:member(Name, ["abs", "labs", "llabs", "imaxabs"]).

library_step(I, From, I, Kind) :- converts(Name, Kind), callee_name(I, Name), library_argument(I, 0, From).

# Any other intrinsic with a result, such as smax, is arithmetic.
library_step(I, From, I, /compute) :-
  intrinsic_name(F, Name), Name != "llvm.objectsize", Name != "llvm.bswap", call_site(I, F, _, _), value_ir_type(I, IR),
  !ir_type(IR, _, /void), !ir_type(IR, _, /pointer), passes(I, _, From).

filled(I, Buffer) :- library_step(I, _, Buffer, _), Buffer != I.
filled(I, Buffer) :- taint_source_argument(I, N), operand(I, N, Buffer).

# scanf fills one member, also if its address is that of the struct.
one_member(I, Buffer) :- scans(Name, _), callee_name(I, Name), filled(I, Buffer), rooted_address(Buffer, Root, 0, /exact), root_struct(Root, _).

library_writes(I, Buffer, 0) :- one_member(I, Buffer).
library_writes(I, Buffer, /whole) :- filled(I, Buffer), !one_member(I, Buffer).

points_inside(I, Base) :- returns_argument(Name, _), call_name(I, Name), passes(I, 0, Base), address_like(I).
