// Package irlog infers types in LLVM IR, SPIR-V and machine code, by Mangle rules over facts about the program.
//
// [Open] gives a [Program] from files, from modules built with llir, or from a database that
// [Extract] has filled. Each command of the command line is then one call:
//
//	infer, casts      [Program.Infer], [Program.Uses], [Program.Casts]
//	types, header     [Program.Types], [Program.Header]
//	model             [Program.Model], [ReadModel]
//	lift              [Lift]
//	check             [Program.Check], [Checks]
//	query, why        [Program.Query], [Program.Rows], [Program.Count], [Program.Explain]
//	annotate, report  [Program.Annotate], [Program.Report]
//	schema, export    [Program.Schema], [Program.Export]
//	rules             [LintRules], [RunFixtures], [BuiltInRules], [Program.SetRules]
//	extract, db       [Extract], [Store], [Inspect], [Verify], [Remove], [Forget]
//
// The packages facts and engine are what irlog is built from. Most programs need neither.
package irlog
