; rules: seen.mg
; query: seen(I, Low, High)
; input: insisting_library.ll

declare void @see(i32)
declare void @see64(i64)
declare void @llvm.assume(i1)
declare void @require_small(i32)
declare void @require_positive(i32)
declare void @require_both(i32)
declare void @require_kind(i32)
declare void @complain_if_large(i32)
declare void @sometimes_require(i32, i1)
declare i32 @is_small(i32)
declare i32 @low_bits(i32)
declare void @returns_in_assembly()
declare i32 @personality(...)

define void @in_one_block(i32 %n, i1 %which) {
  call void @see(i32 %n) ; want -2147483648 2147483647
  call void @require_small(i32 %n)
  call void @see(i32 %n) ; want -2147483648 99
  call void @require_positive(i32 %n)
  call void @see(i32 %n) ; want 1 99
  %chosen = select i1 %which, i32 %n, i32 200
  call void @see(i32 %chosen) ; want 1 200
  ret void
}

define void @relayed(i32 %n) {
entry:
  %bytes = mul nsw i32 %n, 4
  %saved = select i1 true, i32 %bytes, i32 0
  call void @require_both(i32 %n)
  br label %later
later:
  call void @see(i32 %n) ; want 1 99
  call void @see(i32 %bytes) ; want 4 396
  ret void
}

define void @by_a_switch(i32 %n) {
  call void @require_kind(i32 %n)
  call void @see(i32 %n) ; want 2 5
  ret void
}

define void @not_insisted(i32 %n, i1 %strict) {
  call void @complain_if_large(i32 %n)
  call void @sometimes_require(i32 %n, i1 %strict)
  call void @see(i32 %n) ; want -2147483648 2147483647
  ret void
}

define void @caught(i32 %n) personality ptr @personality {
entry:
  invoke void @require_small(i32 %n) to label %fine unwind label %thrown
fine:
  call void @see(i32 %n) ; want -2147483648 99
  ret void
thrown:
  %exception = landingpad {ptr, i32} catch ptr null
  call void @see(i32 %n) ; want -2147483648 2147483647
  ret void
}

define void @assumed(i32 %n) {
  %small = icmp ult i32 %n, 8
  call void @see(i32 %n) ; want -2147483648 2147483647
  call void @llvm.assume(i1 %small)
  call void @see(i32 %n) ; want 0 7
  ret void
}

define void @across_modules(i32 %n) {
entry:
  call void @returns_in_assembly()
  %bits = call i32 @low_bits(i32 %n)
  %verdict = call i32 @is_small(i32 %n)
  %small = icmp ne i32 %verdict, 0
  br i1 %small, label %yes, label %no
yes:
  call void @see(i32 %bits) ; want 0 15
  call void @see(i32 %n) ; want 10 19
  ret void
no:
  ret void
}

declare void @quit()
declare void @lost_track()
declare void @require_or_throw(i32)
declare i32 @is_valid(i32)

define void @stopped_elsewhere(i32 %n) {
entry:
  call void @lost_track()
  %bad = icmp ugt i32 %n, 9
  br i1 %bad, label %error, label %done
error:
  call void @quit()
  br label %done
done:
  call void @see(i32 %n) ; want 0 9
  ret void
}

define void @thrown_after_cleaning(i32 %n) {
  call void @require_or_throw(i32 %n)
  call void @see(i32 %n) ; want 0 9
  ret void
}

define void @one_return_for_each_verdict(i32 %n) {
entry:
  %verdict = call i32 @is_valid(i32 %n)
  %valid = icmp ne i32 %verdict, 0
  br i1 %valid, label %yes, label %no
yes:
  call void @see(i32 %n) ; want 0 9
  ret void
no:
  ret void
}

declare i32 @status_of(i32)

define void @error_codes(i32 %n) {
entry:
  %status = call i32 @status_of(i32 %n)
  %failed = icmp slt i32 %status, 0
  br i1 %failed, label %no, label %yes
yes:
  call void @see(i32 %n) ; want 0 9
  ret void
no:
  call void @see(i32 %n) ; want -2147483648 2147483647
  ret void
}

define void @one_error_forgotten(i32 %n) {
entry:
  %status = call i32 @status_of(i32 %n)
  %failed = icmp eq i32 %status, -2
  br i1 %failed, label %no, label %yes
yes:
  call void @see(i32 %n) ; want -2147483648 2147483647
  ret void
no:
  ret void
}

define void @compared_with_one(i32 %n) {
entry:
  %verdict = call i32 @is_small(i32 %n)
  %fine = icmp eq i32 %verdict, 1
  br i1 %fine, label %yes, label %no
yes:
  call void @see(i32 %n) ; want 10 19
  ret void
no:
  ret void
}

declare void @require(i32)
declare void @fail_if(i1)

define void @given_the_condition(i32 %n) {
  %small = icmp ult i32 %n, 50
  %truth = zext i1 %small to i32
  call void @require(i32 %truth)
  call void @see(i32 %n) ; want 0 49
  %none = icmp eq i32 %n, 0
  call void @fail_if(i1 %none)
  call void @see(i32 %n) ; want 1 49
  ret void
}

; The product believes nsw only because it is computed, and the run may end before that.
define void @not_yet_computed(i32 %n) {
  %wrapping = mul i32 %n, 2
  call void @require_positive(i32 %n)
  call void @see(i32 %wrapping) ; want -2147483648 2147483647
  %promised = mul nsw i32 %n, 2
  store i32 %promised, ptr null
  ret void
}
