; query: recovered_type(F, Slot, Type), Slot != /return
; Pointers that meet are one struct, unless the meeting serves several.
target triple = "x86_64-pc-linux-gnu"

declare i32 @fclose(ptr)
declare ptr @malloc(i64)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; Through a call, and then through the member that both load.
define void @a1(ptr %p) { ; want 0 struct_a1_arg0 *
  %q.at = getelementptr i8, ptr %p, i64 40
  %q = load ptr, ptr %q.at
  call void @a3(ptr %q)
  call void @a2(ptr %p)
  ret void
}

define void @a2(ptr %p) { ; want 0 struct_a1_arg0 *
  %q.at = getelementptr i8, ptr %p, i64 40
  %q = load ptr, ptr %q.at
  call void @a4(ptr %q)
  ret void
}

define void @a3(ptr %q) { ; want 0 struct_a3_arg0 *
  %x.at = getelementptr i8, ptr %q, i64 2
  %x = load i16, ptr %x.at
  ret void
}

define void @a4(ptr %q) { ; want 0 struct_a3_arg0 *
  %x.at = getelementptr i8, ptr %q, i64 6
  %x = load i16, ptr %x.at
  ret void
}

; A helper that reads nothing joins none of its callers.
define void @keep(ptr %p) { ; want 0 void *
  ret void
}

define void @b1(ptr %p) { ; want 0 struct_b1_arg0 *
  %x.at = getelementptr i8, ptr %p, i64 104
  %x = load double, ptr %x.at
  call void @keep(ptr %p)
  ret void
}

define void @b2(ptr %p) { ; want 0 struct_b2_arg0 *
  %x.at = getelementptr i8, ptr %p, i64 112
  %x = load double, ptr %x.at
  call void @keep(ptr %p)
  ret void
}

; By a copy of the whole, and by a comparison.
define void @copy(ptr %to, ptr %from) { ; want 0 struct_copy_arg0 * | 1 struct_copy_arg0 *
  %x.at = getelementptr i8, ptr %to, i64 18
  %x = load i16, ptr %x.at
  %y.at = getelementptr i8, ptr %from, i64 22
  %y = load i16, ptr %y.at
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 24, i1 false)
  ret void
}

define void @equal(ptr %p, ptr %q) { ; want 0 struct_equal_arg0 * | 1 struct_equal_arg0 *
  %x.at = getelementptr i8, ptr %p, i64 50
  %x = load i16, ptr %x.at
  %y.at = getelementptr i8, ptr %q, i64 54
  %y = load i16, ptr %y.at
  %same = icmp eq ptr %p, %q
  ret void
}

; The C library names its handles.
define void @finish(ptr %f) { ; want 0 FILE *
  call i32 @fclose(ptr %f)
  ret void
}
