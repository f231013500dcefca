package bundle

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

const text = "first line\nsecond line\n"

// bzipped is text after `bzip2`, as Go has no writer for that format.
//
//go:embed testdata/two-lines.bz2
var bzipped string

type member struct{ name, content string }

// must is for writers into memory, which fail only when a test misuses them.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func compress[W io.WriteCloser](content string, newWriter func(io.Writer) (W, error)) string {
	var out bytes.Buffer
	w := must(newWriter(&out))
	must(io.WriteString(w, content))
	check(w.Close())
	return out.String()
}

func gzipped(content string) string {
	return compress(content, func(w io.Writer) (*gzip.Writer, error) { return gzip.NewWriter(w), nil })
}

func zstded(content string) string {
	return compress(content, func(w io.Writer) (*zstd.Encoder, error) { return zstd.NewWriter(w) })
}

func xzed(content string) string {
	return compress(content, xz.WriterConfig{DictCap: 1 << 16}.NewWriter)
}

func tarred(members ...member) string {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	check(w.WriteHeader(&tar.Header{Name: "folder/", Typeflag: tar.TypeDir}))
	check(w.WriteHeader(&tar.Header{Name: "link", Typeflag: tar.TypeSymlink, Linkname: "folder"}))
	for _, m := range members {
		check(w.WriteHeader(&tar.Header{Name: m.name, Size: int64(len(m.content))}))
		must(io.WriteString(w, m.content))
	}
	check(w.Close())
	return out.String()
}

func zipped(members ...member) string { return zippedBy(zip.Deflate, members...) }

func zippedBy(method uint16, members ...member) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(w.Create("folder/"))
	for _, m := range members {
		must(io.WriteString(must(w.CreateHeader(&zip.FileHeader{Name: m.name, Method: method})), m.content))
	}
	check(w.Close())
	return out.String()
}

// zippedRaw gives the first member a header that Go cannot write data for.
func zippedRaw(header zip.FileHeader) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(w.CreateRaw(&header))
	must(io.WriteString(must(w.Create("b.log")), text))
	check(w.Close())
	return out.String()
}

// xzedWithDictionary declares the dictionary whose size has this code in the first block's header.
func xzedWithDictionary(code byte) string {
	const blockStart, codeAt, checksumAt = 12, 16, 20
	packed := []byte(xzed(text))
	packed[codeAt] = code
	binary.LittleEndian.PutUint32(packed[checksumAt:], crc32.ChecksumIEEE(packed[blockStart:checksumAt]))
	return string(packed)
}

// zippedOverlapping has two entries in its index that point at one member.
func zippedOverlapping() string {
	const offsetAt = 42 // in an entry of the index
	packed := []byte(zipped(member{"a.log", text}, member{"b.log", text}))
	second := bytes.LastIndex(packed, []byte("PK\x01\x02"))
	first := bytes.LastIndex(packed[:second], []byte("PK\x01\x02"))
	copy(packed[second+offsetAt:][:4], packed[first+offsetAt:])
	return string(packed)
}

// noise is text that compresses badly, so that half of the packed bytes hold half of it.
func noise(size int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var out strings.Builder
	for out.Len() < size {
		fmt.Fprintf(&out, "%x\n", random.Uint64())
	}
	return out.String()
}
