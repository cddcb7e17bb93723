# The conversions that rev.ng takes C to make unasked. Each is asked for one function, which keeps
# the work within a module.

Decl asked_conversion(Func, From, To) descr [private()] bound [/func, /type, /type].
Decl implicit_conversion(Func, From, To) descr [private()] bound [/func, /type, /type].

# What a typedef stands for once outer typedefs are expanded as far as the first const.
Decl typedef_stripped(Typedef, Stripped) descr [private()] bound [/type, /type].

typedef_stripped(T, U) :- type_definition(T, /typedef), underlying_type(T, U), !type_definition(U, /typedef).
typedef_stripped(T, Stripped) :- type_definition(T, /typedef), underlying_type(T, U), typedef_stripped(U, Stripped).

const_typedef(T) :- typedef_stripped(T, Stripped), :match_field(Stripped, /const, _).

# The primitive at the end of a chain of typedefs, with its own const but none from the chain.
primitive_end(T, T) :- primitive(T, _, _).
primitive_end(Const, Const) :- primitive(T, _, _), Const = {/const: T}.
primitive_end(T, End) :- typedef_end(T, End).
primitive_end(Const, End) :- typedef_end(T, End), Const = {/const: T}.
typedef_end(T, End) :- type_definition(T, /typedef), underlying_type(T, U), primitive_end(U, End).

# Promotion widens a primitive to four bytes and, unlike C's, keeps its kind.
widened(T, T) :- primitive(T, _, Bytes), Bytes >= 4.
widened(T, Wide) :- primitive(T, Kind, Bytes), Bytes < 4, primitive(Wide, Kind, 4).
promoted_end(T, Wide) :- widened(T, Wide).
promoted_end(Const, WideConst) :- widened(T, Wide), Const = {/const: T}, WideConst = {/const: Wide}.

# The source must be a scalar, but no float and no small enum.
convertible(F, From, To) :- asked_conversion(F, From, To), pointer_to(F, From, _).
convertible(F, From, To) :- asked_conversion(F, From, To), arithmetic_type(From, Kind, Bytes), Kind != /float, Bytes >= 4.
convertible(F, From, To) :- asked_conversion(F, From, To), arithmetic_type(From, Kind, _), Kind != /float, primitive_end(From, _).

tried(F, From, From, To) :- convertible(F, From, To).
tried(F, From, Promoted, To) :- convertible(F, From, To), primitive_end(From, End), promoted_end(End, Promoted).

implicit_conversion(F, From, To) :- tried(F, From, Source, To), allowed(F, Source, To).

# The parts of each type in question.

asked_type(F, T) :- asked_conversion(F, T, _).
asked_type(F, T) :- asked_conversion(F, _, T).

pointer_to(F, T, Pointee) :- asked_type(F, T), :match_field(T, /pointer_to, Pointee).
pointer_to(F, T, Pointee) :- asked_type(F, T), :match_field(T, /const, Core), :match_field(Core, /pointer_to, Pointee).
pointer_to(F, T, Pointee) :- asked_type(F, T), alias_core(T, Core), :match_field(Core, /pointer_to, Pointee).

examined(F, T) :- tried(F, _, T, _).
examined(F, T) :- tried(F, _, _, T).
examined(F, T) :- pointer_to(F, _, T).

stripped(F, T, Stripped) :- examined(F, T), typedef_stripped(T, Stripped).
stripped(F, T, T) :- examined(F, T), !typedef_stripped(T, _).
const_of(F, T, Inner) :- stripped(F, T, Stripped), :match_field(Stripped, /const, Inner).

# A type without outer const and typedefs. rev.ng misses one case: const on a typedef of a type
# without const stays.
bare(F, T, Stripped) :- stripped(F, T, Stripped), !const_of(F, T, _).
bare(F, T, Inner) :- const_of(F, T, Inner), !type_definition(Inner, /typedef).
bare(F, T, Core) :- const_of(F, T, Inner), const_typedef(Inner), typedef_core(Inner, Core).
bare(F, T, Stripped) :- const_of(F, T, Inner), type_definition(Inner, /typedef), !const_typedef(Inner), stripped(F, T, Stripped).

void_type(F, T) :- examined(F, T), primitive_end(T, End), bare_void(End).
bare_void({/primitive: /void, /bytes: 0}).
bare_void({/const: {/primitive: /void, /bytes: 0}}).

# rev.ng's table. No conversion drops const, from a type or from its pointee.

keeps_const(F, From, To) :- tried(F, _, From, To), !const_of(F, From, _).
keeps_const(F, From, To) :- tried(F, _, From, To), const_of(F, To, _).

allowed(F, From, To) :- keeps_const(F, From, To), bare(F, From, Same), bare(F, To, Same).

pointees(F, From, To, A, B) :- keeps_const(F, From, To), pointer_to(F, From, A), pointer_to(F, To, B), !const_of(F, A, _).
pointees(F, From, To, A, B) :- keeps_const(F, From, To), pointer_to(F, From, A), pointer_to(F, To, B), const_of(F, B, _).

allowed(F, From, To) :- pointees(F, From, To, A, B), bare(F, A, Same), bare(F, B, Same).
allowed(F, From, To) :- pointees(F, From, To, _, B), void_type(F, B).

unsigned_like(Kind) :- integer_kind(Kind), Kind != /signed .

numbers(F, From, To, FromKind, FromBytes, ToKind, ToBytes) :-
  keeps_const(F, From, To), arithmetic_type(From, FromKind, FromBytes), arithmetic_type(To, ToKind, ToBytes).

allowed(F, From, To) :-
  numbers(F, From, To, FromKind, FromBytes, ToKind, ToBytes), unsigned_like(FromKind), unsigned_like(ToKind), FromBytes <= ToBytes.
allowed(F, From, To) :- numbers(F, From, To, FromKind, FromBytes, /signed, ToBytes), integer_kind(FromKind), FromBytes < ToBytes.
