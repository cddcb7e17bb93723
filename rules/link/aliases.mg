# The other symbols of the library's functions. Every rule that knows a function by name reads this table.

# Another symbol for a library function, with the same prototype.
Decl same_function(Symbol, Name) descr [private()] bound [/string, /string].

# Another symbol for a library function, which takes Count more arguments from position At on.
Decl longer_form(Symbol, Name, At, Count) descr [private()] bound [/string, /string, /number, /number].

# How platforms and lifters decorate a library function's name.
Decl symbol_decoration(Start, Pattern) descr [private()] bound [/string, /string].

# Large files.
same_function("open64", "open").
same_function("openat64", "openat").
same_function("creat64", "creat").
same_function("fcntl64", "fcntl").
same_function("pread64", "pread").
same_function("pwrite64", "pwrite").
same_function("preadv64", "preadv").
same_function("pwritev64", "pwritev").
same_function("lseek64", "lseek").
same_function("truncate64", "truncate").
same_function("ftruncate64", "ftruncate").
same_function("stat64", "stat").
same_function("lstat64", "lstat").
same_function("fstat64", "fstat").
same_function("fstatat64", "fstatat").
same_function("readdir64", "readdir").
same_function("mmap64", "mmap").
same_function("fopen64", "fopen").
same_function("freopen64", "freopen").
same_function("tmpfile64", "tmpfile").
same_function("fseeko64", "fseeko").
same_function("ftello64", "ftello").
same_function("fgetpos64", "fgetpos").
same_function("fsetpos64", "fsetpos").
same_function("mkstemp64", "mkstemp").
same_function("sendfile64", "sendfile").

# A 64-bit time_t on a 32-bit target: glibc, then musl.
same_function("__time64", "time").
same_function("__difftime64", "difftime").
same_function("__mktime64", "mktime").
same_function("__gmtime64", "gmtime").
same_function("__localtime64", "localtime").
same_function("__ctime64", "ctime").
same_function("__clock_gettime64", "clock_gettime").
same_function("__nanosleep64", "nanosleep").
same_function("__gettimeofday64", "gettimeofday").
same_function("__select64", "select").
same_function("__recvmsg64", "recvmsg").
same_function("__sendmsg64", "sendmsg").
same_function("__getsockopt64", "getsockopt").
same_function("__setsockopt64", "setsockopt").
same_function("__gmtime64_r", "gmtime_r").
same_function("__localtime64_r", "localtime_r").
same_function("__stat64_time64", "stat").
same_function("__lstat64_time64", "lstat").
same_function("__fstat64_time64", "fstat").
same_function("__fcntl_time64", "fcntl").
same_function("__ioctl_time64", "ioctl").
same_function("__stat_time64", "stat").
same_function("__lstat_time64", "lstat").
same_function("__fstat_time64", "fstat").
same_function("__select_time64", "select").
same_function("__nanosleep_time64", "nanosleep").
same_function("__gettimeofday_time64", "gettimeofday").

# Editions of the C standard.
same_function("__isoc99_scanf", "scanf").
same_function("__isoc99_fscanf", "fscanf").
same_function("__isoc99_sscanf", "sscanf").
same_function("__isoc99_vscanf", "vscanf").
same_function("__isoc99_vfscanf", "vfscanf").
same_function("__isoc99_vsscanf", "vsscanf").
same_function("__isoc99_wscanf", "wscanf").
same_function("__isoc99_fwscanf", "fwscanf").
same_function("__isoc99_swscanf", "swscanf").
same_function("__isoc23_scanf", "scanf").
same_function("__isoc23_fscanf", "fscanf").
same_function("__isoc23_sscanf", "sscanf").
same_function("__isoc23_vscanf", "vscanf").
same_function("__isoc23_vfscanf", "vfscanf").
same_function("__isoc23_vsscanf", "vsscanf").
same_function("__isoc23_wscanf", "wscanf").
same_function("__isoc23_fwscanf", "fwscanf").
same_function("__isoc23_swscanf", "swscanf").
same_function("__isoc23_strtol", "strtol").
same_function("__isoc23_strtoul", "strtoul").
same_function("__isoc23_strtoll", "strtoll").
same_function("__isoc23_strtoull", "strtoull").
same_function("__isoc23_strtoimax", "strtoimax").
same_function("__isoc23_strtoumax", "strtoumax").
same_function("__isoc23_wcstol", "wcstol").
same_function("__isoc23_wcstoul", "wcstoul").

# What glibc's headers expand to.
same_function("_IO_getc", "getc").
same_function("_IO_putc", "putc").
same_function("__getdelim", "getdelim").
same_function("__strdup", "strdup").
same_function("__strndup", "strndup").
same_function("__longjmp_chk", "longjmp").

