package bundle

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

const (
	zipEncrypted  = 1 << 0
	zipSizesAfter = 1 << 3 // the sizes follow the data, so the header has none
)

// localHeader stands before each member of a zip.
type localHeader struct {
	Signature                          [4]byte
	Version, Flags, Method, Time, Date uint16
	CRC, CompressedSize, Size          uint32
	NameLen, ExtraLen                  uint16
}

// salvageZip reads a zip that has lost its index, as a download that broke off has, member by member from the front.
func (w *walk) salvageZip(name string, s *stream, depth int) {
	source := bufio.NewReader(io.NewSectionReader(s.whole, 0, s.size))
	for !w.stopped && skipToMember(source) {
		var header localHeader
		if binary.Read(source, binary.LittleEndian, &header) != nil || header.Flags&zipEncrypted != 0 {
			break
		}
		names := make([]byte, int(header.NameLen)+int(header.ExtraLen))
		if _, err := io.ReadFull(source, names); err != nil {
			break
		}
		body := io.LimitReader(source, int64(header.CompressedSize))
		if header.Method == zip.Deflate {
			body = flate.NewReader(source) // It finds its own end, and reads no further.
		} else if header.Method != zip.Store || header.Flags&zipSizesAfter != 0 && header.CompressedSize == 0 {
			continue
		}
		if member := string(names[:header.NameLen]); member != "" && member[len(member)-1] != '/' {
			w.openAndWait(memberName(name, member), body, depth)
		}
		_, _ = io.Copy(io.Discard, limited{body, w.Bundle}) // An error here shows as the end of the members.
	}
	w.refuse(name, s, errors.New("the zip is cut short or damaged; its members were read as far as they go"))
}

// skipToMember passes over the sizes that may follow a member's data.
func skipToMember(source *bufio.Reader) bool {
	const longestDescriptor = 24
	for range longestDescriptor + 1 {
		if signature, err := source.Peek(4); err != nil || string(signature) == "PK\x03\x04" {
			return err == nil
		}
		_, _ = source.Discard(1) // Peek has shown that it is there.
	}
	return false
}
