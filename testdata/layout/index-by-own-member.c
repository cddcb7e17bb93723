// v[n - 1] has the offset and the size of n.
// run: clang-22 -O0 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: int32_t \w+\[16\]; /\* at 4
// run: erase a.ll >e.ll && irlog header e.ll
// has: int32_t \w+\[16\]; /\* at 4
// run: clang-22 -O2 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: int32_t \w+\[16\]; /\* at 4
// run: erase a.ll >e.ll && irlog header e.ll
// has: int32_t \w+\[16\]; /\* at 4
struct stack { int n; int v[16]; unsigned cap; };
int top(struct stack *s) { return s->v[s->n - 1] / 3 + s->cap / 5; }
