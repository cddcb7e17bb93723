# Primitive C types, and the one that stands for an IR type.

Decl integer_kind(Kind) descr [private(), shared()] bound [/name].

integer_kind(/generic).
integer_kind(/pointer_or_number).
integer_kind(/number).
integer_kind(/signed).
integer_kind(/unsigned).

integer_bytes(1).
integer_bytes(Twice) :- integer_bytes(Bytes), widest_scalar(/int, Most), Bytes < Most, Twice = fn:mult(Bytes, 2).

# x87 floats take 10 bytes, or 12 with padding.
float_bytes(Bytes) :- integer_bytes(Bytes), widest_scalar(/float, Most), Bytes <= Most.
float_bytes(10).
float_bytes(12).

float_kind(/float).
float_kind(/generic).

kind_size(Kind, Bytes) :- integer_kind(Kind), integer_bytes(Bytes).
kind_size(Kind, Bytes) :- float_kind(Kind), float_bytes(Bytes).
kind_size(/bool, 1).
kind_size(/void, 0).

primitive(Type, Kind, Bytes) :- kind_size(Kind, Bytes), Type = {/primitive: Kind, /bytes: Bytes}.

# The size in C of an integer, float or pointer type of the IR.
Decl scalar_bytes(IRType, Bytes) descr [private(), shared()] bound [/ir_type, /number].

# A width is rounded up to a power of two, and to at least 8 bits.
width_range(0, 8, 1).
width_range(Above, UpTo, Bytes) :-
  integer_bytes(Bytes), Bytes > 1, Above = fn:mult(Bytes, 4), UpTo = fn:mult(Bytes, 8).

sized_by_width(IR, Bits) :- ir_type(IR, _, /int), ir_type_bits(IR, Bits).
sized_by_width(IR, Bits) :- ir_type(IR, _, /pointer), ir_type_bits(IR, Bits), !model_pointer_size(_).

scalar_bytes(IR, Bytes) :- sized_by_width(IR, Bits), width_range(Above, UpTo, Bytes), Bits > Above, Bits <= UpTo.
scalar_bytes(IR, Bytes) :- ir_type(IR, _, /pointer), model_pointer_size(Bytes).
scalar_bytes(IR, Bytes) :- ir_type(IR, _, /float), ir_type_bits(IR, Bits), Bytes = fn:div(Bits, 8).

# The C type of the given kind that has the size of an IR type, in each lane if that is a vector.
# Beside the kinds of primitive there are /pointer (void *) and /const_pointer (const void *).
Decl sized_type(IRType, Kind, Type) descr [private(), shared()] bound [/ir_type, /name, /type].

untyped_pointer(/pointer, {/pointer_to: {/primitive: /void, /bytes: 0}}).
untyped_pointer(/const_pointer, {/pointer_to: {/const: {/primitive: /void, /bytes: 0}}}).

# The kinds that a rule can ask of each class of IR type.
class_kind(/int, Kind) :- integer_kind(Kind).
class_kind(/float, Kind) :- float_kind(Kind).
class_kind(/pointer, /generic).
class_kind(/pointer, /pointer_or_number).

sized_scalar(IR, Kind, Type) :-
  scalar_bytes(IR, Bytes), ir_type(IR, _, Class), class_kind(Class, Kind), primitive(Type, Kind, Bytes).
sized_scalar(IR, Kind, Type) :- ir_type(IR, _, /pointer), untyped_pointer(Kind, Type).

lanes(IR, Lane, Count) :- ir_type(IR, _, /vector), ir_type_element(IR, Lane), ir_type_count(IR, Count).

sized_type(IR, Kind, Type) :- sized_scalar(IR, Kind, Type).
sized_type(IR, Kind, Type) :-
  lanes(IR, Lane, Count), !ir_type_flag(IR, /scalable), sized_scalar(Lane, Kind, Each),
  Type = {/vector_of: Each, /count: Count}.
sized_type(IR, Kind, Type) :-
  lanes(IR, Lane, Count), ir_type_flag(IR, /scalable), sized_scalar(Lane, Kind, Each),
  Type = {/scalable_vector_of: Each, /count: Count}.
