// The source of llvm14.ll:
// clang-14 -O1 -g -fdebug-compilation-dir=. -fno-ident -fexceptions -S -emit-llvm llvm14.c
typedef float lanes __attribute__((vector_size(16)));
struct cell { struct cell *next; unsigned short size; long values[3]; };
enum mode { OFF, ON };

int printf(const char *, ...);
void release(int *);
static struct cell pool[2] = {{&pool[1], 1, {1, -2, 3}}};
int (*hook)(const char *, ...) = printf;

long sum(struct cell *c, enum mode m, signed char step) {
  long total = 0;
  for (c = c ? c : pool; c; c = c->next)
    switch (c->size) {
    case 1: total += c->values[m] / step; break;
    case 7: total >>= 2; break;
    case 9: hook("%ld\n", total); break;
    }
  return total;
}

lanes scale(lanes v, double by) { return by > 0.1 ? v * (float)by : -v; }

unsigned count(unsigned *p) {
  int guard __attribute__((cleanup(release))) = 1;
  unsigned old = __atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST);
  __asm__ volatile("nop");
  return __sync_val_compare_and_swap(p, old, (unsigned)hook(""));
}
