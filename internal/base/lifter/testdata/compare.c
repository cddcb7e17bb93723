// compare ORIGINAL.so LIFTED.so: calls each function of both on the same arguments, and prints those
// whose results or memory differ. The test writes cases.h, a COMPARE for each function.
#include <dlfcn.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "types.h"

enum { trials = 300, buffers = 4, buffer_bytes = 512 };

static u64 state;
static int next_buffer, failures;
static _Alignas(64) u8 memory[buffers][buffer_bytes], before[sizeof memory], after[sizeof memory];

static const char *running;

static void crashed(int signal) {
  printf("%s: signal %d\n", running, signal);
  _exit(1);
}

static u64 random_bits(void) {
  state = state * 6364136223846793005 + 1442695040888963407;
  return (state ^ state >> 32) * 0x9e3779b97f4a7c15 ^ state >> 29;
}

// Faults gather at the ends of each width, and where two operands are equal.
static u64 integer(void) {
  u64 bits = random_bits();
  switch (bits >> 61) {
  case 0: return bits % 9 - 4;
  case 1: return bits % 128;
  case 2: case 3: return (1ul << (8 << bits % 4) - 1 << (bits >> 2 & 1)) + (bits >> 3) % 3 - 1;
  default: return random_bits();
  }
}

static double real(void) {
  static const double special[] = {0, -0.0, 1, -1, INFINITY, NAN, 1e19, 0.5};
  u64 bits = random_bits();
  return bits >> 62 ? (i32)integer() / 64.0 : special[bits % 8];
}

#define INTEGER(type) (type) integer()
#define BOOL(type) (type)(random_bits() >> 63)
#define REAL(type) (type) real()
#define POINTER(type) (type) memory[next_buffer++]
#define RECORD(type) ({ union { u64 bits[2]; type record; } u = {{integer(), integer()}}; u.record; })
#define IS_NAN(x) __builtin_isnan(_Generic(x, float: x, double: x, default: 0.0))

#define COMPARE(result, name, parameters, call)                                                 \
  for (int trial = 0; trial < trials; trial++) {                                                \
    result got[2];                                                                              \
    state = trial;                                                                              \
    for (u64 *word = (u64 *)before; word < (u64 *)(before + sizeof before); word++)             \
      *word = random_bits();                                                                    \
    for (int side = 0; side < 2; side++) {                                                      \
      parameters = dlsym(libraries[side], running = #name);                                     \
      memcpy(after, memory, sizeof memory);                                                     \
      memcpy(memory, before, sizeof memory);                                                    \
      state = trial * 77, next_buffer = 0;                                                      \
      got[side] = call;                                                                         \
    }                                                                                           \
    int same = !memcmp(got, got + 1, sizeof *got) || IS_NAN(got[0]) && IS_NAN(got[1]);          \
    if (!same || memcmp(memory, after, sizeof memory)) {                                        \
      printf("%s: the %s differs in trial %d\n", #name, same ? "memory" : "result", trial);     \
      failures++;                                                                               \
      break;                                                                                    \
    }                                                                                           \
  }

int main(int argc, char **argv) {
  void *libraries[2];
  setbuf(stdout, 0);
  signal(SIGSEGV, crashed), signal(SIGFPE, crashed), signal(SIGALRM, crashed), alarm(120);
  for (int side = 0; side < 2; side++)
    if (!(libraries[side] = dlopen(argv[1 + side], RTLD_NOW)))
      return puts(dlerror()), 2;
#include "cases.h"
  return failures > 0;
}
