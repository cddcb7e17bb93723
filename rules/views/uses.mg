# The rows that commands print about uses.

# What the function column shows for the Func of an instruction.
Decl function_label(Func, Name) descr [private(), shared()] bound [/func, /string].

function_label(F, Name) :- function(F, Name).
function_label(M, "-") :- module(M, _, /spirv).

Decl type_or_dash(Type) descr [sort(), private()] bound [/type] bound [fn:Singleton("-")].
Decl rule_or_dash(Rule) descr [sort(), private()] bound [/name] bound [fn:Singleton("-")].

# Every use, with - for the type and the rule where nothing is expected of it.
Decl any_expectation(Inst, Index, Type, Rule) descr [private()] bound [/inst, /number, /type_or_dash, /rule_or_dash].

any_expectation(I, N, Type, Rule) :- expectation(I, N, Type, Rule).
any_expectation(I, N, "-", "-") :- operand(I, N, _), !expectation(I, N, _, _).

# Every use, with - for a type that it lacks: a label and metadata have none, nor has a value at which rev.ng would abort.
Decl any_typing(Inst, Index, Actual, UsedAs) descr [private()] bound [/inst, /number, /type_or_dash, /type_or_dash].

any_actual(I, N, T) :- actual_type(I, N, T).
any_actual(I, N, "-") :- operand(I, N, _), !actual_type(I, N, _).

any_typing(I, N, Actual, T) :- any_actual(I, N, Actual), used_as(I, N, T).
any_typing(I, N, Actual, "-") :- any_actual(I, N, Actual), !used_as(I, N, _).

# A use that annotate and report note: one of which a rule expects something.
Decl shown_use(Inst, Index, UsedAs, Rule) descr [private()] bound [/inst, /number, /type, /name].

shown_use(I, N, T, Rule) :- expectation(I, N, _, Rule), used_as(I, N, T).
