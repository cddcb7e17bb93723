; query: evidence_at(Place, V, Evidence), evidence_weight(Evidence, Class, _, _, _), :list:member(Class, [/pointer, /number])
; rules: evidence.mg
; Whether a word of lifted code is a pointer or a number.

@format = constant [7 x i8] c"%s %lu\00" ; want @format /address_of /pointer
declare i64 @malloc(i64)
declare void @free(i64)
declare void @log(i64, ...)

define void @pointers(i64 %p, i64 %length) { ; want %length /after_buffer /number
  %null = icmp eq i64 %p, 0 ; want %p /null_test /pointer
  %at = inttoptr i64 %p to ptr ; want %p /cast_to_pointer /pointer
  store i8 0, ptr %at ; want %p /dereferenced /pointer
  %local = alloca [8 x i8] ; want %local /address_of /pointer
  %address = ptrtoint ptr %local to i64
  call void @free(i64 %address) ; want %local /pointer_prototype /pointer
  ret void
}

define void @calls(i64 %text, i64 %n) {
  %block = call i64 @malloc(i64 %n) ; want %n /number_prototype /number | %block /declared_pointer /pointer
  call void (i64, ...) @log(i64 ptrtoint (ptr @format to i64), i64 %text, i64 %n) ; want %text /pointer_format /pointer | %n /number_format /number
  ret void
}

define void @numbers(i64 %a, i64 %b) {
  %product = mul i64 %a, 12 ; want %a /used_as_number /number | %product /computed_number /number
  %aligned = and i64 %a, -8
  %tagged = or i64 %a, 1 ; want %a /bits_taken /number
  %int = trunc i64 %a to i32 ; want %a /low_half_taken /number
  %less = icmp slt i64 %a, 10 ; want %a /ordered_constant /number | %a /signed_order /number
  %one = icmp eq i64 %a, 1 ; want %a /nonzero_constant /number
  %difference = sub i64 %a, %b ; want %b /subtrahend /number | %difference /difference /number
  %negated = sub i64 0, %b ; want %b /subtrahend /number | %b /used_as_number /number | %negated /computed_number /number | %negated /difference /number
  br i1 %less, label %done, label %done
done:
  ret void
}

define void @sums(i64 %base, i64 %a, i64 %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = add i64 %i, %base ; want %i /added_to_base /number
  %at = inttoptr i64 %sum to ptr ; want %sum /cast_to_pointer /pointer
  %next = add i64 %i, 4 ; want %i /accumulated /number
  %either = add i64 %a, %b ; want %b /added_second /number | %either /plain_sum /number
  br label %loop
}

define i64 @list_size(i64 %n) {
  ret i64 %n ; want @list_size /number_name /number
}

define i64 @list_new(i64 %n) {
  ret i64 %n ; want @list_new /pointer_name /pointer
}
