//go:build realkafka && linux

package realkafka

import (
	"slices"
	"testing"
)

// trial is one fault, and the report's way out of it.
type trial struct {
	cause string
	name  string
	mode  string // "" for both
	// run breaks the node, has it diagnosed as cause, follows the report, and checks the outcome.
	run func(n *node, cause string)
}

func trials() []trial {
	return slices.Concat(fileTrials, identityTrials, diskTrials, replicaTrials, quorumTrials, zookeeperTrials, offsetTrials, collectTrials)
}

func TestAdvice(t *testing.T) {
	for _, r := range releases {
		t.Run(r.mode, func(t *testing.T) {
			in := install(t, r)
			t.Run("commands", func(t *testing.T) { checkCommands(in.firstNode(t)) })
			for _, trial := range trials() {
				if trial.mode == "" || trial.mode == r.mode {
					t.Run(trial.cause+"/"+trial.name, func(t *testing.T) { trial.run(in.firstNode(t), trial.cause) })
				}
			}
		})
	}
}
