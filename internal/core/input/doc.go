// Package input turns the paths that a user names into modules of facts.
//
//	find.go      searching folders, and the path that names a module
//	read.go      reading a file or a stream within the size limit; decoding text
//	kind.go      telling formats apart by content, and advice for what is not IR
//	tools.go     llvm-dis and spirv-as
//	compile.go   compiling the entries of compile_commands.json
//	included.go  telling whether a source must be compiled again
//	lift.go      a binary to LLVM text
//	extract.go   one file to one module
//	model.go     a model as one more module
//	load.go      many files in parallel, in bounded memory
//	progress.go  the progress bar
package input
