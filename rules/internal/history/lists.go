package history

import (
	"strconv"
	"strings"
)

// Filter returns the items for which keep holds.
func Filter[List ~[]T, T any](list List, keep func(T) bool) List {
	var kept List
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// GroupBy splits a list by key, keeping the order of the keys and of the items.
func GroupBy[List ~[]T, T any, K comparable](list List, key func(T) K) []List {
	var groups []List
	index := map[K]int{}
	for _, item := range list {
		k := key(item)
		i, known := index[k]
		if !known {
			i = len(groups)
			index[k] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// IDs reads a list of node ids such as "1, 2,3".
func IDs(text string) []int {
	var ids []int
	for cell := range strings.SplitSeq(text, ",") {
		if id, err := strconv.Atoi(strings.TrimSpace(cell)); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}
