package input

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
)

// A compileCommand is one entry of a JSON compilation database.
type compileCommand struct {
	Directory string
	File      string
	Command   string
	Arguments []string
}

// A compilation makes the IR of one source file. It always runs clang, and never the program that
// the entry names.
type compilation struct {
	clang, folder, source string
	flags                 []string
	warn                  func(message string)
	survey                *survey
	included              []string // the files that it has read, once it has run
}

var sourceExtensions = []string{".c", ".i", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".ii", ".m", ".mm"}

// Compilations returns an input for each C or C++ source in a compile_commands.json, which is the
// given file or lies in the given folder. The source's path names the module. Warnings may come
// later, from several goroutines.
func (root Root) Compilations(path string, warn func(message string)) ([]File, error) {
	path = compileCommandsAt(path)
	entries, err := readCompileCommands(path)
	if err != nil {
		return nil, err
	}
	clang, err := newestTool("clang", "IRLOG_CLANG")
	if err != nil {
		return nil, err
	}
	var files []File
	seen, headers := map[string]bool{}, &survey{prefix: root.CompiledDigest(path)}
	for i, entry := range entries {
		folder := inFolder(filepath.Dir(path), entry.Directory)
		source := inFolder(folder, entry.File)
		module := root.ModulePath(source)
		flags, err := entry.flags(folder)
		switch {
		case entry.File != "" && !slices.Contains(sourceExtensions, extension(source)):
			warn(module + ": left out, as it is not C or C++")
		case err != nil:
			return nil, fmt.Errorf("%s: entry %d: %w", path, i+1, err)
		case seen[module]:
			warn(module + ": compiled more than once; the first command is used")
		default:
			seen[module] = true
			files = append(files, File{Module: module, Source: source, compilation: &compilation{
				clang: clang, folder: folder, source: entry.File, flags: flags, survey: headers,
				warn: func(message string) { warn(module + ": " + message) },
			}})
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: no entry compiles C or C++", path)
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Module, b.Module) })
	return files, nil
}

func compileCommandsAt(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, "compile_commands.json")
	}
	return path
}

func inFolder(folder, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return resolve(folder + string(filepath.Separator) + path)
}

func readCompileCommands(path string) (entries []compileCommand, err error) {
	text, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	if err = json.Unmarshal([]byte(text), &entries); err == nil {
		return entries, nil
	}
	offset, cause := int64(0), err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if shape, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, cause = shape.Offset, "unexpected "+shape.Value
	}
	before := text[:min(int(offset), len(text))]
	return nil, fmt.Errorf("%s:%d:%d: not a compilation database: %s",
		path, strings.Count(before, "\n")+1, max(len(before)-strings.LastIndexByte(before, '\n')-1, 1), cause)
}

var (
	// The flags that change what the source means, or let it compile as -Wno-int-conversion does, with their value
	// in the next word or attached.
	keptWithValue = []string{
		"-I", "-D", "-U", "-F", "-x", "-include", "-imacros", "-isystem", "-iquote", "-idirafter", "-iframework",
		"-isysroot", "--sysroot", "-target", "-arch", "--std",
	}
	kept = regexp.MustCompile(`^(-[IDUFOxfm]|-i(nclude|macros|system|quote|dirafter|framework|sysroot)|--?std(lib)?=|` +
		`--(sysroot|target|gcc-toolchain|gcc-install-dir)=|-nostd(lib)?inc|-(pthread|ansi|undef|trigraphs)$|-Wno-[\w+=-]+$|-Wp,-[DU][^,]*(,-[DU][^,]*)*$)`)
	// Of those, the ones that load code, write files, or add code that the source does not have.
	dropped = regexp.MustCompile(`^-f(no-)?(.*plugin|.*lto|.*profile|.*coverage|sanitize|xray|time-|stack-usage|save-|optimization-record|` +
		`crash-|proc-stat|.*modules?\b|syntax-only|dump|.*diagnostics|embed|whole-program|use-ld|pch|driver-only|gen-|emit-)|^-include-pch|^-m(llvm|mlir)`)
	droppedWithValue = []string{
		"-o", "-MF", "-MT", "-MQ", "-MJ", "-Xclang", "-Xlinker", "-Xassembler", "-Xpreprocessor", "-Xanalyzer", "-mllvm", "-mmlir",
		"-include-pch", "-framework", "--param",
	}

	launchers     = []string{"ccache", "sccache", "distcc", "icecc"}
	crossCompiler = regexp.MustCompile(`^(\w+-[\w.-]+)-(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\w.]+)?$`)
)

