# Joins classes that no flow connects, such as the parameters of accessors that nothing in a library calls.
# Each is compared with the richer classes that share a rare feature with it. Every likeness gives points,
# and it joins the best of them if that has enough and is clearly ahead.

# The likenesses of a class to the one that it joined, and the points that each gave.
Decl looked_like(Round, Class, Likeness, Points) descr [private()] bound [/number, /pointer_class, /name, /number].

looking(R) :- step_begins(R, Step), looks_from(First), First <= Step.

merged(R, C, Root) :- looking(R), class_joined(R, C, _, Root), !class_joined(R, Root, _, _).
merged(R, C, Final) :- class_joined(R, C, _, Root), merged(R, Root, Final).

living(R, C, Trait) :- looking(R), class_trait(R, C, Trait), !class_joined(R, C, _, _), !class_trait(R, C, /buffer).

field(R, C, Offset, Bytes) :- living(R, C, Trait), access_trait(Trait, Offset, Bytes).
field(R, C, Offset, Bytes) :- living(R, C, Trait), moved_trait(Trait, Offset, Bytes).
size(R, C, Bytes) :- living(R, C, Trait), size_trait(Trait, Bytes).

fields(R, C, Count, End) :-
  field(R, C, Offset, Bytes), Past = fn:plus(Offset, Bytes) |> do fn:group_by(R, C), let Count = fn:count(), let End = fn:max(Past).
largest(R, C, Most) :- size(R, C, Bytes) |> do fn:group_by(R, C), let Most = fn:max(Bytes).

shaped(R, C, Count, End) :- fields(R, C, Count, End).
shaped(R, C, 0, 0) :- size(R, C, _), !fields(R, C, _, _).

host(R, C) :- fields(R, C, _, _), living(R, C, /typed).

# The parameters and results of each class. A result counts as a first parameter, since a constructor makes what the others take.
Decl function_slot(Func, Index, Pointer) descr [private()] bound [/func, /number, /pointer_class].

function_slot(F, N, P) :- param(F, N, P).
function_slot(F, 0, P) :- result_pointer(F, P).

first_slot(C, F, N) :- function_slot(F, N, P), first_class(P, C).

slot(R, C, F, N) :- shaped(R, C, _, _), first_slot(C, F, N).
slot(R, C, F, N) :- merged(R, First, C), shaped(R, C, _, _), first_slot(First, F, N).

slots(R, C, Count) :- slot(R, C, F, N) |> do fn:group_by(R, C), let Count = fn:count().

# A class has an origin if the program is seen to make an object of it. One without must be some other class.
made(C) :- allocating_call(I, _), first_class(I, C).
made(C) :- inst(A, _, /alloca), first_class(A, C).
made(C) :- global_variable(G, _), first_class(G, C).

origin(R, C) :- shaped(R, C, _, _), made(C).
origin(R, C) :- made(First), merged(R, First, C).

# Functions whose names start alike, as XXH32_update and XXH32_digest do, mostly work on one struct.
Decl name_family(Func, Prefix) descr [private()] bound [/func, /string].

named(F, Name) :- first_slot(_, F, _), function(F, Name), !:string:matches(Name, "^(sub_[0-9a-f]+$|_Z|_R)").
name_family(F, Prefix) :- named(F, Name), name_prefix(Pattern), Prefix = fn:string:capture(Name, Pattern), Prefix != "".

kin(R, C, Prefix, N, Count) :- slot(R, C, F, N), name_family(F, Prefix) |> do fn:group_by(R, C, Prefix, N), let Count = fn:count().
all_kin(R, Prefix, N, Sum) :- kin(R, C, Prefix, N, Count) |> do fn:group_by(R, Prefix, N), let Sum = fn:sum(Count).

aim(R, C, Offset, D) :- host(R, C), attendee(R, C, /field, Offset, D, _), living(R, D, /typed).

attends(R, C, H, K, N) :- shaped(R, C, _, _), meeting_member(R, H, K, N, C, _).
attendance(R, H, K, N, Count) :- attends(R, C, H, K, N) |> do fn:group_by(R, H, K, N), let Count = fn:count().

