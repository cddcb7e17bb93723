struct node {
  double weight;
};

double weigh(struct node *n) { return n->weight; }
