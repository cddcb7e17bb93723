// Functions that TestLiftedCodeDoesTheSame compiles, lifts, compiles again and compares.
// Each that is not static starts a line, and is defined for any arguments. A pointer leads to 512 random bytes.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "types.h"

#define HELPER static __attribute__((noinline))

// Arithmetic of each width and sign.
i8 add_i8(i8 a, i8 b) { return a + b; }
u8 mul_u8(u8 a, u8 b) { return a * b; }
i16 sub_i16(i16 a, i16 b) { return a - b; }
u16 mul_u16(u16 a, u16 b) { return (u32)a * b; }
u32 add_u32(u32 a, u32 b) { return a + b * 5 - 7; }
u64 mul_u64(u64 a, u64 b) { return a * b + a * 9 + b * 24; }
i32 widen_i8(i8 a, u8 b) { return a * b; }
i32 widen_i16(i16 a, u16 b) { return a + b; }
i64 widen_i32(i32 a, u32 b) { return (i64)a + b; }
u8 div_u8(u8 a, u8 b) { return b ? a / b + a % b : 0; }
i8 div_i8(i8 a, i8 b) { return b ? a / b : 1; }
u16 div_u16(u16 a, u16 b) { return a / (b | 1); }
i16 rem_i16(i16 a, i16 b) { return a % (b | 1); }
i32 div_i32(i32 a, i32 b) { return b == 0 || b == -1 ? 0 : a / b; }
i32 rem_i32(i32 a, i32 b) { return b == 0 || b == -1 ? 0 : a % b; }
u32 div_u32(u32 a, u32 b) { return b ? a / b ^ a % b : 0; }
i64 div_i64(i64 a, i64 b) { return b == 0 || b == -1 ? 0 : a / b ^ a % b; }
u64 div_u64(u64 a, u64 b) { return b ? a / b - a % b : 0; }
i32 div_by_7(i32 a) { return a / 7 + a % 10; }
u32 div_by_10(u32 a) { return a / 10 + a % 7; }
i64 div_by_1000(i64 a) { return a / 1000 + a % 3; }
u64 div_by_7_u64(u64 a) { return a / 7; }
i32 div_by_16(i32 a) { return a / 16 + a % 8; }
u64 high_product(u64 a, u64 b) { return (unsigned __int128)a * b >> 64; }
i64 high_signed_product(i64 a, i64 b) { return (__int128)a * b >> 64; }
u64 add_128(u64 a, u64 b, u64 c, u64 d) { return (((unsigned __int128)a << 64 | b) + ((unsigned __int128)c << 64 | d)) >> 33; }
i32 less_128(i64 a, u64 b, i64 c, u64 d) { return (__int128)((unsigned __int128)a << 64 | b) < (__int128)((unsigned __int128)c << 64 | d); }
u32 negate(u32 a, u32 b) { return -a ^ ~b; }
i32 absolute(i32 a) { return a < 0 ? -(u32)a : a; }
i32 overflows_add(i32 a, i32 b, i32 *out) { return __builtin_add_overflow(a, b, out); }
i32 overflows_sub(i64 a, i64 b, i64 *out) { return __builtin_sub_overflow(a, b, out); }
i32 overflows_mul(i32 a, i32 b, i32 *out) { return __builtin_mul_overflow(a, b, out); }
i32 overflows_size(u64 a, u64 b, u64 *out) { return __builtin_mul_overflow(a, b, out); }
u32 saturate(u32 a, u32 b) { return a + b < a ? ~0u : a + b; }

