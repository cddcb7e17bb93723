# Calls, parameters, returns and phis: uses whose type is stated elsewhere.

callee_type(I, Signature) :- spirv_tabled(I, /OpFunctionCall, _), call_site(I, F, _, _), function_ir_type(F, Signature).
argument(I, N, Position) :- spirv_argument(I, /OpFunctionCall, N, _), N > 0, Position = fn:minus(N, 1).

spirv_needs_type(I, N, T) :- callee_type(I, Signature), argument(I, N, Position), ir_type_part(Signature, Position, T).
spirv_needs_type(I, N, T) :- spirv_argument(I, /OpReturnValue, _, N), inst(I, F, _), spirv_result_type(F, T).
# Values and labels take turns.
spirv_needs_type(I, N, R) :- spirv_argument(I, /OpPhi, _, N), phi_block(I, N, _), spirv_result_type(I, R).

spirv_misfit(I, 0, "a function") :- spirv_tabled(I, /OpFunctionCall, _), !callee_type(I, _).

spirv_flaw(I, "has too few arguments") :-
  callee_type(I, Signature), ir_type_part(Signature, Position, _), !argument(I, _, Position).
spirv_flaw(I, "has too many arguments") :-
  callee_type(I, Signature), ir_type(Signature, _, /function), argument(I, _, Position), !ir_type_part(Signature, Position, _).

stated_result(I, T) :- callee_type(I, Signature), ir_type_element(Signature, T).
stated_result(I, T) :-
  spirv_tabled(I, /OpFunctionParameter, _), param(F, Position, I), function_ir_type(F, Signature), ir_type_part(Signature, Position, T).

spirv_flaw(I, Message) :-
  stated_result(I, T), spirv_result_type(I, R), R != T, spirv_type_phrase(R, Found), spirv_type_phrase(T, Needed),
  Message = fn:string:concat("has the result type ", Found, "; the function's type says ", Needed).
