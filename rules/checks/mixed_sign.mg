# mixed-sign. A value that cannot be negative at both uses means the same to both, and is left alone.

# The mark with which the outside makes the value negative.
Decl mixed_mark(Inst, Value, Mark, Level) descr [private()] bound [/inst, /value, /mark, /name].

# A function whose operations an optimiser may have chosen. Promoting its variables alone chooses none.
Decl optimised_function(Func) descr [private()] bound [/func].

# At -O0 clang marks each function noinline, and infers no attributes.
optimised_module(M) :- attribute(F, /function, /nofree), module_symbol(F, M, _, _, /defined).
optimised_module(M) :-
  attribute(F, /function, /uwtable), module_symbol(F, M, _, _, /defined), !attribute(F, /function, /noinline), !attribute(F, /function, /alwaysinline).
optimised_module(M) :- lifted_module(M).

optimised_function(F) :- optimised_module(M), module_symbol(F, M, _, _, /defined), function_level(F, /optimised).

treats(Opcode, 0, "divided") :- :list:member(Opcode, [/sdiv, /srem, /udiv, /urem]).
treats(Opcode, 1, "a divisor") :- :list:member(Opcode, [/sdiv, /srem, /udiv, /urem]).
treats(/ashr, 0, "shifted").
treats(/lshr, 0, "shifted").

ordering(I) :- inst(I, _, /icmp), inst_predicate(I, Predicate), Predicate != /eq, Predicate != /ne .

verb(I, N, Verb) :- treats(Opcode, N, Verb), inst(I, _, Opcode).
verb(I, N, "compared") :- ordering(I), operand(I, N, _).

signed_use(I, N, V, Sign) :-
  verb(I, N, _), !idiom_use(I, N), operand_range(I, N, Low, _, _, _), Low < 0, demanded_sign(I, N, Sign), operand(I, N, V), !typed_address(V).

# The optimiser invents unsigned comparisons for range tests, lshr for sign tests, and signed
# comparisons for tests of the top bit. Only what it does not invent counts.
optimised_use(I, Sign) :- signed_use(I, _, _, Sign), inst(I, F, _), optimised_function(F).

# Bits that are shifted down and then masked are the same with either sign.
masked(I) :- inst(I, _, /lshr), operand(User, 0, I), inst(User, _, Opcode), :list:member(Opcode, [/and, /trunc]).

invented(I) :- optimised_use(I, /unsigned), ordering(I).
invented(I) :- optimised_use(I, _), inst(I, _, /lshr).
invented(I) :- optimised_use(I, /signed), ordering(I), operand(I, 1, C), constant_int(C, N), N >= -1, N <= 0.

# An ordering against a variable elsewhere passes for a guard. Here it may be the very use in dispute.
disputed(F, Leader, Sign, I, N) :-
  signed_use(I, N, V, Sign), !invented(I), !masked(I), !in_system_header(I), bare_value(V, Leader),
  !constant_kind(Leader, _), inst(I, F, _).

# In if ((unsigned)x > 255) x = x < 0 ? 0 : 255, the sign test only finds which end was passed.
finds_end(Signed) :-
  disputed(F, Leader, /signed, Signed, 0), ordering(Signed), operand(Signed, 1, Zero), constant_int(Zero, 0), inst_block(Signed, B),
  branch_edge(_, B, I, _), disputed(F, Leader, /unsigned, I, 0), operand(I, 1, Limit), constant_int(Limit, _).

guarded(I, N) :- disputed(_, _, _, I, N), trusted_use(I, N, /negative), !ordering(I).

first_signed(F, Leader, First) :-
  disputed(F, Leader, /signed, I, N), !finds_end(I), !guarded(I, N), Choice = fn:pair(I, N) |> do fn:group_by(F, Leader), let First = fn:least(Choice).

mixed(I, N, Signed, M) :- disputed(F, Leader, /unsigned, I, N), !guarded(I, N), first_signed(F, Leader, Choice), :match_pair(Choice, Signed, M).

mixed_mark(I, V, Mark, Level) :-
  mixed(I, N, _, _), operand(I, N, V), chosen_by(V, Mark, Source, _), Source != /unseen, Source != /state, source_level(Source, Level),
  :match_pair(Mark, Low, _), Low < 0.

# (unsigned)n > limit is how one comparison tests both ends, and is most often meant.
both_ends(I) :- mixed(I, _, _, _), ordering(I), operand(I, _, C), constant_int(C, Limit), Limit >= 0.

confidence(I, N, Level) :- mixed_mark(I, V, _, Level), operand(I, N, V), !both_ends(I).
confidence(I, N, /low) :- mixed(I, N, _, _).

fault(/mixed-sign, /mixed-sign, I, N, Signed, V, Confidence, [" is ", Here, " as unsigned here, but is ", There, " as signed elsewhere in the function"]) :-
  mixed(I, N, Signed, M), operand(I, N, V), confidence(I, N, Confidence), verb(I, N, Here), verb(Signed, M, There).
