# Evidence of a sign from nsw. Clang marks signed arithmetic so, unless -fwrapv is given. Narrower types than int are
# promoted first, and show nothing.

arithmetic(I, F) :- :list:member(Opcode, [/add, /sub, /mul]), inst(I, F, Opcode), integer_value(I, Bytes), Bytes >= 4, !subtracts_addresses(I).

# The optimiser adds nsw where it can prove it, so under -fwrapv a few remain.
vote(M, I, Weight) :- arithmetic(I, F), inst_flag(I, /nsw), !inst_flag(I, /nuw), module_symbol(F, M, _, _, _), unmarked_per_nsw(Weight).
vote(M, I, -1) :- arithmetic(I, F), !inst_flag(I, /nsw), function_level(F, /optimised), module_symbol(F, M, _, _, _).
votes(M, Sum) :- vote(M, I, Weight) |> do fn:group_by(M), let Sum = fn:sum(Weight).

# In lifted code only an optimiser can have set the flag.
marks_overflow(F) :- votes(M, Sum), Sum > 0, !lifted_module(M), module_symbol(F, M, _, _, /defined).

marked(I) :- arithmetic(I, F), marks_overflow(F).

flagged(I, /no_signed_wrap) :- marked(I), inst_flag(I, /nsw), !inst_flag(I, /nuw).
flagged(I, /no_wrap) :- marked(I), inst_flag(I, /nsw), inst_flag(I, /nuw).
flagged(I, /no_unsigned_wrap) :- marked(I), !inst_flag(I, /nsw), inst_flag(I, /nuw).

wraps(I) :- marked(I), !inst_flag(I, /nsw), !inst_flag(I, /nuw).

value_shows(I, Name, I) :- flagged(I, Name).
value_shows(V, Name, I) :- flagged(I, Name), variable_use(I, _, _, V).

value_shows(I, /may_wrap, I) :- wraps(I).
value_shows(V, /may_wrap, I) :- wraps(I), has_constant(I, _), variable_use(I, _, _, V).
value_shows(V, /mixed_arithmetic, I) :- wraps(I), !has_constant(I, _), variable_use(I, _, _, V).
