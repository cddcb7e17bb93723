# Call-graph closure: deep recursion, many duplicate derivations, one large relation.
Decl callee(Inst, Func).
Decl in_func(Inst, Func).

calls(F, G) :- callee(I, G), in_func(I, F).
reaches(F, G) :- calls(F, G).
reaches(F, H) :- reaches(F, G), calls(G, H).
recursive(F) :- reaches(F, F).
