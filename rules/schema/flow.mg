# How values travel: within a function, through memory, and between functions.

# An alloca that is only ever loaded and stored whole, so that it is a variable whose address nothing
# else can hold. Unoptimised code keeps every local in one. In SPIR-V it is such an OpVariable of a function.
# Example: stack_slot(S), inst(S, F, /alloca)
Decl stack_slot(Slot) bound [/inst].

# A load of a stack slot may read what this store wrote: some path joins them with no other store to
# the slot on it.
# Example: reaching_store(Store, Load), operand(Store, 0, V)
Decl reaching_store(Store, Load) bound [/inst, /inst].

# One step within a function by which To gets the bits of From. Step is /phi, /select, /freeze, /cast
# (bitcast, ptrtoint, inttoptr or addrspacecast, in constants too) or /slot (from a stored value to a
# load that the store reaches). Its closure is alike at -O0 and -O2.
# Example: local_flow(From, To, /slot)
Decl local_flow(From, To, Step) bound [/value, /value, /name].

# One step anywhere in the program: those of local_flow, /resize (sext, zext and trunc), /argument and
# /return of a direct call, and /global. Order and calling context are ignored. What is stored in a
# global variable flows to its first load, and from there to the others.
# Example: value_flow(Argument, Parameter, /argument)
Decl value_flow(From, To, Step) bound [/value, /value, /name].

# An argument of a call, from 0. Unlike operand it leaves out the callee.
# Example: passes(I, 0, V), calls(I, F)
Decl passes(Inst, Index, Value) bound [/inst, /number, /value].

# A value that a function may return.
# Example: returned_value(F, V), constant_kind(V, /null)
Decl returned_value(Func, Value) bound [/func, /value].

# A cast or freeze, as an instruction or a constant, that leaves the bits as they are.
Decl same_bits(From, To, Step) descr [private(), shared()] bound [/value, /value, /name].

# The accesses of a stack slot.
Decl slot_load(Slot, Load) descr [private(), shared()] bound [/inst, /inst].
Decl slot_store(Slot, Store, Value) descr [private(), shared()] bound [/inst, /inst, /value].

# A load or store, its address, and the IR type of what it moves.
Decl memory_use(Inst, Address, IRType) descr [private(), shared()] bound [/inst, /value, /ir_type].

# The one global variable that stands for all declarations of its symbol.
Decl linked_global(Global, Canonical) descr [private(), shared()] bound [/value, /value].

# The steps of local_flow other than /slot, and those that value_flow adds to it.
Decl direct_flow(From, To, Step) descr [private(), shared()] bound [/value, /value, /name].
Decl wider_flow(From, To, Step) descr [private(), shared()] bound [/value, /value, /name].

# local_flow and value_flow with the same closures, but of linear size. Where several stores to a slot
# merge, they flow to the first load that reads the merge, and from there to other loads and merges.
Decl copy_flow(From, To, Step) descr [private(), shared()] bound [/value, /value, /name].
Decl program_flow(From, To, Step) descr [private(), shared()] bound [/value, /value, /name].

# An instruction or a block.
Decl program_point(Point) descr [sort(), private(), shared()] bound [/inst] bound [/block].

# What a load of a stack slot reads: a store, the block of a slot_merge, or the entry block if nothing was stored.
Decl slot_content(Load, Slot, Content) descr [private(), shared()] bound [/inst, /inst, /program_point].

# A phi of a stack slot: what it holds when control comes to Block from From.
Decl slot_merge(Slot, Block, From, Content) descr [private(), shared()] bound [/inst, /block, /block, /program_point].

# The first load that reads a slot_merge.
Decl slot_reader(Slot, Block, Load) descr [private(), shared()] bound [/inst, /block, /inst].

# The one store whose value a load of a stack slot can read.
Decl only_store(Load, Store) descr [private(), shared()] bound [/inst, /inst].

# Copy is Value in every run: a same_bits of it, a load of what one store put in a slot, or a later load of one slot_merge.
Decl exact_copy(Copy, Value) descr [private(), shared()] bound [/value, /value].
