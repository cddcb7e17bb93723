package analysis

import (
	"context"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/irlog/irlog/facts"
)

// A functionIndex leads from a name to the modules that may have a function of it. Each bucket holds
// hashes of names, each followed by its module.
type functionIndex [256][]byte

const indexEntryBytes = 8

func hashName(name string) (hash uint32, bucket int) {
	hash = crc32.ChecksumIEEE([]byte(name))
	return hash, int(hash % uint32(len(functionIndex{})))
}

// PrepareLookups keeps what a question about one function's expected types needs of the whole program,
// so that the first is as quick as later ones. It may fail, as they can do without.
func PrepareLookups(ctx context.Context, db string, keptLimit int64) {
	query := ExpectedTypes(false).Query()
	a, err := Open(ctx, Options{DB: db, KeptLimit: keptLimit, Queries: []string{query.Text}, Modules: []string{}})
	if err != nil {
		return
	}
	defer a.Close()
	if _, err := a.indexBucket(ctx, 0); err == nil && a.isWorthPreparing() && a.WarnOfInput(ctx) == nil {
		_, _ = a.Rows(ctx, query)
	}
}

// isWorthPreparing reports whether results are kept, and modules are small enough to be evaluated one at a time.
func (a *Analysis) isWorthPreparing() bool {
	largest, total := 0, 0
	for module := range a.Facts.Len() {
		largest, total = max(largest, a.Facts.Entities(module)), total+a.Facts.Entities(module)
	}
	return a.shelf != nil && 2*largest < total
}

func (a *Analysis) indexBucket(ctx context.Context, bucket int) (_ []byte, err error) {
	if a.shelf != nil {
		result := a.shelf.Open(a.shelf.Key("functions"))
		defer result.Close()
		if data, found := result.Block(strconv.Itoa(bucket)); found {
			return data, nil
		}
	}
	if a.functions == nil {
		if a.functions, err = a.indexFunctions(ctx); err != nil {
			return nil, err
		}
	}
	return a.functions[bucket], nil
}

func (a *Analysis) indexFunctions(ctx context.Context) (*functionIndex, error) {
	var index functionIndex
	for module := range a.Facts.Len() {
		table, err := a.Facts.Load(module, "function")
		if err != nil {
			return nil, err
		} else if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		for i := range table.Rows {
			hash, bucket := hashName(a.Facts.Get(table.Row(i)[1]).Text)
			index[bucket] = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(index[bucket], hash), uint32(module))
		}
	}
	if a.shelf != nil {
		draft := a.shelf.Draft()
		for bucket, data := range &index {
			draft.Add(strconv.Itoa(bucket), data)
		}
		draft.Commit(a.shelf.Key("functions"))
	}
	return &index, nil
}

// functionsNamed returns the definitions and declarations of a symbol, in program order.
func (a *Analysis) functionsNamed(ctx context.Context, name string) (functions []facts.Value, err error) {
	hash, bucket := hashName(name)
	entries, err := a.indexBucket(ctx, bucket)
	if err != nil {
		return nil, err
	}
	symbol := a.Facts.String(name)
	for entry := range slices.Chunk(entries, indexEntryBytes) {
		if binary.LittleEndian.Uint32(entry) != hash {
			continue
		}
		table, err := a.Facts.Load(int(binary.LittleEndian.Uint32(entry[4:])), "function")
		if err != nil {
			return nil, err
		}
		for i := range table.Rows {
			if table.Row(i)[1] == symbol {
				functions = append(functions, table.Row(i)[0])
			}
		}
	}
	return functions, nil
}
