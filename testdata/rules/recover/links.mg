# These would give a parameter evidence of its own.
override_weight(/logical_shift, 0).
override_weight(/sign_extension, 0).
override_weight(/cut_to_int, 0).
override_weight(/shifted_left, 0).
