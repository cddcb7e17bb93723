// One fault for each recipe of docs/cookbook.md. faults.ll is made from it by
//   clang -O0 -gline-tables-only -S -emit-llvm -fno-discard-value-names -fdebug-compilation-dir=. -fno-ident faults.c
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void greet(const char *name) {
  char line[4096];
  strcpy(line, name);
  printf(line);
}

static void run(const char *name) {
  char command[64];
  snprintf(command, sizeof command, "finger %s", name);
  setuid(1000);
  system(command);
}

int counter(int start) {
  int *unchecked = malloc(sizeof(int));
  *unchecked = start;
  int *checked = malloc(sizeof(int));
  if (!checked)
    return 0;
  *checked = *unchecked;
  free(unchecked);
  return *unchecked + *checked;
}

char *label(void) {
  char text[8] = "label";
  char *start = text;
  return start;
}

int depth(int n) { return n > 0 ? depth(n / 2) + 1 : 0; }

static void (*const commands[])(const char *) = {greet, run};

int main(int argc, char **argv) {
  commands[argc > 2](argv[1]);
  printf("%d\n", counter(depth(argc)));
}
