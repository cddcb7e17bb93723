; A user's override wins over the model, and is followed like a declared type.
; model: model.yml
; rules: override.mg
; query: inst(I, _, /load), value_type(I, T)

define i32 @f(ptr %c, i32 %i) {
  %n = load i32, ptr %c ; want uint32_t
  ret i32 %n
}
