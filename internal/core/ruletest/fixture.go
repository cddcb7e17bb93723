package ruletest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/irlog/irlog/internal/core/input"
)

// A Fixture is an IR file and what its comments ask for.
type Fixture struct {
	Path   string
	Query  string
	Model  string
	Rules  []string
	Inputs []string // further modules

	queryLine int
	code      []string         // each line without its comment
	wants     map[int][]string // by line, from 1, or unplaced
}

// unplaced is the line of rows that name no part of the fixture. They are listed above its code.
const unplaced = 0

var (
	headerComment = regexp.MustCompile(`^;+\s*(query|model|rules|input):(.*)`)
	wantComment   = regexp.MustCompile(`;\s*want(?::|\s|$)(.*)`)
)

// Find reads the fixtures that paths name. Below a folder, IR with neither a query nor a want is
// passed over, for it may be another fixture's input.
func Find(paths ...string) ([]*Fixture, error) {
	var fixtures []*Fixture
	for _, root := range paths {
		before := len(fixtures)
		// The separator makes WalkDir follow a root that is a link.
		start := root
		if info, err := os.Stat(root); err != nil {
			return nil, err
		} else if info.IsDir() {
			start += string(filepath.Separator)
		}
		err := filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
			if extension := filepath.Ext(path); err != nil || entry.IsDir() || extension != ".ll" && extension != ".spvasm" {
				return err
			}
			f, err := read(path)
			switch {
			case err != nil:
				return err
			case f.Query != "":
				fixtures = append(fixtures, f)
			case len(f.wants) > 0 || path == root:
				return fmt.Errorf("%s:1:1: the fixture has no query; start it with a line such as\n    ; query: finding(Check, I, _)", path)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(fixtures) == before {
			return nil, fmt.Errorf("%s: no fixture found; a fixture is a .ll or .spvasm file with a '; query:' comment, and rule files go after --rules", root)
		}
	}
	return fixtures, nil
}

func read(path string) (*Fixture, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := input.Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return parse(path, text)
}

func parse(path, text string) (*Fixture, error) {
	f := &Fixture{Path: path, wants: map[int][]string{}}
	lastCode := unplaced
	for line := range strings.Lines(text) {
		code, comment := f.cutComment(strings.TrimSpace(line))
		if f.code = append(f.code, code); code != "" {
			lastCode = len(f.code)
		}
		if header := headerComment.FindStringSubmatch(comment); header != nil && code == "" {
			if err := f.setHeader(header[1], strings.TrimSpace(header[2])); err != nil {
				return nil, fmt.Errorf("%s:%d:1: %w", path, len(f.code), err)
			}
		} else if want := wantComment.FindStringSubmatch(comment); want != nil {
			f.wants[lastCode] = append(f.wants[lastCode], splitRows(want[1])...)
		}
	}
	return f, nil
}

func (f *Fixture) isSPIRV() bool { return filepath.Ext(f.Path) == ".spvasm" }

func (f *Fixture) cutComment(line string) (code, comment string) {
	quoted := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\' && f.isSPIRV():
			i++
		case c == '"':
			quoted = !quoted
		case c == ';' && !quoted:
			return strings.TrimSpace(line[:i]), line[i:]
		}
	}
	return line, ""
}

func (f *Fixture) setHeader(key, value string) error {
	file := value
	if !filepath.IsAbs(file) {
		file = filepath.Join(filepath.Dir(f.Path), value)
	}
	switch {
	case value == "":
		return fmt.Errorf("nothing follows '%s:'", key)
	case key == "query" && f.Query != "", key == "model" && f.Model != "":
		return fmt.Errorf("a fixture has only one %s", key)
	case key == "query":
		f.Query, f.queryLine = value, len(f.code)
	case key == "model":
		f.Model = file
	case key == "rules":
		f.Rules = append(f.Rules, file)
	default:
		f.Inputs = append(f.Inputs, file)
	}
	return nil
}

// splitRows cuts text at each bar, and folds white space. Answers go through it too, so a cell may hold a bar.
func splitRows(text string) []string {
	rows := strings.Split(text, "|")
	for i, row := range rows {
		rows[i] = strings.Join(strings.Fields(row), " ")
	}
	return rows
}
