# SPIR-V's types as the other rules need them, and as C types.

# A value and its type. A function, and a call that returns nothing, are not values.
Decl spirv_typed(Value, IRType) descr [private(), shared()] bound [/value, /ir_type].

spirv_typed(V, T) :- spirv_result_type(V, T), value_ir_type(V, T), !ir_type(T, _, /void).

# A scalar (1 lane) or a vector. Kind is /signed or /unsigned, by the flag, or /float or /bool.
Decl spirv_shape(IRType, Kind, Bits, Lanes) descr [private()] bound [/ir_type, /name, /number, /number].

scalar(T, Sign, Bits) :- spirv_signedness(T, Sign), ir_type_bits(T, Bits).
scalar(T, /float, Bits) :- spirv_type(T, _), ir_type(T, _, /float), ir_type_bits(T, Bits).
scalar(T, /bool, 1) :- spirv_type(T, _), ir_type(T, _, /bool).

spirv_shape(T, Kind, Bits, 1) :- scalar(T, Kind, Bits).
spirv_shape(T, Kind, Bits, Lanes) :-
  ir_type(T, _, /vector), ir_type_element(T, Lane), scalar(Lane, Kind, Bits), ir_type_count(T, Lanes).

Decl spirv_matrix(IRType, Bits, Columns, Rows) descr [private()] bound [/ir_type, /number, /number, /number].

spirv_matrix(T, Bits, Columns, Rows) :-
  ir_type(T, _, /matrix), ir_type_element(T, Column), spirv_shape(Column, /float, Bits, Rows), ir_type_count(T, Columns).

# The scalar type of a scalar, vector or matrix.
Decl spirv_lane(IRType, Scalar) descr [private()] bound [/ir_type, /ir_type].

spirv_lane(T, T) :- scalar(T, _, _).
spirv_lane(T, Lane) :- ir_type(T, _, /vector), ir_type_element(T, Lane), scalar(Lane, _, _).
spirv_lane(T, Lane) :- spirv_matrix(T, _, _, _), ir_type_element(T, Column), ir_type_element(Column, Lane).

Decl spirv_pointer(IRType, Pointee) descr [private()] bound [/ir_type, /ir_type].

spirv_pointer(T, Pointee) :- spirv_storage_class(T, _), ir_type_element(T, Pointee).

# The type of every part of a vector, matrix or array.
Decl spirv_element(IRType, Element) descr [private()] bound [/ir_type, /ir_type].

spirv_element(T, Element) :-
  spirv_type(T, _), ir_type(T, _, Kind), :list:member(Kind, [/vector, /matrix, /array]), ir_type_element(T, Element).

Decl spirv_member(IRType, Index, Member) descr [private()] bound [/ir_type, /number, /ir_type].

spirv_member(T, N, Member) :- spirv_type(T, _), ir_type(T, _, /struct), ir_type_part(T, N, Member).

Decl spirv_type_opcode(IRType, Opcode) descr [private()] bound [/ir_type, /name].

spirv_type_opcode(T, Opcode) :- spirv_type(T, I), inst(I, _, Opcode).

# A type that the tables do not speak of: one that widens their rows, or of an unknown opcode.
Decl spirv_exempt_type(IRType) descr [private()] bound [/ir_type].

spirv_exempt_type(T) :- spirv_type_opcode(T, Opcode),
  :list:member(Opcode, [/OpTypeCooperativeMatrixKHR, /OpTypeCooperativeMatrixNV, /OpTypeVectorIdEXT,
    /OpTypeUntypedPointerKHR, /OpTypeTensorARM, /OpTypeNodePayloadArrayAMDX]).
spirv_exempt_type(T) :- spirv_version(M, _, _), ir_type(T, M, /other), !spirv_type(T, _).
spirv_exempt_type(T) :- ir_type(T, _, /vector), ir_type_element(T, Lane), spirv_storage_class(Lane, _).

# A module whose integers have no declared sign.
Decl spirv_kernel(Module) descr [private()] bound [/module].

spirv_kernel(M) :- spirv_capability(M, /Kernel).
spirv_kernel(M) :- spirv_memory_model(M, _, /OpenCL).

# The bytes of the C type that holds a scalar of Least to Most bits.
Decl spirv_width(Least, Most, Bytes) descr [private()] bound [/number, /number, /number].

spirv_width(1, 8, 1). spirv_width(9, 16, 2). spirv_width(17, 32, 4). spirv_width(33, 64, 8). spirv_width(65, 128, 16).

