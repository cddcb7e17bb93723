package input

import (
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/model"
)

// ModelDigest starts the digest of a module that is a model.
const ModelDigest = "model:"

func modelDigest(text string) string { return ModelDigest + digestOf([]byte(text)) }

// Model returns the facts of the model in a file, and the warnings about it.
func (root Root) Model(path string) (*facts.Module, []string, error) {
	text, err := ReadText(path)
	if err != nil {
		return nil, nil, err
	}
	loaded, err := model.Load(path, text)
	if err != nil {
		return nil, nil, err
	}
	builder := facts.NewBuilder(root.ModulePath(path), nil)
	loaded.State(builder)
	module := builder.Finish()
	module.Digest = modelDigest(text)
	return module, loaded.Warnings, nil
}
