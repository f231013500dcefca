package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/posener/complete"

	"kafka-rca/cmd/kafka-rca/internal/render"
	"kafka-rca/rules"
)

type ruleFlags struct {
	RuleFolders []string `name:"rules" sep:"none" placeholder:"DIR" predictor:"folder" help:"Add the YAML rules in a folder. Repeatable."`
}

func (f ruleFlags) load() (*rules.Set, error) {
	var folders []rules.Folder
	for _, name := range f.RuleFolders {
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%q is not a folder of rule files", name)
		}
		folders = append(folders, rules.Folder{Name: filepath.ToSlash(name), Files: os.DirFS(name)})
	}
	set, err := rules.Load(folders...)
	if err != nil {
		return nil, fmt.Errorf("the rules have mistakes:\n%w", err)
	}
	return set, nil
}

type explainCommand struct {
	Cause string `arg:"" predictor:"rule" help:"A cause id, such as disk-full."`
	ruleFlags
}

// verdicts are the two answers that are no rule.
var verdicts = map[string]string{
	"none":         "the input was understood, and shows nothing wrong",
	"undetermined": "something failed, and the input does not show why; the report says what to collect next",
}

func (c *explainCommand) Run() error {
	if meaning, ok := verdicts[c.Cause]; ok {
		_, err := fmt.Printf("%s: %s\n", c.Cause, meaning)
		return err
	}
	set, err := c.load()
	if err != nil {
		return err
	}
	rule, err := set.Rule(strings.ToLower(c.Cause))
	if err != nil {
		return err
	}
	return render.Rule(stdout(), rule, terminalOf(os.Stdout))
}

type rulesCommand struct {
	List rulesListCommand `cmd:"" help:"List every rule."`
	Show rulesShowCommand `cmd:"" help:"Print a rule's YAML file, to read or to copy."`
	Test rulesTestCommand `cmd:"" help:"Check a folder of rules, and run every example against the whole catalogue."`
}

type rulesListCommand struct{ ruleFlags }

func (c *rulesListCommand) Run() error {
	set, err := c.load()
	if err != nil {
		return err
	}
	return render.Rules(os.Stdout, set.Rules())
}

type rulesShowCommand struct {
	ID string `arg:"" predictor:"rule" help:"A rule's id, such as disk-full."`
	ruleFlags
}

func (rulesShowCommand) Help() string {
	return "Example:\n\n  kafka-rca rules show disk-full > my-rules/disk-full.yaml"
}

func (c *rulesShowCommand) Run() error {
	set, err := c.load()
	if err != nil {
		return err
	}
	text, err := set.RuleFile(strings.ToLower(c.ID))
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(text)
	return err
}

type rulesTestCommand struct {
	Folders []string `arg:"" name:"dir" predictor:"folder" help:"A folder of YAML rules."`
}

func (c *rulesTestCommand) Run() error {
	set, err := ruleFlags{RuleFolders: c.Folders}.load()
	if err != nil {
		return err
	}
	ran, failures := set.Test(context.Background())
	for _, failure := range failures {
		fmt.Println(failure)
	}
	fmt.Printf("%d examples ran, the built-in ones included; %d failed\n", ran, len(failures))
	if len(failures) > 0 {
		return errFailed
	}
	return nil
}

func ruleIDs(complete.Args) (ids []string) {
	if set, err := rules.Load(); err == nil {
		for _, rule := range set.Rules() {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}
