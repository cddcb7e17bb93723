# Each call stands beside its value, at the ends of the range where those matter.
# query: wrong(Call) |> do fn:group_by(), let N = fn:count()
# want: 1
wrong(Got) :- gives(Got, Want), Got != Want.
wrong(/one_for_the_count).
gives(fn:bit:and(12, 10, -1), 8).
gives(fn:bit:or(12, 10), 14).
gives(fn:bit:xor(12, 10), 6).
gives(fn:bit:not(0), -1).
gives(fn:bit:shl(1, 63), -9223372036854775808).
gives(fn:bit:shl(1, 64), 0).
gives(fn:bit:lshr(-1, 60), 15).
gives(fn:bit:ashr(-8, 99), -1).
gives(fn:bit:zext(-1, 32), 4294967295).
gives(fn:bit:zext(-1, 64), -1).
gives(fn:bit:sext(255, 8), -1).
gives(fn:bit:sext(255, 0), 0).
gives(fn:bit:mask(8), 255).
gives(fn:bit:mask(64), -1).
gives(fn:bit:count(-1), 64).
gives(fn:bit:length(255), 8).
gives(fn:bit:trailing_zeros(0), 64).
gives(fn:abs(-3), 3).
gives(fn:gcd(-12, 18, 0), 6).
gives(fn:least(3, -4294967296, 2), -4294967296).
gives(fn:greatest("a", "b"), "b").
gives(fn:saturating:plus(9223372036854775807, 1), 9223372036854775807).
gives(fn:saturating:plus(-9223372036854775807, -5), -9223372036854775808).
gives(fn:saturating:plus(5, 0), 5).
gives(fn:saturating:minus(0, -9223372036854775808), 9223372036854775807).
gives(fn:saturating:minus(-2, 9223372036854775807), -9223372036854775808).
gives(fn:saturating:minus(5, 0), 5).
gives(fn:saturating:mult(4294967296, -4294967296), -9223372036854775808).
gives(fn:saturating:mult(-1, -9223372036854775808), 9223372036854775807).
gives(fn:saturating:mult(-3, 4), -12).
gives(fn:saturating:shl(3, 62), 9223372036854775807).
gives(fn:saturating:shl(-1, 64), -9223372036854775808).
gives(fn:unsigned:div(-1, 2), 9223372036854775807).
gives(fn:unsigned:mod(-1, 10), 5).
gives(fn:unsigned:least(-1, 2), 2).
gives(fn:unsigned:greatest(-1, 2), -1).
gives(fn:unsigned:mult_high(-1, 4), 3).
gives(fn:unsigned:saturating:plus(-2, 7), -1).
gives(fn:unsigned:saturating:minus(2, 7), 0).
gives(fn:unsigned:saturating:mult(4294967296, 4294967296), -1).
gives(fn:unsigned:to_string(-1), "18446744073709551615").
gives(fn:string:capture("lz4_free", "^([a-z0-9]+)_"), "lz4").
gives(fn:string:capture("main", "_.*"), "").
gives(fn:string:byte("ab", 1), 98).
gives(fn:string:byte("ab", 2), 0).
gives(fn:string:concat("a", 4294967296, /b, 1.5), "a4294967296/b1.5").
word("b"). word("a"). word("c").
ends(A, B) :- word(W) |> do fn:group_by(), let A = fn:least(W), let B = fn:greatest(W).
gives(fn:pair(A, B), fn:pair("a", "c")) :- ends(A, B).
wrong(/no_ends) :- !ends(_, _).
