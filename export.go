package irlog

import (
	"context"
	"os"

	"github.com/irlog/irlog/internal/core/export"
)

// ExportOptions are the arguments of irlog export.
type ExportOptions struct {
	// Folder is created if need be.
	Folder string
	// Predicates are written, or every stored one if this is empty.
	Predicates []string
	// Parquet writes Parquet, partitioned by module, in place of Soufflé's .facts.
	Parquet bool
}

func (o ExportOptions) queries() (texts []string) {
	for _, predicate := range o.Predicates {
		texts = append(texts, predicate+"()") // enough to choose the facts that it needs
	}
	return texts
}

// An Exported is a relation that has been written.
type Exported struct {
	Predicate string
	Rows      int
}

// Export writes relations to files that other tools read.
func (p *Program) Export(ctx context.Context, o ExportOptions) (written []Exported, err error) {
	if err := p.ready(o); err != nil {
		return nil, err
	}
	relations, err := export.Relations(p.analysis, o.Predicates)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(o.Folder, 0o777); err != nil {
		return nil, err
	}
	write := export.Relation.WriteFacts
	if o.Parquet {
		write = export.Relation.WriteParquet
	}
	for _, relation := range relations {
		rows, err := write(relation, ctx, o.Folder)
		if err != nil {
			return written, err
		}
		written = append(written, Exported{relation.Name, rows})
	}
	return written, nil
}
