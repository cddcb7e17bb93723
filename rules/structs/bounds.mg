# The sorts of struct recovery, and its every threshold and bound.

# A class of pointers is known by one of them, or by the IR type or metadata node that names its struct.
# The struct around a class may have no pointer of its own.
Decl pointer_class(Class) descr [sort(), private(), shared()]
  bound [/value] bound [/ir_type] bound [/node] bound [.Struct</around: /pointer_class>].

Decl pointee_trait(Trait) descr [sort(), private()]
  bound [fn:Singleton(/typed, /buffer, /code, /data, /dispatches)] bound [.Struct</at: /number, /bytes: /number>]
  bound [.Struct</at: /number, /moved: /number>] bound [.Struct</at: /number, /holds: /name>] bound [.Struct</size: /number>]
  bound [.Struct</at: /number, /whole: /number>].

# Addresses.

# Larger constants are hashes, masks or absolute addresses.
Decl offset_range(Least, Most) descr [private()] bound [/number, /number].
offset_range(-1048576, 4194304).

Decl widest_scalar(Bytes) descr [private()] bound [/number].
widest_scalar(16).

# Something smaller that is copied or allocated is a scalar as likely as a struct.
Decl least_object(Bytes) descr [private()] bound [/number].
least_object(12).

# Merging.

Decl merge_rounds(Limit) descr [private()] bound [/number].
merge_rounds(400).

# The step from which a kind of meeting counts. A member may be a union, which shows only once what it holds has grown.
# A callback's cast comes last, when lookalikes have brought together the tables that hold it and its siblings.
Decl meets_from(Kind, Step) descr [private()] bound [/name, /number].
meets_from(/variable, 0).
meets_from(/result, 0).
meets_from(/field, 1).
meets_from(/part, 1).
meets_from(/argument, 1).
meets_from(/returned, 1).
meets_from(/cast, 2).
meets_from(/copy, 2).
meets_from(/comparison, 2).
meets_from(/method, 5).

# The step from which guests that agree may give an untyped owner their type, and the most guests of such a meeting.
Decl agrees_from(Step) descr [private()] bound [/number].
Decl most_silent_guests(Count) descr [private()] bound [/number].
agrees_from(2).
most_silent_guests(6).

# Each of the remaining steps looks for lookalikes once.
Decl looks_from(Step) descr [private()] bound [/number].
Decl last_step(Step) descr [private()] bound [/number].
looks_from(3).
last_step(5).

# A class with this many traits then joins no other for a meeting alone.
Decl established_from(Traits) descr [private()] bound [/number].
established_from(8).

# Ranks: the traits that a stated struct counts as having, and the number of standings that break ties.
Decl most_traits(Count) descr [private()] bound [/number].
Decl standings(Count) descr [private()] bound [/number].
most_traits(10000).
standings(4093).

# A shared access gives 1 point, and a clash these.
Decl clash_points(Kind, Points) descr [private()] bound [/name, /number].
clash_points(/overlap, -12).
clash_points(/content, -6).
clash_points(/size, -6).
clash_points(/buffer, -12).
clash_points(/code, -12).

# The points that join two classes even at a meeting that serves several types.
Decl close_likeness(Points) descr [private()] bound [/number].
close_likeness(9).

# Lookalikes.

# A feature that more classes have brings none together.
Decl most_holders(Count) descr [private()] bound [/number].
most_holders(24).

# The points that the best host needs, and its lead over the next. Ten points multiply the odds by e.
Decl lookalike_points(Points) descr [private()] bound [/number].
Decl lookalike_lead(Points) descr [private()] bound [/number].
lookalike_points(33).
lookalike_lead(3).

# A host gains nothing from more parameters than these, or a program's main struct would draw every small piece.
Decl most_popular(Slots) descr [private()] bound [/number].
most_popular(63).

# Unrelated structs often have this many function pointers in the same members.
Decl common_methods(Count) descr [private()] bound [/number].
common_methods(3).

