# The defined functions that a call may run.

Decl shown_call(Inst, Func) descr [private()] bound [/inst, /func].

shown_call(I, F) :- may_call(I, F).
shown_call(I, F) :- indirect_target(I, F).
