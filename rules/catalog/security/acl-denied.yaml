id: acl-denied
kind: cause
title: an ACL is missing
summary:
  - "{principal} {has|had} no ACL for {operation} on {resource}"
  - "no ACL {allows|allowed} access to {resource}"
  - "an ACL {is|was} missing"
subject: client
impact: client-failing
explain: The client logged in, but may not do this. User:ANONYMOUS denied ClusterAction is a broker on a listener without authentication.
confirm: ["kafka-acls.sh --bootstrap-server {bootstrap} --list --principal {principal}"]
fix:
  - If the access is intended, grant that one operation on that one resource with `kafka-acls.sh --add`. A consumer needs Read on its group as well as on its topics.
capture:
  - 'Principal = (?P<principal>.+?) is Denied [Oo]peration = (?P<operation>\w+) from host = \S+ on resource = (?P<resource>\S+)'
  - 'Not authorized to access (?P<resource>(?:group|topics): \S+)'
signals:
  - {id: authorizer, any: [is Denied Operation, is Denied operation]}
  - id: client
    any: [TopicAuthorizationException, GroupAuthorizationException, ClusterAuthorizationException, TransactionalIdAuthorizationException, TOPIC_AUTHORIZATION_FAILED,
      GROUP_AUTHORIZATION_FAILED, CLUSTER_AUTHORIZATION_FAILED, Not authorized to access, authorization failed, not authorized to access this,
      AuthorizationFailedError, TRANSACTIONAL_ID_AUTHORIZATION_FAILED, is not authorized to send this request, needs ALTER permission, needs DESCRIBE permission, needs CLUSTER_ACTION permission]
leads_to:
  - {id: controller-unreachable, join: node, within: 2m}
  - {id: startup-failed, join: node, within: 2m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: the authorizer's log
    want: [acl-denied]
    input: INFO Principal = User:app is Denied Operation = Read from host = 192.0.2.9 on resource = Group:LITERAL:billing (kafka.authorizer.logger)
  - name: access is granted
    want: []
    input: DEBUG Principal = User:app is Allowed Operation = Read from host = 192.0.2.9 on resource = Group:LITERAL:billing (kafka.authorizer.logger)
