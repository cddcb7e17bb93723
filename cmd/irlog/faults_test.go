//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/base/testtool"
)

// A project is a folder with inputs in src, and a database, on which the real command runs.
type project struct {
	*testing.T

	folder string
}

const modulesInProject = 24

func newProject(t *testing.T) project {
	t.Parallel()
	p := project{t, t.TempDir()}
	p.check(os.Mkdir(p.path("src"), 0o755))
	return p
}

func (p project) path(name string) string { return filepath.Join(p.folder, name) }

func (p project) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// write fills src with modules of the given number of instructions, which pack poorly.
func (p project) write(instructions int) {
	for module := range modulesInProject {
		text := []byte("define i64 @f(i64 %v0) {\n")
		for i := 1; i < instructions; i++ {
			text = fmt.Appendf(text, "  %%v%d = sdiv i64 %%v%d, %d\n", i, i-1, uint64(i*instructions+module)*0x9e3779b97f4a7c15>>2)
		}
		p.check(os.WriteFile(p.path(fmt.Sprintf("src/m%02d.ll", module)), append(text, "  ret i64 %v0\n}\n"...), 0o644))
	}
}

func (p project) command(args ...string) (*exec.Cmd, *bytes.Buffer) {
	var printed bytes.Buffer
	command := exec.CommandContext(p.Context(), "irlog", args...)
	command.Dir, command.Stdout, command.Stderr = p.folder, &printed, &printed
	command.Env = append(os.Environ(), "IRLOG_DB=db")
	return command, &printed
}

// want runs irlog, which must end with the given status and print the given text.
func (p project) want(status int, text string, args ...string) string {
	p.Helper()
	command, printed := p.command(args...)
	_ = command.Run()
	if command.ProcessState.ExitCode() != status || !strings.Contains(printed.String(), text) {
		p.Fatalf("irlog %v: want status %d and %q, got %v:\n%s", args, status, text, command.ProcessState, printed)
	}
	return printed.String()
}

// await returns true once a file appears, or false if done is closed first.
func (p project) await(pattern string, done <-chan struct{}) bool {
	for {
		if found, _ := filepath.Glob(p.path(pattern)); len(found) > 0 {
			return true
		}
		select {
		case <-done:
			return false
		case <-time.After(200 * time.Microsecond):
		}
	}
}

func (p project) databaseBytes() (total int64) {
	p.check(filepath.Walk(p.path("db"), func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			total += info.Size()
		}
		return err
	}))
	return total
}

// wantWhole checks that the database opens by itself, and that each module is one of the versions written.
func (p project) wantWhole(atLeast int, sizes map[string]bool) {
	p.Helper()
	p.want(0, " 0 damaged", "db", "verify")
	rows := strings.Split(strings.TrimSpace(p.want(0, "", "db", "info", "--format", "tsv")), "\n")[1:]
	for _, row := range rows {
		if !sizes[strings.Split(row, "\t")[2]] {
			p.Fatalf("no such module was written: %s", row)
		}
	}
	if len(rows) < atLeast {
		p.Fatalf("%d modules are left of %d", len(rows), atLeast)
	}
}

func TestKillAtAnyMoment(t *testing.T) {
	p := newProject(t)
	sizes, published := map[string]bool{}, 0
	// Each file marks a stage: creation, writing, writing a table, and reclaiming space.
	stages := []string{"db/IRLOG", "db/data-1.new", "db/dirty", "db/data-*/*.mem", "db/data-*.new", "db/data-*.new/*.sst", "db/catalogue.new"}
	for round := range 2 * len(stages) {
		p.write(2000 + round)
		sizes[fmt.Sprint(2000+round)] = true
		command, _ := p.command("extract", "src")
		p.check(command.Start())
		done := make(chan struct{})
		go func() {
			_ = command.Wait()
			close(done)
		}()
		if p.await(stages[round%len(stages)], done) {
			time.Sleep(time.Duration(round/len(stages)) * 5 * time.Millisecond)
			_ = command.Process.Kill()
		}
		<-done
		p.wantWhole(published, sizes)
		if round >= 2 {
			p.want(0, "0 failed", "extract", "src")
			published = modulesInProject
		}
	}
	p.want(0, "0 stored", "extract", "src")
	if left, _ := filepath.Glob(p.path("db/data-*")); len(left) != 1 {
		t.Errorf("these were not cleared away: %v", left)
	}
}

