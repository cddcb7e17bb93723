# prototype-mismatch: a direct call against the callee's definition, else its library prototype, else
# the declaration in the same module.

shape_differs(I, F, Declared) :-
  calls(I, F), !library_differs(I, _), stated_ir_type(I, Used), function_ir_type(F, Declared), Used != Declared,
  signature_shape(Used, A), signature_shape(Declared, B), A != B.

# A C declaration with empty parentheses promises nothing, and a variadic call may lack a fixed argument.
too_few(I, F, Count) :- shape_differs(I, F, Declared), call_site(I, _, _, Count), ir_type_part(Declared, Count, _).
too_many(I, F, Count) :-
  shape_differs(I, F, Declared), call_site(I, _, _, Count), Count > 0, !ir_type_flag(Declared, /variadic),
  Last = fn:minus(Count, 1), !ir_type_part(Declared, Last, _).

# On Windows, and for long double and va_list anywhere, the same prototype has other shapes.
windows(M) :- module_triple(M, Triple), :string:matches(Triple, ".*-(windows|win32|mingw).*").
usual_target(M) :- pointer_bytes(M, Bytes), Bytes >= 4, !windows(M).
shape_varies(Name) :- library_slot(Name, _, "long double").
shape_varies(Name) :- library_slot(Name, _, "va_list *").

library_differs(I, Name) :-
  library_misfit(F), module_symbol(F, M, Name, _, /declared), usual_target(M), !shape_varies(Name), calls(I, F),
  !takes_all_registers(I).

library_variadic(Name) :- library_prototype(Name, _, Parameters), :list:member("...", Parameters).

too_few(I, F, Count) :- library_differs(I, Name), calls(I, F), call_site(I, _, _, Count), library_slot(Name, Count, _).
too_many(I, F, Count) :-
  library_differs(I, Name), calls(I, F), call_site(I, _, _, Count), Count > 0, !library_variadic(Name),
  Last = fn:minus(Count, 1), !library_slot(Name, Last, _).

miscounted(I, F, Count, "too few") :- too_few(I, F, Count).
miscounted(I, F, Count, "too many") :- too_many(I, F, Count).

wrong_argument(I, N, Given, Wanted) :-
  shape_differs(I, _, Declared), ir_type_part(Declared, N, IR), type_shape(IR, Wanted),
  passes(I, N, V), value_ir_type(V, Actual), type_shape(Actual, Given), Given != Wanted.
wrong_argument(I, N, Given, Wanted) :-
  library_differs(I, Name), library_slot(Name, N, Wanted), passes(I, N, V), value_ir_type(V, Actual),
  !carries_c_type(Actual, Wanted, _), type_shape(Actual, Given).

# A result that nothing uses does no harm.
wrong_result(I, Given, Wanted) :-
  shape_differs(I, _, Declared), ir_type_element(Declared, IR), type_shape(IR, Wanted),
  value_ir_type(I, Actual), type_shape(Actual, Given), Given != Wanted, operand(_, _, I).
wrong_result(I, Given, Wanted) :-
  library_differs(I, Name), library_slot(Name, /return, Wanted), value_ir_type(I, Actual),
  !carries_c_type(Actual, Wanted, _), type_shape(Actual, Given), operand(_, _, I).

callee(I, Name) :- shape_differs(I, F, _), function(F, Name).
callee(I, Name) :- library_differs(I, Name).

finding(/prototype-mismatch, I, Message) :-
  miscounted(I, _, Count, Words), callee(I, Name), Message = {/text: [Name, " is called with ", Words, " arguments (", Count, ")"]}.
use_finding(/prototype-mismatch, I, N, Message) :-
  wrong_argument(I, N, Given, Wanted), !miscounted(I, _, _, _), callee(I, Name), Nth = fn:plus(N, 1),
  Message = {/text: ["argument ", Nth, " of ", Name, " is passed as ", Given, ", but the function takes ", Wanted]}.
finding(/prototype-mismatch, I, Message) :-
  wrong_result(I, Given, Wanted), callee(I, Name),
  Message = {/text: ["the result of ", Name, " is read as ", Given, ", but the function returns ", Wanted]}.
