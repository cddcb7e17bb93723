# The habit of the module would stand in for every other.
override_weight(/module_habit, 0).
