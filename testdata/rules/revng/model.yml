# The model of the fixtures in this folder.
Architecture: x86_64
TypeDefinitions:
  - ID: 1
    Kind: StructDefinition
    Name: cell
    Size: 48
    Fields:
      - Offset: 0
        Name: next
        Type: &cell_pointer
          Kind: PointerType
          PointerSize: 8
          PointeeType: &cell { Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition }
      - { Offset: 8, Name: weight, Type: &int32 { Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4 } }
      - { Offset: 12, Name: tint, Type: { Kind: DefinedType, Definition: /TypeDefinitions/4-EnumDefinition } }
      - Offset: 16
        Name: marks
        Type: { Kind: ArrayType, ElementCount: 4, ElementType: { Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 2 } }
      - { Offset: 24, Name: content, Type: { Kind: DefinedType, Definition: /TypeDefinitions/5-TypedefDefinition } }
      - { Offset: 32, Name: limit, Type: &const_int32 { <<: *int32, IsConst: true } }
      - { Offset: 40, Name: label, Type: { Kind: DefinedType, Definition: /TypeDefinitions/6-TypedefDefinition } }
  - ID: 2
    Kind: UnionDefinition
    Fields:
      - { Index: 0, Name: whole, Type: &int64 { <<: *int32, Size: 8 } }
      - { Index: 1, Name: real, Type: { Kind: PrimitiveType, PrimitiveKind: Float, Size: 8 } }
      - { Index: 2, Name: halves, Type: &pair { Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition } }
  - ID: 3
    Kind: StructDefinition
    Name: pair
    Size: 8
    Fields:
      - { Offset: 0, Name: low, Type: &uint32 { Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4 } }
      - { Offset: 4, Name: high, Type: *int32 }
  - { ID: 4, Kind: EnumDefinition, Name: colour, UnderlyingType: { <<: *uint32, Size: 1 }, Entries: [{ Value: 0 }] }
  - { ID: 5, Kind: TypedefDefinition, Name: value, UnderlyingType: { Kind: DefinedType, Definition: /TypeDefinitions/2-UnionDefinition } }
  - ID: 6
    Kind: TypedefDefinition
    Name: text
    UnderlyingType: { Kind: PointerType, PointerSize: 8, PointeeType: { <<: *const_int32, Size: 1 } }
  - { ID: 7, Kind: TypedefDefinition, Name: count, UnderlyingType: *uint32 }
  - { ID: 8, Kind: EnumDefinition, Name: mode, UnderlyingType: *uint32, Entries: [{ Value: 0 }] }
  - { ID: 9, Kind: TypedefDefinition, Name: fixed, UnderlyingType: *const_int32 }
  - ID: 10
    Kind: CABIFunctionDefinition
    ABI: SystemV_x86_64
    ReturnType: { Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition }
    Arguments: [{ Index: 0, Type: *cell_pointer }]
  - ID: 11
    Kind: RawFunctionDefinition
    Architecture: x86_64
    Arguments: [{ Location: rdi_x86_64, Type: *int64 }, { Location: rcx_x86_64, Type: *cell_pointer }]
    StackArgumentsType: *pair
    ReturnValues: [{ Location: rdx_x86_64, Type: *int64 }, { Location: rax_x86_64, Type: *cell_pointer }]
  - { ID: 12, Kind: CABIFunctionDefinition, ABI: SystemV_x86_64 }
  - { ID: 13, Kind: CABIFunctionDefinition, ABI: SystemV_x86_64, ReturnType: *cell, Arguments: [{ Index: 0, Type: *pair }] }
  - { ID: 14, Kind: RawFunctionDefinition, Architecture: x86_64, ReturnValues: [{ Location: rax_x86_64, Type: *int64 }] }
  - { ID: 15, Kind: TypedefDefinition, Name: weigher, UnderlyingType: { Kind: DefinedType, Definition: /TypeDefinitions/10-CABIFunctionDefinition } }
  - { ID: 16, Kind: RawFunctionDefinition, Architecture: x86_64 }
  - { ID: 17, Kind: StructDefinition, Name: large, Size: 256, Fields: [{ Offset: 200, Type: *int64 }] }
DefaultPrototype: { Kind: DefinedType, Definition: /TypeDefinitions/12-CABIFunctionDefinition }
Segments:
  - { StartAddress: "0x1000:Generic64", VirtualSize: 256, FileSize: 256, IsExecutable: true }
  - { StartAddress: "0x2000:Generic64", VirtualSize: 48, Type: *cell }
Functions:
  - Entry: "0x1010:Code_x86_64"
    Name: weigh
    Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/15-TypedefDefinition }
    StackFrameType: *pair
  - { Entry: "0x1011:Code_x86_64", Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/11-RawFunctionDefinition } }
  - { Entry: "0x1012:Code_x86_64" }
  - { Entry: "0x1013:Code_x86_64", Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/13-CABIFunctionDefinition } }
