// Each line that is marked with a check's name and a confidence must be reported, and no other.
// This is a part of a library: its numbers come from code that is not here.
#include <assert.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct stream;
struct image { unsigned width, height, stride, depth; char *name, *data; };
struct hooks { void *(*allocate)(size_t); };
struct options { unsigned count, level, used; };
struct list { unsigned room; int *items; };
struct header { unsigned count; };
extern void *(*get_alloc)(size_t);
unsigned read_word(struct stream *), read_u16(struct stream *), read_bits(struct stream *, int), get_count(struct stream *);
int read_block(struct stream *, void *, size_t), get_info(struct stream *, unsigned *), safe_mul(unsigned, unsigned, unsigned *);
int text_length(const char *), next(void);
void my_memcpy(void *, const void *, size_t), seek(int64_t);

void *short_reader(struct stream *s) {
  return malloc(read_u16(s) * 12u); // narrow-multiply low
}
void *few_bits(struct stream *s) {
  return malloc(read_bits(s, 6) * 12u); // narrow-multiply low
}
void *helper(unsigned a, unsigned b) {
  unsigned n;
  return safe_mul(a, b, &n) ? malloc(n + 8) : 0; // wrapping-size low
}
void *one_length(const char *s) {
  int n = text_length(s);
  return n < 0 ? 0 : malloc(n + 1); // wrapping-size low
}
void set_depth(struct image *i) { i->depth = 8; }
void *set_here(struct image *i) {
  return malloc(i->depth * 12u); // narrow-multiply low
}
char *second_row(struct image *i) {
  return i->data + 2 * i->stride; // wrapping-offset low
}
void asserted(struct image *i, unsigned n) { assert(n < i->width * i->height); }
void *just_stored(struct image *i) { i->width = 0; return malloc(i->width * 12u); }

void *reader(struct stream *s) {
  return malloc(read_word(s) * 12u); // narrow-multiply medium
}
void *getter(struct stream *s) {
  return malloc(get_count(s) * 12u); // narrow-multiply medium
}
void *out_parameter(struct stream *s) {
  unsigned n = 0;
  get_info(s, &n);
  return malloc(n * 12u); // narrow-multiply medium
}
void *filled(struct stream *s) {
  struct header h;
  read_block(s, &h, sizeof h);
  return malloc(h.count); // tainted-allocation medium
}
void *two_lengths(const char *a, const char *b) {
  return malloc(text_length(a) + text_length(b)); // wrapping-size medium
}
void *members(struct image *i) {
  return malloc((i->width * i->height + 7) / 8); // narrow-multiply medium
}
void *member_text(struct image *i) {
  unsigned n = strlen(i->name);
  return malloc(n); // truncated-size medium
}
static void *callback(unsigned n) {
  return malloc(n * 12u); // narrow-multiply medium
}
void *(*exported)(unsigned) = callback;

void *by_member(struct hooks *h, unsigned n) {
  return h->allocate(n * 12u); // narrow-multiply medium
}
void *by_global(unsigned n) {
  return get_alloc(n * 12u); // narrow-multiply medium
}
void by_copier(char *d, char *s, unsigned n) {
  my_memcpy(d, s, n * 12u); // narrow-multiply medium
}

void defaults(struct options *o) { o->count = next(); o->level = next() & 7; }
void *bounded_option(struct options *o) {
  return malloc(o->level * o->level); // narrow-multiply low
}
void *option(struct options *o) {
  return malloc(o->count * o->count); // narrow-multiply medium
}

void grow(struct list *l) {
  l->room *= 2;
  l->items = realloc(l->items, l->room); // narrow-multiply medium
}
void *enough(void *p, size_t needed) {
  size_t room = 16;
  while (room < needed)
    room *= 2;
  return realloc(p, room); // wrapping-size medium
}

