# The meetings of each round of merging, with the classes that their members have become. A meeting is looked at only
# when something has happened to it, so the many late rounds that join a few classes cost little.

# The members of the meetings to look at, each of which has several classes.
Decl meeting_member(Round, Host, Kind, Offset, Class, Role) descr [private()]
  bound [/number, /pointer_class, /name, /number, /pointer_class, /name].

# The members of all meetings. The rows of a class or a host that has joined another stay behind.
Decl attendee(Round, Host, Kind, Offset, Class, Role) descr [private()]
  bound [/number, /pointer_class, /name, /number, /pointer_class, /name].

attendee(0, H, K, N, C, Role) :- first_meeting(H, K, N, C, Role).
attendee(Next, H, K, N, C, Role) :- attendee(R, H, K, N, C, Role), Next = fn:plus(R, 1).
attendee(Next, H, K, N, C, Role) :- arrives(R, H, K, N, C, Role), Next = fn:plus(R, 1).

arrives(R, H, K, N, Root, Role) :- class_moves(R, C, Root), attendee(R, H, K, N, C, Role), !hosted_kind(K), !settled(R, H, K).

touched(R, H, K, N, C, Role) :- class_moves(R, C, _), attendee(R, H, K, N, C, Role), hosted_kind(K), !class_joined(R, H, _, _).
touched(R, H, K, N, C, Role) :- class_moves(R, H, _), attendee(R, H, K, N, C, Role), hosted_kind(K), !class_joined(R, C, _, _).

arrives(R, Host, K, N, C, Role) :- touched(R, H, K, N, C, Role), class_moves(R, H, Host), !class_moves(R, C, _).
arrives(R, H, K, N, Root, Role) :- touched(R, H, K, N, C, Role), !class_moves(R, H, _), class_moves(R, C, Root).
arrives(R, Host, K, N, Root, Role) :- touched(R, H, K, N, C, Role), class_moves(R, H, Host), class_moves(R, C, Root).

# A meeting is stirred when a member arrives or turns out to be typed, and when a step begins.
stirred(0, H, K, N) :- first_meeting(H, K, N, _, _).
stirred(Next, H, K, N) :- arrives(R, H, K, N, _, _), Next = fn:plus(R, 1).
stirred(R, H, K, N) :- newly_typed(R, C), attendee(R, H, K, N, C, _), once_crowded(R, H, K, N).
stirred(R, H, K, N) :- newly_typed(R, H), once_crowded(R, H, K, N), hosted_kind(K).
stirred(R, H, K, N) :- step_begins(R, _), once_crowded(R, H, K, N).

newly_typed(Next, C) :- class_gains(R, C, /typed), Next = fn:plus(R, 1).

current(R, H, K, N) :- stirred(R, H, K, N), hosted_kind(K), !class_joined(R, H, _, _).
current(R, H, K, N) :- stirred(R, H, K, N), !hosted_kind(K), !settled(R, H, K).

member(R, H, K, N, C, Role) :- current(R, H, K, N), attendee(R, H, K, N, C, Role), !class_joined(R, C, _, _).
class_at(R, H, K, N, C) :- member(R, H, K, N, C, _).
heads(R, H, K, N, Count) :- class_at(R, H, K, N, C) |> do fn:group_by(R, H, K, N), let Count = fn:count().

meeting_member(R, H, K, N, C, Role) :- heads(R, H, K, N, Count), Count > 1, member(R, H, K, N, C, Role).

once_crowded(Next, H, K, N) :- heads(R, H, K, N, Count), Count > 1, Next = fn:plus(R, 1).
once_crowded(Next, H, K, N) :- once_crowded(R, H, K, N), Next = fn:plus(R, 1).

# A meeting of one class is over, unless it has a host that may yet bring more members.
settled(Next, H, K) :- heads(R, H, K, _, 1), !hosted_kind(K), Next = fn:plus(R, 1).
settled(Next, H, K) :- settled(R, H, K), Next = fn:plus(R, 1).
