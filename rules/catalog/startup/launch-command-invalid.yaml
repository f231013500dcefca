id: launch-command-invalid
kind: cause
title: the command that starts the server is wrong
summary:
  - {when: [no-file], text: "the start command {names|named} {path} as its settings, and there {is|was} no such file"}
  - {when: [no-file], text: "the start command {names|named} a settings file that {is|was} not there"}
  - {when: [unreadable], text: "the process {may not|could not} read its settings file"}
  - {when: [no-unit], text: "systemd {has|had} no unit of that name"}
  - {when: [arguments], text: "the start command {has|had} wrong arguments"}
  - {when: [no-java], text: "the start script {cannot|could not} find Java"}
  - {when: [jvm-option], text: "the JVM {refuses|refused} one of its options"}
  - {when: [line-too-long], text: "the start command {is|was} too long for Windows"}
  - {when: [unit], text: "systemd {cannot|could not} run the unit's command"}
  - {when: [line-ends], text: "the start script {has|had} Windows line ends"}
  - {when: [cannot-run], text: "the start script {cannot|could not} be run"}
  - {when: [wrong-processor], text: "the image or the JVM {is|was} built for another processor"}
  - {when: [no-wmic], text: "the start script {needs|needed} wmic, which this Windows lacks"}
  - {when: [jmx-file], text: "the JVM {refuses|refused} its JMX password or access file"}
  - {when: [format-arguments], text: "kafka-storage.sh {has|had} wrong arguments"}
  - {when: [formatted], text: "kafka-storage.sh {is|was} told to format a directory that is formatted already"}
  - "the command that starts the server {is|was} wrong"
impact: node-down
does: fails-start
explain: The start ended before the settings were read, so nothing in them is at fault and no data was touched.
confirm:
  - {when: [no-file], text: "ls -l {path}"}
  - {when: [unit], text: "systemctl cat kafka"}
  - {when: [java], text: "java -version; env | grep -E '^(JAVA|KAFKA_.*OPTS)'"}
  - {when: [script], text: "ls -l bin; file bin/*.sh"}
  - {when: [wrong-processor], text: "uname -m"}
fix:
  - {when: [no-file, not recovered], text: "Give the properties file by its full path; a relative one counts from the current folder."}
  - {when: [no-file, not zookeeper, not connect, not before 4.0, not recovered], text: "From Kafka 4.0 the samples are in config/. There is no config/kraft/ and no zookeeper.properties."}
  - {when: [unreadable, not recovered], text: "Let the process's user read that file, and enter each folder above it."}
  - {when: [no-unit, not recovered], text: "Kafka's release brings no unit. Put one in /etc/systemd/system, and run `systemctl daemon-reload`."}
  - {when: [arguments, not recovered], text: "Put -daemon first, then one properties file, then any --override name=value. Quote a path that has spaces."}
  - {when: [no-java, not recovered], text: "Install Java (17 or later for Kafka 4), and set JAVA_HOME to the folder above its bin, also in a service's unit."}
  - {when: [jvm-option, not recovered], text: "Correct or remove that option in KAFKA_HEAP_OPTS, KAFKA_JVM_PERFORMANCE_OPTS, KAFKA_GC_LOG_OPTS or KAFKA_OPTS. Java 8's GC options are refused by later versions."}
  - {when: [line-too-long, not recovered], text: "Move Kafka to a short path such as C:\\kafka. The script puts each jar's full path on one command line."}
  - {when: [unit, not recovered], text: "Correct ExecStart, User and WorkingDirectory in the unit; the script must exist and be executable by that user. Then run `systemctl daemon-reload`."}
  - {when: [line-ends, not recovered], text: "Convert the scripts to Unix line ends (`dos2unix bin/*.sh`), and keep Git from changing them, with core.autocrlf=false."}
  - {when: [cannot-run, not recovered], text: "Check the script's path, and make it executable (`chmod +x bin/*.sh`). Its volume must not be mounted noexec."}
  - {when: [wrong-processor, not recovered], text: "Use a build for this machine's processor (amd64 or arm64). If it is one, check that the script's first line begins with #!."}
  - {when: [no-wmic, not recovered], text: "Set KAFKA_HEAP_OPTS, such as to -Xmx1G. The script calls wmic only to choose a heap when that is unset."}
  - {when: [jmx-file, not recovered], text: "Put the file where the com.sun.management.jmxremote options say, owned by the process's user and with mode 600."}
  - {when: [format-arguments, not recovered], text: "Give format both --cluster-id and --config. An id from a variable that is not set is empty, and one that begins with a hyphen needs --cluster-id=ID."}
  - {when: [formatted, not recovered], text: "Add --ignore-formatted, or leave the step out. Do not empty the directory: it holds this node's data."}
  - {when: [not recovered, not startup-failed], text: "Start it again."}
