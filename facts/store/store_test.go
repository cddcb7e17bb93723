package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
)

var numbers, label = facts.NewRelation("numbers", 1), facts.NewRelation("label", 1)

// sample returns a module of about four bytes a row, which the seed determines.
func sample(path string, seed uint64, rows int) *facts.Module {
	b, random := facts.NewBuilder(path, nil), rand.New(rand.NewPCG(seed, 0))
	b.Add(label, b.String(path))
	for range rows {
		b.Add(numbers, b.Int(random.IntN(1<<27)))
	}
	module := b.Finish()
	module.Digest = fmt.Sprint(seed)
	return module
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path string, modules ...*facts.Module) {
	t.Helper()
	w, err := Create(t.Context(), path, filepath.Dir(path))
	check(t, err)
	for _, module := range modules {
		if !w.Holds(module.Path, module.Digest) {
			check(t, w.Put(module))
		}
	}
	check(t, w.Close())
}

func readAll(t *testing.T, path string) (modules []*facts.Module, err error) {
	t.Helper()
	r, err := Open(t.Context(), path)
	check(t, err)
	defer func() { check(t, r.Close()) }()
	manifests, read, err := r.Modules()
	if err != nil {
		return nil, err
	}
	for i, manifest := range manifests {
		module := &facts.Module{Manifest: manifest}
		for block, info := range manifest.Blocks {
			data, err := read(i, block)
			if err != nil || !info.Matches(data) {
				return nil, facts.ErrDamaged
			}
			module.Data = append(module.Data, data)
		}
		modules = append(modules, module)
	}
	return modules, nil
}

func wantModules(t *testing.T, path string, want ...*facts.Module) {
	t.Helper()
	got, err := readAll(t, path)
	check(t, err)
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("the %d stored modules are not the %d that were put", len(got), len(want))
	}
}

func TestPutReplaceRemove(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	a, b, newA := sample("a.ll", 1, 10), sample("b \xff\n.ll", 2, 1000), sample("a.ll", 3, 500)
	put(t, path, b, a)
	wantModules(t, path, a, b)
	put(t, path, newA)
	wantModules(t, path, newA, b)
	w, err := Edit(t.Context(), path)
	check(t, err)
	if w.Holds("a.ll", a.Digest) || !w.Holds("a.ll", newA.Digest) || w.Holds("c.ll", "") {
		t.Error("Holds does not follow the digest")
	}
	check(t, w.Remove("a.ll"))
	check(t, w.Close())
	wantModules(t, path, b)
}

func TestBlockLargerThanALogFile(t *testing.T) {
	path, large := filepath.Join(t.TempDir(), "db"), sample("large.ll", 1, 5<<20)
	put(t, path, large)
	wantModules(t, path, large)
}

func TestMoreThanIsMappedAtOnce(t *testing.T) {
	path, first := filepath.Join(t.TempDir(), "db"), sample("00", 1, 1<<20)
	var modules []*facts.Module
	for i := range 2 * mappedBudget / (4 << 20) {
		module := *first
		module.Path = fmt.Sprintf("%02d", i)
		modules = append(modules, &module)
	}
	put(t, path, modules...)
	wantModules(t, path, modules...)
}

func TestOverwritingDoesNotGrowTheFolder(t *testing.T) {
	path, kept := filepath.Join(t.TempDir(), "db"), sample("kept.ll", 0, 1000)
	var last *facts.Module
	for seed := range uint64(12) {
		last = sample("a.ll", seed, 250_000)
		put(t, path, last, kept)
		generations, _ := filepath.Glob(filepath.Join(path, "data-*"))
		if len(generations) != 1 || dataBytes(generations[0]) > 3<<20 {
			t.Fatalf("after %d writes of 1 MB, %v takes %d bytes", seed+1, generations, dataBytes(generations[0]))
		}
	}
	wantModules(t, path, last, kept)
}

func TestRootMovesWithADatabaseBelowIt(t *testing.T) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	put(t, filepath.Join(top, "old", "db"))
	check(t, os.Rename(filepath.Join(top, "old"), filepath.Join(top, "new")))
	r, err := Open(t.Context(), filepath.Join(top, "new", "db"))
	check(t, err)
	defer r.Close()
	if want := filepath.Join(top, "new"); r.Root() != want {
		t.Errorf("the root is %s, want %s", r.Root(), want)
	}
}

