; A prototype that does not apply is reported once, at the function, unless a call has its own signature.
; model: model.yml
; query: diagnostic(Kind, Place, Message)

define void @caller(ptr %p) {
  %array = alloca [2 x i32]
  %shared = call i64 @wrong_size(i32 0)
  %own = call i32 @by_default(ptr %p, ptr %p) ; want /prototype_mismatch the arguments of unary do not line up with i32 (ptr, ptr)
  ret void
}

declare i32 @by_default(ptr)
declare i32 @twin(ptr) ; want /no_prototype the model has functions of different prototypes named twin
declare i64 @wrong_size(i32) ; want /prototype_mismatch the arguments of unary do not line up with i64 (i32)
; want /prototype_mismatch the result of unary does not line up with i64 (i32)
