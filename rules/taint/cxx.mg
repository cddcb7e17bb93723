# The C++ library, by its mangled names. A string or container is one region: what is put in may come out anywhere.

# A function of the C++ library. Its code may be in the module, but it is not the user's.
Decl library_code(Func) descr [private(), shared()] bound [/func].

# A call of library_code.
Decl cxx_call(Inst, Name) descr [private(), shared()] bound [/inst, /string].

library_code(F) :- function(F, Name), :string:starts_with(Name, "_Z"), :string:matches(Name, "_Z(N[KRO]*)?(S[tsaiod]|9__gnu_cxx).*").

cxx_call(I, Name) :- library_code(F), function(F, Name), call_site(I, F, _, _).

role_pattern(/stores, ".*(C[12]|aS|pL|6append|6assign|6insert|7replace|4push|9push_back|10push_front|7emplace|12emplace_back)[EI].*").
role_pattern(/limits, "_Z(St|NSt3__1)(3min|5clamp).*").
role_pattern(/parses, "_ZNSt(7__cxx11|3__1)(4stoi|4stol|5stoul|5stoll|6stoull).*").
role_pattern(/extracts, "_ZNSi(rs|4read|3get|7getline)E[RP].*|_ZSt(rs|7getline)I.*").
role_pattern(/opens, "_ZNSt(3__1)?(14basic_ifstream|13basic_fstream)I.*EC[12]E.*").

role(Name, Role) :- cxx_call(_, Name), role_pattern(Role, Pattern), :string:matches(Name, Pattern).

# The first argument is the object, or the room for a result.
stores(I) :- cxx_call(I, Name), role(Name, /stores).
stores(I) :- cxx_call(I, _), attribute(I, 0, /sret).

library_step(I, From, To, /fill) :- stores(I), passes(I, 0, To), passes(I, N, From), N > 0, address_like(From).
library_step(I, From, I, /parse) :- cxx_call(I, Name), role(Name, /parses), passes(I, 0, From).
library_step(I, From, To, /fill) :- cxx_call(I, Name), role(Name, /extracts), passes(I, 0, From), passes(I, 1, To).

points_inside(I, Object) :- cxx_call(I, Name), !role(Name, /limits), address_like(I), passes(I, 0, Object), address_like(Object).

taint_source(G) :- global_variable(G, _), module_symbol(G, _, Name, _, _), :list:member(Name, ["_ZSt3cin", "_ZSt4wcin"]).
taint_source_argument(I, 0) :- cxx_call(I, Name), role(Name, /opens).
