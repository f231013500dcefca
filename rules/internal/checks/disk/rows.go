package disk

import (
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
)

// fullPercent allows for df's rounding, and for what a dying broker frees as it closes its files.
const fullPercent = 99

type row = history.Typed[*parse.Disk]

// bytesFull includes a row that may count inodes, as bytes run out far more often.
func bytesFull(r row) bool  { return r.Is.UsedPercent.Value >= fullPercent || eitherFull(r) }
func inodesFull(r row) bool { return r.Is.InodesPercent.Value >= fullPercent }
func eitherFull(r row) bool { return r.Is.EitherPercent.Value >= fullPercent }

// Read-only images and device trees, which df always shows at 100%.
var (
	imageTypes  = []string{"squashfs", "iso9660", "udf", "erofs", "composefs", "cramfs", "devfs", "autofs"}
	imageMounts = []string{"/snap/", "/var/lib/snapd/", "/media/cdrom", "/run/media/", "/System/Volumes/Data/home"}
)

// maxImageBytes is above the size of a container host's system image, and below that of a root
// volume that anyone would run Kafka on.
const maxImageBytes = 4 << 30

func isWritable(r row) bool {
	disk := r.Is
	isUnder := func(prefix string) bool { return strings.HasPrefix(disk.Mount, prefix) }
	switch {
	case slices.Contains(imageTypes, disk.Type), slices.Contains(imageTypes, disk.FileSystem):
		return false
	case disk.Mount == "/dev", slices.ContainsFunc(imageMounts, isUnder), strings.HasPrefix(disk.FileSystem, "/dev/sr"):
		return false
	}
	// A container can see a part of its host's system image mounted into it.
	return disk.FileSystem != "/dev/root" || !disk.SizeBytes.Known || disk.SizeBytes.Value > maxImageBytes
}
