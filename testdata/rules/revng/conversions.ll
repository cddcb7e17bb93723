; Which conversions are implicit. Each address-of expects the type that it names.
; model: model.yml
; query: use_cast(I, 1, _, _, Cast)

define void @f() !revng.tags !0 !revng.function.entry !1 {
  %count = call i64 @Var(ptr @count)
  %fixed = call i64 @Var(ptr @fixed)
  %count.c = call i64 @Var(ptr @count.c)
  %count.p = call i64 @Var(ptr @count.p)
  %int32 = call i64 @Var(ptr @int32)
  %int32.c = call i64 @Var(ptr @int32.c)
  %fixed.c = call i64 @Var(ptr @fixed.c)
  %cell.p.c = call i64 @Var(ptr @cell.p.c)
  %cell.p = call i64 @Var(ptr @cell.p)
  %pair = call i64 @Var(ptr @pair)
  %int64 = call i64 @Var(ptr @int64)
  %float32 = call i64 @Var(ptr @float32)
  %colour = call i64 @Var(ptr @colour)
  %mode = call i64 @Var(ptr @mode)
  %uint32 = call i64 @Var(ptr @uint32)
  %cell.c.p = call i64 @Var(ptr @cell.c.p)
  %text = call i64 @Var(ptr @text)
  %void.p = call i64 @Var(ptr @void.p)
  %generic64 = call i64 @Var(ptr @generic64)
  %count.c.p = call i64 @Var(ptr @count.c.p)
  %fixed.c.p = call i64 @Var(ptr @fixed.c.p)
  %generic32 = call i64 @Var(ptr @generic32)
  %number64 = call i64 @Var(ptr @number64)
  %int8 = call i64 @Var(ptr @int8)
  %uint8 = call i64 @Var(ptr @uint8)

  ; Typedefs are stripped before two types are compared, but not under const or a pointer.
  call i64 @AddressOf(ptr @uint32, i64 %count)
  call i64 @AddressOf(ptr @int32.c, i64 %fixed)
  call i64 @AddressOf(ptr @uint32.c, i64 %count.c) ; want /implicit
  call i64 @AddressOf(ptr @uint32.p, i64 %count.p) ; want /implicit

  ; Const may be added, but not dropped. Promotion drops it from a reference to a typedef.
  call i64 @AddressOf(ptr @int32.c, i64 %int32) ; want /implicit
  call i64 @AddressOf(ptr @int32, i64 %int32.c) ; want /explicit
  call i64 @AddressOf(ptr @int64, i64 %fixed) ; want /explicit
  call i64 @AddressOf(ptr @int32.c, i64 %fixed.c) ; want /implicit
  call i64 @AddressOf(ptr @uint32, i64 %count.c) ; want /implicit
  call i64 @AddressOf(ptr @cell.p, i64 %cell.p.c) ; want /explicit
  call i64 @AddressOf(ptr @cell.p.c, i64 %cell.p) ; want /implicit

  ; Only scalars convert, and of those no float and no small enum.
  call i64 @AddressOf(ptr @pair.c, i64 %pair) ; want /explicit
  call i64 @AddressOf(ptr @int64, i64 %pair) ; want /explicit
  call i64 @AddressOf(ptr @pair, i64 %int64) ; want /explicit
  call i64 @AddressOf(ptr @float64, i64 %float32) ; want /explicit
  call i64 @AddressOf(ptr @float32.c, i64 %float32) ; want /explicit
  call i64 @AddressOf(ptr @uint32, i64 %colour) ; want /explicit
  call i64 @AddressOf(ptr @uint32, i64 %mode) ; want /implicit
  call i64 @AddressOf(ptr @mode, i64 %uint32) ; want /implicit

  ; Pointers.
  call i64 @AddressOf(ptr @cell.c.p, i64 %cell.p) ; want /implicit
  call i64 @AddressOf(ptr @cell.p, i64 %cell.c.p) ; want /explicit
  call i64 @AddressOf(ptr @void.p, i64 %cell.p) ; want /implicit
  call i64 @AddressOf(ptr @void.p, i64 %text) ; want /explicit
  call i64 @AddressOf(ptr @void.c.p, i64 %text) ; want /implicit
  call i64 @AddressOf(ptr @cell.p, i64 %void.p) ; want /explicit
  call i64 @AddressOf(ptr @pair.p, i64 %cell.p) ; want /explicit
  call i64 @AddressOf(ptr @generic64, i64 %cell.p) ; want /explicit
  call i64 @AddressOf(ptr @cell.p, i64 %generic64) ; want /explicit

  ; const on a typedef of a type without const is the case that rev.ng does not see through.
  call i64 @AddressOf(ptr @uint32.c.p, i64 %count.c.p) ; want /explicit
  call i64 @AddressOf(ptr @int32.c.p, i64 %fixed.c.p) ; want /implicit

  ; Numbers.
  call i64 @AddressOf(ptr @uint32, i64 %generic32) ; want /implicit
  call i64 @AddressOf(ptr @pon64, i64 %uint32) ; want /implicit
  call i64 @AddressOf(ptr @uint32, i64 %number64) ; want /explicit
  call i64 @AddressOf(ptr @int32, i64 %uint32) ; want /explicit
  call i64 @AddressOf(ptr @int64, i64 %uint32) ; want /implicit
  call i64 @AddressOf(ptr @int16, i64 %int8) ; want /implicit
  call i64 @AddressOf(ptr @int32, i64 %int64) ; want /explicit
  call i64 @AddressOf(ptr @uint64, i64 %int32) ; want /explicit
  call i64 @AddressOf(ptr @float64, i64 %int32) ; want /explicit
  call i64 @AddressOf(ptr @int8, i64 %uint8) ; want /explicit
  ret void
}

