# negative-size, truncated-size and narrow-multiply. Each follows a size back to an instruction that
# can spoil it, and reports the call that takes the size.

check_description(/negative-size, /warning,
  "A signed value is widened into a size, and no guard on the way rules out negatives").
check_description(/truncated-size, /warning, "An allocation's size has lost its upper bits").
check_description(/narrow-multiply, /warning,
  "An allocation's size is an unguarded product computed in fewer bits than size_t").

# The operands that a size grows with.
grows_with(/add, 0).
grows_with(/add, 1).
grows_with(/sub, 0).
grows_with(/mul, 0).
grows_with(/mul, 1).
grows_with(/shl, 0).
grows_with(/or, 0).
grows_with(/zext, 0).
grows_with(/umax, 0).
grows_with(/umax, 1).
grows_with(/smax, 0).
grows_with(/smax, 1).

feeds(V, B, Part, B) :- examined_operand(V, B, Operation, N, Part), grows_with(Operation, N).
feeds(V, B, Source, From) :- examined_copy(V, B, Source, From).

# A mask such as ~7 only aligns.
feeds(V, B, Part, B) :- examined_operand(V, B, /and, 0, Part), operand(V, 1, C), constant_int(C, N), N < 0.

# A test of the widened value also stops a negative one, since as a size that is huge.
stopped(V, B) :- value_passed(V, B, /nonnegative, _).
stopped(V, B) :- examined_operand(V, B, /smax, _, _).

carries_negative(V, B, Source, From) :-
  feeds(V, B, Source, From), !stopped(V, B), !copy_passed(V, B, Source, From, /nonnegative, _).

# The widening that is nearest to the size is the origin, so the walk ends at it.
negative(V, B, V) :- examined_operand(V, B, /sext, 0, _), may_be_negative(V, B, _).
negative(V, B, Origin) :- negative(Source, From, Origin), carries_negative(V, B, Source, From).

resizes(/sext).
resizes(/trunc).

carries_short(V, B, Source, From) :- feeds(V, B, Source, From).
carries_short(V, B, Part, B) :- examined_operand(V, B, Operation, 0, Part), resizes(Operation).

allocated(V, B) :- size_use(I, N, /allocation), operand(I, N, V), inst_block(I, B).
allocated(Source, From) :- allocated(V, B), carries_short(V, B, Source, From).

# The optimiser marks a cut that loses nothing, and takes packed structs apart by shifting and cutting.
lossless(I) :- inst_flag(I, /nuw).
lossless(I) :- inst(I, _, /trunc), inst_flag(I, /nsw).
lossless(I) :- allocated(I, _), inst(I, F, /trunc), optimised_function(F), operand(I, 0, V), operand(J, 0, V), inst(J, _, /lshr).
lossless(I) :- allocated(I, _), inst(I, F, /trunc), optimised_function(F), operand(I, 0, V), inst(V, _, /lshr).

# Comparing the cut value with the whole one is a test of the whole one, which gives it a cap.
short(V, B, /truncated-size, V) :-
  allocated(V, B), examined_operand(V, B, /trunc, 0, Wide), !lossless(V), integer_width(V, Bits), Bits >= 8,
  largest_of_width(Bits, Room), may_be_as_large(Wide, B, Most), Most > Room.

narrow(V, B, Bits) :-
  allocated(V, B), !lossless(V), integer_width(V, Bits), value_ir_type(V, IR), ir_type(IR, M, _), pointer_bytes(M, Bytes),
  Bits < fn:mult(Bytes, 8).

room(V, B, Room) :- narrow(V, B, Bits), !inst_flag(V, /nsw), largest_of_width(Bits, Room).
room(V, B, Room) :- narrow(V, B, Bits), inst_flag(V, /nsw), largest_of_width(fn:minus(Bits, 1), Room).

# A shift by a constant is how a product by a power of two is often written, and always compiled.
product(V, B, Left, Factor) :-
  allocated(V, B), examined_operand(V, B, /mul, 0, Left), examined_operand(V, B, /mul, 1, Right),
  may_be_as_large(Right, B, Factor), Factor > 1.
