package bundle

import (
	"archive/tar"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/zip"
)

// smallMember is the size up to which a tar member is copied out, so that the next one can
// be read while this one is analysed.
const smallMember = 256 << 10

// memberName joins names without cleaning them: a ".." in an archive is only ever text.
func memberName(archive, member string) string {
	return archive + "/" + strings.TrimLeft(strings.TrimPrefix(strings.ReplaceAll(member, `\`, "/"), "./"), "/")
}

func (w *walk) openTar(name string, s *stream, depth int) {
	defer func() { _ = s.Close() }() // It cannot fail.
	archive := tar.NewReader(s.Reader)
	for !w.stopped {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			w.drain(name, s.Reader) // The checksum of a compressed tar comes after the tar's end.
			return
		} else if err != nil {
			w.fail(name, damaged(err))
			return
		}
		if !header.FileInfo().Mode().IsRegular() || header.Typeflag == tar.TypeLink || header.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		member := memberName(name, header.Name)
		if header.Size <= smallMember {
			content := make([]byte, header.Size)
			n, err := io.ReadFull(archive, content)
			if err != nil {
				w.open(member, &stream{Reader: io.MultiReader(bytes.NewReader(content[:n]), failed{damaged(err)})}, depth)
				return
			}
			w.open(member, &stream{Reader: bytes.NewReader(content)}, depth)
			continue
		}
		w.openAndWait(member, archive, depth)
		if w.stopped || !w.drain(name, archive) {
			return
		}
	}
}

// openAndWait is for a member of an archive that has one read position, so that the next member must wait.
func (w *walk) openAndWait(name string, body io.Reader, depth int) {
	done := make(chan struct{})
	w.open(name, &stream{Reader: body, closers: []func(){func() { close(done) }}}, depth)
	<-done
}

// drain reads what the analysis left, under the byte limit, and reports whether all went well.
func (w *walk) drain(name string, rest io.Reader) bool {
	_, err := io.Copy(io.Discard, limited{rest, w.Bundle})
	if err != nil {
		w.fail(name, err)
	}
	return err == nil
}

func (w *walk) openZip(name string, s *stream, depth int) {
	if s.whole == nil {
		if err := w.spool(s); err != nil {
			w.refuse(name, s, damaged(err))
			return
		}
	}
	archive, err := zip.NewReader(s.whole, s.size)
	if err != nil {
		w.salvageZip(name, s, depth)
		return
	}
	if overlaps(archive.File) {
		w.refuse(name, s, errors.New("the zip's members overlap, as in a zip bomb; none was read"))
		return
	}
	var open sync.WaitGroup
	for _, file := range archive.File {
		member := memberName(name, file.Name)
		if w.stopped || !file.Mode().IsRegular() {
			continue
		}
		if file.Flags&zipEncrypted != 0 {
			w.fail(member, errors.New("encrypted; unpack the zip with its password first"))
			continue
		}
		body, err := file.Open()
		if errors.Is(err, zip.ErrAlgorithm) {
			err = fmt.Errorf("packed with zip method %d, which is not read; unpack the zip first", file.Method)
		}
		if err != nil {
			w.fail(member, damaged(err))
			continue
		}
		open.Add(1)
		unzipped := &stream{Reader: body, closers: []func(){func() { _ = body.Close(); open.Done() }}} // It was only read.
		w.open(member, unzipped.decompressAhead(), depth)
	}
	open.Wait()
	_ = s.Close() // It cannot fail.
}

// overlaps reports whether two members share bytes. No packer writes that, and it lets a
// small zip expand to any size.
func overlaps(files []*zip.File) bool {
	type span struct{ start, size uint64 }
	spans := make([]span, 0, len(files))
	for _, file := range files {
		if start, err := file.DataOffset(); err == nil { // The error is reported when the member is opened.
			spans = append(spans, span{uint64(start), file.CompressedSize64})
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(spans); i++ {
		if gap := spans[i].start - spans[i-1].start; gap == 0 || gap < spans[i-1].size {
			return true
		}
	}
	return false
}

// maxInMemory is the largest zip inside another stream that is held in memory.
const maxInMemory = 8 << 20

// spool makes a stream readable in any order, as a zip's index is at its end.
func (w *walk) spool(s *stream) error {
	source := limited{s.Reader, w.Bundle}
	start, err := io.ReadAll(io.LimitReader(source, maxInMemory))
	if len(start) < maxInMemory {
		if errors.Is(err, errTruncated) {
			err = nil // Keep what there is.
		}
		s.whole, s.size = bytes.NewReader(start), int64(len(start))
		return err
	}
	file, err := namelessFile()
	if err != nil {
		return fmt.Errorf("a zip inside another stream needs a temporary file: %w", err)
	}
	s.whole, s.closers = file, append(s.closers, func() { _ = file.Close() }) // Closing deletes it.
	s.size, err = io.Copy(file, io.MultiReader(bytes.NewReader(start), source))
	if errors.Is(err, errTruncated) {
		return nil
	}
	return err
}
