# The values that become sizes and offsets. The walk goes backwards from each use, with a concern:
#   /huge    the value may be negative, which as a size is huge. A test on the way ends the concern
#   /short   it may have wrapped round to less than was meant, which no later test can show
#   /offset  the same, for what is added to an address in the same function
# A walk is /open until it goes into a callee by a return. It is then /inside, and gets out only by the call's summary.

# An edge that a concern follows. Kind is that of flow_step, /summary, /return or /argument.
Decl size_step(From, To, Concern, Kind, Via) descr [private()] bound [/flow_node, /flow_node, /name, /name, /value].

# The instruction takes Node, which is its operand Index or lies behind that, as a size or offset, or
# hands it to a function that does.
Decl size_handover(Inst, Index, Node, Concern) descr [private()] bound [/inst, /number, /flow_node, /name].

# The same, for the instruction that takes it in the end.
Decl size_sink(Inst, Index, Value, Concern) descr [private()] bound [/inst, /number, /value, /name].

# A node that may become a size.
Decl size_node(Node, Concern, Phase) descr [private()] bound [/flow_node, /name, /name].

# A use at which a value that may be negative comes to be read as unsigned, or is widened.
Decl sign_lost(Inst, Index) descr [private()] bound [/inst, /number].

concern(/huge).
concern(/short).

# The operands that a size grows with.
grows_with(Operation, 0) :- :list:member(Operation, [/add, /sub, /mul, /shl, /or, /max, /zext, /sext, /trunc, /extractvalue]).
grows_with(Operation, 1) :- :list:member(Operation, [/add, /mul, /max]).

feeds(V, I) :- operation(I, Operation), grows_with(Operation, N), operand(I, N, V), !constant_kind(V, _).
feeds(V, I) :- sign_extends(I, V, _).

# Bits become bytes, and bytes become words.
shrinks(V, I) :-
  :list:member(Opcode, [/sdiv, /udiv]), inst(I, _, Opcode), operand(I, 1, C), constant_int(C, K), size_divisor(Most), K > 0, K <= Most,
  operand(I, 0, V).
shrinks(V, I) :-
  :list:member(Opcode, [/ashr, /lshr]), inst(I, _, Opcode), operand(I, 1, C), constant_int(C, K), size_divisor(Most), K < fn:bit:length(Most),
  operand(I, 0, V).

# A mask such as ~7 only aligns.
feeds(V, I) :- operation(I, /and), operand(I, 0, V), operand(I, 1, C), constant_int(C, N), N < 0.
feeds(V, I) :- aligned_operand(I, N), operand(I, N, V), !constant_kind(V, _).

# A use at which the value cannot be huge, or is trusted not to be.
tamed(I, N) :- operand_range(I, N, Low, High, _, _), Low >= 0, huge_size(Huge), High <= Huge.
tamed(I, N) :- operand_range(I, N, Low, High, _, _), Low >= 0, huge_size(Huge), High > Huge, operand(I, N, V), value_sign(V, /signed).
tamed(I, N) :- trusted_use(I, N, /negative).
tamed(I, N) :- trusted_use(I, N, /large), operand(I, N, V), inst(V, _, /zext).

stops(V, I, /huge) :- tamed(I, N), operand(I, N, V).
stops(V, I, /short) :- trusted_use(I, N, /wrapped), operand(I, N, V), operation(I, _).

# The difference of two positions is right even if both have wrapped.
cancels(I, /short) :- operation(I, /sub), !fixed_operand(I, 1, _).
cancels(Sum, /short) :- operation(I, /sub), !fixed_operand(I, 1, _), operand(Sum, 0, I), operation(Sum, /add), !fixed_operand(Sum, 1, _).

# What is merely copied from field to field is followed no further back.
moved_on(V, Region) :- of_memory(V, /copied), number_step(V, Region, /write, _), lasting_region(Region), !sign_lost(V, _), !operation(V, /trunc).

dead(I) :- basic_block(B, _, _), !reachable_block(B), inst_block(I, B).
dead(I) :- infeasible_block(B), inst_block(I, B).

