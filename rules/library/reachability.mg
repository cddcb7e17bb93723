# What can follow what.

block_reaches(From, To) :- block_edge(From, To).
block_reaches(From, To) :- block_reaches(From, Between), block_edge(Between, To).

inst_reaches(Earlier, Later) :-
  inst_block(Earlier, B), inst_position(Earlier, P), inst_block(Later, B), inst_position(Later, Q), P < Q.
inst_reaches(Earlier, Later) :- inst_block(Earlier, From), block_reaches(From, To), inst_block(Later, To).

value_flows_to(V, V) :- value_ir_type(V, _).
value_flows_to(From, To) :- value_flows_to(From, Between), program_flow(Between, To, _).
