package rules_test

import (
	"os"
	"slices"
	"testing"

	"kafka-rca/rules"
)

func TestMaskingLeavesOurOwnAdviceAlone(t *testing.T) {
	for _, rule := range builtIn(t).Rules() {
		for _, text := range slices.Concat([]string{rule.Title, rule.Explanation}, rule.Confirm, rule.Warnings, rule.Fix, rule.Collect) {
			if got := rules.MaskSecrets(text); got != text {
				t.Errorf("%s:\n got %s\nwant %s", rule.ID, got, text)
			}
		}
	}
}

func BenchmarkMaskSecrets(b *testing.B) {
	log, err := os.ReadFile("../samples/rolling-restart/broker-1/server.log")
	if err != nil {
		b.Fatal(err)
	}
	text := string(log)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		rules.MaskSecrets(text)
	}
}
