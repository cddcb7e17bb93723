// -O0 -g --target=x86_64-linux-gnu -ffreestanding
#include <stddef.h>
enum colour { RED, GREEN };
struct bits { unsigned small : 3; int delta : 5; _Bool ok; unsigned wide : 20, top : 12; };
typedef int v4 __attribute__((vector_size(16)));
typedef unsigned u4 __attribute__((vector_size(16)));
int atoi(const char *);
int printf(const char *, ...);
long elsewhere(void);

unsigned assigned(int i) { unsigned u = i; return u; } // want sign int32_t to uint32_t
int compared(int i, unsigned u) { return i < u; } // want sign int32_t to uint32_t
int equal(int i, unsigned u) { return i == u; } // want sign int32_t to uint32_t
int cast_first(unsigned u) { return (int)u >> 1; } // want cast sign uint32_t to int32_t
unsigned both_cast(int a, int b) { return (unsigned)a + (unsigned)b; } // want cast sign int32_t to uint32_t | cast sign int32_t to uint32_t
int in_range(int i) { return (unsigned)i < 10; } // want cast sign int32_t to uint32_t
int fits(long l) { return l < sizeof(long); } // want sign int64_t to uint64_t
unsigned masked(int i, unsigned u) { return i & u; } // want sign int32_t to uint32_t
long widened(int i, unsigned u) { long l = i; return l + u; } // want int32_t to int64_t | uint32_t to int64_t
long product(int a, int b) { return (long)a * b; } // want cast int32_t to int64_t | int32_t to int64_t
size_t length(int i) { return i; } // want sign int32_t to size_t
char narrowed(int i) { return i; } // want int32_t to int8_t
unsigned char byte(int i) { return i; } // want sign int32_t to uint8_t
double real(int i, float f) { return i + (double)f; } // want int32_t to float64_t | cast float32_t to float64_t
int rounded(double d) { return d * 2; } // want float64_t to int32_t
unsigned library(const char *s, unsigned n) { return atoi(s) / n; } // want sign int32_t to uint32_t
int indirect(unsigned (*f)(short), int i) { return f(i); } // want int32_t to int16_t | sign uint32_t to int32_t
int several(int i, unsigned u) { if (i) return u; return 0; } // want sign uint32_t to int32_t
unsigned chosen(int i, unsigned u) { return i > 0 ? i : u; } // want sign int32_t to uint32_t
size_t distance(char *a, char *b) { return a - b; } // want sign int64_t to size_t
size_t addresses(char *a, char *b) { return (size_t)a - (size_t)b; } // want cast int8_t * to uint64_t | cast int8_t * to uint64_t
u4 lanes(v4 v) { return (u4)v; } // want cast sign v4 to u4
int colours(enum colour c, int i) { enum colour d = i; return c == GREEN || d == i; } // want int32_t to colour


// Promoted bytes make an int, unless one is cast.
unsigned bytes(const unsigned char *p) { return p[0] << 8 | p[1]; } // want sign int32_t to uint32_t
unsigned cast_bytes(const unsigned char *p) { return (unsigned)p[0] << 8 | p[1]; }
unsigned signed_byte(signed char c) { return c; } // want sign int8_t to uint32_t
int of_cast(char *p) { return (unsigned char)*p; } // want cast sign int8_t to int32_t
int through_cast(char *p) { return *(unsigned char *)p; } // want cast int8_t * to uint8_t *

// Bit-fields.
int read_bits(struct bits *b) { return b->small + b->delta + b->ok + b->wide + b->top; }
unsigned read_signed(struct bits *b) { return b->delta; } // want sign int32_t to uint32_t
void write_bits(struct bits *b, int i) { b->small = i; b->delta = i; } // want sign int32_t to uint32_t

// Nothing is converted here that a programmer would ask about.
int quiet(const unsigned char *p, int i, unsigned n) { return p[i] + *(p - i) + (p[0] << n) + (p == NULL) + (n > 3); }
unsigned long shifted(unsigned long x, int n) { return x << n; }
unsigned constants(unsigned u) { return u > 3 ? u - 1 : 7; }
int switched(unsigned char c) { switch (c) { case 200: return 1; } return printf("%d", c); }
_Bool truth(int i) { _Bool b = i > 0; return b; }
int lengths(int n, size_t k) { int a[n][n]; a[k][k] = 1; return a[0][0]; }
long declared_only(void) { long a = elsewhere(), b = elsewhere(); return a + b; }
long double twice(long double x) { return x + x; }
