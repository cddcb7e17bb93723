; query: recovered_type(F, 0, Type)
; A pointer that is handed to a base, and also comes to a struct that extends it, is the latter.

%struct.node = type { i32, i32 }
%struct.leaf = type { %struct.node, double }
%struct.fork = type { %struct.node, ptr }

define void @mark(ptr %p) { ; want node *
  %at = getelementptr %struct.node, ptr %p, i32 0, i32 1
  %x = load i32, ptr %at
  ret void
}

define void @weigh(ptr %p) { ; want leaf *
  %at = getelementptr %struct.leaf, ptr %p, i32 0, i32 1
  %x = load double, ptr %at
  ret void
}

define void @descend(ptr %p) { ; want fork *
  %at = getelementptr %struct.fork, ptr %p, i32 0, i32 1
  %x = load ptr, ptr %at
  ret void
}

define void @visit(ptr %p) { ; want leaf *
  call void @mark(ptr %p)
  call void @pass(ptr %p)
  ret void
}

define void @pass(ptr %p) { ; want leaf *
  call void @weigh(ptr %p)
  ret void
}
