id: clean-recovery
kind: state
title: the start found a clean shutdown
does: finds-clean-stop
signals:
  - {id: marker, any: [since clean shutdown file was found, Found clean shutdown file]}
examples:
  - name: the wording from 3.5
    want: [clean-recovery]
    input: INFO Skipping recovery of 3 logs from /data/kafka since clean shutdown file was found (kafka.log.LogManager)
