package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBytes limits a file, and the text that a tool makes of one.
const maxBytes = 2<<30 - 1

var errTooLarge = fmt.Errorf("larger than the limit of %d GiB for one file; split it into several", (maxBytes+1)>>30)

// Text returns the text of a file. A byte-order mark chooses UTF-8 or UTF-16, and is dropped.
func Text(data []byte) (string, error) {
	if isPlain(data) {
		return string(data), nil
	}
	var text strings.Builder
	text.Grow(len(data))
	_, err := io.Copy(&text, decoded(bytes.NewReader(data)))
	if !strings.Contains(text.String(), "\n") {
		// With lone carriage returns for line ends, the first comment would swallow the file.
		return strings.ReplaceAll(text.String(), "\r", "\n"), err
	}
	return text.String(), err
}

// isPlain reports whether a file is its own text, as nearly all are.
func isPlain(data []byte) bool { return bytes.IndexByte(data, '\n') >= 0 && data[0] < utf8.RuneSelf }

func decoded(data io.Reader) io.Reader {
	return transform.NewReader(data, unicode.BOMOverride(transform.Nop))
}

// OpenText opens a file of any size, to be read as [Text] decodes it.
func OpenText(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	return struct {
		io.Reader
		io.Closer
	}{fullReader{decoded(bufio.NewReaderSize(file, 256<<10))}, file}, nil
}

// A fullReader fills the buffer that it is given. The decoder yields 4 KB at a time, and a scanner
// searches its whole line again after each read, so a long line would take quadratic time.
type fullReader struct{ from io.Reader }

func (r fullReader) Read(buffer []byte) (int, error) {
	n, err := io.ReadFull(r.from, buffer)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	return n, err
}

// ReadText returns the text of the file at path, which must be within the size limit.
func ReadText(path string) (string, error) {
	var data bytes.Buffer
	if err := readFile(&data, path); err != nil {
		return "", fileError(path, err)
	}
	text, err := Text(data.Bytes())
	if err != nil {
		return "", fileError(path, err)
	}
	return text, nil
}

func readFile(data *bytes.Buffer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() > maxBytes {
		return errTooLarge
	}
	data.Grow(int(info.Size()) + bytes.MinRead)
	return readAll(data, file)
}

func readAll(data *bytes.Buffer, from io.Reader) error {
	n, err := data.ReadFrom(io.LimitReader(from, maxBytes+1))
	if n > maxBytes {
		return errTooLarge
	}
	return err
}

// readStream returns when ctx ends, even if the stream never does. It stops early at content that
// cannot be IR, so that an endless stream of it is not held in memory.
func readStream(ctx context.Context, open func() (io.ReadCloser, error)) ([]byte, error) {
	var data bytes.Buffer
	read := func() error {
		from, err := open()
		if err != nil {
			return err
		}
		defer from.Close()
		if _, err := data.ReadFrom(io.LimitReader(from, headBytes)); err != nil || data.Len() < headBytes {
			return err
		}
		if _, err := classify(data.Bytes(), ""); err != nil {
			return err
		}
		return readAll(&data, from)
	}
	done := make(chan error, 1)
	go func() { done <- read() }()
	select {
	case err := <-done:
		return data.Bytes(), err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
