# POSIX: files, processes, signals, sockets and threads.

# fcntl.h and unistd.h
libc("open", "int", ["const char *", "int", "..."]).
libc("openat", "int", ["int", "const char *", "int", "..."]).
libc("creat", "int", ["const char *", "mode_t"]).
libc("fcntl", "int", ["int", "int", "..."]).
libc("close", "int", ["int"]).
libc("dup", "int", ["int"]).
libc("fsync", "int", ["int"]).
libc("fdatasync", "int", ["int"]).
libc("isatty", "int", ["int"]).
libc("dup2", "int", ["int", "int"]).
libc("pipe", "int", ["int *"]).
libc("read", "ssize_t", ["int", "void *", "size_t"]).
libc("write", "ssize_t", ["int", "const void *", "size_t"]).
libc("pread", "ssize_t", ["int", "void *", "size_t", "off_t"]).
libc("pwrite", "ssize_t", ["int", "const void *", "size_t", "off_t"]).
libc("readv", "ssize_t", ["int", "const struct iovec *", "int"]).
libc("writev", "ssize_t", ["int", "const struct iovec *", "int"]).
libc("lseek", "off_t", ["int", "off_t", "int"]).
libc("truncate", "int", ["const char *", "off_t"]).
libc("ftruncate", "int", ["int", "off_t"]).
libc("access", "int", ["const char *", "int"]).
libc("unlink", "int", ["const char *"]).
libc("rmdir", "int", ["const char *"]).
libc("chdir", "int", ["const char *"]).
libc("link", "int", ["const char *", "const char *"]).
libc("symlink", "int", ["const char *", "const char *"]).
libc("readlink", "ssize_t", ["const char *", "char *", "size_t"]).
libc("getcwd", "char *", ["char *", "size_t"]).
libc("chown", "int", ["const char *", "uid_t", "gid_t"]).
libc("fchown", "int", ["int", "uid_t", "gid_t"]).
libc("fork", "pid_t", []).
libc("getpid", "pid_t", []).
libc("getppid", "pid_t", []).
libc("setsid", "pid_t", []).
libc("getuid", "uid_t", []).
libc("geteuid", "uid_t", []).
libc("getgid", "gid_t", []).
libc("getegid", "gid_t", []).
libc("setuid", "int", ["uid_t"]).
libc("setgid", "int", ["gid_t"]).
libc("execl", "int", ["const char *", "const char *", "..."]).
libc("execlp", "int", ["const char *", "const char *", "..."]).
libc("execv", "int", ["const char *", "char *const *"]).
libc("execvp", "int", ["const char *", "char *const *"]).
libc("execve", "int", ["const char *", "char *const *", "char *const *"]).
libc("_exit", "void", ["int"]).
libc("sleep", "unsigned", ["unsigned"]).
libc("alarm", "unsigned", ["unsigned"]).
libc("usleep", "int", ["unsigned"]).
libc("sysconf", "long", ["int"]).
libc("gethostname", "int", ["char *", "size_t"]).
libc("getopt", "int", ["int", "char *const *", "const char *"]).

# sys/stat.h and dirent.h
libc("stat", "int", ["const char *", "struct stat *"]).
libc("lstat", "int", ["const char *", "struct stat *"]).
libc("fstat", "int", ["int", "struct stat *"]).
libc("chmod", "int", ["const char *", "mode_t"]).
libc("mkdir", "int", ["const char *", "mode_t"]).
libc("fchmod", "int", ["int", "mode_t"]).
libc("umask", "mode_t", ["mode_t"]).
libc("opendir", "DIR *", ["const char *"]).
libc("readdir", "struct dirent *", ["DIR *"]).
libc("closedir", "int", ["DIR *"]).

# sys/mman.h and dlfcn.h
libc("mmap", "void *", ["void *", "size_t", "int", "int", "int", "off_t"]).
libc("munmap", "int", ["void *", "size_t"]).
libc("mprotect", "int", ["void *", "size_t", "int"]).
libc("msync", "int", ["void *", "size_t", "int"]).
libc("dlopen", "void *", ["const char *", "int"]).
libc("dlsym", "void *", ["void *", "const char *"]).
libc("dlclose", "int", ["void *"]).
libc("dlerror", "char *", []).

