# What the model, debug info and library prototypes state, as evidence and as pointees.

# The classes of a stated type: /pointer, or /number with its sign.
Decl c_class(Type, Class) descr [private()] bound [/type, /name].

# The stated type of a value, which wins over anything recovered.
Decl stated_value_type(Value, Type) descr [private(), shared()] bound [/value, /type].

# The stated type of a function's slot.
Decl stated_slot_type(Func, Slot, Type) descr [private(), shared()] bound [/func, /slot, /type].

# The struct or other definition that every stated pointer of a class points to.
Decl class_defined(Class, Type) descr [private(), shared()] bound [/pointer_class, /type].

# A rule of expected_by that goes by a prototype.
Decl prototype_rule(Rule) descr [private()] bound [/name].

prototype_rule(Rule) :- rule_rank(Rule, Rank), prototype_ranks(Below), Rank < Below.

stated_slot_type(F, Slot, Type) :- declared_type(F, Slot, Type).
stated_slot_type(F, Slot, Type) :- library_type(F, Slot, Type), !declared_type(F, Slot, _).

known(V, Type) :- known_type(V, Type), !primitive(Type, /generic, _), !spirv_signless(V, _).

of_call(I, Type) :- calls(I, F), stated_slot_type(F, /return, Type), value_ir_type(I, IR), scalar_form(IR, _, _).

stated_value_type(P, Type) :- stated_slot_type(F, N, Type), param(F, N, P).
stated_value_type(I, Type) :- known(I, Type), inst(I, _, _).
stated_value_type(I, Type) :- of_call(I, Type), !known(I, _).

asked(I, V, Type) :- prototype_rule(Rule), telling_expectation(I, N, Type, Rule), operand(I, N, V).
asked(I, V, {/pointer_to: {/primitive: /signed, /bytes: 1}}) :- import_text(I, V).
asked(I, V, Type) :- override_type(I, N, Type), operand(I, N, V).

mentioned(Type) :- stated_slot_type(_, _, Type).
mentioned(Type) :- stated_value_type(_, Type).
mentioned(Type) :- asked(_, _, Type).
mentioned(Type) :- modelled(_, _, Type).
mentioned(Type) :- stated_pointee(_, Type).

# A type without its outer typedefs and const.
wrapped(Type, Inner) :- mentioned(Type), :match_field(Type, /const, Inner).
wrapped(Type, Inner) :- mentioned(Type), typedef_core(Type, Inner).
mentioned(Inner) :- wrapped(_, Inner).

inner(Type, Type) :- mentioned(Type).
inner(Type, Core) :- wrapped(Type, Inner), inner(Inner, Core).

stated_pointee(Type, Target) :- inner(Type, Core), :match_field(Core, /pointer_to, Target).

integer(/number).
integer(/signed).
integer(/unsigned).

c_class(Type, /pointer) :- stated_pointee(Type, _).
c_class(Type, /number) :- mentioned(Type), arithmetic_type(Type, Kind, _), integer(Kind).
c_class(Type, Kind) :- mentioned(Type), arithmetic_type(Type, Kind, _), integer(Kind).

declares(/signed, /declared_signed).
declares(/unsigned, /declared_unsigned).
declares(/pointer, /declared_pointer).
declares(/number, /declared_number).

says(Type, Name) :- c_class(Type, Class), declares(Class, Name).

value_shows(V, Name, V) :- stated_value_type(V, Type), integer_value(V, _), says(Type, Name).
subject_shows(S, Name, F) :- stated_slot_type(F, /return, Type), result_subject(F, S), says(Type, Name).

points_at(V, Target, V) :- stated_value_type(V, Type), stated_pointee(Type, Target).
points_at(V, Target, I) :- asked(I, V, Type), stated_pointee(Type, Target).

claimed(C, Target, Place) :- points_at(V, Target, Place), variable_of(V, X), pointer_of(X, P), pointee_class(P, C).

aggregate(/struct).
aggregate(/union).
aggregate(/prototype).

defined(C, Core) :- claimed(C, Target, _), inner(Target, Core), type_definition(Core, Kind), aggregate(Kind).
definitions(C, Count) :- defined(C, Type) |> do fn:group_by(C), let Count = fn:count().

class_defined(C, Type) :- declared_namesake(C, Type).
class_defined(C, Type) :- definitions(C, 1), defined(C, Type), !declared_namesake(C, _).

# A stated struct types the cells of the pointers that claim it.
modelled(S, Offset, Type) :- definition_field(S, _, Offset, _, Type), type_definition(S, /struct).

subject_shows(Cell, Name, Place) :-
  class_defined(C, S), cell_access(Place, C, Offset, Form, Bytes), modelled(S, Offset, Type), says(Type, Name),
  cell_subject(Cell, C, Offset, Form, Bytes).

# An argument that a prototype takes as a pointer to characters.
Decl text_argument(Value) descr [private(), shared()] bound [/value].

text_argument(V) :- asked(_, V, Type), stated_pointee(Type, Target), arithmetic_type(Target, _, 1).

form_of(/signed, /integer).
form_of(/unsigned, /integer).
form_of(/float, /float).

element(C, Kind, Bytes, Place) :- claimed(C, Target, Place), arithmetic_type(Target, Kind, Bytes).
lifted_word(Bytes) :- scalar_form(_, /word, Bytes).

stated_scalars(C, Form, Bytes) :- element(C, Kind, Bytes, _), form_of(Kind, Form), !lifted_word(Bytes).
stated_scalars(C, /float, Bytes) :- element(C, /float, Bytes, _).
stated_scalars(C, /word, Bytes) :- element(C, Kind, Bytes, _), form_of(Kind, /integer), lifted_word(Bytes).

by_element(/signed, /signed_element).
by_element(/unsigned, /unsigned_element).

subject_shows(Cell, Name, Place) :-
  element(C, Kind, Bytes, Place), by_element(Kind, Name), scalar_class(C, Form, Bytes), cell_subject(Cell, C, 0, Form, Bytes).
subject_shows(Cell, /number_prototype, Place) :-
  element(C, _, Bytes, Place), scalar_class(C, /word, Bytes), cell_subject(Cell, C, 0, /word, Bytes).
