package main

import (
	"fmt"
	"os"
	"path/filepath"
)

type completionCommand struct {
	Shell string `arg:"" optional:"" enum:",bash,zsh,fish" default:"" help:"bash, zsh or fish; by default the one in $SHELL."`
}

func (completionCommand) Help() string {
	return "Example, for ~/.bashrc:\n\n  source <(kafka-rca completion bash)"
}

// completionCode has the shell call kafka-rca itself, which answers when COMP_LINE is set.
var completionCode = map[string]string{
	"bash": "complete -C kafka-rca kafka-rca",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -C kafka-rca kafka-rca",
	"fish": "complete -f -c kafka-rca -a '(env COMP_LINE=(commandline -cp) kafka-rca)'",
}

func (c *completionCommand) Run() error {
	if c.Shell == "" {
		c.Shell = filepath.Base(os.Getenv("SHELL"))
	}
	code, ok := completionCode[c.Shell]
	if !ok {
		return fmt.Errorf("no completion for the shell %q; name bash, zsh or fish", c.Shell)
	}
	_, err := fmt.Println(code)
	return err
}
