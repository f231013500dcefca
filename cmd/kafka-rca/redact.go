package main

import "kafka-rca/rules"

type redactFlags struct{}

func (redactFlags) apply(*rules.Report) error { return nil }