// words splits the command as a shell would, but expands nothing except response files.
func (entry compileCommand) words(folder string) (words []string, err error) {
	given := entry.Arguments
	if len(given) == 0 {
		if given, err = shellquote.Split(entry.Command); err != nil {
			return nil, err
		}
	}
	for _, word := range given {
		more := []string{word}
		if name, isResponseFile := strings.CutPrefix(word, "@"); isResponseFile {
			text, err := ReadText(inFolder(folder, name))
			if err != nil {
				return nil, err
			}
			if more, err = shellquote.Split(strings.ReplaceAll(text, "\r\n", "\n")); err != nil {
				return nil, fileError(name, err)
			}
		}
		words = append(words, more...)
	}
	return words, nil
}

func (entry compileCommand) flags(folder string) (flags []string, err error) {
	words, err := entry.words(folder)
	if err != nil {
		return nil, err
	}
	program := func() string { return strings.TrimSuffix(filepath.Base(words[0]), ".exe") }
	for len(words) > 0 && slices.Contains(launchers, program()) {
		words = words[1:]
	}
	if len(words) == 0 || entry.File == "" {
		return nil, errors.New(`it needs "file", and "arguments" or "command"`)
	}
	compiler := program()
	if compiler == "cl" || compiler == "clang-cl" {
		return nil, fmt.Errorf("the flags of %s are not understood; configure the project with clang or gcc", compiler)
	}
	if strings.Contains(compiler, "++") {
		flags = append(flags, "--driver-mode=g++")
	}
	if cross := crossCompiler.FindStringSubmatch(compiler); cross != nil {
		flags = append(flags, "--target="+cross[1])
	}
	for words = words[1:]; len(words) > 0; words = words[1:] {
		switch word := words[0]; {
		case len(words) > 3 && word == "-Xclang" && words[1] == "-include": // CMake's precompiled header
			flags, words = append(flags, "-include", words[3]), words[3:]
		case len(words) > 1 && slices.Contains(keptWithValue, word):
			flags, words = append(flags, word, words[1]), words[1:]
		case len(words) > 1 && slices.Contains(droppedWithValue, word):
			words = words[1:]
		case kept.MatchString(word) && !dropped.MatchString(word):
			flags = append(flags, word)
		}
	}
	return flags, nil
}

var refusedFlag = regexp.MustCompile(`error: (?:unknown argument|unsupported option):? '([^']+)'`)

// run compiles a second time without the flags that clang refuses, which are usually GCC's.
func (c *compilation) run(ctx context.Context) ([]byte, error) {
	text, err := c.compile(ctx, c.flags)
	lines, _ := errors.AsType[complaints](err)
	flags := slices.Clone(c.flags)
	for _, line := range lines {
		if refused := refusedFlag.FindStringSubmatch(line); refused != nil && slices.Contains(flags, refused[1]) {
			flags = slices.DeleteFunc(flags, func(flag string) bool { return flag == refused[1] })
			c.warn("clang does not know " + refused[1] + ", which is left out")
		}
	}
	if len(flags) < len(c.flags) {
		text, err = c.compile(ctx, flags)
	}
	if err != nil {
		return nil, fmt.Errorf("%s failed: %w", filepath.Base(c.clang), err)
	}
	return text, nil
}

func (c *compilation) compile(ctx context.Context, flags []string) ([]byte, error) {
	source := c.source
	if source[0] == '-' || source[0] == '@' {
		source = "./" + source
	}
	scratch, err := os.MkdirTemp("", "irlog-compile-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	rulePath, _ := filepath.Abs(filepath.Join(scratch, "rule")) // clang reports a path that it cannot write
	ours := []string{"-w", "-g", "-S", "-emit-llvm", "-MD", "-MT", "module", "-MF", rulePath, "-o", "-", source}
	command := exec.CommandContext(ctx, c.clang, slices.Concat(flags, ours)...)
	command.Dir = c.folder
	text, err := runTool(command)
	rule, _ := os.ReadFile(rulePath)
	c.included = c.dependencies(string(rule))
	return text, err
}
