# The test adds every command of the catalogue under "confirm".
id: every-command
kind: cause
title: every command is wanted
explain: This has kafka-rca fit each command to a release and a port.
fix: [Run them.]
signals:
  - {id: asked, any: [Say every command]}
examples:
  - {name: asked, want: [every-command], input: ERROR Say every command}
