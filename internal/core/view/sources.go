package view

import (
	"bytes"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/input"
)

const (
	largestSource = 64 << 20
	longestLine   = 400
)

// A stranger's IR can name any file, and a report is passed on. So a file that no checksum vouches for must look like source.
var sourceExtensions = strings.Fields(".c .h .i .inc .def .y .l .cc .cpp .cxx .c++ .hh .hpp .hxx .tcc .ipp .inl .m .mm .cu .cl .rs .zig .swift .d .f90 " +
	".glsl .hlsl .slang .vert .frag .comp .geom .tesc .tese")

type sourceFile struct{ module, path, checksum string }

// sources reads the files that debug info names.
type sources struct {
	root  input.Root
	warn  func(string)
	lines map[sourceFile][]string
}

// line returns the text at a location, or "" if its file is not at hand.
func (s *sources) line(module string, at analysis.Location) string {
	if s == nil || at.Unit != analysis.SourceLine {
		return ""
	}
	file := sourceFile{filepath.Dir(module), at.File, at.Checksum}
	lines, known := s.lines[file]
	if !known {
		lines = s.read(file)
		s.lines[file] = lines
	}
	if at.Position > uint64(len(lines)) {
		return ""
	}
	text := []rune(strings.ReplaceAll(strings.TrimSpace(lines[at.Position-1]), "\t", " "))
	if len(text) > longestLine {
		text = append(text[:longestLine], '…')
	}
	return printable.Line(string(text))
}

// read looks for a relative path in the root, and then beside the module.
func (s *sources) read(file sourceFile) []string {
	if file.checksum == "" && !slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(file.path))) {
		return nil
	}
	var changed string
	for _, path := range []string{s.root.Locate(file.path), input.Root(s.root.Locate(file.module)).Locate(file.path)} {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largestSource {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			continue
		}
		// A checkout on Windows changes the line ends, and no line.
		if !hasChecksum(data, file.checksum) && !hasChecksum(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), file.checksum) {
			changed = path
		} else if text, err := input.Text(data); err == nil {
			return strings.Split(text, "\n")
		}
	}
	if changed != "" {
		s.warn(changed + " has changed since it was compiled, so its lines are not shown")
	}
	return nil
}

func hasChecksum(data []byte, checksum string) bool {
	return checksum == "" || slices.Contains(strings.Fields(fmt.Sprintf("%x %x %x", md5.Sum(data), sha1.Sum(data), sha256.Sum256(data))), strings.ToLower(checksum))
}
