; rules: ../ranges/seen.mg
; query: seen(I, Low, High)
; Each function stores 1 in a place, does something, and reads the place again. A stack slot marks unoptimised code.

%pair = type { i8, i8 }
%buffer = type { i8, [4 x i8] }

@closed = internal global i8 0
@other = internal global i8 0
@open = global [2 x i8] zeroinitializer
@errno = external global i8

declare ptr @malloc(i64)
declare i32 @sscanf(ptr, ptr, ...)
declare i32 @puts(ptr)
declare void @unknown()

; The attribute marks the module as compiled.
define void @see(i8 %n) uwtable {
  ret void
}

define void @see16(i16 %n) {
  ret void
}

define void @beside(ptr %p) {
  %middle = getelementptr i8, ptr %p, i64 1
  %after = getelementptr i8, ptr %p, i64 2
  store i8 1, ptr %middle
  store i8 9, ptr %p
  store i8 9, ptr %after
  %kept = load i8, ptr %middle
  call void @see(i8 %kept) ; want 1 1
  store i16 9, ptr %p
  %overlapped = load i8, ptr %middle
  call void @see(i8 %overlapped) ; want -128 127
  ret void
}

define void @other_objects(ptr %p, ptr %indirect) {
  %any = load ptr, ptr %indirect
  %block = call ptr @malloc(i64 1)
  store i8 1, ptr %p
  store i8 9, ptr %block
  store i8 9, ptr @other
  %given = load i8, ptr %p
  call void @see(i8 %given) ; want 1 1
  store i8 1, ptr @closed
  store i8 9, ptr %any
  %sealed = load i8, ptr @closed
  call void @see(i8 %sealed) ; want 1 1
  %lost = load i8, ptr %p
  call void @see(i8 %lost) ; want -128 127
  ret void
}

define void @unlike_types(ptr %given, ptr %q) {
  %spill = alloca ptr
  %union = alloca [2 x i32]
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  store i16 1, ptr %p
  store i32 9, ptr %q
  store half 9.0, ptr %q
  %kept = load i16, ptr %p
  call void @see16(i16 %kept) ; want 1 1
  %word = getelementptr i32, ptr %union, i16 %kept
  store i16 1, ptr %union
  store i32 9, ptr %word
  %punned = load i16, ptr %union
  call void @see16(i16 %punned) ; want -32768 32767
  ret void
}

define void @array_member(ptr %given, ptr %q, i64 %i) {
  %spill = alloca ptr
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  %length = getelementptr %buffer, ptr %p, i32 0, i32 0
  store i8 1, ptr %length
  %bytes = getelementptr %buffer, ptr %q, i32 0, i32 1
  %byte = getelementptr [4 x i8], ptr %bytes, i64 0, i64 %i
  store i8 9, ptr %byte
  %kept = load i8, ptr %length
  call void @see(i8 %kept) ; want 1 1
  ret void
}

define internal void @set_second(ptr %given) {
  %spill = alloca ptr
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  %second = getelementptr %pair, ptr %p, i32 0, i32 1
  store i8 9, ptr %second
  store i8 9, ptr @closed
  ret void
}

define internal void @through(ptr %p) {
  call void @set_second(ptr %p)
  ret void
}

define internal void @set_open() {
  store i8 9, ptr @open
  ret void
}

define void @callees(ptr %given, ptr %q) {
  %spill = alloca ptr
  %local = alloca %pair
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  %second = getelementptr %pair, ptr %p, i32 0, i32 1
  store i8 1, ptr %second
  store i8 1, ptr @closed
  call void @through(ptr %q)
  %member = load i8, ptr %second
  call void @see(i8 %member) ; want -128 127
  %global = load i8, ptr @closed
  call void @see(i8 %global) ; want 0 9
  store i8 1, ptr %p
  call void @through(ptr %q)
  %plain = load i8, ptr %p
  call void @see(i8 %plain) ; want -128 127
  %own = getelementptr %pair, ptr %local, i32 0, i32 1
  store i8 1, ptr %own
  call void @through(ptr %local)
  %lent = load i8, ptr %own
  call void @see(i8 %lent) ; want -128 127
  store i8 1, ptr %p
  call void @set_open()
  %aliased = load i8, ptr %p
  call void @see(i8 %aliased) ; want -128 127
  ret void
}

