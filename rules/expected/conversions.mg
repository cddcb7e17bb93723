# Floating-point operations, conversions and va_arg.

rule_rank(/float, 70).
rule_rank(/conversion, 70).
rule_rank(/va_arg, 70).

# The kind that an opcode needs in every operand, at the operand's own size, and the rule's name.
operands_want(/fadd, /float, /float).
operands_want(/fsub, /float, /float).
operands_want(/fmul, /float, /float).
operands_want(/fdiv, /float, /float).
operands_want(/frem, /float, /float).
operands_want(/fneg, /float, /float).
operands_want(/fcmp, /float, /float).

operands_want(/fpext, /float, /conversion).
operands_want(/fptrunc, /float, /conversion).
operands_want(/fptosi, /float, /conversion).
operands_want(/fptoui, /float, /conversion).
operands_want(/sitofp, /signed, /conversion).
operands_want(/uitofp, /unsigned, /conversion).
operands_want(/inttoptr, /pointer_or_number, /conversion).
operands_want(/ptrtoint, /pointer_or_number, /conversion).
operands_want(/ptrtoaddr, /pointer_or_number, /conversion).

operands_want(/va_arg, /pointer, /va_arg).

proposed_type(I, N, Type, Rule) :-
  inst(I, _, Opcode), operands_want(Opcode, Kind, Rule), operand(I, N, V), value_ir_type(V, IR),
  sized_type(IR, Kind, Type).
