# Type evidence and its spread along copies and calls: wide joins, shallow recursion.
Decl inst(Inst, Opcode).
Decl operand(Inst, Index, Value).
Decl size(Value, Bytes).
Decl pred(Inst, Kind).
Decl callee(Inst, Func).
Decl param(Func, Index, Value).
Decl in_func(Inst, Func).

wants("sdiv", 0, "signed"). wants("sdiv", 1, "signed"). wants("srem", 0, "signed"). wants("srem", 1, "signed").
wants("udiv", 0, "unsigned"). wants("udiv", 1, "unsigned"). wants("urem", 0, "unsigned"). wants("urem", 1, "unsigned").
wants("ashr", 0, "signed"). wants("ashr", 1, "unsigned"). wants("lshr", 0, "unsigned"). wants("lshr", 1, "unsigned").
wants("shl", 0, "number"). wants("shl", 1, "unsigned"). wants("add", 0, "either"). wants("add", 1, "either").
wants("sub", 0, "either"). wants("sub", 1, "number"). wants("mul", 0, "number"). wants("mul", 1, "number").
wants("and", 0, "number"). wants("and", 1, "number"). wants("or", 0, "number"). wants("or", 1, "number").
wants("sext", 0, "signed"). wants("zext", 0, "unsigned"). wants("trunc", 0, "number").
copies("phi"). copies("add"). copies("sub"). copies("bitcast").

expected(I, N, K, S) :- inst(I, Op), wants(Op, N, K), operand(I, N, V), size(V, S).
expected(I, N, K, S) :- pred(I, K), operand(I, N, V), size(V, S).
flow(V, I) :- copies(Op), inst(I, Op), operand(I, _, V), in_func(V, _).
flow(V, P) :- callee(I, F), operand(I, N, V), param(F, N, P).
kind(V, K) :- expected(I, N, K, _), operand(I, N, V).
kind(V, K) :- kind(W, K), flow(V, W).
conflict(V) :- kind(V, "signed"), kind(V, "unsigned").
