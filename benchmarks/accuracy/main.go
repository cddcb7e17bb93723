package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: accuracy IRLOG FOLDER...")
	}
	for _, folder := range os.Args[2:] {
		if err := report(os.Stdout, os.Args[1], folder); err != nil {
			log.Fatal(err)
		}
	}
}

// report scores every case in a folder: NAME.truth, with NAME.compiled.ll and NAME.erased.ll.
func report(out io.Writer, irlog, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var (
		compiled, erased = classScores{}, classScores{}
		fields           fieldScores
		published        publishedScores
		eachCase         bytes.Buffer
	)
	for _, entry := range entries {
		name, isCase := strings.CutSuffix(entry.Name(), ".truth")
		if !isCase {
			continue
		}
		stem := filepath.Join(folder, name)
		t, err := readTruth(stem + ".truth")
		if err != nil {
			return err
		}
		sure, guessed, err := askBoth(irlog, stem+".compiled.ll", false)
		if err != nil {
			return err
		}
		compiled.add(t, sure, guessed, false)
		if sure, guessed, err = askBoth(irlog, stem+".erased.ll", true); err != nil {
			return err
		}
		erased.add(t, sure, guessed, true)
		published.add(t, sure, guessed)
		fields.add(t, guessed)
		var own fieldScores
		own.add(t, guessed)
		own.print(&eachCase, name)
	}
	if eachCase.Len() == 0 {
		return fmt.Errorf("%s holds no .truth file; build-corpus makes them", folder)
	}

	fmt.Fprintf(out, "%s\n\n                        slots  baseline  accuracy  coverage precision\n", folder)
	compiled.print(out, "compiled")
	erased.print(out, "erased")
	fmt.Fprintf(out, "\n%s\n%s", fieldsHeading, &eachCase)
	fields.print(out, "erased all")
	fmt.Fprintf(out, "\n%s\n", publishedHeading)
	published.print(out, "erased all")
	_, err = fmt.Fprint(out, "Erased IR keeps function boundaries, signatures and widths, so it is easier than the papers' machine code.\n\n")
	return err
}

func askBoth(irlog, input string, withFields bool) (sure, guessed answers, err error) {
	if sure, err = ask(irlog, input, false, false); err == nil {
		guessed, err = ask(irlog, input, true, withFields)
	}
	return sure, guessed, err
}
