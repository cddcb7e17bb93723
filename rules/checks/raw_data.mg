# What each edge of the flow graph makes of raw data, until a number is read from it.

# The marks that are no spans.
Decl data_form(Form) descr [private()] bound [/mark].

data_form(Form) :- :list:member(Form, [/bytes, /text, /table, /kept]).

data(Node, Form) :- marked(Node, Form), data_form(Form).

becomes(Form, Kind, Form) :- data_form(Form), :list:member(Kind, [/copy, /read, /within, /write]).
becomes(Form, Kind, /bytes) :- data_form(Form), :list:member(Kind, [/fill, /print, /scan]).
becomes(Form, Kind, Form) :- :list:member(Form, [/bytes, /text]), :list:member(Kind, [/member, /load, /hold]).
becomes(/table, /load, /bytes).
becomes(/table, /member, /table).
becomes(/kept, /load, /kept).
becomes(/kept, /hold, /kept).
becomes(Form, /keep, /kept) :- data_form(Form).
becomes(Form, /address, Form) :- data_form(Form).

# The edges that raw data comes to.
met(From, To, Kind, Via) :- data(From, _), flow_step(From, To, Kind, Via), !taint_barrier(To), !crowded_region(To), !forwarded_load(To, _).

floating(V) :- ir_type(IR, _, /float), value_ir_type(V, IR).

holds_number(V) :- integer_bits(V, _), !typed_address(V).
holds_number(V) :- floating(V).

pointer_variable(A) :- inst(A, _, /alloca), !stack_slot(A), stated_ir_type(A, IR), ir_type(IR, _, /pointer).

# An address is kept if it is stored in lasting memory, or is itself what memcpy copies.
special(From, To, Kind, Via, /keep) :-
  :list:member(Kind, [/fill, /hold]), pointer_variable(From), flow_step(From, To, Kind, Via).
special(From, To, /member, Via, /address) :- address_word(From), flow_step(From, To, /member, Via).

# So is what is copied to the heap. In a variable or a member, the type says what the data is taken for.
special(From, To, Kind, Via, /keep) :- :list:member(Kind, [/fill, /hold]), library_step(Via, _, _, /fill), flow_step(From, To, Kind, Via), untyped(To).

untyped(Region) :- flow_step(_, Region, /fill, _), :match_field(Region, /root, Root), inst(Root, _, Opcode), Opcode != /alloca .

edge(From, To, Kind, Via, Kind) :- met(From, To, Kind, Via), !special(From, To, Kind, Via, _), Kind != /compute, Kind != /write, !holds_number(To).
edge(From, To, /write, Via, /write) :- met(From, To, /write, Via), !lasting_region(To).
edge(From, To, /write, Via, /keep) :- met(From, To, /write, Via), lasting_region(To).
edge(From, To, Kind, Via, Effect) :- met(From, To, Kind, Via), special(From, To, Kind, Via, Effect), !holds_number(To).
edge(From, To, /copy, To, /copy) :- met(From, To, /compute, _), address_word(To), inst(To, _, /add).

mark_step(From, Form, To, Next, Kind, Via) :- data(From, Form), edge(From, To, Kind, Via, Effect), becomes(Form, Effect, Next).

mark_in(I, N, Actual, Form, Formal, Form) :- data(Actual, Form), flow_in(I, N, Actual, Formal), !taint_barrier(Formal).

reading(From, To, Kind, Via, Bits) :-
  met(From, To, Kind, Via), :list:member(Kind, [/load, /read, /parse]), integer_bits(To, Bits), !typed_address(To).

mark_step(From, Form, To, Mark, Kind, Via) :- data(From, Form), Form != /kept, reading(From, To, Kind, Via, Bits), whole_span(Bits, Mark).
mark_step(From, /kept, To, Mark, Kind, Via) :- data(From, /kept), reading(From, To, Kind, Via, 8), whole_span(8, Mark).
mark_step(From, /kept, To, Mark, /parse, Via) :- data(From, /kept), reading(From, To, /parse, Via, Bits), whole_span(Bits, Mark).

# A loop that goes on until it meets a zero byte measures a text, by its counter or by how far its pointer gets.
scan(Address, B, Body) :-
  constant_int(Zero, 0), edge_states(B, Body, V, /ne, Zero), back_edge(_, B), bare_value(V, Byte), integer_bits(Byte, 8), inst(Byte, _, /load),
  operand(Byte, 0, Address).

in_scan(Address, B) :- scan(Address, B, _).
in_scan(Address, Body) :- scan(Address, _, Body).
in_scan(Address, Latch) :- scan(Address, B, _), back_edge(Latch, B).

measures(Address, I) :- in_scan(Address, B), inst_block(I, B), in_variable(I, _), inst(I, _, /add), operand(I, 1, C), constant_int(C, 1).
measures(Address, I) :-
  scan(Address, B, _), basic_block(B, F, _), rooted_address(Address, Root, _, /indexed), span_of(I, F, End, Start),
  rooted_address(End, Root, _, /indexed), rooted_address(Start, Root, _, /exact).

span_of(I, F, End, Start) :-
  inst(I, F, /sub), operand(I, 0, A), inst(A, _, /ptrtoint), operand(A, 0, End), operand(I, 1, B), inst(B, _, /ptrtoint), operand(B, 0, Start).

mark_step(From, /text, To, Mark, /compute, To) :-
  data(From, /text), measures(From, To), !taint_barrier(To), integer_bits(To, Bits), length_span(Bits, Mark).

mark_step(From, /text, To, Mark, /measure, To) :-
  data(From, /text), met(From, To, /measure, _), longest_text(Most), Mark = fn:pair(0, Most).
