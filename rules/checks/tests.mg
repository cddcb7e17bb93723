# What a comparison shows about the range of a value. A comparison with a variable is given the
# benefit of the doubt: whoever wrote it had the range in mind.

# Comparisons of integers that some branch or select depends on.
stated(I, Outcome, V, Relation, Other) :-
  comparison_states(I, Outcome, V, Relation, Other), !constant_kind(V, _), integer_width(V, _).

extension(/sext).
extension(/zext).

extended(I, Opcode, V) :- extension(Opcode), inst(I, _, Opcode), operand(I, 0, V).
widened(V) :- extended(V, _, _).

# At -O0 a limit may sit in a local variable, and is widened like any value.
number_of(C, N) :- constant_int(C, N).
number_of(Copy, N) :- number_of(V, N), plain_copy(Copy, V).
number_of(I, N) :- number_of(V, N), extended(I, /sext, V).
number_of(I, N) :- number_of(V, N), N >= 0, extended(I, /zext, V).

with_constant(I, Outcome, V, Relation, N) :- stated(I, Outcome, V, Relation, C), number_of(C, N).
with_variable(I, Outcome, V, Relation) :- stated(I, Outcome, V, Relation, Other), !number_of(Other, _).

# The step from the constant to the bound that a relation sets.
signed_lower(/sgt, 1).
signed_lower(/sge, 0).
signed_lower(/eq, 0).
signed_upper(/slt, -1).
signed_upper(/sle, 0).
signed_upper(/eq, 0).
unsigned_lower(/ugt, 1).
unsigned_lower(/uge, 0).
unsigned_upper(/ult, -1).
unsigned_upper(/ule, 0).

# Ranges are read as signed numbers.
at_least(I, Outcome, V, Low) :- with_constant(I, Outcome, V, Relation, N), signed_lower(Relation, Step), Low = fn:plus(N, Step).
at_most(I, Outcome, V, High) :- with_constant(I, Outcome, V, Relation, N), signed_upper(Relation, Step), High = fn:plus(N, Step).

unsigned_range(I, Outcome, V, 0, High) :-
  with_constant(I, Outcome, V, Relation, N), unsigned_upper(Relation, Step), High = fn:plus(N, Step), High >= 0.
unsigned_range(I, Outcome, V, Low, -1) :-
  with_constant(I, Outcome, V, Relation, N), N < 0, unsigned_lower(Relation, Step), Low = fn:plus(N, Step).

# The optimiser turns low <= x && x <= high into one unsigned comparison of x - low.
range(I, Outcome, V, Low, High) :- unsigned_range(I, Outcome, V, Low, High).
range(I, Outcome, V, Low, High) :-
  unsigned_range(I, Outcome, Sum, From, To), inst(Sum, _, /add), operand(Sum, 0, V), operand(Sum, 1, C), constant_int(C, N),
  Low = fn:minus(From, N), High = fn:minus(To, N).

at_least(I, Outcome, V, Low) :- range(I, Outcome, V, Low, _).
at_most(I, Outcome, V, High) :- range(I, Outcome, V, _, High).

shows(I, Outcome, V, /nonnegative, 0) :- at_least(I, Outcome, V, Low), Low >= 0.
shows(I, Outcome, V, /sign_test, 0) :- at_least(I, Outcome, V, Low), Low >= 0.
shows(I, Outcome, V, /floor, 0) :- at_least(I, Outcome, V, Low), Low > 0.
shows(I, Outcome, V, /floor, 0) :- with_constant(I, Outcome, V, /ne, 0).
shows(I, Outcome, V, /floor, 0) :- with_constant(I, Outcome, V, Relation, _), unsigned_lower(Relation, _).
shows(I, Outcome, V, /not_minus_one, 0) :- with_constant(I, Outcome, V, /ne, -1).
shows(I, Outcome, V, /cap, High) :- at_most(I, Outcome, V, High), High >= 0.
shows(I, Outcome, V, /cap, 0) :- with_constant(I, Outcome, V, Relation, N), signed_upper(Relation, _), N <= 0.

# An unsigned limit with its top bit set reads as negative. It is most likely there to prevent overflow.
shows(I, Outcome, V, /cap, 0) :-
  with_constant(I, Outcome, V, Relation, N), N < 0, unsigned_upper(Relation, _), integer_width(V, Bits), Bits < 64.

shows(I, Outcome, V, /nonnegative, 0) :- with_variable(I, Outcome, V, Relation), unsigned_upper(Relation, _).
shows(I, Outcome, V, /nonnegative, 0) :- with_variable(I, Outcome, V, Relation), signed_lower(Relation, _).
shows(I, Outcome, V, /floor, 0) :- with_variable(I, Outcome, V, Relation), signed_lower(Relation, _).
shows(I, Outcome, V, /floor, 0) :- with_variable(I, Outcome, V, Relation), unsigned_lower(Relation, _).
shows(I, Outcome, V, /cap, 0) :- with_variable(I, Outcome, V, Relation), signed_upper(Relation, _).
shows(I, Outcome, V, /cap, 0) :- with_variable(I, Outcome, V, Relation), unsigned_upper(Relation, _).

# A test of a | b is a test of both.
passes_through_or(/nonnegative).
passes_through_or(/cap).

shows(I, Outcome, V, Test, Limit) :-
  shows(I, Outcome, Either, Test, Limit), passes_through_or(Test), inst(Either, _, /or), operand(Either, _, V).

# A value that is the result of one of these, or a copy of it.
result_of(I, I) :- :list:member(Opcode, [/add, /mul, /sdiv, /udiv]), inst(I, _, Opcode).
result_of(Copy, I) :- result_of(V, I), plain_copy(Copy, V).

