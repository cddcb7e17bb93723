; The model's pointer size wins over the data layout's.
; model: pointer_size.yml
; query: inst(I, _, /load), value_type(I, T)

target datalayout = "e-p:64:64"

define void @f(ptr %p) {
  %q = load ptr, ptr %p ; want generic32_t
  ret void
}
