# The definitions that a symbol may mean.

# A definition that other modules can refer to, and a symbol whose definition a linker chooses. The rest follows from
# these two tables, and so needs no second visit to the modules.
Decl offered_symbol(Name, Definition, Module, Linkage) descr [private(), whole()] bound [/string, /value, /module, /name].
Decl open_symbol(Symbol, Module, Name, State) descr [private(), whole()] bound [/value, /module, /string, /name].

module_only(/internal).
module_only(/private).
module_only(/available_externally).  # a copy for inlining; the definition is elsewhere

visible_definition(Name, V, Linkage) :- module_symbol(V, _, Name, Linkage, /defined), !module_only(Linkage).

offered_symbol(Name, V, M, Linkage) :- module_symbol(V, M, Name, Linkage, /defined), !module_only(Linkage).

# A linker merges these, so any copy stands for all.
merged(/linkonce_odr).
merged(/weak_odr).
merged(/common).

# Of these a linker takes whichever it meets first.
replaceable(/weak).
replaceable(/linkonce).

yields(Linkage) :- merged(Linkage).
yields(Linkage) :- replaceable(Linkage).

strong(Name, V, M) :- offered_symbol(Name, V, M, /external).

first_copy(Name, First) :-
  merged(Linkage), offered_symbol(Name, V, M, Linkage) |> do fn:group_by(Name), let First = fn:min(V).

weak(Name, V) :- first_copy(Name, V).
weak(Name, V) :- replaceable(Linkage), offered_symbol(Name, V, _, Linkage).

# Modules that could not be linked together, such as two that define main.
claimants(Name, Count) :- strong(Name, V, M) |> do fn:group_by(Name), let Count = fn:count().
claims(M, Name) :- claimants(Name, Count), Count > 1, strong(Name, _, M).

open_symbol(S, M, Name, /declared) :- module_symbol(S, M, Name, _, /declared).
open_symbol(S, M, Name, /defined) :- yields(Linkage), module_symbol(S, M, Name, Linkage, /defined).

shut_out(S, Definition) :-
  open_symbol(S, M, Name, _), claims(M, Clash), strong(Name, Definition, Home), claims(Home, Clash).

strongly_defined(S, Definition) :- open_symbol(S, _, Name, _), strong(Name, Definition, _), !shut_out(S, Definition).

symbol_candidate(S, Definition) :- strongly_defined(S, Definition).
symbol_candidate(S, Definition) :- open_symbol(S, _, Name, /declared), !strongly_defined(S, _), weak(Name, Definition).

candidates(S, Count) :- symbol_candidate(S, Definition) |> do fn:group_by(S), let Count = fn:count().
ambiguous_symbol(S) :- candidates(S, Count), Count > 1.

linked_symbol(S, Definition) :- symbol_candidate(S, Definition), !ambiguous_symbol(S).

linked_modules(User, Home) :- symbol_candidate(S, Definition), open_symbol(S, User, _, _), offered_symbol(_, Definition, Home, _).

# What the user should hear of: a symbol with several meanings, and one whose only definition is out of reach.
doubt(S, Message) :-
  ambiguous_symbol(S), open_symbol(S, _, Name, _), homes(S, First, Last),
  Message = {/text: ["both ", First, " and ", Last, " define ", Name, ", so its uses follow every definition"]}.
doubt(S, Message) :-
  !symbol_candidate(S, _), open_symbol(S, M, Name, /declared), homes(S, Home, _),
  Message = {/text: [M, " uses ", Name, " but is not linked to ", Home, ", which is in another program"]}.

symbol_in_doubt(S, V) :- ambiguous_symbol(S), symbol_candidate(S, V).
symbol_in_doubt(S, V) :- shut_out(S, V), !symbol_candidate(S, _).

homes(S, First, Last) :-
  symbol_in_doubt(S, V), offered_symbol(Name, V, M, Linkage)
  |> do fn:group_by(S), let First = fn:min(M), let Last = fn:max(M).

diagnostic(/doubtful_symbol, S, Message) :- doubt(S, Message).

doubts(First, Count) :- doubt(S, Message) |> do fn:group_by(), let First = fn:min(S), let Count = fn:count().

link_warning(Message) :- doubts(S, 1), doubt(S, Message).
link_warning(Message) :-
  doubts(S, Count), Count > 1, doubt(S, Example),
  Message = {/text: [Example, "; irlog query 'diagnostic(/doubtful_symbol, Symbol, Message)' lists all ", Count, " such symbols"]}.
