//go:build unix

package view

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
	"github.com/irlog/irlog/internal/core/analysis"
)

func reportOf(t testing.TB, o ReportOptions, paths ...string) []byte {
	t.Helper()
	a := must(analysis.Open(t.Context(), analysis.Options{Inputs: paths, NoRecovery: o.Quick}))
	defer a.Close()
	var page bytes.Buffer
	o.Arguments = paths
	if err := Report(t.Context(), &page, a, o); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

// compile makes IR from the C files of testdata, in a new current folder.
func compile(t *testing.T, flags ...string) {
	t.Helper()
	clang, folder := testtool.Find(t, "clang-22", "clang"), t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	if out, err := exec.Command(clang, append(flags, "-w", "-fno-discard-value-names", "list.c", "other.c")...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// shows checks that the value of an expression has each of the texts.
func (b *browser) shows(expression string, texts ...string) {
	b.t.Helper()
	got := b.evaluate(expression)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			b.t.Errorf("%s\nlacks %q:\n%s", expression, text, got)
		}
	}
}

func (b *browser) gives(expression, want string) {
	b.t.Helper()
	if got := b.evaluate(expression); got != want {
		b.t.Errorf("%s\ngot  %q\nwant %q", expression, got, want)
	}
}

func TestWorkingInTheReport(t *testing.T) {
	shared := startBrowser(t)
	compile(t, "-g", "-S", "-emit-llvm")
	declared := reportOf(t, ReportOptions{}, "list.ll", "other.ll")
	for name, steps := range map[string]func(b *browser){
		"a finding has its severity, its confidence and its path": func(b *browser) {
			b.shows(`await click("#tab-findings"), await click("main a", "in fill"), texts("#reason")`,
				"negative-size", "warning", "high confidence", "list.c:28", "read(0, &length, sizeof length);", "list.c:23")
			b.shows(`texts(".target")`, "llvm.memcpy")
			b.shows(`await click("#reason .path a"), texts("h2, .target, #reason li[aria-current]")`, "receive", "@read", "list.c:28")
		},
		"Back keeps the filter and the place": func(b *browser) {
			const top = `all("main a").find((a) => a.textContent.includes("make_22")).getBoundingClientRect().top`
			before := b.evaluate(`await click("#tab-findings"), await type("make_"), all("main")[0].scrollTop = 600, await drawn(), ` + top)
			b.gives(`await click("main a", "make_22"), texts("h2")`, "make_22")
			b.gives(`await back(), all("#search")[0].value + " " + all("main a").length`, "make_ 20")
			b.gives(top, before)
			b.shows(`document.activeElement.textContent`, "make_22")
		},
		"a reason names what is involved": func(b *browser) {
			b.shows(`await show("sum"), await click(".line .value", "%length:"), texts("#reason")`, "node.length")
			b.shows(`await click(".line .value", "%call:"), texts("#reason")`, "%call is int32_t", "sum", `irlog why 'value_type("list.ll:@sum:#`)
			b.shows(`await show("functions"), await click(".line .cast"), texts("#reason")`, "converted from int32_t to uint32_t", "without being asked", "functions", "count")
		},
		"a callee leads to its function and its callers": func(b *browser) {
			b.gives(`await show("sum_all"), await click(".line a", "@sum"), texts("h2")`, "sum")
			b.gives(`texts(".callers a")`, "sum\nsum_all")
			b.shows(`await click(".callers a", "sum_all"), texts("h2, .target")`, "sum_all", "call i32 @sum")
		},
		"the address reopens a line": func(b *browser) {
			b.load(b.evaluate(`await show("sum"), await click(".line", "add nsw"), location.href`))
			b.shows(`texts("h2, .target")`, "sum\n", "add nsw")
		},
		"a struct has its evidence, its uses and its pointers": func(b *browser) {
			b.shows(`await show("sum_all"), await click(".line .value", "%list:"), await click("#reason h3 a"), texts("main")`,
				"declared struct of 48 bytes", "12int8_t[32]text", "debug info", "The field next of node", "The parameter list in sum_all")
			b.shows(`await click(".fields a", "length"), texts("#reason")`, "length at offset 8 is int32_t", "sum list.c:15")
			b.gives(`await click("#reason li a", "sum"), texts("h2")`, "sum")
		},
		"a type leads to its own struct, also through a typedef": func(b *browser) {
			b.shows(`await show("weigh"), await click(".line .value", "%n:"), await click("#reason h3 a"), texts(".fields")`, "weight")
			b.shows(`await show("sum"), await click(".line .value", "%at: cursor"), await click("#reason h3 a"), texts(".fields")`, "next")
		},
		"Enter opens the function of that exact name": func(b *browser) {
			b.press("/", "sum_all", "Enter", "/", "sum", "Enter")
			b.gives(`texts("h2")`, "sum")
			b.press("/", "functions", "Enter")
			b.gives(`texts("h2")`, "functions") // not a_function_..., nor the first that matches
		},
		"a function may have the name of a view": func(b *browser) {
			named := b.evaluate(`await show("functions"), location.href`)
			b.load(strings.Split(named, "#")[0] + "#functions")
			b.gives(`texts("h2")`, "fill")
			b.load(named)
			b.gives(`texts("h2")`, "functions")
			b.load(named + "_missing")
			b.gives(`texts("main")`, "This report has no function named functions_missing.")
		},
		"a quick report says what it lacks": func(b *browser) {
			b.open(reportOf(b.t, ReportOptions{Options: Options{Quick: true}}, "list.ll"))
			b.gives(`texts("#tab-findings")`, "Findings not computed")
			b.shows(`await click("#tab-findings"), texts("main")`, "were not computed")
		},
		"the keyboard is enough": func(b *browser) {
			const focus = `document.activeElement.id`
			b.press("/", "functions", "ArrowDown", "Enter")
			b.gives(focus, "title")
			b.press("ArrowDown")
			b.gives(focus, "line-0")
			b.press("Tab", "Enter")
			b.shows(focus+` + texts("#reason h3")`, "reason", "%count is int32_t")
			b.press("Escape")
			b.gives(focus+` + " " + all("#reason")[0].hidden`, "note-0-0 true")
		},
		"nothing is cut off at 800 px": func(b *browser) {
			b.resize(800)
			defer b.resize(1280)
			const cut = `all("html, header, #sidebar, #list, #list *, main, #reason").filter((e) => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > 800).map((e) => e.outerHTML)`
			for _, steps := range []string{`await click(".finding")`, `await click("#tab-findings")`, `await click("#tab-structs"), await click("#list a")`} {
				b.gives(steps+", "+cut, "")
			}
		},
		"the title names the function": func(b *browser) {
			b.gives(`await show("weigh"), document.title`, "weigh · list.ll and 1 more · irlog")
		},
		"source lines stand above their instructions": func(b *browser) {
			b.shows(`await show("fill"), all(".chunk .source").map((e) => e.textContent + e.nextSibling.textContent)`, "list.c:22if (length <= 32)", "list.c:23memcpy(")
		},
	} {
		t.Run(name, func(t *testing.T) {
			shared.t = t
			shared.open(declared)
			steps(shared)
		})
	}
}

func TestReportOnABinary(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the compiler makes no x86-64 ELF here")
	}
	b := startBrowser(t)
	compile(t, "-shared", "-fPIC", "-s", "-o", "list.so")
	b.open(reportOf(t, ReportOptions{}, "list.so"))
	b.gives(`await show("sum"), all(".instruction .position").every((e) => /^[0-9a-f]{4}$/.test(e.textContent))`, "true")
	b.shows(`await click(".header .value"), await click("#reason h3 a"), texts("main")`, "recovered struct", "field_8", "Pointed to by")
	b.shows(`await click(".fields a", "field_8"), texts("#reason")`, "sum list.so+0x")
}

