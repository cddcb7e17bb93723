package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"
)

// prepare gives every command the same manners.
func prepare(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError = onUsageError
		command.HideHelpCommand = true // or an input named h would print the help
		if command.Action == nil {
			command.Action = wantCommand
		}
		for _, flag := range command.Flags {
			if list, ok := flag.(*cli.StringSliceFlag); ok {
				list.KeepSpace = true
			}
		}
		prepare(command.Subcommands)
	}
}

// usageError is an error in the command line, with the way to the help.
func usageError(c *cli.Context, message string) error {
	return fmt.Errorf("%s; see %s --help", message, c.Command.HelpName)
}

func onUsageError(c *cli.Context, err error, _ bool) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return usageError(c, err.Error())
	}
	var known []string
	for _, flag := range c.Command.Flags {
		known = append(known, "--"+flag.Names()[0])
	}
	return usageError(c, "unknown flag --"+name+suggestion("--"+name, known))
}

// wantCommand is the action of a command that only groups others.
func wantCommand(c *cli.Context) error {
	var known []string
	for _, command := range c.Command.VisibleCommands() {
		known = append(known, command.Name)
	}
	if !c.Args().Present() {
		return usageError(c, "name a command: "+strings.Join(known, ", "))
	}
	return usageError(c, fmt.Sprintf("unknown command %q%s", c.Args().First(), suggestion(c.Args().First(), known)))
}

func suggestion(typed string, known []string) string {
	best, fewestEdits := "", 3
	for _, name := range known {
		if edits := smetrics.WagnerFischer(typed, name, 1, 1, 1); edits < fewestEdits {
			best, fewestEdits = " (did you mean "+name+"?)", edits
		}
	}
	return best
}

// flagsFirst reorders a command line as the cli package needs it: the command, its flags, and then
// its arguments. Otherwise a flag after an argument would silently become an argument.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	var flags, positional []string
	path, command := args[:1:1], &cli.Command{Subcommands: app.Commands}
	for i := 1; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			positional, i = append(positional, args[i+1:]...), len(args)
		case len(arg) > 1 && arg[0] == '-':
			flags = append(flags, arg)
			if takesValue(command, strings.TrimLeft(arg, "-")) {
				if i++; i == len(args) {
					return nil, fmt.Errorf("the flag %s needs a value", arg)
				}
				flags = append(flags, args[i])
			}
		case len(positional) == 0 && command.Command(arg) != nil:
			path, command = append(path, arg), command.Command(arg)
		case arg == "help" && len(positional) == 0 && len(command.Subcommands) > 0:
			flags = append(flags, "--help")
		default:
			positional = append(positional, arg)
		}
	}
	switch {
	case len(positional) > 0 && len(command.Subcommands) > 0:
		flags = nil // the unknown command is the fault to report
	case slices.Contains(flags, "--help") || slices.Contains(flags, "-h"):
		positional = nil // or the first would be taken for a topic
	}
	if len(positional) > 0 {
		flags = append(flags, "--")
	}
	return slices.Concat(path, flags, positional), nil
}

// takesValue reports whether a command, or one below it, has a flag of that name with a value.
func takesValue(command *cli.Command, name string) bool {
	for _, flag := range command.Flags {
		if valued, ok := flag.(cli.DocGenerationFlag); ok && slices.Contains(flag.Names(), name) {
			return valued.TakesValue()
		}
	}
	return slices.ContainsFunc(command.Subcommands, func(sub *cli.Command) bool { return takesValue(sub, name) })
}
