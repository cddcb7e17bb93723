// Accuracy scores irlog's recovered types against debug info that the inputs no longer have.
//
//	benchmarks/accuracy/build-corpus corpus
//	go run ./benchmarks/accuracy ./irlog corpus/development corpus/held-out
//
// docs/recovery.md defines the measures.
//
//	main.go       finding the cases, and the report
//	truth.go      the true types, as tools/truth.cpp prints them
//	answers.go    irlog's types, parsed from their spelling
//	classes.go    signed, unsigned or pointer, beside a baseline
//	fields.go     precision and recall of struct fields
//	published.go  TRex's score, and Retypd's conservativeness and pointer accuracy
package main
