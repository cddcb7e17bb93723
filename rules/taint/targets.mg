# What a call through a pointer may run. The pointer is followed back, through copies, calls and
# holders, to functions. A holder is a member of every struct of one name, or a whole variable.

Decl pointer_target(Inst, Func) descr [private()] bound [/inst, /func].

# A call whose pointer leads to some function, followed or not.
Decl has_target(Inst) descr [private()] bound [/inst].

holder(I, Holder) :- memory_access(I, _, Address), address_moved(I), member_address(Address, Name, Offset), Holder = {/struct: Name, /at: Offset}.
holder(I, Holder) :-
  memory_access(I, _, Address), address_moved(I), !member_address(Address, _, _), rooted_address(Address, Root, Offset, /exact),
  root_struct(Root, Name), Holder = {/struct: Name, /at: Offset}.
holder(I, Holder) :-
  memory_access(I, _, Address), address_moved(I), !member_address(Address, _, _), rooted_address(Address, Root, _, _), variable_of_type(Root, _),
  Holder = {/root: Root, /at: /whole}.

address_moved(I) :- memory_access(I, /read, _), address_like(I).
address_moved(I) :- memory_access(I, /write, _), operand(I, 0, V), address_like(V).
address_moved(I) :- memory_access(I, /write, _), operand(I, 0, V), function(V, _).

# The parts of a constant that lead to a function, and the global that each is in.
leads_to_function(C) :- may_name_function(C, _).
leads_to_function(Whole) :- leads_to_function(C), constant_element(Whole, _, _, C).

inside(G, 0, C) :- global_initializer(G, C), leads_to_function(C).
inside(G, Sum, Part) :- inside(G, Offset, C), constant_element(C, _, Bytes, Part), leads_to_function(Part), Sum = fn:plus(Offset, Bytes).

comes_from(To, From) :- copy_flow(From, To, _), address_like(To).
comes_from(I, Holder) :- holder(I, Holder), inst(I, _, /load), !table_entry(I, _, _).

# One entry of a table is not taken for the others.
at_entry(I, G, Offset) :- memory_access(I, _, Address), rooted_address(Address, G, Offset, /exact), inside(G, Offset, C), may_name_function(C, _).
table_entry(I, G, Offset) :- at_entry(I, G, Offset), inst(I, _, /load), global_variable(G, IR), ir_type(IR, _, /array).

comes_from(I, C) :- table_entry(I, G, Offset), inside(G, Offset, C).
comes_from(I, V) :- table_entry(I, G, Offset), at_entry(Store, G, Offset), inst(Store, _, /store), operand(Store, 0, V).

comes_from(Holder, V) :- holder(I, Holder), inst(I, _, /store), operand(I, 0, V).
comes_from(Holder, C) :- inside(G, _, C), may_name_function(C, _), linked_global(G, Canonical), Holder = {/root: Canonical, /at: /whole}.
comes_from(Holder, C) :-
  inside(_, _, Whole), value_ir_type(Whole, IR), struct_named(IR, Name), constant_element(Whole, _, Offset, C), may_name_function(C, _),
  Holder = {/struct: Name, /at: Offset}.

# Calls that load their pointer from one holder share the search.
held(I, Holder) :- called_pointer(I, Pointer), value_origin(Pointer, Load), holder(Load, Holder), inst(Load, _, /load), !table_entry(Load, _, _).

start(I, Holder) :- held(I, Holder), !virtual_call(I, _, _).
start(I, Pointer) :- called_pointer(I, Pointer), !held(I, _), !virtual_call(I, _, _).

origin(Start, Start) :- start(_, Start).
origin(Object, Object) :- virtual_call(_, Object, _).
origin(Start, From) :- origin(Start, To), comes_from(To, From), fruitful(From).

# Most addresses come from no function and no constructor, and are not followed for each call.
fruitful(V) :- drawn(V), may_name_function(V, _).
fruitful(Root) :- drawn(Root), class(Root, _, _).
fruitful(To) :- fruitful(From), comes_from(To, From), drawn(To).

drawn(Pointer) :- called_pointer(_, Pointer).
drawn(Object) :- virtual_call(_, Object, _).
drawn(From) :- drawn(To), comes_from(To, From).

comes_from(P, V) :- drawn(P), param(F, N, P), may_call(Call, F), passes(Call, N, V).
comes_from(Call, V) :- drawn(Call), may_call(Call, F), returned_value(F, V).

named(Start, F) :- origin(Start, V), may_name_function(V, F).

# A virtual call loads its function from a table that it loads from its object.
table_of(G) :- module_symbol(G, _, Name, _, /defined), :string:starts_with(Name, "_ZTV"), global_variable(G, _).

has_tables(/true) :- table_of(_).

virtual_call(I, Object, Slot) :-
  has_tables(/true), called_pointer(I, Pointer), memory_access(Pointer, /read, Entry), rooted_address(Entry, Table, Slot, /exact),
  memory_access(Table, /read, Object), passes(I, _, Object), !member_address(Entry, _, _).

# A constructor stores the address of its class's table, after its bases have stored theirs.
stores_table(Root, G, Start) :-
  table_of(G), rooted_address(V, G, Start, /exact), operand(I, 0, V), memory_access(I, /write, Address), rooted_address(Address, Root, 0, /exact).

class(Root, G, Start) :- stores_table(Root, G, Start), !param(_, _, Root).
class(Root, G, Start) :-
  stores_table(This, G, Start), param(F, 0, This), may_call(Call, F), passes(Call, 0, V), rooted_address(V, Root, 0, /exact), !param(_, _, Root).

known_class(I, G, Start) :- virtual_call(I, Object, _), origin(Object, Root), class(Root, G, Start).

possible_class(I, G, Start) :- known_class(I, G, Start).
possible_class(I, G, Start) :- virtual_call(I, _, _), !known_class(I, _, _), stores_table(_, G, Start).

overriding(I, F) :- virtual_call(I, _, Slot), possible_class(I, G, Start), inside(G, fn:plus(Start, Slot), C), may_name_function(C, F).

search(I, Start) :- start(I, Start).
search(I, {/root: I, /at: 0}) :- virtual_call(I, _, _).

found(Start, F) :- named(Start, F).
found({/root: I, /at: 0}, F) :- overriding(I, F).

has_target(I) :- search(I, Start), found(Start, _).

# The signatures of lifted code are guesses, so any fits.
wanted(I, Start, "") :- search(I, Start), stated_ir_type(I, Used), ir_type(Used, M, _), lifted_module(M).
wanted(I, Start, Shape) :- search(I, Start), stated_ir_type(I, Used), ir_type(Used, M, _), !lifted_module(M), signature_shape(Used, Shape).

fitting(Start, "", F) :- wanted(_, Start, ""), found(Start, F).
fitting(Start, Shape, F) :- found(Start, F), function_ir_type(F, Own), signature_shape(Own, Shape).

targets(Start, Shape, Count) :- fitting(Start, Shape, F) |> do fn:group_by(Start, Shape), let Count = fn:count().

few(I, Start, Shape) :- wanted(I, Start, Shape), targets(Start, Shape, Count), most_targets(Most), Count <= Most.

pointer_target(I, F) :- few(I, Start, Shape), fitting(Start, Shape, F).
