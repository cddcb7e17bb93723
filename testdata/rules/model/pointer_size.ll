; The model's pointer size wins over the data layout's.
; model: pointer_size.yml
; query: inst(I, _, /icmp), expected_type(I, 0, T)

target datalayout = "e-p:64:64"

define void @f(ptr %p) {
  %q = icmp eq ptr %p, null ; want pointer_or_number32_t
  ret void
}
