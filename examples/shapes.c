struct point { int x, y; };
struct path { unsigned short count; struct point corners[6]; double length; };
struct layer { long id; struct path outline; char name[]; };

unsigned long strlen(const char *);

static int norm(struct point *p) { return p->x / 2 + p->y / 3; }
static double mean(struct path *p, int i) { return p->length / p->count + norm(&p->corners[i]); }
double weigh(struct layer *l, int i) { return mean(&l->outline, i) + l->id / 7 + strlen(l->name); }
