package input

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var toolVersion = regexp.MustCompile(`version (\d+)`)

// newestTool returns the program that an environment variable names, or else whichever of NAME
// and NAME-N on PATH has the highest version.
func newestTool(name, variable string) (string, error) {
	if chosen := os.Getenv(variable); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("$%s is %s, which cannot be run", variable, chosen)
		}
		return filepath.Abs(path)
	}
	best, newest := "", 0
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(folder) // PATH may list folders that do not exist
		for _, entry := range entries {
			suffix, matches := strings.CutPrefix(strings.TrimSuffix(entry.Name(), ".exe"), name+"-")
			if version, err := strconv.Atoi(suffix); matches && err == nil && version > newest {
				if path, err := exec.LookPath(entry.Name()); err == nil {
					best, newest = path, version
				}
			}
		}
	}
	if path, err := exec.LookPath(name); err == nil && (best == "" || versionOf(path) > newest) {
		best = path
	}
	if best == "" {
		return "", fmt.Errorf("%s is not on PATH; install LLVM (apt install llvm clang, brew install llvm) or set $%s", name, variable)
	}
	return best, nil
}

func versionOf(tool string) (version int) {
	banner, _ := exec.Command(tool, "--version").Output() // a tool that will not say counts as the oldest
	if match := toolVersion.FindSubmatch(banner); match != nil {
		version, _ = strconv.Atoi(string(match[1]))
	}
	return version
}

func findDisassembler() func() (string, error) {
	return sync.OnceValues(func() (string, error) { return newestTool("llvm-dis", "IRLOG_LLVM_DIS") })
}

// runTool returns what a program prints. If it fails, the error is its complaints alone: LLVM's
// tools follow them with a stack dump.
func runTool(command *exec.Cmd) ([]byte, error) {
	var printed, stderr bytes.Buffer
	command.Stderr = &stderr
	pipe, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, err
	}
	if err := readAll(&printed, pipe); err != nil {
		_, _ = command.Process.Kill(), command.Wait()
		return nil, err
	}
	if err = command.Wait(); err == nil {
		return printed.Bytes(), nil
	}
	var all complaints
	for line := range strings.Lines(stderr.String()) {
		if strings.Contains(strings.ToLower(line), "error: ") {
			all = append(all, strings.TrimSpace(line))
		}
	}
	if len(all) == 0 {
		return nil, err
	}
	return nil, all
}

// complaints are the lines of error that a tool printed. The first stands for them all.
type complaints []string

func (c complaints) Error() string { return c[0] }

var producerAndReader = regexp.MustCompile(`Producer: '[A-Z_]*(\d+)[^']*' Reader: 'LLVM (\d+)`)

func disassemble(ctx context.Context, tool string, bitcode []byte) ([]byte, error) {
	command := exec.CommandContext(ctx, tool, "-o", "-")
	command.Stdin = bytes.NewReader(bitcode)
	text, err := runTool(command)
	if err == nil {
		return text, nil
	}
	if versions := producerAndReader.FindStringSubmatch(err.Error()); versions != nil {
		producer, _ := strconv.Atoi(versions[1])
		if reader, _ := strconv.Atoi(versions[2]); producer > reader {
			return nil, fmt.Errorf("this bitcode is from LLVM %d, newer than %s (LLVM %d); install llvm-dis-%[1]d, name one in $IRLOG_LLVM_DIS, or compile to text with -S -emit-llvm",
				producer, tool, reader)
		}
	}
	_, complaint, _ := strings.Cut(err.Error(), "error: ")
	return nil, fmt.Errorf("%s cannot read this bitcode, which is damaged or from a newer LLVM: %s", filepath.Base(tool), cmp.Or(complaint, err.Error()))
}

var assemblerPlace = regexp.MustCompile(`^error: (\d+): (\d+): (.*)`)

// assemble returns errors that name the module, because the assembler gives a line and a column.
func assemble(ctx context.Context, module, text string) ([]byte, error) {
	tool, err := exec.LookPath("spirv-as")
	if err != nil {
		return nil, fmt.Errorf("%s: spirv-as is not on PATH; install SPIRV-Tools (apt install spirv-tools, brew install spirv-tools)", module)
	}
	// Without a target, newer releases obey a "; Version:" comment, which hand-edited files leave stale.
	command := exec.CommandContext(ctx, tool, "--preserve-numeric-ids", "--target-env", "spv1.6", "-o", "-", "-")
	command.Stdin = strings.NewReader(text)
	binary, err := runTool(command)
	if err == nil {
		return binary, nil
	}
	if place := assemblerPlace.FindStringSubmatch(err.Error()); place != nil {
		return nil, fmt.Errorf("%s:%s:%s: %s", module, place[1], place[2], place[3])
	}
	return nil, fmt.Errorf("%s: spirv-as: %w", module, err)
}