# Only features that few classes have bring two together, which keeps the comparisons linear in the program.
feature(R, C, /field, Offset, Bytes) :- field(R, C, Offset, Bytes).
feature(R, C, /size, Bytes, 0) :- size(R, C, Bytes).
feature(R, C, /aim, D, Offset) :- aim(R, C, Offset, D).
feature(R, C, /family, Prefix, N) :- kin(R, C, Prefix, N, _).
feature(R, C, K, H, N) :- attends(R, C, H, K, N).

# A host that has but one parameter and few fields is most likely a piece itself.
solid(R, C) :- host(R, C), slots(R, C, Count), Count > 1.
solid(R, C) :- host(R, C), fields(R, C, Count, _), Count > 1.

holders(R, Kind, A, B, Count) :- solid(R, C), feature(R, C, Kind, A, B) |> do fn:group_by(R, Kind, A, B), let Count = fn:count().
rare(R, Kind, A, B) :- holders(R, Kind, A, B, Count), most_holders(Most), Count <= Most.

offer(R, Kind, A, B, Host) :- rare(R, Kind, A, B), feature(R, Host, Kind, A, B), solid(R, Host).
near(R, C, Host) :- feature(R, C, Kind, A, B), !stated_class(C, _, _), offer(R, Kind, A, B, Host), C != Host.
near(R, C, Host) :- field(R, C, Offset, 1), !stated_class(C, _, _), offer(R, /field, Offset, 4, Host), C != Host.

rank_wanted(R, C) :- shaped(R, C, _, _).

below(R, C, Host) :- near(R, C, Host), class_rank(R, C, Rank), class_rank(R, Host, Higher), Rank < Higher.
below(R, C, Host) :- near(R, C, Host), class_rank(R, C, Rank), class_rank(R, Host, Rank), Host < C.

pair_wanted(R, C, Host) :- below(R, C, Host).
clashing(R, C, Host) :- below(R, C, Host), interface_of(R, C, Host).
clashing(R, C, Host) :- below(R, C, Host), base_of(R, C, Host).
clashing(R, C, Host) :- below(R, C, Host), pair_likeness(R, C, Host, Sum), Sum < 0.
clashing(R, C, Host) :- below(R, C, Host), aims_at(R, C, Offset, Kind), aims_at(R, Host, Offset, Other), !aims_at(R, Host, Offset, Kind), !aims_at(R, C, Offset, Other).

aims_at(R, C, Offset, /code) :- aim(R, C, Offset, D), living(R, D, /code).
aims_at(R, C, Offset, /data) :- aim(R, C, Offset, D), living(R, D, /data).

# What would clash has been ruled out, so an int's first byte, or two ints moved as one, match the int.
matches(R, C, Offset, Bytes) :- field(R, C, Offset, Bytes), solid(R, C).
matches(R, C, Offset, 1) :- field(R, C, Offset, 4), solid(R, C).
matches(R, C, Offset, 8) :- field(R, C, Offset, 4), solid(R, C).
matches(R, C, Offset, 4) :- living(R, C, Trait), moved_trait(Trait, Offset, 8), solid(R, C).
matches(R, C, Second, 4) :- living(R, C, Trait), moved_trait(Trait, Offset, 8), solid(R, C), Second = fn:plus(Offset, 4).

matched(R, C, Host, Count, Depth) :-
  below(R, C, Host), !clashing(R, C, Host), field(R, C, Offset, Bytes), matches(R, Host, Offset, Bytes), Place = fn:div(Offset, Bytes)
  |> do fn:group_by(R, C, Host), let Count = fn:count(), let Depth = fn:max(Place).

pair(R, C, Host, Count) :- matched(R, C, Host, Count, _).
pair(R, C, Host, 0) :- below(R, C, Host), !clashing(R, C, Host), !matched(R, C, Host, _, _), size(R, C, Bytes), size(R, Host, Bytes).
pair(R, C, Host, 0) :- below(R, C, Host), !clashing(R, C, Host), !matched(R, C, Host, _, _), attends(R, C, H, K, N), attends(R, Host, H, K, N).