func TestOnlyTheSourceThatWasCompiledIsShown(t *testing.T) {
	compile(t, "-g", "-S", "-emit-llvm")
	const line = "return n-\\u003eweight"
	source := must(os.ReadFile("other.c"))
	for _, c := range []struct {
		text, warning string
		noSource      bool
	}{
		{text: string(source)},
		{text: strings.ReplaceAll(string(source), "\n", "\r\n")},
		{text: string(source), noSource: true},
		{text: string(source) + "// edited\n", warning: "other.c has changed since it was compiled"},
	} {
		var warnings string
		if err := os.WriteFile("other.c", []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
		page := reportOf(t, ReportOptions{NoSource: c.noSource, Warn: func(message string) { warnings += message }}, "other.ll")
		if shown := bytes.Contains(page, []byte(line)); shown != (c.warning == "" && !c.noSource) || !strings.Contains(warnings, c.warning) {
			t.Errorf("%+v: shown is %v, with the warnings %q", c, shown, warnings)
		}
	}
	// Without a checksum, IR cannot draw a file that is no source into the page.
	unchecked := regexp.MustCompile(`, checksumkind: [^)]*`).ReplaceAll(must(os.ReadFile("other.ll")), nil)
	for name, want := range map[string]bool{"copy.c": true, "secret": false} {
		if err := errors.Join(os.WriteFile(name, source, 0o644), os.WriteFile("a.ll", bytes.ReplaceAll(unchecked, []byte("other.c"), []byte(name)), 0o644)); err != nil {
			t.Fatal(err)
		}
		if shown := bytes.Contains(reportOf(t, ReportOptions{}, "a.ll"), []byte(line)); shown != want {
			t.Errorf("%s: shown is %v", name, shown)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	b := startBrowser(t)
	const hostile = "</script><img onerror=window.broken=1 src=x>"
	b.open(reportOf(t, ReportOptions{}, "testdata/hostile.ll"))
	const intact = `window.broken === undefined && all("img, main code b, #reason b").length === 0`
	b.gives(`texts("#list .name")`, hostile+"\n"+`<!--<script>'\x1b[2J\u202e\xff`+"\nlist::length()")
	b.gives(`texts("h2")`, hostile)
	b.shows(`await click(".line .value", "bold"), texts("#reason")`, `%"<b>bold</b>" is number32_t`, "sign", hostile)
	b.gives(intact, "true")
	b.gives(`await click(".callers a"), await click(".line a"), texts("h2")`, hostile)
	b.gives(`await type("_ZN4list"), await click("#list a"), texts("h2")`, "list::length()")
	b.shows(`await click(".line .value", "%n: uint32_t"), texts("#reason")`, "a right shift fills it with zeros", "%half")
	b.gives(intact, "true")
}

// TestReportOfTheExample also takes docs/report.png, under UPDATE_DOCS=1.
func TestReportOfTheExample(t *testing.T) {
	b := startBrowser(t)
	t.Chdir("../../..")
	b.open(reportOf(t, ReportOptions{}, "examples/packet.ll"))
	b.shows(`await click(".line .cast", "%length"), texts("#reason")`, "converted from int32_t to uint64_t")
	if os.Getenv("UPDATE_DOCS") != "" {
		b.screenshot("docs/report.png")
	}
	b.shows(`await click(".heading .use"), await click(".line .use", "%conv"), await click("#reason summary"), texts("#reason")`, "proposed_type(I, N, Type, /intrinsic)")
	b.gives(`await click(".heading .cast"), all(".line .cast").some((e) => e.checkVisibility())`, "false")
	b.gives(`await click(".heading .cast"), all(".line .cast").every((e) => e.checkVisibility())`, "true")
}

// BenchmarkDuktapeInBrowser reports the processor time that the page's thread takes for each action.
func BenchmarkDuktapeInBrowser(b *testing.B) {
	page := reportOf(b, ReportOptions{}, testtool.Corpus(b, "llvm22", "duktape.O2.ll"))
	browser := startBrowser(b)
	browser.call("Performance.enable", `{"timeDomain": "threadTicks"}`, nil)
	busy := func() (milliseconds float64) {
		var reply struct {
			Metrics []struct {
				Name  string
				Value float64
			}
		}
		browser.call("Performance.getMetrics", "{}", &reply)
		for _, m := range reply.Metrics {
			if m.Name == "TaskDuration" {
				milliseconds = 1000 * m.Value
			}
		}
		return milliseconds
	}
	const largest = `index.functions.reduce((a, f) => (f.instructions > a.instructions ? f : a))`
	for b.Loop() {
		browser.open(page)
		b.ReportMetric(busy(), "load-ms")
		for _, action := range [][2]string{
			{"search-ms", `await type("duk_")`},
			{"largest-function-ms", `await click("#list a", ` + largest + `.name)`},
			{"reason-ms", `await click(".line .value")`},
			{"structs-ms", `await click("#tab-structs")`},
		} {
			before := busy()
			browser.evaluate(action[1])
			b.ReportMetric(busy()-before, action[0])
		}
	}
	b.ReportMetric(float64(len(page))/1e6, "MB")
	b.ReportMetric(must(strconv.ParseFloat(browser.evaluate(largest+".instructions"), 64)), "largest-instructions")
}
