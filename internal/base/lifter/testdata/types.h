typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long i64;
typedef unsigned long u64;

struct point { u32 x, y; };
struct pair { u64 first, second; };
struct record { u8 tag; u32 count; i32 delta; i64 total; i16 small; };
struct large { u64 words[40]; };
struct packed { u32 kind : 5; i32 offset : 13; u32 on : 1; };
