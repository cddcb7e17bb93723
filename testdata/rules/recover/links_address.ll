; query: param(_, 0, P), type_score(P, Class, _), :list:member(Class, [/pointer, /number])
; Each first parameter is a pointer only by the link that its function is named for.

declare void @free(i64)

define void @offset(i64 %p, i64 %i) { ; want /pointer
  %index = shl i64 %i, 2
  %sum = add i64 %p, %index
  call void @free(i64 %sum)
  ret void
}

define void @first_addend(i64 %p, i64 %i) { ; want /pointer
  %sum = add i64 %p, %i
  call void @free(i64 %sum)
  ret void
}

define void @subtracted(i64 %p, i64 %start) { ; want /pointer
  %length = sub i64 %p, %start
  call void @free(i64 %start)
  ret void
}

define void @subtracted_as_ints(i64 %p, i64 %start) { ; want /pointer
  %low = trunc i64 %p to i32
  %low_start = trunc i64 %start to i32
  %length = sub i32 %low, %low_start
  %whole = add i64 %p, 0
  call void @free(i64 %start)
  store i64 %whole, ptr null
  ret void
}

define void @aligned(i64 %p) { ; want /pointer
  %down = and i64 %p, -16
  %at = inttoptr i64 %down to ptr
  store i8 0, ptr %at
  store i8 1, ptr %at
  call void @free(i64 %down)
  ret void
}

define void @loaded(i64 %p, i64 %list) { ; want /pointer
  %field = inttoptr i64 %list to ptr
  store i64 %p, ptr %field
  %value = load i64, ptr %field
  call void @free(i64 %value)
  ret void
}

define i64 @makes() {
  %local = alloca [8 x i8]
  %address = ptrtoint ptr %local to i64
  ret i64 %address
}

define void @received(i64 %p) { ; want /pointer
  %made = call i64 @makes()
  %same = icmp eq i64 %p, %made
  br i1 %same, label %done, label %done
done:
  ret void
}

define void @frees_first(i64 %list) { ; want /pointer
  %first = inttoptr i64 %list to ptr
  %value = load i64, ptr %first
  call void @free(i64 %value)
  ret void
}

define void @same_memory(i64 %p, i64 %owner) { ; want /pointer
  %sum = add i64 %owner, 8
  %member = inttoptr i64 %sum to ptr
  store i64 %p, ptr %member
  %head = inttoptr i64 %owner to ptr
  store i32 0, ptr %head
  call void @frees_first(i64 %sum)
  ret void
}
