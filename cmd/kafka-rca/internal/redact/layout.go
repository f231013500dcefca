package redact

import (
	"hash/maphash"
	"slices"
	"sync"
)

// layout is what the forms say of every line of one shape.
type layout struct {
	marks []mark // by their start
	kept  []span // class names, setting keys and the like, whose parts are no names
}

func (l *layout) marksAt(start int) []mark {
	first, _ := slices.BinarySearchFunc(l.marks, start, func(m mark, start int) int { return int(m.start) - start })
	end := first
	for end < len(l.marks) && int(l.marks[end].start) == start {
		end++
	}
	return l.marks[first:end]
}

type span struct{ start, end int32 }

func spanOf(start, end int) span { return span{int32(start), int32(end)} }

func (s span) in(text string) string { return text[s.start:s.end] }

// scratch is room that one goroutine reuses from line to line.
type scratch struct {
	shape   []byte
	outline outline
}

// layoutOf returns the layout of a line. It tries the forms only if neither its shape nor its outline was seen before.
func (r *Redactor) layoutOf(line string, room *scratch) *layout {
	room.shape = shapeOf(room.shape, line)
	return r.byShape.get(room.shape, func() *layout {
		shape := string(room.shape)
		r.suspects.note(line, shape)
		r.words.outlineOf(shape, &room.outline)
		return room.outline.expand(r.byOutline.get(room.outline.text, func() *layout {
			return r.words.layoutIn(string(room.outline.text))
		}))
	})
}

func (v *vocabulary) layoutIn(shape string) *layout {
	return &layout{marks: marksIn(shape), kept: v.keptIn(shape)}
}

// maxCachedBytes bounds a cache of layouts. It is emptied when full.
const maxCachedBytes = 16 << 20

// layoutCache holds layouts by the hash of a text.
type layoutCache struct {
	mu     sync.RWMutex
	byHash map[uint64]*layout
	bytes  int
}

var hashSeed = maphash.MakeSeed()

func (c *layoutCache) get(text []byte, build func() *layout) *layout {
	hash := maphash.Bytes(hashSeed, text)
	c.mu.RLock()
	found := c.byHash[hash]
	c.mu.RUnlock()
	if found != nil {
		return found
	}
	found = build()

	const bytesOfEntry, bytesOfMark, bytesOfSpan = 80, 32, 8
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byHash == nil || c.bytes > maxCachedBytes {
		c.byHash, c.bytes = map[uint64]*layout{}, 0
	}
	c.byHash[hash] = found
	c.bytes += bytesOfEntry + bytesOfMark*cap(found.marks) + bytesOfSpan*cap(found.kept)
	return found
}

// after returns the layout of the line without its first bytes.
func (l *layout) after(bytes int) *layout {
	rest, cut := &layout{}, int32(bytes)
	for _, m := range l.marks {
		if m.start >= cut {
			m.span = span{m.start - cut, m.end - cut}
			rest.marks = append(rest.marks, m)
		}
	}
	for _, s := range l.kept {
		rest.kept = append(rest.kept, span{s.start - cut, s.end - cut})
	}
	return rest
}
