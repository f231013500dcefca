package history

import (
	"slices"
	"strconv"
)

// HasOneReplica reports whether the input shows that no broker but this one holds a partition.
func (h *History) HasOneReplica(partition string, on Subject, at Time) bool {
	rows := h.Settings.Partitions
	if i := slices.IndexFunc(rows, func(row PartitionRow) bool { return row.Name() == partition }); i >= 0 {
		return len(rows[i].Replicas) == 1
	}
	return h.IsOnlyNode(on, at)
}

// IsOnlyNode wants settings that are made for one node, and no word of another.
func (h *History) IsOnlyNode(node Subject, at Time) bool {
	roles, _ := h.Settings.Get("process.roles", node, at)
	copies, _ := h.Settings.Get("offsets.topic.replication.factor", node, at)
	voters := h.Voters(at)
	isSetUpAlone := len(voters) == 1 && len(roles.List()) > 1 || len(voters) == 0 && copies.Value == "1"
	return isSetUpAlone && len(h.namedNodes()) <= 1
}

// namedNodes returns the id of each server that logs, is logged about or holds a replica.
func (h *History) namedNodes() map[string]bool {
	ids := map[string]bool{}
	for _, server := range h.Servers() {
		ids[server.Name] = true
	}
	for _, b := range h.all {
		if b.About.IsNode() {
			ids[b.About.Name] = true
		}
	}
	for _, row := range h.Settings.Partitions {
		for _, id := range row.Replicas {
			ids[strconv.Itoa(id)] = true
		}
	}
	return ids
}