# Four times the logarithm of a count, so that each doubling of it adds the same points.
bits(1, 0). bits(2, 4). bits(3, 6). bits(4, 8). bits(5, 9). bits(6, 10). bits(7, 11).
bits(Twice, More) :- bits(N, Bits), N >= 4, N <= 512, Twice = fn:mult(N, 2), More = fn:plus(Bits, 4).
bits(Odd, More) :- bits(N, Bits), N >= 4, N < 512, Odd = fn:plus(fn:mult(N, 2), 1), More = fn:plus(Bits, 4).

# Likenesses that are counts.
count(R, C, Host, /deep_field_shared, Depth) :- matched(R, C, Host, _, Depth).
count(R, C, Host, /fields_lacking, Lacking) :- pair(R, C, Host, Count), fields(R, C, All, _), Lacking = fn:minus(All, Count).
count(R, C, Host, /fields_to_choose_from, Others) :- pair(R, C, Host, Count), fields(R, Host, All, _), Others = fn:minus(All, Count).
count(R, C, Host, /popular_host, Count) :- pair(R, C, Host, _), slots(R, Host, All), most_popular(Most), Count = fn:least(All, Most).
count(R, C, Host, /popular_guest, Count) :- pair(R, C, Host, _), slots(R, C, Count).
count(R, C, Host, /contents_shared, Count) :-
  matched(R, C, Host, All, Depth), living(R, C, Trait), content_trait(Trait, Offset, Content), living(R, Host, Trait)
  |> do fn:group_by(R, C, Host), let Count = fn:count().
count(R, C, Host, /methods_shared, More) :- methods(R, C, Host, Count), common_methods(Common), More = fn:minus(Count, Common).
count(R, C, Host, /pointees_shared, Count) :- same_aim(R, C, Host, Offset) |> do fn:group_by(R, C, Host), let Count = fn:count().
count(R, C, Host, /pointees_differ, Count) :- other_aim(R, C, Host, Offset) |> do fn:group_by(R, C, Host), let Count = fn:count().

count(R, C, Host, /inexact, Count) :-
  matched(R, C, Host, All, Depth), field(R, C, Offset, Bytes), !field(R, Host, Offset, Bytes), matches(R, Host, Offset, Bytes)
  |> do fn:group_by(R, C, Host), let Count = fn:count().

methods(R, C, Host, Count) :-
  matched(R, C, Host, All, Depth), living(R, C, Trait), content_trait(Trait, Offset, /function), living(R, Host, Trait)
  |> do fn:group_by(R, C, Host), let Count = fn:count().

same_aim(R, C, Host, Offset) :- matched(R, C, Host, _, _), aim(R, C, Offset, D), aim(R, Host, Offset, D).
same_aim(R, C, Host, Offset) :- matched(R, C, Host, _, _), aim(R, C, Offset, C), aim(R, Host, Offset, Host).
other_aim(R, C, Host, Offset) :-
  matched(R, C, Host, _, _), aim(R, C, Offset, D), aim(R, Host, Offset, _), !same_aim(R, C, Host, Offset), slots(R, D, Count), Count > 2.

# The host's share of a family's other slots, in sixteenths; how few classes attend a meeting that both do;
# and the share of the host's slots that are in the same position, in eighths.
count(R, C, Host, /names_alike, Most) :-
  pair(R, C, Host, Shared), kin(R, C, Prefix, N, Own), kin(R, Host, Prefix, N, Count), all_kin(R, Prefix, N, Sum),
  Share = fn:div(fn:mult(Count, 16), fn:plus(fn:minus(Sum, Own), 1)) |> do fn:group_by(R, C, Host), let Most = fn:max(Share).
count(R, C, Host, /same_callee, Most) :-
  pair(R, C, Host, Shared), attends(R, C, H, K, N), attends(R, Host, H, K, N), attendance(R, H, K, N, Count), Share = fn:div(32, Count)
  |> do fn:group_by(R, C, Host), let Most = fn:max(Share).