signals:
  - id: no-file
    any: [NoSuchFileException, FileNotFoundException]
    frames: [Utils.loadProps, getPropsFromArgs, AbstractConnectCli.run, ConnectDistributed.main, ConnectStandalone.main, MirrorMaker.main]
    none: [Permission denied]
    source: the JDK
    capture: ['(?:NoSuchFile|FileNotFound)Exception: (?P<path>\S+)']
  - id: no-file-in-paste
    confidence: likely
    facts: [no-file]
    any: [Exiting Kafka due to fatal exception]
    match: '(NoSuchFile|FileNotFound)Exception: \S*(server|broker|controller)[\w.-]*\.properties'
    capture: ['(?:NoSuchFile|FileNotFound)Exception: (?P<path>\S+)']
  - id: no-zookeeper-file
    facts: [no-file]
    any: [" file is missing"]
    with: [IllegalArgumentException]
    none: [myid]
    capture: ['IllegalArgumentException: (?P<path>\S+) file is missing']
  - id: arguments
    any: ["Found non argument parameters: ", "server.properties [--override property=value]", "Invalid arguments, exiting abnormally"]
  - {id: option, facts: [arguments], source: jopt-simple, any: [is not a recognized option], frames: [getPropsFromArgs]}
  - id: no-java
    facts: [java]
    source: the shell and the JDK
    any: ["exec: java: not found", "/bin/java: No such file or directory", "java: command not found", "'java' is not recognized as", "Error: missing `server' JVM"]
  - id: jvm-option
    facts: [java]
    source: the JDK
    any: [Unrecognized VM option, Invalid maximum heap size, Invalid initial heap size, Initial heap size set to a larger value, "Unrecognized option: -",
      Improperly specified VM option, Multiple garbage collectors selected, Too small maximum heap, Too small initial heap,
      "and must be enabled via -XX:+Unlock", Invalid thread stack size, setting for VM option, setting in VM option, Invalid com.sun.management.jmxremote]
  - {id: line-too-long, source: Windows, any: [The input line is too long]}
  - {id: unit, source: systemd, any: ["Failed at step ", "status=203/EXEC", "status=217/USER", "status=200/CHDIR", Failed to load environment files], with: [.service, spawning]}
  - {id: gc-log, confidence: likely, fallback: true, facts: [jvm-option, java], source: the JDK, any: [Invalid -Xlog option]}
  - {id: line-ends, facts: [script], source: the shell, any: ["^M: bad interpreter", '\r'': No such file or directory', '\r’: No such file or directory', '$''\r'': command not found']}
  - id: cannot-run
    facts: [script]
    source: the shell and runc
    any: [".sh: Permission denied", ".sh: No such file or directory", ".sh: not found", "executable file not found in $PATH", '.sh": permission denied',
      ".sh: cannot execute: required file not found"]
    with: [kafka-run-class, -server-start, start-kafka, connect-distributed, connect-standalone]
  - {id: wrong-processor, confidence: likely, source: Linux, any: [exec format error, Exec format error]}
  - {id: no-wmic, source: Windows, any: ["'wmic' is not recognized"]}
  - id: jmx-file
    facts: [java]
    source: the JDK
    any: [Password file read access must be restricted, "Error: Password file not", "Error: Access file not"]
  - {id: format-arguments, source: argparse4j, any: ["kafka-storage: error: "]}
  - {id: formatted, confidence: likely, any: ["is already formatted. Use --ignore-formatted"]}
  - {id: unreadable, source: the JDK, any: [AccessDeniedException, Permission denied], frames: [Utils.loadProps]}
  - {id: no-unit, source: systemd, any: [.service not found, .service could not be found], with: [kafka, zookeeper]}
