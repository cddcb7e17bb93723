# Memory: which loads must read the same thing, or what a known store wrote. Stack slots are in rules/flow.
#
# Phases
#   1. library.mg   What the C library's functions write.
#   2. objects.mg   The variable that an address lies in, and whether other code can know that variable's address.
#   3. effects.mg   What each store and call may write.
#   4. places.mg    A name for each address. Accesses under one name are one place.
#   5. contents.mg  The writes that may change a place, and the place in SSA form.
#   Loads that prove equal make more addresses equal, as in p->a->n, so 4 and 5 repeat.
#   6. globals.mg   All that can be read from a global whose every write is seen.
#   7. out_parameters.mg  The same for an integer that callees fill through a pointer.
#
# One visit to the modules finds what escapes and what each function writes itself. Those tables are small, and are marked
# whole(). A second visit then follows the places.
#
# Limits
#   A place is followed within one function. A call that writes anything but its own frame, members of structs and
#   closed globals ends what is known of all memory that it could reach.
#   A write stays inside the variable or array member that it starts in, and no other thread or signal handler writes.
#   In unoptimised code, a pointer is taken to point to the type that it is used as.
