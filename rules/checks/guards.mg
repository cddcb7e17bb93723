# Tests that ranges cannot judge. Whoever compared a value with a variable, tested a sum or product of
# it, or handed it to a validator had its range in mind, and gets the benefit of the doubt.

# A use is taken not to be /large, /small (near zero) or /negative, which for an unsigned value is its upper half.
# Whoever has tested it against overflow is also taken to know that it has not /wrapped already.
Decl trusted_use(Inst, Index, Side) descr [private()] bound [/inst, /number, /name].

# Taking the edge shows that "Left Relation Right" holds.
Decl edge_states(From, To, Left, Relation, Right) descr [private()] bound [/block, /block, /value, /name, /value].

# Taking the edge shows, by more than a plain comparison, that what goes by Name is not on one side.
Decl edge_vets(From, To, Name, Side) descr [private()] bound [/block, /block, /flow_node, /name].

# What a tested value goes by. Loads of one region share a name, even with a call between them, and so do
# the lengths of one string.
Decl tested_name(Value, Name) descr [private()] bound [/value, /flow_node].

# What a relation to a variable rules out.
Decl relation_excludes(Relation, Side) descr [private()] bound [/name, /name].

# A sum, difference, product or cut that the function tests after the event.
Decl rechecked(Inst) descr [private()] bound [/inst].

# "Left Relation Right" holds for some outcome of a test, and keeps Left down.
Decl ordered(Left, Relation, Right) descr [private()] bound [/value, /name, /value].

# That keeps Core from one Side.
Decl vets(Left, Relation, Right, Core, Side) descr [private()] bound [/value, /name, /value, /value, /name].

upper(/slt).
upper(/sle).
upper(/ult).
upper(/ule).

relation_excludes(Relation, /large) :- upper(Relation).
relation_excludes(Relation, /negative) :- :list:member(Relation, [/ult, /ule, /sgt, /sge]).
relation_excludes(Relation, /small) :- :list:member(Relation, [/ugt, /uge, /sgt, /sge]).
relation_excludes(/eq, Side) :- :list:member(Side, [/large, /small, /negative]).

# A variable that goes up or down by a constant.
Decl counter(Leader) descr [private()] bound [/value].

counter(Leader) :-
  in_variable(I, V), inst(I, _, Opcode), :list:member(Opcode, [/add, /sub]), operand(I, 1, C), constant_int(C, _), bare_value(V, Leader),
  !constant_kind(Leader, _).

# A loop's counter catches up with any number, and so is no limit.
catches_up(V) :- counter(Leader), bare_value(V, Leader), operand(Test, _, V), inst(Test, _, /icmp), inst_block(Test, B), back_edge(_, B).
no_limit(Relation, V) :- catches_up(V), upper(Relation).

trusted_use(I, N, Side) :- use_bound(I, N, Relation, Other), relation_excludes(Relation, Side), !no_limit(Relation, Other).

# An unsigned value that is widened for a signed comparison has its upper half among the large.
trusted_use(I, N, /negative) :- trusted_use(I, N, /large), operand(I, N, V), bare_value(V, Leader), value_sign(Leader, /unsigned).

float_relation(Predicate, /true, 0, 1) :- :list:member(Predicate, [/olt, /ole, /ult, /ule]).
float_relation(Predicate, /true, 1, 0) :- :list:member(Predicate, [/ogt, /oge, /ugt, /uge]).
float_relation(Predicate, /false, R, L) :- float_relation(Predicate, /true, L, R).

states(I, Outcome, Left, Relation, Right) :- comparison_states(I, Outcome, Left, Relation, Right), integer_bits(Left, _).
states(I, Outcome, Left, /sle, Right) :-
  inst(I, _, /fcmp), inst_predicate(I, Predicate), float_relation(Predicate, Outcome, L, R), operand(I, L, Left), operand(I, R, Right).

