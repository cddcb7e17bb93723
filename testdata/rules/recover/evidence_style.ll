; query: evidence_at(Place, V, Evidence)
; rules: evidence.mg
; What C programmers use each kind of integer for.

define void @addresses(ptr %start, ptr %end, i64 %i) {
  %from = ptrtoint ptr %start to i64 ; want %from /address_as_number
  %to = ptrtoint ptr %end to i64 ; want %to /address_as_number
  %bytes = sub i64 %to, %from ; want %bytes /address_difference
  %count = ashr exact i64 %bytes, 2 ; want %count /element_count
  %element = getelementptr i32, ptr %start, i64 %i ; want %i /subscript
  ret void
}

define void @bits(i32 %a, ptr %flags) {
  %flipped = xor i32 %a, -1640531527 ; want %a /scrambled | %flipped /high_bit_constant | %flipped /scrambled
  %low = and i32 %a, 7 ; want %a /masked | %low /masked
  %raised = shl i32 %a, 1 ; want %a /shifted_left
  %top = shl i32 %a, 24 ; want %a /shifted_left | %top /top_byte_set
  %old = load i32, ptr %flags
  %new = or i32 %old, 4 ; want %old /combined | %old /flag_word | %new /combined
  store i32 %new, ptr %flags
  ret void
}

define void @widths(i64 %long, i1 %condition) { ; want %condition /one_bit
  %int = trunc i64 %long to i32 ; want %long /cut_to_int | %int /truncated
  %byte = trunc i64 %long to i8 ; want %long /cut_to_bytes
  %truth = zext i1 %condition to i32 ; want %truth /truth_value
  %flag = zext i1 %condition to i8 ; want %flag /flag_byte
  ret void
}

define void @constants(i32 %a, i64 %long) {
  %negated = sub i32 0, %a ; want %a /negation | %negated /negation
  %failed = icmp eq i32 %a, -1 ; want %a /minus_one
  %no_size = icmp eq i64 %long, -1 ; want %long /wide_minus_one
  %error = icmp eq i32 %a, -22 ; want %a /negative_constant
  %greatest = icmp eq i32 %a, 2147483647 ; want %a /matched | %a /signed_limit
  %tag = icmp eq i32 %a, 1229472850 ; want %a /large_constant | %a /matched
  switch i32 %a, label %done [] ; want %a /switched
done:
  ret void
}

define void @count(i32 %n) {
  %none = icmp eq i32 %n, 0 ; want %n /tested_count
  %bytes = mul i32 %n, 12
  ret void
}

define i32 @code(i32 %option) {
  %bad = icmp ne i32 %option, 0
  %result = select i1 %bad, i32 7, i32 0 ; want %result /returned_code | %result /returned_constant
  ret i32 %result
}

define i32 @passes_up() {
  %status = call i32 @code(i32 2) ; want %option /passed_constant
  %failed = icmp ne i32 %status, 0 ; want %status /status
  ret i32 %status
}

define i32 @read_u32(i32 %n) {
  ret i32 %n ; want @read_u32 /unsigned_name
}

define i32 @getInteger(i32 %n) {
  ret i32 %n ; want @getInteger /signed_name
}

; Neither name has a type for a word.
define i32 @print_point(i32 %n) {
  ret i32 %n
}

define void @fill(ptr %buffer, i64 %length) { ; want %length /buffer_length
  store i8 0, ptr %buffer
  ret void
}
