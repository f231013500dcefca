package rules

import "slices"

// each maps a list. The result is never nil, so that it is never null in JSON.
func each[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

// appendNew appends the items that are not empty and not yet in the list.
func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if item != "" && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// list makes a list that is never nil.
func list[T any](items []T) []T { return append([]T{}, items...) }
