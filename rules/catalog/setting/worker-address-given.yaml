id: worker-address-given
kind: state
title: a Connect worker gave the address of its REST API
roles: [connect]
signals:
  - id: advertised
    source: Kafka at run time
    any: ["Advertised URI: http://"]
    capture: ['Advertised URI: http://(?P<key>[^\s/]+)']
examples:
  - name: a worker starts
    want: [worker-address-given]
    input: "INFO Advertised URI: http://10.0.0.7:8083/ (org.apache.kafka.connect.runtime.rest.RestServer:421)"
