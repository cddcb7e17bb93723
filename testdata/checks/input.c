// Each line that is marked with a check's name and a confidence must be reported, and no other.
// A program with a main has no outside callers.
#include <limits.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct header { int width, height; unsigned count, parts; };
struct pair { int read, fixed; };
void use(long);
int next(void);
int is_digit(int);
int table[64];

void own_format(void) { printf("%s", getenv("A")); }
void own_number(void) { char command[32]; sprintf(command, "sleep %d", atoi(getenv("A"))); system(command); }
void *limited(void) { size_t n; scanf("%zu", &n); return n < 4096 ? malloc(n) : 0; }
void *within_data(size_t left) { size_t n; scanf("%zu", &n); return n <= left ? malloc(n) : 0; }
void *clamped_to(size_t left) { size_t n; scanf("%zu", &n); if (n > left) n = left; return malloc(n); }
void guarded_sum(void) { int n; scanf("%d", &n); if (n < INT_MAX) use(n + 1); }
void hashed(void) { unsigned n; scanf("%u", &n); use(n * 2654435761u); }
void mixed_in(unsigned h) { unsigned n; scanf("%u", &n); use((n * 31) ^ h); }
void split(char *to) { int n; scanf("%d", &n); to[1] = n; to[0] = n >> 8; }
void character(char *to) { *to = getchar(); }
void tested_index(void) { int i; scanf("%d", &i); if (i >= 0 && i < 64) use(table[i]); }
void terminated(void) { char b[64]; int n = read(0, b, 63); if (n == -1) return; b[n] = 0; use(b[0]); }

void drained(void) { unsigned left; scanf("%u", &left); while (left--) next(); }
void squared(void) { short s; scanf("%hd", &s); if (abs((long)s) < 100) { short r = s * s; use(r); } }
void digit(void) { char c = getchar(); if (is_digit(c)) use(table[c - '0']); }
void sample(short *out, int i) { short s; scanf("%hd", &s); out[i] = s * 3; }

static int same(int n) { return n; }
void other_call(void) { int n; scanf("%d", &n); use(same(n)); use(same(8) + 1); }

static int first(const int *p) { return *p; }
void other_pointer(void) { int n, m = next() & 7; scanf("%d", &n); use(first(&n)); use(first(&m) + 1); }

static void fill(struct pair *p) { scanf("%d", &p->read); }
void other_field(void) { struct pair a, b; a.fixed = next(); fill(&a); b = a; use(b.fixed + 1); }
void other_object(void) { struct pair a, b; fill(&a); b.read = next(); use(b.read + 1); }

static int bounded(int *out) { int n; scanf("%d", &n); if (n < 0 || n > 99) return 0; *out = n; return 1; }
void bounded_out(void) { int n; if (bounded(&n)) use(n * 2); }

int parse(struct header *h) {
  scanf("%d %d %u", &h->width, &h->height, &h->count);
  if (h->width < 0 || h->width > 9999)
    return -1;
  return next();
}
void *forgotten(struct header *h, int fd) {
  unsigned n;
  read(fd, &n, sizeof n);
  h->parts = n;
  if (h->parts > 100)
    return 0;
  next();
  return malloc(h->parts * 8); // narrow-multiply low
}
void screened(struct header *h) { use(h->width * 4); }
void unscreened(struct header *h) {
  use(h->height * 4); // tainted-overflow high
}
void *through_field(struct header *h) {
  return malloc(h->count * 8); // narrow-multiply high
}

struct point { int x; } *at(int);
void set_0(void) { scanf("%d", &table[0]); at(0)->x = table[0]; }
void set_1(void) { at(1)->x = next(); }
void set_2(void) { at(2)->x = next(); }
void set_3(void) { at(3)->x = next(); }
void set_4(void) { at(4)->x = next(); }
void crowded(void) { use(at(9)->x * 4); }
void crowded_here(struct point *p) {
  p->x = atoi(getenv("A"));
  at(5);
  use(p->x * 4); // tainted-overflow high
}
void replaced(struct header *h) { h->height = next(); use(h->height * 4); }

struct input { unsigned left; } *in;
void refill(char *b) { in->left = read(0, b, 9); }
void take(void) { in->left--; }

int threads;
void clamp(void) { threads = atoi(getenv("A")); if (threads < 1) threads = 1; if (threads > 128) threads = 128; }
void clamped(void) { use(threads * 4); }

static long within(long low, long high) { long n = atol(getenv("A")); if (n < low || n > high) use(n); return n; }
void limits_given(void) { int n = within(next(), next()); use(n); }

void format(void) {
  char line[80];
  fgets(line, sizeof line, stdin);
  printf(line); // tainted-format high
}
static void note(const char *format, ...) { va_list rest; va_start(rest, format); vprintf(format, rest); va_end(rest); }
void format_by_wrapper(void) {
  note(getenv("A")); // tainted-format high
}
static void list(const char *name) {
  char command[80];
  snprintf(command, sizeof command, "ls %s", name);
  system(command); // tainted-command high
}
void *unbounded(void) {
  size_t n;
  scanf("%zu", &n);
  return malloc(n); // tainted-allocation high
}
void *negative(void) {
  return malloc(atoi(getenv("A"))); // negative-size high
}
static void get(int *out) { scanf("%d", out); }
void out_parameter(void) {
  int n;
  get(&n);
  use(n + 1); // tainted-overflow high
}
void copied_field(void) {
  struct pair a, b;
  fill(&a);
  b = a;
  use(b.read - 1); // tainted-overflow high
}
static void doubled(int n) {
  use(n * 2); // tainted-overflow high
}
struct handlers { void (*on_number)(int); } handlers = { doubled };
void by_pointer(struct handlers *h) { h->on_number(atoi(getenv("A"))); }
void cut(void) {
  use((short)atoi(getenv("A"))); // tainted-truncation high
}
void beyond(void) {
  use(table[getchar() & 127]); // unchecked-index high
}
void failed_read(void) {
  char b[64];
  b[read(0, b, 63)] = 0; // unchecked-index high
  use(b[0]);
}
void *parsed(const unsigned char *d) {
  return malloc(d[0] << 24 | d[1] << 16 | d[2] << 8 | d[3]); // negative-size medium
}
void *unknown(int n) {
  return malloc(n); // negative-size low
}

int main(int argc, char **argv) {
  list(argv[1]);
  unknown(next());
  within_data(next() & 0xffffffffu);
  clamped_to(next() & 0xffffffffu);
}
