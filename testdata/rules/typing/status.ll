; Without debug info, a function that is only declared, and whose result is tested against a constant, returns an int.
; query: inst(I, _, /call), type_origin(I, Origin, _, _), value_type(I, T)

define void @f() #0 {
  %status = call i32 @ready() ; want /likeliest int32_t
  %ok = icmp ne i32 %status, 0
  %ignored = call i32 @ready() ; want /likeliest int32_t
  %hash = call i32 @hash() ; want /recovered number32_t
  %zero = icmp eq i32 %hash, 0
  %other = call i32 @hash() ; want /recovered uint32_t
  %high = lshr i32 %other, 16
  %own = call i32 @own(i32 0) ; want /recovered number32_t
  %none = icmp eq i32 %own, 0
  ret void
}

define i32 @own(i32 %n) #0 {
  ret i32 %n
}

declare i32 @ready()
declare i32 @hash()

attributes #0 = { noinline optnone }
