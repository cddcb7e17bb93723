# Where each value's type comes from, in the source's terms.

origin_reason(/override,   "An override_value_type rule of yours says so.").
origin_reason(/parameter,  "It is declared so, as the parameter").
origin_reason(/variable,   "It is declared so, as the variable").
origin_reason(/function,   "It is the address of the function").
origin_reason(/result,     "It has the declared result type of").
origin_reason(/returned,   "It holds the result, and has the declared result type of").
origin_reason(/field,      "It is the address of the field").
origin_reason(/element,    "It is the address of an element of").
origin_reason(/struct,     "Its type in the IR is named after the struct").
origin_reason(/bit_field,  "It is read from the bit-field").
origin_reason(/load,       "It is read from").
origin_reason(/copy,       "It is, or may be, a copy of").
origin_reason(/comparison, "It is a truth value, as a comparison gives.").
origin_reason(/operation,  "The opcode fixes the sign of its result.").
origin_reason(/no_wrap,    "The compiler marked it nsw, as it marks only signed arithmetic.").
origin_reason(/wraps,      "The compiler marks signed arithmetic nsw, and left this unmarked.").
origin_reason(/difference, "A difference of two pointers is signed.").
origin_reason(/arithmetic, "C computes in the common type of the operands, which is that of").
origin_reason(/use,        "The IR does not show its type, so it has the one that this use takes:").
origin_reason(/likeliest,  "Neither the IR nor a use shows its sign, so it has the likeliest one in C.").
origin_reason(/first_member, "It is read from a union, and no use shows which member: this is the first that fits.").
origin_reason(/recovered,  "Nothing declares it, so it is recovered from the whole program.").
origin_reason(/model,      "rev.ng's rules give it this type, from the model and the instruction.").
origin_reason(/declared,   "The module declares it so.").
origin_reason(/ir_type,    "Nothing states a type, so it has only what its IR type tells.").

# Names.

own_name(V, Name) :- first_variable(V, Name, _).
own_name(F, Name) :- function(F, Name).
own_name(G, Name) :- global_variable(G, _), module_symbol(G, _, Name, _, _), !first_variable(G, _, _).

# Without optimisation, a parameter's name is that of the slot in which it is kept.
kept_in(V, Slot) :-
  param(F, _, V), !first_variable(V, _, _), debug_parameter(F, _, /address, Slot), operand(I, 0, V), operand(I, 1, Slot), inst(I, F, /store).
first_slot(V, First) :- kept_in(V, Slot) |> do fn:group_by(V), let First = fn:min(Slot).

own_name(V, Name) :- first_slot(V, Slot), first_variable(Slot, Name, _).

field_name(G, Name) :-
  known_type(G, Pointer), :match_field(Pointer, /pointer_to, Field), gep_field(G, Record, Own, Field, 0, 0, _), source_core(Record, Core),
  :match_field(Core, /name, Outer), Name = fn:string:concat(Outer, ".", Own).

# A first field is loaded through the address of its struct.
field_name(I, Name) :-
  inst(I, _, /load), followed(I), followed_type(I, T), operand(I, 0, Address), candidate_pointee(Address, Object, _), leading_part(Object, Part),
  record_field(Part, 0, Own, T), source_core(Part, Core), :match_field(Core, /name, Outer), Name = fn:string:concat(Outer, ".", Own).
field(G, First) :- field_name(G, Name) |> do fn:group_by(G), let First = fn:least(Name).

direct_name(G, Name) :- field(G, Name).
direct_name(V, Name) :- own_name(V, Name), !field(V, _).

name(V, Name) :- direct_name(V, Name).
name(I, Name) :- inst(I, _, /load), !direct_name(I, _), operand(I, 0, Address), direct_name(Address, Name).

# Each origin, and the value whose name goes with it.

followed(V) :- followed_type(V, _), !declared_value(V, _, _, _).

loaded_name(I, Last) :- followed(I), typed_access(I, _, _, _), name(I, Name), Name != "", Last = fn:string:capture(Name, "[^.]*$").

first_source(V, First) :- followed(V), pointer_source(V, Source), followed_type(Source, T) |> do fn:group_by(V), let First = fn:min(Source).
first_operand(I, First) :-
  inferred_type(I, T, /arithmetic), type_sign(T, Sign, Bytes), common_operand(I, N, V), value_sign(V, Sign)
  |> do fn:group_by(I), let First = fn:min(V).

wanting(V, I) :- inferred_type(V, _, /use), wanted_sign(V, _, I).
wanting(V, I) :- inferred_type(V, _, /use), wanted_pointer(V, _, I).
first_use(V, First) :- wanting(V, I) |> do fn:group_by(V), let First = fn:min(I).

named_after(V, Origin, Source, Source) :- declared_value(V, _, Origin, Source), Origin != /parameter, known_type(V, _).
named_after(V, /parameter, F, V) :- declared_value(V, _, /parameter, F), known_type(V, _).
named_after(G, /field, Base, G) :- followed(G), gep_operand(G, 0, Base), field(G, _).
named_after(G, /element, Base, Base) :- followed(G), gep_operand(G, 0, Base), !field(G, _).
named_after(I, /load, Address, I) :- followed(I), typed_access(I, _, Address, _).
named_after(I, /result, Callee, Callee) :- followed(I), call_site(I, Callee, _, _), !pointer_source(I, _).
named_after(V, /copy, Source, Source) :- first_source(V, Source).
named_after(I, /arithmetic, V, V) :- first_operand(I, V).

explained(V, Origin, Source, Name) :- named_after(V, Origin, Source, Named), name(Named, Name).
explained(V, Origin, Source, "") :- named_after(V, Origin, Source, Named), !name(Named, _).
explained(V, /use, I, "") :- first_use(V, I).
explained(V, /bit_field, V, Name) :- bit_field_value(V, _, Name), !followed_type(V, _).
explained(V, /struct, V, Name) :- followed(V), stated_or_held(V, IR), named_record(IR, T), :match_field(T, /name, Name).

stated_or_held(V, IR) :- inst(V, _, /alloca), stated_ir_type(V, IR).
stated_or_held(V, IR) :- global_variable(V, IR).

type_origin(V, Origin, Source, Name) :- explained(V, Origin, Source, Name).
type_origin(V, Origin, V, "") :- inferred_type(V, _, Origin), !explained(V, _, _, _).
type_origin(V, /copy, V, "") :- followed(V), !explained(V, _, _, _).
type_origin(V, /recovered, V, "") :- left_to_recovery(V).
type_origin(V, /ir_type, V, "") :- bare_value(V, _).
type_origin(V, /model, V, "") :- revng_value(V), value_type(V, _), !explained(V, _, _, _).
type_origin(V, /declared, V, "") :- spirv_typed(V, _), known_type(V, _), !left_to_recovery(V), !explained(V, _, _, _).