# A cap on a sum caps its terms, and one on a product its factors, if that was computed too wide to wrap.
shows(I, Outcome, V, /cap, Limit) :-
  shows(I, Outcome, Copy, /cap, Limit), result_of(Copy, Sum), inst(Sum, _, /add), operand(Sum, _, V), !constant_kind(V, _).
shows(I, Outcome, V, /cap, 0) :-
  shows(I, Outcome, Copy, /cap, _), result_of(Copy, Product), inst(Product, _, /mul), operand(Product, _, V), widened(V).

# a <= MAX / b limits both factors.
shows(I, Outcome, Divisor, /cap, 0) :-
  shows(I, Outcome, V, /cap, _), stated(I, Outcome, V, _, Copy), result_of(Copy, Quotient), division(Opcode),
  inst(Quotient, _, Opcode), operand(Quotient, 1, Divisor), !constant_kind(Divisor, _).

# a * b / b == a tests the product after the event.
division(/sdiv).
division(/udiv).

shows(I, Outcome, V, /cap, 0) :-
  with_variable(I, Outcome, Quotient, /eq), inst(Quotient, _, Opcode), division(Opcode), operand(Quotient, 0, Copy),
  result_of(Copy, Product), inst(Product, _, /mul), operand(Product, _, V).
shows(I, Outcome, V, /cap, 0) :-
  with_constant(I, Outcome, Quotient, /eq, _), inst(Quotient, _, Opcode), division(Opcode), operand(Quotient, 0, Copy),
  result_of(Copy, Product), inst(Product, _, /mul), operand(Product, _, V).

# x >> n == 0 leaves n bits.
shows(I, Outcome, V, /cap, Limit) :-
  with_constant(I, Outcome, Shifted, /eq, 0), inst(Shifted, _, /lshr), operand(Shifted, 0, V), operand(Shifted, 1, C),
  constant_int(C, Bits), largest_of_width(Bits, Limit).

# A validator returns a flag that depends on a test of its parameter.
flag_function(F) :- inst(Return, F, /ret), operand(Return, 0, V), integer_width(V, Bits), Bits <= 32, !returns_number(F).

returned(F, V) :- returned_value(F, V), integer_width(V, _).
returned(F, V) :- returned(F, Copy), local_flow(V, Copy, _).
returned(F, V) :- returned(F, I), widened(I), operand(I, 0, V).
returns_number(F) :- returned(F, V), !constant_kind(V, _), !local_flow(_, V, _), !widened(V), !integer_width(V, 1), !calls(V, _).

argument(I, N, V) :- call_site(I, _, 0, Count), operand(I, N, V), N < Count, !constant_kind(V, _), integer_width(V, _).
parameter_use(F, N, V) :- param(F, N, Parameter), integer_width(Parameter, _), value_identity(V, Parameter, [], 0).

validates(F, N, Test) :- flag_function(F), parameter_use(F, N, V), shows(_, _, V, Test, _).
validates(F, N, Test) :- flag_function(F), parameter_use(F, N, V), argument(I, M, V), calls(I, G), validates(G, M, Test).

# Which result means success is unknown, so both count.
outcome(/true).
outcome(/false).

validated(I, V, Test) :- validates(F, N, Test), calls(I, F), argument(I, N, V).
call_result(I, I) :- validated(I, _, _).
call_result(Copy, I) :- call_result(V, I), plain_copy(Copy, V).

verdict(I, Outcome, V, Test) :- validated(I, V, Test), outcome(Outcome).
verdict(I, Outcome, V, Test) :-
  validated(Call, V, Test), call_result(Result, Call), operand(I, _, Result), inst(I, _, /icmp), outcome(Outcome).

condition_tests(C, Outcome, V, Test, Limit) :- condition_implies(C, Outcome, I, Held), shows(I, Held, V, Test, Limit).
condition_tests(C, Outcome, V, Test, 0) :- condition_implies(C, Outcome, I, Held), verdict(I, Held, V, Test).

edge_tests(From, To, V, Test, Limit) :- branch_edge(From, To, C, Outcome), condition_tests(C, Outcome, V, Test, Limit).

case_edge(From, To, V, N) :-
  inst(I, _, /switch), operand(I, 0, V), successor(I, Index, To), Index > 0, !successor(I, 0, To),
  operand(I, Index, C), constant_int(C, N), inst_block(I, From).

constant_shows(N, /nonnegative) :- case_edge(_, _, _, N), N >= 0.
constant_shows(N, /floor) :- case_edge(_, _, _, N), N > 0.
constant_shows(N, /cap) :- case_edge(_, _, _, N).

edge_tests(From, To, V, Test, 0) :- case_edge(From, To, V, N), constant_shows(N, Test).

block_tests(B, V, Test, Limit) :-
  call_name(I, "assume"), operand(I, 0, C), condition_tests(C, /true, V, Test, Limit), inst_block(I, B).

overflow_test("smul.with.overflow").
overflow_test("umul.with.overflow").

block_tests(B, V, /cap, 0) :- overflow_test(Name), call_name(I, Name), argument(I, _, V), inst_block(I, B).

# A function that ends the program unless its parameter passes.
dead_end(B) :- inst(I, _, /unreachable), inst_block(I, B).
insists(F, N, Test, Limit) :-
  dead_end(Failure), block_edge(From, Failure), edge_tests(From, To, V, Test, Limit), To != Failure, parameter_use(F, N, V).

block_tests(B, V, Test, Limit) :- insists(F, N, Test, Limit), calls(I, F), argument(I, N, V), inst_block(I, B).
