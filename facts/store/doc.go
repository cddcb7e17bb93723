// Package store keeps modules of facts in a folder, on Badger.
//
// Any number of processes may hold a [Reader], or one a [Writer]. A module's blocks are written
// first, under keys of their own, and one small write of its manifest then publishes it. So
// whenever a writer stops, each module is either the old one or the new one, whole.
//
// The folder holds:
//
//	IRLOG       the marker: the format, and the folder that module paths are relative to
//	irlog.lock  locked by readers and writers
//	writer      names the process that is writing
//	dirty       there while Badger is open for writing; if it is left, the next command recovers
//	catalogue   the modules, and a checksum of Badger's tables, when the last writer finished
//	outline     a copy of the manifests, which opens at once; it is used only if it matches the catalogue
//	data-N/     Badger; a copy without the garbage becomes data-N+1
//
// The files of the package are:
//
//	folder.go     the marker, the lock and the generations
//	catalogue.go  the catalogue
//	outline.go    the outline
//	strays.go     files in Badger's folder that it could not open
//	badger.go     keys, settings, and guards against Badger's ways of failing
//	handle.go     an open Badger, in bounded memory
//	reader.go     reading and checking
//	writer.go     publishing and removing modules
//	rewrite.go    recovery, salvage and reclaiming space
//	space_*.go    free space on each system
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Store, irlog.Inspect and irlog.Open.
package store
