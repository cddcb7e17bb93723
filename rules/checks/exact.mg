# Arithmetic whose use shows that it is not meant to wrap.

# A branch on whether Value is below Other.
Decl limited(Value, Other) descr [private()] bound [/value, /value].

Decl bounds_test(Inst) descr [private()] bound [/inst].
Decl must_fit(Inst) descr [private()] bound [/inst].
Decl widened_result(Inst) descr [private()] bound [/inst].
Decl widened_shift(Inst) descr [private()] bound [/inst].
Decl rounds_up(Inst) descr [private()] bound [/inst].

# A test that decides between two ways, rather than whether a loop goes on or an assertion holds.
asserts(From) :-
  inst(End, _, /unreachable), inst_block(End, B), inst_block(Call, B), call_name(Call, Name), :string:matches(Name, "(?i).*assert.*"),
  block_edge(From, B).

limited(V, Other) :-
  edge_states(From, _, V, Relation, Other), relation_excludes(Relation, /large), Relation != /eq, !back_edge(_, From), !back_edge(From, _),
  !asserts(From).

bounds_test(I) :- overflowing(I, Opcode), Opcode != /trunc, bare_value(V, I), limited(V, Other), !constant_kind(Other, _), !of_state(I).

# A product is meant to be exact if it is widened, or if it is tested for its size or for that of an address.
exact(I, V) :- overflowing(I, Opcode), :list:member(Opcode, [/add, /mul]), outcome(I, V).
exact(I, Quotient) :- exact(I, V), divides(Quotient, V).
exact(I, V) :- exact(I, Factor), operand(Next, _, Factor), overflowing(Next, Opcode), :list:member(Opcode, [/add, /mul]), outcome(Next, V).

divides(I, V) :- :list:member(Opcode, [/sdiv, /udiv]), inst(I, _, Opcode), operand(I, 0, V).

widens(V) :- :list:member(Opcode, [/sext, /zext]), inst(Wide, _, Opcode), operand(Wide, 0, V), integer_bits(Wide, 64), !subscript(Wide).
subscript(V) :- gep_stride(I, N, _), operand(I, N, V).

ordering(Test) :- inst(Test, _, /icmp), inst_predicate(Test, Relation), Relation != /eq, Relation != /ne .
compared_address(Address, N, V) :-
  ordering(Test), operand(Test, _, Copy), value_origin(Copy, Address), gep_stride(Address, N, _), operand(Address, N, V).

# A processor widens every result of 32 bits.
in_lifted_code(I) :- overflowing(I, _), value_ir_type(I, IR), ir_type(IR, M, _), lifted_module(M).

widened_result(I) :- exact(I, V), narrow(I), widens(V), !in_lifted_code(I).

must_fit(I) :- overflowing(I, /mul), widened_result(I).
must_fit(I) :- overflowing(I, /mul), exact(I, V), narrow(I), limited(V, _), !in_lifted_code(I).
must_fit(I) :- overflowing(I, /mul), exact(I, V), compared_address(_, _, V).

widened_shift(I) :- overflowing(I, /shl), narrow(I), widens(I), fixed_operand(I, 1, _), !assembles(I), !in_lifted_code(I), !size_node(I, _, _).

# (n + step - 1) / step goes wrong for the largest n.
rounds_up(I) :-
  overflowing(I, /add), narrow(I), !fixed_operand(I, _, _), carried_on(I, V), divides(_, V).
carried_on(I, I) :- overflowing(I, /add).
carried_on(I, Less) :- overflowing(I, /add), operand(Less, 0, I), inst(Less, _, /sub), fixed_operand(Less, 1, 1).

# p + n > end does not hold for an n that takes the address round.
round_the_end(Address, N, V, Mark, Level) :-
  compared_address(Address, N, V), use_span(Address, N, V, Mark, Low, _), huge_size(Huge), Low < fn:minus(0, Huge), chosen_by(V, Mark, Source, _),
  :list:member(Source, [/input, /parsed]), source_level(Source, Level), bare_value(V, Leader), !operation(Leader, _), !from_field(V).

overflow_mark(/tainted-overflow, I, V, Mark, Level) :- round_the_end(I, _, V, Mark, Level).

fault(/numbers, /tainted-overflow, I, N, I, V, Level, [Source, ", and may take an address backwards before that is tested"]) :-
  round_the_end(I, N, V, _, Level), source_words(Level, Source).
