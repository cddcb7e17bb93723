; The join of a phi's inputs.
; model: model.yml
; query: inst(I, _, /phi), value_type(I, T)

define i32 @f(i64 %cell) !revng.tags !0 !revng.function.entry !1 {
entry:
  %signed = call i64 @Var(ptr @int64)
  %unsigned = call i64 @Var(ptr @uint64)
  %either = call i64 @Var(ptr @pon64)
  %real = call i64 @Var(ptr @float64)
  %text = call i64 @Var(ptr @text)
  %pair = call i64 @Var(ptr @pair)
  %int32 = call i32 @Var32(ptr @int32)
  %count = call i32 @Var32(ptr @count)
  %mode = call i32 @Var32(ptr @mode)
  %short = call i64 @Var(ptr @int32)
  %narrow = call i32 @Var32(ptr @cell.p32)
  %narrow2 = call i32 @Var32(ptr @pair.p32)
  %no_type = mul i64 %signed, 2
  br label %loop
loop:
  %equal = phi i32 [ %count, %entry ], [ %count, %loop ] ; want count
  %same_kind = phi i32 [ %count, %entry ], [ %mode, %loop ] ; want uint32_t
  %enum_and_signed = phi i32 [ %int32, %entry ], [ %mode, %loop ] ; want number32_t
  %signs = phi i64 [ %signed, %entry ], [ %unsigned, %loop ] ; want number64_t
  %vaguer = phi i64 [ %signed, %entry ], [ %either, %loop ] ; want pointer_or_number64_t
  %constant = phi i64 [ %signed, %entry ], [ 0, %loop ] ; want generic64_t
  %float_and_signed = phi i64 [ %signed, %entry ], [ %real, %loop ] ; want generic64_t
  %pointer_and_generic = phi i64 [ %text, %entry ], [ 0, %loop ] ; want text
  %pointer_and_float = phi i64 [ %cell, %entry ], [ %real, %loop ] ; want generic64_t
  %pointer_and_signed = phi i64 [ %cell, %entry ], [ %signed, %loop ] ; want pointer_or_number64_t
  %pointer_and_enum = phi i32 [ %narrow, %entry ], [ %mode, %loop ] ; want pointer_or_number32_t
  %pointers = phi i64 [ %cell, %entry ], [ %text, %loop ] ; want void *
  %narrow_pointers = phi i32 [ %narrow, %entry ], [ %narrow2, %loop ] ; want void *__ptr32
  %nested = phi i64 [ %cell, %entry ], [ %pointer_and_generic, %loop ] ; want void *
  %walks = phi i64 [ %cell, %entry ], [ %stepped, %loop ] ; want cell *
  %no_candidate = phi i64 [ %stepped, %loop ], [ %no_type, %entry ] ; want generic64_t
  %one_aggregate = phi i64 [ %pair, %entry ], [ %pair, %loop ] ; want pair
  %aggregate_and_scalar = phi i64 [ %pair, %entry ], [ %signed, %loop ]
  %sizes = phi i64 [ %short, %entry ], [ %signed, %loop ]
  %stepped = add i64 %walks, 48
  br label %loop
}

@int64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 8}\00"
@uint64 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 8}\00"
@pon64 = constant [63 x i8] c"{Kind: PrimitiveType, PrimitiveKind: PointerOrNumber, Size: 8}\00"
@float64 = constant [53 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Float, Size: 8}\00"
@text = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/6-TypedefDefinition}\00"
@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"
@int32 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}\00"
@count = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}\00"
@mode = constant [67 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/8-EnumDefinition}\00"
@cell.p32 = constant [119 x i8] c"{Kind: PointerType, PointerSize: 4, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}}\00"
@pair.p32 = constant [119 x i8] c"{Kind: PointerType, PointerSize: 4, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}}\00"

declare !revng.tags !2 i64 @Var(ptr)
declare !revng.tags !2 i32 @Var32(ptr)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"local-variable"}
