# Calls in register code. A lifter that knows no prototypes passes every register that might be an argument.

# A call of a function of the module.
Decl inner_call(Inst, Func) descr [private()] bound [/inst, /func].

# A function or a call that has every register for a parameter or an argument.
Decl takes_all_registers(Value) descr [private(), shared()] bound [/value].

# A call that passes all registers to a function of the C library, and the number of them that it reads.
Decl import_arity(Inst, Count) descr [private()] bound [/inst, /number].

# What such a call takes or gives: Bytes that are a /pointer, /signed or /unsigned.
Decl import_value(Inst, Value, Class, Bytes) descr [private(), shared()] bound [/inst, /value, /name, /number].

# Those of the pointers that are to characters.
Decl import_text(Inst, Value) descr [private(), shared()] bound [/inst, /value].

inner_call(I, F) :- register_inst(I, _, _), call_site(I, Callee, _, _), named_function(Callee, F), register_function(F).

takes_all_registers(I) :- register_inst(I, _, _), call_site(I, _, _, Count), argument_registers(All), Count >= All.
takes_all_registers(F) :- register_function(F), param(F, Last, _), argument_registers(All), All = fn:plus(Last, 1).

# Floats have registers of their own, so the positions of the other arguments would not hold.
import(I, Result, Parameters) :-
  takes_all_registers(I), call_name(I, Name), !inner_call(I, _), libc(Name, Result, Parameters), !:list:member("double", Parameters).

import_arity(I, Count) :- import(I, _, Parameters), !:list:member("...", Parameters), Count = fn:list:len(Parameters).

spelt(I, I, Result) :- import(I, Result, _).
spelt(I, V, Spelling) :- import(I, _, Parameters), passes(I, N, V), N < fn:list:len(Parameters), Spelling = fn:list:get(Parameters, N).

integer("int", /signed, 4).
integer("unsigned", /unsigned, 4).
integer("unsigned int", /unsigned, 4).
integer("long", /signed, 8).
integer("ssize_t", /signed, 8).
integer("off_t", /signed, 8).
integer("unsigned long", /unsigned, 8).
integer("size_t", /unsigned, 8).

import_text(I, V) :- spelt(I, V, Spelling), :string:ends_with(Spelling, "char *").

import_value(I, V, /pointer, Bytes) :-
  spelt(I, V, Spelling), :string:contains(Spelling, "*"), value_ir_type(V, IR), ir_type_size(IR, Bytes).
import_value(I, V, Class, Bytes) :-
  spelt(I, V, Spelling), integer(Spelling, Class, Most), value_ir_type(V, IR), ir_type_size(IR, Whole), Bytes = fn:least(Most, Whole).
