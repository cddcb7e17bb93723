# Merges classes of pointers, round by round until nothing changes. Each class joins at most one richer
# class in a round, and is compared with it first, so no helper can bridge two structs unseen.

# Merging goes by steps, from the surest evidence to the weakest. The next begins when a round joins nothing.
Decl merge_step(Round, Step) descr [private(), staged(Round, "merge_rounds")] bound [/number, /number].

# The first round of a step.
Decl step_begins(Round, Step) descr [private()] bound [/number, /number].

# A class that is no more, the class that it joined, and the class that both were in when that round ended.
Decl class_joined(Round, Class, Leader, Root) descr [private()] bound [/number, /pointer_class, /pointer_class, /pointer_class].

# The meeting at which it did so, or the kind of trait that made it a /lookalike.
Decl joined_at(Round, Class, Host, Kind, Offset) descr [private()] bound [/number, /pointer_class, /pointer_class, /name, /number].

# The classes that join another in this round, and where each ends.
Decl class_moves(Round, Class, Root) descr [private()] bound [/number, /pointer_class, /pointer_class].

# A class could join a richer one, for a meeting or as a /lookalike.
Decl may_join(Round, Class, Leader, Host, Kind, Offset) descr [private()]
  bound [/number, /pointer_class, /pointer_class, /pointer_class, /name, /number].

merge_step(0, 0).
merge_step(Next, Step) :- merge_step(R, Step), busy(R), Next = fn:plus(R, 1).
merge_step(Next, Step) :- merge_step(R, Step), last_step(Step), Next = fn:plus(R, 1).
merge_step(R, Step) :- step_begins(R, Step).
step_begins(Next, Later) :- merge_step(R, Step), !busy(R), !last_step(Step), Later = fn:plus(Step, 1), Next = fn:plus(R, 1).

busy(R) :- joins(R, _, _).
admitted(R, Kind) :- merge_step(R, Step), meets_from(Kind, First), First <= Step.

# A meeting is open if its owner is typed, or if it has a single guest and so serves a single type.
present(R, H, K, N, C, Role) :- admitted(R, K), meeting_member(R, H, K, N, C, Role).
guests(R, H, K, N, Count) :- present(R, H, K, N, C, /guest) |> do fn:group_by(R, H, K, N), let Count = fn:count().

open(R, H, K, N) :- present(R, H, K, N, C, /owner), class_trait(R, C, /typed).
open(R, H, K, N) :- guests(R, H, K, N, 1), !allocates(H, K).
open(R, H, K, N) :- present(R, H, K, N, _, /owner), hosted_kind(K), !guests(R, H, K, N, _).

# Later it is open too if the guests that are typed have all become one class, and the others are few.
agreeing(R) :- merge_step(R, Step), agrees_from(First), First <= Step.
typed_guests(R, H, K, N, Count) :-
  agreeing(R), present(R, H, K, N, C, /guest), class_trait(R, C, /typed) |> do fn:group_by(R, H, K, N), let Count = fn:count().

open(R, H, /field, N) :- agreeing(R), guests(R, H, /field, N, _), !typed_guests(R, H, /field, N, _).
open(R, H, K, N) :- typed_guests(R, H, K, N, 1), guests(R, H, K, N, Count), most_silent_guests(Most), Count <= Most, !allocates(H, K).

# An allocator returns void *, however few its callers.
allocates(F, /result) :- size_parameter(F, _).

seated(R, H, K, N, C) :- open(R, H, K, N), present(R, H, K, N, C, _).
rank_wanted(R, C) :- seated(R, _, _, _, C).

top(R, H, K, N, Most) :- seated(R, H, K, N, C), class_rank(R, C, Rank) |> do fn:group_by(R, H, K, N), let Most = fn:max(Rank).
leader(R, H, K, N, First) :-
  top(R, H, K, N, Rank), seated(R, H, K, N, C), class_rank(R, C, Rank) |> do fn:group_by(R, H, K, N), let First = fn:min(C).

