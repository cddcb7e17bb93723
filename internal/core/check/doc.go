// Package check reads the findings of an analysis and prepares them for people and for other tools.
// What counts as a finding is decided in rules/checks.
//
//	check.go     the descriptions of checks
//	finding.go   findings, their places and their paths
//	baseline.go  hiding known findings
//	sarif.go     SARIF 2.1.0
package check
