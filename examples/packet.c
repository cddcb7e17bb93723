// A packet decoder with two faults. packet.ll is made from it by
//   clang -O1 -g -S -emit-llvm -fno-discard-value-names -fdebug-compilation-dir=. -fno-ident packet.c
#include <stddef.h>
#include <string.h>

struct packet {
  int length;
  unsigned samples;
  unsigned total;
  char payload[64];
};

int store(struct packet *p, const char *data, int length) {
  if (length > 64)
    return -1;
  memcpy(p->payload, data, length);
  p->length = length;
  return 0;
}

unsigned mean(const struct packet *p) {
  return p->total / p->samples;
}

int blocks(const struct packet *p, int size) {
  if (size == 0)
    return 0;
  return p->length / size;
}

unsigned percent(unsigned part) {
  return part / 100;
}
