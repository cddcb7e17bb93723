// Package export writes relations to files that other tools read.
//
//	export.go   choosing relations, and .facts files
//	parquet.go  Parquet files, partitioned by module
package export
