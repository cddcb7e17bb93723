# The signed range of what is passed to see, or to see64.
seen(I, Low, High) :- call_name(I, Name), :string:starts_with(Name, "see"), use_range(I, 0, /signed, Low, High).
