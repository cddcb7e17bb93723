# Says where a staged recursion has been cut short.

# The recursion of the named predicate ran all the rounds that its limit allows. The engine gives the rows.
Decl ran_to_limit(Name, Limit) descr [private(), limits()] bound [/string, /number].

# The whole program is concerned, and its first module stands for it.
first_module(First) :- module(M, Path, Language) |> do fn:group_by(), let First = fn:min(M).

diagnostic(/round_limit, M, Message) :-
  ran_to_limit(Name, Limit), first_module(M),
  Message = {/text: [Name, " ran to its limit of ", Limit, " rounds, so what follows from it may be incomplete"]}.