edge_states(From, To, Left, Relation, Right) :-
  branch_edge(From, To, C, Taken), condition_implies(C, Taken, I, Outcome), states(I, Outcome, Left, Relation, Right).

tested_name(V, Name) :- read_by(V, _, Name).
tested_name(V, Leader) :- bare_value(V, Leader), !accessed_region(Leader, _), !measured(Leader, _), !constant_kind(Leader, _).

# The load or strlen whose result a value is, and the name of what that reads.
Decl read_by(Value, Reading, Name) descr [private()] bound [/value, /inst, /flow_node].

reading(Load, Region) :- accessed_region(Load, Region), integer_bits(Load, _).
reading(I, Text) :- measured(I, Text).

read_by(I, I, Name) :- reading(I, Name).
read_by(V, I, Name) :- reading(I, Name), bare_value(V, I).
read_by(V, I, Name) :- reading(I, Name), operand(V, 0, I), inst(V, _, Opcode), :list:member(Opcode, [/sext, /zext]).

measured(I, Text) :- library_step(I, V, I, /measure), rooted_address(V, Text, 0, /exact), !constant_global(Text).

# The parts of the two sides of a comparison. Bound is /upper for those that it keeps from growing, and
# /lower for the others. Fit is /loose below a sum that may itself wrap, and else /tight.
core(V, Leader) :- bare_value(V, Leader).
core(V, V) :- ir_type(IR, _, /float), value_ir_type(V, IR).

ordered(Left, Relation, Right) :- states(_, _, Left, Relation, Right), upper(Relation), !catches_up(Right).

part(V, /upper, Core, /upper, /tight, 0) :- ordered(V, _, _), core(V, Core).
part(V, /lower, Core, /lower, /tight, 0) :- ordered(_, _, V), core(V, Core).
part(V, Start, Core, Bound, Fit, Deeper) :-
  part(V, Start, I, Outer, Before, Depth), test_depth(Most), Depth < Most, Deeper = fn:plus(Depth, 1),
  made_of(I, Core, Direction, Step), turned(Outer, Direction, Bound), fits(Before, Step, Fit).

turned(/upper, /same, /upper).
turned(/lower, /same, /lower).
turned(/upper, /opposite, /lower).
turned(/lower, /opposite, /upper).

fits(/tight, /tight, /tight).
fits(/tight, /loose, /loose).
fits(/loose, /tight, /loose).
fits(/loose, /loose, /loose).

ingredient(Opcode, 0, /same) :-
  :list:member(Opcode, [/sub, /sdiv, /udiv, /lshr, /ashr, /sitofp, /uitofp, /fpext, /fmul, /fadd, /fdiv]).
ingredient(Opcode, 1, /same) :- :list:member(Opcode, [/fmul, /fadd]).
ingredient(Opcode, 1, /opposite) :- :list:member(Opcode, [/sub, /sdiv, /udiv, /lshr, /ashr, /fdiv]).

variable_operand(I, Opcode, N, V) :- computing_opcode(Opcode), inst(I, _, Opcode), operand(I, N, V), !constant_kind(V, _).
term(I, Opcode, N, Core) :- variable_operand(I, Opcode, N, V), core(V, Core).
widened(I, Opcode, Core) :- term(I, Opcode, _, Core), integer_bits(I, Bits), integer_bits(Core, Fewer), Fewer < Bits.

made_of(I, Core, Direction, /tight) :- ingredient(Opcode, N, Direction), term(I, Opcode, N, Core).
made_of(I, Core, /same, /tight) :- widened(I, Opcode, Core), :list:member(Opcode, [/add, /mul, /shl]).
made_of(I, Core, /same, /loose) :- term(I, /add, _, Core), !widened(I, /add, Core).
made_of(I, Product, /same, /tight) :- widened(Product, /mul, _), term(I, Opcode, _, Product), :list:member(Opcode, [/add, /mul]).
made_of(I, Core, /same, /tight) :- magnitude(I, Core).

