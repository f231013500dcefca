package bundle

import (
	"archive/zip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// file is what the analysis gets to see of one input.
type file struct{ Name, Content, Problem string }

var roomy = Limits{Depth: 10, Bytes: 1 << 30, Files: 1000}

func read(b *Bundle) (files []file) {
	for input := range b.Inputs() {
		f, err := file{Name: input.Name}, input.Err
		if input.Body != nil {
			var content []byte
			content, err = io.ReadAll(input.Body)
			f.Content = string(content)
			check(input.Body.Close())
		}
		if err != nil {
			f.Problem = err.Error()
		}
		files = append(files, f)
	}
	return files
}

// inFolder makes a folder with the files the working directory, so that names are short.
func inFolder(t *testing.T, files ...member) {
	t.Chdir(t.TempDir())
	for _, f := range files {
		check(os.MkdirAll(filepath.Dir(f.name), 0o700))
		check(os.WriteFile(f.name, []byte(f.content), 0o600))
	}
}

func checkFiles(t *testing.T, b *Bundle, want ...file) {
	t.Helper()
	if diff := cmp.Diff(want, read(b)); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

type formatCase struct {
	name, content string
	want          []file
}

func formatCases() []formatCase {
	a, b := member{"a.log", text}, member{"b.log", text}
	alone, both := []file{{"in", text, ""}}, []file{{"in/a.log", text, ""}, {"in/b.log", text, ""}}
	refused := func(problem string) []file { return []file{{"in", "", problem}} }
	const largeDictionary = "an xz file with a dictionary above 128 MiB or an unknown filter; unpack it first"
	large := strings.Repeat(text, smallMember/10)
	return []formatCase{
		{"text", text, alone},
		{"empty", "", []file{{Name: "in"}}},
		{"gzip", gzipped(text), alone},
		{"gzips joined by cat", gzipped(text[:5]) + gzipped(text[5:]), alone},
		{"zstd", zstded(text), alone},
		{"pzstd starts with a skippable frame", "\x50\x2a\x4d\x18\x04\x00\x00\x00size" + zstded(text), alone},
		{"xz", xzed(text), alone},
		{"xzs joined by cat", xzed(text[:5]) + xzed(text[5:]), alone},
		{"xz with the dictionary of -9", xzedWithDictionary(28), alone},
		{"xz that asks for 1 GiB", xzedWithDictionary(36), refused(largeDictionary)},
		{"xz that asks for 4 GiB", xzedWithDictionary(40), refused(largeDictionary)},
		{"zip whose members overlap", zippedOverlapping(), refused("the zip's members overlap, as in a zip bomb; none was read")},
		{"bzip2", bzipped, alone},
		{"tar", tarred(a, b), both},
		{"tar with a large member", tarred(member{"a.log", large}, b), []file{{"in/a.log", large, ""}, both[1]}},
		{"zip", zipped(a, b), both},
		{"zip with no members", zipped(), nil},
		{"a zip of a tar of gzips", zipped(member{"t.txz", xzed(tarred(member{"a.gz", gzipped(text)}, member{"z", zipped(b)}))}),
			[]file{{"in/t.txz/a.gz", text, ""}, {"in/t.txz/z/b.log", text, ""}}},
		{"names are only text", zipped(member{"../a.log", text}, member{"/b.log", text}, member{`c\d.log`, text}),
			[]file{{"in/../a.log", text, ""}, both[1], {"in/c/d.log", text, ""}}},
		{"7z", "7z\xbc\xaf\x27\x1c\x00\x04", refused("a 7z archive, which is not read; unpack it first")},
		{"rar", "Rar!\x1a\x07\x01\x00", refused("a rar archive, which is not read; unpack it first")},
		{"lz4", "\x04\x22\x4d\x18\x64", refused("an lz4 file, which is not read; unpack it first")},
		{"gzip cut inside its header", "\x1f\x8b\x08", refused(errTruncated.Error())},
		{"an encrypted member", zippedRaw(zip.FileHeader{Name: "a.log", Flags: zipEncrypted}),
			[]file{{"in/a.log", "", "encrypted; unpack the zip with its password first"}, both[1]}},
		{"Deflate64, as Windows packs large files", zippedRaw(zip.FileHeader{Name: "a.log", Method: 9}),
			[]file{{"in/a.log", "", "packed with zip method 9, which is not read; unpack the zip first"}, both[1]}},
	}
}

func TestFormats(t *testing.T) {
	for _, tc := range formatCases() {
		t.Run(tc.name, func(t *testing.T) {
			inFolder(t, member{"in", tc.content})
			checkFiles(t, &Bundle{Paths: []string{"in"}, Limits: roomy}, tc.want...)
		})
	}
}

func TestTruncatedInputKeepsWhatWasRead(t *testing.T) {
	long := noise(6 * smallMember) // many of zstd's blocks, of which a cut one is lost
	members := []member{{"a.log", text}, {"b.log", long}}
	for _, tc := range []struct {
		name, packed, whole string
	}{
		{"gzip", gzipped(long), long},
		{"zstd", zstded(long), long},
		{"xz", xzed(long), long},
		{"tar", tarred(members...), text + long},
		{"tar with a small member", tarred(member{"a.log", long[:smallMember]}), long[:smallMember]},
		{"tar in gzip", gzipped(tarred(members...)), text + long},
		{"zip", zipped(members...), text + long},
		{"zip in gzip", gzipped(zipped(members...)), text + long},
	} {
		t.Run(tc.name, func(t *testing.T) {
			inFolder(t, member{"cut", tc.packed[:len(tc.packed)/2]}, member{"next", text})
			files := read(&Bundle{Paths: []string{"."}, Limits: roomy})
			var kept, problems string
			for _, f := range files[:len(files)-1] {
				kept, problems = kept+f.Content, problems+f.Problem
			}
			if !strings.HasPrefix(tc.whole, kept) || len(kept) < len(tc.whole)/4 || !strings.Contains(problems, "cut short") {
				t.Errorf("kept %d of %d bytes with the problems %q; want about the first half, and \"cut short\"", len(kept), len(tc.whole), problems)
			}
			if diff := cmp.Diff(file{"next", text, ""}, files[len(files)-1]); diff != "" {
				t.Errorf("the next file (-want +got):\n%s", diff)
			}
		})
	}
}

// So little text is all in one of LZMA2's chunks, which must not be lost whole.
func TestTarInXZThatLacksItsEndKeepsNearlyAll(t *testing.T) {
	log := noise(50_000)
	packed := xzed(tarred(member{"a.log", log}))
	inFolder(t, member{"cut", packed[:len(packed)*95/100]})
	got := read(&Bundle{Paths: []string{"cut"}, Limits: roomy})[0]
	if !strings.HasPrefix(log, got.Content) || len(got.Content) < len(log)*9/10 || got.Problem != errTruncated.Error() {
		t.Errorf("kept %d of %d bytes with the problem %q", len(got.Content), len(log), got.Problem)
	}
}

func TestDamageInsideCompressedTarIsReported(t *testing.T) {
	packed := []byte(gzipped(tarred(member{"a.log", text})))
	packed[len(packed)-8] ^= 1 // the checksum
	inFolder(t, member{"in", string(packed)})
	checkFiles(t, &Bundle{Paths: []string{"in"}, Limits: roomy}, file{"in/a.log", text, ""}, file{"in", "", "gzip: invalid checksum"})
}

func TestLimits(t *testing.T) {
	const rest = "this file and all after it were not read: "
	const tooLarge = "the input expands to more than the limit of 30 bytes; --max-bytes raises it"
	a, b, c := member{"a", text}, member{"b", text}, member{"c", text}
	for _, tc := range []struct {
		name   string
		limits Limits
		files  []member
		want   []file
	}{
		{"depth", Limits{Depth: 2, Bytes: 1000, Files: 9}, []member{{"a", gzipped(gzipped(gzipped(text)))}, {"b", gzipped(gzipped(text))}},
			[]file{{"a", "", "archives are nested more than 2 deep; --max-depth raises the limit"}, {"b", text, ""}}},
		{"files", Limits{Depth: 2, Bytes: 1000, Files: 1}, []member{{"t", tarred(a, b, c)}, {"u", text}},
			[]file{{"t/a", text, ""}, {"t/b", "", rest + "the limit is 1 files; --max-files raises it"}}},
		{"bytes", Limits{Depth: 2, Bytes: 30, Files: 9}, []member{a, b, c, {"d", text}},
			[]file{{"a", text, ""}, {"b", text, tooLarge}, {"c", "", rest + tooLarge}}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			inFolder(t, tc.files...)
			checkFiles(t, &Bundle{Paths: []string{"."}, Limits: tc.limits}, tc.want...)
		})
	}
}

// A binary member is closed after its first bytes, and the tar must still be unpacked to get past it.
func TestSkippedTarMembersCountTowardsTheByteLimit(t *testing.T) {
	inFolder(t, member{"in", gzipped(tarred(member{"a", strings.Repeat("x", 4<<20)}, member{"b", text}))})
	var got []file
	for input := range (&Bundle{Paths: []string{"in"}, Limits: Limits{Depth: 2, Bytes: 1 << 20, Files: 9}}).Inputs() {
		if input.Err != nil {
			got = append(got, file{Name: input.Name, Problem: input.Err.Error()})
		} else {
			got = append(got, file{Name: input.Name})
			check(input.Body.Close())
		}
	}
	const problem = "this file and all after it were not read: the input expands to more than the limit of 1048576 bytes; --max-bytes raises it"
	if diff := cmp.Diff([]file{{Name: "in/a"}, {Name: "in", Problem: problem}}, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func TestFolderIsReadInNameOrderWithoutTheReport(t *testing.T) {
	inFolder(t, member{"b/x.log", text}, member{"a.log", text}, member{"report.txt", "old"})
	b := &Bundle{Paths: []string{"."}, Limits: roomy, Ignore: must(os.Stat("report.txt"))}
	checkFiles(t, b, file{"a.log", text, ""}, file{"b/x.log", text, ""})
	if logs := int64(2 * len(text)); b.Consumed() != logs || b.Size() != logs+3 {
		t.Errorf("consumed %d of %d bytes, want %d of %d", b.Consumed(), b.Size(), logs, logs+3)
	}
}

func TestLargeZipOnStdinLeavesNoTemporaryFile(t *testing.T) {
	large, temporary := strings.Repeat("x", maxInMemory), t.TempDir()
	inFolder(t, member{"in", zippedBy(zip.Store, member{"a.log", large}, member{"b.log", text})})
	t.Setenv("TMPDIR", temporary)
	stdin := must(os.Open("in"))
	defer func() { check(stdin.Close()) }()
	b := &Bundle{Paths: []string{"-"}, Stdin: stdin, Limits: roomy}
	sizes := map[string]int64{}
	for input := range b.Inputs() {
		check(input.Err)
		sizes[input.Name] = must(io.Copy(io.Discard, input.Body))
		if left := must(os.ReadDir(temporary)); len(left) > 0 { // as Ctrl-C would find it
			t.Errorf("%s has a name while it is in use", left[0].Name())
		}
		check(input.Body.Close())
	}
	if diff := cmp.Diff(map[string]int64{"stdin/a.log": maxInMemory, "stdin/b.log": int64(len(text))}, sizes); diff != "" {
		t.Errorf("sizes (-want +got):\n%s", diff)
	}
}

func FuzzArchive(f *testing.F) {
	for _, tc := range formatCases() {
		if len(tc.content) < 10_000 { // Long seeds slow the fuzzer down.
			f.Add([]byte(tc.content))
			f.Add([]byte(tc.content[:len(tc.content)*2/3]))
		}
	}
	path := filepath.Join(f.TempDir(), "in")
	f.Fuzz(func(t *testing.T, content []byte) {
		check(os.WriteFile(path, content, 0o600))
		limits := Limits{Depth: 5, Bytes: 1 << 20, Files: 20}
		files, size := read(&Bundle{Paths: []string{path}, Limits: limits}), int64(0)
		for _, file := range files {
			size += int64(len(file.Content))
		}
		if len(files) > limits.Files+1 || size > 2*limits.Bytes { // A limit shows only once it is passed.
			t.Errorf("read %d files and %d bytes under %+v", len(files), size, limits)
		}
	})
}
