# The rows that commands print about uses.

# What the function column shows for the Func of an instruction.
Decl function_label(Func, Name) descr [private(), shared()] bound [/func, /string].

function_label(F, Name) :- function(F, Name).
function_label(M, "-") :- module(M, _, /spirv).

# Every use, with - for the type and the rule where nothing is expected of it.
Decl any_expectation(Inst, Index, Type, Rule) descr [private()] bound [/inst, /number, /any, /any].

any_expectation(I, N, Type, Rule) :- expectation(I, N, Type, Rule).
any_expectation(I, N, "-", "-") :- operand(I, N, _), !expectation(I, N, _, _).
