id: broker-unfenced
kind: state
title: the controller let a broker serve
summary:
  - "the controller let {who} serve"
subject: peer
does: readmits
signals:
  - {id: granted, any: [to unfence has been granted], capture: ['from broker (?P<peer>\d+)']}
examples:
  - name: after a start or a pause
    want: [broker-unfenced]
    input: INFO [QuorumController id=1] The request from broker 3 to unfence has been granted because it has caught up.
