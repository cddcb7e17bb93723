// Each line that is marked with a check's name and a confidence must be reported, and no other.
// Real code wraps on purpose, and keeps its numbers in bounds in ways that ranges cannot follow.
#include <arpa/inet.h>
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void use(long), *check_size(int);
int next(void), table[64];
static unsigned word(void) { unsigned n; scanf("%u", &n); return n; }
static int number(void) { return atoi(getenv("A")); }

void hash(void) { use(word() * 16777619u > 9); }
void between(void) { if (word() - 1 < (unsigned)next()) next(); }
void negated(void) { use(0u - word()); }
void shift(void) { use(1 << (number() + 1)); }
void position(void) { int at = number(); while (next()) { use(at + 1); at += next(); } }
void bytes(unsigned char *p) { fread(p, 1, 4, stdin); int n = p[0] + (p[1] << 8) + (p[2] << 16) + ((long)p[3] << 24); use(n); }
void classified(void) { char c = getchar(); use(isdigit(c)); }
void as_float(void) { int n = number(); if (n > 0 && (double)n * 8 < 1e6) free(malloc(n * 8)); }
void sign_of_sum(void) { int n = number(); if (n < 0) return; n += 8; if (n < 0) return; use(n); }
void by_pointer_verdict(void) { int n = number(); if (check_size(n)) use(n * 8); }
void signed_compare(int limit) { unsigned n = word(); if ((long)n < limit) use(n + 1); }

struct file { int depth, kind, rows, end, at; unsigned size; short level; char *data; } *file;
void open_file(void) {
  scanf("%d %d %d %d %d %hd", &file->depth, &file->kind, &file->rows, &file->end, &file->at, &file->level);
  switch (file->depth) { case 1: case 8: break; default: exit(1); }
  if (!check_size(file->kind)) exit(1);
}
void one_of_few(void) { use(file->depth * 8); }
void validated(void) { use(file->kind * 8); }
void after_call(int limit) { if (file->rows < 0 || file->rows > limit) return; next(); use(file->rows * 8); }
void level_byte(void) { char c = file->level; use(c); }
void level_up(void) { file->level += 2; }
void in_step(void) { if (file->end - file->at > next()) next(); }

void swapped(void) {
  use(ntohl(word()) * 8); // tainted-overflow high
}
void both_fresh(void) {
  use(number() + number()); // tainted-overflow high
}
void one_for_all(void) {
  int n = number() + 1; // tainted-overflow high
  use(n + 2);
}
void small_sum(void) {
  char c = getchar();
  c = c + 1; // tainted-overflow high
  use(c);
}
void power(void) {
  free(malloc(8u << (getchar() & 31))); // narrow-multiply high
}
void on_stack(void) {
  use((long)alloca(word())); // tainted-allocation high
}
void scanned(void) {
  unsigned n;
  sscanf(getenv("A"), "%u", &n);
  free(malloc(n)); // tainted-allocation high
}
void rewritten(void) {
  if (file->size > 99)
    return;
  next();
  file->size = word();
  next();
  use(file->size + 1); // tainted-overflow high
}

void twice(void) {
  int i = number();
  use(table[i]); // unchecked-index high
  next();
  table[i] = 0; // unchecked-index low
}
void count(long *counts) { fread(counts, 8, 9, stdin); counts[0]++; }

static char *line;
void keep(void) { line = getenv("B"); }
void kept(void) {
  use(table[line[0] & 127]); // unchecked-index high
  use(atoi(line) + 1); // tainted-overflow high
}

// What is copied into an array byte by byte is raw data again.
void relayed(void) {
  char copy[9];
  for (int i = 0; i < 8; i++)
    copy[i] = getchar();
  system(copy); // tainted-command high
}

// The data behind one member says nothing of the others, also where members are only offsets.
struct coder { char *block; int count; };
__attribute__((noinline)) void tally(void **state) { struct coder *c = *state; fread(c->block, 1, 9, stdin); use(table[c->count]); }

int main(void) {}
