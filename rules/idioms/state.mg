# The machine's registers, as lifters keep them: in globals, or behind a pointer that every function takes.

# An instruction of a register_function.
Decl register_inst(Inst, Func, Opcode) descr [private()] bound [/inst, /func, /name].

# A value is Origin plus a constant, and Origin is not computed in that way.
Decl displaced(Value, Origin, Bytes) descr [private()] bound [/value, /value, /number].

# A global, an alloca or a parameter whose memory is registers.
Decl register_file(Value) descr [private()] bound [/value].

# A register that a call leaves as it was.
Decl preserved_register(Global) descr [private()] bound [/value].

# A value that is the stack pointer by its name, or by that of where it comes from.
Decl named_stack_pointer(Value) descr [private()] bound [/value].

# A function that takes a machine state in place of its parameters.
Decl machine_state(Func, Parameter) descr [private(), shared()] bound [/func, /value].

register_inst(I, F, Opcode) :- register_function(F), inst(I, F, Opcode).

used(V) :- register_inst(I, _, _), operand(I, _, V), !constant_int(V, _).
used(Part) :- used(C), constant_operand(C, _, Part), !constant_int(Part, _).
used(V) :- used(Alias), alias_of(Alias, V).

part(V, Opcode, N, Part) :- register_inst(V, _, Opcode), operand(V, N, Part).
part(V, Opcode, N, Part) :- used(V), constant_expression(V, Opcode), constant_operand(V, N, Part).

step(V, From, 0) :- used(V), same_bits(From, V, _).
step(V, From, 0) :- used(V), alias_of(V, From).
step(V, From, Bytes) :- part(V, /getelementptr, 0, From), gep_offset(V, Bytes), !gep_stride(V, _, _).
step(V, From, Bytes) :- part(V, /add, 0, From), part(V, /add, 1, C), constant_int(C, Bytes).
step(V, From, Bytes) :- part(V, /add, 1, From), part(V, /add, 0, C), constant_int(C, Bytes), !constant_int(From, _).
step(V, From, Bytes) :- part(V, /sub, 0, From), part(V, /sub, 1, C), constant_int(C, Less), Bytes = fn:minus(0, Less).

displaced(V, V, 0) :- used(V), !step(V, _, _).
displaced(V, Origin, Sum) :- step(V, From, Bytes), displaced(From, Origin, Before), Sum = fn:plus(Before, Bytes).

global(G, Name) :- register_module(M), module_symbol(G, M, Name, _, _), global_variable(G, _).

storage(G, Name) :- global(G, Name).
storage(A, Name) :- register_inst(A, _, /alloca), value_text(A, Name), !:string:matches(Name, "^%[xr][0-9]+$").

# Patterns for the names of registers. McSema adds an offset and a hash.
Decl register_names(Pattern) descr [private()] bound [/string].

register_names("(?i)^%?_?([re]([abcd]x|[sd]i|[sbi]p)|r(8|9|1[0-5])|[xyz]mm[0-9]+)(_.*)?$").
register_names("(?i)^%?_?([czsopad]f|cc_(src2?|dst|op)|[xr][0-9]{1,2}|sp|lr)$").

named_register(G) :- storage(G, Name), register_names(Pattern), :string:matches(Name, Pattern).

register_file(G) :- named_register(G).
register_file(G) :- global(G, Name), :string:matches(Name, "(?i)(reg|cpu|lifted)[._]?state$").

preserved_register(A) :- named_register(A), inst(A, _, /alloca).
preserved_register(G) :- named_register(G), global(G, Name), :string:matches(Name, "(?i)^_?([re](bx|bp|sp)|r1[2-5]|x(19|2[0-9])|sp)(_|$)").

# Under any name, a global is a register if it carries nothing from one function to another, and serves several or is a flag.
touch(G, F, I) :- global(G, _), operand(I, _, G), inst(I, F, _).
first_touch(G, F, First) :- touch(G, F, I) |> do fn:group_by(G, F), let First = fn:min(I).

carries(G) :- first_touch(G, _, I), !inst(I, _, /store).
carries(G) :- touch(G, _, I), !memory_use(I, G, _).
carries(G) :- global(G, _), constant_operand(_, _, G).
carries(G) :- global(G, _), constant_element(_, _, _, G).

readers(G, Count) :- first_touch(G, F, First), reads(G, F) |> do fn:group_by(G), let Count = fn:count().
reads(G, F) :- touch(G, F, I), inst(I, _, /load).

register_file(G) :- readers(G, Count), Count > 1, !carries(G).
register_file(G) :- global(G, _), global_variable(G, IR), ir_type_bits(IR, 1), !carries(G).

stack_name(V, Name) :- global(G, Name), operand(V, 0, G), inst(V, _, /load).
stack_name(G, Name) :- global(G, Name), :string:starts_with(Name, "__anvill").
stack_name(P, Name) :- register_function(F), param(F, _, P), value_text(P, Name).
stack_name(I, Name) :- register_inst(I, _, /call), call_site(I, Callee, _, _), function(Callee, Name).

named_stack_pointer(V) :- stack_name(V, Name), :string:matches(Name, "(?i)(^|[%_])[re]?sp$|^llvm[.](stacksave|frameaddress)").

# remill passes the state, the program counter and the memory, and returns the memory.
pointer_parameter(F, N, P) :- register_function(F), param(F, N, P), value_ir_type(P, IR), ir_type(IR, _, /pointer).
result_kind(F, Kind) :- register_function(F), function_ir_type(F, S), ir_type_element(S, IR), ir_type(IR, _, Kind).

remill_shaped(F, State) :-
  pointer_parameter(F, 0, State), param(F, 1, _), !pointer_parameter(F, 1, _), pointer_parameter(F, 2, _), !param(F, 3, _),
  result_kind(F, /pointer).

machine_state(F, State) :- remill_shaped(F, State), module_symbol(F, M, _, _, _), module_origin(M, _, /lifter_symbols).
machine_state(F, State) :-
  remill_shaped(F, State), operand(I, 0, State), stated_ir_type(I, IR), ir_type_text(IR, Text), :string:contains(Text, "State").

# Others pass the state alone. It shows by a word that is read, accessed through and written back moved: the stack
# pointer, which a return pops. A cursor looks the same, so every function of the module must have the signature.
lone_pointer(F, State) :- pointer_parameter(F, 0, State), !param(F, 1, _), result_kind(F, /void).
other_signature(M) :- register_function(F), !lone_pointer(F, _), module_symbol(F, M, _, _, _).

pops(M) :-
  lone_pointer(F, State), register_inst(Store, F, /store), operand(Store, 1, To), displaced(To, State, Offset),
  operand(Store, 0, V), displaced(V, Load, Moved), Moved != 0, memory_use(Load, From, _), displaced(From, State, Offset),
  displaced(Top, Load, _), inst(Top, _, /inttoptr), module_symbol(F, M, _, _, _).

machine_state(F, State) :- lone_pointer(F, State), module_symbol(F, M, _, _, _), pops(M), !other_signature(M).

register_file(State) :- machine_state(_, State).

stateful(M, Count) :- machine_state(F, State), module_symbol(F, M, Name, Linkage, Defined) |> do fn:group_by(M), let Count = fn:count().

Decl state_warning(Module, Message) descr [private(), warns("variable_of")] bound [/module, /string].

state_warning(M, Message) :-
  stateful(M, Count), module(M, Path, _),
  Message = fn:string:concat(Path, ": functions that take only a machine state (", Count, ") keep their parameters and results in it, ",
    "so those are not recovered; give irlog the binary itself").
