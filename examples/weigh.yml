# The model of weigh.ll, as rev.ng would write it.
Architecture: x86_64
Segments:
  - { StartAddress: "0x1000:Generic64", VirtualSize: 64, FileSize: 64, IsExecutable: true }
Functions:
  - Entry: "0x1000:Code_x86_64"
    Prototype: { Kind: DefinedType, Definition: "/TypeDefinitions/2-CABIFunctionDefinition" }
TypeDefinitions:
  - ID: 1
    Kind: StructDefinition
    Name: cell
    Size: 16
    Fields:
      - { Offset: 8, Name: weight, Type: { Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4 } }
  - ID: 2
    Kind: CABIFunctionDefinition
    ABI: SystemV_x86_64
    ReturnType: { Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 4 }
    Arguments:
      - Index: 0
        Type:
          Kind: PointerType
          PointerSize: 8
          PointeeType: { Kind: DefinedType, Definition: "/TypeDefinitions/1-StructDefinition" }