// Bits.
u32 shifts_u32(u32 a, u32 n) { return a << (n & 31) ^ a >> (n >> 5 & 31); }
i64 shift_i64(i64 a, u32 n) { return a >> (n & 63); }
i8 shift_i8(i8 a, u8 n) { return a >> (n & 7); }
u16 shift_u16(u16 a, u8 n) { return a >> (n & 15) | a << 3; }
u32 rotate_u32(u32 a, u32 n) { return a << (n & 31) | a >> (-n & 31); }
u64 rotate_u64(u64 a) { return a >> 13 | a << 51; }
u8 rotate_u8(u8 a) { return a << 3 | a >> 5; }
u16 swap_u16(u16 a) { return a << 8 | a >> 8; }
u64 swap_u64(u64 a, u32 b) { return __builtin_bswap64(a) + __builtin_bswap32(b); }
i32 leading(u64 a) { return a ? __builtin_clzll(a) : 64; }
i32 trailing(u32 a) { return a ? __builtin_ctz(a) : 32; }
i32 first_set(i32 a) { return __builtin_ffs(a); }
i32 ones(u64 a) { return __builtin_popcountll(a); }
i32 odd_ones(u32 a) { return __builtin_parity(a); }
i32 has_bit(u64 a, u32 n) { return a >> (n & 63) & 1 ? 3 : 9; }
u64 change_bits(u64 a, u32 n, u32 m) { return (a | 1ul << (n & 63)) & ~(1ul << (m & 63)); }
u32 lowest_bits(u32 a, u32 b, u32 n) { return (a & (a - 1)) + (b & -b) + (a & ~b) + (b & ((1u << (n & 31)) - 1)); }
u32 second_byte(u32 a, u8 *out) { *out = a >> 8; return a & 0x200 ? a | 0x1000 : a & ~0x80; }
u64 funnel(u64 a, u64 b, u32 n) { return ((unsigned __int128)a << 64 | b) >> (n & 63); }

// Comparisons.
i32 order_i32(i32 a, i32 b) { return (a > b) - (a < b); }
i32 order_u64(u64 a, u64 b) { return a < b ? -1 : a > b; }
i32 order_i8(i8 a, i8 b) { return a <= b ? a >= -3 : 7; }
_Bool both(i32 a, u16 b) { return (a > 5) & (b < 900); }
i32 either(_Bool a, _Bool b, i64 c) { return a || (b && c >= 0); }
i64 clamp(i64 a, i64 low, i64 high) { return a < low ? low : a > high ? high : a; }
u32 least(u32 a, u32 b) { return a < b ? a : b; }
u32 mask_if_zero(u32 a) { return a ? 0 : 0xf0; }
i32 in_range(i32 a) { return a >= '0' && a <= '9'; }
i32 is_space(u8 c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == ','; }

// Floats.
double polynomial(double x, double y) { return x * x - 3.5 * y + x / (y + 0.25); }
float polynomial_f(float x, float y) { return x * y + 1.5f - y / 3; }
double mixed(i32 a, float x, i64 b, double y) { return a * x + b - y; }
float narrow(double x) { return x * 0.5; }
i32 to_int(double x) { return x > -1e9 && x < 1e9 ? (i32)x : 0; }
i64 to_long(float x) { return x > -1e18f && x < 1e18f ? (i64)x : -1; }
u64 to_unsigned(double x) { return x >= 0 && x < 1.8e19 ? (u64)x : 5; }
double from_unsigned(u64 a, u32 b) { return (double)a + (float)b; }
i32 order_double(double x, double y) { return (x < y) + 2 * (x <= y) + 4 * (x == y) + 8 * (x != y) + 16 * (x > y); }
i32 order_float(float x, float y) { return x >= y ? 1 : x == x ? 2 : 3; }
double least_double(double x, double y) { return x < y ? x : y; }
float pick_float(float x, float y, float z) { return x > 0 ? y : z; }
double signs(double x, double y) { return -x + __builtin_fabs(y) + __builtin_copysign(2, x); }
float signs_f(float x, float y) { return -x * __builtin_fabsf(y); }
double root(double x) { return x > 0 ? __builtin_sqrt(x) : 0; }
u64 float_bits(double x) { u64 a; memcpy(&a, &x, 8); return a >> 52; }
double nine_floats(double a, double b, double c, double d, double e, double f, double g, double h, double i) { return a + b * c - d + e * f - g + h * i; }
void scale(float *out, i16 *in, float x) { for (int i = 0; i < 16; i++) out[i] = in[i] * (x == x && x < 1e9f && x > -1e9f ? x : 1); }
double mean(i32 *in, u8 n) { double sum = 0; for (int i = 0; i <= n % 64; i++) sum += in[i]; return sum / (n % 64 + 1); }

