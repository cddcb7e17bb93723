// -O0 -g --target=x86_64-linux-gnu -ffreestanding
#include <stdarg.h>
#include <stddef.h>
typedef struct file FILE;
struct head { int kind; };
struct cell { struct head head; unsigned len; struct cell *next; char text[]; };
union any { struct cell *cell; char *text; int i; unsigned u; };
typedef struct { int a; unsigned b; } pair;
extern pair shared;
void *malloc(size_t), *grab(size_t);
void free(void *);
FILE *fopen(const char *, const char *);
size_t strlen(const char *);
char *strdup(const char *);

struct cell *fresh(void) { return malloc(sizeof(struct cell)); } // want void * to cell *
void allocator(struct cell **c, char **s) { *c = grab(1); *s = grab(2); } // want void * to cell * | void * to int8_t *
char *unconst(const char *s) { return (char *)s; } // want cast const int8_t * to int8_t *
size_t other_sign(const unsigned char *s) { return strlen((const char *)s); } // want cast const uint8_t * to const int8_t *
unsigned downcast(struct head *h) { return ((struct cell *)h)->len; } // want cast head * to cell *
int through_void(void *p) { return ((struct cell *)p)->next->len; } // want cast void * to cell * | sign uint32_t to int32_t
int punned(void *p) { return *(int *)p + 1; } // want cast void * to int32_t *
int compared(int *a, unsigned *b) { return a == (int *)b; } // want cast uint32_t * to int32_t *
size_t address(char *a) { return (size_t)a & 7; } // want cast int8_t * to uint64_t
char *pointer(size_t n) { return (char *)n; } // want cast size_t to int8_t *
int external(void) { return shared.b; } // want sign uint32_t to int32_t
int member(union any *a) { return a->cell->len; } // want sign uint32_t to int32_t
int flexible(struct cell *c, int i) { unsigned char u = c->text[i]; return u; } // want sign int8_t to uint8_t

// Nothing is converted here that a programmer would ask about.
void release(struct cell *c) { free(c); }
const char *constant(char *s) { return s; }
char *copy(const char *s) { return strdup(s); }
FILE *opened(const char *s) { FILE *f = fopen(s, "r"); return f; }
size_t decayed(void) { static char name[8]; return strlen(name) + strlen("x"); }
struct head *first(struct cell *c) { return &c->head; }
unsigned by_use(union any *a) { return a->u / 2 + a->u; }
int listed(int n, ...) { va_list ap; va_start(ap, n); int r = va_arg(ap, int); va_end(ap); return r; }
pair by_value(pair p) { pair q = p; return q; }