// Whichever file is damaged, and wherever, reading gives the right facts or says that they are
// damaged, and putting the modules again mends them.
func TestDamageAnywhere(t *testing.T) {
	original := filepath.Join(t.TempDir(), "db")
	modules := []*facts.Module{sample("a.ll", 1, 2000), sample("b.ll", 2, 20), sample("c.ll", 3, 2000)}
	put(t, original, modules...)
	files, _ := filepath.Glob(filepath.Join(original, "data-*", "*"))
	noticed := 0
	for _, file := range append(files, filepath.Join(original, catalogueFile), filepath.Join(original, outlineFile)) {
		name := strings.TrimPrefix(file, original)
		data, err := os.ReadFile(file)
		check(t, err)
		versions := [][]byte{data[:len(data)/2], {}, nil}
		for _, at := range []int{0, 21, len(data) / 3, len(data) / 2, len(data) - 40, len(data) - 14, len(data) - 2} {
			if at >= 0 && at < len(data) {
				flipped := slices.Clone(data)
				flipped[at] ^= 0x55
				versions = append(versions, flipped)
			}
		}
		for i, version := range versions {
			t.Run(fmt.Sprint(filepath.Base(name), "-", i), func(t *testing.T) {
				path := filepath.Join(t.TempDir(), "db")
				check(t, os.CopyFS(path, os.DirFS(original)))
				check(t, os.WriteFile(path+name, version, 0o644))
				if version == nil {
					check(t, os.Remove(path+name))
				}
				if got, err := readAll(t, path); errors.Is(err, facts.ErrDamaged) {
					noticed++
				} else if !reflect.DeepEqual(got, modules) {
					t.Fatalf("read %d modules that are not those written (error %v)", len(got), err)
				}
				put(t, path, modules...)
				wantModules(t, path, modules...)
			})
		}
	}
	if noticed == 0 {
		t.Error("no damage reached a module")
	}
}

func TestDamageDoesNotSpreadWhenWriting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	a := sample("a.ll", 1, 2000)
	put(t, path, a, sample("b.ll", 2, 2000))
	logs, _ := filepath.Glob(filepath.Join(path, "data-*", "*.vlog"))
	data, err := os.ReadFile(logs[0])
	check(t, err)
	// Badger writes a batch in the order of a map, so either module may come first.
	at := bytes.Index(data, slices.MaxFunc(a.Data, func(x, y []byte) int { return len(x) - len(y) }))
	if at < 0 {
		t.Fatal("the log does not hold the module's largest block")
	}
	data[at+1000] ^= 1
	check(t, os.WriteFile(logs[0], data, 0o644))
	put(t, path, sample("c.ll", 3, 2000))
	r, err := Open(t.Context(), path)
	check(t, err)
	defer r.Close()
	if err := r.Verify("a.ll"); !errors.Is(err, facts.ErrDamaged) || !strings.Contains(err.Error(), "a.ll") {
		t.Errorf("the damaged module gives %v", err)
	}
	check(t, errors.Join(r.Verify("b.ll"), r.Verify("c.ll")))
}

// No file that holds no data stops a reader, which must not need to delete it, or a writer.
func TestStrayFiles(t *testing.T) {
	for name, content := range map[string]string{
		"00009.mem": "", "00010.mem": "half a header", "notes.mem": "", "000099.vlog": "", "._000001.vlog": "attributes",
		"000001 copy.vlog": "copied", "000099.sst": "", "._000001.sst": "attributes",
	} {
		t.Run(name, func(t *testing.T) {
			path, a, b := filepath.Join(t.TempDir(), "db"), sample("a.ll", 1, 2000), sample("b.ll", 2, 20)
			put(t, path, a)
			stray := filepath.Join(path, "data-1", name)
			check(t, os.WriteFile(stray, []byte(content), 0o644))
			wantModules(t, path, a)
			if _, err := os.Stat(stray); err != nil && sharedReading {
				t.Errorf("a reader has written to the database: %v", err)
			}
			put(t, path, b)
			wantModules(t, path, a, b)
		})
	}
}

// An earlier release changes the modules and leaves the outline as it was.
func TestOutlineOfOtherModulesIsIgnored(t *testing.T) {
	path, changed := filepath.Join(t.TempDir(), "db"), sample("a.ll", 2, 30)
	put(t, path, sample("a.ll", 1, 20))
	old, err := os.ReadFile(filepath.Join(path, outlineFile))
	check(t, err)
	put(t, path, changed)
	check(t, os.WriteFile(filepath.Join(path, outlineFile), old, 0o644))
	wantModules(t, path, changed)
}
