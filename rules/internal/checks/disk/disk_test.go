package disk_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

const (
	bytes  = "Filesystem Size Used Avail Use% Mounted on\n"
	inodes = "Filesystem Inodes IUsed IFree IUse% Mounted on\n"
)

func TestDfIsHeldAgainstTheLog(t *testing.T) {
	crash := checktest.Start(0, 1) + checktest.StorageCrash(600, checktest.NoSpace)
	checktest.Run(t,
		checktest.Case{
			Name:  "no inodes are left",
			Input: checktest.Files{"server.log": crash, "df.txt": inodes + "/dev/sdb1 6400 6400 0 100% /data\n"},
			Want:  []string{"inodes-exhausted on broker 1, ongoing: broker-exited log-dir-failed"},
		},
		checktest.Case{
			Name:  "another mount has none left",
			Input: checktest.Files{"server.log": crash, "df.txt": inodes + "/dev/sda1 6400 6400 0 100% /\n/dev/sdb1 6400 64 6336 1% /data\n"},
			Want:  []string{"disk-full on broker 1, ongoing: broker-exited log-dir-failed"},
		},
		checktest.Case{
			Name: "the log gives another reason",
			Input: checktest.Files{
				"server.log": checktest.Start(0, 1) + checktest.StorageCrash(600, "Too many open files"),
				"df.txt":     bytes + "/dev/sdb1 50G 50G 0 100% /data\n",
			},
			Want: []string{"fd-limit on broker 1, ongoing: broker-exited log-dir-failed"},
		},
	)
}

func TestImagesAreAlwaysFullAndNoFault(t *testing.T) {
	for row, want := range map[string]int{
		"/dev/sdb1 50G 50G 0 100% /data":          1,
		"/dev/root 30G 30G 0 100% /":              1,
		"/dev/root 904M 904M 0 100% /":            0,
		"composefs 7M 7M 0 100% /":                0,
		"/dev/sr0 4G 4G 0 100% /mnt/install":      0,
		"/dev/loop3 64M 64M 0 100% /snap/core/12": 0,
	} {
		d := checktest.Diagnose(t, checktest.Files{"df.txt": bytes + row + "\n"})
		if len(d.Incidents) != want {
			t.Errorf("%s: got %v, want %d incidents", row, checktest.Outline(d), want)
		}
	}
}
