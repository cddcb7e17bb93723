# The types of the addresses of fields and elements. Optimised code states only byte offsets, so a
# getelementptr is followed down from the type that its base points to.

# A getelementptr, as an instruction or a constant, and its operands.
Decl gep_operand(Gep, Index, Value) descr [private()] bound [/value, /number, /value].

gep_operand(G, N, V) :- gep_offset(G, _), operand(G, N, V).
gep_operand(G, N, V) :- gep_offset(G, _), constant_operand(G, N, V).

into_member(G) :- gep_operand(G, 2, _).

# The step of the innermost variable index, or 0. It must turn out to be the size of an element.
smallest_stride(G, Least) :- gep_stride(G, N, Bytes) |> do fn:group_by(G), let Least = fn:min(Bytes).
stride(G, Bytes) :- smallest_stride(G, Bytes).
stride(G, 0) :- gep_offset(G, _), !gep_stride(G, _, _).

unit(G, IR, Bytes) :- gep_offset(G, _), stated_ir_type(G, IR), ir_type_size(IR, Bytes).
names_struct(G) :- unit(G, IR, _), ir_type(IR, _, /struct).

# The type of the object in which a getelementptr moves.
Decl indexed_object(Gep, Type, Basis) descr [private()] bound [/value, /type, /name].

base_pointee(G, T, Basis) :- gep_operand(G, 0, Base), candidate_pointee(Base, T, Basis).

# A cast of a pointer leaves no instruction, but the struct that is indexed next shows it. Its name is
# weaker than the base's type where the base's struct has no type in the IR: llvm-link gives all
# structs of one layout the name of the first.
named(G, M, T) :- unit(G, IR, _), named_record(IR, T), ir_type(IR, M, _).
has_own_name(M, T) :- named_record(IR, Core), ir_type(IR, M, _), source_core(T, Core).

indexed_object(G, T, /named) :- named(G, _, T).

struct_of_size(T, Part, Bytes) :- leading_part(T, Part), source_aggregate(Part), source_size(Part, Bytes).
same_size(G, Part, Basis) :- base_pointee(G, T, Basis), names_struct(G), unit(G, _, Bytes), struct_of_size(T, Part, Bytes).

indexed_object(G, T, Basis) :- same_size(G, T, Basis), !named(G, _, _).
indexed_object(G, T, Basis) :- same_size(G, T, Basis), named(G, M, _), !has_own_name(M, T).
indexed_object(G, T, Basis) :- base_pointee(G, T, Basis), !names_struct(G).

# Unoptimised code names the type that it indexes, so that must be the pointee or a leading part of it.
exact(G) :- gep_offset(G, _), inst(G, F, _), as_written(F).

unit_fits(G, T, Basis) :- indexed_object(G, T, Basis), names_struct(G).
unit_fits(G, T, Basis) :- indexed_object(G, T, Basis), !exact(G).
unit_fits(G, Part, Basis) :-
  indexed_object(G, T, Basis), exact(G), unit(G, IR, _), carried_shape(IR, Class, Bytes), !source_aggregate(T), leading_scalar(T, Class, Bytes, Part).
unit_fits(G, Part, Basis) :-
  indexed_object(G, T, Basis), exact(G), unit(G, IR, _), carried_shape(IR, Class, Bytes), array_step(T, _, _), leading_scalar(T, Class, Bytes, Part).
unit_fits(G, Part, Basis) :-
  indexed_object(G, T, Basis), exact(G), unit(G, IR, Bytes), ir_type(IR, _, /array), leading_part(T, Part), array_step(Part, _, _),
  source_size(Part, Bytes).
unit_fits(G, Part, Basis) :-
  indexed_object(G, T, Basis), exact(G), unit(G, IR, _), ir_type(IR, _, /array), leading_part(T, Part), open_array(Part).

over(G, T, Size, Basis) :- unit_fits(G, T, Basis), source_size(T, Size).

# Where a unit is a whole object, the first index only picks another one.
in_unit(G, Offset) :-
  gep_operand(G, 1, V), constant_int(V, K), largest_subscript(Most), K < Most, fn:plus(K, Most) > 0,
  unit(G, _, Unit), largest_element(Largest), Unit < Largest, gep_offset(G, Bytes), Offset = fn:minus(Bytes, fn:mult(K, Unit)).
in_unit(G, Offset) :- gep_stride(G, 1, _), gep_offset(G, Offset).

located(G, T, Size, Offset, Basis) :- over(G, T, Size, Basis), unit(G, _, Size), in_unit(G, Offset), Offset >= 0.

# Other units, mostly bytes, may step over scalars. In an aggregate they have to stay inside, or in
# its flexible member: what follows may be anything.
by_bytes(G, T, Size, Bytes, Basis) :- over(G, T, Size, Basis), Size > 0, unit(G, _, Unit), Unit != Size, gep_offset(G, Bytes).

flexible_member(T, Offset) :- record_field(T, Offset, _, Field), open_array(Field).

