package bundle

import (
	"errors"
	"fmt"
	"io"

	"github.com/mikelolasagasti/xz"
)

// xzReader words the errors of XZ Embedded's Go port. That library is used as it bounds the
// dictionary, and hands out all that it has decoded when a file is cut short.
type xzReader struct{ source *xz.Reader }

func newXZReader(r io.Reader) (io.Reader, error) {
	source, err := xz.NewReader(r, maxWindow)
	return xzReader{source}, explainXZ(err)
}

func (r xzReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	return n, explainXZ(err)
}

func explainXZ(err error) error {
	switch {
	case errors.Is(err, xz.ErrBuf):
		return io.ErrUnexpectedEOF
	case errors.Is(err, xz.ErrMemlimit), errors.Is(err, xz.ErrOptions): // A dictionary of 4 GiB gives the second.
		return fmt.Errorf("an xz file with a dictionary above %d MiB or an unknown filter; unpack it first", maxWindow>>20)
	}
	return err
}
