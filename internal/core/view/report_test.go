//go:build unix

package view

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
	"github.com/irlog/irlog/internal/core/analysis"
)

func reportOf(t testing.TB, path string) []byte {
	t.Helper()
	a := must(analysis.Open(t.Context(), analysis.Options{Inputs: []string{path}}))
	defer a.Close()
	var page bytes.Buffer
	if err := Report(t.Context(), &page, a, Options{WholeProgram: true}, []string{path}); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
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

// TestReportInBrowser also takes docs/report.png, under UPDATE_DOCS=1.
func TestReportInBrowser(t *testing.T) {
	b := startBrowser(t)
	t.Chdir("../../..")
	b.open(reportOf(t, "examples/packet.ll"))
	b.gives(`texts("#list a span:first-child")`, "store\nmean\nblocks\npercent")
	b.shows(`texts("main .finding")`, "negative-size", "packet.c:16:3")
	b.shows(`await click(".line .cast", "%conv"), texts("#reason")`,
		"%conv, operand 2, is expected to be uint64_t", "The intrinsic fixes", "proposed_type(I, N, Type, /intrinsic)",
		`irlog why 'expected_type("examples/packet.ll:@store:#4", 2, T)' examples/packet.ll`)
	if os.Getenv("UPDATE_DOCS") != "" {
		b.screenshot("docs/report.png")
	}
	b.shows(`await click(".line .value", "%length"), texts("#reason")`, "%length has the type int32_t", "declares the parameter")
	b.shows(`await click(".line .cast", "%retval"), texts("#reason")`, "debug info has this type", "The value is generic32_t")
	b.gives(`await click(".heading .cast"), all(".line .cast").some((e) => e.checkVisibility())`, "false")
	b.gives(`await click(".heading .cast"), all(".line .cast").every((e) => e.checkVisibility())`, "true")
	b.gives(`await type("PER"), texts("#list a")`, "percent")
	b.shows(`await click("#list a"), texts("main")`, "udiv i32 %part, 100", "%part as uint32_t")
	b.shows(`await click("#tab-findings"), await click("main a", "in store"), texts(".target")`, "llvm.memcpy")

	b.shows(`await click("#tab-structs"), texts("main")`, "packet", "struct of 76 bytes, declared", "12int8_t[64]payload")

	const hostile = "</script><img onerror=window.broken=1 src=x>"
	b.open(reportOf(t, "internal/core/view/testdata/hostile.ll"))
	const intact = `window.broken === undefined && all("img, main code b, #reason b").length === 0`
	b.gives(`texts("#list a span:first-child")`, hostile+"\n"+`<!--<script>'\x1b[2J\u202e\xff`+"\nlist::length()")
	b.gives(`texts("h2")`, hostile)
	b.shows(`await click(".line .cast", "bold"), texts("#reason")`, `%"<b>bold</b>", operand 0`, hostile)
	b.gives(intact, "true")
	b.shows(`await click("#tab-findings"), texts("main")`, "mixed-sign", hostile)
	b.gives(intact, "true")
	b.gives(`await click("#tab-functions"), await type("<img"), texts("#list a span:first-child")`, hostile)
	b.gives(`await type("_ZN4list"), await click("#list a"), texts("h2")`, "list::length()")
	b.shows(`await click(".line .recovered", "%n ~ uint32_t"), texts("#reason")`, "a right shift fills it with zeros", "%half = lshr")
	b.shows(`await click(".line .recovered", "%p ~"), await click("#reason h3 a"), texts(".struct.target")`, "struct of 12 bytes, recovered", "32_tfield_8")
	b.gives(intact, "true")
}

// BenchmarkDuktapeInBrowser reports the processor time that the page's thread takes for each action.
func BenchmarkDuktapeInBrowser(b *testing.B) {
	page := reportOf(b, testtool.Corpus(b, "llvm22", "duktape.O2.ll"))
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
			{"reason-ms", `await click(".line .recovered")`},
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
