// Package view shows the input with its types beside it: as text, and as one HTML file.
// It needs only facts, so it works on a database whose input files have gone.
//
//	listing.go   functions, their lines, and the notes on each
//	answers.go   the queries behind the notes
//	annotate.go  the listing as text
//	report.go    the listing as a page's data; report_*.go fill in its parts
//	sources.go   lines from the source files, where those can be found
//	page.go      the page, from that data and the markup, style and scripts in page/
package view
