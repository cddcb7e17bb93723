# ISO C and POSIX: streams. A va_list is a pointer wherever it lines up.

# stdio.h
libc("fopen", "FILE *", ["const char *", "const char *"]).
libc("freopen", "FILE *", ["const char *", "const char *", "FILE *"]).
libc("fdopen", "FILE *", ["int", "const char *"]).
libc("fmemopen", "FILE *", ["void *", "size_t", "const char *"]).
libc("popen", "FILE *", ["const char *", "const char *"]).
libc("tmpfile", "FILE *", []).
libc("fclose", "int", ["FILE *"]).
libc("pclose", "int", ["FILE *"]).
libc("fflush", "int", ["FILE *"]).
libc("feof", "int", ["FILE *"]).
libc("ferror", "int", ["FILE *"]).
libc("fileno", "int", ["FILE *"]).
libc("fgetc", "int", ["FILE *"]).
libc("getc", "int", ["FILE *"]).
libc("clearerr", "void", ["FILE *"]).
libc("rewind", "void", ["FILE *"]).
libc("fread", "size_t", ["void *", "size_t", "size_t", "FILE *"]).
libc("fwrite", "size_t", ["const void *", "size_t", "size_t", "FILE *"]).
libc("fseek", "int", ["FILE *", "long", "int"]).
libc("ftell", "long", ["FILE *"]).
libc("fseeko", "int", ["FILE *", "off_t", "int"]).
libc("ftello", "off_t", ["FILE *"]).
libc("fgetpos", "int", ["FILE *", "fpos_t *"]).
libc("fsetpos", "int", ["FILE *", "const fpos_t *"]).
libc("setbuf", "void", ["FILE *", "char *"]).
libc("setvbuf", "int", ["FILE *", "char *", "int", "size_t"]).
libc("getchar", "int", []).
libc("putchar", "int", ["int"]).
libc("fputc", "int", ["int", "FILE *"]).
libc("putc", "int", ["int", "FILE *"]).
libc("ungetc", "int", ["int", "FILE *"]).
libc("fgets", "char *", ["char *", "int", "FILE *"]).
libc("gets", "char *", ["char *"]).
libc("fputs", "int", ["const char *", "FILE *"]).
libc("puts", "int", ["const char *"]).
libc("remove", "int", ["const char *"]).
libc("getline", "ssize_t", ["char **", "size_t *", "FILE *"]).
libc("getdelim", "ssize_t", ["char **", "size_t *", "int", "FILE *"]).
libc("perror", "void", ["const char *"]).
libc("rename", "int", ["const char *", "const char *"]).
libc("printf", "int", ["const char *", "..."]).
libc("scanf", "int", ["const char *", "..."]).
libc("fprintf", "int", ["FILE *", "const char *", "..."]).
libc("fscanf", "int", ["FILE *", "const char *", "..."]).
libc("dprintf", "int", ["int", "const char *", "..."]).
libc("sprintf", "int", ["char *", "const char *", "..."]).
libc("snprintf", "int", ["char *", "size_t", "const char *", "..."]).
libc("asprintf", "int", ["char **", "const char *", "..."]).
libc("sscanf", "int", ["const char *", "const char *", "..."]).
libc("vprintf", "int", ["const char *", "va_list *"]).
libc("vfprintf", "int", ["FILE *", "const char *", "va_list *"]).
libc("vsprintf", "int", ["char *", "const char *", "va_list *"]).
libc("vsnprintf", "int", ["char *", "size_t", "const char *", "va_list *"]).
libc("vsscanf", "int", ["const char *", "const char *", "va_list *"]).

# What _FORTIFY_SOURCE calls
libc("__printf_chk", "int", ["int", "const char *", "..."]).
libc("__fprintf_chk", "int", ["FILE *", "int", "const char *", "..."]).
libc("__sprintf_chk", "int", ["char *", "int", "size_t", "const char *", "..."]).
libc("__snprintf_chk", "int", ["char *", "size_t", "int", "size_t", "const char *", "..."]).

# syslog.h
libc("openlog", "void", ["const char *", "int", "int"]).
libc("syslog", "void", ["int", "const char *", "..."]).
