// -O2 -g --target=x86_64-linux-gnu -ffreestanding
#include <stddef.h>
struct cell { int n; unsigned len; struct cell *next; unsigned char text[8]; };
struct head { int kind; };
void *malloc(size_t);
void take(size_t), take_unsigned(unsigned), take_int(int);

int compared(int i, struct cell *c) { return i < c->len; } // want sign int32_t to uint32_t
int through_void(void *p) { struct cell *c = p; return c->next->len; } // want sign uint32_t to int32_t
void passed(int n) { take(n); } // want sign int32_t to size_t
void tested(int n) { if (n >= 0) take(n); } // want sign int32_t to size_t
void copied(int i) { unsigned u = i; take_unsigned(u); take_unsigned(u); } // want sign int32_t to uint32_t
unsigned divided(int i) { return (unsigned)i / 10; } // want cast sign int32_t to uint32_t
int cast_first(unsigned u) { return (int)u >> 1; } // want cast sign uint32_t to int32_t

// The optimiser chooses these opcodes, and makes these conversions.
int digit(int c) { return c >= '0' && c <= '9'; }
int halved(int i) { return i < 0 ? 0 : i / 3; }
int top_bit(unsigned u) { return u > 0x7fffffff ? 5 : 9; }
int sum(const int *v, int n) { int s = 0; for (int i = 0; i < n; i++) s += v[i]; return s; }
int low_byte(unsigned u, int k) { unsigned char b = u; return b == k; }
int reloaded(struct cell *c) { int n = c->len; take_unsigned(c->len); return n; }
unsigned downcast(struct head *h) { return ((struct cell *)h)->len; }
struct cell *made(void) { struct cell *c = malloc(sizeof *c); c->n = 1; return c; }
void take_cell(struct cell *);
static inline void mark(int *first) { *first = 1; }
void through_first(void) { struct cell c; mark(&c.n); take_cell(&c); }
void counter(int *v, int from, int n) { for (int i = from; i < n; i++) take_int(v[i] = i); }
