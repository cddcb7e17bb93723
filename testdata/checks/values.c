// Each line that is marked with a check's name and a confidence must be reported, and no other.
#include <stddef.h>
#include <stdint.h>

struct point { int x, y; };

int all_signed(int x, int y) { return x / y + x % 3 + (x >> 2) + (x < y); }
unsigned all_unsigned(unsigned x, unsigned y) { return x / y + (x >> 2) + (x < y); }
int separate(int x, unsigned y) { return x / 3 + y / 3; }
int equality(int x, unsigned y) { return x / 3 + (x == y); }
int amount(int x, unsigned y) { return x / 3 + (y >> x); }
int guarded(int x) { if (x < 0) return 0; return x / 3 + (unsigned)x % 10u; }
int range(int x, int y) { if (x < 0 || x > 99) return x / y; return 0; }
int sign_test(int x, int y) { return (x < 0) + x / y; }
int top_bit(unsigned x, unsigned y) { return x & 0x80000000 ? x / y : 0; }
int either_order(int x) { return x > sizeof(struct point) || x < 0; }
int clamp(int x) { if ((unsigned)x > 255) { if (x < 0) x = 0; else x = 255; } return x; }
int reused(int a, unsigned b) { int t = a; int q = t / 3; t = b; return q + (unsigned)t / 3; }
int two_fields(struct point *p) { return p->x / 3 + (unsigned)p->y / 3; }
int promoted(unsigned char c) { return c / 3 + c / 5u; }
int octet(int x) { return x / 3 + ((unsigned)x >> 8 & 255); }
int counter(const char *s, size_t n) { int sum = 0; for (int i = 0; i < n; i++) sum += s[i / 2]; return sum; }

int shifted(int x) {
  int high = x >> 4;
  return high + ((unsigned)x >> 8); // mixed-sign medium
}
int ordered(int x, int y, unsigned z) {
  if (x < y)
    return 1;
  return x < z; // mixed-sign medium
}
int divisor(int x, int y, unsigned z) {
  int quotient = x / y;
  return quotient + z / y; // mixed-sign medium
}
int copy(int x) {
  unsigned same = x;
  int low = same % 10; // mixed-sign medium
  return low + x / 7;
}
int field(struct point *p) {
  int half = p->x / 2;
  return half + p->x % 10u; // mixed-sign low
}

uintptr_t whole(void *p) { return (uintptr_t)p; }
int misaligned(void *p) { return (unsigned)(uintptr_t)p & 7; }
unsigned bucket(void *p) { unsigned address = (uintptr_t)p; return (address >> 4) % 61; }
int distance(char *p, char *q) { return p - q; }
int round_trip(int n) { void *p = (void *)(intptr_t)n; return (intptr_t)p; }

void halves(unsigned *out, void *p) { uintptr_t a = (uintptr_t)p; out[2] = a >> 32; out[0] = a; }

int handle(void *p) {
  return (int)p; // truncated-pointer high
}
void keep(unsigned *out, void *p) {
  uintptr_t address = (uintptr_t)p;
  *out = address; // truncated-pointer high
}
void *advance(void *p) {
  unsigned address = (uintptr_t)p; // truncated-pointer high
  return (void *)(uintptr_t)(address + 4);
}
