; query: param(_, 0, P), type_score(P, Class, _)
; rules: links.mg
; Each first parameter has a sign only by the link that its function is named for.

define void @assigned(i32 %p) { ; want /signed
  %own = alloca i32
  %other = alloca i32
  store i32 %p, ptr %own
  %value = load i32, ptr %own
  store i32 %value, ptr %other
  %copy = load i32, ptr %other
  %negative = icmp slt i32 %copy, 0
  ret void
}

define void @merged(i32 %p) { ; want /signed
entry:
  br label %next
next:
  %same = phi i32 [ %p, %entry ]
  sdiv i32 %same, 3
  ret void
}

define void @chosen(i32 %p) { ; want /unsigned
  %same = select i1 true, i32 %p, i32 0
  udiv i32 %same, 3
  ret void
}

define void @divides(i32 %p) { ; want /signed
  sdiv i32 %p, 3
  ret void
}

define void @passed(i32 %p) { ; want /signed
  call void @divides(i32 %p)
  ret void
}

define i32 @returned(i32 %p, i1 %early) { ; want /unsigned
  br i1 %early, label %one, label %other
one:
  ret i32 %p
other:
  %third = udiv i32 0, 3
  ret i32 %third
}

define i32 @same(i32 %p) { ; want /signed
  ret i32 %p
}

define void @lent() {
  %third = sdiv i32 9, 3
  call i32 @same(i32 %third)
  ret void
}

define void @stored(i32 %p, ptr %field) { ; want /unsigned
  store i32 %p, ptr %field
  %value = load i32, ptr %field
  udiv i32 %value, 3
  ret void
}

define void @arithmetic(i32 %p) { ; want /signed
  %product = mul i32 %p, 3
  sdiv i32 %product, 3
  ret void
}

define void @bitwise(i32 %p) { ; want /signed
  %raised = shl i32 %p, 3
  sdiv i32 %raised, 3
  %negative = icmp slt i32 %raised, 0
  ret void
}

define void @compared(i32 %p, i32 %q) { ; want /unsigned
  %equal = icmp eq i32 %p, %q
  udiv i32 %q, 3
  ret void
}

define void @narrowed(i64 %p) { ; want /unsigned
  %int = trunc i64 %p to i32
  udiv i32 %int, 3
  ret void
}

define void @scaled(i32 %p) { ; want /unsigned
  %half = lshr i32 %p, 1
  ret void
}

define void @widened(i32 %p) { ; want /signed
  %long = sext i32 %p to i64
  sdiv i64 %long, 3
  ret void
}

@hooks = constant [2 x ptr] [ptr @first_hook, ptr @same_callee]

define void @dispatch(i64 %i) { ; want /unsigned
  %entry = getelementptr [2 x ptr], ptr @hooks, i64 0, i64 %i
  %hook = load ptr, ptr %entry
  call void %hook(i32 0)
  ret void
}

define void @first_hook(i32 %p) { ; want /unsigned
  udiv i32 %p, 3
  ret void
}

define void @same_callee(i32 %p) { ; want /unsigned
  ret void
}
