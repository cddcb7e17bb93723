// Accuracy scores irlog's recovered types against debug info that the inputs no longer have, and fits recovery's weights.
//
//	benchmarks/accuracy/build-corpus corpus
//	go run ./benchmarks/accuracy ./irlog corpus/development corpus/held-out
//	go run ./benchmarks/accuracy fit -leave-out corpus/development
//	go run ./benchmarks/accuracy fit corpus/development >weights.mg && mv weights.mg rules/recover
//
// docs/recovery.md defines the measures.
//
//	main.go       the report
//	cases.go      finding the cases
//	truth.go      the true types, as tools/truth.cpp prints them; truth_elf.go reads those of a binary
//	answers.go    irlog's types, parsed from their spelling
//	classes.go    signed, unsigned or pointer, beside a baseline
//	fields.go     precision and recall of struct fields
//	published.go  TRex's score, and Retypd's conservativeness and pointer accuracy
//
// The fit:
//
//	leave_out.go   the command, and judging by leaving each program out
//	weights.go     reading and rewriting rules/recover/weights.mg
//	sightings.go   a case's evidence and links, from the rules
//	network.go     those as a graph; pass.go evaluates it and its gradient
//	fit.go         the loss and the descent
//	thresholds.go  the points from which an answer is definite
package main
