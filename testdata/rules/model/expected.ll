; A model's prototypes apply to compiled IR by name, where they line up with the signature.
; model: model.yml
; query: expected_type(I, N, T)

@other_name = alias i32 (ptr, i8, x86_fp80), ptr @mix

define i32 @mix(ptr %p, i8 zeroext %c, x86_fp80 %x) personality ptr null {
  %direct = call i32 @mix(ptr %p, i8 zeroext %c, x86_fp80 %x) ; want 0 int8_t * | 1 int8_t | 2 float128_t
  %alias = call i32 @other_name(ptr %p, i8 %c, x86_fp80 %x) ; want 0 int8_t * | 1 int8_t | 2 float128_t
  %indirect = call i32 %p(ptr %p, i8 %c, x86_fp80 %x)
  %other_signature = call i32 @mix(ptr %p)
  %extras = call i32 (ptr, ...) @printf(ptr %p, i32 1) ; want 0 int8_t *
  call void @build(ptr sret([64 x i8]) %p, i64 0, ptr byval([64 x i8]) %p, i32 1) ; want 0 large * | 1 small | 2 large * | 3 uint32_t
  call void @build_on_arm(ptr sret([64 x i8]) %p, i64 0, ptr %p, i32 1) ; want 0 large * | 1 small | 2 large * | 3 uint32_t
  %split = call { i64, i64 } @split(i64 0, i64 0, ptr %p)
  %size = call i32 @wrong_size(i32 0)
  %class = call i32 @wrong_class(double 0.0)
  %ambiguous = call i32 @twin(ptr %p)
  %invoked = invoke i32 @by_default(i64 0) to label %done unwind label %failed ; want 0 int8_t *
failed:
  %pad = landingpad i64 cleanup
  unreachable
done:
  ret i32 %direct ; want 0 uint32_t
}

define { i64, i64 } @split(i64 %low, i64 %high, ptr %p) {
  ret { i64, i64 } undef ; want 0 medium
}

define i64 @wrong_size(i32 %n) {
  ret i64 0
}

declare i32 @printf(ptr, ...)
declare void @build(ptr sret([64 x i8]), i64, ptr byval([64 x i8]), i32)
declare void @build_on_arm(ptr sret([64 x i8]), i64, ptr, i32)
declare i32 @by_default(i64)
declare i32 @wrong_class(double)
declare i32 @twin(ptr)
