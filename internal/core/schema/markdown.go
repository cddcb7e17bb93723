package schema

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/irlog/irlog/rules"
)

type topic struct{ file, title string }

// topics orders and names the files of rules/schema. Any other comes last, under its own name.
var topics = []topic{
	{"program", "Programs"},
	{"llvm", "LLVM IR"},
	{"machine", "Machine code"},
	{"origin", "Where a module came from"},
	{"ir_types", "IR types"},
	{"debug", "Debug info"},
	{"calls", "Calls"},
	{"expected", "Expected types"},
	{"typing", "The types of values and uses"},
	{"casts", "Casts"},
	{"findings", "Findings"},
	{"checks", "The built-in checks"},
	{"flow", "Value flow"},
	{"control", "Control flow"},
	{"ranges", "Value ranges"},
	{"call_graph", "The call graph"},
	{"points_to", "Points-to"},
	{"taint", "Taint"},
	{"recover", "Recovered types"},
	{"c_library", "The C library"},
	{"model", "Models"},
	{"revng", "rev.ng"},
	{"spirv", "SPIR-V"},
	{"spirv_grammar", "The SPIR-V grammar"},
}

func topicRank(file string) int {
	i := slices.IndexFunc(topics, func(t topic) bool { return t.file+".mg" == path.Base(file) })
	if i < 0 {
		return len(topics)
	}
	return i
}

func (e *Entry) topic() string {
	if rank := topicRank(e.Path); rank < len(topics) && !e.user {
		return topics[rank].title
	}
	return e.Path
}

// Summary returns the comment that opens a rule file, on one line.
func Summary(text string) string {
	var words []string
	for line := range strings.Lines(text) {
		comment, isComment := strings.CutPrefix(line, "#")
		if !isComment || strings.TrimSpace(comment) == "" {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

const introduction = `<!-- Generated from rules/schema by: UPDATE_DOCS=1 go test ./internal/core/schema -->

# Predicates

Every predicate that a query or a rule can name. ` + "`irlog schema PREDICATE`" + ` prints one entry, with its
row count and the names that its columns hold. [Writing rules](rules.md) explains the sorts.

| Kind | Rows come from |
|---|---|
| stored | The input, as an extractor states it |
| derived | Built-in rules, which ` + "`irlog rules show PREDICATE`" + ` prints |
| open | Built-in rules and yours |
| extensible | The same, if your file declares it with ` + "`descr [extends()]`" + ` |

`

var (
	markup       = strings.NewReplacer("*", `\*`, "<", `\<`, "[", `\[`, "`", "\\`")
	notInAnchors = regexp.MustCompile(`[^a-z0-9 _-]`)
)

// Markdown returns docs/predicates.md.
func Markdown(entries []Entry) string {
	var contents, body strings.Builder
	contents.WriteString("| Topic | Predicates |\n|---|---")
	for i, e := range entries {
		if i == 0 || e.Path != entries[i-1].Path {
			anchor := strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(e.topic()), ""), " ", "-")
			fmt.Fprintf(&contents, "|\n| [%s](#%s) | ", e.topic(), anchor)
			text, _ := fs.ReadFile(rules.Files, strings.TrimPrefix(e.Path, "rules/"))
			fmt.Fprintf(&body, "\n## %s\n\n%s\n", e.topic(), markup.Replace(Summary(string(text))))
		}
		fmt.Fprintf(&contents, "`%s` ", e.Name)
		fmt.Fprintf(&body, "\n### `%s(%s)`\n\n%s\n\n%s; `%s`. Example: `%s`\n",
			e.Name, e.ColumnNames(), markup.Replace(e.Meaning), strings.ToUpper(e.Kind()[:1])+e.Kind()[1:], e.Sorts(), e.Example)
	}
	return introduction + contents.String() + "|\n" + body.String()
}
