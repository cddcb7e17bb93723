// Package facts holds relations as tables of interned integers.
//
// An extractor states the facts of one module to a [Builder], which packs them into a [Module]: a
// [Manifest] and one checksummed block for each relation. A [Program] is a list of modules,
// wherever their blocks are kept. It decodes blocks on demand into one shared [Symbols] table.
//
//	value.go     Value, the 32-bit cell of every table
//	symbols.go   the constants that do not fit in a Value
//	pile.go      the memory of their texts and parts
//	order.go     the order in which values are printed
//	builder.go   collecting one module's facts
//	block.go     the stored form of a relation
//	pack.go      the stored form of a derived table
//	manifest.go  the stored list of a module's blocks
//	names.go     printed names of entities, and the text of the input
//	align.go     pairing a module's entities with those of its earlier version
//	program.go   many modules as one
package facts
