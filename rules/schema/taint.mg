# Taint: where data from outside the program goes. It follows arithmetic, memory and calls, and
# matches each return with its call. A pointer to tainted memory counts as tainted.

# A value that an attacker controls or, for a pointer, whose memory they control. Built in are main's
# argv, and the results of getenv and getc and their like. Users' rules add to it.
# Example: taint_source(V)
Decl taint_source(Value) descr [open()] bound [/value].

# An argument, from 0, whose memory a call fills with outside data: the buffer of read, recv, fgets,
# scanf and their like. Users' rules add to it.
# Example: taint_source_argument(I, Index), call_name(I, Name)
Decl taint_source_argument(Inst, Index) descr [open()] bound [/inst, /number].

# An operand that must not be tainted. The built-in kinds are /command, /format, /path and /size.
# Users' rules add to it.
# Example: taint_sink(/command, I, Index)
Decl taint_sink(Kind, Inst, Index) descr [open()] bound [/name, /inst, /number].

# A value that is clean whatever it is made from, such as the result of a sanitiser. Empty until a
# user's rules add to it.
# Example: taint_barrier(V)
Decl taint_barrier(Value) descr [open()] bound [/value].

# A value that depends on the data of Source: a taint_source, or the call of a taint_source_argument.
# Example: tainted_value(V, Source), inst(V, _, /mul)
Decl tainted_value(Value, Source) bound [/value, /value].

# A memory_object that may hold data of Source.
# Example: tainted_object(Object, Source)
Decl tainted_object(Object, Source) bound [/value, /value].

# A taint_sink whose operand is tainted by Source, or points to memory that is.
# Example: taint_reaches(Source, Kind, I, Index)
Decl taint_reaches(Source, Kind, Inst, Index) bound [/value, /name, /inst, /number].