count(R, C, Host, /clashes, Count) :- matched(R, C, Host, _, _), pair_clashes(R, C, Host, Count).
count(R, C, Host, /same_position, Most) :-
  pair(R, C, Host, Shared), position(R, C, N, Own), position(R, Host, N, Count), slots(R, Host, All), Share = fn:div(fn:mult(Count, 8), All)
  |> do fn:group_by(R, C, Host), let Most = fn:max(Share).

position(R, C, N, Count) :- slot(R, C, F, N) |> do fn:group_by(R, C, N), let Count = fn:count().
given(R, C, D) :-
  shaped(R, C, _, _), meeting_member(R, H, /variable, N, C, /owner), meeting_member(R, H, /variable, N, D, /guest), D != C, solid(R, D).
computes(R, C) :- living(R, C, Trait), access_trait(Trait, _, _).

# Likenesses that hold or do not.
count(R, C, Host, /only_moved, 1) :- pair(R, C, Host, _), !computes(R, C).
count(R, C, Host, /given_by_host, 1) :- pair(R, C, Host, _), meeting_member(R, H, K, N, C, /owner), meeting_member(R, H, K, N, Host, /guest).
count(R, C, Host, /given_others, 1) :- pair(R, C, Host, _), given(R, C, D), D != Host.
count(R, C, Host, /no_origin, 1) :- pair(R, C, Host, _), !origin(R, C), !attends(R, C, _, _, _).
count(R, C, Host, /same_size, 1) :- pair(R, C, Host, _), size(R, C, Bytes), size(R, Host, Bytes).
count(R, C, Host, /too_small, 1) :- pair(R, C, Host, _), largest(R, C, Bytes), fields(R, Host, _, End), End > Bytes.
count(R, C, Host, /same_end, 1) :- pair(R, C, Host, _), fields(R, Host, _, End), fields(R, C, _, End).
count(R, C, Host, /own_origin, 1) :- pair(R, C, Host, _), origin(R, C), origin(R, Host).
count(R, C, Host, /untyped, 1) :- pair(R, C, Host, _), !living(R, C, /typed).
count(R, C, Host, /same_function, 1) :- pair(R, C, Host, _), slot(R, C, F, _), slot(R, Host, F, _).
count(R, C, Host, /points_to_host, 1) :- pair(R, C, Host, _), aim(R, C, _, Host), !aim(R, Host, _, Host).
count(R, C, Host, /points_to_host, 1) :- pair(R, C, Host, _), aim(R, Host, _, C), !aim(R, Host, _, Host).


points(R, C, Host, Likeness, Points) :-
  count(R, C, Host, Likeness, Count), Count > 0, Capped = fn:least(fn:plus(Count, 1), 1024), bits(Capped, Bits), likeness_points(Likeness, Each, _),
  Points = fn:div(fn:mult(Bits, Each), 4).
total(R, C, Host, Sum) :- points(R, C, Host, Likeness, Points) |> do fn:group_by(R, C, Host), let Sum = fn:sum(Points).

best(R, C, Most) :- total(R, C, Host, Sum), lookalike_points(Enough), Sum >= Enough |> do fn:group_by(R, C), let Most = fn:max(Sum).
contender(R, C, Host) :- best(R, C, Most), total(R, C, Host, Sum), lookalike_lead(Lead), fn:plus(Sum, Lead) > Most.
contenders(R, C, Count) :- contender(R, C, Host) |> do fn:group_by(R, C), let Count = fn:count().

chosen(R, C, Host) :- contenders(R, C, 1), contender(R, C, Host).

may_join(R, C, Host, Host, /lookalike, 0) :- chosen(R, C, Host).

found(R, C, Likeness, Points) :- chosen(R, C, Host), points(R, C, Host, Likeness, Points).

looked_like(Next, C, Likeness, Points) :- found(R, C, Likeness, Points), Next = fn:plus(R, 1).
looked_like(Next, C, Likeness, Points) :- looked_like(R, C, Likeness, Points), Next = fn:plus(R, 1).
