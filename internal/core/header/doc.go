// Package header writes definitions and prototypes as a C header that keeps their layout.
//
// Names come from untrusted input, so none reaches the header unless it is a plain identifier.
//
//	gather.go   asking the rules for what a header holds
//	header.go   what a header holds, and the order of its parts
//	types.go    declarators, sizes, and stand-ins for the types that C lacks
//	records.go  structs and unions, with explicit padding
//	names.go    safe and distinct identifiers
package header
