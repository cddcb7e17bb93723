// Each line that is marked with a check's name and a confidence must be reported, and no other.
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct packet { char *data; int length; size_t size; };
int next(void), limits[64];

void above_zero(char *d, char *s, int n) { if (n > 0) memcpy(d, s, n); }
void both_ends(char *d, char *s, int n) { if (n >= 1 && n <= 100) memcpy(d, s, n); }
void mirrored(char *d, char *s, int n) { if (0 > n) return; memcpy(d, s, n); }
void negated(char *d, char *s, int n) { if (!(n >= 0)) return; memcpy(d, s, n); }
void as_unsigned(char *d, char *s, int n) { if ((unsigned)n > 64) return; memcpy(d, s, n); }
void against_sizeof(char *d, char *s, int n) { if (n > sizeof(struct packet)) return; memcpy(d, s, n); }
void against_size(char *d, char *s, int n, size_t room) { if (n > room) return; memcpy(d, s, n); }
void asserted(char *d, char *s, int n) { assert(n >= 0); memcpy(d, s, n); }
void expected(char *d, char *s, int n) { if (__builtin_expect(n < 0 || n > 99, 0)) return; memcpy(d, s, n); }
void flagged(char *d, char *s, int n) { int ok = n >= 0 && n < 99; if (ok) memcpy(d, s, n); }
void clamped(char *d, char *s, int n) { if (n > 99) n = 99; if (n < 0) n = 0; memcpy(d, s, n); }
void chosen(char *d, char *s, int n) { memcpy(d, s, n < 0 ? 0 : n); }
void absolute(char *d, char *s, int n) { memcpy(d, s, n < 0 ? -n : n); }
void masked(char *d, char *s, int n) { memcpy(d, s, n & 0xff); }
void promoted(char *d, char *s, unsigned char n) { memcpy(d, s, n + 1); }
void counted(char *d, char *s) { for (int i = 0; i < 9; i++) memcpy(d, s, i); }
void constant(char *d, char *s) { int n = 16; memcpy(d, s, n); }
void one_less(char *d, char *s, int n) { if (n > 0) memcpy(d, s, n - 1); }
void rest(char *d, char *s, int used, int room) { if (used <= room) memcpy(d, s, room - used); }
void field(char *d, struct packet *p) { if (p->length < 0) return; memcpy(d, p->data, p->length); }
void field_clamped(char *d, struct packet *p) { if (p->length < 0) p->length = 0; memcpy(d, p->data, p->length); }
void assigned(char *d, char *s) { int n; if ((n = next()) < 0) return; memcpy(d, s, n); }
void error_code(char *d, char *s) { long n = read(0, s, 9); if (n == -1) return; memcpy(d, s, n); }
void tested_late(char *d, char *s, int n) { size_t size = n; if (n < 0) return; memcpy(d, s, size); }
void tested_wide(char *d, char *s, int n) { size_t size = n; if (size > 99) return; memcpy(d, s, size); }
void *scaled_early(int n) { size_t size = n * sizeof(long); if (n <= 0) return 0; return malloc(size); }
void *pair(int w, int h) { if (w < 0 || h < 0) return 0; return malloc((size_t)w * h); }
void cases(char *d, char *s, int n) { switch (n) { case 1: case 4: case 9: memcpy(d, s, n); } }
void local_struct(char *d, char *s) { struct packet p; p.length = 5; memcpy(d, s, p.length); }
void draining(char *d, char *s, int n) { while (n > 0) { int part = n > 8 ? 8 : n; memcpy(d, s, part); n -= part; } }

void each_path(char *d, char *s, int n, int strict) {
  if (strict) { if (n <= 0) return; } else if (n < 0) return;
  memcpy(d, s, n);
}

static void trusting(char *d, char *s, int n) { memcpy(d, s, n); }
void careful_caller(char *d, char *s, int n) { if (n >= 0) trusting(d, s, n); }

static int valid(int n) { return n >= 0 && n < 99; }
void validated(char *d, char *s, int n) { if (valid(n)) memcpy(d, s, n); }

static void require(int n) { if (n < 0) abort(); }
void required(char *d, char *s, int n) { require(n); memcpy(d, s, n); }

static int limit = 12;
void fixed_global(char *d, char *s) { memcpy(d, s, limit); }

void *plain(int n) {
  return malloc(n); // negative-size medium
}
void *scaled(int n) {
  return malloc(sizeof(struct packet) + n * sizeof(long)); // negative-size medium
}
void from_short(char *d, char *s, short n) {
  strncpy(d, s, n); // negative-size medium
}
void not_zero(char *d, int n) {
  if (n != 0 && n != -1)
    memset(d, 0, n); // negative-size medium
}
void wrong_way(char *d, int n) {
  if (n < 0)
    memset(d, 0, n); // negative-size medium
}
void wrong_variable(char *d, int n, int m) {
  if (m >= 0)
    memset(d, 0, n); // negative-size medium
}
void only_noted(char *d, int n) {
  if (n < 0)
    next();
  memset(d, 0, n); // negative-size medium
}
void one_path(char *d, int n, int strict) {
  if (strict && n < 0)
    return;
  memset(d, 0, n); // negative-size medium
}
void too_late(char *d, int n) {
  memset(d, 0, n); // negative-size medium
  if (n < 0)
    abort();
}
void replaced(char *d, int n, int again) {
  if (n < 0)
    return;
  if (again)
    n = next();
  memset(d, 0, n); // negative-size low
}
void clamped_above(char *d, int n) {
  if (n > 99)
    n = 99;
  memset(d, 0, n); // negative-size medium
}
void below_zero(char *d, int n) {
  if (n >= 0)
    memset(d, 0, n - 1); // negative-size medium
}
void other_field(char *d, struct packet *p, struct packet *q) {
  if (q->length >= 0)
    memcpy(d, p->data, p->length); // negative-size low
}
void each_round(char *d) {
  for (int n = next(); n != 7; n = next()) {
    memset(d, 0, n); // negative-size low
    if (n < 0)
      return;
  }
}

static void fill(char *d, size_t size) { memset(d, 1, size); }
static void relay(char *d, size_t size) { fill(d, size); }
void far_away(char *d, int n) {
  relay(d, n); // negative-size medium
}
void same_width(char *d, long n) {
  if (n < 64)
    memset(d, 0, n); // negative-size medium
}
int upper_end_only(int i) {
  return i < 64 ? limits[i] : 0; // unchecked-index medium
}

static size_t widen(int n) { return n; }
void returned(char *d, int n) {
  memset(d, 0, widen(n)); // negative-size medium
}

static size_t pending;
void remember(int n) { pending = n; }
void recall(char *d) {
  memset(d, 0, pending); // negative-size medium
}

void set_size(struct packet *p, int n) { p->size = n; }
void use_size(char *d, struct packet *p) {
  memcpy(d, p->data, p->size); // negative-size medium
}
