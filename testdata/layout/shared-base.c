// The base keeps to its own members.
// run: clang-22 -O0 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *float64_t \w+; /\* at 8
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *int32_t \w+; /\* at 8
// lacks: union
// run: erase a.ll >e.ll && irlog header e.ll
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *float64_t \w+; /\* at 8
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *int32_t \w+; /\* at 8
// lacks: union
// run: clang-22 -O2 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *float64_t \w+; /\* at 8
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *int32_t \w+; /\* at 8
// lacks: union
// run: erase a.ll >e.ll && irlog header e.ll
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *float64_t \w+; /\* at 8
// has: ^  \w*(base|retain_arg0) \w+; /\* at 0 \*/\n *int32_t \w+; /\* at 8
// lacks: union
struct base { int kind; unsigned refs; };
struct circle { struct base b; double r; };
struct rect { struct base b; int w, h; };
__attribute__((noinline)) void retain(struct base *b) { b->refs = b->refs / 3 + b->kind / 5; }
double circle_area(struct circle *c) { retain(&c->b); return c->r * c->r; }
int rect_ratio(struct rect *r) { retain(&r->b); return r->w / r->h; }
