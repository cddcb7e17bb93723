# Numbers that code makes which is not at hand. Nothing in the IR can bound them.

# A call of a function that has no code here and is not the C library's, or of a pointer that leads to no
# function. Name is that of the function, or of the global or member that holds the pointer.
Decl unseen_call(Inst, Name) descr [private(), shared()] bound [/inst, /string].

# Such code gives Value, as far as Bits go. How is /read or /length if its name says that it reads or measures, and else /unseen.
# Cause is the call, or else the value itself.
Decl unseen_number(Value, Bits, How, Cause) descr [private(), shared()] bound [/value, /number, /name, /value].

# A function of a module that is linked with no main.
Decl in_library(Func) descr [private(), shared()] bound [/func].

in_library(F) :- module_symbol(F, M, _, _, /defined), !whole_program(M), basic_block(_, F, 0), !library_code(F).

unseen_call(I, Name) :-
  library_callee(I, Name), call_site(I, F, _, _), !library_prototype(Name, _, _), !intrinsic_name(F, _), !library_code(F), !followed_into(I).
unseen_call(I, Name) :- loose_pointer(I, Load), memory_access(Load, /read, G), global_variable(G, _), module_symbol(G, _, Name, _, _).
unseen_call(I, Name) :- loose_pointer(I, Load), loaded_name(Load, Name).
unseen_call(I, Name) :- loose_pointer(I, P), param(_, _, P), variable_name(P, Name).

followed_into(I) :- entered_callee(I, _).
loose_pointer(I, Origin) :- called_pointer(I, Pointer), !has_target(I), value_origin(Pointer, Origin).

# Variadic arguments are not followed, so a reader that takes them is as good as unseen.
opaque(I, Name) :- unseen_call(I, Name).
opaque(I, Name) :- variadic(F, Name), :string:matches(Name, "(?i).*(read|scan|unpack).*"), entered_callee(I, F).

variadic(F, Name) :- ir_type_flag(Signature, /variadic), function_ir_type(F, Signature), basic_block(_, F, 0), function(F, Name).

opaque_name(Name) :- opaque(_, Name).

reader(Name) :- opaque_name(Name), :string:matches(Name, "(?i).*(read|recv|scanf|unpack).*"), !misleading(Name).
misleading(Name) :- opaque_name(Name), :string:matches(Name, "(?i).*(thread|spread|ready|reader).*").

# What these give has been checked.
careful(Name) :- opaque_name(Name), :string:matches(Name, "(?i).*(overflow|valid|check|safe|mul|size_?of).*").

gives(I, Name, /read) :- opaque(I, Name), reader(Name).
gives(I, Name, /unseen) :- opaque(I, Name), !reader(Name), !careful(Name).

measures(Name) :- opaque_name(Name), :string:matches(Name, "(?i).*len(gth)?").

# A result is a number from outside if the call takes one object and no count. With two, it is a status.
address_argument(I, N, V) :- gives(I, _, _), passes(I, N, V), true_pointer(V).
addresses(I, Count) :- address_argument(I, N, V) |> do fn:group_by(I), let Count = fn:count().

in_buffer(V) :- address_argument(_, _, V), gep_base(V, _), !member_address(V, _, _).
counted(I) :- address_argument(I, _, V), !in_buffer(V), passes(I, _, Count), integer_bits(Count, _), !constant_int(Count, _).

result(I, Name, How) :- gives(I, Name, How), addresses(I, 1), integer_bits(I, _), !counted(I), !out_argument(I, _, _).

# get_u16(s) and get_bits(s, 5) say how much they give.
width(I, Bits) :- result(I, _, _), integer_bits(I, Bits).
width(I, Bits) :- result(I, _, _), passes(I, _, C), constant_int(C, Bits), Bits > 0.
width(I, Bits) :- result(I, Name, _), width_in_name(Pattern, Bits), :string:matches(Name, Pattern).
least_width(I, Least) :- width(I, Bits) |> do fn:group_by(I), let Least = fn:min(Bits).

