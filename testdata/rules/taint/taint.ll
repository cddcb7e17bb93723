; query: taint_reaches(Source, Kind, I, N)
; rules: taint.mg
; A row stands on the line of its source.

@name = constant [2 x i8] c"X\00"

declare ptr @getenv(ptr)
declare i64 @read(i32, ptr, i64)
declare ptr @strcpy(ptr, ptr)
declare i32 @system(ptr)
declare ptr @malloc(i64)
declare i32 @receive()

define void @command() {
  %buffer = alloca [64 x i8]
  %clean = alloca [64 x i8]
  %value = call ptr @getenv(ptr @name) ; want /command %run 0
  call ptr @strcpy(ptr %buffer, ptr %value)
  call ptr @strcpy(ptr %clean, ptr @name)
  %run = call i32 @system(ptr %buffer)
  call i32 @system(ptr %clean)
  ret void
}

define internal void @allocate(i32 %n) {
  %wide = zext i32 %n to i64
  %block = call ptr @malloc(i64 %wide)
  ret void
}

define void @size() {
  %header = alloca i32
  call i64 @read(i32 0, ptr %header, i64 4) ; want /size %block 0
  %count = load i32, ptr %header
  %bytes = mul i32 %count, 8
  call void @allocate(i32 %bytes)
  ret void
}

define void @own_rules() {
  %n = call i32 @receive() ; want /size %unchecked 0
  %raw = zext i32 %n to i64
  %unchecked = call ptr @malloc(i64 %raw)
  %low = and i32 %n, 255
  %masked = zext i32 %low to i64
  call ptr @malloc(i64 %masked)
  ret void
}
