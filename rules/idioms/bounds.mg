# The bounds of this folder.

# An address may come from a local, that from the machine state, and that from a frame slot: each takes a round more.
Decl place_rounds(Rounds) descr [private()] bound [/number].

place_rounds(2).

# The parts of a register that instructions name, and the mask that keeps each.
Decl register_part(Bytes, Mask) descr [private()] bound [/number, /number].

register_part(1, 255).
register_part(2, 65535).
register_part(4, 4294967295).

# Writing this many bytes of a wider register clears the rest.
Decl clearing_write(Bytes) descr [private()] bound [/number].

clearing_write(4).

# The registers in which the 64-bit ABIs pass integers, at least.
Decl argument_registers(Count) descr [private()] bound [/number].

argument_registers(6).

# No address is a constant below this, other than 0.
Decl lowest_address(Number) descr [private()] bound [/number].

lowest_address(4096).
