# query: n(X)
# error: :3:3: 18446744073709551615 is too large .* write -1,
n(18446744073709551615).