// Loops and arrays.
u32 sum_bytes(u8 *p, u8 n) { u32 sum = 0; while (n--) sum += *p++; return sum; }
i64 sum_shorts(i16 *p, u8 n) { i64 sum = 0; for (int i = 0; i < n; i++) sum += p[i]; return sum; }
i32 largest(i32 *p, u8 n) { i32 most = p[0]; for (int i = 1; i < n / 2; i++) if (p[i] > most) most = p[i]; return most; }
u32 dot(u32 *p, u32 *q) { u32 sum = 0; for (int i = 0; i < 32; i++) sum += p[i] * q[i]; return sum; }
void add_arrays(u16 *p, u16 *q, u8 n) { for (int i = 0; i < n; i++) p[i] += q[i] >> 2; }
void reverse(u8 *p, u8 n) { for (int i = 0, j = n; i < j; i++, j--) { u8 t = p[i]; p[i] = p[j]; p[j] = t; } }
void sort(i32 *p) { for (int i = 1; i < 20; i++) { i32 x = p[i]; int j = i; for (; j && p[j - 1] > x; j--) p[j] = p[j - 1]; p[j] = x; } }
u64 gcd(u64 a, u64 b) { while (b) { u64 t = a % b; a = b; b = t; } return a; }
u32 collatz(u16 a) { u32 n = 0; for (u64 x = a; x > 1; n++) x = x & 1 ? 3 * x + 1 : x / 2; return n; }
u32 crc(u8 *p, u8 n) { u32 c = ~0u; for (int i = 0; i < n; i++) { c ^= p[i]; for (int k = 0; k < 8; k++) c = c >> 1 ^ (0xedb88320 & -(c & 1)); } return ~c; }
u8 *find(u8 *p, u8 c) { for (int i = 0; i < 200; i++) if (p[i] == c) return p + i; return 0; }
void multiply(u32 *out, u32 *p, u32 *q) { for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) { u32 s = 0; for (int k = 0; k < 4; k++) s += p[4 * i + k] * q[4 * k + j]; out[4 * i + j] = s; } }
void fill_words(u32 *p, u32 a, u8 n) { u64 left = n / 2; __asm__ volatile("rep stosl" : "+D"(p), "+c"(left) : "a"(a) : "memory"); }
void clear(u64 *p) { for (int i = 0; i < 50; i++) p[i] = 0; }

// Arrays in the frame.
u32 histogram(u8 *p) { u32 n[4] = {0}; for (int i = 0; i < 99; i++) n[p[i] & 3]++; return n[0] + n[1] * 3 + n[2] * 5 + n[3] * 7; }
u32 local_table(u32 a, u32 b, u8 i) { u32 t[5] = {a, b, a ^ b, 7, a + b}; t[i % 5] += 9; return t[(i >> 4) % 5] + t[4]; }
u32 two_arrays(u8 *p) { u16 x[20]; u8 y[33]; for (int i = 0; i < 20; i++) x[i] = p[i] * 3; for (int i = 0; i < 33; i++) y[i] = p[i + 50]; return x[p[99] % 20] + y[p[98] % 33]; }
u32 digits(u64 a, u8 *out) { u8 text[24], *p = text + 24; do *--p = '0' + a % 10; while (a /= 10); u32 n = text + 24 - p; memcpy(out, p, n); return n + 1; }
u32 backwards(u32 *p) { u32 t[12], sum = 0; for (int i = 11; i >= 0; i--) t[i] = p[i] >> i; for (u32 *q = t; q != t + 12; q++) sum = sum * 3 + *q; return sum; }
u32 variable_length(u8 *p, u8 n) { u32 t[n + 1]; for (int i = 0; i <= n; i++) t[i] = p[i] * i; return t[n] + t[p[0] % (n + 1)]; }
u32 large_frame(u8 *p, u16 i) { u8 t[20000]; memset(t, p[0], sizeof t); t[i % 20000] = 1; return t[p[1] * 70] + t[19999]; }
u32 punned(u64 a) { union { u64 whole; u16 parts[4]; u8 bytes[8]; } u = {a}; u.bytes[2] ^= 0x55; return u.parts[1] + u.parts[3]; }

