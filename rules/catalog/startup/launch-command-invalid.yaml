id: launch-command-invalid
kind: cause
title: the command that starts the server is wrong
summary:
  - {when: [no-file], text: "the start command {names|named} {path} as its settings, and there {is|was} no such file"}
  - {when: [no-file], text: "the start command {names|named} a settings file that {is|was} not there"}
  - {when: [arguments], text: "the start command {has|had} wrong arguments"}
  - {when: [no-java], text: "the start script {cannot|could not} find Java"}
  - {when: [jvm-option], text: "the JVM {refuses|refused} one of its options"}
  - {when: [line-too-long], text: "the start command {is|was} too long for Windows"}
  - {when: [unit], text: "systemd {cannot|could not} run the unit's command"}
  - "the command that starts the server {is|was} wrong"
impact: node-down
does: fails-start
explain: The start ended before the settings were read, so nothing in them is at fault and no data was touched.
confirm:
  - {when: [no-file], text: "ls -l {path}"}
  - {when: [unit], text: "systemctl cat kafka"}
  - {when: [not no-file, not unit], text: "java -version; env | grep -E '^(JAVA|KAFKA_.*OPTS)'"}
fix:
  - {when: [no-file], text: "Give the properties file by its full path; a relative one counts from the current folder."}
  - {when: [no-file, not zookeeper, not connect, not before 4.0], text: "From Kafka 4.0 the samples are in config/. There is no config/kraft/ and no zookeeper.properties."}
  - {when: [arguments], text: "Put -daemon first, then one properties file, then any --override name=value. Quote a path that has spaces."}
  - {when: [no-java], text: "Install Java (17 or later for Kafka 4), and set JAVA_HOME to the folder above its bin, also in a service's unit."}
  - {when: [jvm-option], text: "Correct or remove that option in KAFKA_HEAP_OPTS, KAFKA_JVM_PERFORMANCE_OPTS, KAFKA_GC_LOG_OPTS or KAFKA_OPTS. Java 8's GC options are refused by later versions."}
  - {when: [line-too-long], text: "Move Kafka to a short path such as C:\\kafka. The script puts each jar's full path on one command line."}
  - {when: [unit], text: "Correct ExecStart, User and WorkingDirectory in the unit; the script must exist and be executable by that user. Then run `systemctl daemon-reload`."}
  - {when: [not recovered], text: "Start it again."}
signals:
  - id: no-file
    any: [NoSuchFileException, FileNotFoundException]
    frames: [getPropsFromArgs, AbstractConnectCli.run, ConnectDistributed.main, ConnectStandalone.main, MirrorMaker.main]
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
    source: the shell
    any: ["exec: java: not found", "/bin/java: No such file or directory", "java: command not found", "'java' is not recognized as", "Unable to locate a Java Runtime"]
  - id: jvm-option
    source: the JDK
    any: [Unrecognized VM option, Invalid maximum heap size, Invalid initial heap size, Initial heap size set to a larger value, "Unrecognized option: -X",
      Improperly specified VM option, Multiple garbage collectors selected, Too small maximum heap, Too small initial heap]
  - {id: line-too-long, source: Windows, any: [The input line is too long]}
  - {id: unit, source: systemd, any: ["Failed at step ", "status=203/EXEC", "status=217/USER", "status=200/CHDIR", Failed to load environment files], with: [.service, spawning]}
  - {id: gc-log, confidence: likely, fallback: true, facts: [jvm-option], source: the JDK, any: [Invalid -Xlog option]}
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
