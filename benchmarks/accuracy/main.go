package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
)

var errUsage = errors.New("usage: accuracy IRLOG FOLDER...\n       accuracy fit [-leave-out] [-cache FOLDER] FOLDER")

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal(errUsage)
	}
	if os.Args[1] == "fit" {
		if err := fitCommand(context.Background(), os.Stdout, os.Args[2:]); err != nil {
			log.Fatal(err)
		}
		return
	}
	for _, folder := range os.Args[2:] {
		if err := report(os.Stdout, os.Args[1], folder); err != nil {
			log.Fatal(err)
		}
	}
}

// report scores every case in a folder. Fields and the published measures are taken on the erased ones.
func report(out io.Writer, irlog, folder string) error {
	cases, err := findCases(folder)
	if err != nil {
		return err
	}
	var (
		classes   = formScores{}
		fields    fieldScores
		published publishedScores
		eachCase  bytes.Buffer
	)
	for _, c := range cases {
		t, err := c.truth()
		if err != nil {
			return err
		}
		sure, guessed, err := askBoth(irlog, c.path, c.form == erased)
		if err != nil {
			return err
		}
		classes.add(c.form, t, sure, guessed)
		if c.form == erased {
			published.add(t, sure, guessed)
			fields.add(t, guessed)
			var own fieldScores
			own.add(t, guessed)
			own.print(&eachCase, c.build)
		}
	}

	fmt.Fprintf(out, "%s\n\n", folder)
	classes.print(out)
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