# Symbols with Count more arguments than the plain function, from position At on. Most are _FORTIFY_SOURCE's.
longer_form("__memcpy_chk", "memcpy", 3, 1).
longer_form("__memmove_chk", "memmove", 3, 1).
longer_form("__mempcpy_chk", "mempcpy", 3, 1).
longer_form("__memset_chk", "memset", 3, 1).
longer_form("__explicit_bzero_chk", "explicit_bzero", 2, 1).
longer_form("__strcpy_chk", "strcpy", 2, 1).
longer_form("__stpcpy_chk", "stpcpy", 2, 1).
longer_form("__strcat_chk", "strcat", 2, 1).
longer_form("__strncpy_chk", "strncpy", 3, 1).
longer_form("__stpncpy_chk", "stpncpy", 3, 1).
longer_form("__strncat_chk", "strncat", 3, 1).
longer_form("__strlcpy_chk", "strlcpy", 3, 1).
longer_form("__strlcat_chk", "strlcat", 3, 1).
longer_form("__wmemcpy_chk", "wmemcpy", 3, 1).
longer_form("__wmemmove_chk", "wmemmove", 3, 1).
longer_form("__wmemset_chk", "wmemset", 3, 1).
longer_form("__wcscpy_chk", "wcscpy", 2, 1).
longer_form("__wcscat_chk", "wcscat", 2, 1).
longer_form("__wcsncpy_chk", "wcsncpy", 3, 1).
longer_form("__wcsncat_chk", "wcsncat", 3, 1).
longer_form("__mbstowcs_chk", "mbstowcs", 3, 1).
longer_form("__wcstombs_chk", "wcstombs", 3, 1).
longer_form("__read_chk", "read", 3, 1).
longer_form("__pread_chk", "pread", 4, 1).
longer_form("__readlink_chk", "readlink", 3, 1).
longer_form("__getcwd_chk", "getcwd", 2, 1).
longer_form("__gethostname_chk", "gethostname", 2, 1).
longer_form("__realpath_chk", "realpath", 2, 1).
longer_form("__poll_chk", "poll", 3, 1).
longer_form("__recv_chk", "recv", 3, 1).
longer_form("__recvfrom_chk", "recvfrom", 3, 1).
longer_form("__gets_chk", "gets", 1, 1).
longer_form("__fgets_chk", "fgets", 1, 1).
longer_form("__fgetws_chk", "fgetws", 1, 1).
longer_form("__fgets_unlocked_chk", "fgets_unlocked", 1, 1).
longer_form("__fread_chk", "fread", 1, 1).
longer_form("__fread_unlocked_chk", "fread_unlocked", 1, 1).
longer_form("__printf_chk", "printf", 0, 1).
longer_form("__vprintf_chk", "vprintf", 0, 1).
longer_form("__wprintf_chk", "wprintf", 0, 1).
longer_form("__vwprintf_chk", "vwprintf", 0, 1).
longer_form("__fprintf_chk", "fprintf", 1, 1).
longer_form("__vfprintf_chk", "vfprintf", 1, 1).
longer_form("__fwprintf_chk", "fwprintf", 1, 1).
longer_form("__vfwprintf_chk", "vfwprintf", 1, 1).
longer_form("__dprintf_chk", "dprintf", 1, 1).
longer_form("__vdprintf_chk", "vdprintf", 1, 1).
longer_form("__asprintf_chk", "asprintf", 1, 1).
longer_form("__vasprintf_chk", "vasprintf", 1, 1).
longer_form("__syslog_chk", "syslog", 1, 1).
longer_form("__vsyslog_chk", "vsyslog", 1, 1).
longer_form("__sprintf_chk", "sprintf", 1, 2).
longer_form("__vsprintf_chk", "vsprintf", 1, 2).
longer_form("__snprintf_chk", "snprintf", 2, 2).
longer_form("__vsnprintf_chk", "vsnprintf", 2, 2).
longer_form("__swprintf_chk", "swprintf", 2, 2).
longer_form("__vswprintf_chk", "vswprintf", 2, 2).
longer_form("__pread64_chk", "pread", 4, 1).
longer_form("__xstat", "stat", 0, 1).
longer_form("__lxstat", "lstat", 0, 1).
longer_form("__fxstat", "fstat", 0, 1).
longer_form("__xstat64", "stat", 0, 1).
longer_form("__lxstat64", "lstat", 0, 1).
longer_form("__fxstat64", "fstat", 0, 1).
longer_form("__strtol_internal", "strtol", 3, 1).
longer_form("__strtoul_internal", "strtoul", 3, 1).
longer_form("__open_2", "open", 2, 0).
longer_form("__open64_2", "open", 2, 0).

# How a symbol starts, and a pattern whose group is the name inside it. A first byte of 1 means "as the assembler spells it".
symbol_decoration("\x01", "^.(.+)$").
symbol_decoration("\x01_", "^._([^$]+)").        # Darwin, with suffixes such as $UNIX2003
symbol_decoration("dynamic_", "^dynamic_(.+)$").  # rev.ng's imports
symbol_decoration("local_", "^local_(.+)_$").     # and their stubs
