package bytime

import "kafka-rca/rules"

// maxAtOneMoment bounds what is remembered of a log whose stamps do not move.
const maxAtOneMoment = 10_000

// copies remembers the records of the current moment.
type copies struct {
	order int64
	files map[entry]string
}

type entry struct {
	writer rules.Subject
	text   string
}

// isCopy is for records that come in order. Two processes without an id may well log the same line.
func (c *copies) isCopy(r rules.Record) bool {
	if r.Time == "" || r.Writer.Name == "" {
		return false
	}
	if c.files == nil || r.Order != c.order || len(c.files) > maxAtOneMoment {
		c.order, c.files = r.Order, map[entry]string{}
	}
	key := entry{r.Writer, r.Lines[0].Text}
	file, known := c.files[key]
	if !known && !r.Context { // A selected record must not give way to one that only stands near.
		c.files[key] = r.File
	}
	return known && file != r.File
}
