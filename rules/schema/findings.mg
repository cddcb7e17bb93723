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

# Why a check's fault matters and how to mend it. SARIF viewers show it. Users' rules add to it.
# Example: check_help(Check, Text)
Decl check_help(Check, Text) descr [extensible(), unique([Check])] bound [/any, /string].

# How far a finding can be trusted: /high, /medium, or /low, which only check --all shows. A finding
# without a row is /high, and the lowest of several rows counts. Users' rules add to it.
# Example: finding_confidence(Check, I, /low)
Decl finding_confidence(Check, Inst, Confidence) descr [extensible()] bound [/any, /inst, /name].

# One step of the path that leads to a finding, which check --paths prints by rising Order. Note says
# what happens at the instruction At. Users' rules add to it.
# Example: finding_step(Check, I, Order, At, Note)
Decl finding_step(Check, Inst, Order, At, Note) descr [extensible()] bound [/any, /inst, /number, /inst, /any].

# A place where the input leaves the rules without an answer, or with a doubtful one, and the cause.
# Example: diagnostic(Kind, Place, Message)
Decl diagnostic(Kind, Place, Message) bound [/name, /value, /any].

# Something about the whole input that the commands which print types say once, on standard error.
Decl input_warning(Message) descr [private(), shared()] bound [/any].
