// Package checks lists the checks. Each is a package of its own below this one.
package checks

import (
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/bugs"
	"kafka-rca/rules/internal/checks/connect"
	"kafka-rca/rules/internal/checks/disk"
	"kafka-rca/rules/internal/checks/groups"
	"kafka-rca/rules/internal/checks/host"
	"kafka-rca/rules/internal/checks/isolation"
	"kafka-rca/rules/internal/checks/isr"
	"kafka-rca/rules/internal/checks/leaders"
	"kafka-rca/rules/internal/checks/lifecycle"
	"kafka-rca/rules/internal/checks/listeners"
	"kafka-rca/rules/internal/checks/loss"
	"kafka-rca/rules/internal/checks/metrics"
	"kafka-rca/rules/internal/checks/outage"
	"kafka-rca/rules/internal/checks/quorum"
	"kafka-rca/rules/internal/checks/quotas"
	"kafka-rca/rules/internal/checks/reassignments"
	"kafka-rca/rules/internal/checks/rebalance"
	"kafka-rca/rules/internal/checks/restarts"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/checks/storedids"
	"kafka-rca/rules/internal/checks/threads"
	"kafka-rca/rules/internal/checks/topics"
	"kafka-rca/rules/internal/checks/transactions"
)

// All is every check, each after those that it requires.
var All = check.InOrder(
	bugs.Check,
	connect.Check,
	disk.Check,
	groups.Check,
	host.Check,
	isolation.Check,
	isr.Check,
	leaders.Check,
	lifecycle.Check,
	listeners.Check,
	loss.Check,
	metrics.Check,
	outage.Check,
	quorum.Check,
	quotas.Check,
	reassignments.Check,
	rebalance.Check,
	restarts.Check,
	signals.Check,
	storedids.Check,
	threads.Check,
	topics.Check,
	transactions.Check,
)
