package input

import (
	"bytes"
	"io"
	"os"
	"regexp"
)

var textInput = regexp.MustCompile(`(?m)^(; ModuleID|source_filename|target (datalayout|triple)|define |declare |\s*OpCapability )`)

// IsInputFile reports whether a file holds a program, whatever its name, so that nothing is written over it.
func IsInputFile(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := OpenText(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, headBytes)) // what could be read decides
	for _, signature := range signatures {
		if bytes.HasPrefix(head, []byte(signature.magic)) {
			return true
		}
	}
	return textInput.Match(head)
}
