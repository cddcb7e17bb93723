# Code generated from internal/unroll/merge.mg.tmpl. DO NOT EDIT.

# Round 2 of merging pointers into classes; meetings.mg explains the terms. Each class joins at most
# one richer class in a round, and is compared with it first, so no helper can bridge two structs unseen.

Decl became_2(Class, Merged) descr [private()] bound [/any, /any].
Decl class_2(Class) descr [private()] bound [/any].
Decl meeting_2(Host, Kind, Offset, Class, Role) descr [private()] bound [/any, /name, /number, /any, /name].
Decl shape_2(Class, Shape) descr [private()] bound [/any, /number].
Decl typed_2(Class) descr [private()] bound [/any].

# The class in which one that enters this round ends, after the last round.
Decl ends_in_1(Class, Final) descr [private()] bound [/any, /any].

# A meeting is open if its owner is typed, or if it has a single guest and so serves a single type.
guests(H, K, N, Count) :- meeting_1(H, K, N, C, /guest) |> do fn:group_by(H, K, N), let Count = fn:count().

is_open(H, K, N) :- meeting_1(H, K, N, C, /owner), typed_1(C).
is_open(H, K, N) :- guests(H, K, N, 1).

# The member with the most known accesses leads. A stated struct always does.
shapes(C, Count) :- shape_1(C, Shape), !stated_struct(C, C) |> do fn:group_by(C), let Count = fn:count().

richness(C, Count) :- shapes(C, Count).
richness(C, 1000000) :- class_1(C), stated_struct(C, C).
richness(C, 0) :- class_1(C), !shapes(C, _), !stated_struct(C, C).

member(H, K, N, C, Rich) :- is_open(H, K, N), meeting_1(H, K, N, C, _), richness(C, Rich).
richest(H, K, N, Most) :- member(H, K, N, C, Rich) |> do fn:group_by(H, K, N), let Most = fn:max(Rich).
leader(H, K, N, First) :- richest(H, K, N, Rich), member(H, K, N, C, Rich) |> do fn:group_by(H, K, N), let First = fn:min(C).

invited(H, K, N, C, Leader) :- leader(H, K, N, Leader), member(H, K, N, C, _), C != Leader.
pair(C, Leader) :- invited(_, _, _, C, Leader), !stated_struct(C, C).

# A shared access speaks for one struct, and one that cuts across the leader's against it.
compared(C, Leader, Shape, 1) :- pair(C, Leader), shape_1(C, Shape), Shape > 0, shape_1(Leader, Shape).
compared(C, Leader, Shape, -12) :-
  pair(C, Leader), shape_1(C, Shape), !shape_1(Leader, Shape), shapes_overlap(Shape, Other), shape_1(Leader, Other).
likeness(C, Leader, Sum) :- compared(C, Leader, Shape, Weight) |> do fn:group_by(C, Leader), let Sum = fn:sum(Weight).

# One member of another type shows that the meeting serves several. Then only close likeness counts.
mixed(H, K, N) :- invited(H, K, N, C, Leader), likeness(C, Leader, Sum), Sum < 0.
mixed(H, K, N) :- invited(H, K, N, C, _), stated_struct(C, C).

may_join(C, Leader) :- invited(H, K, N, C, Leader), !mixed(H, K, N).
may_join(C, Leader) :- likeness(C, Leader, Sum), Sum >= 9.

best(C, Most) :- may_join(C, Leader), richness(Leader, Rich) |> do fn:group_by(C), let Most = fn:max(Rich).
joins(C, First) :- best(C, Rich), may_join(C, Leader), richness(Leader, Rich) |> do fn:group_by(C), let First = fn:min(Leader).

became_2(C, C) :- class_1(C), !joins(C, _).
became_2(C, Root) :- joins(C, Leader), became_2(Leader, Root).

class_2(D) :- became_2(_, D).
shape_2(D, Shape) :- shape_1(C, Shape), became_2(C, D).
typed_2(D) :- typed_1(C), became_2(C, D).

# A meeting of one class has nothing left to merge, unless its host may yet bring more members.
renamed(H, K, D, Role) :- meeting_1(H, K, 0, C, Role), !hosted_kind(K), became_2(C, D).
unsettled(H, K) :- renamed(H, K, Owner, /owner), renamed(H, K, Guest, /guest), Owner != Guest.

meeting_2(H, K, 0, D, Role) :- unsettled(H, K), renamed(H, K, D, Role).
meeting_2(Host, K, N, D, Role) :-
  meeting_1(H, K, N, C, Role), hosted_kind(K), became_2(H, Host), became_2(C, D).

ends_in_1(C, Final) :- became_2(C, D), ends_in_2(D, Final).