size_sink(I, N, V, Concern) :- size_use(I, N, _), operand(I, N, V), concern(Concern), !stops(V, I, Concern), !dead(I), !constant_kind(V, _).
size_sink(I, N, V, /offset) :- gep_stride(I, N, _), operand(I, N, V), !dead(I), !in_system_header(I).
size_sink(I, N, V, /offset) :- address_sum(I), operand(I, N, V), !typed_address(V), !constant_kind(V, _), !dead(I).

address_sum(I) :- address_word(I), inst(I, _, /add), operand(I, _, Base), typed_address(Base).
address_sum(I) :- address_word(I), inst(I, _, /add), typed_address(I).

size_handover(I, N, V, Concern) :- size_sink(I, N, V, Concern).
size_handover(I, N, Actual, Concern) :-
  size_node(Formal, Concern, /open), concern(Concern), number_in(I, N, Actual, Formal), !stops(Actual, I, Concern), !dead(I), !size_use(I, N, _).

carries(Kind, Concern) :- concern(Concern), :list:member(Kind, [/copy, /write, /read, /hold]).
carries(/copy, /offset).

wanted(Node, Concern) :- size_node(Node, Concern, _).

size_step(From, To, Concern, Kind, Via) :-
  wanted(To, Concern), number_step(From, To, Kind, Via), carries(Kind, Concern), !stops(From, Via, Concern), !dead(Via),
  !moved_on(From, To), !stores_byte(Via).
size_step(From, To, /short, /compute, To) :- wanted(To, /short), shrinks(From, To).
size_step(From, To, Concern, /compute, To) :- wanted(To, Concern), feeds(From, To), !stops(From, To, Concern), !cancels(To, Concern).
size_step(Actual, Result, Concern, /summary, I) :-
  wanted(Result, Concern), concern(Concern), flow_out(I, Out, Result), gives(Formal, Out, Concern), number_in(I, _, Actual, Formal),
  !stops(Actual, I, Concern).

# The conversion that is nearest to the size is the origin of a negative one, so the walk ends there.
sign_lost(I, 0) :- inst(I, _, /sext), !integer_bits(V, 1), operand(I, 0, V).
sign_lost(I, 0) :- sign_extends(I, _, _).
sign_lost(I, N) :- sign_cast(I, N), operand(I, N, V), value_sign(V, /signed), !assembles(I), !assembles(V), !saturated(V).
sign_lost(I, N) :- size_use(I, N, _), operand(I, N, V), value_sign(V, /signed), !inst(V, _, /sext), !sign_extends(V, _, _), !saturated(V).

# new[] asks for -1 bytes if its product overflows, and so fails.
saturated(V) :- inst(V, _, /select), operand(V, 1, C), constant_int(C, -1), operand(V, 2, Product), inst(Product, _, /extractvalue).

ends(V, I, /huge) :- sign_lost(I, N), operand(I, N, V).
ends(V, I, /huge) :- sign_extends(I, V, _).

size_node(Node, Concern, /open) :- size_handover(I, _, Node, Concern), !ends(Node, I, Concern).
size_node(From, Concern, Phase) :- size_node(To, Concern, Phase), size_onward(From, To, Concern, _, _), !lasting_region(From).
size_node(From, Concern, /open) :- size_onward(From, _, Concern, _, _), lasting_region(From).
size_node(Out, Concern, /inside) :- wanted(Result, Concern), concern(Concern), flow_out(_, Out, Result).

# A size_step beyond which the walk goes on.
Decl size_onward(From, To, Concern, Kind, Via) descr [private()] bound [/flow_node, /flow_node, /name, /name, /value].

size_onward(From, To, Concern, Kind, Via) :- size_step(From, To, Concern, Kind, Via), !ends(From, Via, Concern).

gives(Out, Out, Concern) :- size_node(Out, Concern, /inside), flow_out(_, Out, _).
gives(From, Out, Concern) :- gives(To, Out, Concern), size_onward(From, To, Concern, _, _), !lasting_region(From).
