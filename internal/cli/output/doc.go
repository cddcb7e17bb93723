// Package output prints rows as a table, TSV, CSV or JSON lines.
//
// Cells are added to a [Batch], which needs no lock, so several goroutines can each format their
// own. A [Writer] prints batches in the order in which it is given them.
//
//	writer.go  formats, batches and the writer
//	escape.go  how each format keeps text as text
//	table.go   aligning columns without holding every row
package output
