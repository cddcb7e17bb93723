; The type of each instruction.
; model: model.yml
; query: inst(I, _, _), value_type(I, T)

@hello = constant [3 x i8] c"hi\00"

define i32 @memory(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %word = alloca i32 ; want generic32_t *
  %address = alloca ptr ; want generic64_t *
  %array = alloca [2 x i32]
  %record = alloca { i32 }
  %number = call ptr @VarPtr(ptr @count.p) ; want count *
  %pointee = load i32, ptr %number ; want count
  %other_size = load i16, ptr %number ; want generic16_t
  %colours = call ptr @VarPtr(ptr @colour.p.c) ; want colour *const
  %bit = load i1, ptr %colours ; want colour
  %texts = call ptr @VarPtr(ptr @text.p) ; want text *
  %text = load ptr, ptr %texts ; want text
  %letter = load i8, ptr %text ; want const int8_t
  %half_a_pointer = load i32, ptr %texts ; want generic32_t
  %pairs = call ptr @VarPtr(ptr @pair.p) ; want pair *
  %not_scalar = load i64, ptr %pairs ; want generic64_t
  store i32 0, ptr %word ; want void
  ret i32 0 ; want void
}

define i32 @operators(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %s = call i32 @Var32(ptr @int32) ; want int32_t
  %u = call i32 @Var32(ptr @uint32) ; want uint32_t
  %sum = add i32 %s, %s ; want generic32_t
  %less = icmp slt i32 %s, %s ; want generic8_t
  %equal_arms = select i1 %less, i32 %s, i32 %s ; want int32_t
  %unequal_arms = select i1 %less, i32 %s, i32 %u ; want generic32_t
  %pointer = inttoptr i64 %c to ptr ; want cell *
  %same = bitcast ptr %pointer to ptr ; want cell *
  %integer = ptrtoint ptr %same to i64 ; want cell *
  %frozen = freeze i64 %integer ; want cell *
  %whatever_the_width = freeze i32 %s ; want generic64_t
  %step = getelementptr i8, ptr %pointer, i64 8 ; want generic64_t
  %signed = sext i32 %u to i64 ; want int64_t
  %byte = zext i1 %less to i8 ; want uint8_t
  %bit = trunc i8 %byte to i1 ; want number8_t
  %real = sitofp i32 %s to double ; want float64_t
  %odd = add i24 1, 1 ; want generic32_t
  %lanes = add <2 x i16> undef, undef ; want vector<generic16_t, 2>
  ret i32 0 ; want void
dead:
  %unreachable = call i64 @Var(ptr @int64)
  ret i32 0
}

define i32 @calls(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %negative = call i64 @minus(i64 5) ; want int64_t
  %negated = call i64 @minus(i64 %c) ; want cell *
  %same = call i64 @parentheses(i64 %c) ; want cell *
  %copy = call i64 @Copy(i64 %same) ; want cell *
  %qemu = call i16 @qemu_scalar() ; want generic16_t
  %helper = call i32 @helper() ; want generic32_t
  %raised = call i64 @raise() ; want generic64_t
  %csv = call i64 @csv() ; want generic64_t
  %swapped = call i64 @llvm.bswap.i64(i64 %c) ; want generic64_t
  %text = call i64 @literal(ptr @hello) ; want uint8_t *
  %hex = call i16 @print_hex(i16 255) ; want generic16_t
  %not = call i32 @not(i32 %helper) ; want generic32_t
  %false = call i1 @boolean_not(i64 %c) ; want generic8_t
  %untagged = call i64 @untagged(i64 %c)
  %copy_of_untyped = call i64 @Copy(i64 %untagged) ; want generic64_t
  %untyped_segment = call i64 @untyped_segment()
  %void_prototype = call i64 null(), !revng.prototype !2
  %one_entry_for_a_struct = call <{ i64, i64 }> null(), !revng.prototype !3
  %several_in_an_integer = call i128 null(), !revng.prototype !4 ; want generic128_t
  ret i32 0 ; want void
}

define i32 @several_results(i64 %c) !revng.tags !0 !revng.function.entry !1 {
entry:
  %first = call <{ i64, i64 }> null(), !revng.prototype !4
  %plain = extractvalue <{ i64, i64 }> %first, 0
  %helped = call <{ i64, i64 }> @helper2()
  %register = call i64 @Extract(<{ i64, i64 }> %helped, i64 1) ; want generic64_t
  %checked = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %c, i64 1)
  %sum = call i64 @Extract2({ i64, i1 } %checked, i64 0) ; want generic64_t
  br label %loop ; want void
loop:
  %either = phi <{ i64, i64 }> [ %first, %entry ], [ %same, %loop ]
  %same = call <{ i64, i64 }> @parentheses2(<{ i64, i64 }> %either)
  %rax = call i64 @Extract(<{ i64, i64 }> %same, i64 0) ; want cell *
  %rdx = call i64 @Extract(<{ i64, i64 }> %either, i64 1) ; want int64_t
  br label %loop ; want void
}

declare i64 @llvm.bswap.i64(i64)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)

@count.p = constant [120 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}}\00"
@colour.p.c = constant [132 x i8] c"{IsConst: true, Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/4-EnumDefinition}}\00"
@text.p = constant [120 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/6-TypedefDefinition}}\00"
@pair.p = constant [119 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}}\00"
@int32 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}\00"
@uint32 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4}\00"
@int64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 8}\00"

declare !revng.tags !5 i64 @Var(ptr)
declare !revng.tags !5 i32 @Var32(ptr)
declare !revng.tags !5 ptr @VarPtr(ptr)
declare !revng.tags !6 i64 @Copy(i64)
declare !revng.tags !7 i64 @Extract(<{ i64, i64 }>, i64)
declare !revng.tags !7 i64 @Extract2({ i64, i1 }, i64)
declare !revng.tags !8 i64 @parentheses(i64)
declare !revng.tags !8 <{ i64, i64 }> @parentheses2(<{ i64, i64 }>)
declare !revng.tags !9 i64 @minus(i64)
declare !revng.tags !10 i32 @not(i32)
declare !revng.tags !11 i1 @boolean_not(i64)
declare !revng.tags !12 i16 @print_hex(i16)
declare !revng.tags !13 i64 @literal(ptr)
declare !revng.tags !14 i16 @qemu_scalar()
declare !revng.tags !15 i32 @helper()
declare !revng.tags !15 <{ i64, i64 }> @helper2()
declare !revng.tags !16 i64 @raise()
declare !revng.tags !17 i64 @csv()
declare i64 @untagged(i64)
declare !revng.tags !18 !revng.unique_id !19 i64 @untyped_segment()

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"/TypeDefinitions/12-CABIFunctionDefinition"}
!3 = !{!"/TypeDefinitions/14-RawFunctionDefinition"}
!4 = !{!"/TypeDefinitions/11-RawFunctionDefinition"}
!5 = !{!"local-variable"}
!6 = !{!"copy"}
!7 = !{!"opaque-extract-value"}
!8 = !{!"parentheses"}
!9 = !{!"unary-minus"}
!10 = !{!"binary-not"}
!11 = !{!"boolean-not"}
!12 = !{!"literal-print-decorator", !"hex-integer"}
!13 = !{!"string-literal"}
!14 = !{!"qemu"}
!15 = !{!"helper"}
!16 = !{!"exceptional"}
!17 = !{!"opaque-csv-value"}
!18 = !{!"segment-ref"}
!19 = !{!"0x1000:Generic64", i64 256}
