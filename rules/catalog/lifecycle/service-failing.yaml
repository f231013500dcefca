id: service-failing
kind: effect
title: the service manager reports that the process keeps failing
summary:
  - {when: [cannot-start], text: "Kubernetes {cannot|could not} start the pod: \"{message}\""}
  - {when: [pod-status], text: "pod {pod} is in {status} after {restarts}"}
  - "the service manager {reports|reported} that {who} {keeps|kept} failing"
explain: Kubernetes or systemd could not start the process, or saw it exit or fail its probe. Once it has run, the reason is in its own output.
collect:
  - {when: [not cannot-start], text: "`kubectl logs --previous {pod}` and `kubectl describe pod {pod}`, or `journalctl -u kafka` and server.log."}
  - {when: [cannot-start], text: "`kubectl describe pod {pod}`, `kubectl describe pvc` and `kubectl describe nodes`. The pod has no log yet."}
capture: ['pod[/ ](?P<pod>[\w.-]+)']
source: Kubernetes and systemd
signals:
  - {id: kubernetes, any: [Back-off restarting failed container, Liveness probe failed, CrashLoopBackOff]}
  - {id: systemd, any: ["code=exited, status="], none: [status=0, status=143, status=130, status=137]}
  - {id: systemd-gave-up, any: [Start request repeated too quickly, start request repeated too quickly]}
follows:
  - {id: startup-failed, join: cluster, within: 1h}
  - {id: broker-exited, join: cluster, within: 1h}
  - {id: oom-killed, join: cluster, within: 1h}
  # What a start prints as it fails need not have a line that says so.
  - {id: storage-not-formatted, join: cluster, within: 1m}
  - {id: config-invalid, join: cluster, within: 1m}
  - {id: listener-misconfigured, join: cluster, within: 1m}
  - {id: class-missing, join: cluster, within: 1m}
  - {id: version-mismatch, join: cluster, within: 1m}
  - {id: port-in-use, join: cluster, within: 1m}
  - {id: cluster-id-mismatch, join: cluster, within: 1m}
  - {id: node-id-mismatch, join: cluster, within: 1m}
  - {id: log-dir-permission-denied, join: cluster, within: 1m}
  - {id: log-dir-locked, join: cluster, within: 1m}
  - {id: host-memory-short, join: cluster, within: 1m}
examples:
  - name: a pod list and no log
    want: [service-failing]
    input: |
      NAME         READY   STATUS             RESTARTS   AGE
      my-kafka-0   0/1     CrashLoopBackOff   7          20m
  - name: every pod runs
    want: []
    input: |
      NAME         READY   STATUS    RESTARTS   AGE
      my-kafka-0   1/1     Running   0          20m
  - name: exit code 143 is a requested stop
    want: []
    input: |
      Mar  2 04:11:00 kafka-1 systemd[1]: kafka.service: Main process exited, code=exited, status=143/n/a
      Mar  2 04:11:00 kafka-1 systemd[1]: kafka.service: Failed with result 'exit-code'.
  - name: a probe fails
    want: [service-failing]
    input: "Liveness probe failed: command timed out"
  - name: systemd gives up
    want: [service-failing]
    input: |
      Mar  2 04:11:00 kafka-1 systemd[1]: kafka.service: Main process exited, code=exited, status=1/FAILURE
      Mar  2 04:11:01 kafka-1 systemd[1]: kafka.service: Start request repeated too quickly.
  - name: no node has the volume
    want: [service-failing]
    says: [unbound immediate]
    input: |
      LAST SEEN   TYPE      REASON             OBJECT           MESSAGE
      2m          Warning   FailedScheduling   pod/my-kafka-0   0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
  - name: the volume comes, and the pod starts
    want: []
    input: |
      LAST SEEN   TYPE      REASON             OBJECT           MESSAGE
      2m          Warning   FailedScheduling   pod/my-kafka-0   0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
      1m          Normal    Started            pod/my-kafka-0   Started container kafka
  - name: a unit's start fails for a stated reason
    want: [storage-not-formatted, service-failing]
    verdict: storage-not-formatted
    input: |
      Mar  2 04:11:00 kafka-1 kafka-server-start.sh[812]: java.lang.RuntimeException: No readable meta.properties files found.
      Mar  2 04:11:01 kafka-1 systemd[1]: kafka.service: Main process exited, code=exited, status=1/FAILURE
  - name: systemd 219 gives up
    want: [service-failing]
    input: "Mar  2 04:11:01 kafka-1 systemd[1]: start request repeated too quickly for kafka.service"
