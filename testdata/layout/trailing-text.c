// Text that follows a header.
// run: clang-22 -O0 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: int8_t \w+\[0\]; /\* at 8
// run: erase a.ll >e.ll && irlog header e.ll
// has: int8_t \w+\[0\]; /\* at 8
// run: clang-22 -O2 -S -emit-llvm $case -o a.ll && irlog header a.ll
// has: int8_t \w+\[0\]; /\* at 8
// run: erase a.ll >e.ll && irlog header e.ll
// has: int8_t \w+\[0\]; /\* at 8
#include <string.h>
struct name { unsigned short extra; unsigned hash; char text[]; };
size_t length(struct name *n) { return strlen(n->text) + n->extra + n->hash / 3; }
