# The evidence that each instruction or function shows, and on which variable.
evidence_at(Place, V, Evidence) :- type_evidence(V, Evidence, Place), !function(V, _).