define void @other_threads(ptr %p, ptr %lock) {
  store i8 1, ptr %p
  %device = load volatile i8, ptr %p
  call void @see(i8 %device) ; want -128 127
  %atomic = load atomic i8, ptr %p acquire, align 1
  call void @see(i8 %atomic) ; want -128 127
  %acquired = load i8, ptr %p
  call void @see(i8 %acquired) ; want -128 127
  store i8 1, ptr %p
  fence seq_cst
  %fenced = load i8, ptr %p
  call void @see(i8 %fenced) ; want -128 127
  store i8 1, ptr %p
  store <vscale x 1 x i8> zeroinitializer, ptr %p
  %unsized = load i8, ptr %p
  call void @see(i8 %unsized) ; want -128 127
  ret void
}

define void @library(ptr %text) {
  %n = alloca i8
  store i8 1, ptr %n
  call i32 (ptr, ptr, ...) @sscanf(ptr %text, ptr %text, ptr %n)
  %scanned = load i8, ptr %n
  call void @see(i8 %scanned) ; want -128 127
  store i8 1, ptr @errno
  call i32 @puts(ptr %text)
  %error = load i8, ptr @errno
  call void @see(i8 %error) ; want -128 127
  ret void
}

define internal i8 @peek(ptr %p) {
  %n = load i8, ptr %p
  ret i8 %n
}

define internal i8 @poll(ptr %p) {
  %n = load volatile i8, ptr %p
  ret i8 %n
}

define internal i8 @poll_again(ptr %p) {
  %n = call i8 @poll(ptr %p)
  ret i8 %n
}

define void @calls_repeated(ptr %p) {
entry:
  %scratch = alloca [2 x i8]
  %peeked = call i8 @peek(ptr %p)
  %polled = call i8 @poll_again(ptr %p)
  %both = or i8 %peeked, %polled
  %small = icmp ult i8 %both, 4
  br i1 %small, label %yes, label %no
yes:
  %byte = getelementptr i8, ptr %scratch, i64 1
  store i8 9, ptr %byte
  %same = call i8 @peek(ptr %p)
  call void @see(i8 %same) ; want 0 3
  %new = call i8 @poll_again(ptr %p)
  call void @see(i8 %new) ; want -128 127
  ret void
no:
  ret void
}

; As a lifter writes it.
define void @integer_addresses(i64 %base, i64 %i) {
  %scaled = shl i64 %i, 2
  %element = add i64 %base, %scaled
  %field = add i64 %element, 1
  %p = inttoptr i64 %field to ptr
  store i8 1, ptr %p
  %scaled.2 = shl i64 %i, 2
  %element.2 = add i64 %base, %scaled.2
  %field.2 = add i64 %element.2, 1
  %q = inttoptr i64 %field.2 to ptr
  %same = load i8, ptr %q
  call void @see(i8 %same) ; want 1 1
  store i8 2, ptr getelementptr (i8, ptr @open, i64 1)
  %constant = load i8, ptr inttoptr (i64 add (i64 ptrtoint (ptr @open to i64), i64 1) to ptr)
  call void @see(i8 %constant) ; want 2 2
  ret void
}

define void @stored_pointers(ptr %given) {
  %spill = alloca ptr
  %holders = alloca [2 x ptr]
  %inner = alloca [2 x ptr]
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  %holder = getelementptr ptr, ptr %holders, i64 1
  %inside = getelementptr ptr, ptr %inner, i64 1
  store ptr %inside, ptr %holder
  store ptr %p, ptr %inside
  store i16 1, ptr %p
  %first = load ptr, ptr %holder
  %second = load ptr, ptr %first
  %same = load i16, ptr %second
  call void @see16(i16 %same) ; want 1 1
  ret void
}

define void @across_blocks(ptr %p, i1 %c, i1 %d) {
entry:
  %local = alloca [2 x i8]
  %own = getelementptr i8, ptr %local, i64 1
  store i8 1, ptr %own
  store i8 1, ptr %p
  br i1 %c, label %outer, label %done
outer:
  br i1 %d, label %change, label %inner
change:
  store i8 5, ptr %p
  br label %inner
inner:
  br label %done
done:
  %merged = load i8, ptr %p
  call void @see(i8 %merged) ; want 1 5
  br label %call
call:
  call void @unknown()
  br label %end
end:
  %kept = load i8, ptr %own
  call void @see(i8 %kept) ; want 1 1
  ret void
}

declare ptr @__errno_location()

define void @errno_by_a_call(ptr %text) {
  %errno = call ptr @__errno_location()
  store i8 1, ptr %errno
  call i32 @puts(ptr %text)
  %error = load i8, ptr %errno
  call void @see(i8 %error) ; want -128 127
  ret void
}
