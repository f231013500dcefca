//go:build !windows

package bundle

import "os"

// namelessFile returns a temporary file that is gone however the process ends, Ctrl-C included.
func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "kafka-rca-")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
