# Indirect calls. A function is a target if its address reached the class of the pointer called.

# One function stands for all targets of a call, which keeps the links linear in the program.
Decl called_like(Inst, Func) descr [private(), shared()] bound [/inst, /func].

# A target, and the function that stands for it.
Decl stands_with(Func, First) descr [private(), shared()] bound [/func, /func].

Decl signature_arity(IRType, Count) descr [private()] bound [/ir_type, /number].

counted(S, Count) :- ir_type(S, M, /function), ir_type_part(S, N, IR) |> do fn:group_by(S), let Count = fn:count().

signature_arity(S, Count) :- counted(S, Count).
signature_arity(S, 0) :- ir_type(S, _, /function), !counted(S, _).

offers(C, Count, F) :- function_escapes(F), pointee_class(F, C), function_ir_type(F, S), signature_arity(S, Count).
seeks(C, Count, I) :- indirect_call(I, P), pointee_class(P, C), stated_ir_type(I, S), signature_arity(S, Count).

indirect_target(I, F) :- seeks(C, Count, I), offers(C, Count, F).

target(C, Count, Name, F) :- offers(C, Count, F), basic_block(_, F, 0), function(F, Name).
first_name(C, Count, Least) :- target(C, Count, Name, F) |> do fn:group_by(C, Count), let Least = fn:least(Name).
first_target(C, Count, First) :- first_name(C, Count, Name), target(C, Count, Name, F) |> do fn:group_by(C, Count), let First = fn:min(F).

called_like(I, F) :- seeks(C, Count, I), first_target(C, Count, F).
stands_with(F, First) :- offers(C, Count, F), first_target(C, Count, First), F != First.
