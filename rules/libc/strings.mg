# ISO C and POSIX: memory, strings and characters.

# string.h
libc("memcpy", "void *", ["void *", "const void *", "size_t"]).
libc("memmove", "void *", ["void *", "const void *", "size_t"]).
libc("memset", "void *", ["void *", "int", "size_t"]).
libc("memcmp", "int", ["const void *", "const void *", "size_t"]).
libc("memchr", "void *", ["const void *", "int", "size_t"]).
libc("memccpy", "void *", ["void *", "const void *", "int", "size_t"]).
libc("memmem", "void *", ["const void *", "size_t", "const void *", "size_t"]).
libc("mempcpy", "void *", ["void *", "const void *", "size_t"]).
libc("memrchr", "void *", ["const void *", "int", "size_t"]).
libc("strlen", "size_t", ["const char *"]).
libc("strnlen", "size_t", ["const char *", "size_t"]).
libc("strcpy", "char *", ["char *", "const char *"]).
libc("strncpy", "char *", ["char *", "const char *", "size_t"]).
libc("stpcpy", "char *", ["char *", "const char *"]).
libc("stpncpy", "char *", ["char *", "const char *", "size_t"]).
libc("strcat", "char *", ["char *", "const char *"]).
libc("strncat", "char *", ["char *", "const char *", "size_t"]).
libc("strlcpy", "size_t", ["char *", "const char *", "size_t"]).
libc("strlcat", "size_t", ["char *", "const char *", "size_t"]).
libc("strcmp", "int", ["const char *", "const char *"]).
libc("strncmp", "int", ["const char *", "const char *", "size_t"]).
libc("strcoll", "int", ["const char *", "const char *"]).
libc("strxfrm", "size_t", ["char *", "const char *", "size_t"]).
libc("strchr", "char *", ["const char *", "int"]).
libc("strrchr", "char *", ["const char *", "int"]).
libc("strstr", "char *", ["const char *", "const char *"]).
libc("strpbrk", "char *", ["const char *", "const char *"]).
libc("strspn", "size_t", ["const char *", "const char *"]).
libc("strcspn", "size_t", ["const char *", "const char *"]).
libc("strtok", "char *", ["char *", "const char *"]).
libc("strtok_r", "char *", ["char *", "const char *", "char **"]).
libc("strsep", "char *", ["char **", "const char *"]).
libc("strdup", "char *", ["const char *"]).
libc("strndup", "char *", ["const char *", "size_t"]).
libc("strerror", "char *", ["int"]).
libc("strsignal", "char *", ["int"]).

# strings.h
libc("strcasecmp", "int", ["const char *", "const char *"]).
libc("strncasecmp", "int", ["const char *", "const char *", "size_t"]).
libc("bcmp", "int", ["const void *", "const void *", "size_t"]).
libc("bcopy", "void", ["const void *", "void *", "size_t"]).
libc("bzero", "void", ["void *", "size_t"]).
libc("explicit_bzero", "void", ["void *", "size_t"]).
libc("ffs", "int", ["int"]).

# ctype.h
libc("isalnum", "int", ["int"]).
libc("isalpha", "int", ["int"]).
libc("isblank", "int", ["int"]).
libc("iscntrl", "int", ["int"]).
libc("isdigit", "int", ["int"]).
libc("isgraph", "int", ["int"]).
libc("islower", "int", ["int"]).
libc("isprint", "int", ["int"]).
libc("ispunct", "int", ["int"]).
libc("isspace", "int", ["int"]).
libc("isupper", "int", ["int"]).
libc("isxdigit", "int", ["int"]).
libc("tolower", "int", ["int"]).
libc("toupper", "int", ["int"]).

# wchar.h and wctype.h
libc("wcslen", "size_t", ["const wchar_t *"]).
libc("wcscpy", "wchar_t *", ["wchar_t *", "const wchar_t *"]).
libc("wcsncpy", "wchar_t *", ["wchar_t *", "const wchar_t *", "size_t"]).
libc("wcscat", "wchar_t *", ["wchar_t *", "const wchar_t *"]).
libc("wcscmp", "int", ["const wchar_t *", "const wchar_t *"]).
libc("wcsncmp", "int", ["const wchar_t *", "const wchar_t *", "size_t"]).
libc("wcschr", "wchar_t *", ["const wchar_t *", "wchar_t"]).
libc("wmemcpy", "wchar_t *", ["wchar_t *", "const wchar_t *", "size_t"]).
libc("wmemset", "wchar_t *", ["wchar_t *", "wchar_t", "size_t"]).
libc("mbstowcs", "size_t", ["wchar_t *", "const char *", "size_t"]).
libc("wcstombs", "size_t", ["char *", "const wchar_t *", "size_t"]).
libc("mbrtowc", "size_t", ["wchar_t *", "const char *", "size_t", "mbstate_t *"]).
libc("towlower", "wint_t", ["wint_t"]).
libc("towupper", "wint_t", ["wint_t"]).
libc("iswalpha", "int", ["wint_t"]).
libc("iswdigit", "int", ["wint_t"]).
libc("iswspace", "int", ["wint_t"]).

# What _FORTIFY_SOURCE calls. The last parameter is the room in the destination.
libc("__memcpy_chk", "void *", ["void *", "const void *", "size_t", "size_t"]).
libc("__memmove_chk", "void *", ["void *", "const void *", "size_t", "size_t"]).
libc("__memset_chk", "void *", ["void *", "int", "size_t", "size_t"]).
libc("__strcpy_chk", "char *", ["char *", "const char *", "size_t"]).
libc("__strcat_chk", "char *", ["char *", "const char *", "size_t"]).
libc("__strncpy_chk", "char *", ["char *", "const char *", "size_t", "size_t"]).
libc("__strncat_chk", "char *", ["char *", "const char *", "size_t", "size_t"]).
