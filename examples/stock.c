// The source of stock.so: gcc -O2 -s -shared -fPIC -nostartfiles -Wl,-z,noseparate-code,-z,norelro stock.c -o stock.so
#include <stdio.h>
#include <string.h>

struct item {
  struct item *next;
  const char *name;
  unsigned count;
  int change;
  double price;
};

static __attribute__((noinline)) struct item *find(struct item *list, const char *name) {
  while (list && strcmp(list->name, name))
    list = list->next;
  return list;
}

double worth(struct item *list, const char *name) {
  struct item *item = find(list, name);
  return item ? item->count * item->price : 0;
}

int restock(struct item *list, const char *name, int days) {
  struct item *item = find(list, name);
  if (!item || days <= 0)
    return -1;
  printf("%s: %u left\n", item->name, item->count);
  return item->change / days;
}

void label(char *out, struct item *list, const char *name, int length) {
  struct item *item = find(list, name);
  if (item && length < 4096)
    strncpy(out, item->name, length);
}
