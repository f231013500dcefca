//go:build realkafka && linux

package realkafka

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// diskTrials fill a small file system.
var diskTrials = []trial{
	{"disk-full", "grown", "", diskFull},
	{"inodes-exhausted", "files-removed", kraft, inodesExhausted},
}

// mountDisk puts a folder, with what it holds, on a file system of its own.
func (n *node) mountDisk(folder string) {
	n.t.Helper()
	if os.Getenv(ownMounts) == "" {
		n.t.Skip("this machine gives no mount namespace")
	}
	n.sh(fmt.Sprintf("mv %[1]s aside/volume && mkdir %[1]s", folder))
	err := syscall.Mount("tmpfs", n.path(folder), "tmpfs", 0, "size=32m,nr_inodes=200")
	if errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EACCES) {
		n.t.Skip("this machine lets no file system be mounted")
	}
	check(n.t, err)
	n.t.Cleanup(func() { check(n.t, syscall.Unmount(n.path(folder), syscall.MNT_DETACH)) })
	n.sh(fmt.Sprintf("cp -a aside/volume/. %s && rm -r aside/volume", folder))
}

// fill has another program take all the space that is left beside a folder's data.
func (n *node) fill(folder string) {
	n.t.Helper()
	n.sh("! cat /dev/zero >" + folder + "/core.1234")
}

func diskFull(n *node, cause string) {
	n.mountDisk("data")
	n.start()
	n.produce("before-", 100)
	n.fill("data")
	n.produceUntilRefused()
	n.awaitDeath()
	report := n.diagnose(cause, "logs")
	report.says(`\bgrow\b`)
	check(n.t, syscall.Mount("tmpfs", n.path("data"), "tmpfs", syscall.MS_REMOUNT, "size=256m"))
	report.start()
	n.checkServes()
	n.checkGroupResumesAt(200)
}

func inodesExhausted(n *node, cause string) {
	n.mountDisk("data")
	n.set("replica.high.watermark.checkpoint.interval.ms", "500")
	n.start()
	n.produce("before-", 100)
	// The broker's next checkpoint needs a new file. It frees an inode with each one, so the race is run until it is lost.
	waitFor(n.t, "the broker to run out of inodes", func() bool {
		n.sh("while mktemp data/junk.XXXXXX; do :; done")
		return n.broker.hasEnded()
	})
	n.sh("df -i data >aside/df.txt")
	report := n.diagnose(cause, "logs", "aside/df.txt")
	report.says(`\bremove\b`, "files")
	n.sh("rm data/junk.*")
	report.start()
	n.checkServes()
}
