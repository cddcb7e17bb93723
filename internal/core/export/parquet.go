package export

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
)

const (
	// Not "module": some predicates have a column of that name, and SQL ignores case.
	partitionKey = "module_path="
	// Hive's name for the partition whose key is null.
	noPartition = partitionKey + "__HIVE_DEFAULT_PARTITION__"
	partFile    = "data.parquet"
	longestName = 255
)

const numberSort = "/number"

var entitySorts = []string{"/module", "/func", "/block", "/inst", "/value", "/ir_type", "/node"}

// partitionName returns the folder of a module's rows. A path too long for a file name keeps its
// end, behind a hash of the whole.
func partitionName(module string) string {
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	module = printable.UTF8(module)
	name, hash := partitionKey+escape(module), sha256.Sum256([]byte(module))
	for end := []rune(module); len(name) > longestName; end = end[1:] {
		name = fmt.Sprintf("%s%x~%s", partitionKey, hash[:8], escape(string(end)))
	}
	return name
}

// An orderedGroup keeps the order of its columns, where a [parquet.Group] sorts them by name.
type orderedGroup struct {
	parquet.Group

	names []string
}

func (g orderedGroup) Fields() []parquet.Field {
	fields := g.Group.Fields()
	slices.SortFunc(fields, func(a, b parquet.Field) int { return slices.Index(g.names, a.Name()) - slices.Index(g.names, b.Name()) })
	return fields
}

func (r Relation) schema() *parquet.Schema {
	group := orderedGroup{parquet.Group{}, columnNames(r.columns)}
	for _, column := range r.columns {
		group.Group[column.Name] = parquet.String()
		if column.Sort == numberSort {
			group.Group[column.Name] = parquet.Int(64)
		}
	}
	return parquet.NewSchema(r.Name, group)
}

// A partWriter writes the files of one relation, one after another.
type partWriter struct {
	Relation

	folder string
	writer *parquet.GenericWriter[any]
	file   *os.File
	rows   []parquet.Row
}

func (w *partWriter) start(partition string) error {
	if err := errors.Join(w.finish(), os.MkdirAll(filepath.Join(w.folder, partition), 0o777)); err != nil {
		return err
	}
	// Exclusive, because two paths may be one folder where case is ignored.
	file, err := os.OpenFile(filepath.Join(w.folder, partition, partFile), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		w.file = file
		w.writer.Reset(file)
	}
	return err
}

func (w *partWriter) flush() error {
	_, err := w.writer.WriteRows(w.rows)
	w.rows = w.rows[:0]
	return err
}

func (w *partWriter) finish() error {
	file := w.file
	if w.file = nil; file == nil {
		return nil
	}
	return errors.Join(w.flush(), w.writer.Close(), file.Close())
}

// add writes a row whose cell for column i is at place[i].
func (w *partWriter) add(cells []facts.Value, place []int) error {
	row := make(parquet.Row, len(w.columns))
	for i, column := range w.columns {
		v := cells[place[i]]
		switch c := w.analysis.Facts.Get(v); {
		case column.Sort != numberSort:
			row[i] = parquet.ByteArrayValue([]byte(printable.UTF8(w.analysis.Text(v))))
		case c.Kind == facts.Number:
			row[i] = parquet.Int64Value(c.Bits)
		default:
			return fmt.Errorf("the column %s of %s is declared /number, but holds %s", column.Name, w.Name, w.analysis.Text(v))
		}
		row[i] = row[i].Level(0, 0, i)
	}
	if w.rows = append(w.rows, row); len(w.rows) < 1024 {
		return nil
	}
	return w.flush()
}

// WriteParquet writes NAME/module_path=PATH/data.parquet in a folder for each module, and returns
// the number of rows. A row belongs to the module of its first column that holds parts of modules.
func (r Relation) WriteParquet(ctx context.Context, folder string) (rows int, err error) {
	if len(r.columns) == 0 {
		return 0, fmt.Errorf("%s has no column, and a Parquet file needs one", r.Name)
	}
	w := &partWriter{Relation: r, folder: r.unfinished(folder)}
	if err := os.RemoveAll(w.folder); err != nil {
		return 0, err
	}
	defer os.RemoveAll(w.folder)
	w.writer = parquet.NewGenericWriter[any](nil, r.schema(), parquet.Compression(&parquet.Snappy), parquet.MaxRowsPerRowGroup(1<<20))
	rows, err = w.writeAll(ctx)
	if err == nil && rows == 0 {
		err = w.start(noPartition) // so that a reader finds the columns
	}
	if err = errors.Join(err, w.finish()); err != nil {
		return 0, err
	}
	if err := removeEarlier(filepath.Join(folder, r.Name)); err != nil {
		return 0, err
	}
	return rows, os.Rename(w.folder, filepath.Join(folder, r.Name))
}

func (w *partWriter) writeAll(ctx context.Context) (rows int, err error) {
	// Sorting by the partition's column first brings each module's rows together.
	query, names := w.query, columnNames(w.columns)
	home := slices.IndexFunc(w.columns, func(column engine.Column) bool { return slices.Contains(entitySorts, column.Sort) })
	query.Columns = names
	if home > 0 {
		query.Columns = slices.Concat(names[home:home+1], names[:home], names[home+1:])
	}
	place := make([]int, len(names))
	for i, name := range names {
		place[i] = slices.Index(query.Columns, name)
	}
	program, current := w.analysis.Facts, -1
	err = w.analysis.Stream(ctx, query, func(part analysis.Answer) (err error) {
		for i := 0; i < part.Rows && err == nil; i++ {
			row, module := part.Row(i), -1
			if home >= 0 && row[0].IsEntity() {
				module = program.ModuleOf(row[0])
			}
			switch {
			case w.file != nil && module == current:
			case module < 0:
				err = w.start(noPartition)
			default:
				err = w.start(partitionName(program.Modules()[module].Path))
			}
			if current = module; err == nil {
				err = w.add(row, place)
			}
		}
		rows += part.Rows
		return err
	})
	return rows, err
}

// removeEarlier deletes an earlier export of a relation, and refuses a folder that holds anything else.
func removeEarlier(folder string) error {
	if _, err := os.Lstat(folder); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		partition := func(path string) bool { return strings.HasPrefix(filepath.Base(path), partitionKey) }
		if err != nil || entry.IsDir() && (path == folder || partition(path)) || entry.Name() == partFile && partition(filepath.Dir(path)) {
			return err
		}
		return fmt.Errorf("%s is in the way, and is not from an earlier export; move it, or choose another --out", path)
	})
	if err != nil {
		return err
	}
	return os.RemoveAll(folder)
}
