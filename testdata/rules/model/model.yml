# The model of the fixtures in this folder: prototypes for compiled IR, linked by name.
Architecture: x86_64
TypeDefinitions:
  - { ID: 1, Kind: StructDefinition, Name: small, Size: 8 }
  - { ID: 2, Kind: StructDefinition, Name: medium, Size: 16 }
  - ID: 3
    Kind: StructDefinition
    Name: large
    Size: 64
    Fields:
      - { Offset: 0, Type: &int16 { Kind: PrimitiveType, PrimitiveKind: Signed, Size: 2 } }
      - { Offset: 8, Type: { Kind: ArrayType, ElementCount: 4, ElementType: { <<: *int16, IsConst: true } } }
  - ID: 10
    Name: scalars
    <<: &prototype { Kind: CABIFunctionDefinition, ABI: SystemV_x86_64 }
    ReturnType: &uint32 { Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4 }
    Arguments:
      - Index: 0
        Type: &text { Kind: PointerType, PointerSize: 8, PointeeType: &int8 { Kind: PrimitiveType, PrimitiveKind: Signed, Size: 1 } }
      - { Index: 1, Type: *int8 }
      - { Index: 2, Type: { Kind: PrimitiveType, PrimitiveKind: Float, Size: 16 } }
  - ID: 11
    Name: structs
    <<: *prototype
    ReturnType: &large { Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition }
    Arguments:
      - { Index: 0, Type: { Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition } }
      - { Index: 1, Type: *large }
      - { Index: 2, Type: *uint32 }
  - ID: 12
    Name: halves
    <<: *prototype
    ReturnType: &medium { Kind: DefinedType, Definition: /TypeDefinitions/2-StructDefinition }
    Arguments: [{ Index: 0, Type: *medium }, { Index: 1, Type: *text }]
  - { ID: 13, Name: unary, <<: *prototype, ReturnType: *uint32, Arguments: [{ Index: 0, Type: *text }] }
DefaultPrototype: &unary { Kind: DefinedType, Definition: /TypeDefinitions/13-CABIFunctionDefinition }
Segments: [{ StartAddress: "0x0:Generic64", VirtualSize: 8, FileSize: 8, IsExecutable: true }]
Functions:
  - { Name: mix, Prototype: &scalars { Kind: DefinedType, Definition: /TypeDefinitions/10-CABIFunctionDefinition } }
  - { Name: build, Prototype: &structs { Kind: DefinedType, Definition: /TypeDefinitions/11-CABIFunctionDefinition } }
  - { Name: build_on_arm, Prototype: *structs }
  - { Name: split, Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/12-CABIFunctionDefinition } }
  - { Name: by_default }
  - { Name: wrong_size }
  - { Name: wrong_class }
  - { Name: twin, Entry: "0x1:Code_x86_64", Prototype: *unary }
  - { Name: twin, Entry: "0x2:Code_x86_64", Prototype: *scalars }
ImportedDynamicFunctions:
  - { Name: printf, Prototype: *unary }
  - { Name: mix, Prototype: *unary }