magnitude(I, Core) :- :list:member(Name, ["abs", "labs", "llabs", "imaxabs"]), call_name(I, Name), passes(I, 0, V), core(V, Core).
magnitude(I, Core) :- magnitude(I, Cut), term(Cut, /trunc, 0, Core), integer_bits(Cut, Bits), integer_bits(Core, Fewer), Fewer <= Bits.

# The values that "Left Relation Right" keeps down from afar.
kept_down(Left, Relation, Right, Core, Fit) :- ordered(Left, Relation, Right), part(Left, /upper, Core, /upper, Fit, Depth), Depth > 0.
kept_down(Left, Relation, Right, Core, Fit) :- ordered(Left, Relation, Right), part(Right, /lower, Core, /upper, Fit, _).

# A test against MAX / b or MAX - b is one against overflow, also if it is skipped where b is 0.
headroom(I) :- :list:member(Opcode, [/sdiv, /udiv, /sub]), term(I, Opcode, 1, _), operand(I, 0, C), constant_kind(C, _).
headroom(I) :- headroom(Part), term(I, Opcode, 0, Part), :list:member(Opcode, [/sdiv, /udiv, /sub]).
headroom(I) :- :list:member(Opcode, [/sdiv, /udiv]), term(I, Opcode, 1, _).

within_headroom(Left, Relation, Right, Core) :- headroom(Limit), bare_value(Right, Limit), ordered(Left, Relation, Right), core(Left, Core).

kept_down(Left, Relation, Right, Core, /tight) :- within_headroom(Left, Relation, Right, Core).

vets(Left, Relation, Right, Core, /wrapped) :- within_headroom(Left, Relation, Right, Core).

vets(Left, Relation, Right, Core, /large) :- kept_down(Left, Relation, Right, Core, _).
vets(Left, Relation, Right, Core, /negative) :- kept_down(Left, Relation, Right, Core, /tight), relation_excludes(Relation, /negative).
vets(Left, Relation, Right, Core, /negative) :- kept_down(Left, Relation, Right, Core, /tight), value_sign(Core, /unsigned).
vets(Left, Relation, Right, Core, /negative) :- kept_down(Left, Relation, Right, Core, _), kept_down(Left, Relation, Right, I, _), magnitude(I, Core).
vets(Left, Relation, Right, Core, /negative) :- ordered(Left, Relation, Right), core(Left, I), magnitude(I, Core).

# A processor's overflow flag says whether a product equals that of the widened factors.
same_product(Left, Right, Wide, Narrow) :-
  states(_, _, Left, /eq, Right), core(Left, Wide), widened(Wide, /mul, _), core(Right, Narrow), inst(Narrow, _, /mul).

vets(Left, /eq, Right, Core, Side) :- same_product(Left, Right, Wide, _), widened(Wide, /mul, Core), relation_excludes(/ule, Side).

edge_vets(From, To, Name, Side) :-
  vets(Left, Relation, Right, Core, Side), edge_states(From, To, Left, Relation, Right), tested_name(Core, Name).

# A test guards the blocks that only its one edge leads to, in one round of any loop.
Decl only_by_edge(From, To, Block) descr [private()] bound [/block, /block, /block].

# The test at From speaks of Name.
Decl guarded_name(From, Name) descr [private()] bound [/block, /flow_node].

guarded_name(From, Name) :- edge_vets(From, _, Name, _).

watched(F, Name) :- guarded_name(From, Name), basic_block(From, F, _).
watched_name(Name) :- guarded_name(_, Name).
watched_value(V, Name) :- watched_name(Name), tested_name(V, Name).
named_use(F, Name, B, I, N) :- watched_value(V, Name), number_use(V, I, N), inst_block(I, B), basic_block(B, F, _), watched(F, Name).
last_use(F, Name, Last) :- named_use(F, Name, B, I, N) |> do fn:group_by(F, Name), let Last = fn:max(B).
needed_until(From, Last) :- guarded_name(From, Name), basic_block(From, F, _), last_use(F, Name, B) |> do fn:group_by(From), let Last = fn:max(B).

