# Every bound of the rules for SPIR-V.

# The width from which an unsigned index is routine: shaders' int and uint.
Decl wide_index_bits(Bits) descr [private()] bound [/number].

wide_index_bits(32).
