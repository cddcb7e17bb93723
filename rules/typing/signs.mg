# C's rules for integers. Signs go up from the operands to each operation. A value that gets none so,
# such as a conversion or an operation on constants, is open, and takes the sign that its uses want.

# A value that is neither declared nor computed here: recovery may know it.
leaf(V, F) :- integer(V, F, _), !known_type(V, _), !operation(V, _, _), !fixed_sign(V, _, _), !conversion(V, _, _, _).

# The signs that a value brings to an operation. /unsure stands for one that may be either.
# An enum brings none, since C and C++ promote it differently.
brings(V, Sign) :- integer(V, _, _), known_type(V, T), type_sign(T, Sign, _), !enum_type(T), !promoted_bit_field(V).
brings(V, /signed) :- promoted_bit_field(V).
brings(V, /unsure) :- integer(V, _, _), known_type(V, T), !type_sign(T, _, _).
brings(I, Sign) :- meets(I, Sign), integer(I, _, _), !known_type(I, _).

# Only in unoptimised code is a recovered sign that of a variable of the source.
recovered_sign(V, Sign) :- integer(V, _, _), recovered_value_type(V, T), type_sign(T, Sign, _).
trusted(V, Sign) :- leaf(V, F), !described(F), as_written(F), recovered_sign(V, Sign).

brings(V, Sign) :- trusted(V, Sign).
brings(V, /unsure) :- leaf(V, F), !described(F), !trusted(V, _).

meets(I, Sign) :- fixed_sign(I, Sign, _).
meets(I, Sign) :- common_operand(I, _, V), brings(V, Sign), !fixed_sign(I, _, _).

# An operation on promoted values is an int, unless one of them may have been cast to unsigned instead.
promoted(I, /surely) :- common_operand(I, _, V), promotion(V), unwritten_cast(V).
promoted(I, /perhaps) :- common_operand(I, _, V), promotion(V), !unwritten_cast(V).
promoted(I, How) :- common_operand(I, _, V), promoted(V, How), !known_type(V, _).

# C's usual arithmetic conversions: unsigned wins.
Decl given_sign(Inst, Sign) descr [private()] bound [/inst, /name].

given_sign(I, /unsigned) :- meets(I, /unsigned).
given_sign(I, /signed) :- meets(I, /signed), !meets(I, /unsigned), !meets(I, /unsure).
given_sign(I, /signed) :- promoted(I, /surely), !promoted(I, /perhaps), !meets(I, _).

Decl open_value(Value) descr [private()] bound [/value].

open_value(V) :- integer(V, _, _), !known_type(V, _), !brings(V, _), !given_sign(V, _).

# What is settled before the open values are. A phi works in its declared type.
settled(I, Sign) :- operation(I, _, _), declared_operation(I), known_type(I, T), type_sign(T, Sign, _).
settled(I, Sign) :- given_sign(I, Sign), !declared_operation(I).
settled(I, Sign) :- meets(I, /unsure), !given_sign(I, _), !known_type(I, _), recovered_sign(I, Sign).

declared_operation(I) :- chooses(I, _, _), known_type(I, _).
declared_operation(I) :- operation(I, _, _), integer(I, _, _), known_type(I, _), !given_sign(I, _).

# The signs that uses want of an open value.
Decl wanted_sign(Value, Sign, User) descr [private()] bound [/value, /name, /inst].

wanted_sign(V, Sign, I) :- open_value(V), operand(I, N, V), any_receiver(I, N, T), type_sign(T, Sign, _).
wanted_sign(V, Sign, I) :- open_value(V), operand(I, N, V), surely_reads(I, N, Sign), !receives(I, N, _).
wanted_sign(V, Sign, I) :- open_value(V), common_operand(I, N, V), settled(I, Sign), !receives(I, N, _).
wanted_sign(V, Sign, I) :- open_value(V), common_operand(I, _, V), wanted_sign(I, Sign, _).

# The calls of a function that is only declared have one type: the one that most uses want.
Decl direct_call(Inst, Callee) descr [private()] bound [/inst, /func].

direct_call(I, Callee) :- call_site(I, Callee, _, _), function(Callee, _), !intrinsic_name(Callee, _).

votes(Callee, Sign, Count) :- direct_call(V, Callee), wanted_sign(V, Sign, I) |> do fn:group_by(Callee, Sign), let Count = fn:count().
outvoted(Callee, Sign) :- votes(Callee, Sign, For), opposite_sign(Sign, Other), votes(Callee, Other, Against), For <= Against.

used_sign(V, Sign) :- open_value(V), direct_call(V, Callee), votes(Callee, Sign, _), !outvoted(Callee, Sign).
used_sign(V, Sign) :- wanted_sign(V, Sign, _), opposite_sign(Sign, Other), !wanted_sign(V, Other, _), !direct_call(V, _).

