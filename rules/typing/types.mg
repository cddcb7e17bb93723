# What the rules need to know of a declared type: what it points to, what it starts with, and what it
# is once spelling is set aside.

# What a declared pointer points to.
Decl type_pointee(Type, Pointee) descr [private()] bound [/type, /type].

type_pointee(T, To) :- source_core(T, Core), :match_field(Core, /pointer_to, To).

# A pointer under a typedef or const.
Decl aliased_pointer(Type, Pointee) descr [private()] bound [/type, /type].

aliased_pointer(T, To) :- type_pointee(T, To), !source_core(T, T).

Decl array_step(Type, Element, Bytes) descr [private()] bound [/type, /type, /number].

element(T, Element) :- source_core(T, Core), :match_field(Core, /array_of, Element).

array_step(T, Element, Bytes) :- element(T, Element), source_size(Element, Bytes), Bytes > 0.

# An array of unknown length, as a flexible member is.
Decl open_array(Type) descr [private()] bound [/type].

open_array(T) :- array_step(T, _, _), !source_size(T, _).

# A field of a struct or union, through typedefs.
Decl record_field(Type, Offset, Name, FieldType) descr [private()] bound [/type, /number, /string, /type].

record_field(T, Offset, Name, Field) :- source_core(T, Core), definition_field(Core, _, Offset, Name, Field).

Decl union_type(Type) descr [private()] bound [/type].

union_type(T) :- source_core(T, Core), type_definition(Core, /union).

# A type, or a part of it that has its address: a first field, a first element, a member of a union.
Decl leading_part(Type, Part) descr [private()] bound [/type, /type].

first_part(T, Part) :- record_field(T, 0, _, Part).
first_part(T, Part) :- array_step(T, Part, _).

leading_part(T, T) :- source_core(T, _).
leading_part(T, Inner) :- first_part(T, Part), leading_part(Part, Inner).

Decl leading_scalar(Type, Class, Bytes, Scalar) descr [private()] bound [/type, /name, /number, /type].

leading_scalar(T, Class, Bytes, Part) :- leading_part(T, Part), source_shape(Part, Class, Bytes).

# What two pointees must share for their pointers to be of one type: typedefs, const and the lengths of
# arrays are dropped at every level. A definition counts by its name, since a model and debug info, or
# two modules, may each have their own. All functions count as one.
Decl essence(Type, Essence) descr [private()] bound [/type, /type].

signature_kind(/prototype).
signature_kind(/raw_prototype).

function_type(Core) :- signature_kind(Kind), type_definition(Core, Kind).

essence(T, Core) :- source_core(T, Core), :match_field(Core, /primitive, _).
essence(T, Core) :- source_core(T, Core), :match_field(Core, /vector_of, _).
essence(T, E) :- source_core(T, Core), :match_field(Core, /name, Name), !function_type(Core), E = {/defined: "name", /name: Name}.
essence(T, E) :- source_core(T, Core), function_type(Core), E = {/defined: "function", /name: "function"}.
essence(T, E) :- element(T, Element), essence(Element, E).
essence(T, E) :- type_pointee(T, To), essence(To, Inner), E = {/pointer_to: Inner}.

Decl void_pointee(Type) descr [private()] bound [/type].

void_pointee(T) :- source_core(T, {/primitive: /void, /bytes: 0}).

Decl void_pointer(Type) descr [private()] bound [/type].

void_pointer(T) :- type_pointee(T, To), void_pointee(To).

Decl read_only(Type) descr [private()] bound [/type].

read_only(T) :- source_core(T, _), :match_field(T, /const, _).
read_only(T) :- underlying_type(T, U), read_only(U).
read_only(T) :- array_step(T, Element, _), read_only(Element).

# An integer type that has a sign. An enum has that of its underlying type.
Decl type_sign(Type, Sign, Bytes) descr [private()] bound [/type, /name, /number].
Decl opposite_sign(Sign, Other) descr [private()] bound [/name, /name].

opposite_sign(/signed, /unsigned).
opposite_sign(/unsigned, /signed).

type_sign(T, Sign, Bytes) :- opposite_sign(Sign, _), arithmetic_type(T, Sign, Bytes).

Decl enum_type(Type) descr [private()] bound [/type].

enum_type(T) :- source_core(T, Core), type_definition(Core, /enum).

# An arithmetic type without its outer const.
Decl unqualified(Type, Plain) descr [private()] bound [/type, /type].

qualified(T, Plain) :- arithmetic_type(T, _, _), :match_field(T, /const, Plain).

unqualified(T, Plain) :- qualified(T, Plain).
unqualified(T, T) :- arithmetic_type(T, _, _), !qualified(T, _).

# The struct or union after which clang named a type of the IR. One without a tag goes by its typedef.
Decl named_record(IRType, Type) descr [private()] bound [/ir_type, /type].

prefix(/struct, "%struct.").
prefix(/struct, "%class.").
prefix(/union, "%union.").

spelling(Text, Bytes, Core) :-
  type_definition(T, _), :match_field(T, /name, Name), source_core(T, Core), type_definition(Core, Kind), prefix(Kind, Prefix),
  definition_size(Core, Bytes), Text = fn:string:concat(Prefix, Name).
namesakes(Text, Bytes, Count) :- spelling(Text, Bytes, Core) |> do fn:group_by(Text, Bytes), let Count = fn:count().

named_record(IR, T) :- ir_type(IR, _, /struct), ir_type_text(IR, Text), ir_type_size(IR, Bytes), namesakes(Text, Bytes, 1), spelling(Text, Bytes, T).
