// Code generated from rules/schema/machine.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// MachineCodeRelation describes machine_code.
var MachineCodeRelation = facts.NewRelation("machine_code", 2)

// MachineCode states machine_code(Module,Machine).
func MachineCode(b *facts.Builder, module, machine facts.Value) {
	b.Add(MachineCodeRelation, module, machine)
}

// SymbolAddressRelation describes symbol_address.
var SymbolAddressRelation = facts.NewRelation("symbol_address", 2)

// SymbolAddress states symbol_address(Symbol,Address).
func SymbolAddress(b *facts.Builder, symbol, address facts.Value) {
	b.Add(SymbolAddressRelation, symbol, address)
}

// SymbolEntryRelation describes symbol_entry.
var SymbolEntryRelation = facts.NewRelation("symbol_entry", 2)

// SymbolEntry states symbol_entry(Symbol,Entry).
func SymbolEntry(b *facts.Builder, symbol, entry facts.Value) {
	b.Add(SymbolEntryRelation, symbol, entry)
}

// LiftingFaultRelation describes lifting_fault.
var LiftingFaultRelation = facts.NewRelation("lifting_fault", 4)

// LiftingFault states lifting_fault(Kind,Place,Address,Message).
func LiftingFault(b *facts.Builder, kind, place, address, message facts.Value) {
	b.Add(LiftingFaultRelation, kind, place, address, message)
}

// LiftingWarningRelation describes lifting_warning.
var LiftingWarningRelation = facts.NewRelation("lifting_warning", 2)

// LiftingWarning states lifting_warning(Module,Message).
func LiftingWarning(b *facts.Builder, module, message facts.Value) {
	b.Add(LiftingWarningRelation, module, message)
}
