// Package model reads, checks and writes models: C types and prototypes in rev.ng's YAML format.
//
//	model.go      the model in memory, and Load
//	faults.go     errors and warnings, with their places
//	yaml.go       YAML documents, records and scalars, with limits on their size
//	decode.go     from YAML to the model
//	address.go    rev.ng's addresses
//	targets.go    architectures, their registers and their ABIs
//	check.go      the rules that types must obey
//	placement.go  the rules for segments, entries and names, which are only warnings
//	state.go      the model as facts
//	strings.go    the pieces of a model that rev.ng's IR holds as strings
//	save.go       from the model to YAML
//	export.go     adding the functions and definitions that rules worked out
//	convert.go    from their types to the nearest that a model can hold
//	settle.go     the entries, segments and distinct names that rev.ng demands of an export
package model
