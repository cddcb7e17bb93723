# The types of field addresses and of the fields that are loaded. Optimised code states only byte
# offsets, so a getelementptr is followed down from the type that its base points to.

# rev.ng's IR reaches fields through its own pseudo-operations, and keeps its rules.
declared_pointee(V, T) :- candidate_type(V, Pointer), :match_field(Pointer, /pointer_to, T), source_core(T, _), !revng_value(V).
declared_pointee(V, T) :- candidate_type(V, Alias), source_core(Alias, Pointer), :match_field(Pointer, /pointer_to, T), !revng_value(V).

gep_base(G, Base) :- gep_offset(G, _), operand(G, 0, Base), !known_type(G, _).
gep_base(G, Base) :- gep_offset(G, _), constant_operand(G, 0, Base).

into_member(G) :- gep_offset(G, _), operand(G, 2, _).
into_member(G) :- gep_offset(G, _), constant_operand(G, 2, _).

# The step of the innermost variable index, or 0. It must turn out to be the size of an element.
smallest_stride(G, Least) :- gep_stride(G, N, Bytes) |> do fn:group_by(G), let Least = fn:min(Bytes).
stride(G, Bytes) :- smallest_stride(G, Bytes).
stride(G, 0) :- gep_offset(G, _), !gep_stride(G, _, _).

unit(G, Bytes) :- gep_offset(G, _), stated_ir_type(G, IR), ir_type_size(IR, Bytes).

# An instruction that names a struct of another size than the pointee's follows a cast.
names_struct(G) :- gep_offset(G, _), stated_ir_type(G, IR), ir_type(IR, _, /struct).

over(G, T, Size) :- gep_base(G, Base), declared_pointee(Base, T), source_size(T, Size).

# With opaque pointers, a struct or array also stands for its first part.
over(G, Part, Size) :- over(G, T, Whole), names_struct(G), unit(G, Unit), Unit < Whole, first_part(T, Part), source_size(Part, Size).

gep_index(G, V) :- gep_offset(G, _), operand(G, 1, V).
gep_index(G, V) :- gep_offset(G, _), constant_operand(G, 1, V).

# Where a unit is a whole object, the first index only picks another one.
in_unit(G, Offset) :-
  gep_index(G, V), constant_int(V, K), K > -1000000, K < 1000000, unit(G, Unit), Unit < 1000000000, gep_offset(G, Bytes),
  Offset = fn:minus(Bytes, fn:mult(K, Unit)).
in_unit(G, Offset) :- gep_stride(G, 1, _), gep_offset(G, Offset).

located(G, T, Size, Offset) :- over(G, T, Size), unit(G, Size), in_unit(G, Offset), Offset >= 0.

# Other units, mostly bytes, may step over scalars. In an aggregate they have to stay inside, or at
# its flexible member: what follows may be anything.
by_bytes(G, T, Size, Bytes) :- over(G, T, Size), !names_struct(G), unit(G, Unit), Unit != Size, gep_offset(G, Bytes).

located(G, T, Size, 0) :- by_bytes(G, T, Size, Bytes), source_shape(T, _, _), Rest = fn:mod(Bytes, Size), Rest = 0.
located(G, T, Size, Offset) :- by_bytes(G, T, Size, Offset), Offset >= 0, Offset < Size.
located(G, T, Size, Size) :- by_bytes(G, T, Size, Size), struct_field(T, Size, Field), open_array(Field).

# G lies Offset bytes into a T, and has a Stride that is yet to be explained.
start(G, T, Offset, 0) :- located(G, T, Size, Offset), stride(G, Size).
start(G, T, Offset, Stride) :- located(G, T, Size, Offset), stride(G, Stride), Stride != Size.

# An array of unknown length, as a flexible member is.
start(G, T, Offset, Stride) :-
  gep_base(G, Base), declared_pointee(Base, T), open_array(T), gep_offset(G, Offset), Offset >= 0, stride(G, Stride).

array_step(T, Element, Size) :- source_core(T, Core), :match_field(Core, /array_of, Element), source_size(Element, Size), Size > 0.
open_array(T) :- array_step(T, _, _), !source_size(T, _).

struct_field(T, Offset, Field) :- source_core(T, Core), type_definition(Core, /struct), definition_field(Core, _, Offset, _, Field).

member(T, From, To, Field) :- struct_field(T, From, Field), source_size(Field, Size), To = fn:plus(From, Size).
member(T, From, 4611686018427387904, Field) :- struct_field(T, From, Field), open_array(Field).

# The walk goes on until no offset and no stride is left. With indices into the type, it goes down
# at least one level: the address of a first field is not that of its struct.
unfinished(G, T, 0, 0) :- start(G, T, 0, 0), into_member(G).
unfinished(G, T, Offset, Stride) :- reached(G, T, Offset, Stride), Offset > 0.
unfinished(G, T, 0, Stride) :- reached(G, T, 0, Stride), Stride > 0.

reached(G, T, Offset, Stride) :- start(G, T, Offset, Stride).
reached(G, T, Offset, Stride) :- entered(G, T, Offset, Stride).

entered(G, Field, Rest, Stride) :-
  unfinished(G, T, Offset, Stride), member(T, From, To, Field), From <= Offset, Offset < To, Rest = fn:minus(Offset, From).
entered(G, Element, Rest, 0) :- unfinished(G, T, Offset, Size), array_step(T, Element, Size), Rest = fn:mod(Offset, Size).
entered(G, Element, Rest, Stride) :-
  unfinished(G, T, Offset, Stride), array_step(T, Element, Size), Stride != Size, Rest = fn:mod(Offset, Size).

candidate_type(G, Pointer) :- entered(G, T, 0, 0), Pointer = {/pointer_to: T}.
candidate_type(G, Pointer) :- start(G, T, 0, 0), !into_member(G), Pointer = {/pointer_to: T}.

# With opaque pointers, a first field is loaded through the address of its struct.

first_part(T, Part) :- struct_field(T, 0, Part).
first_part(T, Part) :- array_step(T, Part, _).

first_scalar(T, Part) :- first_part(T, Part), source_shape(Part, _, _).
first_scalar(T, Scalar) :- first_part(T, Part), first_scalar(Part, Scalar).

candidate_type(I, Scalar) :-
  declared_pointee(Address, T), first_scalar(T, Scalar), operand(I, 0, Address), inst(I, _, /load), !known_type(I, _),
  value_ir_type(I, IR), carried_shape(IR, Class, Bytes), source_shape(Scalar, Class, Bytes).
