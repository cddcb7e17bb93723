# What a test says of values that were computed from its operands just before it, as in size = 4 * n; if (n > 9) return.

test_block(B) :- narrows_directly(Test, _, _, _), inst_block(Test, B).

shortly_before(B, B, 0) :- test_block(B).
shortly_before(Above, B, More) :-
  shortly_before(Below, B, Count), farthest_hoist(Most), Count < Most, immediate_dominator(Above, Below), More = fn:plus(Count, 1).

feeds(Class, B, I, N) :- computation(I, _, _, _, _), outlives(I), inst_block(I, B), operand(I, N, V), held_value(V, Class), !constant_kind(Class, _).

# It may be read after its block, itself or through a computation.
outlives(I) :- computation(I, _, _, _, _), operand(User, _, I), inst_block(I, B), inst_block(User, Other), Other != B.
outlives(I) :- computation(I, _, _, _, _), operand(User, _, I), :list:member(Opcode, [/store, /select, /phi]), inst(User, _, Opcode).
outlives(I) :- outlives(User), operand(User, _, I), computation(I, _, _, _, _).

users(Class, B, Count) :- feeds(Class, B, I, N) |> do fn:group_by(Class, B), let Count = fn:count().
hoisted(Class, B, I, N) :- feeds(Class, B, I, N), users(Class, B, Count), most_hoisted(Most), Count <= Most.

source(Test, Outcome, Guard, Class, 0) :- narrows_directly(Test, Outcome, Guard, Class).
source(Test, Outcome, Guard, Class, Deeper) :- follows(Test, Outcome, _, Guard, I, _, Deeper), held_value(I, Class).

narrows_directly(Test, Outcome, Guard, Class) :- guard(Test, Outcome, Guard, I, N, _), operand(I, N, V), held_value(V, Class), hoisted(Class, _, _, _).

# A test that holds after a call says nothing of what is still to be computed.
still_to_come(Test, I) :- insists(_, B, Test, _), hoisted(_, B, I, _), Test < I.

# What the test was traced through has a better guard already.
follows(Test, Outcome, Above, Guard, I, N, Deeper) :-
  source(Test, Outcome, Above, Class, Depth), deepest_hoist(Most), Depth < Most, inst_block(Test, B), shortly_before(Home, B, _), hoisted(Class, Home, I, N),
  !guard(Test, Outcome, _, I, _, _), !still_to_come(Test, I), Guard = {/given: Above, /computing: I, /operand: N}, Deeper = fn:plus(Depth, 1).

narrows(Test, Outcome, Guard, I, Class) :- follows(Test, Outcome, _, Guard, I, _, _), held_value(I, Class).

guard_wanted(Test, Above) :- guard_wanted(Test, Guard), follows(Test, _, Above, Guard, _, _, _).

again(Guard, I, N, Above, Operation, Bits, A, B) :-
  guard_wanted(Test, Guard), follows(Test, _, Above, Guard, I, N, _), performs(I, Operation), computed_from(I, _, Bits, A, B).

step({/again: Guard}, Operation, Bits, Above, B) :- again(Guard, _, 0, Above, Operation, Bits, _, B).
step({/again: Guard}, Operation, Bits, A, Above) :- again(Guard, _, 1, Above, Operation, Bits, A, _).
step(Guard, /meet, Bits, I, {/again: Guard}) :- again(Guard, I, _, _, _, Bits, _, _).
