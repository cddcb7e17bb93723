# What loads read, as rules/memory finds it. None of this is public.

# A place is a stack slot, or the first of the loads that read one address. A call that only reads counts as a load.
# Content is what set the place last: a memory_store, another write, or a block. A block stands for a memory_merge
# if there is one, and otherwise for something unknown.
Decl memory_content(Load, Place, Content) descr [private(), shared()] bound [/inst, /inst, /program_point].

# A phi of a place: what it holds when control comes to Block from From.
Decl memory_merge(Place, Block, From, Content) descr [private(), shared()] bound [/inst, /block, /block, /program_point].

# A store of just that place, and what it stores.
Decl memory_store(Place, Store, Value) descr [private(), shared()] bound [/inst, /inst, /value].

# The integers of a global at Offset, plus any multiple of Stride.
Decl global_cell(Cell) descr [sort(), private(), shared()] bound [.Struct</global: /value, /offset: /number, /stride: /number, /bytes: /number>].

# A load from a global that is constant, or whose every write is seen.
Decl global_read(Load, Cell) descr [private(), shared()] bound [/inst, /global_cell].

# A constant or a store that may be a global_source, in its own module.
Decl global_part(Source) descr [private(), shared()] bound [/value].

# A constant or a store that gives the cell a value. It gives all of it (/whole) or some bytes (/part).
Decl global_source(Cell, Source, Fit) descr [private(), shared()] bound [/global_cell, /value, /name].

# A number that the cell starts with, from zeros or a string.
Decl global_number(Cell, Number) descr [private(), shared()] bound [/global_cell, /number].

# A local, or what a parameter points to, that is only ever written as one whole integer: by these stores, and by these
# calls through such a parameter. A filled_read is a load of such a local.
Decl filled_integer(Object, Bits) descr [private(), shared(), whole()] bound [/value, /number].
Decl filling_store(Object, Store) descr [private(), shared()] bound [/value, /inst].
Decl filling_call(Object, Call, Parameter) descr [private(), shared()] bound [/value, /inst, /value].
Decl filled_read(Load, Object) descr [private(), shared()] bound [/inst, /value].
