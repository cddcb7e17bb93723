# The meetings of each round of merging, with the classes that their members have become.

# The members of the meetings that are not settled, and those of every hosted one. Rows of classes that have joined stay behind in the latter.
Decl meeting_member(Round, Host, Kind, Offset, Class, Role) descr [private()]
  bound [/number, /pointer_class, /name, /number, /pointer_class, /name].
Decl hosted_member(Round, Host, Kind, Offset, Class, Role) descr [private()]
  bound [/number, /pointer_class, /name, /number, /pointer_class, /name].

# A meeting of one class is settled.
kept(0, H, K, N, C, Role) :- first_meeting(H, K, N, C, Role), !hosted_kind(K).
kept(Next, H, K, N, C, Role) :- meeting_member(R, H, K, N, C, Role), !hosted_kind(K), !class_moves(R, C, _), Next = fn:plus(R, 1).
kept(Next, H, K, N, Root, Role) :- meeting_member(R, H, K, N, C, Role), !hosted_kind(K), class_moves(R, C, Root), Next = fn:plus(R, 1).

unsettled(R, H, K, N) :- kept(R, H, K, N, Owner, /owner), kept(R, H, K, N, Guest, /guest), Owner != Guest.

meeting_member(R, H, K, N, C, Role) :- unsettled(R, H, K, N), kept(R, H, K, N, C, Role).

# But a hosted one is looked at again when its host brings more members.
touched(R, H, K, N, C, Role) :- class_moves(R, C, _), hosted_member(R, H, K, N, C, Role), !class_joined(R, H, _, _).
touched(R, H, K, N, C, Role) :- class_moves(R, H, _), hosted_member(R, H, K, N, C, Role), !class_joined(R, C, _, _).

renamed(R, C) :- touched(R, C, _, _, _, _).
renamed(R, C) :- touched(R, _, _, _, C, _).
becomes(R, C, Root) :- class_moves(R, C, Root).
becomes(R, C, C) :- renamed(R, C), !class_moves(R, C, _).

arrives(R, Host, K, N, D, Role) :- touched(R, H, K, N, C, Role), becomes(R, H, Host), becomes(R, C, D).

hosted_member(0, H, K, N, C, Role) :- hosted_kind(K), first_meeting(H, K, N, C, Role).
hosted_member(Next, H, K, N, C, Role) :- hosted_member(R, H, K, N, C, Role), Next = fn:plus(R, 1).
hosted_member(Next, H, K, N, C, Role) :- arrives(R, H, K, N, C, Role), Next = fn:plus(R, 1).

stirred(0, H, K, N) :- hosted_kind(K), first_meeting(H, K, N, _, _).
stirred(Next, H, K, N) :- arrives(R, H, K, N, _, _), Next = fn:plus(R, 1).
stirred(Next, H, K, N) :- crowded(R, H, K, N), !class_moves(R, H, _), Next = fn:plus(R, 1).

living(R, H, K, N, C) :- stirred(R, H, K, N), hosted_member(R, H, K, N, C, _), !class_joined(R, C, _, _).
heads(R, H, K, N, Count) :- living(R, H, K, N, C) |> do fn:group_by(R, H, K, N), let Count = fn:count().
crowded(R, H, K, N) :- heads(R, H, K, N, Count), Count > 1.

meeting_member(R, H, K, N, C, Role) :- crowded(R, H, K, N), living(R, H, K, N, C), hosted_member(R, H, K, N, C, Role).
