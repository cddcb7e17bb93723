# What the C library's functions write, by their plain names. One that is not listed may write anything.

# It writes only through the arguments of fills and fills_from, calls nothing back, and keeps no pointer.
Decl modest_function(Name) descr [private()] bound [/string].

# Its result depends only on its arguments and the memory that they point to.
Decl steady_function(Name) descr [private()] bound [/string].

# It writes through this argument, or through this one and all after it.
Decl fills(Name, Index) descr [private()] bound [/string, /number].
Decl fills_from(Name, Index) descr [private()] bound [/string, /number].

# The argument that says how many bytes it writes at most.
Decl fill_length(Name, Index) descr [private()] bound [/string, /number].

# It stores a pointer into this argument.
Decl keeps_argument(Name, Index) descr [private()] bound [/string, /number].

# A symbol for errno, or for its address. Any library function may write it.
Decl errno_symbol(Name) descr [private()] bound [/string].

steady_function(Name) :-
  :list:member(Name, ["strlen", "strnlen", "wcslen", "strcmp", "strncmp", "strcasecmp", "strncasecmp", "wcscmp", "memcmp", "bcmp",
    "strchr", "strrchr", "strstr", "strpbrk", "strspn", "strcspn", "memchr", "memrchr", "memmem",
    "atoi", "atol", "atoll", "atof", "abs", "labs", "llabs", "imaxabs", "htons", "htonl", "ntohs", "ntohl", "tolower", "toupper",
    "isalnum", "isalpha", "isdigit", "islower", "isprint", "isspace", "isupper", "isxdigit",
    "sqrt", "sqrtf", "sqrtl", "pow", "powf", "exp", "log", "log2", "log10", "floor", "ceil", "fabs", "fmod", "ldexp", "sin", "cos"]).

modest_function(Name) :- steady_function(Name).
modest_function(Name) :- fills(Name, _).
modest_function(Name) :- fills_from(Name, _).
modest_function(Name) :- errno_symbol(Name).
modest_function(Name) :-
  :list:member(Name, ["malloc", "calloc", "realloc", "aligned_alloc", "free", "strdup", "strndup", "_Znwm", "_Znam", "_ZdlPv", "_ZdaPv", "_ZdlPvm",
    "printf", "fprintf", "vprintf", "vfprintf", "wprintf", "fwprintf", "dprintf", "syslog", "perror", "puts", "fputs", "putchar", "putc", "fputc",
    "getchar", "getc", "fgetc", "ungetc", "fwrite", "fopen", "fclose", "fflush", "feof", "ferror", "fseek", "fseeko", "ftell", "ftello", "fileno",
    "open", "close", "write", "pwrite", "lseek", "send", "sendto", "socket", "connect", "bind", "listen", "inet_addr",
    "getenv", "strerror", "rand", "random", "srand", "clock", "__ctype_b_loc", "__ctype_tolower_loc", "__ctype_toupper_loc",
    "abort", "exit", "_exit", "__assert_fail", "__stack_chk_fail", "lifetime.end", "objectsize", "prefetch", "stacksave", "stackrestore"]).

fills(Name, 0) :-
  :list:member(Name, ["memcpy", "memmove", "mempcpy", "memset", "bzero", "explicit_bzero", "strcpy", "strncpy", "stpcpy", "strcat", "strncat",
    "strlcpy", "strlcat", "wcscpy", "wcsncpy", "wmemcpy", "wmemset", "sprintf", "snprintf", "vsprintf", "vsnprintf", "fgets", "fgetws", "fread", "time"]).
fills(Name, 1) :- :list:member(Name, ["read", "pread", "recv", "stat", "fstat", "lstat", "lifetime.start"]).
fills(Name, 1) :- keeps_argument(Name, 0).

# Its size argument went with LLVM 22.
fills("lifetime.start", 0).

fills_from("scanf", 1).
fills_from("fscanf", 2).
fills_from("sscanf", 2).

fill_length(Name, 2) :- :list:member(Name, ["memcpy", "memmove", "mempcpy", "memset", "strncpy", "read", "pread", "recv"]).
fill_length(Name, 1) :- :list:member(Name, ["bzero", "explicit_bzero", "snprintf", "vsnprintf", "fgets"]).

keeps_argument(Name, 0) :- :list:member(Name, ["strtol", "strtoul", "strtoll", "strtoull", "strtoimax", "strtoumax", "strtod", "strtof"]).

errno_symbol(Name) :- :list:member(Name, ["errno", "__errno_location", "__errno", "__error", "_errno"]).
