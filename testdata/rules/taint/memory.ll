; query: taint_reaches(Source, Kind, I, N)
; Fields, objects and calls are kept apart. A row stands on the line of its source.

%struct.pair = type { i64, i64 }
%struct.node = type { ptr, ptr }
%struct.hooks = type { ptr }

@hooks = global %struct.hooks { ptr @allocate }

declare ptr @getenv(ptr)
declare i64 @read(i32, ptr, i64)
declare i32 @system(ptr)
declare ptr @malloc(i64)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define internal ptr @same(ptr %p) {
  ret ptr %p
}

define void @calls_match_returns(ptr %own) {
  %text = call ptr @getenv(ptr null) ; want /command %run 0
  %back = call ptr @same(ptr %text)
  %run = call i32 @system(ptr %back)
  %other = call ptr @same(ptr %own)
  call i32 @system(ptr %other)
  ret void
}

define internal void @fill(ptr %pair) {
  %second = getelementptr %struct.pair, ptr %pair, i32 0, i32 1
  call i64 @read(i32 0, ptr %second, i64 8) ; want /size %filled 0
  ret void
}

define void @struct_copy() {
  %a = alloca %struct.pair
  %b = alloca %struct.pair
  %unrelated = alloca %struct.pair
  call void @fill(ptr %a)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 16, i1 false)
  %b1 = getelementptr %struct.pair, ptr %b, i32 0, i32 1
  %n = load i64, ptr %b1
  %filled = call ptr @malloc(i64 %n)
  %b0 = getelementptr %struct.pair, ptr %b, i32 0, i32 0
  %m = load i64, ptr %b0
  call ptr @malloc(i64 %m)
  %u1 = getelementptr %struct.pair, ptr %unrelated, i32 0, i32 1
  %k = load i64, ptr %u1
  call ptr @malloc(i64 %k)
  ret void
}

define internal void @allocate(i64 %n) {
  %hooked = call ptr @malloc(i64 %n)
  ret void
}

define void @by_pointer(ptr %hooks) {
  %n = alloca i64
  call i64 @read(i32 0, ptr %n, i64 8) ; want /size %hooked 0
  %size = load i64, ptr %n
  %slot = getelementptr %struct.hooks, ptr %hooks, i32 0, i32 0
  %get = load ptr, ptr %slot
  call void %get(i64 %size)
  ret void
}

; The second member holds a node in @walk, so it belongs to a container.
define void @put(ptr %node) {
  %text = call ptr @getenv(ptr null)
  %item = getelementptr %struct.node, ptr %node, i32 0, i32 1
  store ptr %text, ptr %item
  ret void
}

define void @walk(ptr %node) {
  %item = getelementptr %struct.node, ptr %node, i32 0, i32 1
  %inner = load ptr, ptr %item
  call i32 @system(ptr %inner)
  %link = getelementptr %struct.node, ptr %inner, i32 0, i32 0
  load ptr, ptr %link
  ret void
}