// Switches.
u32 dense(u32 k, u32 a) { switch (k % 11) { case 0: return a + 1; case 1: return a * 3; case 2: a ^= 5; case 3: return a - 9; case 5: return a >> 2; case 6: return ~a; case 8: return a << 4; default: return 0; } }
u32 shifted(i8 k, u32 a) { switch (k) { case -3: return a / 3; case -2: return a + 8; case -1: return a ^ 77; case 0: return a * a; case 1: return a >> 9; case 2: return a | 6; } return a; }
i32 sparse(i32 k) { switch (k) { case -1: return 4; case 0: return 9; case 255: return 1; case 65535: return 8; case 1 << 30: return 2; } return -7; }
i32 looked_up(u8 k) { switch (k & 15) { case 0: return 31; case 1: return 28; case 2: return -4; case 3: return 30; case 4: return 500; case 6: return 2; } return 0; }
u32 interpret(u8 *code) { u32 a = 1, b = 2; for (int i = 0; i < 60; i++) switch (code[i] & 7) { case 0: a += b; break; case 1: b ^= a; break; case 2: a *= 3; break; case 3: b >>= 1; break; case 4: i++; break; case 5: switch (code[i] >> 5) { case 0: a--; break; case 1: b += 9; break; case 2: a ^= 99; break; case 3: b *= 5; break; case 4: a <<= 1; break; case 5: b = ~b; } break; case 6: a -= 7; break; case 7: b++; } return a + b; }
u32 threaded(u8 *code) { static void *const next[] = {&&add, &&flip, &&shift, &&stop}; u32 a = 5; u8 *end = code + 40; goto *next[*code & 1]; add: a += *code; goto *next[++code < end ? *code % 3 : 3]; flip: a = ~a * 3; goto *next[++code < end ? *code % 3 : 3]; shift: a ^= a >> 3; goto *next[++code < end ? *code % 3 : 3]; stop: return a; }

// Structs.
i64 read_fields(struct record *r) { return r->tag + r->count + r->delta + (r->total >> 1) + r->small; }
void write_fields(struct record *r, i32 a, u8 b) { r->tag = b; r->count = a; r->delta = a >> 3; r->total = a; r->small = -b; }
void copy_record(struct record *to, struct record *from) { *to = *from; }
void copy_large(struct large *to, struct large *from) { *to = *from; }
void swap_points(struct point *p) { struct point t = p[0]; p[0] = p[1]; p[1] = t; }
void move_point(struct point *p, u32 x, u32 y) { p->x += x; p->y += y; }
u32 nth_record(struct record *r, u8 i) { return r[i % 9].count + r[i % 7].tag; }
u32 bit_fields(struct packed *p, u32 a) { p->kind = a; p->offset += 3; p->on ^= 1; return p->kind + p->offset; }
u32 by_value(struct point p, u32 a) { return p.x * a - p.y; }
struct point make_point(u32 a, u32 b) { return (struct point){a + 1, b * 2}; }
struct pair make_pair(u64 a, u64 b) { return (struct pair){a ^ b, a + b}; }

// Calls.
HELPER u32 mix(u32 a, u32 b) { return a * 31 + (b ^ a >> 3); }
HELPER u64 many(u8 a, i16 b, u32 c, u64 d, i32 e, u32 f, i8 g, u64 h, u32 i) { return a + b + c * d + e - f + g * h + i; }
HELPER void split(u64 a, u32 *low, u32 *high) { *low = a; *high = a >> 32; }
HELPER void advance(struct record *r) { r->count += r->tag; r->total ^= r->count; }
HELPER u32 total(u32 *p, int n) { u32 sum = 0; for (int i = 0; i < n; i++) sum += p[i]; return sum; }
HELPER struct pair divide(u64 a, u64 b) { return (struct pair){a / (b | 1), a % (b | 1)}; }
HELPER struct record build(u32 a) { return (struct record){a, a >> 8, a >> 3, a * 3ul, 1}; }
HELPER u64 weigh(struct record r, u32 a) { return r.total * a + r.count + r.small; }
HELPER double half(double x, u32 a) { return x / 2 + a; }
HELPER u64 add_all(int n, ...) { va_list list; va_start(list, n); u64 sum = 0; while (n--) sum = sum * 3 + va_arg(list, u64); va_end(list); return sum; }
HELPER double add_floats(int n, ...) { va_list list; va_start(list, n); double sum = 0; while (n--) sum += va_arg(list, double) * va_arg(list, int); va_end(list); return sum; }
HELPER u32 twice(u32 a) { return a * 2; }
HELPER u32 square(u32 a) { return a * a; }
HELPER int by_size(const void *a, const void *b) { return *(u8 *)a - *(u8 *)b; }
static u32 (*const operations[])(u32) = {twice, square, twice};

