# All that can be read from a global that is constant, or whose every write is seen.

# The modules give these tables, and cells are matched with pieces once.
Decl loaded_global(Global) descr [private(), whole()] bound [/value].
Decl read_cell(Cell) descr [private(), whole()] bound [/global_cell].

# A constant or a store that lies at Offset, plus any multiple of Stride.
Decl global_piece(Global, Offset, Stride, Bytes, Source) descr [private(), whole()] bound [/value, /number, /number, /number, /value].
Decl zero_piece(Source) descr [private(), whole()] bound [/value].

# A global that starts as a string, which may be read in integers of so many bytes.
Decl global_text(Global, Source, Text, Bytes) descr [private(), whole()] bound [/value, /value, /string, /number].

loaded_global(One) :- linked_global(G, One), inside_object(V, G), operand(I, 0, V), inst(I, _, /load), integer_bits(I, _).

known(G, Bytes) :- closed_global(G), defined_global(G, _, Bytes).
known(G, Bytes) :- defined_global(G, /constant, Bytes).

readable(G) :- loaded_global(G), known(G, Bytes), longest_table(Longest), Bytes <= Longest.

# An address is Offset into the global, plus any multiple of Stride. Stride is 0 for one exact address.

subscript(Gep, Least) :- gep_base(Gep, Base, Bytes), gep_stride(Gep, N, Stride), Stride > 0 |> do fn:group_by(Gep), let Least = fn:min(Stride).
uneven(Gep) :- subscript(Gep, Least), gep_stride(Gep, _, Stride), fn:mod(Stride, Least) != 0.

in_global(V, G) :- linked_global(Local, G), readable(G), inside_object(V, Local).

gep_base(Gep, Base, Bytes) :- in_global(Gep, _), gep_offset(Gep, Bytes), operand(Gep, 0, Base).
gep_base(Gep, Base, Bytes) :- in_global(Gep, _), gep_offset(Gep, Bytes), constant_operand(Gep, 0, Base).

advances(V, Base, 0, 0) :- in_global(V, _), exact_copy(V, Base).
advances(Gep, Base, Bytes, 0) :- gep_base(Gep, Base, Bytes), !subscript(Gep, _).
advances(Gep, Base, Bytes, Stride) :- gep_base(Gep, Base, Bytes), subscript(Gep, Stride), !uneven(Gep).
advances(Sum, Base, Bytes, Stride) :- in_global(Sum, _), term(Sum, N, Base), in_global(Base, _), term(Sum, M, Other), M != N, adds(Other, Bytes, Stride).

# Lifted code adds a constant or a scaled subscript.
term(Sum, N, V) :- in_global(Sum, _), inst(Sum, _, /add), operand(Sum, N, V).
term(Sum, N, V) :- in_global(Sum, _), constant_expression(Sum, /add), constant_operand(Sum, N, V).

adds(C, Bytes, 0) :- term(_, _, C), constant_int(C, Bytes).
adds(I, 0, Stride) :- term(_, _, I), inst(I, _, /mul), operand(I, 1, C), constant_int(C, Stride), Stride > 0.
adds(I, 0, Stride) :- term(_, _, I), inst(I, _, /shl), operand(I, 1, C), constant_int(C, Bits), Bits >= 0, Stride = fn:bit:shl(1, Bits), Stride > 0.

position(Local, 0, 0) :- in_global(Local, _), global_variable(Local, _).
position(V, 0, 1) :- in_global(V, _), !global_variable(V, _), !advances(V, _, _, _).
position(V, Sum, Common) :-
  position(Base, Offset, Stride), advances(V, Base, Bytes, Own), Sum = fn:plus(Offset, Bytes), Common = fn:gcd(Stride, Own).

accessed(I, Opcode, G, Offset, Stride, Bytes) :-
  position(Address, Offset, Stride), in_global(Address, G), memory_use(I, Address, IR), ir_type_size(IR, Bytes), inst(I, _, Opcode).

global_read(I, Cell) :-
  accessed(I, /load, G, Offset, Stride, Bytes), integer_bits(I, Bits), Bits = fn:mult(Bytes, 8), !unsteady_load(I),
  Cell = {/global: G, /offset: Offset, /stride: Stride, /bytes: Bytes}.

read_cell(Cell) :- global_read(_, Cell).

cell(Cell, G, Offset, Stride, Bytes) :-
  read_cell(Cell), :match_field(Cell, /global, G), :match_field(Cell, /offset, Offset), :match_field(Cell, /stride, Stride),
  :match_field(Cell, /bytes, Bytes).

# The pieces of a global: the parts of its initializer, and where it is stored to.

initial(G, 0, C) :- global_initializer(G, C), readable(G).
initial(G, Sum, Element) :- initial(G, Offset, C), constant_element(C, _, Bytes, Element), Sum = fn:plus(Offset, Bytes).

holds(G, Offset, 0, Bytes, C) :- initial(G, Offset, C), !constant_element(C, _, _, _), value_ir_type(C, IR), ir_type_size(IR, Bytes).
holds(G, Offset, Stride, Bytes, Store) :- accessed(Store, /store, G, Offset, Stride, Bytes), inst_block(Store, B), reachable_block(B).

