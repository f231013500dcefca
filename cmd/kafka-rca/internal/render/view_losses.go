package render

import (
	"fmt"

	"kafka-rca/rules"
)

// loss is a range of one partition's records that is gone, or that a group skipped.
type loss struct{ Partition, Kind, Offsets, Records string }

func lossesOf(found rules.Incident) (all []loss) {
	for _, lost := range found.Losses {
		all = append(all, loss{Partition: lost.Partition, Kind: lost.Kind, Offsets: offsetsOf(lost), Records: figure(lost.Records)})
	}
	return all
}

// offsetsOf has no separators, so that an offset can be pasted into a command.
func offsetsOf(lost rules.Loss) string {
	switch {
	case lost.From == nil:
		return "unknown"
	case lost.To == nil:
		return fmt.Sprint("from ", *lost.From)
	}
	return fmt.Sprintf("%d to %d", *lost.From, *lost.To-1)
}

// Told is a loss in one line.
func (l loss) Told() string {
	return fmt.Sprintf("%s: offsets %s were %s (count: %s)", l.Partition, l.Offsets, l.Kind, l.Records)
}

// sumOf adds up the records that were skipped, which may still be in the log, or else those that are gone.
func sumOf(losses []rules.Loss, skipped bool) string {
	var sum int64
	ranges, counted := 0, 0
	for _, lost := range losses {
		if (lost.Kind == "skipped") != skipped {
			continue
		}
		ranges++
		if lost.Records != nil {
			sum += *lost.Records
			counted++
		}
	}
	switch {
	case ranges == 0:
		return ""
	case counted == ranges:
		return number(sum)
	case sum > 0:
		return "at least " + number(sum)
	}
	return "some, and the input gives no number"
}