# The C type of a scalar, or of vectors, arrays and pointers that end in one, were that scalar of
# another kind of primitive.
Decl spirv_as_kind(IRType, Kind, Type) descr [private()] bound [/ir_type, /name, /type].

readable_as(/signed, [/signed, /unsigned, /number, /generic]).
readable_as(/unsigned, [/signed, /unsigned, /number, /generic]).
readable_as(/float, [/float, /generic]).
readable_as(/bool, [/bool]).

scalar_as(T, Kind, Type) :-
  scalar(T, Own, Bits), readable_as(Own, Kinds), :list:member(Kind, Kinds),
  spirv_width(Least, Most, Bytes), Least <= Bits, Bits <= Most, Type = {/primitive: Kind, /bytes: Bytes}.

spirv_as_kind(T, Kind, Type) :- scalar_as(T, Kind, Type).
spirv_as_kind(T, Kind, Type) :-
  ir_type(T, _, /vector), ir_type_element(T, Lane), ir_type_count(T, Lanes), scalar_as(Lane, Kind, Of),
  Type = {/vector_of: Of, /count: Lanes}.
spirv_as_kind(T, Kind, Type) :- spirv_pointer(T, Pointee), spirv_as_kind(Pointee, Kind, To), Type = {/pointer_to: To}.
spirv_as_kind(T, Kind, Type) :-
  array_count(T, Count), spirv_element(T, Element), spirv_as_kind(Element, Kind, Of), Type = {/array_of: Of, /count: Count}.

# A kernel's integer type, or vectors, arrays and pointers that end in one, and that integer's size.
Decl spirv_signless_type(IRType, Bytes) descr [private(), shared()] bound [/ir_type, /number].

spirv_signless_type(T, Bytes) :- signless(T), ir_type_bits(T, Bits), spirv_width(Least, Most, Bytes), Least <= Bits, Bits <= Most.
spirv_signless_type(T, Bytes) :- spirv_element(T, Element), spirv_signless_type(Element, Bytes).
spirv_signless_type(T, Bytes) :- spirv_pointer(T, Pointee), spirv_signless_type(Pointee, Bytes).

# The C type of a type. Structs, opaque types and floats that are not IEEE's go by their names.
Decl spirv_c_type(IRType, Type) descr [private(), shared()] bound [/ir_type, /type].

signless(T) :- spirv_signedness(T, /unsigned), ir_type(T, M, _), spirv_kernel(M).

named(T) :- spirv_type(T, _), ir_type(T, _, Kind), :list:member(Kind, [/struct, /function]).
named(T) :- spirv_version(M, _, _), ir_type(T, M, /other).
named(T) :- spirv_type(T, I), spirv_literal(I, 1, /FPEncoding, _).

array_count(T, Count) :- spirv_type(T, _), ir_type(T, _, /array), ir_type_count(T, Count).
array_count(T, 0) :- spirv_type(T, _), ir_type(T, _, /array), !ir_type_count(T, _).

spirv_c_type(T, Type) :- scalar(T, Kind, _), !signless(T), !named(T), scalar_as(T, Kind, Type).
spirv_c_type(T, Type) :- signless(T), scalar_as(T, /number, Type).
spirv_c_type(T, Type) :- spirv_type(T, _), ir_type(T, _, /void), Type = {/primitive: /void, /bytes: 0}.
spirv_c_type(T, Type) :- named(T), ir_type_text(T, Name), Type = {/defined: T, /name: Name}.
spirv_c_type(T, Type) :- spirv_pointer(T, Pointee), spirv_c_type(Pointee, To), Type = {/pointer_to: To}.
spirv_c_type(T, Type) :- spirv_type_opcode(T, /OpTypeUntypedPointerKHR), Type = {/pointer_to: {/primitive: /void, /bytes: 0}}.
spirv_c_type(T, Type) :-
  ir_type(T, _, /vector), spirv_element(T, Lane), spirv_c_type(Lane, Of), ir_type_count(T, Lanes),
  Type = {/vector_of: Of, /count: Lanes}.
spirv_c_type(T, Type) :-
  spirv_matrix(T, _, Columns, Rows), spirv_lane(T, Lane), spirv_c_type(Lane, Of),
  Type = {/matrix_of: Of, /count: Columns, /rows: Rows}.
spirv_c_type(T, Type) :-
  array_count(T, Count), spirv_element(T, Element), spirv_c_type(Element, Of), Type = {/array_of: Of, /count: Count}.
