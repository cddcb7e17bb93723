Architecture: x86_64
TypeDefinitions:
  - ID: 1
    Kind: StructDefinition
    Name: cell
    Size: 24
    Fields:
      - { Offset: 0, Name: n, Type: &int { Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4 } }
      - { Offset: 4, Name: len, Type: &unsigned { Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4 } }
      - Offset: 8
        Name: next
        Type: &cell { Kind: PointerType, PointerSize: 8, PointeeType: { Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition } }
      - { Offset: 16, Name: pair, Type: { Kind: ArrayType, ElementCount: 2, ElementType: *unsigned } }
  - ID: 2
    Kind: CABIFunctionDefinition
    ABI: SystemV_x86_64
    ReturnType: *int
    Arguments:
      - { Index: 0, Name: c, Type: *cell }
      - { Index: 1, Name: i, Type: *int }
Functions:
  - { Name: f, Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/2-CABIFunctionDefinition } }
