; query: recovered_type(F, 0, Type)
; Nothing calls these functions, so only their likeness joins them.

define void @list_walk(ptr %p) { ; want struct_list_count_arg0 *
  %next = load ptr, ptr %p
  %count.at = getelementptr i8, ptr %p, i64 72
  %count = load i32, ptr %count.at
  %weight.at = getelementptr i8, ptr %p, i64 80
  %weight = load double, ptr %weight.at
  call void @list_walk(ptr %next)
  ret void
}

define void @list_count(ptr %p) { ; want struct_list_count_arg0 *
  %count.at = getelementptr i8, ptr %p, i64 72
  %count = load i32, ptr %count.at
  ret void
}

define void @list_weight(ptr %p) { ; want struct_list_count_arg0 *
  %weight.at = getelementptr i8, ptr %p, i64 80
  %weight = load double, ptr %weight.at
  ret void
}

; The same offset, with another kind of value.
define void @list_label(ptr %p) { ; want struct_list_label_arg0 *
  %label.at = getelementptr i8, ptr %p, i64 80
  %label = load ptr, ptr %label.at
  ret void
}

; Nearly any two structs agree on their first members.
define void @first(ptr %p) { ; want struct_first_arg0 *
  %a = load ptr, ptr %p
  %b.at = getelementptr i8, ptr %p, i64 8
  %b = load ptr, ptr %b.at
  ret void
}

; Only a guess gives an unused parameter the struct of its family.
define void @list_version(ptr %p) { ; want void *
  ret void
}
