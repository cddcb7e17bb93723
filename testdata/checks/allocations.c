// Each line that is marked with a check's name and a confidence must be reported, and no other.
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int next(void);

void *fits(size_t n) { if (n > 65535) return 0; unsigned short room = n; return malloc(room); }
void *fits_int(size_t n) { if (n > UINT_MAX) return 0; unsigned room = n; return malloc(room); }
void *fits_with_one(size_t n) { if (n >= 65535) return 0; unsigned short room = n + 1; return malloc(room); }
void *compared(size_t n) { unsigned room = n; if (room != n) return 0; return malloc(room); }
void *was_narrow(unsigned char n) { size_t wide = n; unsigned short room = wide; return malloc(room); }
void *masked(size_t n) { unsigned short room = n & 0xfff; return malloc(room); }
void *remainder_of(size_t n) { unsigned char room = n % 200; return malloc(room); }
void *high_half(uint32_t n) { unsigned short room = n >> 16; return malloc(room); }
void *least(size_t n) { unsigned short room = n < 100 ? n : 100; return malloc(room); }

void *capped(unsigned n) { if (n > 1000) return 0; return malloc(n * 12u); }
void *exactly(unsigned n) { if (n > UINT_MAX / 12) return 0; return malloc(n * 12u); }
void *divided(unsigned w, unsigned h) { if (h && w > UINT_MAX / h) return 0; return malloc(w * h); }
void *both_capped(unsigned w, unsigned h) { if (w > 4096 || h > 4096) return 0; return malloc(w * h * 4); }
void *wide_test(unsigned w, unsigned h) { if ((uint64_t)w * h > 1 << 20) return 0; return malloc(w * h); }
void *undone(unsigned w, unsigned h) { unsigned n = w * h; if (!h || n / h != w) return 0; return malloc(n); }
void *undone_unless_zero(unsigned w, unsigned h) { unsigned n = w * h; if (h && n / h != w) return 0; return malloc(n); }
void *builtin(unsigned w, unsigned h) { unsigned n; if (__builtin_mul_overflow(w, h, &n)) return 0; return malloc(n); }
void *bytes(unsigned char w, unsigned char h) { return malloc(w * h); }
void *shorts(unsigned short n) { return malloc(n * 12u); }
void *two_arguments(unsigned n) { return calloc(n, 12); }
void *wide(unsigned n) { return malloc(n * sizeof(long)); }
void *constants(void) { unsigned n = 100; return malloc(n * 12u); }
void *tested_late(unsigned n) { unsigned size = n * 12u; if (n > 99) return 0; return malloc(size); }
void *signed_range(int n) { if (n < 1 || n > 999) return 0; return malloc(n * 12); }

static void *rows_of(unsigned n) { return malloc(n * 12u); }
void *careful_caller(unsigned n) { return n <= UINT_MAX / 12 ? rows_of(n) : 0; }

void *to_unsigned(char *s) {
  unsigned n = strlen(s);
  return malloc(n + 1); // truncated-size medium
}
void *loose_guard(size_t n) {
  if (n > 100000)
    return 0;
  unsigned short room = n;
  return malloc(room); // truncated-size medium
}
void *guard_after_cut(size_t n) {
  unsigned short room = n;
  if (room > 100)
    return 0;
  return malloc(room); // truncated-size medium
}
void *sum(unsigned short a, unsigned short b) {
  unsigned short total = a + b;
  return calloc(1, total); // truncated-size medium
}
__attribute__((noinline)) static void *narrow_parameter(void *p, unsigned n) { return realloc(p, n); }
void *wide_caller(void *p, size_t n) {
  return narrow_parameter(p, n); // truncated-size medium
}
void copied(char *d, char *s, size_t n) {
  unsigned short part = n;
  memcpy(d, s, part); // truncated-size medium
}

