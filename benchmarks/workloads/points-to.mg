# Andersen's analysis of stack slots, across calls: two relations that feed each other.
Decl inst(Inst, Opcode).
Decl operand(Inst, Index, Value).
Decl callee(Inst, Func).
Decl param(Func, Index, Value).

copies("phi"). copies("select"). copies("bitcast").

copy(V, I) :- copies(Op), inst(I, Op), operand(I, _, V).
copy(V, I) :- inst(I, "getelementptr"), operand(I, 0, V).
copy(V, P) :- callee(I, F), operand(I, N, V), param(F, N, P).
load(P, I) :- inst(I, "load"), operand(I, 0, P).
store(V, P) :- inst(I, "store"), operand(I, 0, V), operand(I, 1, P).

points(I, I) :- inst(I, "alloca").
points(W, O) :- points(V, O), copy(V, W).
holds(S, O) :- store(V, P), points(P, S), points(V, O).
points(I, O) :- load(P, I), points(P, S), holds(S, O).
