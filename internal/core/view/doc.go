// Package view shows the input with its types beside it: as text, and as one HTML file.
// It reads only facts, so it works on a database whose input files have gone.
//
//	listing.go   functions, their lines, and the notes on each
//	answers.go   the queries behind the notes
//	annotate.go  the listing as text
//	report.go    the listing, findings and structs as a page
//	page/        that page's markup, style and script
package view