void *area(unsigned w, unsigned h) {
  return malloc(w * h); // narrow-multiply medium
}
void *half_guarded(unsigned w, unsigned h) {
  if (w > 1000)
    return 0;
  return malloc(w * h + 8); // narrow-multiply medium
}
void *power_of_two(unsigned n) {
  size_t size = n * 16;
  return malloc(size); // narrow-multiply medium
}
void *only_positive(int n) {
  if (n <= 0)
    return 0;
  return malloc(n * 12); // narrow-multiply medium
}
void *then_wide(unsigned w, unsigned h) {
  return malloc(w * h * sizeof(long)); // narrow-multiply medium
}
static void *allocate(size_t size) { return malloc(size); }
void *through_wrapper(unsigned n) {
  return allocate(n * 24u); // narrow-multiply medium
}
void cleared(char *d, unsigned n) {
  memset(d, 0, n * 12u); // narrow-multiply medium
}

void *sum_tested(unsigned a, unsigned b) { if (a > UINT_MAX - b) return 0; return malloc(a + b); }
void *sum_undone(unsigned a, unsigned b) { unsigned n = a + b; if (n < a) return 0; return malloc(n); }
void rest(char *d, char *s, size_t room, size_t used) { if (used <= room) memcpy(d, s, room - used); }
int too_large(unsigned w, unsigned h) { return h && w > UINT_MAX / h; }
void *validated(unsigned w, unsigned h) { return too_large(w, h) ? 0 : malloc(w * h); }

void *divided_back(unsigned w, unsigned h) { unsigned n = w * h * sizeof(int); return w == n / h / sizeof(int) ? malloc(n) : 0; }
void *doubled_back(unsigned n) { return n * 2 < n ? 0 : malloc(n * 2); }
static int multiply(unsigned a, unsigned b, unsigned *n) { if (b && a > UINT_MAX / b) return 0; *n = a * b; return 1; }
void *by_helper(unsigned w, unsigned h) { unsigned n; return multiply(w, h, &n) ? malloc(w * h) : 0; }
static void *padded(int n) { return malloc(n + 8); }
void *near_limit(int n) { return n < 0 || n > INT_MAX - 255 ? 0 : padded(n); }

void *tested_last(unsigned a, unsigned b, unsigned c) {
  unsigned n = a * b; // tainted-overflow medium
  return c && n > UINT_MAX / c ? 0 : malloc(n * c);
}
void *widened_factors(int w, int h) {
  return malloc((size_t)w * h); // negative-size low
}
void *widened_thrice(unsigned w, unsigned h) {
  return malloc((size_t)w * h * 4); // wrapping-size low
}
void *after_loop(unsigned n) {
  for (unsigned i = 0; i < n; i++)
    next();
  return malloc(n * 12u); // narrow-multiply medium
}
void *twice(unsigned n) {
  unsigned size = n * 12u;
  void *p = malloc(size); // narrow-multiply medium
  memset(p, 0, size); // narrow-multiply low
  return p;
}
void append(char *to, const char *more, size_t room) {
  strncat(to, more, room - strlen(to)); // wrapping-size low
}
void *cropped(unsigned w, unsigned h, int crop) {
  unsigned width = 1;
  if (crop) {
    width = w;
    if (too_large(width, h))
      return 0;
  }
  return malloc(width * 12u); // narrow-multiply low
}
static unsigned wanted;
void want(unsigned n) { if (n * 2 < n) return; if (n < 8) n = 8; wanted = n; }
void *doubled_later(void) {
  return malloc(wanted * 2); // narrow-multiply low
}
void *tested_length(const char *s) {
  if (s && strlen(s) > 0xffff)
    return 0;
  next();
  return malloc((unsigned)strlen(s)); // truncated-size low
}
int in_bounds(unsigned offset, unsigned length, unsigned size) {
  unsigned end = offset + length; // tainted-overflow medium
  if (end > size)
    return 0;
  return next();
}
void *narrow_sum(unsigned head, unsigned body) {
  return malloc(head + body); // wrapping-size medium
}
void *wide_product(size_t count) {
  return malloc(count * sizeof(long)); // wrapping-size medium
}
void body(char *d, char *s, unsigned short length) {
  memcpy(d, s, length - sizeof(int)); // wrapping-size medium
}
void *narrow_test(unsigned w, unsigned h) {
  if (w * h > 1 << 20)
    return 0;
  return malloc(w * h); // narrow-multiply medium
}
char *row(char *image, int y, int stride) {
  return image + y * stride; // wrapping-offset medium
}
void *xmalloc(size_t);
void *unseen_wrapper(unsigned n) {
  return xmalloc(n * 12u); // narrow-multiply medium
}
