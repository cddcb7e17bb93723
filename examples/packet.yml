# A model for two of the functions in packet.ll. They link to it by name.
Architecture: x86_64
TypeDefinitions:
  - ID: 1
    Kind: StructDefinition
    Name: packet
    Size: 76
    Fields:
      - { Offset: 0, Name: length, Type: &int { Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4 } }
  - ID: 2
    Kind: CABIFunctionDefinition
    ABI: SystemV_x86_64
    ReturnType: *int
    Arguments:
      - Index: 0
        Type:
          Kind: PointerType
          PointerSize: 8
          PointeeType: { Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition }
      - { Index: 1, Name: size, Type: *int }
  - ID: 3
    Kind: CABIFunctionDefinition
    ABI: SystemV_x86_64
    ReturnType: *int
    Arguments:
      - { Index: 0, Name: part, Type: *int }
Functions:
  - { Name: blocks, Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/2-CABIFunctionDefinition } }
  - { Name: percent, Prototype: { Kind: DefinedType, Definition: /TypeDefinitions/3-CABIFunctionDefinition } }
