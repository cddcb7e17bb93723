package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestFormat1StillOpens keeps the promise that a released database opens, whole. Never rewrite the fixture.
func TestFormat1StillOpens(t *testing.T) {
	db := filepath.Join(t.TempDir(), "db")
	if err := os.CopyFS(db, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	printed(t, "irlog", "db", "verify", "--db", db)
	var modules []string
	for _, row := range rowsOf(t, "db", "info", "--db", db) {
		modules = append(modules, fmt.Sprint(row["module"], " ", row["instructions"], " ", row["facts"]))
	}
	if want := []string{"kernel.spvasm 52 572", "packet.ll 24 524", "weigh.ll 5 139", "weigh.yml 0 14"}; !slices.Equal(modules, want) {
		t.Errorf("the modules are %q, want %q", modules, want)
	}
	for command, want := range map[string]string{
		"infer --function blocks":      "packet.ll\tblocks\t6\t0\tret\t%retval.0\tint32_t\tdebug_info\n",
		"infer --module weigh.ll":      "\tmodel_prototype\n",
		"infer --module kernel.spvasm": "\tspirv_read_as\n",
		"check":                        "negative-size\twarning\tpacket.c:16:3\t",
	} {
		if got := printed(t, "irlog", append(strings.Fields(command), "--db", db, "--format", "tsv")...); !strings.Contains(got, want) {
			t.Errorf("irlog %s lacks %q:\n%s", command, want, got)
		}
	}
	if got := printed(t, "irlog", "annotate", "--db", db, "--function", "mean"); !strings.Contains(got, "%div = udiv i32 %0, %1") {
		t.Errorf("annotate lacks the stored text:\n%s", got)
	}
}
