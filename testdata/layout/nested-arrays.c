// An array of structs that hold an array.
// run: clang-22 -O0 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: \w+\[9\]; /\* at 8
// has: int16_t \w+\[4\]; /\* at 8
// run: erase a.ll >e.ll && irlog header e.ll
// has: \w+\[9\]; /\* at 8
// has: int16_t \w+\[4\]; /\* at 8
// run: clang-22 -O2 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: \w+\[9\]; /\* at 8
// has: int16_t \w+\[4\]; /\* at 8
// run: erase a.ll >e.ll && irlog header e.ll
// has: \w+\[9\]; /\* at 8
// has: int16_t \w+\[4\]; /\* at 8
struct ent { int key; unsigned hits; short tag[4]; };
struct tab { long used; struct ent e[9]; long tail; };
long score(struct tab *t, unsigned k, unsigned j) { return t->used / 2 + t->e[k].key / 2 + t->e[k].hits / 3 + t->e[k].tag[j] / 3 + t->tail / 5; }
