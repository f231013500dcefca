package parse

import (
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func allRecordCases() []recordCase {
	return slices.Concat(layoutCases(), wrapperCases(), jsonCases(), pasteCases(), traceCases())
}

// mixedLog draws lines of every kind under a few wrappers, so that streams interleave.
func mixedLog(random *rand.Rand) string {
	const cri = "2026-01-31T09:00:00Z stdout "
	texts := []string{stockLine, stockLine, stockLine, "2026-01-31 10:08:30 WARN Slow", exception, frame, frame, "\tlog.dirs = /data", "", "some prose"}
	chosen := random.Perm(len(wrappers))[:1+random.IntN(3)]
	var log strings.Builder
	for range 300 {
		text := texts[random.IntN(len(texts))]
		if random.IntN(30) == 0 {
			cut := random.IntN(len(text) + 1)
			between := strings.Repeat(lines("2026-01-31T09:00:00Z stderr F "+texts[random.IntN(len(texts))]), random.IntN(3)*random.IntN(11))
			log.WriteString(lines(cri+"P "+text[:cut]) + between + lines(cri+"F "+text[cut:]))
		} else {
			log.WriteString(lines(wrappers[chosen[random.IntN(len(chosen))]].wrap(text)))
		}
	}
	return log.String()
}

func checkChunkSize(t *testing.T, input string, size int) {
	t.Helper()
	want, wantErr := readEntries(strings.NewReader(input), Options{})
	got, err := readEntries(iotest.HalfReader(strings.NewReader(input)), Options{ChunkBytes: size})
	if (err == nil) != (wantErr == nil) {
		t.Fatalf("chunks of %d bytes: got error %v, want %v", size, err, wantErr)
	}
	if !reflect.DeepEqual(want, got) { // cmp alone would take most of the run.
		t.Fatalf("chunks of %d bytes changed the records (-want +got):\n%s", size, cmp.Diff(want, got))
	}
}

func TestChunkSizeNeverChangesRecords(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		checkChunkSize(t, mixedLog(random), 1+random.IntN(4000))
	}
}

func TestChunkSizeNeverChangesRecordsAroundTextWithoutHeaders(t *testing.T) {
	headless := strings.Repeat(lines(exception, frame, frame), 2*maxRecordBytes/100)
	log := strings.Repeat(lines(stockLine, exception, frame), 500)
	checkChunkSize(t, log+headless+log, 3000)
}

func TestLongLineIsCutAndTheRestIsRead(t *testing.T) {
	for name, length := range map[string]int{"inside a chunk": 1000, "longer than any chunk": 3 * maxRecordBytes} {
		t.Run(name, func(t *testing.T) {
			input := lines(stockLine+strings.Repeat("x", length), stockLine, exception, frame)
			got, err := readEntries(strings.NewReader(input), Options{MaxLineBytes: len(stockLine) + 2})
			if diff := cmp.Diff([]entry{{1, "", local, Error, message + "xx", nil}, failure(2, "")}, got); diff != "" || err != nil {
				t.Errorf("error %v; records (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestReadErrorComesAfterAllRecords(t *testing.T) {
	broken := errors.New("broken")
	for _, count := range []int{1, 5000} {
		text := strings.Repeat(lines(stockLine), count)
		got, err := readEntries(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), Options{})
		if len(got) != count || !errors.Is(err, broken) {
			t.Errorf("got %d records and error %v, want %d and %v", len(got), err, count, broken)
		}
	}
}

func TestBinaryIsRefused(t *testing.T) {
	for name, input := range map[string]string{
		"PNG":                              "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00\x00\x00\x01\x08\x06",
		"a segment that holds text":        "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x10\x00\x00\x00\x05\x02\x11\x00\x00\x03" + strings.Repeat("text ", 500),
		"UTF-16 without a byte order mark": strings.Join(strings.Split(stockLine, ""), "\x00"),
	} {
		if _, err := readEntries(strings.NewReader(input), Options{}); !errors.Is(err, ErrBinary) {
			t.Errorf("%s: got error %v, want %v", name, err, ErrBinary)
		}
	}
}

func TestBareCRIsRefusedByName(t *testing.T) {
	if err := NewChunker(strings.NewReader("INFO a\rINFO b\r"), Options{}).Next(&Chunk{}); !errors.Is(err, errBareCR) {
		t.Errorf("got %v, want %v", err, errBareCR)
	}
}
