// Command kafka-rca reads saved Kafka logs and command output, and writes a root-cause report.
package main

import (
	"errors"
	"fmt"
	"os"
	_ "time/tzdata" // --tz must work on an air-gapped host with no zone database.

	"github.com/alecthomas/kong"
	"github.com/hashicorp/go-hclog"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

// The exit codes are part of the command's contract.
const (
	exitOK     = 0
	exitFailed = 1 // --fail-on was met, or a rule's example failed
	exitUsage  = 2
)

// errFailed ends the command with exitFailed, after it has written all that there is to say.
var errFailed = errors.New("failed")

const description = `Names the root cause of a Kafka incident from saved logs and command output, with no cluster and no network.

Examples:

  kafka-rca server.log
  kafka-rca bundle.zip groups.txt -o report.html
  kubectl logs kafka-0 --previous | kafka-rca -
  kafka-rca logs/ --format markdown --redact
  kafka-rca logs/ --group billing --around 10:40
  kafka-rca show logs/ --incident 1
  kafka-rca explain disk-full`

type commandLine struct {
	Analyze    analyzeCommand    `cmd:"" default:"withargs" help:"Write a root-cause report. This is the default command."`
	Timeline   timelineCommand   `cmd:"" help:"List what happened, to all nodes or to one subject, in time order."`
	Show       showCommand       `cmd:"" help:"Print the records of an incident or a subject, from all files, merged by time."`
	Compare    compareCommand    `cmd:"" help:"Say what is fixed, what remains and what is new in a later bundle."`
	Settings   settingsCommand   `cmd:"" help:"List the settings that differ between nodes, or changed between runs."`
	Collect    collectCommand    `cmd:"" help:"Print a read-only script that gathers logs and command output."`
	Redact     redactCommand     `cmd:"" help:"Copy a whole bundle to a zip, with tokens for its names."`
	Unredact   unredactCommand   `cmd:"" help:"Put the names back into a report or a reply."`
	Explain    explainCommand    `cmd:"" help:"Explain a cause, and how to confirm and fix it."`
	Rules      rulesCommand      `cmd:"" help:"List the rules, print one, or test your own."`
	Completion completionCommand `cmd:"" help:"Print the shell code that turns on tab completion."`

	Verbose bool             `short:"v" help:"Say on stderr why each file was read or skipped."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() { os.Exit(run(os.Args[1:])) }

// run leaves signals alone, so Ctrl-C and a closed pipe end the process at once.
func run(args []string) int {
	paceGarbage()
	var cli commandLine
	parser := kong.Must(&cli, kong.Name("kafka-rca"), kong.Description(description), kong.Vars{"version": "kafka-rca " + buildVersion()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	kongplete.Complete(parser, kongplete.WithPredictor("path", complete.PredictFiles("*")),
		kongplete.WithPredictor("folder", complete.PredictDirs("*")), kongplete.WithPredictor("rule", complete.PredictFunc(ruleIDs)))
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "kafka-rca: %v\nTry `kafka-rca server.log`, or `kafka-rca --help`.\n", err)
		return exitUsage
	}
	level := hclog.Warn
	if cli.Verbose {
		level = hclog.Debug
	}
	command.BindTo(hclog.New(&hclog.LoggerOptions{Name: "kafka-rca", Level: level, Output: os.Stderr, DisableTime: true}), (*hclog.Logger)(nil))
	switch err := command.Run(); {
	case errors.Is(err, errFailed):
		return exitFailed
	case err != nil:
		fmt.Fprintln(os.Stderr, "kafka-rca:", err)
		return exitUsage
	}
	return exitOK
}
