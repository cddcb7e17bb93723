# The traits that each class has in a round of merging, its rank, and how alike two classes are.

Decl class_trait(Round, Class, Trait) descr [private()] bound [/number, /pointer_class, /pointee_trait].

# A trait that a class gets from one that joins it.
Decl class_gains(Round, Class, Trait) descr [private()] bound [/number, /pointer_class, /pointee_trait].

# The rank of a class that is asked about. The class with the most traits leads, and a stated struct always does.
Decl rank_wanted(Round, Class) descr [private()] bound [/number, /pointer_class].
Decl class_richness(Round, Class, Traits) descr [private()] bound [/number, /pointer_class, /number].
Decl class_rank(Round, Class, Rank) descr [private()] bound [/number, /pointer_class, /number].

# Two classes to compare, and how alike they are.
Decl pair_wanted(Round, Class, Leader) descr [private()] bound [/number, /pointer_class, /pointer_class].
Decl pair_likeness(Round, Class, Leader, Points) descr [private()] bound [/number, /pointer_class, /pointer_class, /number].
Decl pair_clashes(Round, Class, Leader, Count) descr [private()] bound [/number, /pointer_class, /pointer_class, /number].

class_trait(0, C, Trait) :- first_trait(C, Trait).
class_trait(Next, C, Trait) :- class_trait(R, C, Trait), Next = fn:plus(R, 1).
class_trait(Next, Root, Trait) :- class_gains(R, Root, Trait), Next = fn:plus(R, 1).

class_gains(R, Root, Trait) :- class_moves(R, C, Root), class_trait(R, C, Trait), !class_trait(R, Root, Trait).

# Counts only grow, so the greatest is the present one.
grown(0, C) :- first_trait(C, _).
grown(Next, C) :- class_gains(R, C, _), Next = fn:plus(R, 1).

counted(R, C, Count) :- grown(R, C), class_trait(R, C, Trait), !stated_class(C, _, _) |> do fn:group_by(R, C), let Count = fn:count().

richness(0, C, 0) :- first_class(C, C).
richness(0, C, Most) :- stated_class(C, _, _), most_traits(Most).
richness(R, C, Capped) :- counted(R, C, Count), most_traits(Most), Capped = fn:least(Count, fn:minus(Most, 1)).
richness(Next, C, Count) :- richness(R, C, Count), Next = fn:plus(R, 1).

class_richness(R, C, Most) :- rank_wanted(R, C), richness(R, C, Count) |> do fn:group_by(R, C), let Most = fn:max(Count).

class_rank(R, C, Rank) :- class_richness(R, C, Count), class_standing(C, Points), standings(Steps), Rank = fn:plus(fn:mult(Count, Steps), Points).
class_rank(R, C, Rank) :- class_richness(R, C, Count), !class_standing(C, _), standings(Steps), Rank = fn:mult(Count, Steps).

# A shared access speaks for one struct, and a trait that clashes with the leader's against it.
compared(R, C, Leader, Trait, 1) :- pair_wanted(R, C, Leader), class_trait(R, C, Trait), class_trait(R, Leader, Trait), access_trait(Trait, _, _).
compared(R, C, Leader, Trait, Points) :-
  novel_trait(R, C, Leader, Trait), contradicts(R, Leader, Trait, Other, Points), !class_trait(R, C, Other).

# A trait that the leader lacks.
Decl novel_trait(Round, Class, Leader, Trait) descr [private()] bound [/number, /pointer_class, /pointer_class, /pointee_trait].

novel_trait(R, C, Leader, Trait) :- pair_wanted(R, C, Leader), class_trait(R, C, Trait), !class_trait(R, Leader, Trait).

lacks(R, Leader, Trait) :- novel_trait(R, _, Leader, Trait).
contradicts(R, Leader, Trait, Other, Points) :- lacks(R, Leader, Trait), traits_clash(Trait, Other, Points), class_trait(R, Leader, Other).

compared(R, C, Leader, /size, Points) :- pair_wanted(R, C, Leader), whole(R, C, Bytes), reach(R, Leader, End), End > Bytes, clash_points(/size, Points).
compared(R, C, Leader, /size, Points) :- pair_wanted(R, C, Leader), whole(R, Leader, Bytes), reach(R, C, End), End > Bytes, clash_points(/size, Points).

# An object cannot hold what the other class reaches beyond it. Like counts, ends and sizes only grow.
end_seen(R, C, Most) :-
  grown(R, C), class_trait(R, C, Trait), access_trait(Trait, Offset, Bytes), End = fn:plus(Offset, Bytes) |> do fn:group_by(R, C), let Most = fn:max(End).
end_seen(Next, C, End) :- end_seen(R, C, End), Next = fn:plus(R, 1).
size_seen(R, C, Bytes) :- grown(R, C), class_trait(R, C, Trait), size_trait(Trait, Bytes).
size_seen(Next, C, Bytes) :- size_seen(R, C, Bytes), Next = fn:plus(R, 1).
reach(R, C, Most) :- rank_wanted(R, C), end_seen(R, C, End) |> do fn:group_by(R, C), let Most = fn:max(End).
largest(R, C, Most) :- rank_wanted(R, C), size_seen(R, C, Bytes) |> do fn:group_by(R, C), let Most = fn:max(Bytes).
outgrown(R, C) :- largest(R, C, Bytes), reach(R, C, End), End > Bytes.
whole(R, C, Bytes) :- largest(R, C, Bytes), !outgrown(R, C), class_trait(R, C, /typed).

pair_likeness(R, C, Leader, Sum) :- compared(R, C, Leader, Trait, Points) |> do fn:group_by(R, C, Leader), let Sum = fn:sum(Points).
pair_clashes(R, C, Leader, Count) :- compared(R, C, Leader, Trait, Points), Points < 0 |> do fn:group_by(R, C, Leader), let Count = fn:count().
