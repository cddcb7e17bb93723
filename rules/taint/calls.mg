# The edges into and out of calls.

# A function that a call may run, directly or through a pointer.
Decl followed_callee(Inst, Func) descr [private(), shared()] bound [/inst, /func].

# A followed_callee whose code is walked.
Decl entered_callee(Inst, Func) descr [private(), shared()] bound [/inst, /func].

# The plain name of a followed_callee.
Decl callee_name(Inst, Name) descr [private(), shared()] bound [/inst, /string].

# The call hands Actual, which is its operand Index or lies behind that, to the callee's Formal.
Decl flow_in(Inst, Index, Actual, Formal) descr [private(), shared()] bound [/inst, /number, /flow_node, /flow_node].

# The call takes Actual from the callee's Formal: a return, or what lies behind a parameter.
Decl flow_out(Inst, Formal, Actual) descr [private(), shared()] bound [/inst, /flow_node, /flow_node].

followed_callee(I, F) :- may_call(I, F).
followed_callee(I, F) :- pointer_target(I, F).

callee_name(I, Name) :- call_name(I, Name).
callee_name(I, Name) :- pointer_target(I, F), plain_name(F, Name).

entered_callee(I, F) :- followed_callee(I, F), basic_block(_, F, 0), !library_code(F).

bound_to(I, N, V, P) :- entered_callee(I, F), param(F, N, P), passes(I, N, V), !constant_kind(V, /int), !constant_kind(V, /null).

flow_in(I, N, V, P) :- bound_to(I, N, V, P), !constant_global(V).
flow_in(I, N, Actual, Formal) :- root_part(/read, P, At, Formal), bound_to(I, N, V, P), touched_region(/read, V, At, Actual).

# The flow_in that a number takes; see number_step.
Decl number_in(Inst, Index, Actual, Formal) descr [private(), shared()] bound [/inst, /number, /flow_node, /flow_node].

number_in(I, N, Actual, Formal) :- flow_in(I, N, Actual, Formal), !address_like(Formal).
number_in(I, N, Actual, P) :- flow_in(I, N, Actual, P), address_word(P).

flow_out(I, Return, I) :- entered_callee(I, F), inst(Return, F, /ret), operand(Return, 0, _).
flow_out(I, Formal, Actual) :- root_part(/write, P, At, Formal), !has_header(P), bound_to(I, _, V, P), touched_region(/write, V, At, Actual).
