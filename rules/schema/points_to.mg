# What pointers may point to: an inclusion-based analysis of the whole program that tells fields apart
# by byte offset, and ignores order and calling context.

# Something that a pointer can point into. Kind is /stack (an alloca that is no stack_slot), /global,
# /function, /heap (a call of an allocator) or /outside (what a library call returns, or what an
# entry_function is given; the function's first pointer parameter stands for all of that).
# Example: memory_object(Object, /heap)
Decl memory_object(Object, Kind) bound [/value, /name].

# A function that returns fresh memory, by its call_name. Users' rules add their own, so that each
# call of one is an object of its own.
# Example: allocator_function(Name)
Decl allocator_function(Name) descr [open()] bound [/string].

# In a large program, the memory_object that stands for every pool_member. A program is large if it
# stores more than 100 pointers; a smaller one has no row. A pointer to the pool may point into any member.
# Example: memory_pool(Pool), points_to(P, Pool, _)
Decl memory_pool(Object) bound [/value].

# An object that the memory_pool stands for: heap of unknown size, /outside memory, data whose
# address is stored in memory, and each object whose address is stored in a member.
# Example: pool_member(F), memory_object(F, /function)
Decl pool_member(Object) bound [/value].

# An object that keeps its own fields and pointers in a program that has a memory_pool. Empty until a user's
# rules add to it. Each may cost much time.
# Example: unpooled_object(Object)
Decl unpooled_object(Object) descr [open()] bound [/value].

# The size of a memory_object, where it is known.
Decl memory_object_size(Object, Bytes) descr [private(), shared()] bound [/value, /number].

# A function or a string.
Decl flat_object(Object) descr [private(), shared()] bound [/value].

# A library function whose result is its /first argument, or points /inside it.
Decl returns_argument(Name, How) descr [private(), shared()] bound [/string, /name].

# A number of bytes, or the name /any.
Decl byte_offset(Offset) descr [sort()] bound [/number] bound [fn:Singleton(/any)].

# Pointer may hold the address of Object plus Offset. Offset is a number of bytes, or /any after a
# variable subscript or repeated arithmetic.
# Example: call_name(I, "free"), passes(I, 0, P), points_to(P, Object, Offset)
Decl points_to(Pointer, Object, Offset) bound [/value, /value, /byte_offset].

# The field of Object at Offset may hold a pointer into Target. Offset is a number or /any.
# Example: field_points_to(Object, Offset, Target), memory_object(Target, /function)
Decl field_points_to(Object, Offset, Target) bound [/value, /byte_offset, /value].

# A function that a call may run: the direct callee, or one of the same signature that the called
# pointer may point to.
# Example: called_pointer(I, _), resolved_callee(I, F)
Decl resolved_callee(Inst, Func) bound [/inst, /func].

# Within its function, Pointer is Base plus Offset plus any multiple of Stride, and Base is no copy
# or getelementptr. Stride is 0 for one exact address.
Decl pointer_base(Pointer, Base, Offset, Stride) descr [private(), shared()] bound [/value, /value, /number, /number].

# The greatest common divisor of two strides.
Decl common_stride(Stride, Other, Common) descr [private(), shared()] bound [/number, /number, /number].

# What a base points to. A place in an object is an offset and a stride, as in pointer_base.
Decl base_points_to(Base, Object, Offset, Stride) descr [private(), shared()] bound [/value, /value, /number, /number].

# To may be the pointer From.
Decl pointer_copy(From, To) descr [private(), shared()] bound [/value, /value].

# A value that may hold a pointer is read from, or written to, an address plus Bytes.
Decl pointer_read(Value, Address, Bytes) descr [private(), shared()] bound [/value, /value, /number].
Decl pointer_written(Value, Address, Bytes) descr [private(), shared()] bound [/value, /value, /number].

# A call that copies memory. Bytes is /unknown if the length is not a small constant.
Decl memory_copy(Inst, To, From, Bytes) descr [private(), shared()] bound [/inst, /value, /value, /copy_length].
Decl copy_length(Bytes) descr [sort(), private(), shared()] bound [/number] bound [fn:Singleton(/unknown)].

# A value of a type that may hold a pointer.
Decl may_hold_pointer(Value) descr [private(), shared()] bound [/value].

# The place in an object that an address names.
Decl address_place(Address, Object, Offset, Stride) descr [private(), shared()] bound [/value, /value, /number, /number].
