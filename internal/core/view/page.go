package view

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
)

//go:embed page
var page embed.FS

// scripts are the files of the page's one script, each after those that it needs as it loads.
var scripts = strings.Fields("data address elements sidebar panel functions findings structs navigation keys")

// A content is what fills the page's template.
type content struct {
	Title  string
	Index  index
	Bodies []body
	Uses   []structUses
}

func (c content) write(out io.Writer) error {
	script := "\"use strict\";\n"
	for _, name := range scripts {
		script += pageFile(name + ".js")
	}
	style := pageFile("report.css")
	return template.Must(template.New("").Parse(pageFile("report.html"))).Execute(out, struct {
		content
		Policy string
		Style  template.CSS
		Script template.JS
	}{c, "default-src 'none'; script-src " + policyHash(script) + "; style-src " + policyHash(style), template.CSS(style), template.JS(script)})
}

// pageFile drops carriage returns, as a browser does before it hashes. A checkout on Windows has them.
func pageFile(name string) string {
	data, _ := page.ReadFile("page/" + name) // the tests open every file
	return string(bytes.ReplaceAll(data, []byte("\r"), nil))
}

func policyHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
