; With a 32-bit model, icmp follows the model's pointer size and select the data layout's.
; model: ../model/pointer_size.yml
; query: expected_type(I, N, T)

target datalayout = "e-p:64:64"

@native = constant [93 x i8] c"{Kind: PointerType, PointerSize: 4, PointeeType: {Kind: PrimitiveType, PrimitiveKind: Void}}\00"

define void @f(ptr %p) !revng.tags !0 {
  %less = icmp slt ptr %p, %p ; want 0 pointer_or_number32_t | 1 pointer_or_number32_t
  %chosen = select i1 %less, ptr %p, ptr %p ; want 0 generic64_t | 1 generic64_t | 2 generic64_t
  %address = call i32 @AddressOf(ptr @native, i32 0) ; want 1 void *
  ret void
}

declare !revng.tags !1 i32 @AddressOf(ptr, i32)

!0 = !{!"isolated"}
!1 = !{!"address-of"}
