# What a test has established for good, and so holds in every block that its edge dominates.

Decl lasting_fact(Fact) descr [sort(), private()] bound [.Struct<>].

# The block is entered only if the fact holds.
Decl establishes(Fact, Block) descr [private()] bound [/lasting_fact, /block].

# The fact holds in the block. This is found for each row of fact_wanted.
Decl fact_wanted(Fact, Block) descr [private()] bound [/lasting_fact, /block].
Decl established(Fact, Block) descr [private()] bound [/lasting_fact, /block].

earliest(F, Fact, Least) :- establishes(Fact, B), basic_block(B, F, _), block_rank(B, Rank) |> do fn:group_by(F, Fact), let Least = fn:min(Rank).

searched(Fact, B, Least) :- fact_wanted(Fact, B), basic_block(B, F, _), earliest(F, Fact, Least).
searched(Fact, Above, Least) :- searched(Fact, B, Least), !establishes(Fact, B), immediate_dominator(Above, B), block_rank(Above, Rank), Rank >= Least.

established(Fact, B) :- searched(Fact, B, _), establishes(Fact, B).
established(Fact, B) :- established(Fact, Above), immediate_dominator(Above, B), searched(Fact, B, _).
