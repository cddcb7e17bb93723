# From faults to findings: one for each place in the source.

# A check finds a fault at operand Index of Place. The message is the name of Subject, then Words. The
# first column lets irlog check leave out the rules of the checks that it does not run.
Decl fault(Family, Check, Place, Index, Origin, Subject, Confidence, Words) descr [private()]
  bound [/name, /name, /inst, /number, /inst, /value, /name, fn:List(/any)].

# The fault at Place is reported, at Inst.
Decl reported_at(Check, Place, Inst) descr [private()] bound [/name, /inst, /inst].

# The value whose source variable a finding names.
Decl finding_subject(Check, Inst, Value) descr [private()] bound [/any, /inst, /value].

# The source variable of a finding, if debug info names one.
Decl finding_variable(Check, Inst, Name) descr [private()] bound [/any, /inst, /string].

# The name of what a call calls, as a message gives it.
Decl called_name(Inst, Name) descr [private()] bound [/inst, /string].

Decl confidence_rank(Confidence, Rank) descr [private()] bound [/name, /number].

confidence_rank(/high, 1).
confidence_rank(/medium, 2).
confidence_rank(/low, 3).

called_name(I, Name) :- call_name(I, Name).
called_name(I, Name) :- target_names(I, Name, Name).
called_name(I, First) :- unseen_call(I, Name), called_pointer(I, _) |> do fn:group_by(I), let First = fn:least(Name).
called_name(I, Words) :- target_names(I, First, Last), First != Last, Words = fn:string:concat(First, " or another function").

target_names(I, First, Last) :-
  called_pointer(I, _), callee_name(I, Name) |> do fn:group_by(I), let First = fn:least(Name), let Last = fn:greatest(Name).

finding(Check, I, Message) :- use_finding(Check, I, _, Message).

# Where a wrapper or a system header has been inlined, the origin stands for the call that has gone.
caused(Place, Origin) :- fault(Family, _, Place, _, Origin, _, _, _), Family != /mixed-sign .

depth(Origin, Depth) :- caused(_, Origin), inline_depth(Origin, Depth).
depth(Origin, 0) :- caused(_, Origin), !inline_depth(Origin, _), source_location(Origin, _, _, _).

in_wrapper(Place, Origin) :- caused(Place, Origin), in_system_header(Place).
in_wrapper(Place, Origin) :-
  caused(Place, Origin), inst(Place, F, _), inst(Origin, F, _), depth(Origin, Depth), inline_depth(Place, Deeper), Deeper > Depth.

shown_at(Place, Origin, Place) :- fault(_, _, Place, _, Origin, _, _, _), !in_wrapper(Place, Origin).
shown_at(Place, Origin, Origin) :- in_wrapper(Place, Origin).

# Inlining, unrolling and macros copy a place together with its origin. The surest copy speaks for all.
line_of(I, [Directory, File, Line, Column]) :-
  involved(I), source_location(I, File, Line, Column), Line > 0, inst(I, F, _), source_directory(F, File, Directory).
line_of(I, [Path, File, Line, Column]) :-
  involved(I), source_location(I, File, Line, Column), Line > 0, inst(I, F, _), !source_directory(F, File, _),
  module_symbol(F, M, _, _, _), module(M, Path, _).
involved(I) :- shown_at(_, _, I).
involved(I) :- shown_at(_, I, _).

written_at(I, Line) :- line_of(I, Line).
written_at(I, [I]) :- involved(I), !line_of(I, _).

# One test would mend all the subscripts or allocations that a function makes of one number. The first stands for them.
unguarded(Family, Check, F, Leader, Place) :-
  :list:member(Check, [/unchecked-index, /tainted-allocation]), fault(Family, Check, Place, _, _, Subject, Confidence, _), Confidence != /low,
  bare_value(Subject, Leader), inst(Place, F, _).
first_unguarded(Family, Check, F, Leader, First) :-
  unguarded(Family, Check, F, Leader, Place) |> do fn:group_by(Family, Check, F, Leader), let First = fn:min(Place).
repeated(Family, Check, Place) :- unguarded(Family, Check, F, Leader, Place), first_unguarded(Family, Check, F, Leader, First), Place != First.

graded(Family, Check, Place, N, Origin, Subject, Confidence, Words) :-
  fault(Family, Check, Place, N, Origin, Subject, Confidence, Words), !repeated(Family, Check, Place).
graded(Family, Check, Place, N, Origin, Subject, /low, Words) :-
  fault(Family, Check, Place, N, Origin, Subject, _, Words), repeated(Family, Check, Place).

ranked(Order, Family, Check, Place, N, Origin, Subject, Confidence, Words) :-
  graded(Family, Check, Place, N, Origin, Subject, Confidence, Words), confidence_rank(Confidence, Rank),
  Order = [Rank, Place, N, Origin, Subject, Words].

