// A program with one of everything that the report shows. other.c has a second struct node.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct node {
  struct node *next;
  int length;
  char text[32];
};
typedef struct node *cursor;

int sum_all(struct node *list);

int sum(cursor at) { return at ? at->length + sum(at->next) : 0; }

int sum_all(struct node *list) { return sum(list); }

unsigned functions(int count) { return count; }

static void fill(struct node *n, const char *text, int length) {
  if (length <= 32)
    memcpy(n->text, text, length);
}

void receive(struct node *n, const char *text) {
  int length;
  read(0, &length, sizeof length);
  fill(n, text, length);
}

#define FAULT(n) void *make_##n(void) { int size; read(0, &size, sizeof size); return malloc(size); }
FAULT(10)
FAULT(11)
FAULT(12)
FAULT(13)
FAULT(14)
FAULT(15)
FAULT(16)
FAULT(17)
FAULT(18)
FAULT(19)
FAULT(20)
FAULT(21)
FAULT(22)
FAULT(23)
FAULT(24)
FAULT(25)
FAULT(26)
FAULT(27)
FAULT(28)
FAULT(29)

int a_function_with_a_name_that_is_far_too_long_for_a_narrow_sidebar(int x) { return x + 1; }
