//go:build linux

package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// site is a machine made of a folder. A script that runs in it finds stand-ins for every program
// that would reach a cluster, and its own /proc, /opt, /var and /etc.
type site struct {
	t    *testing.T
	root string
}

// jvm is above the highest process id, so that no signal can reach a real process.
const jvm = "proc/999999999/"

func newSite(t *testing.T) site {
	t.Helper()
	s := site{t, t.TempDir()}
	for _, name := range []string{"docker", "kubectl", "sleep"} {
		s.write("bin/"+name, read(t, "testdata/standin/"+name))
	}
	for _, name := range []string{"dmesg", "journalctl", "jcmd"} {
		s.write("bin/"+name, "#!/bin/sh\necho from "+name)
	}
	for _, name := range []string{"topics", "consumer-groups", "metadata-quorum", "log-dirs"} {
		s.write("opt/kafka/bin/kafka-"+name+".sh", read(t, "testdata/standin/kafka-tool"))
	}
	s.write("opt/kafka/config/server.properties", "node.id=1\nssl.key.password=tulip\nsasl.jaas.config=a.B required \\\n  pin=tulip;\nnum.io.threads=9")
	s.write("etc/timezone", "Etc/UTC\n")
	s.write("out/.keep", "")
	return s
}

func (s site) write(name, text string) {
	s.t.Helper()
	path := filepath.Join(s.root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o777)); err != nil {
		s.t.Fatal(err)
	}
}

func (s site) touch(name string, when time.Time) {
	s.t.Helper()
	if err := os.Chtimes(filepath.Join(s.root, name), when, when); err != nil {
		s.t.Fatal(err)
	}
}

func (s site) startJVM() {
	s.write(jvm+"cmdline", strings.Join([]string{
		"java", "-Dkafka.logs.dir=" + s.root + "/opt/kafka/logs", "kafka.Kafka", s.root + "/opt/kafka/config/server.properties",
	}, "\x00"))
	s.write(jvm+"environ", "TZ=Asia/Tokyo\x00")
	s.write(jvm+"status", "Threads: 9\nSigCgt:\t2000000101005ccf\n")
	for _, name := range []string{jvm + "limits", jvm + "maps", jvm + "fd/0", "proc/sys/vm/max_map_count", "opt/kafka/logs/.keep"} {
		s.write(name, "1\n")
	}
}

// run runs a script, and returns its archive's path and what it said on stderr.
func (s site) run(args ...string) (archive, said string, err error) {
	script := runIn(s.t, s.root, append([]string{"collect", "--time-limit", "3s"}, args...)...)
	var moved []string
	for _, folder := range []string{"/proc/", "/opt/", "/var/", "/etc/", "/usr/local/"} {
		moved = append(moved, folder, s.root+folder)
	}
	s.write("collect.sh", strings.NewReplacer(moved...).Replace(script))
	sample, _ := filepath.Abs(filepath.Join(samplesFolder, "disk-full"))
	sleep, _ := exec.LookPath("sleep")
	var stderr strings.Builder
	command := exec.Command("sh", "collect.sh", "out")
	command.Dir, command.Stderr = s.root, &stderr
	command.Env = []string{
		"PATH=" + s.root + "/bin:" + os.Getenv("PATH"), "ROOT=" + s.root, "SAMPLE=" + sample, "REAL_SLEEP=" + sleep, "TZ=UTC", "JMX_PORT=9999",
	}
	out, err := command.Output()
	return strings.TrimSpace(string(out)), stderr.String(), err
}

// collect returns the archive's files without their top folder, and its report.
func (s site) collect(args ...string) (files map[string]string, report string) {
	s.t.Helper()
	archive, said, err := s.run(args...)
	if left, _ := filepath.Glob(s.root + "/out/c*"); err != nil || !slices.Equal(left, []string{archive}) {
		s.t.Fatalf("got %v, and the files %q\n%s", err, left, said)
	}
	unzipped, err := gzip.NewReader(strings.NewReader(read(s.t, archive)))
	if err != nil {
		s.t.Fatal(err)
	}
	files = map[string]string{}
	members := tar.NewReader(unzipped)
	for header, err := members.Next(); err == nil; header, err = members.Next() {
		_, name, _ := strings.Cut(header.Name, "/")
		text, _ := io.ReadAll(members)
		files[name] = string(text)
		if strings.Contains(files[name], "tulip") {
			s.t.Errorf("%s holds a secret:\n%s", name, text)
		}
	}
	return files, runIn(s.t, s.root, archive, "--format", "json")
}

// checkFiles checks that each wanted file holds its text. A text of "-" means that there is no such file.
func checkFiles(t *testing.T, files, want map[string]string) {
	t.Helper()
	for name, text := range want {
		got, exists := files[name]
		if exists == (text == "-") || exists && !strings.Contains(got, text) {
			t.Errorf("%s: want %q, got %.500q among %q", name, text, got, slices.Sorted(maps.Keys(files)))
		}
	}
}

func checkDiskFull(t *testing.T, report string) {
	t.Helper()
	if cause := findings(t, report).Verdict.Cause; cause != "disk-full" {
		t.Errorf("the archive's cause is %s", cause)
	}
}

func hostName(t *testing.T) string {
	t.Helper()
	name, err := os.Hostname()
	if err != nil {
		t.Fatal(err)
	}
	return name
}

