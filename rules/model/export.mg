# The definitions of the model file and of debug info, for irlog model export.

exported_definition(T, Kind) :- type_definition(T, Kind).
exported_size(T, Bytes) :- definition_size(T, Bytes).
exported_field(T, N, Offset, Name, Field) :- definition_field(T, N, Offset, Name, Field).
exported_argument(P, N, Name, T) :- prototype_argument(P, N, Name, T).
exported_result(P, N, T) :- prototype_result(P, N, T).
exported_function(Name, State, P) :- function_prototype(F, P), module_symbol(F, _, Name, _, State).

# A definition's prototype counts before a declaration's, and a stated one before one that was worked out.
state_rank(/defined, 0).
state_rank(/declared, 1).

offered(Name, State, P, Rank) :- exported_function(Name, State, P), state_rank(State, Rank), type_definition(P, _).
offered(Name, State, P, Rank) :-
  exported_function(Name, State, P), state_rank(State, Base), !type_definition(P, _), Rank = fn:plus(Base, 2).

best_rank(Name, Best) :- offered(Name, State, P, Rank) |> do fn:group_by(Name), let Best = fn:min(Rank).

best(Name, State, P) :- best_rank(Name, Rank), offered(Name, State, P, Rank).
entry_of(Name, Entry) :- revng_entry(F, Entry), function(F, Name).
entry_of(Name, Entry) :- symbol_entry(F, Entry), function(F, Name).
has_body(Name) :- best(Name, _, _), module_symbol(_, _, Name, _, /defined).

symbol_state(Name, /defined) :- has_body(Name).
symbol_state(Name, /declared) :- best(Name, _, _), !has_body(Name).

exported_prototype(Name, State, Entry, P) :- best(Name, _, P), symbol_state(Name, State), entry_of(Name, Entry).
exported_prototype(Name, State, "", P) :- best(Name, _, P), symbol_state(Name, State), !entry_of(Name, _).
