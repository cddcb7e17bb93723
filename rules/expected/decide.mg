# One expected type a use: the user's override, else the proposal of best rank.

# The decision with its rule. expected_type and expected_by are its two halves.
Decl expectation(Inst, Index, Type, Rule) descr [private(), shared()] bound [/inst, /number, /type, /name].

Decl rule_tier(Rule, Tier) descr [private(), shared()] bound [/name, /name].

rule_tier(Rule, Tier) :- rule_rank(Rule, Rank), rank_tier(Tier, First, Next), First <= Rank, Rank < Next.

# The tables cover separate uses, and so never outrank anything. Leaving them out keeps this relation small.
specific_rank(Rule, Rank) :- rule_rank(Rule, Rank), !rule_tier(Rule, /table).
claimed(I, N, Rank) :- proposed_type(I, N, _, Rule), specific_rank(Rule, Rank).

outranked(I, N, Rule) :- claimed(I, N, Better), proposed_type(I, N, _, Rule), rule_rank(Rule, Rank), Better < Rank.

default_type(I, N, Type) :- proposed_type(I, N, Type, Rule), !outranked(I, N, Rule).
default_type(I, N, Type) :- routine_proposed_type(I, N, Type, _), !claimed(I, N, _).

# The rules /opcode, /access and /indexing speak of most uses. They stand apart, so that what reads only
# the other rules does not pay for them.
Decl routine_proposed_type(Inst, Index, Type, Rule) descr [private()] bound [/inst, /number, /type, /name].
Decl telling_expectation(Inst, Index, Type, Rule) descr [private(), shared()] bound [/inst, /number, /type, /name].

telling_expectation(I, N, Type, Rule) :- proposed_type(I, N, Type, Rule), !outranked(I, N, Rule), !override_type(I, N, _).
telling_expectation(I, N, Type, /override) :- override_type(I, N, Type), operand(I, N, _).

expectation(I, N, Type, Rule) :- telling_expectation(I, N, Type, Rule).
expectation(I, N, Type, Rule) :- routine_proposed_type(I, N, Type, Rule), !claimed(I, N, _), !override_type(I, N, _).

expected_type(I, N, Type) :- expectation(I, N, Type, _).
expected_by(I, N, Rule) :- expectation(I, N, _, Rule).

diagnostic(/override_without_use, I, Message) :-
  override_type(I, N, _), !operand(I, N, _),
  Message = {/text: ["override_type names operand ", N, ", which this instruction does not have"]}.