unseen_number(I, Bits, /read, I) :- result(I, _, /read), least_width(I, Bits).
unseen_number(I, Bits, /unseen, I) :- result(I, Name, /unseen), !measures(Name), least_width(I, Bits), inst(I, F, _), in_library(F).
unseen_number(I, Bits, /length, I) :- result(I, Name, /unseen), measures(Name), least_width(I, Bits), inst(I, F, _), in_library(F).

# Out-parameters.
out_argument(I, Root, How) :- gives(I, _, How), address_argument(I, _, V), rooted_address(V, Root, _, _), inst(Root, _, /alloca).

scalar(A) :- out_argument(_, A, _), variable_of_type(A, IR), ir_type(IR, _, /int).
whole_struct(A) :- out_argument(_, A, _), variable_of_type(A, IR), ir_type(IR, _, /struct).

filled_variable(Root, How, First) :- out_argument(I, Root, How) |> do fn:group_by(Root, How), let First = fn:min(I).

later_load(Load, Root, How, I) :-
  filled_variable(Root, How, I), rooted_address(Address, Root, _, _), memory_access(Load, /read, Address), I < Load, integer_bits(Load, _).

filled(Load, /read, I) :- later_load(Load, _, /read, I).
filled(Load, /unseen, I) :- later_load(Load, Root, /unseen, I), scalar(Root).
filled(Load, /unseen, I) :- later_load(Load, Root, /unseen, I), whole_struct(Root), accessed_region(Load, Region), !set_here(Region).

handed_on(I, How, Region) :- gives(I, _, How), address_argument(I, _, V), by_name(V, Name, Offset), Region = {/struct: Name, /at: Offset}.
filled_member(Region, How, First) :- handed_on(I, How, Region) |> do fn:group_by(Region, How), let First = fn:min(I).

filled(Load, How, I) :- filled_member(Region, How, I), !crowded_region(Region), flow_step(Region, Load, /read, Load).

unseen_number(Load, Bits, How, I) :- filled(Load, How, I), integer_bits(Load, Bits), !forwarded_load(Load, _).

# A library's member that no code here sets to anything but zero is set elsewhere.
Decl unset_member(Load) descr [private(), shared()] bound [/inst].

setting(I, Address) :- memory_access(I, /write, Address), operand(I, 0, V), !constant_int(V, 0), !constant_kind(V, /null).

# An array that the code clears is its own.
setting(I, Address) :- memory_access(I, /write, Address), indexed_address(Address).

set_here(Region) :- setting(_, Address), member_address(Address, Name, Offset), Region = {/struct: Name, /at: Offset}.
set_here(Region) :- setting(I, _), accessed_region(I, Region).
set_here(Region) :-
  setting(I, Address), rooted_address(Address, Root, Offset, _), root_struct(Root, Name), !member_address(Address, _, _), stored_word(I, Further),
  Region = {/struct: Name, /at: fn:plus(Offset, Further)}.
set_here(Region) :- flow_out(_, _, Region), lasting_region(Region).

# An optimiser merges the stores to neighbouring members.
stored_word(I, Further) :-
  in_library(F), inst(I, F, /store), memory_use(I, _, IR), ir_type_size(IR, Bytes), :list:member(Further, [0, 4, 8, 12]), Further < Bytes.

tabled(Name) :- constant_element(Whole, 0, _, _), value_ir_type(Whole, IR), struct_named(IR, Name).
tabled(Name) :- recovered_struct(S, _), :match_field(S, /name, Own), Name = fn:string:concat("%struct.", Own).

member_load(Load, Region) :-
  in_library(F), inst(Load, F, /load), accessed_region(Load, Region), :match_field(Region, /struct, Name), !tabled(Name), !address_word(Load),
  !forwarded_load(Load, _), Name != "%struct.__va_list_tag".

unset_member(Load) :- member_load(Load, Region), !set_here(Region).

unseen_number(Load, Bits, /unseen, Load) :- unset_member(Load), integer_bits(Load, Bits).

# A library's callback that no call here is known to run.
unseen_number(P, Bits, /unseen, P) :-
  in_library(F), function_address_taken(F), !entered_callee(_, F), !outside_callers(F), param(F, _, P), integer_bits(P, Bits).
