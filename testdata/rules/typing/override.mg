Decl override_value_type(Value, Type) descr [extends()].

override_value_type(V, "uint32_t *") :- param(_, 0, V).
