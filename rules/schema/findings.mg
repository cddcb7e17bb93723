# What irlog check reports, and what the rules could not make sense of.

# What irlog check reports. Users' rules add to it.
# Example: finding(Check, I, Message)
Decl finding(Check, Inst, Message) descr [open()] bound [/any, /inst, /any].

# A finding about one operand of an instruction. Each is also a row of finding.
# Example: use_finding(Check, I, N, Message)
Decl use_finding(Check, Inst, Index, Message) descr [open()] bound [/any, /inst, /number, /any].

# Describes a check. Severity is /error, /warning or /note; a check without a row is a warning.
# Example: check_description(Check, /error, Summary)
Decl check_description(Check, Severity, Summary) descr [open(), unique([Check])] bound [/any, /name, /string].

# A place where the input leaves the rules without an answer, or with a doubtful one, and the cause.
# Example: diagnostic(Kind, Place, Message)
Decl diagnostic(Kind, Place, Message) bound [/name, /value, /any].

# Something about the whole input that the commands which print types say once, on standard error.
Decl input_warning(Message) descr [private(), shared()] bound [/any].
