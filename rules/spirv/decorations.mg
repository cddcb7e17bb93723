# Decorations, whichever instruction gives them.

given(I, N, Decoration) :- spirv_literal(I, N, /Decoration, Decoration).
argument(I, Argument) :- given(I, N, _), Next = fn:plus(N, 1), spirv_literal(I, Next, _, Argument).

decorates(I, N, Target, Decoration, Argument) :- given(I, N, Decoration), spirv_reference(I, 0, _, Target), argument(I, Argument).
decorates(I, N, Target, Decoration, /none) :- given(I, N, Decoration), spirv_reference(I, 0, _, Target), !argument(I, _).

# The decoration is operand 1, or operand 2 if a member's number comes first.
direct(Target, Decoration, Argument) :- decorates(_, 1, Target, Decoration, Argument).

applies(Opcode, I, N, Target, Decoration, Argument) :-
  :list:member(Opcode, [/OpGroupDecorate, /OpGroupMemberDecorate]), spirv_operation(I, Opcode, _),
  spirv_reference(I, 0, _, Group), direct(Group, Decoration, Argument), spirv_reference(I, N, _, Target), N > 0.

spirv_decoration(V, Decoration, Argument) :- direct(V, Decoration, Argument), !inst(V, _, /OpDecorationGroup).
spirv_decoration(V, Decoration, Argument) :- applies(/OpGroupDecorate, _, _, V, Decoration, Argument).

spirv_member_decoration(T, Member, Decoration, Argument) :-
  decorates(I, 2, Struct, Decoration, Argument), spirv_type(T, Struct), spirv_literal(I, 1, _, Member).
spirv_member_decoration(T, Member, Decoration, Argument) :-
  applies(/OpGroupMemberDecorate, I, N, Struct, Decoration, Argument), spirv_type(T, Struct),
  Next = fn:plus(N, 1), spirv_literal(I, Next, _, Member).
