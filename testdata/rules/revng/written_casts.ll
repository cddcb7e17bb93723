; Which of the casts that the IR already has can be left out.
; model: model.yml
; query: inst_cast(I, From, To, Cast)

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %s = call i32 @Var32(ptr @int32)
  %u = call i32 @Var32(ptr @uint32)
  %long = call i64 @Var(ptr @uint64)
  %checked = sext i32 %s to i64 ; want int32_t int64_t /implicit
  %changes_sign = zext i32 %s to i64 ; want int32_t uint64_t /explicit
  %quotient = sdiv i64 %checked, %changes_sign
  %unchecked = zext i32 %u to i64 ; want uint32_t uint64_t /explicit
  store i64 %unchecked, ptr null
  %shrinks = trunc i64 %long to i32 ; want uint64_t number32_t /explicit
  %product = mul i32 %shrinks, %shrinks
  %inner = call i64 @Cast(ptr @void.p, i64 %c, i1 false) ; want cell * void * /implicit
  %outer = call i64 @Cast(ptr @pair.p, i64 %inner, i1 true) ; want void * pair * /explicit
  %assigned = call i64 @Cast(ptr @number64, i64 %long, i1 false) ; want uint64_t number64_t /implicit
  %target = call i64 @Cast(ptr @number64, i64 %long, i1 false) ; want uint64_t number64_t /explicit
  call void @Assign(i64 %assigned, i64 %target)
  %negated = call i64 @Cast(ptr @number64, i64 %long, i1 false) ; want uint64_t number64_t /implicit
  %minus = call i64 @minus(i64 %negated)
  %denied = call i64 @Cast(ptr @number64, i64 %long, i1 false) ; want uint64_t number64_t /implicit
  %false = call i1 @boolean_not(i64 %denied)
  %shifted = call i64 @Cast(ptr @number64, i64 %long, i1 false) ; want uint64_t number64_t /explicit
  %amount = call i64 @Cast(ptr @uint64, i64 64, i1 false) ; want generic64_t uint64_t /implicit
  %shift = shl i64 %shifted, %amount
  %switched = call i64 @Cast(ptr @number64, i64 %long, i1 false) ; want uint64_t number64_t /explicit
  switch i64 %switched, label %done []
done:
  ret i32 %u
}

@int32 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}\00"
@uint32 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4}\00"
@uint64 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 8}\00"
@void.p = constant [93 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: PrimitiveType, PrimitiveKind: Void}}\00"
@pair.p = constant [119 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}}\00"
@number64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Number, Size: 8}\00"

declare !revng.tags !2 i64 @Cast(ptr, i64, i1)
declare !revng.tags !3 i64 @Var(ptr)
declare !revng.tags !3 i32 @Var32(ptr)
declare !revng.tags !4 void @Assign(i64, i64)
declare !revng.tags !5 i64 @minus(i64)
declare !revng.tags !6 i1 @boolean_not(i64)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"model-cast"}
!3 = !{!"local-variable"}
!4 = !{!"assign"}
!5 = !{!"unary-minus"}
!6 = !{!"boolean-not"}
