// Package output prints rows as a table, TSV, CSV or JSON lines.
//
//	writer.go  formats, and the writer
//	escape.go  how each format keeps text as text
//	table.go   aligning columns without holding every row
package output