@count = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}\00"
@fixed = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/9-TypedefDefinition}\00"
@count.c = constant [85 x i8] c"{IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}\00"
@count.p = constant [120 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}}\00"
@int32 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}\00"
@int32.c = constant [69 x i8] c"{IsConst: true, Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}\00"
@fixed.c = constant [85 x i8] c"{IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/9-TypedefDefinition}\00"
@cell.p.c = constant [134 x i8] c"{IsConst: true, Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}}\00"
@cell.p = constant [119 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}}\00"
@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"
@int64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 8}\00"
@float32 = constant [53 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Float, Size: 4}\00"
@colour = constant [67 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/4-EnumDefinition}\00"
@mode = constant [67 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/8-EnumDefinition}\00"
@uint32 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4}\00"
@cell.c.p = constant [134 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}}\00"
@text = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/6-TypedefDefinition}\00"
@void.p = constant [93 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: PrimitiveType, PrimitiveKind: Void}}\00"
@generic64 = constant [55 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Generic, Size: 8}\00"
@count.c.p = constant [135 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}}\00"
@fixed.c.p = constant [135 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/9-TypedefDefinition}}\00"
@generic32 = constant [55 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Generic, Size: 4}\00"
@number64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Number, Size: 8}\00"
@int8 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 1}\00"
@uint8 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 1}\00"
@uint32.c = constant [71 x i8] c"{IsConst: true, Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4}\00"
@uint32.p = constant [106 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4}}\00"
@pair.c = constant [84 x i8] c"{IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"
@float64 = constant [53 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Float, Size: 8}\00"
@float32.c = constant [68 x i8] c"{IsConst: true, Kind: PrimitiveType, PrimitiveKind: Float, Size: 4}\00"
@void.c.p = constant [108 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: PrimitiveType, PrimitiveKind: Void}}\00"
@pair.p = constant [119 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}}\00"
@uint32.c.p = constant [121 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4}}\00"
@int32.c.p = constant [119 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}}\00"
@pon64 = constant [63 x i8] c"{Kind: PrimitiveType, PrimitiveKind: PointerOrNumber, Size: 8}\00"
@int16 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 2}\00"
@uint64 = constant [56 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 8}\00"

declare !revng.tags !2 i64 @AddressOf(ptr, i64)
declare !revng.tags !3 i64 @Var(ptr)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1012:Code_x86_64"}
!2 = !{!"address-of"}
!3 = !{!"local-variable"}