func TestTheHostScript(t *testing.T) {
	t.Parallel()
	s, host := newSite(t), hostName(t)
	s.startJVM()
	s.write("opt/kafka/logs/server.log", read(t, samplesFolder+"/disk-full/server.log"))
	for _, name := range []string{"server.log.recent", "server.log.old", "kafkaServer-gc.log.0", "kafka-request.log"} {
		s.write("opt/kafka/logs/"+name, "text\n")
	}
	s.touch("opt/kafka/logs/server.log.old", time.Now().Add(-7*time.Hour))
	const hostile = `it's $(touch pwned) "a" b`
	files, report := s.collect("--for", "host", "--since", "6h", "--command-config", hostile)
	checkFiles(t, files, map[string]string{
		host + "/server.log": "No space left", host + "/server.log.recent": "text", host + "/kafkaServer-gc.log.0": "text",
		host + "/server.log.old": "-", host + "/kafka-request.log": "-",
		host + "/settings.txt": "node.id=1\nnum.io.threads=9", host + "/df-inodes.txt": "+0000\n$ df -Pi\nFilesystem",
		host + "/dmesg.txt": "from dmesg", host + "/threads.txt": "from jcmd", host + "/limits.txt": "Open files: 1",
		"cluster/groups-1.txt": "--all-groups", "cluster/groups-2.txt": "# --command-config\n# " + hostile + "\n",
		"cluster/quorum.failed": "no quorum", "steps.txt": "FAILED (1): cluster/quorum.txt\nTIMED OUT: cluster/log-dirs.txt",
	})
	checkDiskFull(t, report)
	if !strings.Contains(report, "their files: Asia/Tokyo") || strings.Contains(report, "no quorum") {
		t.Error("the JVM's zone was not used, or a failed tool was diagnosed")
	}
}

func TestAStoppedBrokersLogKeepsItsEndAndItsZone(t *testing.T) {
	t.Parallel()
	s, host := newSite(t), hostName(t)
	log := strings.Repeat("[2026-03-02 09:00:00,000] INFO routine\n", 50_000) +
		"[2026-03-02 09:30:00,000] ERROR Error while appending records to a-0 in dir /d\njava.io.IOException: No space left on device\n"
	s.write("var/log/kafka/server.log", log)
	s.touch("var/log/kafka/server.log", time.Date(2026, 3, 2, 4, 0, 1, 0, time.UTC))
	files, report := s.collect("--for", "host", "--max-bytes", "1MiB", "--no-tools")
	checkFiles(t, files, map[string]string{"steps.txt": "CUT to fit the space: " + host + "/server.log", host + "/settings.txt": "node.id=1"})
	checkDiskFull(t, report)
	if size := len(fmt.Sprint(files)); size > 1<<20 || !strings.Contains(report, "their files: UTC+05:30") {
		t.Errorf("gathered %d bytes, and the zone %q", size, files[host+"/00-timezone.txt"])
	}
}

func TestNothingIsWrittenToAFullDisk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.write("bin/df", "#!/bin/sh\necho heading; echo /dev/sda 9000000 8900000 100000 99% /")
	_, said, err := s.run("--for", "host")
	if left, _ := filepath.Glob(s.root + "/out/c*"); err == nil || len(left) > 0 || !strings.Contains(said, "another disk") {
		t.Errorf("got %v, the files %q and %s", err, left, said)
	}
}

func TestTheDockerScript(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.startJVM()
	files, report := s.collect("--for", "docker")
	checkFiles(t, files, map[string]string{
		"shop-broker/container.log": "No space left", "shop-broker/df.txt": "Filesystem", "shop-broker/container.txt": "exited",
		"shop-spare/settings.txt": "node.id=1", "shop-spare/threads.txt": "from jcmd", "web/container.txt": "-",
		"machine/dmesg.txt": "from dmesg", "shop-spare/dmesg.txt": "-",
		"00-timezone.txt": "Asia/Tokyo", "cluster/groups-2.txt": "--all-groups", "steps.txt": "FAILED to look inside shop-broker",
	})
	checkDiskFull(t, report)
	s.checkFlags()
}

func TestTheKubernetesScript(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.startJVM()
	files, report := s.collect("--for", "kubernetes", "-n", "shop")
	checkFiles(t, files, map[string]string{
		"shop-kafka-1/previous.log": "No space left", "shop-kafka-1/pod.txt": "Terminated\n      Exit Code:    1",
		"shop-kafka-1/events.txt": "$ kubectl get events --namespace=shop", "shop-kafka-1/df.txt": "Filesystem",
		"shop-kafka-1/00-timezone.txt": "Asia/Tokyo", "cluster/groups-2.txt": "--all-groups",
	})
	checkDiskFull(t, report)
	s.checkFlags()
}

// checkFlags gives each call of a stand-in to the real program, where that is installed, with --help
// before all flags. The program then only prints its help, or refuses a flag that it does not have.
func (s site) checkFlags() {
	checked := map[string]bool{}
	for call := range strings.Lines(read(s.t, s.root+"/calls")) {
		own, _, _ := strings.Cut(call, " sh -c ")
		words := strings.Fields(own)
		if _, err := exec.LookPath(words[0]); err != nil {
			s.t.Logf("%s is not installed, so its flags were not checked", words[0])
			return
		}
		if checked[own] {
			continue
		}
		checked[own] = true
		if out, err := exec.Command(words[0], slices.Insert(words[1:], 1, "--help")...).CombinedOutput(); err != nil {
			s.t.Errorf("%s: %v\n%.200s", own, err, out)
		}
	}
}
