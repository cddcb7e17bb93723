package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// The scripts are made from the list of commands, and never run irlog: the cli package's own
// completion runs the half-typed command when the line holds "--".

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a script that completes commands and flags",
		ArgsUsage:   "bash|zsh|fish",
		Description: "Add source <(irlog completion bash) to ~/.bashrc, or the same with zsh to ~/.zshrc.\nFor fish: irlog completion fish > ~/.config/fish/completions/irlog.fish",
		Action: func(c *cli.Context) (err error) {
			var script string
			switch strings.Join(c.Args().Slice(), " ") {
			case "bash":
				script = bashCompletion(c.App)
			case "zsh":
				script = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }\nautoload -Uz bashcompinit && bashcompinit\n" + bashCompletion(c.App)
			case "fish":
				script, err = c.App.ToFishCompletion()
			default:
				err = usageError(c, "name one shell: bash, zsh or fish")
			}
			if err == nil {
				_, err = fmt.Fprint(c.App.Writer, script)
			}
			return err
		},
	}
}

const bashTemplate = `_irlog() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} command=irlog commands flags i
  for ((i = 1; i < COMP_CWORD; i++)); do
    case "$command ${COMP_WORDS[i]}" in %s) command="$command ${COMP_WORDS[i]}" ;; esac
  done
  case $command in
%s  esac
  case $before:$word in
    --format:*) commands="table tsv csv json"; [[ $command == "irlog check" ]] && commands="$commands sarif" ;;
    completion:*) commands="bash zsh fish" ;;
    *:-*) commands=$flags ;;
  esac
  COMPREPLY=($(compgen -W "$commands" -- "$word"))
}
complete -o default -F _irlog irlog
`

func bashCompletion(app *cli.App) string {
	var paths []string
	var cases strings.Builder
	var describe func(path string, command *cli.Command)
	describe = func(path string, command *cli.Command) {
		var names, flags []string
		for _, flag := range command.VisibleFlags() {
			flags = append(flags, "--"+flag.Names()[0])
		}
		for _, sub := range command.VisibleCommands() {
			names, paths = append(names, sub.Name), append(paths, fmt.Sprintf("%q", path+" "+sub.Name))
			describe(path+" "+sub.Name, sub)
		}
		fmt.Fprintf(&cases, "    %q) commands=%q flags=%q ;;\n", path, strings.Join(names, " "), strings.Join(flags, " "))
	}
	describe("irlog", &cli.Command{Subcommands: commands(), Flags: app.Flags})
	return fmt.Sprintf(bashTemplate, strings.Join(paths, " | "), cases.String())
}