# Where the uses do not tell, the likeliest reading of the instruction does.
leans(I, /signed) :- promotion(I).
leans(I, Sign) :- conversion(I, _, Opcode, _), extension_sign(Opcode, Sign), !promotion(I), !optimiser_reads(I, 0).
leans(I, /unsigned) :- conversion(I, _, /ptrtoint, _), !subtracted(I).
leans(I, /signed) :- subtracted(I).
leans(V, Sign) :- known_type(V, T), enum_type(T), type_sign(T, Sign, _).
leans(I, Sign) :- common_operand(I, _, V), leans(V, Sign), !meets(I, _).

subtracted(V) :- pointer_difference(I), operand(I, _, V).

likeliest(V, /unsigned) :- leans(V, /unsigned).
likeliest(V, /signed) :- leans(V, /signed), !leans(V, /unsigned).
likeliest(I, /signed) :- operation(I, F, Bytes), as_written(F), int_bytes(Bytes), !varies(I).

# A function whose result is tested against a constant returns a truth value or a status, and so an int.
likeliest(V, /signed) :- direct_call(V, Callee), tested(Callee), open_value(V), integer(V, _, Bytes), int_bytes(Bytes).

tested(Callee) :- direct_call(V, Callee), open_value(V), common_operand(I, _, V), inst(I, _, /icmp), operand(I, 1, C), constant_kind(C, /int).

# The same without debug info, for a function that is only declared, if no call of it shows a sign.
outside_call(V, Callee) :-
  leaf(V, F), as_written(F), !described(F), direct_call(V, Callee), integer(V, _, Bytes), int_bytes(Bytes), !linked_body(V).
linked_body(V) :- calls(V, F), basic_block(_, F, 0).
shows_sign(Callee) :- outside_call(V, Callee), recovered_value_type(V, _), subject_of(V, S), favoured_class(S, /unsigned, _).
returns_status(Callee) :- outside_call(V, Callee), common_operand(I, _, V), inst(I, _, /icmp), operand(I, 1, C), constant_kind(C, /int).

status_call(V) :- outside_call(V, Callee), returns_status(Callee), !shows_sign(Callee), !recovered_sign(V, _).

varies(I) :- common_operand(I, _, V), !constant_kind(V, _).

# The 1 of a mask 1 << n is written with the sign of what it masks, so the mask is no surer than that.
beside_unsure(V) :- inst(V, _, /shl), !varies(V), common_operand(I, _, V), meets(I, /unsure).

# The sign of a computed value, or of the type in which a comparison works, and its origin.
Decl computed_sign(Value, Sign, Origin) descr [private()] bound [/value, /name, /name].

computed_sign(I, Sign, Why) :- settled(I, Sign), fixed_sign(I, Sign, Why).
computed_sign(I, Sign, /arithmetic) :- settled(I, Sign), given_sign(I, Sign), !fixed_sign(I, _, _).
computed_sign(I, Sign, /variable) :- settled(I, Sign), declared_operation(I), !given_sign(I, Sign).
computed_sign(V, Sign, /use) :- used_sign(V, Sign), !param(_, _, V).
computed_sign(V, Sign, /likeliest) :- open_value(V), !used_sign(V, _), likeliest(V, Sign), !beside_unsure(V).
computed_sign(V, /signed, /likeliest) :- status_call(V).
computed_sign(I, Sign, /likeliest) :- inst(I, _, /icmp), operation(I, _, _), !meets(I, _), !given_sign(I, _), likeliest(I, Sign).

# The type that has that sign. It keeps the typedef of its operands or its receiver, if they have one name.
Decl computed_type(Value, Type) descr [private()] bound [/value, /type].

name_of(V, Plain) :- integer(V, _, _), known_type(V, T), unqualified(T, Plain), !enum_type(T), !read_only(Plain).
name_of(I, T) :- named_operands(I, T), !known_type(I, _).
named_operands(I, T) :- common_operand(I, _, V), name_of(V, T).

offered_name(I, T) :- named_operands(I, T), computed_sign(I, Sign, _), type_sign(T, Sign, _).
offered_name(V, Plain) :-
  computed_sign(V, Sign, /use), operand(I, N, V), receives(I, N, T), type_sign(T, Sign, Bytes), integer(V, _, Bytes), unqualified(T, Plain).
offered_name(V, T) :-
  computed_sign(V, Sign, /use), common_operand(I, _, V), named_operands(I, T), type_sign(T, Sign, _).
offered_names(V, Count) :- offered_name(V, T) |> do fn:group_by(V), let Count = fn:count().

works_in(V, Bytes) :- integer(V, _, Bytes).
works_in(I, Bytes) :- operation(I, _, Bytes).

computed_type(V, T) :- offered_names(V, 1), offered_name(V, T).
computed_type(V, T) :- computed_sign(V, Sign, _), !offered_names(V, 1), works_in(V, Bytes), primitive(T, Sign, Bytes).