global_part(Source) :- holds(_, _, _, _, Source).
global_piece(G, Offset, Stride, Bytes, Source) :- holds(G, Offset, Stride, Bytes, Source).

piece(G, Offset, Stride, Bytes) :- global_piece(G, Offset, Stride, Bytes, _).

# One exact address is looked up among the small pieces around it, so that a large table is not scanned for each.
small(Bytes) :- :list:member(Bytes, [1, 2, 4, 8]).
nearby(Distance) :- :list:member(Distance, [0, 1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7]).

wide_piece(G, At, Step, Size) :- piece(G, At, Step, Size), Step > 0.
wide_piece(G, At, Step, Size) :- piece(G, At, Step, Size), !small(Size).

beside(Cell, G, At, Distance, Bytes) :- cell(Cell, G, Offset, 0, Bytes), nearby(Distance), At = fn:plus(Offset, Distance).

lies(Cell, G, At, 0, Size, Distance, Bytes) :- beside(Cell, G, At, Distance, Bytes), piece(G, At, 0, Size).
lies(Cell, G, At, 0, Size, Distance, Bytes) :- cell(Cell, G, Offset, 0, Bytes), wide_piece(G, At, 0, Size), Distance = fn:minus(At, Offset).

periodic(Cell, G, At, Step, Size, Offset, Period, Bytes) :-
  cell(Cell, G, Offset, Stride, Bytes), Stride > 0, piece(G, At, Step, Size), Period = fn:gcd(Stride, Step).
periodic(Cell, G, At, Step, Size, Offset, Step, Bytes) :- cell(Cell, G, Offset, 0, Bytes), wide_piece(G, At, Step, Size), Step > 0.

# With a stride, the piece lies both after one element and before the next.
lies(Cell, G, At, Step, Size, Distance, Bytes) :-
  periodic(Cell, G, At, Step, Size, Offset, Period, Bytes), :list:member(Back, [0, 1]),
  Distance = fn:minus(fn:mod(fn:plus(fn:mod(fn:minus(At, Offset), Period), Period), Period), fn:mult(Back, Period)).

overlaps(Cell, Source, Distance, Size, Bytes) :-
  lies(Cell, G, At, Step, Size, Distance, Bytes), Distance < Bytes, fn:plus(Distance, Size) > 0, global_piece(G, At, Step, Size, Source).

zero_piece(C) :- global_part(C), :list:member(Kind, [/zero, /null]), constant_kind(C, Kind).
zero_piece(C) :- global_part(C), constant_int(C, 0).

# A table of bytes is a string, and so is all data in machine code, which is little-endian.

text(G, C, Text) :- global_initializer(G, C), readable(G), constant_string(C, Text).

global_text(G, C, Text, 1) :- text(G, C, Text).
global_text(G, C, Text, Bytes) :- text(G, C, Text), module_symbol(G, M, _, _, _), machine_module(M), small(Bytes).

in_text(Cell, C, Text, Offset, Stride, Bytes, Size) :- overlaps(Cell, C, _, Size, _), cell(Cell, G, Offset, Stride, Bytes), global_text(G, C, Text, Bytes).

element(Cell, Text, At, 0, Bytes, Size) :- in_text(Cell, _, Text, At, 0, Bytes, Size).
element(Cell, Text, At, Stride, Bytes, Size) :-
  in_text(Cell, _, Text, Offset, Stride, Bytes, Size), Stride > 0, At = fn:mod(fn:plus(fn:mod(Offset, Stride), Stride), Stride).
element(Cell, Text, Next, Stride, Bytes, Size) :-
  element(Cell, Text, At, Stride, Bytes, Size), Next = fn:plus(At, Stride), fn:plus(Next, Bytes) <= Size.

# The bytes are taken from the last down.
spelling(Cell, Text, At, Bytes, 0) :- element(Cell, Text, At, _, Bytes, _).
spelling(Cell, Text, At, Fewer, More) :-
  spelling(Cell, Text, At, Left, N), Left > 0, Fewer = fn:minus(Left, 1), More = fn:bit:or(fn:bit:shl(N, 8), fn:string:byte(Text, fn:plus(At, Fewer))).

global_number(Cell, N) :- spelling(Cell, _, _, 0, N).
global_number(Cell, 0) :- overlaps(Cell, Source, _, _, _), zero_piece(Source).

unread(Cell, Source, Distance, Size, Bytes) :- overlaps(Cell, Source, Distance, Size, Bytes), !zero_piece(Source), !in_text(Cell, Source, _, _, _, _, _).

global_source(Cell, Source, /whole) :- unread(Cell, Source, 0, Bytes, Bytes).
global_source(Cell, Source, /part) :- unread(Cell, Source, Distance, _, _), Distance != 0.
global_source(Cell, Source, /part) :- unread(Cell, Source, _, Size, Bytes), Size != Bytes.
