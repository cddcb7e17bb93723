package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/base/suggest"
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
	return usageError(c, "unknown flag --"+name+suggest.Nearest("--"+name, known))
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
	return usageError(c, fmt.Sprintf("unknown command %q%s", c.Args().First(), suggest.Nearest(c.Args().First(), known)))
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
			flags = append(flags, splitShortFlag(command, arg))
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

// splitShortFlag turns -j4 into -j=4. A word that is a flag, or may be a misspelt one, stays: -rules is not -r=ules.
func splitShortFlag(command *cli.Command, arg string) string {
	name, _, _ := strings.Cut(arg[1:], "=")
	if len(name) < 2 || !takesValue(command, name[:1]) || flagLike.MatchString(name) {
		return arg
	}
	return arg[:2] + "=" + arg[2:]
}

var flagLike = regexp.MustCompile(`^[a-z-]+$`)

// takesValue reports whether a command, or one below it, has a flag of that name with a value.
func takesValue(command *cli.Command, name string) bool {
	valued, ok := findFlag(command, name).(cli.DocGenerationFlag)
	return ok && valued.TakesValue()
}

func findFlag(command *cli.Command, name string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	for _, sub := range command.Subcommands {
		if flag := findFlag(sub, name); flag != nil {
			return flag
		}
	}
	return nil
}
