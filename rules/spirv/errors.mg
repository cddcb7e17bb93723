# The differences of type that the validator rejects.

check_description(/spirv_operand_type, /error, "A SPIR-V operand has a type that its instruction does not allow").
check_description(/spirv_result_type, /error, "A SPIR-V result type does not suit its instruction or its operands").
check_description(/spirv_undefined_id, /error, "A SPIR-V instruction refers to an id that nothing defines").

# An operand that is not what it must be, and what that is. At most one row a use.
Decl spirv_misfit(Inst, Index, Wanted) descr [private()] bound [/inst, /number, /string].

# A fault that lies in no one operand. Message follows the name of the operation.
Decl spirv_flaw(Inst, Message) descr [private()] bound [/inst, /string].

# A type in a message. The id tells apart declarations that look alike.
Decl spirv_type_phrase(IRType, Phrase) descr [private()] bound [/ir_type, /string].

spirv_type_phrase(T, Text) :- spirv_lane(T, _), ir_type_text(T, Text).
spirv_type_phrase(T, Phrase) :-
  spirv_type(T, I), !spirv_lane(T, _), ir_type_text(T, Text), spirv_id(I, Id), Phrase = fn:string:concat(Text, " (type %", Id, ")").
spirv_type_phrase(T, Text) :- spirv_exempt_type(T), !spirv_type(T, _), ir_type_text(T, Text).

spirv_misfit(I, N, Wanted) :- spirv_needs_type(I, N, T), !spirv_use(I, N, T), spirv_type_phrase(T, Wanted).

has_word(I, N) :- spirv_needs_word(I, N, Word), spirv_use(I, N, T), spirv_is(T, Word).
spirv_misfit(I, N, Wanted) :- spirv_needs_word(I, N, Word), !has_word(I, N), spirv_phrase(Word, Wanted).

has_pointee(I, N) :- spirv_needs_pointee(I, N, To), spirv_use(I, N, T), spirv_pointer(T, To).
spirv_misfit(I, N, Wanted) :-
  spirv_needs_pointee(I, N, To), !has_pointee(I, N), spirv_type_phrase(To, Text), Wanted = fn:string:concat("a pointer to ", Text).

has_matrix(I, N) :- spirv_needs_matrix(I, N, Bits, Columns, Rows), spirv_use(I, N, T), spirv_fits_matrix(T, Bits, Columns, Rows).
wrong_matrix(I, N, Bits, Columns, Rows) :- spirv_needs_matrix(I, N, Bits, Columns, Rows), !has_matrix(I, N).
size_phrase(I, N, Side, "") :- side(I, N, Side, /any).
size_phrase(I, N, Side, Text) :- side(I, N, Side, Size), Size != /any, Text = fn:string:concat(", with ", Size, Side).
side(I, N, " columns", Columns) :- wrong_matrix(I, N, _, Columns, _).
side(I, N, " rows", Rows) :- wrong_matrix(I, N, _, _, Rows).
spirv_misfit(I, N, Wanted) :-
  wrong_matrix(I, N, Bits, _, _), size_phrase(I, N, " columns", Wide), size_phrase(I, N, " rows", High),
  Wanted = fn:string:concat("a matrix of ", Bits, "-bit float", Wide, High).

# The pattern that an operand, or with the index /result the result, fails to fit.
has_pattern(I, N) :- spirv_needs_pattern(I, N, Kind, Bits, Lanes), spirv_use(I, N, T), spirv_fits(T, Kind, Bits, Lanes).
unmet(I, N, Kind, Bits, Lanes) :- spirv_needs_pattern(I, N, Kind, Bits, Lanes), !has_pattern(I, N).
unmet(I, /result, Kind, Bits, Lanes) :- spirv_wrong_result(I, Word), spirv_pattern(Word, Kind, Bits, Lanes).

kind_phrase(/int, "integer"). kind_phrase(/signed, "signed integer"). kind_phrase(/unsigned, "unsigned integer").
kind_phrase(/float, "float"). kind_phrase(/bool, "bool").
form_phrase(1, "a scalar "). form_phrase(/several, "a vector of "). form_phrase(/any, "a scalar or vector of ").

lanes_phrase(I, N, Text) :- unmet(I, N, _, _, Lanes), form_phrase(Lanes, Text).
lanes_phrase(I, N, Text) :- unmet(I, N, _, _, Lanes), !form_phrase(Lanes, _), Text = fn:string:concat("a ", Lanes, "-lane vector of ").
sized(I, N, Bits) :- unmet(I, N, Kind, Bits, _), Kind != /bool, Bits != /any .
bits_phrase(I, N, Text) :- sized(I, N, Bits), Text = fn:string:concat(Bits, "-bit ").
bits_phrase(I, N, "") :- unmet(I, N, _, _, _), !sized(I, N, _).
pattern_phrase(I, N, Text) :-
  unmet(I, N, Kind, _, _), lanes_phrase(I, N, Form), bits_phrase(I, N, Width), kind_phrase(Kind, Noun),
  Text = fn:string:concat(Form, Width, Noun).

spirv_misfit(I, N, Wanted) :- pattern_phrase(I, N, Wanted), N != /result .

result_phrase(I, Wanted) :- pattern_phrase(I, /result, Wanted).
result_phrase(I, Wanted) :- spirv_wrong_result(I, Word), spirv_phrase(Word, Wanted).

spirv_flaw(I, Message) :-
  result_phrase(I, Wanted), spirv_result_type(I, R), spirv_type_phrase(R, Found),
  Message = fn:string:concat("has the result type ", Found, "; it needs ", Wanted).

# OpSDiv, or for an extended instruction UMin.
at_fault(I) :- spirv_misfit(I, _, _).
at_fault(I) :- spirv_flaw(I, _).
at_fault(I) :- undefined(I, _, _).
title(I, Title) :- at_fault(I), spirv_operation(I, Op, _), Tip = fn:name:tip(Op), Slashed = fn:name:to_string(Tip),
  Title = fn:string:replace(Slashed, "/", "", 1).

found(I, N, Text) :- spirv_misfit(I, N, _), spirv_use(I, N, T), spirv_type_phrase(T, Text).
found(I, N, "not a value") :- spirv_misfit(I, N, _), !spirv_use(I, N, _).

use_finding(/spirv_operand_type, I, N, Message) :-
  spirv_misfit(I, N, Wanted), title(I, Title), found(I, N, Found), spirv_reference(I, N, _, V), spirv_id(V, Id),
  Message = fn:string:concat(Title, " operand ", N, " (%", Id, ") is ", Found, "; it needs ", Wanted).

finding(/spirv_result_type, I, Message) :- spirv_flaw(I, Flaw), title(I, Title), Message = fn:string:concat(Title, " ", Flaw).

# An opcode that irlog does not know may define any id.
module_of(I, M) :- spirv_version(M, _, _), inst(I, M, _).
module_of(I, M) :- spirv_version(M, _, _), module_symbol(F, M, _, _, _), inst(I, F, _).

undefined(I, N, Id) :- spirv_reference(I, N, _, V), !inst(V, _, _), spirv_id(V, Id), module_of(I, M), !spirv_unknown_opcode(_, M, _).

use_finding(/spirv_undefined_id, I, N, Message) :-
  undefined(I, N, Id), title(I, Title), Message = fn:string:concat(Title, " operand ", N, " (%", Id, ") is not defined").

diagnostic(/spirv_unknown_opcode, I, Message) :-
  spirv_unknown_opcode(I, _, Number),
  Message = fn:string:concat("opcode ", Number, " is not in irlog's grammar; uses of any id that it defines have no expected type").
