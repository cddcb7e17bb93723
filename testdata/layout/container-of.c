// What lies before a member belongs to the struct around it.
// run: clang-22 -O0 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: int32_t \w+; /\* at 0 \*/\n *uint16_t \w+; /\* at 4
// has: ^  \w*(link|key_arg0) \w+; /\* at 16
// run: erase a.ll >e.ll && irlog header e.ll
// has: int32_t \w+; /\* at 0 \*/\n *uint16_t \w+; /\* at 4
// has: ^  \w*(link|key_arg0) \w+; /\* at 16
// run: clang-22 -O2 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: int32_t \w+; /\* at 0 \*/\n *uint16_t \w+; /\* at 4
// has: ^  \w*(link|key_arg0) \w+; /\* at 16
// run: erase a.ll >e.ll && irlog header e.ll
// has: int32_t \w+; /\* at 0 \*/\n *uint16_t \w+; /\* at 4
// has: ^  \w*(link|key_arg0) \w+; /\* at 16
#include <stddef.h>
struct link { struct link *next, *prev; };
struct item { int key; unsigned short hits; double weight; struct link link; };
int key(struct link *n) {
  struct item *i = (struct item *)((char *)n - offsetof(struct item, link));
  return i->key / 2 + i->hits / 3 + (n->next != n->prev);
}
