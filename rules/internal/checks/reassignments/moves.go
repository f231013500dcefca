package reassignments

import (
	"cmp"
	"slices"
	"strconv"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

type partition struct {
	topic string
	id    int
}

func (p partition) String() string { return p.topic + "-" + strconv.Itoa(p.id) }

// move is a partition's reassignment, as the latest output shows it.
type move struct {
	partition
	adding []int
	asked  bool // someone ran the reassignment tool to see it
	dump   *history.Dump
	quote  *history.Quote
}

func runningMoves(p *check.Pass) (moves []*move) {
	running := map[partition]*move{}
	var lastList *history.Dump
	for _, list := range inTimeOrder(history.DumpsOf[*parse.Reassignments](p.Dumps, history.Always)) {
		lastList = list.Dump
		if len(list.Is.Rows) == 0 {
			clear(running)
		}
		for _, row := range list.Is.Rows {
			key := partition{row.Topic, row.Partition}
			if row.State != parse.ReassignmentRunning {
				delete(running, key)
				continue
			}
			m := &move{partition: key, adding: row.Adding, asked: true, dump: list.Dump, quote: list.Quote(row.Line, row.Text)}
			if earlier := running[key]; earlier != nil && len(m.adding) == 0 {
				m.adding = earlier.adding
			}
			running[key] = m
		}
	}
	for _, row := range p.Settings.Partitions {
		key := partition{row.Topic.Is.Name, row.ID}
		switch m := running[key]; {
		case m == nil && len(row.Adding) > 0 && (lastList == nil || row.Topic.Time.After(lastList.Time)):
			running[key] = &move{partition: key, adding: row.Adding, dump: row.Topic.Dump, quote: row.Quote()}
		case m != nil && len(row.Adding) > 0:
			m.adding = row.Adding
		}
	}
	for _, m := range running {
		moves = append(moves, m)
	}
	slices.SortFunc(moves, func(a, b *move) int { return cmp.Or(cmp.Compare(a.topic, b.topic), cmp.Compare(a.id, b.id)) })
	return moves
}

// abandonedMoves returns those that the last --verify shows as neither running nor done.
func abandonedMoves(p *check.Pass) (moves []*move) {
	lists := inTimeOrder(history.DumpsOf[*parse.Reassignments](p.Dumps, history.Always))
	if len(lists) == 0 {
		return nil
	}
	last := lists[len(lists)-1]
	for _, row := range last.Is.Rows {
		if row.State == parse.ReassignmentFailed {
			key := partition{row.Topic, row.Partition}
			moves = append(moves, &move{partition: key, dump: last.Dump, quote: last.Quote(row.Line, row.Text)})
		}
	}
	return moves
}

// inTimeOrder puts undated dumps last, as they speak for the end of the input.
func inTimeOrder[T parse.Dump](dumps []history.Typed[T]) []history.Typed[T] {
	slices.SortStableFunc(dumps, func(a, b history.Typed[T]) int {
		if !a.Time.Known() && !b.Time.Known() {
			return 0
		}
		return a.Time.Compare(b.Time)
	})
	return dumps
}
