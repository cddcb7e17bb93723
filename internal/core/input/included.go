package input

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/irlog/irlog/facts"
)

// includedBlock lists the files that clang read for a module. No predicate can have its name.
const includedBlock = "#included"

var includedRelation = facts.NewRelation(includedBlock, 1)

// Included returns the files from which a module was compiled, or nil.
func Included(module *facts.Module) (files []string) {
	program, err := facts.Join(module)
	if err != nil {
		return nil
	}
	table, _ := program.Load(0, includedBlock) // without them it is compiled again
	for _, file := range table.Cells {
		files = append(files, program.Get(file).Text)
	}
	return files
}

// CompiledDigest starts the digest of each module that comes from the compilation database at a path.
func (root Root) CompiledDigest(path string) string {
	sum := sha256.Sum256([]byte(root.ModulePath(compileCommandsAt(path))))
	return fmt.Sprintf("compiled:%x:", sum[:8])
}

// compilerVariables change what clang makes of a command.
var compilerVariables = []string{
	"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH", "OBJCPLUS_INCLUDE_PATH", "SDKROOT", "CCC_OVERRIDE_OPTIONS",
}

// A survey reads each header and folder once, however many sources include it.
type survey struct {
	prefix            string // of digests
	contents, folders sync.Map
}

func remembered[T any](memo *sync.Map, path string, read func() T) T {
	known, _ := memo.LoadOrStore(path, sync.OnceValue(read))
	return known.(func() T)()
}

// digest identifies a compilation by its compiler, its command, and the files that it has read.
func (c *compilation) digest(included []string) string {
	text := fmt.Appendf(nil, "%q %q %q %q\n", c.clang, c.folder, c.source, c.flags)
	if info, err := os.Stat(c.clang); err == nil {
		text = fmt.Appendln(text, info.Size(), info.ModTime().UnixNano())
	}
	for _, variable := range compilerVariables {
		text = fmt.Appendf(text, "%q\n", os.Getenv(variable))
	}
	names, folders := map[string]bool{}, c.searchedFolders()
	for _, file := range included {
		text = fmt.Appendln(text, file, remembered(&c.survey.contents, file, func() string {
			data, err := os.ReadFile(file)
			return fmt.Sprintf("%x %v", sha256.Sum256(data), err)
		}))
		folders = append(folders, filepath.Dir(file))
		for name := range strings.SplitSeq(filepath.ToSlash(file), "/") {
			names[name] = true
		}
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		text = c.survey.appendNamesakes(text, folder, names, 0)
	}
	return c.survey.prefix + digestOf(text)
}

var searchFlag = regexp.MustCompile(`^-(?:I|isystem|iquote|idirafter)(.*)`)

func (c *compilation) searchedFolders() (folders []string) {
	for i, flag := range c.flags {
		if match := searchFlag.FindStringSubmatch(flag); match != nil && match[1] != "" {
			folders = append(folders, c.path(match[1]))
		} else if match != nil && i+1 < len(c.flags) {
			folders = append(folders, c.path(c.flags[i+1]))
		}
	}
	return folders
}

// path resolves no link, since one may come to lead elsewhere.
func (c *compilation) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return c.folder + string(filepath.Separator) + name
}

// appendNamesakes lists the files with the name of an included one, since a new one may hide it.
func (s *survey) appendNamesakes(text []byte, folder string, names map[string]bool, depth int) []byte {
	const deepest = 4
	entries := remembered(&s.folders, folder, func() []os.DirEntry {
		entries, _ := os.ReadDir(folder) // one that is missing hides nothing
		return entries
	})
	for _, entry := range entries {
		switch path := folder + string(filepath.Separator) + entry.Name(); {
		case !names[entry.Name()]:
		case !entry.IsDir():
			text = fmt.Appendln(text, path)
		case depth < deepest:
			text = s.appendNamesakes(text, path, names, depth+1)
		}
	}
	return text
}

var (
	makeWord    = regexp.MustCompile(`(?:\\ |\S)+`)
	makeEscapes = strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")
)

// dependencies reads the rule for make that clang has written. Preprocessed source has none.
func (c *compilation) dependencies(rule string) []string {
	files := []string{c.path(c.source)}
	_, rule, _ = strings.Cut(rule, ":")
	for _, word := range makeWord.FindAllString(rule, -1) {
		if word != `\` {
			files = append(files, c.path(makeEscapes.Replace(word)))
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// finish ends the module of a compilation that began at the given time.
func (c *compilation) finish(b *facts.Builder, began time.Time) *facts.Module {
	digest := c.digest(c.included)
	for _, file := range c.included {
		b.Add(includedRelation, b.String(file))
		// A file that was saved meanwhile may not be what clang has read.
		if info, err := os.Stat(file); err != nil || info.ModTime().After(began) && info.ModTime().Before(time.Now()) {
			digest += "?"
		}
	}
	module := b.Finish()
	module.Digest = digest
	return module
}
