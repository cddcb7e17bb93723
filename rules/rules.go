// Package rules holds irlog's built-in Mangle rules, a folder for each topic. The folder schema
// declares and documents every predicate that users can name.
package rules

import "embed"

// Files holds the rule files, as schema/program.mg and so on.
//
//go:embed */*.mg
var Files embed.FS
