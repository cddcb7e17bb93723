# The definitions that a symbol may mean.

module_only(/internal).
module_only(/private).
module_only(/available_externally).  # a copy for inlining; the definition is elsewhere

visible_definition(Name, V, Linkage) :- module_symbol(V, _, Name, Linkage, /defined), !module_only(Linkage).

# A linker merges these, so any copy stands for all.
merged(/linkonce_odr).
merged(/weak_odr).
merged(/common).

# Of these a linker takes whichever it meets first.
replaceable(/weak).
replaceable(/linkonce).

yields(Linkage) :- merged(Linkage).
yields(Linkage) :- replaceable(Linkage).

strong(Name, V, M) :- module_symbol(V, M, Name, /external, /defined).

first_copy(Name, First) :-
  merged(Linkage), visible_definition(Name, V, Linkage) |> do fn:group_by(Name), let First = fn:min(V).

weak(Name, V) :- first_copy(Name, V).
weak(Name, V) :- replaceable(Linkage), visible_definition(Name, V, Linkage).

# Modules that could not be linked together, such as two that define main.
claimants(Name, Count) :- strong(Name, V, M) |> do fn:group_by(Name), let Count = fn:count().
claims(M, Name) :- claimants(Name, Count), Count > 1, strong(Name, _, M).

open_symbol(S, M, Name) :- module_symbol(S, M, Name, _, /declared).
open_symbol(S, M, Name) :- yields(Linkage), module_symbol(S, M, Name, Linkage, /defined).

shut_out(S, Definition) :-
  open_symbol(S, M, Name), claims(M, Clash), strong(Name, Definition, Home), claims(Home, Clash).

strongly_defined(S, Definition) :- open_symbol(S, _, Name), strong(Name, Definition, _), !shut_out(S, Definition).

symbol_candidate(S, Definition) :- strongly_defined(S, Definition).
symbol_candidate(S, Definition) :- module_symbol(S, _, Name, _, /declared), !strongly_defined(S, _), weak(Name, Definition).

candidates(S, Count) :- symbol_candidate(S, Definition) |> do fn:group_by(S), let Count = fn:count().
ambiguous_symbol(S) :- candidates(S, Count), Count > 1.

linked_symbol(S, Definition) :- symbol_candidate(S, Definition), !ambiguous_symbol(S).

# What the user should hear of: a symbol with several meanings, and one whose only definition is out of reach.
doubt(S, Message) :-
  ambiguous_symbol(S), module_symbol(S, _, Name, _, _), homes(S, First, Last),
  Message = {/text: ["both ", First, " and ", Last, " define ", Name, ", so its uses follow every definition"]}.
doubt(S, Message) :-
  !symbol_candidate(S, _), module_symbol(S, M, Name, _, /declared), homes(S, Home, _),
  Message = {/text: [M, " uses ", Name, " but is not linked to ", Home, ", which is in another program"]}.

symbol_in_doubt(S, V) :- ambiguous_symbol(S), symbol_candidate(S, V).
symbol_in_doubt(S, V) :- shut_out(S, V), !symbol_candidate(S, _).

homes(S, First, Last) :-
  symbol_in_doubt(S, V), module_symbol(V, M, Name, Linkage, State)
  |> do fn:group_by(S), let First = fn:min(M), let Last = fn:max(M).

diagnostic(/doubtful_symbol, S, Message) :- doubt(S, Message).

doubts(First, Count) :- doubt(S, Message) |> do fn:group_by(), let First = fn:min(S), let Count = fn:count().

link_warning(Message) :- doubts(S, 1), doubt(S, Message).
link_warning(Message) :-
  doubts(S, Count), Count > 1, doubt(S, Example),
  Message = {/text: [Example, "; irlog query 'diagnostic(/doubtful_symbol, Symbol, Message)' lists all ", Count, " such symbols"]}.
