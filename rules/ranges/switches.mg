# What a switch says of its operand. The optimiser also makes one of a few tests for equality.

# A switch goes to the block only for cases from Least to Most.
Decl case_edge(Switch, To, Least, Most) descr [private()] bound [/inst, /block, /number, /number].

case(I, To, N) :-
  inst(I, _, /switch), !stranded(I), successor(I, Index, To), Index > 0, !successor(I, 0, To), operand(I, Index, C), known_number(C, N).
case_edge(I, To, Least, Most) :- case(I, To, N) |> do fn:group_by(I, To), let Least = fn:min(N), let Most = fn:max(N).

# The default is taken for no number that another block has a case for. A few are ruled out one by one, from the least up.

cases(I, Count) :- case(I, To, N) |> do fn:group_by(I), let Count = fn:count().
default_edge(I, To) :- cases(I, Count), most_exclusions(Most), Count <= Most, successor(I, 0, To).

switched(I, To, Guard) :- case_edge(I, To, _, _), Guard = {/test: I, /outcome: To, /operand: 0}.
switched(I, To, Guard) :- default_edge(I, To), Guard = {/test: I, /outcome: To, /operand: 0}.

way_test(From, To, I, To) :- switched(I, To, _), inst_block(I, From).
guard(I, To, Guard, I, 0, 0) :- switched(I, To, Guard).

case_bounds(I, Guard, Bits, Low, High) :-
  guard_wanted(I, Guard), switched(I, To, Guard), case_edge(I, To, Least, Most), operand(I, 0, V), integer_bits(V, Bits),
  Low = {/bits: Bits, /least: Least, /most: Least, /low: fn:bit:zext(Least, Bits), /high: fn:bit:zext(Least, Bits)},
  High = {/bits: Bits, /least: Most, /most: Most, /low: fn:bit:zext(Most, Bits), /high: fn:bit:zext(Most, Bits)}.

step(Partial, /sge, Bits, A, Low) :- case_bounds(I, Guard, Bits, Low, _), argument(I, 0, A), Partial = {/from_first_case: Guard}.
step(Guard, /sle, Bits, Partial, High) :- case_bounds(_, Guard, Bits, _, High), Partial = {/from_first_case: Guard}.

excluded(I, Guard, N) :- default_edge(I, To), switched(I, To, Guard), guard_wanted(I, Guard), case(I, _, N).
next_less(I, N, Nearest) :- excluded(I, Guard, N), excluded(I, Guard, Less), Less < N |> do fn:group_by(I, N), let Nearest = fn:max(Less).

without(I, N, Guard) :- excluded(I, Guard, N), !next_less(I, _, N).
without(I, N, Node) :- next_less(I, _, N), Node = {/default_of: I, /up_to: N}.

before(I, N, Node) :- excluded(I, _, N), !next_less(I, N, _), argument(I, 0, Node).
before(I, N, Node) :- next_less(I, N, Less), without(I, Less, Node).

step(Node, /ne, Bits, Before, Range) :-
  without(I, N, Node), before(I, N, Before), operand(I, 0, V), integer_bits(V, Bits), Unsigned = fn:bit:zext(N, Bits),
  Range = {/bits: Bits, /least: N, /most: N, /low: Unsigned, /high: Unsigned}.