// startWriter returns an extraction that holds the database until its standard input is closed.
func (p project) startWriter() (*exec.Cmd, io.Closer, *bytes.Buffer) {
	command, printed := p.command("extract", "src", "-")
	stdin, err := command.StdinPipe()
	p.check(errors.Join(err, command.Start()))
	_, err = io.WriteString(stdin, "declare void @g()\n")
	p.check(err)
	deadline := make(chan struct{})
	defer time.AfterFunc(time.Minute, func() { close(deadline) }).Stop()
	if !p.await("db/writer", deadline) {
		p.Fatal("the writer did not start")
	}
	return command, stdin, printed
}

func TestInterrupt(t *testing.T) {
	p := newProject(t)
	p.write(10)
	p.want(0, "", "extract", "src")
	p.write(11)
	command, _, printed := p.startWriter()
	p.check(command.Process.Signal(os.Interrupt))
	if _ = command.Wait(); command.ProcessState.ExitCode() != 2 || printed.String() != "irlog: interrupted\n" {
		t.Fatalf("%v: %s", command.ProcessState, printed)
	}
	p.wantWhole(modulesInProject, map[string]bool{"10": true, "11": true})
}

func TestWriterIsNamedToThoseWhoWait(t *testing.T) {
	p := newProject(t)
	p.write(10)
	command, stdin, _ := p.startWriter()
	p.want(2, fmt.Sprintf("is being written by process %d (irlog extract src -)", command.Process.Pid), "infer")
	p.check(errors.Join(stdin.Close(), command.Wait()))
	p.want(0, "25 whole", "db", "verify")
}

func TestReadersShareTheDatabase(t *testing.T) {
	p := newProject(t)
	p.write(10)
	p.want(0, "", "extract", "src")
	reader, err := store.Open(t.Context(), p.path("db"))
	p.check(err)
	defer reader.Close()
	var readers errgroup.Group
	for range 4 {
		command, _ := p.command("db", "verify")
		readers.Go(command.Run)
	}
	p.check(readers.Wait())
	p.check(os.WriteFile(p.path("db/writer"), []byte("process 1 (killed long ago)"), 0o644))
	p.want(2, "is being read by another irlog process", "extract", "src")
}

func TestDamageIsNamedAndMended(t *testing.T) {
	p := newProject(t)
	p.write(500)
	p.want(0, "", "extract", "src")
	query := []string{"query", "--format", "tsv", "value_text(V, Text)"}
	right := p.want(0, "", query...)
	logs, _ := filepath.Glob(p.path("db/data-*/*.vlog"))
	data, err := os.ReadFile(logs[0])
	p.check(err)
	clear(data[len(data)/3 : len(data)/2])
	p.check(os.WriteFile(logs[0], data, 0o644))

	p.want(2, ".ll: damaged data in ", query...)
	report := p.want(2, "irlog: module src/m", "db", "verify")
	damaged := strings.Count(report, "extract it again")
	p.want(0, fmt.Sprintf("%d stored, %d unchanged", damaged, modulesInProject-damaged), "extract", "src")
	p.want(0, " 0 damaged", "db", "verify")
	if p.want(0, "", query...) != right {
		t.Error("the mended database gives other rows")
	}
}

func TestExtractingAgainDoesNotGrowTheFolder(t *testing.T) {
	p := newProject(t)
	var first int64
	for round := range 8 {
		p.write(1000 + round)
		p.want(0, "24 stored", "extract", "src")
		if round == 0 {
			first = p.databaseBytes()
		}
		if now := p.databaseBytes(); now > 2*first+1<<20 {
			t.Fatalf("the database has grown from %d to %d bytes", first, now)
		}
	}
}

// The disk is a small tmpfs that only the script's own processes see.
func TestFullDisk(t *testing.T) {
	p := newProject(t)
	p.write(500)
	p.check(os.Mkdir(p.path("disk"), 0o755))
	onSmallDisk := func(script string) ([]byte, error) {
		command := exec.Command(testtool.Find(t, "unshare"), "--map-root-user", "--mount", "sh", "-ec", "mount -t tmpfs -o size=48m tmpfs disk\n"+script)
		command.Dir = p.folder
		return command.CombinedOutput()
	}
	if printed, err := onSmallDisk(""); err != nil {
		t.Skipf("this system gives no private mounts: %s", printed)
	}
	printed, err := onSmallDisk(`
		export IRLOG_DB=disk/db
		irlog extract src/m00.ll
		cat /dev/zero > disk/filler 2>/dev/null || true
		irlog extract src || echo "status $?"
		irlog db verify
		rm disk/filler
		irlog extract src`)
	for _, want := range []string{"is nearly full", "status 2\n1 whole, 0 damaged\n23 stored, 1 unchanged"} {
		if err != nil || !strings.Contains(string(printed), want) {
			t.Fatalf("want %q, got %v:\n%s", want, err, printed)
		}
	}
}
