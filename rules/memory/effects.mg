# What each store and call may write.

# The instruction may write up to Bytes at the address.
Decl memory_write(Inst, Address, Bytes) descr [private()] bound [/inst, /value, /number].

# A call that may write all memory that it can reach.
Decl wild_write(Inst) descr [private()] bound [/inst].

# A call of a function that writes only members of structs, at these offsets, and these closed globals.
Decl tame_write(Inst, Func) descr [private()] bound [/inst, /func].
Decl writes_member(Func, Offset) descr [private()] bound [/func, /number].
Decl writes_global(Func, Global) descr [private(), whole()] bound [/func, /value].

# A call that gives the same result again if nothing is written in between.
Decl steady_call(Inst, Callee) descr [private()] bound [/inst, /value].

# A load that another thread or a device may answer.
Decl unsteady_load(Inst) descr [private()] bound [/inst].

# What a function does itself, which its callers inherit. Effect is /wild, or /varies if it may give another result next time.
Decl own_effect(Func, Effect) descr [private(), whole()] bound [/func, /name].
Decl stores_member(Func, Offset) descr [private(), whole()] bound [/func, /number].
Decl stores_global(Func, Global) descr [private(), whole()] bound [/func, /value].

# It writes the global other than by storing to a member of a struct.
Decl overwrites_global(Func, Global) descr [private(), whole()] bound [/func, /value].

# The caller calls the callee, is not on its way to ending the program, and is not wild anyway.
Decl runs(Caller, Callee) descr [private(), whole()] bound [/func, /func].

unsteady_load(I) :- inst_flag(I, /volatile), inst(I, _, /load).
unsteady_load(I) :- inst_flag(I, /atomic), inst(I, _, /load).

memory_write(I, Address, Bytes) :- inst(I, _, /store), memory_use(I, Address, IR), !stack_slot(Address), ir_type_size(IR, Bytes).
memory_write(I, Address, Bytes) :- filled(I, Address), stated_length(I, Bytes).
memory_write(I, Address, Bytes) :- filled(I, Address), !stated_length(I, _), unbounded_length(Bytes).

filled(I, Address) :-
  modest_call(I, Name), fills(Name, N), library_argument(I, N, Address), !constant_kind(Address, /null), !constant_kind(Address, /int).
filled(I, Address) :- modest_call(I, Name), fills_from(Name, First), library_argument(I, N, Address), N >= First.

stated_length(I, Bytes) :-
  modest_call(I, Name), fill_length(Name, N), library_argument(I, N, C), constant_int(C, Bytes), Bytes >= 0, unbounded_length(Most), Bytes < Most.

# An intrinsic can reach memory only through a pointer.
takes_pointer(F) :- intrinsic_name(F, _), function_ir_type(F, Signature), ir_type_part(Signature, _, IR), !ir_type(IR, _, /int), !ir_type(IR, _, /float).
computes(I) :- intrinsic_name(F, _), !takes_pointer(F), call_site(I, F, _, _).

opaque(I) :- call_site(I, _, _, _), !definite_call(I, _), !modest_call(I, _), !computes(I).
opaque(I) :- :list:member(Opcode, [/atomicrmw, /cmpxchg, /fence, /va_arg]), inst(I, _, Opcode).
opaque(I) :- inst_flag(I, /atomic).
opaque(I) :- inst(I, _, /store), memory_use(I, _, IR), !ir_type_size(IR, _).

in_own_frame(Address) :- object_kind(A, /local), inside_object(Address, A).

# What a function does on its way to ending the program is seen by no caller.
final(I) :- inst(Last, _, /unreachable), inst_block(Last, B), inst_block(I, B), ends_program(B).
ends_program(B) :- :list:member(Name, ["abort", "exit", "_exit", "__assert_fail", "__stack_chk_fail"]), modest_call(I, Name), inst_block(I, B).

outward(F, I, Address) :- memory_write(I, Address, _), inst(I, F, _), !in_own_frame(Address).

global_write(F, I, Address, One) :- outward(F, I, Address), inside_object(Address, G), linked_global(G, One).
member_write(F, I, Offset) :- outward(F, I, Address), inst(I, _, /store), in_member(Address, Offset).

wild_itself(F) :- opaque(I), inst(I, F, _), !final(I).
wild_itself(F) :- outward(F, I, Address), !global_write(F, I, Address, _), !member_write(F, I, _).

own_effect(F, /wild) :- wild_itself(F).
own_effect(F, /varies) :- modest_call(I, Name), !steady_function(Name), !memory_write(I, _, _), inst(I, F, _), !final(I).
own_effect(F, /varies) :- modest_call(I, Name), memory_write(I, _, _), !copies(Name), inst(I, F, _).
own_effect(F, /varies) :- unsteady_load(I), inst(I, F, _).

copies(Name) :- :list:member(Name, ["memcpy", "memmove", "memset", "lifetime.start"]).

stores_member(F, Offset) :- member_write(F, _, Offset).
stores_global(F, G) :- global_write(F, _, _, G).
overwrites_global(F, G) :- global_write(F, I, _, G), !member_write(F, I, _).

runs(Caller, Callee) :- definite_call(I, Callee), inst(I, Caller, _), !wild_itself(Caller), !final(I).

wild(F) :- own_effect(F, /wild).
wild(F) :- overwrites_global(F, G), !closed_global(G).
wild(Caller) :- wild(Callee), runs(Caller, Callee).

writes_member(F, Offset) :- stores_member(F, Offset), !wild(F).
writes_member(Caller, Offset) :- writes_member(Callee, Offset), runs(Caller, Callee), !wild(Caller).

writes_global(F, G) :- stores_global(F, G), closed_global(G), !wild(F).
writes_global(Caller, G) :- writes_global(Callee, G), runs(Caller, Callee), !wild(Caller).

tame(F) :- writes_member(F, _).
tame(F) :- writes_global(F, _).

varies(F) :- own_effect(F, /varies).
varies(Caller) :- varies(Callee), runs(Caller, Callee).

wild_write(I) :- opaque(I).
wild_write(I) :- definite_call(I, F), wild(F).

tame_write(I, F) :- definite_call(I, F), tame(F).

steady_call(I, Callee) :- definite_call(I, F), !wild(F), !tame(F), !varies(F), call_site(I, Callee, _, _).
steady_call(I, Callee) :- modest_call(I, Name), steady_function(Name), call_site(I, Callee, _, _).
