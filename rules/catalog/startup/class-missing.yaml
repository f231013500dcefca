id: class-missing
kind: cause
title: a configured class is not on the class path
summary:
  - {when: [driver], text: "no JDBC driver on the class path {accepts|accepted} the database's URL"}
  - {when: [not-built], text: "this is Kafka's source, which has no jars"}
  - "the class {class} {is|was} not on the class path"
  - "a configured class {is|was} not on the class path"
impact: unavailable
start_only: true
explain: A jar is absent or is not where the process looks, the name is misspelt, or the class was removed from Kafka (SimpleAclAuthorizer in 3.0, AclAuthorizer in 4.0).
confirm:
  - {when: [connect], text: "curl -s http://{worker}/connector-plugins"}
  - {when: [not connect, not client], text: "ls libs"}
  - {when: [client, not connect], text: "mvn dependency:tree"}
fix:
  - {when: [not-built, not recovered], text: "Download the binary release, kafka_2.13-VERSION.tgz, in place of the -src one."}
  - {when: [main-class, not recovered], text: "Use the binary release, in a path without spaces, and unset CLASSPATH. If the name is no class, look for an unquoted space in KAFKA_OPTS or in the command."}
  - {when: [connector, not recovered], text: "Put the connector with all its jars in a folder of its own under plugin.path, on every worker, and restart them."}
  - {when: [driver, not recovered], text: "Check the URL's prefix. If it is right, put the database's JDBC driver beside the jars that use it (in Connect, in the plug-in's own folder on every worker), and restart."}
  - {when: [connect, not connector, not driver, not recovered], text: "Put the jar that has {class} in the plug-in's folder under plugin.path, on every worker, and restart them."}
  - {when: [client, not connect, not main-class, not driver, not recovered], text: "Add the library that has {class} to the application's dependencies, or correct the name."}
  - {when: [not client, not connector, not not-built, not main-class, not driver, not recovered], text: "Put the jar that has {class} on the class path (for a broker, in libs), or name a class that this version has. In KRaft, ACLs need StandardAuthorizer, from 3.2."}
capture: ['(?:ClassNotFoundException: |NoClassDefFoundError: |Class |main class )(?P<class>\w+(?:[./][\w$]+)+)']
signals:
  - {id: not-built, any: [Classpath is empty]}
  - {id: main-class, source: the JDK, any: [Could not find or load main class]}
  - {id: connector, any: [Failed to find any class that implements], capture: ['which name matches (?P<class>[\w.$]+)']}
  # Connect's scan for plug-ins meets many classes that nothing needs.
  - {id: not-found, source: the JDK, any: [ClassNotFoundException, NoClassDefFoundError], none: [Could not initialize class, could not get type for name]}
  - {id: kafka-wording, any: [could not be found, cannot be found], match: 'Class \S+ (could not|cannot) be found'}
  - {id: driver, source: the JDK, any: [No suitable driver]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
cleared_by: [broker-started]
examples:
  - name: an authorizer that 3.0 removed
    want: [class-missing]
    input: "java.lang.ClassNotFoundException: kafka.security.auth.SimpleAclAuthorizer"
  - name: the class is there, in another version
    want: [version-mismatch]
    input: "java.lang.NoSuchMethodError: org.apache.kafka.common.utils.Utils.mkSet([Ljava/lang/Object;)Ljava/util/Set;"
  - name: the source release
    want: [class-missing]
    says: [binary release]
    input: Classpath is empty. Please build the project first e.g. by running './gradlew jar -PscalaVersion=2.13.14'
  - name: a path with a space
    want: [class-missing]
    input: "Error: Could not find or load main class Files\\kafka\\libs\\a.jar"
  - name: a connector that is not installed
    want: [class-missing]
    says: [plugin.path]
    input: "org.apache.kafka.connect.errors.ConnectException: Failed to find any class that implements Connector and which name matches com.example.Sink, available connectors are: none"
  - name: a connector has no JDBC driver
    want: [class-missing, task-failed]
    says: [plug-in's own folder]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      Caused by: java.sql.SQLException: No suitable driver found for jdbc:mysql://orders-db/orders
