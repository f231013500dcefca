package bundle

import (
	"crypto/rand"
	"os"
	"path/filepath"
)

// deleteOnClose is FILE_FLAG_DELETE_ON_CLOSE, which os.OpenFile passes on.
const deleteOnClose = 0x04000000

// namelessFile returns a temporary file that is gone however the process ends, Ctrl-C included.
func namelessFile() (*os.File, error) {
	return os.OpenFile(filepath.Join(os.TempDir(), "kafka-rca-"+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL|deleteOnClose, 0o600)
}