overrides: [log-files-deleted]
leads_to:
  - {id: startup-failed, join: node, within: 1m}
  - {id: service-failing, join: cluster, within: 1m}
cleared_by: [broker-started, service-started]
examples:
  - name: the properties file is elsewhere
    want: [launch-command-invalid, startup-failed]
    says: [config/kraft/server.properties]
    input: |
      ERROR Exiting Kafka due to fatal exception (kafka.Kafka$)
      java.nio.file.NoSuchFileException: config/kraft/server.properties
        at org.apache.kafka.common.utils.Utils.loadProps(Utils.java:689)
        at kafka.Kafka$.getPropsFromArgs(Kafka.scala:52)
  - name: the same without its frames
    want: [launch-command-invalid, startup-failed]
    input: |
      ERROR Exiting Kafka due to fatal exception (kafka.Kafka$)
      java.io.FileNotFoundException: server-1.properties (No such file or directory)
  - name: ZooKeeper's file
    want: [launch-command-invalid]
    input: "java.lang.IllegalArgumentException: conf/zoo.cfg file is missing"
  - name: a path with a space
    want: [launch-command-invalid]
    input: "Found non argument parameters: Files/kafka/config/server.properties"
  - name: an option that the server lacks
    want: [launch-command-invalid]
    input: |
      joptsimple.UnrecognizedOptionException: config is not a recognized option
        at kafka.Kafka$.getPropsFromArgs(Kafka.scala:55)
  - name: no Java
    want: [launch-command-invalid]
    input: "/opt/kafka/bin/kafka-run-class.sh: line 354: exec: java: not found"
  - name: an option of Java 8
    want: [launch-command-invalid, startup-failed]
    input: |
      Unrecognized VM option 'PrintGCDateStamps'
      Error: Could not create the Java Virtual Machine.
  - name: a deep folder on Windows
    want: [launch-command-invalid]
    input: The input line is too long.
  - name: a unit's script is not there
    want: [launch-command-invalid]
    input: "Mar  2 04:11:00 kafka-1 systemd[812]: kafka.service: Failed at step EXEC spawning /opt/kafka/bin/start.sh: No such file or directory"
  - name: the file is read, and a value in it is wrong
    want: [config-invalid]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value x for configuration node.id: Not a number of type INT"
  - name: the GC log's folder is not there
    want: [launch-command-invalid]
    input: "Invalid -Xlog option '-Xlog:gc*:file=/logs/kafkaServer-gc.log', see error log for details."
  - name: a script that was checked out on Windows
    want: [launch-command-invalid]
    says: [dos2unix]
    input: |
      /usr/bin/env: 'bash\r': No such file or directory
  - name: an archive that lost its modes
    want: [launch-command-invalid]
    says: [chmod]
    input: "/opt/kafka/bin/kafka-server-start.sh: line 44: /opt/kafka/bin/kafka-run-class.sh: Permission denied"
  - name: an image for another processor
    want: [launch-command-invalid]
    input: "exec /etc/kafka/docker/run: exec format error"
  - name: a Windows without wmic
    want: [launch-command-invalid]
    says: [KAFKA_HEAP_OPTS]
    input: "'wmic' is not recognized as an internal or external command,"
  - name: a JMX password that others can read
    want: [launch-command-invalid]
    input: "Error: Password file read access must be restricted: /etc/kafka/jmxremote.password"
  - name: an empty variable for the cluster id
    want: [launch-command-invalid]
    input: "kafka-storage: error: argument --cluster-id/-t: expected one argument"
  - name: a container formats at each start
    want: [launch-command-invalid]
    says: [Do not empty]
    input: "Log directory /data is already formatted. Use --ignore-formatted to ignore this directory and format the others."
  - name: the settings belong to root
    want: [launch-command-invalid]
    input: |
      java.nio.file.AccessDeniedException: /etc/kafka/server.properties
        at org.apache.kafka.common.utils.Utils.loadProps(Utils.java:689)
  - name: no unit was installed
    want: [launch-command-invalid]
    input: "Failed to start kafka.service: Unit kafka.service not found."
  - name: bash 5.2 on a script with Windows line ends
    want: [launch-command-invalid]
    input: "bash: bin/kafka-server-start.sh: cannot execute: required file not found"
