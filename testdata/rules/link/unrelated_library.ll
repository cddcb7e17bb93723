; query: entry_function(F)
; input: program_main.ll
; input: program_part.ll
; input: program_plugin.ll
; A library that shares no symbol with a program still has callers that are not given.
; want @main

define void @exported() { ; want
  ret void
}
