package analysis

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func holdOnly(t *testing.T, bytes int64) {
	usual := heldBytes
	heldBytes = bytes
	t.Cleanup(func() { heldBytes = usual })
}

func expectedTypes(t *testing.T) (cells []string) {
	a, err := Open(t.Context(), Options{Inputs: []string{"../../../examples/packet.ll", "../../../testdata/rules/expected"}})
	if err != nil {
		t.Fatal(err)
	}
	rows, err := a.Rows(t.Context(), Query{Text: "expected_type(I, N, T)"})
	for _, v := range rows.Cells {
		cells = append(cells, a.Text(v))
	}
	if closing := a.Close(); err != nil || closing != nil {
		t.Fatal(err, closing)
	}
	return cells
}

func TestFactsInATemporaryFileGiveTheSameRows(t *testing.T) {
	folder, want := t.TempDir(), expectedTypes(t)
	t.Setenv("TMPDIR", folder)
	for _, bytes := range []int64{0, 10_000} {
		holdOnly(t, bytes)
		if got := expectedTypes(t); len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("holding %d bytes gives %d cells that differ from the %d in memory", bytes, len(got), len(want))
		}
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("%v is left behind", left)
		}
	}
}

func TestNoRoomForTheTemporaryFile(t *testing.T) {
	holdOnly(t, 0)
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "missing"))
	_, err := Open(t.Context(), Options{Inputs: []string{"../../../examples/packet.ll"}})
	if err == nil || !strings.Contains(err.Error(), "missing") || !strings.Contains(err.Error(), "set TMPDIR") {
		t.Errorf("got %v", err)
	}
}
