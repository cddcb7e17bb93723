; Casts from one definite sign to the other.
; model: model.yml
; query: sign_cast(I, N)

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %s = call i32 @Var32(ptr @fixed)
  %u = call i32 @Var32(ptr @count)
  %e = call i32 @Var32(ptr @mode)
  %typedefs = udiv i32 %u, %s ; want 1
  %enum = sdiv i32 %e, %s ; want 0
  %vague = mul i32 %s, %u
  %generic = sdiv i32 %vague, 1
  %wide = zext <2 x i8> undef to <2 x i32>
  %lanes = sdiv <2 x i32> %wide, undef ; want 0
  ret i32 %s ; want 0
}

@fixed = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/9-TypedefDefinition}\00"
@count = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}\00"
@mode = constant [67 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/8-EnumDefinition}\00"

declare !revng.tags !2 i32 @Var32(ptr)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"local-variable"}
