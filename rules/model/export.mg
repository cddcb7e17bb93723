# The definitions of the model file and of debug info, for irlog model export.

exported_definition(T, Kind) :- type_definition(T, Kind).
exported_size(T, Bytes) :- definition_size(T, Bytes).
exported_field(T, N, Offset, Name, Field) :- definition_field(T, N, Offset, Name, Field).
exported_argument(P, N, Name, T) :- prototype_argument(P, N, Name, T).
exported_result(P, N, T) :- prototype_result(P, N, T).
