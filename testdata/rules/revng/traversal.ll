; The type that a path of indices reaches.
; model: model.yml
; query: produced_type(I, 0, T)

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %empty = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 8) ; want cell
  %by_offset = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 %c, i64 8) ; want int32_t
  %by_position = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 1)
  %array = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 16) ; want uint16_t[4]
  %out_of_bounds = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 16, i64 99) ; want uint16_t
  %subscript = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 16, i64 %c) ; want uint16_t
  %typedef_kept = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 24) ; want value
  %union = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 24, i64 1) ; want float64_t
  %nested = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 24, i64 2, i32 4) ; want int32_t
  %no_such_member = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 24, i64 3)
  %variable_member = call i64 (ptr, i64, i64, ...) @GEP(ptr @value, i64 %c, i64 0, i64 %c)
  %variable_field = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 %c)
  %const_kept = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 32) ; want const int32_t
  %const_not_inherited = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell.c, i64 %c, i64 0, i64 8) ; want int32_t
  %const_typedef = call i64 (ptr, i64, i64, ...) @GEP(ptr @value.c, i64 %c, i64 0, i64 0) ; want int64_t
  %into_pointer = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 0, i64 8)
  %into_primitive = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 8, i64 0)
  %into_enum = call i64 (ptr, i64, i64, ...) @GEP(ptr @colour, i64 %c, i64 0, i64 0)
  %unsigned_offset = call i64 (ptr, i64, i64, ...) @GEP(ptr @large, i64 %c, i64 0, i8 200) ; want int64_t
  %itself = call i64 (ptr, i64, ...) @GEPRef(ptr @pair.a, i64 %c) ; want pair[2]
  %reference = call i64 (ptr, i64, ...) @GEPRef(ptr @pair.a, i64 %c, i64 1, i64 0) ; want uint32_t
  ret i32 0
}

@cell = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}\00"
@value = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/5-TypedefDefinition}\00"
@cell.c = constant [84 x i8] c"{IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}\00"
@value.c = constant [85 x i8] c"{IsConst: true, Kind: DefinedType, Definition: /TypeDefinitions/5-TypedefDefinition}\00"
@colour = constant [67 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/4-EnumDefinition}\00"
@large = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/17-StructDefinition}\00"
@pair.a = constant [118 x i8] c"{Kind: ArrayType, ElementCount: 2, ElementType: {Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}}\00"

declare !revng.tags !2 i64 @GEP(ptr, i64, i64, ...)
declare !revng.tags !3 i64 @GEPRef(ptr, i64, ...)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"model-gep", !"is-ref"}
!3 = !{!"model-gep-ref"}