# The points for each doubling of a likeness's count, or for its holding at all.
Decl likeness_points(Likeness, Points, Reason) descr [private()] bound [/name, /number, /string].
likeness_points(/deep_field_shared,      6, "it accesses a member of this struct, and the deeper that lies the fewer structs have it").
likeness_points(/contents_shared,        4, "its members hold the same kinds of value").
likeness_points(/methods_shared,         8, "it is a table with functions in the same members").
likeness_points(/pointees_shared,        6, "its members point to the same structs").
likeness_points(/same_size,             18, "it is allocated, cleared or copied with the same size").
likeness_points(/same_end,               6, "its last member is the same").
likeness_points(/same_callee,            5, "it goes to the same function or member, as few others do").
likeness_points(/given_by_host,         16, "it is given a pointer to this struct").
likeness_points(/names_alike,            6, "functions of like names take this struct in the same place").
likeness_points(/no_origin,              8, "the program makes no object for it, so it must be one of the others").
likeness_points(/popular_host,           3, "many functions take this struct").
likeness_points(/same_position,          3, "functions take this struct in the same position").
likeness_points(/only_moved,            11, "it is only filled or copied, so other code must use it").
likeness_points(/given_others,         -14, "it is given pointers to other structs too").
likeness_points(/inexact,              -10, "some of its members match only in part").
likeness_points(/popular_guest,         -9, "it has many functions of its own").
likeness_points(/own_origin,            -6, "the program makes objects of both").
likeness_points(/fields_lacking,        -8, "it has members that this struct lacks").
likeness_points(/fields_to_choose_from, -3, "this struct has so many members that it would match by chance").
likeness_points(/pointees_differ,       -9, "its members point to other structs").
likeness_points(/points_to_host,       -11, "one points to the other").
likeness_points(/same_function,        -14, "one function takes both").
likeness_points(/too_small,            -24, "its objects are smaller").
likeness_points(/clashes,              -16, "some of its members clash").
likeness_points(/untyped,              -14, "nothing shows that it is a struct at all").

# The first one, two and three words of a function's name, in snake case or camel case; and the start of a single word, as in gzread.
Decl name_prefix(Pattern) descr [private()] bound [/string].
name_prefix("^(_*[a-z]?[A-Z]*[a-z0-9]*)[_A-Z]").
name_prefix("^(_*[a-z]?[A-Z]*[a-z0-9]*(?:_+|[A-Z])[A-Z]*[a-z0-9]*)[_A-Z]").
name_prefix("^(_*[a-z]?[A-Z]*[a-z0-9]*(?:(?:_+|[A-Z])[A-Z]*[a-z0-9]*){2})[_A-Z]").
name_prefix("^([a-z]{2})[a-z0-9]{3,}$").

# A struct is a family's usual one if it has this share of the family's slots and of some Others besides.
# It is named after a family of at least least_family.
Decl family_share(Percent, Others) descr [private()] bound [/number, /number].
Decl least_family(Count) descr [private()] bound [/number].
family_share(75, 1).
least_family(3).

# Layouts.

# Votes, which must come to more than 0.
Decl kind_points(Sign, Points) descr [private()] bound [/name, /number].

# For an array of scalars, by each pointer that steps by one, by each that only selects, and by each index that it holds itself.
kind_points(/stepped, 8).
kind_points(/selected, -1).
kind_points(/own_index, -24).

# For a buffer of bytes, by each access.
kind_points(/any_access, -1).
kind_points(/byte_access, 3).
kind_points(/inner_table, -12).

# For a step being the struct's size, by each member.
kind_points(/within_step, 8).
kind_points(/repeated, -1).
kind_points(/beyond_step, -8).
kind_points(/scalar_step, -24).

# For a nested struct: each member that the outer one accesses alike gives 1.
kind_points(/misfit, -12).

# An indexed table from this offset on is a member, not a wide read of a buffer.
Decl deep_offset(Bytes) descr [private()] bound [/number].
deep_offset(64).

# An access is a stray pointer's if another across it is this many times as common.
Decl rarest_view(Times) descr [private()] bound [/number].
rarest_view(3).

# What is accessed by a constant offset this many times as often as an array is indexed is no element of it.
Decl busiest_element(Times) descr [private()] bound [/number].
busiest_element(3).

Decl deepest_nesting(Levels) descr [private()] bound [/number].
Decl deepest_pointer(Levels) descr [private()] bound [/number].
deepest_nesting(6).
deepest_pointer(5).

# How many members deep a struct may lie and still be named after the way to it.
Decl naming_rounds(Count) descr [private()] bound [/number].
naming_rounds(4).
