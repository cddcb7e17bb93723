# Where the lifted code falls short of the file.

diagnostic(Kind, Place, Message) :- lifting_fault(Kind, Place, _, Message).

# Any answer about a binary's functions may be incomplete for these reasons.
Decl machine_warning(Message) descr [private(), warns("function"), warns("inst"), warns("module_symbol")] bound [/string].

machine_warning(Message) :- lifting_warning(M, Text), module(M, Path, _), Message = fn:string:concat(Path, ": ", Text).