copy(Family, Check, Key, Order, I, Place) :-
  ranked(Order, Family, Check, Place, _, Origin, _, _, _), shown_at(Place, Origin, I), written_at(I, Line),
  origin_key(Family, Check, Place, Origin, From), Key = [Line, From].

# The signed use behind a mixed-sign is only one of many, and tells no copies apart.
origin_key(Family, Check, Place, Origin, Line) :- fault(Family, Check, Place, _, Origin, _, _, _), Family != /mixed-sign, written_at(Origin, Line).
origin_key(/mixed-sign, Check, Place, Origin, []) :- fault(/mixed-sign, Check, Place, _, Origin, _, _, _).

first_copy(Check, Key, Least) :- copy(Family, Check, Key, Order, I, Place) |> do fn:group_by(Check, Key), let Least = fn:least(Order).

# Of the faults of one family at one instruction, the surest is reported.
rival(Family, I, Choice) :- first_copy(Check, Key, Order), copy(Family, Check, Key, Order, I, _), Choice = fn:pair(Order, Check).
winner(Family, I, Least) :- rival(Family, I, Choice) |> do fn:group_by(Family, I), let Least = fn:least(Choice).

kept(Check, I, Place, N, Origin, Subject, Confidence, Words) :-
  winner(_, I, Choice), :match_pair(Choice, Order, Check), ranked(Order, _, Check, Place, N, Origin, Subject, Confidence, Words).

reported_at(Check, Place, I) :- kept(Check, I, Place, _, _, _, _, _).

finding_origin(Check, I, Origin) :- kept(Check, I, _, _, Origin, _, _, _), Origin != I.
finding_subject(Check, I, Subject) :- kept(Check, I, _, _, _, Subject, _, _).
finding_confidence(Check, I, Confidence) :- kept(Check, I, _, _, _, _, Confidence, _).

subject(Check, I, Name) :- finding_variable(Check, I, Variable), Name = fn:string:concat("'", Variable, "'").
subject(Check, I, "a value") :- finding_subject(Check, I, _), !finding_variable(Check, I, _).

operand_at(Check, I, N) :- kept(Check, I, I, N, _, _, _, _).
operand_at(Check, I, 0) :- kept(Check, I, Place, _, _, _, _, _), Place != I.

use_finding(Check, I, N, Message) :-
  kept(Check, I, _, _, _, _, _, Words), operand_at(Check, I, N), subject(Check, I, Subject), Message = {/text: fn:list:cons(Subject, Words)}.

# A value without a name goes by that of what was widened, scaled or loaded to make it.
resizes(/sext).
resizes(/zext).
resizes(/trunc).

adjusts(/add).
adjusts(/sub).
adjusts(/mul).
adjusts(/shl).

nameless(V, I, Opcode, Part) :- behind(V, I), !variable_name(I, _), inst(I, _, Opcode), operand(I, 0, Part).

behind(V, V) :- finding_subject(_, _, V).
behind(V, Part) :- nameless(V, _, Opcode, Part), resizes(Opcode).
behind(V, Part) :- nameless(V, I, Opcode, Part), adjusts(Opcode), operand(I, 1, C), constant_int(C, _).
behind(V, Variable) :- nameless(V, _, /load, Variable), inst(Variable, _, /alloca).
behind(V, Array) :- nameless(V, I, /getelementptr, Array), gep_offset(I, 0), stated_ir_type(I, IR), ir_type(IR, _, /array).
behind(V, G) :- nameless(V, I, /load, G), value_ir_type(I, IR), global_variable(G, IR).

named_subject(Check, I, Named) :- finding_subject(Check, I, V), behind(V, Named), variable_name(Named, _), !constant_kind(Named, _).
first_subject(Check, I, First) :- named_subject(Check, I, V) |> do fn:group_by(Check, I), let First = fn:min(V).

finding_variable(Check, I, First) :-
  first_subject(Check, I, V), variable_name(V, Name) |> do fn:group_by(Check, I), let First = fn:least(Name).
finding_variable(Check, I, First) :-
  finding_subject(Check, I, V), !first_subject(Check, I, _), member_name(Family, V, Name) |> do fn:group_by(Check, I), let First = fn:least(Name).

# The member that a subject was loaded from. The first column is as in fault, since this needs the typing.
Decl member_name(Family, Value, Name) descr [private()] bound [/name, /value, /string].

member(V, Name) :- behind(V, Load), loaded_name(Load, Name).

member_name(/numbers, V, Name) :- member(V, Name).
member_name(/mixed-sign, V, Name) :- member(V, Name).
