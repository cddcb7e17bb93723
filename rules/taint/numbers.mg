# The part of the graph that a single number takes. It goes from region to region, and never rides on an
# address: a program has far more addresses than it has accesses.

Decl number_step(From, To, Kind, Via) descr [private(), shared()] bound [/flow_node, /flow_node, /name, /value].

# A load that gets just what one store of its function has put there, whatever else its region may hold.
Decl forwarded_load(Load, Store) descr [private(), shared()] bound [/inst, /inst].

# A lasting region that many functions write, such as a coordinate of a point or an operand of a node. It
# stands for unrelated numbers, so what one function puts there is not taken to come out in another.
Decl crowded_region(Region) descr [private(), shared()] bound [/flow_node].

# A store of something other than a literal.
Decl region_store(Region, Func, Store) descr [private(), shared()] bound [/flow_node, /func, /inst].

# A phi that only repeats a value gets it from where it was made, so that a chain of them is one step.
Decl repeating_phi(Phi, Leader) descr [private(), shared()] bound [/inst, /value].

repeating_phi(Phi, Leader) :- inst(Phi, _, /phi), held_value(Phi, Leader), Leader != Phi, !constant_kind(Leader, _), !address_word(Phi).

forwarded_load(Load, Store) :-
  memory_access(Store, /write, _), memory_store(Place, Store, V), integer_bits(V, Bits), memory_content(Load, Place, Store), integer_bits(Load, Bits),
  memory_access(Load, /read, _), !address_word(Load).

region_store(Region, F, I) :- flow_step(_, Region, /write, I), inst(I, F, _).

first_store(Region, F, First) :- region_store(Region, F, I), lasting_region(Region) |> do fn:group_by(Region, F), let First = fn:min(I).
writers(Region, Count) :- first_store(Region, F, First) |> do fn:group_by(Region), let Count = fn:count().

crowded_region(Region) :- writers(Region, Count), most_writers(Most), Count > Most.

number_step(From, To, /copy, Via) :- flow_step(From, To, /copy, Via), !true_pointer(From), !repeating_phi(To, _).
number_step(Leader, Phi, /copy, Phi) :- repeating_phi(Phi, Leader).
number_step(From, To, /write, Via) :- flow_step(From, To, /write, Via), !true_pointer(From), !crowded_region(To).
number_step(From, To, /read, Via) :- flow_step(From, To, /read, Via), !true_pointer(To), !crowded_region(From), !forwarded_load(To, _).
number_step(From, To, /hold, Via) :- flow_step(From, To, /hold, Via), !crowded_region(From), !crowded_region(To).
number_step(V, Load, /copy, Store) :- forwarded_load(Load, Store), flow_step(V, _, /write, Store).

# Within one function, its first store stands for a lasting region.
number_step(V, First, /write, I) :-
  read_back(Region, F, First), region_store(Region, F, I), flow_step(V, Region, /write, I), !true_pointer(V).
number_step(First, I, /read, I) :- later_load(_, _, First, I).

later_load(Region, F, First, I) :-
  flow_step(Region, I, /read, I), integer_bits(I, _), !forwarded_load(I, _), inst(I, F, _), first_store(Region, F, First), First < I.
read_back(Region, F, First) :- later_load(Region, F, First, _).
