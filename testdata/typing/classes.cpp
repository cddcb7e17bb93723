// -O0 -g --target=x86_64-linux-gnu -ffreestanding
struct Shape { virtual unsigned corners() const; int id; };
struct Named { const char *name; };
struct Box : Shape, Named {
  int w;
  Box(unsigned w) : w(w) {} // want sign uint32_t to int32_t
  unsigned corners() const override { return w; } // want sign int32_t to uint32_t
};
int ident(const Shape &s) { return s.id; }
const char *name(const Named &n) { return n.name; }
int bases(Box *b) { return ident(*b) + *name(*b); }
Box *down(Shape *s) { return static_cast<Box *>(s); } // want cast Shape * to Box *
Box *made(int n) { return new Box(n); } // want sign int32_t to uint32_t
unsigned counted(Shape *s) { unsigned n = s->corners(); return n; }
unsigned captured(int c) { return [&](unsigned k) { return k + c; }(1); } // want sign int32_t to uint32_t
struct Big { Big(); ~Big(); long a[4]; };
Big::Big() {}
Big::~Big() {}
Big make() { return Big(); }
long constant() { const Big a, b = make(); return a.a[0] + b.a[0]; }
void thrown() { throw Big(); }
unsigned Shape::corners() const { return 0; }
