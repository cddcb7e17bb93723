// Package suggest finds the name that a user may have meant.
package suggest

import "github.com/xrash/smetrics"

// Nearest returns " (did you mean NAME?)" for the known name that is fewest edits away, or "" if none is near.
func Nearest(typed string, known []string) string {
	best, fewestEdits := "", 3
	for _, name := range known {
		if edits := smetrics.WagnerFischer(typed, name, 1, 1, 1); edits < fewestEdits {
			best, fewestEdits = " (did you mean "+name+"?)", edits
		}
	}
	return best
}
