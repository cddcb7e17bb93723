# The region of memory that each access touches.

# An offset in bytes, or all that lies behind an address.
Decl extent(Extent) descr [sort(), private()] bound [/number] bound [fn:Singleton(/whole)].

# A value, a part of what one root points to, or a member of every struct of one name.
Decl flow_node(Node) descr [sort(), private(), shared()]
  bound [/value] bound [.Struct</root: /value, /at: /extent>] bound [.Struct</struct: /string, /at: /number>].

# The program, or a function that gets the address, does /read or /write the region that lies At behind it.
Decl touched_region(Access, Address, At, Region) descr [private(), shared()] bound [/name, /value, /extent, /flow_node].

# Some access does /read or /write a part of what a root points to.
Decl root_part(Access, Root, At, Region) descr [private()] bound [/name, /value, /extent, /flow_node].

# The region of a load or store.
Decl accessed_region(Inst, Region) descr [private(), shared()] bound [/inst, /flow_node].

# A region that outlives calls, so that what is put there may come out in any function.
Decl lasting_region(Region) descr [private(), shared()] bound [/flow_node].

# A load or store, other than of a stack slot.
Decl memory_access(Inst, Access, Address) descr [private()] bound [/inst, /name, /value].

# A memcpy that may copy one struct to another.
Decl struct_copy(Inst, To, From) descr [private()] bound [/inst, /value, /value].

memory_access(I, /read, Address) :- inst(I, _, /load), operand(I, 0, Address), !stack_slot(Address).
memory_access(I, /write, Address) :- inst(I, _, /store), operand(I, 1, Address), !stack_slot(Address).

# A local or global variable in memory, and what it holds.
Decl variable_of_type(Variable, IRType) descr [private()] bound [/value, /ir_type].

variable_of_type(A, IR) :- inst(A, _, /alloca), !stack_slot(A), stated_ir_type(A, IR).
variable_of_type(G, IR) :- linked_global(G, G), global_variable(G, IR).

# A scalar, array or container is one region. The types of a lifter's variables say nothing.
flat(V) :- variable_of_type(V, IR), ir_type(IR, M, Kind), Kind != /struct, !lifted_module(M).
flat(V) :- variable_of_type(V, IR), library_struct(IR).

# The struct that a root points to, for the accesses that do not say. A variable's first member needs no
# getelementptr, and optimised code has only offsets, so there the typing names the struct.
Decl root_struct(Root, Name) descr [private()] bound [/value, /string].

root_struct(V, Name) :- variable_of_type(V, IR), struct_named(IR, Name).
root_struct(Root, Name) :- optimised_root(Root), value_type(Root, T), points_to_struct(T, Name), !names_members(Root).

optimised_root(Root) :- rooted_address(Root, Root, _, _), inst(Root, F, Opcode), Opcode != /alloca, function_level(F, /optimised).
optimised_root(P) :- rooted_address(P, P, _, _), param(F, _, P), function_level(F, /optimised).
names_members(Root) :- rooted_address(Gep, Root, _, /exact), selects_member(Gep, _, _).

struct_type(T) :- type_definition(T, /struct).
struct_type(T) :- recovered_struct(T, _).

pointer_type(T, T) :- optimised_root(Root), value_type(Root, T).
pointer_type(T, Core) :- pointer_type(T, Alias), alias_core(Alias, Core).
pointer_type(T, Core) :- pointer_type(T, Qualified), :match_field(Qualified, /const, Core).
pointee(T, To) :- pointer_type(T, Pointer), :match_field(Pointer, /pointer_to, To).
pointee(T, Core) :- pointee(T, Alias), alias_core(Alias, Core).
pointee(T, Core) :- pointee(T, Qualified), :match_field(Qualified, /const, Core).

# Clang calls a struct without a name by that of its typedef.
nameless(S) :- pointee(_, S), type_definition(S, /struct), :match_field(S, /name, Own), :string:matches(Own, "struct_[0-9a-f]{8}").
typedef_name(S, First) :-
  nameless(S), alias_core(Alias, S), :match_field(Alias, /name, Name) |> do fn:group_by(S), let First = fn:least(Name).

own_name(S, Name) :- typedef_name(S, Name).
own_name(S, Name) :- pointee(_, S), struct_type(S), !typedef_name(S, _), :match_field(S, /name, Name), Name != "".

points_to_struct(T, Name) :- pointee(T, S), own_name(S, Own), Name = fn:string:concat("%struct.", Own).

at_start(V, Root) :- rooted_address(V, Root, 0, /exact), !member_address(V, _, _).

# Roots that may point into a struct that something else points into too.
aliased(Root) :- rooted_address(Root, Root, _, _), !inst(Root, _, /alloca), !param(_, _, Root).
aliased(V) :- flat(V).
aliased(Root) :- rooted_address(_, Root, _, /indexed).
aliased(Root) :- memory_access(I, /write, _), operand(I, 0, V), rooted_address(V, Root, _, _).
aliased(Root) :- returned_value(_, V), rooted_address(V, Root, _, _).
aliased(P) :- outside_callers(F), param(F, _, P).
aliased(P) :- function_address_taken(F), param(F, _, P).
aliased(P) :- param(F, _, P), !entered_callee(_, F).

# A small struct is passed in a register, as one number that covers several members.
aliased(A) :-
  variable_of_type(A, Struct), ir_type_offset(Struct, 1, Second), at_start(Address, A), memory_use(_, Address, IR), ir_type_size(IR, Bytes),
  Bytes > Second.

copied_from(V) :- rooted_address(V, Root, _, _), !flat(Root), !constant_global(Root).
struct_copy(I, To, From) :- copies_bytes(I, To, From), copied_from(From), copied_from(To).

