# The rows that commands print and the sentences that the report shows. Nothing here concludes anything.
#
#   uses.mg           the rows of infer, and the uses that annotate and report note
#   calls.mg          the functions to which the report links a call
#   structs.mg        the report's structs: their members, their evidence, and what points to them
#   value_reasons.mg  why a value has its type; evidence.mg, what recovery weighed
#   use_reasons.mg    why a use takes its value as it does
#
# A message's parts may be values, functions and types, which the report turns into links. Rank orders the sentences.
