# The C library's sources and sinks of taint, and how its functions pass taint on.

returns_input(Name) :- :list:member(Name, ["getenv", "secure_getenv", "getchar", "getc", "fgetc", "getc_unlocked", "readdir"]).

taint_source(I) :- returns_input(Name), call_name(I, Name).
taint_source(Arguments) :- function(F, "main"), param(F, 1, Arguments).

fills("read", 1).
fills("pread", 1).
fills("recv", 1).
fills("recvfrom", 1).
fills("readlink", 1).
fills("fread", 0).
fills("fgets", 0).
fills("gets", 0).
fills("getline", 0).
fills("getdelim", 0).

# These fill every argument from the given one on.
scans("scanf", 1).
scans("fscanf", 2).

taint_source_argument(I, N) :- fills(Name, N), call_name(I, Name).
taint_source_argument(I, N) :- scans(Name, First), call_name(I, Name), passes(I, N, _), N >= First.

sink("system", 0, /command).
sink("popen", 0, /command).
sink("execl", 0, /command).
sink("execlp", 0, /command).
sink("execv", 0, /command).
sink("execvp", 0, /command).
sink("execve", 0, /command).
sink("dlopen", 0, /command).

sink("printf", 0, /format).
sink("vprintf", 0, /format).
sink("fprintf", 1, /format).
sink("vfprintf", 1, /format).
sink("dprintf", 1, /format).
sink("sprintf", 1, /format).
sink("vsprintf", 1, /format).
sink("snprintf", 2, /format).
sink("vsnprintf", 2, /format).
sink("syslog", 1, /format).
sink("__printf_chk", 1, /format).
sink("__fprintf_chk", 2, /format).
sink("__sprintf_chk", 3, /format).
sink("__snprintf_chk", 4, /format).

sink("open", 0, /path).
sink("openat", 1, /path).
sink("creat", 0, /path).
sink("fopen", 0, /path).
sink("unlink", 0, /path).
sink("remove", 0, /path).
sink("rename", 0, /path).
sink("rename", 1, /path).
sink("chmod", 0, /path).

taint_sink(Kind, I, N) :- sink(Name, N, Kind), call_name(I, Name).
taint_sink(/size, I, N) :- size_use(I, N, _).

copies(Name) :- :list:member(Name, ["memcpy", "memmove", "mempcpy", "strcpy", "strncpy", "stpcpy", "strcat", "strncat", "strlcpy", "strlcat"]).

converts(Name) :-
  :list:member(Name, ["atoi", "atol", "atoll", "atof", "strtol", "strtoul", "strtoll", "strtoull", "strtod", "strtof", "strlen",
    "strnlen", "strdup", "strndup", "ntohl", "ntohs", "htonl", "htons", "tolower", "toupper", "abs", "labs"]).

# These print every argument from the given one on into their first.
prints("sprintf", 1).
prints("snprintf", 2).
prints("__sprintf_chk", 3).
prints("__snprintf_chk", 4).

taint_transfer(I, 1, 0) :- copies(Name), call_name(I, Name).
taint_transfer(I, 0, /result) :- converts(Name), call_name(I, Name).
taint_transfer(I, N, 0) :- prints(Name, First), call_name(I, Name), passes(I, N, _), N >= First.
taint_transfer(I, 0, N) :- call_name(I, "sscanf"), passes(I, N, _), N >= 2.

# An intrinsic with a result, such as bswap or smax, is arithmetic.
taint_transfer(I, N, /result) :-
  intrinsic_name(F, Name), Name != "llvm.objectsize", call_site(I, F, _, _), value_ir_type(I, IR), !ir_type(IR, _, /void),
  !ir_type(IR, _, /pointer), passes(I, N, _).