product(V, B, Left, Factor) :-
  allocated(V, B), examined_operand(V, B, /shl, 0, Left), operand(V, 1, C), constant_int(C, Bits), Bits > 0,
  largest_of_width(Bits, Below), Factor = fn:plus(Below, 1).

short(V, B, /narrow-multiply, V) :-
  product(V, B, Left, Factor), room(V, B, Room), may_be_as_large(Left, B, Most), Most > 1, Most > fn:div(Room, Factor).

short(V, B, Check, Origin) :- short(Source, From, Check, Origin), carries_short(V, B, Source, From), allocated(V, B).

spoilt(/negative-size, I, N, Origin) :- size_use(I, N, _), operand(I, N, V), inst_block(I, B), negative(V, B, Origin).
spoilt(Check, I, N, Origin) :- size_use(I, N, /allocation), operand(I, N, V), inst_block(I, B), short(V, B, Check, Origin).

finding_origin(Check, I, Origin) :- spoilt(Check, I, _, Origin).

# One finding a call, told by its first origin.
first_origin(Check, I, First) :- spoilt(Check, I, N, Origin) |> do fn:group_by(Check, I), let First = fn:min(Origin).

# Inlining and unrolling copy a call together with its origin. The first copy speaks for all.
written_at(Check, I, Places) :-
  first_origin(Check, I, Origin), inst(I, Caller, _), optimised_function(Caller), module_symbol(Caller, M, _, _, _), module(M, Path, _),
  source_location(I, File, Line, Column), Line > 0, source_location(Origin, From, Row, Place),
  Places = [Path, File, Line, Column, From, Row, Place].
first_copy(Check, Places, First) :- written_at(Check, I, Places) |> do fn:group_by(Check, Places), let First = fn:min(I).
later_copy(Check, I) :- written_at(Check, I, Places), first_copy(Check, Places, First), I != First.

reported(Check, I, Origin, First) :-
  first_origin(Check, I, Origin), !later_copy(Check, I), spoilt(Check, I, N, Origin) |> do fn:group_by(Check, I, Origin), let First = fn:min(N).

finding_subject(Check, I, V) :- reported(Check, I, Origin, _), operand(Origin, _, V).

taker(I, Name) :- reported(_, I, _, _), call_name(I, Name).
taker(I, "a stack allocation") :- reported(_, I, _, _), inst(I, _, /alloca).

subject(Check, I, Name) :- reported(Check, I, _, _), finding_variable(Check, I, Variable), Name = fn:string:concat("'", Variable, "'").
subject(Check, I, "a value") :- reported(Check, I, _, _), !finding_variable(Check, I, _).

place(Origin, I, "") :- reported(_, I, Origin, _), inst(I, F, _), inst(Origin, F, _).
place(Origin, I, Words) :-
  reported(_, I, Origin, _), inst(I, F, _), inst(Origin, G, _), F != G, function(G, Name), Words = fn:string:concat(" in ", Name).

told(Check, I, N, Origin, Subject, Place, Taker) :-
  reported(Check, I, Origin, N), subject(Check, I, Subject), place(Origin, I, Place), taker(I, Taker).

use_finding(/negative-size, I, N, Message) :-
  told(/negative-size, I, N, _, Subject, Place, Taker),
  Message = {/text: [Subject, " may be negative", Place, ", and is widened into the size of ", Taker]}.
use_finding(/truncated-size, I, N, Message) :-
  told(/truncated-size, I, N, Origin, Subject, Place, Taker), integer_width(Origin, Bits),
  Message = {/text: [Subject, " is cut to ", Bits, " bits", Place, " before it becomes the size of ", Taker]}.
use_finding(/narrow-multiply, I, N, Message) :-
  told(/narrow-multiply, I, N, Origin, Subject, Place, Taker), integer_width(Origin, Bits),
  Message = {/text: [Subject, " is multiplied in ", Bits, " bits", Place, ", which may overflow, for the size of ", Taker]}.
check_family(/negative-size, /sizes).
