// Package ruletest runs rules on fixtures: IR files whose comments hold a query and its rows.
//
//	; query: expected_type(I, N, T)
//	define i32 @half(i32 %x) {
//	  %q = sdiv i32 %x, 2 ; want 0 int32_t | 1 int32_t
//	  ret i32 %q
//	}
//
// A row that is missing and a row that is not wanted both fail.
//
//	fixture.go  finding fixtures and reading their comments
//	places.go   the line of the fixture that a row belongs on
//	run.go      comparing the rows
package ruletest
