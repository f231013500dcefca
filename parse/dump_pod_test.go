package parse

import "testing"

func killCases() []dumpCase {
	const killed = "Out of memory: Killed process 71 (java) total-vm:9kB"
	const probe, low = "Liveness probe failed: timeout", "The node was low on resource: memory."
	zoneless := dated(1, 0)
	zoneless.Stamp.Zoned = false
	return []dumpCase{
		{"dmesg", "[8123.456789] " + killed, []Dump{&Kill{on(1), "java", "", true}}},
		{"dmesg -T", "[Sat Jan 31 10:08:30 2026] Memory cgroup out of memory: Killed process 71 (java)", []Dump{&Kill{zoneless, "java", "", true}}},
		{"systemd", "kafka.service: Failed with result 'oom-kill'.", []Dump{&Kill{Source: on(1), OutOfMemory: true}}},
		{"exit code 137 proves no reason", "kafka-1 exited with code 137", []Dump{&Kill{Source: on(1)}}},
		{"describe pod", lines("Name:  kafka-0", "    Last State:  Terminated", "      Reason:  OOMKilled", "      Exit Code:  137", "      Finished:  Sat, 31 Jan 2026 10:08:30 +0000"),
			[]Dump{&Kill{dated(3, 0), "", "kafka-0", true}}},
		{"pod as YAML", lines("metadata:", "  name: kafka-0", "      terminated:", "        exitCode: 137", `        finishedAt: "2026-01-31T10:08:30Z"`, "        reason: OOMKilled"),
			[]Dump{&Kill{dated(6, 0), "", "kafka-0", true}}},
		{"pod as JSON", lines(`"exitCode": 137,`, `"finishedAt": "2026-01-31T10:08:30Z",`, `"reason": "OOMKilled",`), []Dump{&Kill{dated(3, 0), "", "", true}}},
		{"two kills with no reason", lines("exitCode: 137", `finishedAt: "2026-01-31T10:08:30Z"`, "reason: Error", "exitCode: 137", `finishedAt: "2026-01-31T10:08:31Z"`),
			[]Dump{&Kill{Source: dated(1, 0)}, &Kill{Source: dated(4, 1000)}}},
		{"get pods", lines("NAME READY STATUS RESTARTS AGE", "kafka-0 0/1 CrashLoopBackOff 5 (2m ago) 3d", "kafka-1 0/1 OOMKilled 2 3d", "kafka-2 0/1 Init:0/1 0 3d"),
			[]Dump{&Pod{on(2), "kafka-0", "CrashLoopBackOff", 5, ""}, &Pod{on(3), "kafka-1", "OOMKilled", 2, ""}, &Kill{on(3), "", "kafka-1", true}, &Pod{on(4), "kafka-2", "Init:0/1", 0, ""}}},
		{"describe an evicted pod", lines("Name:  kafka-0", "Status:  Failed", "Reason:  Evicted", "Message:  "+low), []Dump{&Pod{on(3), "kafka-0", "Evicted", 0, low}}},
		{"an evicted pod as YAML", lines("metadata:", "  name: kafka-0", "status:", "  message: '"+low+"'", "  phase: Failed", "  reason: Evicted"),
			[]Dump{&Pod{on(6), "kafka-0", "Evicted", 0, low}}},
		{"the events of describe", lines("Name:  kafka-0", "Node:  a/192.0.2.1", "Events:", "  Type  Reason  Age  From  Message",
			"  Warning  Unhealthy  2m (x12 over 10m)  kubelet  "+probe, "  Normal  Killing  <unknown>  kubelet, a  Stopping container kafka"),
			[]Dump{&KubeEvent{on(5), "pod", "kafka-0", true, "Unhealthy", 12, probe}, &KubeEvent{on(6), "pod", "kafka-0", false, "Killing", 1, "Stopping container kafka"}}},
		{"get events", lines("LAST SEEN  TYPE  REASON  OBJECT  MESSAGE", "2m10s  Warning  Evicted  pod/kafka-0  "+low, "prod  5s (x3 over 1m)  Warning  Unhealthy  Pod/kafka-1  "+probe),
			[]Dump{&KubeEvent{on(2), "pod", "kafka-0", true, "Evicted", 1, low}, &KubeEvent{on(3), "pod", "kafka-1", true, "Unhealthy", 3, probe}}},
	}
}

func TestKills(t *testing.T) { runDumpCases(t, killCases()) }