handed(V, P) :- entered_callee(I, F), passes(I, N, V), param(F, N, P), address_like(P).
handed(From, To) :- struct_copy(_, To, From).

paired(A, B) :- handed(V, W), rooted_address(V, A, _, _), rooted_address(W, B, _, _).

aliased(Root) :- handed(V, _), rooted_address(V, Root, _, _), !at_start(V, Root).
aliased(Root) :- struct_copy(_, V, _), rooted_address(V, Root, _, _), !at_start(V, Root).
aliased(B) :- aliased(A), paired(A, B).
aliased(A) :- aliased(B), paired(A, B).

# A function that looks in front of the address that it is given is an allocator's. What it keeps in
# the memory is not the program's data.
Decl has_header(Parameter) descr [private()] bound [/value].

before_root(Address, Root) :- rooted_address(Address, Root, Offset, /exact), Offset < 0.

has_header(P) :- before_root(Address, P), param(_, _, P), memory_access(_, /read, Address).

# What is asked of each address.
reaches(Access, Address, 0) :- memory_access(_, Access, Address).
reaches(/write, Buffer, At) :- library_writes(_, Buffer, At).
reaches(/read, From, /whole) :- library_step(_, From, _, /fill).
reaches(Access, V, At) :- root_part(Access, P, At, _), !has_header(P), param(F, N, P), entered_callee(I, F), passes(I, N, V).
reaches(/read, From, At) :- struct_copy(_, To, From), at_start(To, Root), root_part(/read, Root, At, _).
reaches(/write, To, At) :- struct_copy(_, To, From), at_start(From, Root), root_part(/write, Root, At, _).

# An address goes by its member's name, or else by its root. How is then /member for that of a local struct.
Decl by_name(Address, Struct, Offset) descr [private()] bound [/value, /string, /number].
Decl by_root(Address, Root, Offset, How) descr [private()] bound [/value, /value, /number, /name].

by_name(V, Name, Offset) :- member_address(V, Name, Offset), rooted_address(V, Root, _, _), aliased(Root).

by_root(V, Root, Offset, How) :- rooted_address(V, Root, Offset, How), !member_address(V, _, _), !flat(Root).
by_root(V, Root, Offset, /member) :- rooted_address(V, Root, Offset, _), member_address(V, _, _), !aliased(Root).

# Offsets do not add up behind a parameter, where recursion would make them grow without end.
adds_up(V, Root, Offset) :- by_root(V, Root, Offset, /exact), Offset != 0, !param(_, _, Root).

lands(Access, V, At, Root, At) :- reaches(Access, V, At), by_root(V, Root, 0, /exact).
lands(Access, V, At, Root, /whole) :- reaches(Access, V, At), by_root(V, Root, 0, /indexed).
lands(Access, V, At, Root, 0) :- reaches(Access, V, At), by_root(V, Root, 0, /member).
lands(Access, V, At, Root, Offset) :- reaches(Access, V, At), by_root(V, Root, Offset, _), Offset != 0, !adds_up(V, Root, Offset).
lands(Access, V, /whole, Root, Offset) :- reaches(Access, V, /whole), adds_up(V, Root, Offset).
lands(Access, V, At, Root, Sum) :-
  reaches(Access, V, At), At != /whole, adds_up(V, Root, Offset), !struct_copy(_, V, _), !struct_copy(_, _, V), Sum = fn:plus(Offset, At).

named_root(Root, Name) :- root_struct(Root, Name), aliased(Root).

root_part(Access, Root, At, Region) :- lands(Access, _, _, Root, At), !named_root(Root, _), Region = {/root: Root, /at: At}.
root_part(Access, Root, /whole, Region) :- lands(Access, _, _, Root, /whole), Region = {/root: Root, /at: /whole}.

touched_region(Access, V, At, Region) :- lands(Access, V, At, Root, Offset), root_part(Access, Root, Offset, Region).
touched_region(Access, V, At, Region) :-
  lands(Access, V, At, Root, Offset), Offset != /whole, named_root(Root, Name), Region = {/struct: Name, /at: Offset}.
touched_region(Access, V, At, Region) :- reaches(Access, V, At), by_name(V, Name, Offset), Region = {/struct: Name, /at: Offset}.
touched_region(Access, V, At, Root) :-
  reaches(Access, V, At), rooted_address(V, Root, _, _), flat(Root), !member_address(V, _, _), !unwritable(Access, Root).

unwritable(/write, G) :- constant_global(G).

# What lies behind a loaded pointer counts as lying where the pointer is kept. In lifted
# code, offset 0 may as well be a struct's first member.
Decl behind(Access, Load, Address, Region) descr [private()] bound [/name, /inst, /value, /flow_node].

behind(Access, Load, Address, Region) :- root_part(Access, Load, /whole, Region), memory_access(Load, /read, Address).
behind(Access, Load, Address, Region) :-
  root_part(Access, Load, 0, Region), memory_access(Load, /read, Address), !address_word(Load), !variadic_argument(Load).

variadic_argument(Load) :- memory_access(Load, /read, Address), inst(Address, _, /phi), copy_flow(Area, Address, _),
  memory_access(Area, /read, Member), member_address(Member, "%struct.__va_list_tag", _).

reaches(/write, Address, 0) :- behind(/write, _, Address, _).

accessed_region(I, Region) :- memory_access(I, Access, Address), touched_region(Access, Address, 0, Region).

lasting_region(Region) :- touched_region(_, _, _, Region), :match_field(Region, /struct, _).
lasting_region(G) :- linked_global(G, G).
lasting_region(Region) :- root_part(_, G, _, Region), linked_global(G, G).
