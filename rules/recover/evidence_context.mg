# Evidence from a slot's surroundings: the name of its function, and the parameter before it.

# A word of a name lies between separators or changes of case.
name_suggests("(^|[^A-Za-z])(u|U)(int|Int|long|short|8|16|32|64)|[a-z]U(int|Int|Long|Short|8|16|32|64)", /unsigned_name).
name_suggests("(?i)unsigned|hash|crc|checksum|touint", /unsigned_name).
name_suggests("(^|[^A-Za-z])(i|I|s|S)(nt(eger)?|8|16|32|64)([^a-z]|$)|[a-tv-z](Int(eger)?|I64|Long|Short)([^a-z]|$)", /signed_name).
name_suggests("_(long|short|signed)|toint", /signed_name).

word_name_suggests("(?i)(size|len|length|count|offset|pos|index|hash|time|tell|int|long|_id)[0-9]*$", /number_name).
word_name_suggests("(?i)alloc|new|create|open|dup|ptr|pointer|(str|string|name|buf|buffer|data)$", /pointer_name).

subject_shows(S, Evidence, F) :- result_subject(F, S), function(F, Name), name_suggests(Pattern, Evidence), :string:matches(Name, Pattern).
subject_shows(S, Evidence, F) :-
  result_subject(F, S), subject_form(S, /word, _), function(F, Name), word_name_suggests(Pattern, Evidence), :string:matches(Name, Pattern).

# C passes a buffer and then its length.
after_buffer(P, F) :- param(F, N, Buffer), pointee_class(Buffer, C), scalar_class(C, _, 1), Next = fn:plus(N, 1), param(F, Next, P).

subject_shows(P, /buffer_length, F) :- after_buffer(P, F), integer_value(P, _).
subject_shows(P, /after_buffer, F) :- after_buffer(P, F), word_value(P).
