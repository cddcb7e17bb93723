// Each comment gives lines that the lifted text must have, as regular expressions, or must not have after a "!".
// They hold for gcc and clang at -O0 and -O2, with the stack protector.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEPT __attribute__((noinline))

// want define i32 @less\(i32 %rdi, i32 %rsi\)
// want icmp s[lg][te] i32 %r[ds]i, %r[ds]i
int less(int a, int b) { return a < b; }

// want define void @widths\(i64 %rdi, i8 %rsi, i16 %rdx, float %xmm0\)
void widths(char *p, float x, char c, short s) { p[0] = c, *(short *)(p + 8) = s, *(float *)(p + 16) = x; }

// want define i64 @seventh\(i64 %rdi, i64 %rsi, i64 %rdx, i64 %rcx, i64 %r8, i64 %r9, i32 %stack0\)
KEPT long seventh(long a, long b, long c, long d, long e, long f, int g) { return a + b + c + d + e + f + g; }

// want define i32 @wrapper\(i64 %rdi, i64 %rsi\)
// want call i32 @strcmp\(i64 %rdi, i64 %rsi\)
int wrapper(const char *a, const char *b) { return strcmp(a, b); }

// want call i32 \(i64, \.\.\.\) @printf\(i64 ptrtoint \(ptr @data_\w+ to i64\), i32 %rdi, double %xmm0, i64 %rsi\)
// want constant \[9 x i8\] c"%d %f %s\\00"
void formatted(int n, double x, char *s) { printf("%d %f %s", n, x, s); }

// want define void @dies\(i32 %rdi\) noreturn
KEPT void dies(int status) { exit(status + 1); }

// want sdiv i32 %rdi, %rsi
int quotient(int a, int b) { return a / b; }

// want switch i32 %rdi, label %\w+ \[ i32 10, .* i32 15, label
void choose(int k, long *p) {
  switch (k) {
  case 10: p[0]++; break;
  case 11: p[3] = 7; break;
  case 12: p[1] *= 3; break;
  case 13: p[2] ^= 5; break;
  case 14: p[4] -= 9; break;
  case 15: p[6] |= 64;
  }
}

KEPT void set(int *out) { *out = rand(); }

// want alloca \[4 x i8\]
// want !call void @__stack_chk_fail
int escapes(void) { int n; set(&n); return n + 1; }

// want @table = constant <\{ ptr, ptr \}> <\{ ptr @less, ptr @quotient \}>
int (*const table[])(int, int) = {less, quotient};

// want call i64 @opaque\.crc32\.
// want "opaque_instruction", ptr @checksum
unsigned checksum(unsigned a, unsigned b) { __asm__("crc32l %1, %0" : "+r"(a) : "r"(b)); return a; }

// want "overlapping_instructions", ptr @overlaps
void overlaps(int *p, int locked) { __asm__ volatile("test %1, %1; je 1f + 1; 1: lock incl %0" : "+m"(*p) : "r"(locked)); }

// want declare !irlog.address .* @undecodable\(
// want "unlifted_function", ptr @undecodable, .* the bytes 06
void undecodable(void) { __asm__ volatile(".byte 6"); }
