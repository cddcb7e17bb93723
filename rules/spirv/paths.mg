# Access chains, OpCompositeExtract and OpCompositeInsert: the part that a path of indexes reaches.

# The opcode, and how many operands come before the first index that descends.
chain_opcode(/OpAccessChain, 1). chain_opcode(/OpInBoundsAccessChain, 1).
chain_opcode(/OpPtrAccessChain, 2). chain_opcode(/OpInBoundsPtrAccessChain, 2).

# An index of an access chain.
Decl spirv_index(Inst, Index) descr [private()] bound [/inst, /number].

spirv_index(I, N) :- chain_opcode(Op, _), spirv_argument(I, Op, Position, N), Position > 0.

chain(I, Base, T, Skipped) :- chain_opcode(Op, Skipped), spirv_argument(I, Op, 0, Base), spirv_use(I, Base, T).

# The operand that holds or points to the whole, the first index, and the type of the whole.
start(I, Base, N, Whole) :- chain(I, Base, T, Skipped), spirv_pointer(T, Whole), N = fn:plus(Base, Skipped).
start(I, Base, N, Whole) :-
  spirv_argument(I, /OpCompositeExtract, 0, Base), spirv_use(I, Base, Whole), spirv_is(Whole, /composite), N = fn:plus(Base, 1).
start(I, Base, N, Whole) :- spirv_argument(I, /OpCompositeInsert, 1, Base), spirv_result_type(I, Whole), N = fn:plus(Base, 1).

literal_step(I, N, Choice) :- start(I, _, _, _), spirv_literal(I, N, /LiteralInteger, Choice).
step(I, N) :- spirv_index(I, N).
step(I, N) :- literal_step(I, N, _).
choice(I, N, Choice) :- literal_step(I, N, Choice).
choice(I, N, Choice) :- spirv_index(I, N), operand(I, N, V), constant_int(V, Choice), spirv_use(I, N, T), ir_type(T, _, /int).

# The type that operand N indexes.
level(I, N, T) :- start(I, _, N, T).
level(I, Next, Part) :- level(I, N, T), step(I, N), spirv_element(T, Part), Next = fn:plus(N, 1).
level(I, Next, Part) :- level(I, N, T), choice(I, N, Choice), spirv_member(T, Choice, Part), Next = fn:plus(N, 1).

# An index that selects a member of a struct.
Decl spirv_member_step(Inst, Index, Struct, Member) descr [private()] bound [/inst, /number, /ir_type, /number].

spirv_member_step(I, N, T, Choice) :- level(I, N, T), choice(I, N, Choice), spirv_member(T, Choice, _).

reached(I, T) :- level(I, N, T), !step(I, N).

spirv_needs_type(I, N, T) :- spirv_word(I, N, /part_reached), reached(I, T).

# What the path should reach.
goal(I, Base, T) :- chain(I, Base, _, _), spirv_result_type(I, R), spirv_pointer(R, T).
goal(I, Base, R) :- spirv_argument(I, /OpCompositeExtract, 0, Base), spirv_result_type(I, R).

other_storage(I, Base) :-
  chain(I, Base, T, _), spirv_storage_class(T, Own), spirv_result_type(I, R), spirv_storage_class(R, Class), Own != Class.

# An index at which the path cannot go on. An access chain may leave an array: that is undefined, not ill-typed.
stuck(I, N, T) :- level(I, N, T), step(I, N), !spirv_is(T, /composite), !spirv_exempt_type(T).
stuck(I, N, T) :- level(I, N, T), literal_step(I, N, Choice), ir_type(T, _, /struct), !spirv_member(T, Choice, _).
stuck(I, N, T) :- level(I, N, T), literal_step(I, N, Choice), ir_type_count(T, Count), Count <= Choice.

spirv_misfit(I, Base, Wanted) :- other_storage(I, Base), spirv_result_type(I, R), spirv_type_phrase(R, Text),
  Wanted = fn:string:concat("a pointer in the storage class of the result, ", Text).
spirv_misfit(I, Base, Wanted) :-
  goal(I, Base, Goal), reached(I, T), T != Goal, !spirv_exempt_type(T), !other_storage(I, _),
  spirv_type_phrase(Goal, Needed), spirv_type_phrase(T, Found),
  Wanted = fn:string:concat("a type in which the indexes reach ", Needed, ", not ", Found).
spirv_misfit(I, Base, Wanted) :-
  goal(I, Base, _), stuck(I, N, T), !other_storage(I, _), spirv_type_phrase(T, Found),
  Wanted = fn:string:concat("a type with a part for operand ", N, " to select, which ", Found, " lacks").
spirv_misfit(I, N, Wanted) :-
  spirv_index(I, N), level(I, N, T), ir_type(T, _, /struct), spirv_use(I, N, Index), ir_type(Index, _, /int),
  Next = fn:plus(N, 1), !level(I, Next, _), spirv_type_phrase(T, Struct),
  Wanted = fn:string:concat("a constant that numbers a member of ", Struct).

spirv_flaw(I, Message) :-
  spirv_tabled(I, /OpCompositeInsert, _), stuck(I, N, T), spirv_type_phrase(T, Found),
  Message = fn:string:concat("has an index, operand ", N, ", that selects no part of ", Found).
