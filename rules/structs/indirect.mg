# Indirect calls. A function is a target if its address reached the class of the pointer called.

# One function stands for all targets of a call, which keeps the links linear in the program.
Decl called_like(Inst, Func) descr [private(), shared()] bound [/inst, /func].

# A target, and the function that stands for it.
Decl stands_with(Func, First) descr [private(), shared()] bound [/func, /func].

counted(S, Count) :- ir_type(S, M, /function), ir_type_part(S, N, IR) |> do fn:group_by(S), let Count = fn:count().

arity(S, Count) :- counted(S, Count).
arity(S, 0) :- ir_type(S, _, /function), !counted(S, _).

offers(C, Count, F) :- function_escapes(F), pointee_class(F, C), function_ir_type(F, S), arity(S, Count).
seeks(C, Count, I) :- indirect_call(I, P), pointee_class(P, C), stated_ir_type(I, S), arity(S, Count).

indirect_target(I, F) :- seeks(C, Count, I), offers(C, Count, F).

first_target(C, Count, First) :-
  offers(C, Count, F), basic_block(Entry, F, 0) |> do fn:group_by(C, Count), let First = fn:min(F).

called_like(I, F) :- seeks(C, Count, I), first_target(C, Count, F).
stands_with(F, First) :- offers(C, Count, F), first_target(C, Count, First), F != First.
