package check

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// mostOrigins keeps the result at an allocator that a whole program shares within what viewers accept.
const mostOrigins = 100

// rootID names the folder that relative locations start from.
const rootID = "%SRCROOT%"

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	Bases   map[string]sarifArtifact `json:"originalUriBaseIds"`
	Results []sarifResult            `json:"results"`
}

type sarifArtifact struct {
	URI  string `json:"uri"`
	Base string `json:"uriBaseId,omitempty"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version,omitempty"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID               string       `json:"id"`
	ShortDescription sarifMessage `json:"shortDescription"`
	Help             sarifMessage `json:"help"`
	Default          struct {
		Level string `json:"level"`
	} `json:"defaultConfiguration"`
}

type sarifMessage struct {
	Text string `json:"text"`
}

type sarifResult struct {
	RuleID       string            `json:"ruleId"`
	RuleIndex    int               `json:"ruleIndex"`
	Level        string            `json:"level"`
	Message      sarifMessage      `json:"message"`
	Locations    []sarifLocation   `json:"locations"`
	Related      []sarifLocation   `json:"relatedLocations,omitempty"`
	CodeFlows    []sarifCodeFlow   `json:"codeFlows,omitempty"`
	Fingerprints map[string]string `json:"partialFingerprints"`
	Properties   struct {
		Confidence string `json:"confidence"`
	} `json:"properties"`
}

type sarifCodeFlow struct {
	Threads []sarifThreadFlow `json:"threadFlows"`
}

type sarifThreadFlow struct {
	Steps []sarifStep `json:"locations"`
}

type sarifStep struct {
	Location sarifLocation `json:"location"`
}

type sarifLocation struct {
	ID       int `json:"id,omitempty"`
	Physical struct {
		Artifact sarifArtifact `json:"artifactLocation"`
		Address  *sarifAddress `json:"address,omitempty"`
		Region   *sarifRegion  `json:"region,omitempty"`
	} `json:"physicalLocation"`
	Logical []sarifFunction `json:"logicalLocations,omitempty"`
	Message *sarifMessage   `json:"message,omitempty"`
}

type sarifAddress struct {
	Absolute uint64 `json:"absoluteAddress"`
}

type sarifRegion struct {
	StartLine   uint64 `json:"startLine,omitempty"`
	StartColumn int    `json:"startColumn,omitempty"`
	ByteOffset  uint64 `json:"byteOffset,omitempty"`
}

type sarifFunction struct {
	Name      string `json:"fullyQualifiedName"`
	Decorated string `json:"decoratedName"`
	Kind      string `json:"kind"`
}

// WriteSARIF writes the findings as one SARIF 2.1.0 log. Checks are those that were run, and root is
// the folder that relative locations start from.
func WriteSARIF(out io.Writer, version, root string, checks []Description, findings []Finding) error {
	run := sarifRun{Results: []sarifResult{}, Bases: map[string]sarifArtifact{rootID: {URI: strings.TrimSuffix(artifactOf(root).URI, "/") + "/"}}}
	driver := &run.Tool.Driver
	*driver = sarifDriver{Name: "irlog", Version: version, Rules: []sarifRule{}}
	ruleIndex := func(check Description) int {
		id := printable.UTF8(check.Name)
		if i := slices.IndexFunc(driver.Rules, func(r sarifRule) bool { return r.ID == id }); i >= 0 {
			return i
		}
		summary := cmp.Or(check.Summary, check.Name)
		rule := sarifRule{ID: id, ShortDescription: plainText(summary), Help: plainText(cmp.Or(check.Help, summary))}
		rule.Default.Level = check.Severity
		driver.Rules = append(driver.Rules, rule)
		return len(driver.Rules) - 1
	}
	for _, check := range checks {
		ruleIndex(check)
	}
	seen := map[identity]int{}
	for _, f := range findings {
		id := entryOf(f).identity
		seen[id]++
		result := sarifResult{
			RuleID: id.Check, RuleIndex: ruleIndex(Description{Name: f.Check, Severity: f.Severity}), Level: f.Severity,
			Message: plainText(cmp.Or(f.Message, f.Check)), Locations: []sarifLocation{locationOf(f.Place)},
			Fingerprints: map[string]string{"irlog/v1": fmt.Sprintf("%x:%d", sha256.Sum256(fmt.Appendf(nil, "%q", id)), seen[id])},
		}
		for i, origin := range f.Origins[:min(len(f.Origins), mostOrigins)] {
			related := locationOf(origin)
			related.ID = i + 1
			result.Related = append(result.Related, related)
		}
		result.Properties.Confidence, result.CodeFlows = f.Confidence, codeFlowsOf(f.Path)
		run.Results = append(run.Results, result)
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}})
}

func codeFlowsOf(path []Step) []sarifCodeFlow {
	if len(path) == 0 {
		return nil
	}
	var thread sarifThreadFlow
	for _, step := range path {
		location, note := locationOf(step.Place), plainText(step.Note)
		location.Message = &note
		thread.Steps = append(thread.Steps, sarifStep{location})
	}
	return []sarifCodeFlow{{Threads: []sarifThreadFlow{thread}}}
}

// In SARIF, braces mark a placeholder and [text](target) a link.
var (
	escapeBraces   = strings.NewReplacer("{", "{{", "}", "}}")
	escapeBrackets = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)
)

func plainText(text string) sarifMessage {
	if text = printable.UTF8(text); strings.Contains(text, "](") {
		text = escapeBrackets.Replace(text)
	}
	return sarifMessage{escapeBraces.Replace(text)}
}

func locationOf(p Place) sarifLocation {
	var location sarifLocation
	location.Physical.Artifact = artifactOf(p.File)
	// Lines of bitcode and words of assembly are those of a translation, not of the file.
	switch extension := strings.ToLower(path.Ext(p.File)); {
	case p.Unit == analysis.Address:
		location.Physical.Address = &sarifAddress{p.Position}
	case p.Position == 0, extension == ".bc", p.Unit == analysis.Word && extension == ".spvasm":
	case p.Unit == analysis.Word:
		location.Physical.Region = &sarifRegion{ByteOffset: 4 * p.Position}
	default:
		location.Physical.Region = &sarifRegion{StartLine: p.Position, StartColumn: p.Column}
	}
	if p.Function != "-" {
		location.Logical = []sarifFunction{{Name: printable.UTF8(p.Demangled()), Decorated: printable.UTF8(p.Function), Kind: "function"}}
	}
	return location
}

var windowsPath = regexp.MustCompile(`^[A-Za-z]:[\\/]`)

// artifactOf takes a path of any system, since debug info may come from another machine.
func artifactOf(file string) sarifArtifact {
	if windowsPath.MatchString(file) {
		file = "/" + strings.ReplaceAll(file, `\`, "/")
	}
	uri := url.URL{Path: path.Clean(filepath.ToSlash(file))}
	if !path.IsAbs(uri.Path) {
		return sarifArtifact{uri.String(), rootID}
	}
	uri.Scheme = "file"
	return sarifArtifact{URI: uri.String()}
}