# signal.h, sys/wait.h and pwd.h
libc("signal", "function *", ["int", "function *"]).
libc("raise", "int", ["int"]).
libc("kill", "int", ["pid_t", "int"]).
libc("sigaction", "int", ["int", "const struct sigaction *", "struct sigaction *"]).
libc("sigemptyset", "int", ["sigset_t *"]).
libc("sigfillset", "int", ["sigset_t *"]).
libc("sigaddset", "int", ["sigset_t *", "int"]).
libc("sigprocmask", "int", ["int", "const sigset_t *", "sigset_t *"]).
libc("wait", "pid_t", ["int *"]).
libc("waitpid", "pid_t", ["pid_t", "int *", "int"]).
libc("getpwnam", "struct passwd *", ["const char *"]).
libc("getpwuid", "struct passwd *", ["uid_t"]).

# Sockets
libc("socket", "int", ["int", "int", "int"]).
libc("bind", "int", ["int", "const struct sockaddr *", "socklen_t"]).
libc("connect", "int", ["int", "const struct sockaddr *", "socklen_t"]).
libc("listen", "int", ["int", "int"]).
libc("shutdown", "int", ["int", "int"]).
libc("accept", "int", ["int", "struct sockaddr *", "socklen_t *"]).
libc("getsockname", "int", ["int", "struct sockaddr *", "socklen_t *"]).
libc("getpeername", "int", ["int", "struct sockaddr *", "socklen_t *"]).
libc("recv", "ssize_t", ["int", "void *", "size_t", "int"]).
libc("send", "ssize_t", ["int", "const void *", "size_t", "int"]).
libc("recvfrom", "ssize_t", ["int", "void *", "size_t", "int", "struct sockaddr *", "socklen_t *"]).
libc("sendto", "ssize_t", ["int", "const void *", "size_t", "int", "const struct sockaddr *", "socklen_t"]).
libc("recvmsg", "ssize_t", ["int", "struct msghdr *", "int"]).
libc("sendmsg", "ssize_t", ["int", "const struct msghdr *", "int"]).
libc("getsockopt", "int", ["int", "int", "int", "void *", "socklen_t *"]).
libc("setsockopt", "int", ["int", "int", "int", "const void *", "socklen_t"]).
libc("select", "int", ["int", "fd_set *", "fd_set *", "fd_set *", "struct timeval *"]).
libc("poll", "int", ["struct pollfd *", "nfds_t", "int"]).
libc("getaddrinfo", "int", ["const char *", "const char *", "const struct addrinfo *", "struct addrinfo **"]).
libc("freeaddrinfo", "void", ["struct addrinfo *"]).
libc("gai_strerror", "const char *", ["int"]).
libc("inet_pton", "int", ["int", "const char *", "void *"]).
libc("inet_ntop", "const char *", ["int", "const void *", "char *", "socklen_t"]).
libc("htonl", "uint32_t", ["uint32_t"]).
libc("ntohl", "uint32_t", ["uint32_t"]).
libc("htons", "uint16_t", ["uint16_t"]).
libc("ntohs", "uint16_t", ["uint16_t"]).

# pthread.h
libc("pthread_create", "int", ["pthread_t *", "const pthread_attr_t *", "function *", "void *"]).
libc("pthread_join", "int", ["pthread_t", "void **"]).
libc("pthread_detach", "int", ["pthread_t"]).
libc("pthread_self", "pthread_t", []).
libc("pthread_exit", "void", ["void *"]).
libc("pthread_once", "int", ["pthread_once_t *", "function *"]).
libc("pthread_mutex_init", "int", ["pthread_mutex_t *", "const pthread_mutexattr_t *"]).
libc("pthread_mutex_lock", "int", ["pthread_mutex_t *"]).
libc("pthread_mutex_trylock", "int", ["pthread_mutex_t *"]).
libc("pthread_mutex_unlock", "int", ["pthread_mutex_t *"]).
libc("pthread_mutex_destroy", "int", ["pthread_mutex_t *"]).
libc("pthread_cond_init", "int", ["pthread_cond_t *", "const pthread_condattr_t *"]).
libc("pthread_cond_wait", "int", ["pthread_cond_t *", "pthread_mutex_t *"]).
libc("pthread_cond_signal", "int", ["pthread_cond_t *"]).
libc("pthread_cond_broadcast", "int", ["pthread_cond_t *"]).
libc("pthread_cond_destroy", "int", ["pthread_cond_t *"]).
