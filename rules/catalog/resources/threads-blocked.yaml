id: threads-blocked
kind: effect
title: every request thread waits for a lock
summary:
  - "{stuck} request and quorum threads of {who} wait for a lock that {thread} holds"
impact: unavailable
explain: The broker answers nothing until that thread lets go. One dump cannot tell a busy moment from a hang.
notes:
  - "That thread is in {frame}."
collect:
  - Two more dumps, 10 s apart (`jcmd PID Thread.print -l`), and server.log for {period}.
like: [disk-slow]
examples:
  - name: both handlers wait for a plug-in's thread
    want: [threads-blocked]
    says: [acl-refresh]
    input: |
      "data-plane-kafka-request-handler-0" #51 daemon prio=5 os_prio=0 tid=0x00007f01 nid=0x51 waiting for monitor entry [0x00007f11]
         java.lang.Thread.State: BLOCKED (on object monitor)
      	at com.example.Acls.authorize(Acls.java:40)
      	- waiting to lock <0x00000000c0000001> (a java.lang.Object)

      "data-plane-kafka-request-handler-1" #52 daemon prio=5 os_prio=0 tid=0x00007f02 nid=0x52 waiting for monitor entry [0x00007f12]
         java.lang.Thread.State: BLOCKED (on object monitor)
      	at com.example.Acls.authorize(Acls.java:40)
      	- waiting to lock <0x00000000c0000001> (a java.lang.Object)

      "acl-refresh" #53 daemon prio=5 os_prio=0 tid=0x00007f03 nid=0x53 runnable [0x00007f13]
         java.lang.Thread.State: RUNNABLE
      	at com.example.Acls.refresh(Acls.java:90)
      	- locked <0x00000000c0000001> (a java.lang.Object)