located(G, T, Size, 0, Basis) :- by_bytes(G, T, Size, Bytes, Basis), source_shape(T, _, _), Rest = fn:mod(Bytes, Size), Rest = 0.
located(G, T, Size, Offset, Basis) :- by_bytes(G, T, Size, Offset, Basis), Offset >= 0, Offset < Size.
located(G, T, Size, Offset, Basis) :- by_bytes(G, T, Size, Offset, Basis), flexible_member(T, From), Offset >= From.

# G lies Offset bytes into a T, and has a Stride that is yet to be explained.
Decl gep_within(Gep, Type, Offset, Stride, Basis) descr [private()] bound [/value, /type, /number, /number, /name].

start(G, T, Offset, 0, Basis) :- located(G, T, Size, Offset, Basis), stride(G, Size).
start(G, T, Offset, Stride, Basis) :- located(G, T, Size, Offset, Basis), stride(G, Stride), Stride != Size.
start(G, T, Offset, Stride, Basis) :- unit_fits(G, T, Basis), open_array(T), gep_offset(G, Offset), Offset >= 0, stride(G, Stride).

# A lifter adds a field's offset to an integer.
word_step(I, Base, Offset) :-
  model_given(/true), from_binary(F), inst(I, F, /add), operand(I, 0, Base), operand(I, 1, C), constant_int(C, Offset), Offset > 0.

gep_operand(I, 0, Base) :- word_step(I, Base, _).

start(I, T, Offset, 0, Basis) :-
  word_step(I, Base, Offset), candidate_pointee(Base, T, Basis), source_aggregate(T), source_size(T, Size), Offset < Size.

gep_within(G, T, Offset, Stride, Basis) :- start(G, T, Offset, Stride, Basis).
gep_within(G, T, Offset, Stride, Basis) :- entered(G, T, Offset, Stride, Basis).

# The walk goes on until no offset and no stride is left. With indices into the type, it goes down
# at least one level: the address of a first field is not that of its struct. No index picks the
# member of a union.
unfinished(G, T, 0, 0, Basis) :- start(G, T, 0, 0, Basis), into_member(G).
unfinished(G, T, Offset, Stride, Basis) :- gep_within(G, T, Offset, Stride, Basis), Offset > 0.
unfinished(G, T, 0, Stride, Basis) :- gep_within(G, T, 0, Stride, Basis), Stride > 0.

# A step of the walk into the field Name of Record.
Decl gep_field(Gep, Record, Name, FieldType, Rest, Stride, Basis) descr [private(), shared()]
  bound [/value, /type, /string, /type, /number, /number, /name].

extent(T, From, To, Name, Field) :- record_field(T, From, Name, Field), source_size(Field, Size), To = fn:plus(From, Size).

gep_field(G, T, Name, Field, Rest, Stride, Basis) :-
  unfinished(G, T, Offset, Stride, Basis), !picks_field(G), extent(T, From, To, Name, Field), From <= Offset, Offset < To,
  Rest = fn:minus(Offset, From).
gep_field(G, T, Name, Field, Rest, Stride, Basis) :-
  unfinished(G, T, Offset, Stride, Basis), record_field(T, From, Name, Field), open_array(Field), From <= Offset, Rest = fn:minus(Offset, From).

# One index into a struct picks one field, whose size the IR states. That tells apart the structs of a union.
field_index(G, K) :- gep_operand(G, 2, V), !gep_operand(G, 3, _), constant_int(V, K).
picked(G, Part) :- field_index(G, K), stated_ir_type(G, IR), ir_type_part(IR, K, Part).
picks_field(G) :- picked(G, _).
picked_field(G, T, Name, Field, Part, Basis) :-
  start(G, T, Offset, 0, Basis), !union_type(T), picked(G, Part), record_field(T, Offset, Name, Field).

gep_field(G, T, Name, Field, 0, 0, Basis) :-
  picked_field(G, T, Name, Field, Part, Basis), carried_shape(Part, Class, Bytes), source_shape(Field, Class, Bytes).
gep_field(G, T, Name, Field, 0, 0, Basis) :-
  picked_field(G, T, Name, Field, Part, Basis), !carried_shape(Part, _, _), source_aggregate(Field).

entered(G, Field, Rest, Stride, Basis) :- gep_field(G, _, _, Field, Rest, Stride, Basis).
entered(G, Element, Rest, 0, Basis) :- unfinished(G, T, Offset, Size, Basis), array_step(T, Element, Size), Rest = fn:mod(Offset, Size).
entered(G, Element, Rest, Stride, Basis) :-
  unfinished(G, T, Offset, Stride, Basis), array_step(T, Element, Size), Stride != Size, Rest = fn:mod(Offset, Size).

derived_type(G, Pointer, Basis) :- entered(G, T, 0, 0, Basis), Pointer = {/pointer_to: T}.
derived_type(G, Pointer, Basis) :- start(G, T, 0, 0, Basis), !into_member(G), Pointer = {/pointer_to: T}.

# A struct that has no variable, such as a temporary or a global of another module.
whole_object(V, IR) :- inst(V, _, /alloca), stated_ir_type(V, IR).
whole_object(V, IR) :- global_variable(V, IR).

derived_type(V, Pointer, /named) :- named_record(IR, T), whole_object(V, IR), Pointer = {/pointer_to: T}.
