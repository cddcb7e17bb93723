# ISO C and POSIX: allocation, conversion, the process, time and mathematics.

# stdlib.h
libc("malloc", "void *", ["size_t"]).
libc("calloc", "void *", ["size_t", "size_t"]).
libc("realloc", "void *", ["void *", "size_t"]).
libc("reallocarray", "void *", ["void *", "size_t", "size_t"]).
libc("aligned_alloc", "void *", ["size_t", "size_t"]).
libc("posix_memalign", "int", ["void **", "size_t", "size_t"]).
libc("free", "void", ["void *"]).
libc("abort", "void", []).
libc("exit", "void", ["int"]).
libc("_Exit", "void", ["int"]).
libc("quick_exit", "void", ["int"]).
libc("atexit", "int", ["function *"]).
libc("getenv", "char *", ["const char *"]).
libc("setenv", "int", ["const char *", "const char *", "int"]).
libc("unsetenv", "int", ["const char *"]).
libc("putenv", "int", ["char *"]).
libc("system", "int", ["const char *"]).
libc("atoi", "int", ["const char *"]).
libc("atol", "long", ["const char *"]).
libc("atoll", "long long", ["const char *"]).
libc("atof", "double", ["const char *"]).
libc("strtol", "long", ["const char *", "char **", "int"]).
libc("strtoul", "unsigned long", ["const char *", "char **", "int"]).
libc("strtoll", "long long", ["const char *", "char **", "int"]).
libc("strtoull", "unsigned long long", ["const char *", "char **", "int"]).
libc("strtoimax", "intmax_t", ["const char *", "char **", "int"]).
libc("strtoumax", "uintmax_t", ["const char *", "char **", "int"]).
libc("strtof", "float", ["const char *", "char **"]).
libc("strtod", "double", ["const char *", "char **"]).
libc("strtold", "long double", ["const char *", "char **"]).
libc("abs", "int", ["int"]).
libc("labs", "long", ["long"]).
libc("llabs", "long long", ["long long"]).
libc("rand", "int", []).
libc("srand", "void", ["unsigned"]).
libc("random", "long", []).
libc("srandom", "void", ["unsigned"]).
libc("qsort", "void", ["void *", "size_t", "size_t", "function *"]).
libc("bsearch", "void *", ["const void *", "const void *", "size_t", "size_t", "function *"]).
libc("mkstemp", "int", ["char *"]).
libc("mkdtemp", "char *", ["char *"]).
libc("realpath", "char *", ["const char *", "char *"]).

# What assert, errno and setjmp.h expand to
libc("__assert_fail", "void", ["const char *", "const char *", "unsigned", "const char *"]).
libc("__errno_location", "int *", []).
libc("setjmp", "int", ["jmp_buf *"]).
libc("_setjmp", "int", ["jmp_buf *"]).
libc("longjmp", "void", ["jmp_buf *", "int"]).
libc("_longjmp", "void", ["jmp_buf *", "int"]).
libc("siglongjmp", "void", ["sigjmp_buf *", "int"]).

# locale.h
libc("setlocale", "char *", ["int", "const char *"]).
libc("localeconv", "struct lconv *", []).

# time.h and sys/time.h
libc("time", "time_t", ["time_t *"]).
libc("clock", "clock_t", []).
libc("difftime", "double", ["time_t", "time_t"]).
libc("mktime", "time_t", ["struct tm *"]).
libc("gmtime", "struct tm *", ["const time_t *"]).
libc("localtime", "struct tm *", ["const time_t *"]).
libc("gmtime_r", "struct tm *", ["const time_t *", "struct tm *"]).
libc("localtime_r", "struct tm *", ["const time_t *", "struct tm *"]).
libc("asctime", "char *", ["const struct tm *"]).
libc("ctime", "char *", ["const time_t *"]).
libc("strftime", "size_t", ["char *", "size_t", "const char *", "const struct tm *"]).
libc("strptime", "char *", ["const char *", "const char *", "struct tm *"]).
libc("clock_gettime", "int", ["clockid_t", "struct timespec *"]).
libc("nanosleep", "int", ["const struct timespec *", "struct timespec *"]).
libc("gettimeofday", "int", ["struct timeval *", "void *"]).

# math.h
libc("sin", "double", ["double"]).
libc("cos", "double", ["double"]).
libc("tan", "double", ["double"]).
libc("asin", "double", ["double"]).
libc("acos", "double", ["double"]).
libc("atan", "double", ["double"]).
libc("sinh", "double", ["double"]).
libc("cosh", "double", ["double"]).
libc("tanh", "double", ["double"]).
libc("asinh", "double", ["double"]).
libc("acosh", "double", ["double"]).
libc("atanh", "double", ["double"]).
libc("exp", "double", ["double"]).
libc("exp2", "double", ["double"]).
libc("expm1", "double", ["double"]).
libc("log", "double", ["double"]).
libc("log2", "double", ["double"]).
libc("log10", "double", ["double"]).
libc("log1p", "double", ["double"]).
libc("sqrt", "double", ["double"]).
libc("cbrt", "double", ["double"]).
libc("fabs", "double", ["double"]).
libc("ceil", "double", ["double"]).
libc("floor", "double", ["double"]).
libc("trunc", "double", ["double"]).
libc("round", "double", ["double"]).
libc("rint", "double", ["double"]).
libc("nearbyint", "double", ["double"]).
libc("erf", "double", ["double"]).
libc("tgamma", "double", ["double"]).
libc("lgamma", "double", ["double"]).
libc("atan2", "double", ["double", "double"]).
libc("pow", "double", ["double", "double"]).
libc("fmod", "double", ["double", "double"]).
libc("remainder", "double", ["double", "double"]).
libc("hypot", "double", ["double", "double"]).
libc("fmin", "double", ["double", "double"]).
libc("fmax", "double", ["double", "double"]).
libc("copysign", "double", ["double", "double"]).
libc("nextafter", "double", ["double", "double"]).
libc("fma", "double", ["double", "double", "double"]).
libc("frexp", "double", ["double", "int *"]).
libc("ldexp", "double", ["double", "int"]).
libc("scalbn", "double", ["double", "int"]).
libc("modf", "double", ["double", "double *"]).
libc("lround", "long", ["double"]).
libc("lrint", "long", ["double"]).
libc("llround", "long long", ["double"]).
libc("llrint", "long long", ["double"]).
libc("sinf", "float", ["float"]).
libc("cosf", "float", ["float"]).
libc("tanf", "float", ["float"]).
libc("expf", "float", ["float"]).
libc("logf", "float", ["float"]).
libc("sqrtf", "float", ["float"]).
libc("fabsf", "float", ["float"]).
libc("ceilf", "float", ["float"]).
libc("floorf", "float", ["float"]).
libc("roundf", "float", ["float"]).
libc("atan2f", "float", ["float", "float"]).
libc("powf", "float", ["float", "float"]).
libc("fmodf", "float", ["float", "float"]).
libc("ldexpf", "float", ["float", "int"]).
libc("sqrtl", "long double", ["long double"]).
libc("fabsl", "long double", ["long double"]).
libc("powl", "long double", ["long double", "long double"]).
