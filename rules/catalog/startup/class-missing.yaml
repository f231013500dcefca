id: class-missing
kind: cause
title: a configured class is not on the class path
summary:
  - "the class {class} {is|was} not on the class path"
  - "a configured class {is|was} not on the class path"
impact: unavailable
start_only: true
explain: A plug-in's jar is absent, or the class was removed from Kafka (SimpleAclAuthorizer in 3.0, AclAuthorizer in 4.0).
confirm: ["grep -n {class} server.properties", "ls libs"]
fix:
  - Put the jar in libs or on CLASSPATH, or change the setting to a class that this version has (in KRaft, StandardAuthorizer for ACLs).
capture: ['(?:ClassNotFoundException: |NoClassDefFoundError: |Class |main class )(?P<class>\w+(?:[./][\w$]+)+)']
signals:
  - {id: not-found, any: [ClassNotFoundException, NoClassDefFoundError, Could not find or load main class, Classpath is empty], none: [Could not initialize class]}
  - {id: connector, any: [Failed to find any class that implements], capture: ['which name matches (?P<class>[\w.$]+)']}
  - {id: kafka-wording, any: [could not be found, cannot be found], match: 'Class \S+ (could not|cannot) be found'}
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
