package parse

import "bytes"

// lastBoundary returns the start of the last line after from before which data can be cut, or 0. That is
// a header, such that none of the next lines continues an earlier record or an earlier split line.
func (c *Chunker) lastBoundary(data []byte, from int) int {
	var waiting [streamReach][]byte // streams of the lines below that no header has claimed yet, as a ring
	var below envelope
	candidate, above := 0, 0 // and how many lines above it have been seen
	inOrder := 0             // lines seen since a part of a split line that the next part did not follow at once
	end := bytes.LastIndexByte(data, '\n')
	c.unwrapper.arena = c.unwrapper.arena[:0]
	for seen := 0; end > from; seen++ {
		start := bytes.LastIndexByte(data[:end], '\n') + 1
		line, _ := nextLine(data[start:end])
		p := c.firstPiece(line[:min(len(line), c.options.MaxLineBytes)], from > 0)
		above++
		inOrder++
		switch {
		case p.partial && !p.samePipe(&below):
			candidate, inOrder = 0, 0
		case p.partial && above == 1:
			candidate = 0
		case candidate > 0 && above > streamReach:
			return candidate
		}
		waiting[seen%streamReach] = nil
		if p.kind != Header {
			waiting[seen%streamReach] = p.stream
		} else if claim(waiting[:], p.stream) && inOrder > streamReach && candidate == 0 {
			candidate, above = start, 0
			if !p.runtime {
				return candidate // It would end any split line above it.
			}
		}
		below, end = p.envelope, start-1
	}
	if from > 0 {
		return 0 // The lines above the candidate were not all seen.
	}
	return candidate
}

func (c *Chunker) firstPiece(line []byte, expectsFreeText bool) *piece {
	if expectsFreeText && !gcHeader(line, &c.freeText.head) && c.freeText.read(line) {
		return &c.freeText.piece
	}
	return &c.unwrapper.unwrap(line)[0]
}

// claim clears the entries for stream, and reports whether none of another stream is left.
func claim(waiting [][]byte, stream []byte) bool {
	none := true
	for i, other := range waiting {
		if len(other) == 0 {
			continue
		}
		if bytes.Equal(other, stream) {
			waiting[i] = nil
		} else {
			none = false
		}
	}
	return none
}
