id: service-failing
kind: effect
title: the service manager reports that the process keeps failing
summary:
  - {when: [pod-status], text: "pod {pod} is in {status} after {restarts}"}
  - "the service manager {reports|reported} that {who} {keeps|kept} failing"
explain: Kubernetes or systemd saw the process exit or fail its probe. The reason is in the process's own output.
collect:
  - "`kubectl logs --previous {pod}` and `kubectl describe pod {pod}`, or `journalctl -u kafka` and server.log."
capture: ['pod[/ ](?P<pod>[\w.-]+)']
source: Kubernetes and systemd
signals:
  - {id: kubernetes, any: [Back-off restarting failed container, Liveness probe failed, CrashLoopBackOff]}
  - {id: systemd, any: ["code=exited, status="], none: [status=0, status=143, status=130, status=137]}
  - {id: systemd-gave-up, any: [Start request repeated too quickly]}
follows:
  - {id: startup-failed, join: cluster, within: 1h}
  - {id: broker-exited, join: cluster, within: 1h}
  - {id: oom-killed, join: cluster, within: 1h}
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
