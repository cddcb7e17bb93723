# Keeps a base apart from the structs that extend it, while classes are merged.

# The meetings of a parameter with the locals that it is cast to.
Decl cast_kind(Kind) descr [private()] bound [/name].

# A class is cast to a struct, and to another besides.
Decl base_of(Round, Base, Class) descr [private()] bound [/number, /pointer_class, /pointer_class].

# A parameter of functions that are called through one pointer, and that cast it to different structs.
Decl polymorphic(Round, Host, Index) descr [private()] bound [/number, /pointer_class, /number].

# A class is used only through its table of methods, and the class that it is compared with is more than that.
Decl interface_of(Round, Class, Leader) descr [private()] bound [/number, /pointer_class, /pointer_class].

# A class is handed to a variable whose struct is the first member of several stated structs.
Decl upcast(Round, Host, Class, Base) descr [private()] bound [/number, /pointer_class, /pointer_class, /pointer_class].

cast_kind(/cast).
cast_kind(/method).

cast_to(R, C, D) :-
  rank_wanted(R, C), cast_kind(K), attendee(R, C, K, 0, D, /guest), C != D, !class_joined(R, D, _, _), class_trait(R, D, /typed).
casts(R, C, Count) :- cast_to(R, C, D) |> do fn:group_by(R, C), let Count = fn:count().

base_of(R, C, D) :- casts(R, C, Count), Count > 1, cast_to(R, C, D).

view(R, H, N, D) :- cast_to(R, C, D), meeting_member(R, H, /argument, N, C, _).
view(R, H, N, C) :-
  meeting_member(R, H, /argument, N, C, /owner), !meeting_member(R, H, /argument, N, C, /guest), class_trait(R, C, /typed), class_trait(R, C, /data).
views(R, H, N, Count) :- view(R, H, N, D) |> do fn:group_by(R, H, N), let Count = fn:count().

polymorphic(R, H, N) :- views(R, H, N, Count), Count > 1, cast_to(R, C, _), meeting_member(R, H, /argument, N, C, _).

# Such a parameter, if it is only cast, has the type that the callers pass.
passed(R, H, N, C) :- polymorphic(R, H, N), meeting_member(R, H, /argument, N, C, /guest), class_trait(R, C, /data).
passers(R, H, N, Count) :- passed(R, H, N, C) |> do fn:group_by(R, H, N), let Count = fn:count().

may_join(R, C, Base, H, /argument, N) :-
  passers(R, H, N, 1), passed(R, H, N, Base), meeting_member(R, H, /argument, N, C, /owner), cast_to(R, C, _), !class_trait(R, C, /data),
  !stated_class(C, _, _), class_rank(R, C, Rank), class_rank(R, Base, Higher), Rank < Higher.

# An interface may be any struct that starts with a table, so it joins only its like.
dispatcher(R, C) :- rank_wanted(R, C), class_trait(R, C, /dispatches).
has_more(R, C) :- dispatcher(R, C), class_trait(R, C, Trait), access_trait(Trait, Offset, _), Offset > 0.
interface(R, C) :- dispatcher(R, C), !has_more(R, C), !stated_class(C, _, _).

interface_of(R, C, Leader) :- interface(R, C), pair_wanted(R, C, Leader), !interface(R, Leader).

# Handing a pointer to a common base says least of it, so that waits for the step of the casts.
starts_with(S, Base) :- named_ir_struct(S, S), ir_type_part(S, 0, IR), named_ir_struct(IR, Base).
starts_with(S, Base) :- tagged_part(S, 0, Base).
extenders(Base, Count) :- starts_with(S, Base) |> do fn:group_by(Base), let Count = fn:count().

early(R) :- merge_step(R, Step), meets_from(/cast, First), Step < First.

upcast(R, H, C, Base) :-
  early(R), meeting_member(R, H, /variable, 0, Base, /owner), extenders(Base, Count), Count > 1, meeting_member(R, H, /variable, 0, C, /guest).