void widened(struct stream *s) {
  seek(read_word(s) * 2048); // tainted-overflow medium
}
int past_end(struct stream *s, char *p, char *end, uint64_t count) {
  return p + count * 24 > end; // tainted-overflow medium
}
int decimal(const char *s) {
  int n = 0;
  while (*s >= '0' && *s <= '9')
    n = n * 10 + (*s++ - '0'); // tainted-overflow medium
  return n;
}
int four_digits(const char *s) { int n = 0; for (int i = 0; i < 4; i++) n = n * 10 + (s[i] - '0'); return n; }
int in_base(const char *s, int base) {
  int n = 0;
  for (; *s >= '0'; s++)
    n = n * base + (*s - '0'); // tainted-overflow medium
  return n;
}

int port(const char *s) {
  int n = strtol(s, 0, 10); // tainted-truncation medium
  return n > 65535 ? 0 : next();
}
long aligned(const char *s) {
  return (atol(s) + 511) & ~511; // tainted-overflow medium
}
void entries(struct stream *s) {
  unsigned n = read_u16(s) - 4; // tainted-overflow medium
  for (unsigned i = 0; i < n; i++)
    next();
}
int round_the_end(const char *s, const char *end) {
  return s + strtoul(s, 0, 10) > end; // tainted-overflow medium
}
unsigned strips(struct image *i) {
  return (i->height + i->stride - 1) / i->stride; // tainted-overflow medium
}
int one_user(struct image *i) { if (i->width > UINT_MAX / i->height) return 0; return next(); }

static int count(const char *s) { int n = 0; while (*s++) n++; return n; }
void *counted(const char *a, const char *b) {
  return malloc(count(a) + count(b)); // wrapping-size medium
}
void *walked(const char *s) {
  const char *end = s;
  while (*end)
    end++;
  return malloc((unsigned)(end - s)); // truncated-size medium
}
struct table { unsigned used, room; void *cells; };
void add(struct table *t) {
  if (t->used >= t->room) {
    t->cells = realloc(t->cells, 2 * t->room); // narrow-multiply medium
    t->room *= 2;
  }
  t->used++;
}
void *collect(void *p) {
  for (unsigned used = 0, room = 16; next(); used++)
    if (used + 4 > room)
      p = realloc(p, room *= 2); // narrow-multiply medium
  return p;
}
struct parser { int value; char *out; int room; };
void push_digit(struct parser *p, char c) {
  p->value = p->value * 10 + c - '0'; // tainted-overflow medium
}
void by_half(struct parser *p) {
  p->room += p->room / 2;
  p->out = realloc(p->out, p->room); // wrapping-size medium
}
int nine_digits(const char *s, unsigned at) { int n = 0; unsigned end = at + 9; while (at < end) n = n * 10 + s[at++] - '0'; return n; }
void skip(struct stream *s) {
  seek(read_word(s) + 4 + 4); // tainted-overflow medium
}
void *until_enough(void *p, unsigned size) {
  unsigned room = size + 10;
  while (size > room)
    room = next();
  return realloc(p, room); // wrapping-size medium
}
struct tally { unsigned seen[9]; };
void clear(struct tally *t, unsigned i) { t->seen[i] = 0; }
void *tallied(struct tally *t, unsigned i) {
  return malloc(t->seen[i] * 12u); // narrow-multiply low
}

void *aligned_rows(unsigned width, unsigned step) {
  return malloc(width * 12u & ~(step - 1)); // narrow-multiply medium
}
void *aligned_down(unsigned width, unsigned step) {
  return malloc(width * 12u & -step); // narrow-multiply medium
}

struct token { int used, room; char *text; };
void add_to_token(struct token *t, char c) {
  if (t->used >= t->room - 1) {
    t->room = t->room * 2 + 256;
    t->text = realloc(t->text, t->room); // narrow-multiply medium
  }
  t->used++;
}

struct palette { unsigned short count; };
void set_count(struct palette *p, unsigned count) { p->count = count; }
void *colours(struct palette *p) {
  return malloc(p->count); // truncated-size low
}
