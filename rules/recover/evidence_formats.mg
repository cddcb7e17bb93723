# Evidence from the conversions of a printf format, whichever function takes it.

# The address of a constant string, with or without casts.
text(G, Text) :- global_initializer(G, C), constant_string(C, Text), :string:contains(Text, "%").
text(C, Text) :- text(G, Text), same_bits(G, C, _).
text(C, Text) :- text(G, Text), constant_operand(C, 0, G), gep_offset(C, 0).

# scanf's arguments are pointers, whatever the conversion.
scans(I) :- call_name(I, Name), :string:contains(Name, "scanf").

# Lifted code has no prototypes to say which argument is the format, so any such text with arguments after it counts.
format(I, Text, N) :- text(V, Text), operand(I, N, V), call_site(I, _, _, Count), fn:plus(N, 1) < Count, !scans(I).

# What is left of a format after Index conversions. A float or a * ends the walk: neither keeps its place in registers.
rest(Text, 0, Text) :- format(_, Text, _).
rest(Text, Next, After) :-
  conversion(Text, Index, _), rest(Text, Index, Before), Next = fn:plus(Index, 1),
  After = fn:string:capture(Before, "(?s)^(?:[^%]|%%)*%[-+#0-9.]*[hlzjt]*[a-zX](.*)").

conversion(Text, Index, Letter) :-
  rest(Text, Index, Rest), format_conversions(Most), Index < Most,
  Letter = fn:string:capture(Rest, "(?s)^(?:[^%]|%%)*%[-+#0-9.]*[hlzjt]*([diuxXocsp])"), Letter != "".

shows("d", /signed_format).
shows("i", /signed_format).
shows("u", /unsigned_format).
shows("x", /unsigned_format).
shows("X", /unsigned_format).
shows("o", /unsigned_format).
shows("s", /pointer_format).
shows("p", /pointer_format).

printed(V, Name, I) :-
  format(I, Text, N), conversion(Text, Index, Letter), shows(Letter, Name), K = fn:plus(N, Index, 1), call_site(I, _, _, Count), K < Count,
  operand(I, K, V).

value_shows(V, Name, I) :- printed(V, Name, I), Name != /pointer_format, integer_value(V, _).
value_shows(V, /pointer_format, I) :- printed(V, /pointer_format, I), word_value(V).
value_shows(V, /number_format, I) :- printed(V, Name, I), Name != /pointer_format, word_value(V).