invited(R, H, K, N, C, Leader) :- leader(R, H, K, N, Leader), seated(R, H, K, N, C), C != Leader.
pair_wanted(R, C, Leader) :- invited(R, _, _, _, C, Leader), !stated_class(C, _, _).

# One member of another type shows that the meeting serves several. Then only close likeness counts.
opposed(R, H, K, N) :- pair_likeness(R, C, Leader, Sum), Sum < 0, invited(R, H, K, N, C, Leader).
opposed(R, H, K, N) :- invited(R, H, K, N, C, _), stated_class(C, _, _).

mixed(R, H, K, N) :- opposed(R, H, K, N).
mixed(R, H, /argument, N) :- polymorphic(R, H, N).

# Guests may also differ from each other where the leader is silent.
brings(R, H, K, N, Trait, C) :- invited(R, H, K, N, C, Leader), !opposed(R, H, K, N), novel_trait(R, C, Leader, Trait).
offered(R, H, K, N, Trait) :- brings(R, H, K, N, Trait, _).
disputed(R, H, K, N, Trait, Other) :- offered(R, H, K, N, Trait), traits_clash(Trait, Other, _), offered(R, H, K, N, Other).
mixed(R, H, K, N) :- disputed(R, H, K, N, Trait, Other), brings(R, H, K, N, Trait, C), !class_trait(R, C, Other).

welcome(R, H, K, N, C, Leader) :- invited(R, H, K, N, C, Leader), !mixed(R, H, K, N), !established(R, C), !interface_of(R, C, Leader).

# Several casts that do not clash are to pieces of one struct.
may_join(R, C, Leader, H, K, N) :- welcome(R, H, K, N, C, Leader), !base_of(R, C, Leader), !upcast(R, H, C, Leader).
may_join(R, C, Leader, H, K, N) :- welcome(R, H, K, N, C, Leader), cast_kind(K).

# Once lookalikes have joined, a meeting may rest on a guess, which must not bring two known structs together.
established(R, C) :- merge_step(R, Step), looks_from(First), First <= Step, class_richness(R, C, Count), established_from(Enough), Count >= Enough.

may_join(R, C, Leader, H, K, N) :- pair_likeness(R, C, Leader, Sum), close_likeness(Enough), Sum >= Enough, invited(R, H, K, N, C, Leader).

best(R, C, Most) :- may_join(R, C, Leader, H, K, N), class_rank(R, Leader, Rank) |> do fn:group_by(R, C), let Most = fn:max(Rank).
joins(R, C, First) :-
  best(R, C, Rank), may_join(R, C, Leader, H, K, N), class_rank(R, Leader, Rank) |> do fn:group_by(R, C), let First = fn:min(Leader).

class_moves(R, C, Leader) :- joins(R, C, Leader), !joins(R, Leader, _).
class_moves(R, C, Root) :- joins(R, C, Leader), class_moves(R, Leader, Root).

class_joined(Next, C, Leader, Root) :- joining(R, C, Leader, Root), Next = fn:plus(R, 1).
class_joined(Next, C, Leader, Root) :- class_joined(R, C, Leader, Root), Next = fn:plus(R, 1).
joining(R, C, Leader, Root) :- joins(R, C, Leader), class_moves(R, C, Root).

joined_at(Next, C, H, K, N) :- joins(R, C, Leader), may_join(R, C, Leader, H, K, N), Next = fn:plus(R, 1).
joined_at(Next, C, H, K, N) :- joined_at(R, C, H, K, N), Next = fn:plus(R, 1).

# The class of a pointer, once merging is over.
Decl pointee_class(Pointer, Class) descr [private(), shared()] bound [/pointer_class, /pointer_class].

ends_in(C, Root) :- class_joined(_, C, _, Root), !class_joined(_, Root, _, _).
ends_in(C, Final) :- class_joined(_, C, _, Root), ends_in(Root, Final).

pointee_class(P, Final) :- first_class(P, C), ends_in(C, Final).
pointee_class(P, C) :- first_class(P, C), !ends_in(C, _).
