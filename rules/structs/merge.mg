# Merges pointers into classes, round by round until nothing changes; meetings.mg explains the terms.
# Each class joins at most one richer class in a round, and is compared with it first, so no helper
# can bridge two structs unseen.

Decl live_class(Round, Class) descr [private(), staged(Round, "merge_rounds")] bound [/number, /any].

# The class that a first class has become.
Decl merged_into(Round, First, Class) descr [private(), staged(Round, "merge_rounds")] bound [/number, /any, /any].

Decl merge_rounds(Limit) descr [private()] bound [/number].

merge_rounds(200).

live_class(0, C) :- class_0(C).
merged_into(0, C, C) :- class_0(C).
meeting(0, H, K, N, C, Role) :- meeting_0(H, K, N, C, Role).
shape(0, C, Shape) :- shape_0(C, Shape).
typed(0, C) :- typed_0(C).

# A meeting is open if its owner is typed, or if it has a single guest and so serves a single type.
guests(R, H, K, N, Count) :- meeting(R, H, K, N, C, /guest) |> do fn:group_by(R, H, K, N), let Count = fn:count().

is_open(R, H, K, N) :- meeting(R, H, K, N, C, /owner), typed(R, C).
is_open(R, H, K, N) :- guests(R, H, K, N, 1).

# The member with the most known accesses leads. A stated struct always does.
shapes(R, C, Count) :- shape(R, C, Shape), !stated_struct(C, C) |> do fn:group_by(R, C), let Count = fn:count().

richness(R, C, Count) :- shapes(R, C, Count).
richness(R, C, 1000000) :- live_class(R, C), stated_struct(C, C).
richness(R, C, 0) :- live_class(R, C), !shapes(R, C, _), !stated_struct(C, C).

member(R, H, K, N, C, Rich) :- is_open(R, H, K, N), meeting(R, H, K, N, C, _), richness(R, C, Rich).
richest(R, H, K, N, Most) :- member(R, H, K, N, C, Rich) |> do fn:group_by(R, H, K, N), let Most = fn:max(Rich).
leader(R, H, K, N, First) :-
  richest(R, H, K, N, Rich), member(R, H, K, N, C, Rich) |> do fn:group_by(R, H, K, N), let First = fn:min(C).

invited(R, H, K, N, C, Leader) :- leader(R, H, K, N, Leader), member(R, H, K, N, C, _), C != Leader.
pair(R, C, Leader) :- invited(R, _, _, _, C, Leader), !stated_struct(C, C).

# A shared access speaks for one struct, and one that cuts across the leader's against it.
compared(R, C, Leader, Shape, 1) :- pair(R, C, Leader), shape(R, C, Shape), Shape > 0, shape(R, Leader, Shape).
compared(R, C, Leader, Shape, -12) :-
  pair(R, C, Leader), shape(R, C, Shape), !shape(R, Leader, Shape), shapes_overlap(Shape, Other), shape(R, Leader, Other).
likeness(R, C, Leader, Sum) :- compared(R, C, Leader, Shape, Weight) |> do fn:group_by(R, C, Leader), let Sum = fn:sum(Weight).

# One member of another type shows that the meeting serves several. Then only close likeness counts.
mixed(R, H, K, N) :- invited(R, H, K, N, C, Leader), likeness(R, C, Leader, Sum), Sum < 0.
mixed(R, H, K, N) :- invited(R, H, K, N, C, _), stated_struct(C, C).

may_join(R, C, Leader) :- invited(R, H, K, N, C, Leader), !mixed(R, H, K, N).
may_join(R, C, Leader) :- likeness(R, C, Leader, Sum), Sum >= 9.

best(R, C, Most) :- may_join(R, C, Leader), richness(R, Leader, Rich) |> do fn:group_by(R, C), let Most = fn:max(Rich).
joins(R, C, First) :-
  best(R, C, Rich), may_join(R, C, Leader), richness(R, Leader, Rich) |> do fn:group_by(R, C), let First = fn:min(Leader).

became(R, C, C) :- live_class(R, C), !joins(R, C, _).
became(R, C, Root) :- joins(R, C, Leader), became(R, Leader, Root).

live_class(Next, D) :- became(R, _, D), Next = fn:plus(R, 1).
merged_into(Next, First, D) :- merged_into(R, First, C), became(R, C, D), Next = fn:plus(R, 1).
shape(Next, D, Shape) :- shape(R, C, Shape), became(R, C, D), Next = fn:plus(R, 1).
typed(Next, D) :- typed(R, C), became(R, C, D), Next = fn:plus(R, 1).

# A meeting of one class has nothing left to merge, unless its host may yet bring more members.
renamed(R, H, K, D, Role) :- meeting(R, H, K, 0, C, Role), !hosted_kind(K), became(R, C, D).
unsettled(R, H, K) :- renamed(R, H, K, Owner, /owner), renamed(R, H, K, Guest, /guest), Owner != Guest.

meeting(Next, H, K, 0, D, Role) :- unsettled(R, H, K), renamed(R, H, K, D, Role), Next = fn:plus(R, 1).
meeting(Next, Host, K, N, D, Role) :-
  meeting(R, H, K, N, C, Role), hosted_kind(K), became(R, H, Host), became(R, C, D), Next = fn:plus(R, 1).
