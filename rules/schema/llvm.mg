# What is particular to LLVM IR.

# A module's target triple. A module that states none has no row.
# Example: module_triple(M, "x86_64-pc-linux-gnu")
Decl module_triple(Module, Triple) descr [extensional()] bound [/module, /string].

# A compiler that a module names in its !llvm.ident.
# Example: module_producer(M, Text)
Decl module_producer(Module, Text) descr [extensional()] bound [/module, /string].

# A flag of an instruction or constant expression: /nsw, /nuw, /exact, /nneg, /inbounds, /volatile, ...
# Example: inst(I, _, /add), inst_flag(I, /nsw)
Decl inst_flag(Inst, Flag) descr [extensional()] bound [/value, /name].

# The predicate of an icmp or fcmp (/slt, /oeq), or the operation of an atomicrmw (/umax).
# Example: inst(I, _, /icmp), inst_predicate(I, /ult)
Decl inst_predicate(Inst, Predicate) descr [extensional()] bound [/value, /name].

# The type that an instruction names besides its result's: what an alloca holds, what a
# getelementptr indexes, or the signature of a call.
# Example: inst(I, _, /alloca), stated_ir_type(I, T)
Decl stated_ir_type(Inst, IRType) descr [extensional()] bound [/value, /ir_type].

# The bytes that the constant indices of a getelementptr add to its base, 0 included. Constant
# expressions have rows too.
# Example: gep_offset(I, 8)
Decl gep_offset(Gep, Bytes) descr [extensional()] bound [/value, /number].

# The bytes that one step of a getelementptr's operand Index adds, for an index that is not constant.
# Example: gep_stride(I, N, 4), operand(I, N, Subscript)
Decl gep_stride(Gep, Index, Bytes) descr [extensional()] bound [/value, /number, /number].

Decl attribute_slot(Slot) descr [sort(), private(), shared()] bound [/slot] bound [fn:Singleton(/function)].

# An attribute of a function or call. Slot is a parameter's index, /return or /function. A calling
# convention other than C's is an attribute of /function, such as /fastcc or /cc10.
# Example: attribute(F, 0, /signext)
Decl attribute(Subject, Slot, Attribute) descr [extensional()] bound [/value, /attribute_slot, /name].

# A global variable and the type of its content.
# Example: global_variable(G, T)
Decl global_variable(Global, IRType) descr [extensional()] bound [/value, /ir_type].

# A global variable that is marked constant, so that nothing may write it.
# Example: constant_global(G)
Decl constant_global(Global) descr [extensional()] bound [/value].

# A finite float, double or x86_fp80 constant, rounded toward zero, and saturated at the ends of 64 bits.
# Example: constant_whole(V, 0)
Decl constant_whole(Value, Number) descr [extensional()] bound [/value, /number].

# The constant that a global variable starts with.
# Example: global_initializer(G, C), constant_string(C, Text)
Decl global_initializer(Global, Constant) descr [extensional()] bound [/value, /value].

# The function that the loader runs to choose what an ifunc stands for.
# Example: ifunc_resolver(IFunc, Resolver)
Decl ifunc_resolver(IFunc, Resolver) descr [extensional()] bound [/value, /value].

# The constant that an alias stands for.
# Example: alias_of(A, F), function(F, Name)
Decl alias_of(Alias, Value) descr [extensional()] bound [/value, /value].

# The bytes of a string constant, without one final NUL.
# Example: constant_string(C, "%d")
Decl constant_string(Value, Text) descr [extensional()] bound [/value, /string].

# An element of an array, struct or vector constant, with its byte offset.
# Example: constant_element(Table, N, Offset, F), function(F, Name)
Decl constant_element(Aggregate, Index, Offset, Element) descr [extensional()] bound [/value, /number, /number, /value].

# The opcode of a constant expression.
# Example: constant_expression(C, /bitcast)
Decl constant_expression(Value, Opcode) descr [extensional()] bound [/value, /name].

# An operand of a constant expression, from 0.
# Example: constant_expression(C, /bitcast), constant_operand(C, 0, V)
Decl constant_operand(Expression, Index, Value) descr [extensional()] bound [/value, /number, /value].

# The name of an intrinsic function without its overload suffixes: "llvm.smax" for llvm.smax.i32.
# Example: intrinsic_name(F, "llvm.memcpy")
Decl intrinsic_name(Func, Name) descr [extensional()] bound [/func, /string].

# Metadata that is attached to an instruction, function or global under a name such as "tbaa".
# For an instruction's !dbg, see source_location.
# Example: metadata_attachment(F, "revng.tags", Node)
Decl metadata_attachment(Subject, Name, Node) descr [extensional()] bound [/value, /string, /node].

Decl metadata(Field) descr [sort(), private(), shared()] bound [/string] bound [/number] bound [/value] bound [/node].

# A field of a metadata tuple: a string, a number, a value or another node.
# Example: metadata_attachment(F, "revng.tags", Node), metadata_field(Node, _, Tag)
Decl metadata_field(Node, Index, Field) descr [extensional()] bound [/node, /number, /metadata].