u32 nested(u32 a, u32 b, u32 c) { return mix(mix(a, b), mix(c, a)) + c; }
u32 wrapper(u32 a, u32 b) { return mix(a, b); }
u32 swapped(u32 a, u32 b) { return a & 1 ? mix(b, a) : twice(b); }
u64 on_the_stack(u64 a, u32 b) { return many(a, b, a >> 3, a, b, a >> 9, b >> 2, a * 3, b + 1) + 1; }
u64 eight(u64 a, u64 b, u64 c, u64 d, u64 e, u64 f, u32 g, i16 h) { return a + b * 2 + c * 3 + d * 5 + e * 7 + f * 9 + g + h; }
u32 outputs(u64 a) { u32 low, high; split(a, &low, &high); return low - high; }
u64 local_record(u8 a, u32 b) { struct record r = {a, b, 0, 5, 0}; advance(&r); r.count++; advance(&r); return r.total + r.count; }
u32 local_array(u32 a, u32 b) { u32 t[8]; for (int i = 0; i < 8; i++) t[i] = a + b * i; return total(t, 8) - total(t + 4, b & 3); }
u64 pair_result(u64 a, u64 b) { struct pair p = divide(a, b); return p.first ^ p.second * 3; }
u64 struct_result(u32 a) { struct record r = build(a); return r.total + r.delta; }
u64 struct_argument(struct record *r, u32 a) { return weigh(*r, a) + 1; }
double float_call(double x, u32 a) { return half(half(x, a), 1) + x; }
u64 variadic(u64 a, u64 b) { return add_all(2, a, b) + add_all(8, a, b, a, 1ul, b, 2ul, a + b, a ^ b); }
double variadic_floats(i16 a, u8 b) { return add_floats(2, a / 4.0, b, 1.5, a) + 1; }
u32 indirect(u8 k, u32 a) { return operations[k % 3](a) + 1; }
u32 indirect_tail(u8 k, u32 a) { return (k & 1 ? twice : square)(a); }
u32 fibonacci(u8 n) { n &= 15; return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
u32 guarded(u32 a, u8 *p) { if (!p) abort(); return a + *p; }

// The C library, and data.
static u32 counter = 3, history[16];
static const u16 primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
static const char *const words[] = {"zero", "one", "none", "three"};
static struct record last;

u32 count(u32 a) { history[counter++ & 15] += a; return history[a & 15] + history[3] + counter; }
u32 prime(u8 i) { return primes[i & 7] + primes[(i & 3) + 1]; }
u64 word_length(u8 i) { return strlen(words[i & 3]) + words[i & 3][1]; }
u64 global_record(u8 a) { last.tag = a; advance(&last); return last.total + last.count; }
i32 print(char *out, i32 a, u64 b, i16 c) { return snprintf(out, 200, "%d %s %lx %.2f %c", a, words[a & 3], b, c / 8.0, 'a' + (c & 7)); }
i32 print_many(char *out, i32 a) { return sprintf(out, "%d %d %d %d %d %d %x", a, a / 2, a / 3, a / 4, a / 5, a / 6, a); }
i32 round_trip(i32 a) { char text[32]; int back = 0; snprintf(text, sizeof text, "%d", a); sscanf(text, "%d", &back); return back ^ strlen(text); }
void library_sort(u8 *p, u8 n) { qsort(p, n, 1, by_size); }
u32 on_the_heap(u8 *p, u8 n) { u8 *q = malloc(n + 1); memcpy(q, p, n + 1); u32 a = q[n] + q[n / 2]; free(q); return a; }
u32 atomics(u32 *p, u32 a) { u32 old = __atomic_fetch_add(p, a, __ATOMIC_SEQ_CST); __atomic_or_fetch(p + 1, a, __ATOMIC_SEQ_CST); return old + __atomic_exchange_n(p + 2, a, __ATOMIC_SEQ_CST) + __sync_bool_compare_and_swap(p + 2, a & ~1, 7); }
