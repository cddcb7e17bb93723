# What the command line's flags state.

# The flag --origin: every module is taken to be /compiled, /lifted or /machine.
Decl assumed_origin(Origin) descr [extensional(), private()] bound [/name].
