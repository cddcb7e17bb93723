# The input of the workloads, in a shape that any Datalog engine can load.

flat_inst(I, Opcode) :- inst(I, _, Opcode).
flat_in_func(I, F) :- inst(I, F, _).
flat_operand(I, N, V) :- operand(I, N, V).
flat_param(F, N, V) :- param(F, N, V).
flat_size(V, Bytes) :- value_ir_type(V, T), ir_type_size(T, Bytes).

compares(/eq, "either"). compares(/ne, "either").
compares(/slt, "signed"). compares(/sle, "signed"). compares(/sgt, "signed"). compares(/sge, "signed").
compares(/ult, "unsigned"). compares(/ule, "unsigned"). compares(/ugt, "unsigned"). compares(/uge, "unsigned").
flat_pred(I, Kind) :- inst(I, _, /icmp), inst_predicate(I, Predicate), compares(Predicate, Kind).

# All declarations of a function that the program does not define count as one.
first_declaration(Name, First) :- module_symbol(F, _, Name, _, /declared) |> do fn:group_by(Name), let First = fn:min(F).
flat_callee(I, F) :- calls(I, F), module_symbol(F, _, _, _, /defined).
flat_callee(I, First) :- calls(I, F), module_symbol(F, _, Name, _, /declared), first_declaration(Name, First).