in_reach(From, B) :- needed_until(From, _), basic_block(From, F, Index), farthest_trust(Blocks), basic_block(B, F, fn:plus(Index, Blocks)).

horizon(From, Last) :- needed_until(From, Last), !in_reach(From, _).
horizon(From, Last) :- needed_until(From, Needed), in_reach(From, B), Last = fn:least(Needed, B).

leads(From, To, To, Last) :- horizon(From, Last), forward_edge(From, To), To <= Last.
leads(From, To, Next, Last) :- leads(From, To, B, Last), forward_edge(B, Next), Next <= Last.

other_edge(From, To, Other) :- horizon(From, _), forward_edge(From, To), forward_edge(From, Other), To != Other.
either_way(From, To, B) :- leads(From, To, B, Last), other_edge(From, To, Other), leads(From, Other, B, Last).
only_by_edge(From, To, B) :- leads(From, To, B, _), !either_way(From, To, B).

trusted_use(I, N, Side) :- edge_vets(From, To, Name, Side), only_by_edge(From, To, B), named_use(_, Name, B, I, N).

# A function that compares its result with a limit that it is given keeps to that limit, however it deals with a failure.
returned(At, Leader) :- inst(At, _, /ret), operand(At, 0, V), bare_value(V, Leader).
returned(At, Leader) :-
  inst(Return, _, /ret), operand(Return, 0, Load), slot_load(Slot, Load), slot_store(Slot, At, V), bare_value(V, Leader), !counter(Leader).

trusted_use(At, 0, Side) :-
  returned(At, Leader), bare_value(V, Leader), edge_states(From, _, V, Relation, Other), bare_value(Other, P), param(_, _, P), !back_edge(_, From),
  inst_block(At, B), From < B, Relation != /eq, relation_excludes(Relation, Side).

# Tests after the event: sum < a, (short)n != n, product / b != a, and sum < 0.
sides(Left, Right) :- inst(Test, _, /icmp), operand(Test, 0, Left), operand(Test, 1, Right), !constant_kind(Left, _), !constant_kind(Right, _).

meets(A, B) :- sides(Left, Right), bare_value(Left, A), bare_value(Right, B).
meets(B, A) :- sides(Left, Right), bare_value(Left, A), bare_value(Right, B).

quotient(I, Dividend) :- :list:member(Opcode, [/sdiv, /udiv, /lshr]), term(I, Opcode, 0, Dividend).

# What is divided and then compared with one of its own factors, and the products and cuts that made it.
divided(Factor, Dividend) :- quotient(I, Dividend), meets(I, Factor).
divided(Factor, Part) :- divided(Factor, I), term(I, Opcode, _, Part), :list:member(Opcode, [/mul, /shl, /trunc]).
divided(Factor, Dividend) :- divided(Factor, I), quotient(I, Dividend).

tested_result(Leader) :- :list:member(Opcode, [/add, /sub, /mul, /shl, /trunc, /and]), term(Leader, Opcode, _, Part), meets(Leader, Part).
tested_result(Leader) :- divided(Factor, Leader), divided(Factor, Factor).
tested_result(Product) :- quotient(I, Product), !inst(I, _, /lshr), inst(Product, _, /mul), bare_value(V, I), states(_, _, V, /eq, _).
tested_result(Narrow) :- same_product(_, _, _, Narrow).
tested_result(Sum) :-
  sign_tested(V), bare_value(V, Sum), inst(Sum, _, /add), inst_flag(Sum, /nsw).

sign_tested(V) :- states(_, _, V, Relation, Zero), upper(Relation), constant_int(Zero, 0).

rechecked(I) :- tested_result(Leader), held_value(I, Leader).
