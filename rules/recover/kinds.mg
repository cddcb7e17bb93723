# The kinds of evidence that get other treatment than their points.

# These speak of a sign only by C's habits: unsigned variables hold truth values and codes as well. So they are not
# shared along links, and make no answer definite by themselves.
Decl mere_hint(Evidence) descr [private(), shared()] bound [/name].

mere_hint(/truth_value).
mere_hint(/promoted).
mere_hint(/minus_one).
mere_hint(/returned_constant).
mere_hint(/matched).
mere_hint(/switched).
mere_hint(/truncated).
mere_hint(/signed_name).
mere_hint(/unsigned_name).
mere_hint(/shift_amount).
mere_hint(/cut_to_int).
mere_hint(/from_bytes).
mere_hint(/passed_constant).
mere_hint(/buffer_length).
mere_hint(/after_buffer).
mere_hint(/number_name).
mere_hint(/pointer_name).

# A wrong merge would carry this to every number that meets the field.
mere_hint(/holds_struct).

# These are done to an int as they are to an unsigned, only less often.
Decl mere_style(Evidence) descr [private()] bound [/name].

mere_style(/masked).
mere_style(/combined).
mere_style(/flag_word).
mere_style(/shifted_left).
mere_style(/scrambled).
mere_style(/cut_to_bytes).
mere_style(/large_constant).
mere_style(/tested_count).

# These come from operations that a sign changes. A subject that has them for both signs is in conflict.
Decl plain_speaking(Evidence) descr [private()] bound [/name].

plain_speaking(/signed_division).
plain_speaking(/arithmetic_shift).
plain_speaking(/signed_comparison).
plain_speaking(/sign_test).
plain_speaking(/sign_extension).
plain_speaking(/unsigned_division).
plain_speaking(/mixed_division).
plain_speaking(/logical_shift).
plain_speaking(/zero_extension).

# These are as plain where no optimiser has made them out of a range check.
Decl plain_as_written(Evidence) descr [private()] bound [/name].

plain_as_written(/unsigned_bound).

# These state the type outright.
Decl declaration(Evidence) descr [private()] bound [/name].

declaration(/declared_signed).
declaration(/declared_unsigned).
declaration(/signed_attribute).
declaration(/unsigned_attribute).
declaration(/one_bit).
