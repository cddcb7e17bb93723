; Where rev.ng aborts.
; model: model.yml
; query: diagnostic(Kind, Place, Message)

@not_yaml = constant [2 x i8] c"{\00"
@empty = constant [1 x i8] zeroinitializer
@elsewhere = external constant [9 x i8]
@record = global { i32 } zeroinitializer ; want /untyped_value a global that holds { i32 } has no type in C

define void @absent() !revng.tags !0 !revng.function.entry !1 { ; want /no_prototype the model has no function at 0x10ff:Code_x86_64
  ret void
}

define void @nameless() !revng.tags !4 { ; want /no_prototype the function has no !revng.function.entry, and the model no prototype for its name
  ret void
}

define void @miscounted() !revng.tags !0 !revng.function.entry !2 { ; want /prototype_mismatch the function and its prototype cabifunction_10 have different numbers of parameters
  ret void
}

define <{ i64, i64 }> @calls(i64 %c, i64 %n, i64 %stack) !revng.tags !0 !revng.function.entry !3 {
  call void @absent() ; want /no_prototype the call has no !revng.prototype
  call void @absent(), !revng.prototype !5 ; want /no_prototype the model has no prototype /TypeDefinitions/99-CABIFunctionDefinition
  call void null(i64 %c), !revng.prototype !6 ; want /prototype_mismatch the prototype cabifunction_12 has no argument 0
  %void = call i64 null(), !revng.prototype !6 ; want /prototype_mismatch the call and its prototype have different numbers of results
  %one = call <{ i64, i64 }> null(), !revng.prototype !7 ; want /prototype_mismatch the call and its prototype have different numbers of results
  %three = call <{ i64, i64, i64 }> @initializer3(i64 %c, i64 %n, i64 0) ; want /prototype_mismatch the struct-initializer's type is not its function's return type
  %frame = call i64 @revng_stack_frame(i64 8) ; want /stack_frame the model gives the function no StackFrameType
  %absent = call i64 @absent_segment() ; want /segment the model has no segment of 8 bytes at 0x2000:Generic64
  %keyless = call i64 @keyless_segment() ; want /segment the callee has no !revng.unique_id that names a segment
  %both = call <{ i64, i64 }> @initializer(i64 %c, i64 %n)
  ret <{ i64, i64 }> %both
}

define i32 @strings(i64 %c) !revng.tags !0 !revng.function.entry !2 {
  %a = call i64 @Var(ptr @not_yaml) ; want /type_string bad type string: not valid YAML: did not find expected node content
  %b = call i64 @Var(ptr @int24) ; want /type_string bad type string: a Signed primitive cannot have Size 3; its sizes in bytes are [1 2 4 8 16]
  %d = call i64 @Var(ptr @missing.p) ; want /type_string the type string names /TypeDefinitions/99-StructDefinition, which the model does not have
  %e = call i64 @Var(ptr @elsewhere) ; want /type_string argument 0 is not a global that is initialised with a type string
  %f = call i64 @Var(ptr @empty) ; want /type_string argument 0 is not a global that is initialised with a type string
  %g = call i64 @Var(ptr null) ; want /type_string argument 0 is not a global that is initialised with a type string
  %h = call i64 @revng_call_stack_arguments(ptr @void, i64 0) ; want /type_string stack arguments cannot be void
  %no_field = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 9) ; want /model_gep argument 3, 9, selects no field or element of cell
  %bad_index = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 16, ptr null) ; want /model_gep argument 4 is ptr, but an index must be an integer of whole bytes
  ret i32 0
}

define i32 @values(i64 %c) !revng.tags !0 !revng.function.entry !2 {
entry:
  %array = alloca [2 x i32] ; want /untyped_value an alloca of [2 x i32] has no type in C
  %untagged = call i64 @untagged(i64 %c) ; want /untyped_value neither a tag nor a prototype gives the call's result a type
  %sum = add i64 %untagged, 1 ; want /untyped_operand operand 0 has no type, so it is not known whether it needs a cast
  %segment = call i64 @untyped_segment() ; want /untyped_value the model gives the segment no Type
  %registers = call <{ i64, i64 }> @helper2()
  %past = call i64 @Extract(<{ i64, i64 }> %registers, i64 2) ; want /untyped_value the index is not a constant, or argument 0 has no known result of that index
  %plain = extractvalue <{ i64, i64 }> %registers, 0 ; want /untyped_value an aggregate that is not a call's result, or a part of one, has no type
  %word = load i32, ptr @record
  %pair = call i64 @Var(ptr @pair)
  br label %loop
loop:
  %mixed = phi i64 [ %c, %entry ], [ %pair, %loop ] ; want /untyped_value the inputs are not all scalars of one size, so their types have no join
  br label %loop
}

@int24 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 3}\00"
@missing.p = constant [120 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/99-StructDefinition}}\00"
@void = constant [43 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Void}\00"
@cell = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}\00"
@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"

declare !revng.tags !8 i64 @GEP(ptr, i64, i64, ...)
declare !revng.tags !9 i64 @Var(ptr)
declare !revng.tags !10 <{ i64, i64 }> @initializer(i64, i64)
declare !revng.tags !10 <{ i64, i64, i64 }> @initializer3(i64, i64, i64)
declare !revng.tags !11 i64 @Extract(<{ i64, i64 }>, i64)
declare !revng.tags !12 <{ i64, i64 }> @helper2()
declare i64 @revng_stack_frame(i64)
declare i64 @revng_call_stack_arguments(ptr, i64)
declare i64 @untagged(i64)
declare !revng.tags !13 !revng.unique_id !14 i64 @untyped_segment()
declare !revng.tags !13 !revng.unique_id !15 i64 @absent_segment()
declare !revng.tags !13 i64 @keyless_segment()

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x10ff:Code_x86_64"}
!2 = !{!"0x1010:Code_x86_64"}
!3 = !{!"0x1011:Code_x86_64"}
!4 = !{!"isolated"}
!5 = !{!"/TypeDefinitions/99-CABIFunctionDefinition"}
!6 = !{!"/TypeDefinitions/12-CABIFunctionDefinition"}
!7 = !{!"/TypeDefinitions/14-RawFunctionDefinition"}
!8 = !{!"model-gep", !"is-ref"}
!9 = !{!"local-variable"}
!10 = !{!"struct-initializer"}
!11 = !{!"opaque-extract-value"}
!12 = !{!"helper"}
!13 = !{!"segment-ref"}
!14 = !{!"0x1000:Generic64", i64 256}
!15 = !{!"0x2000:Generic64", i64 8}
