id: login-noise
kind: harmless
title: a warning that a working login or authorizer prints
harmless_for: 10m
signals:
  - id: renewal
    any: [TGT renewal thread has been interrupted and will exit, TGT refresh thread time adjusted from, Not attempting to re-login since the last re-login was attempted,
      Error while waiting for Login thread to shutdown, Interrupted while waiting for re-login thread to shutdown, cannot be accommodated, OAuth Bearer tokens in Subject's private credentials; the oldest,
      Expiring credential re-login sleep time was calculated to be in the past]
  # Some releases log this at every stop, although the ACLs were loaded.
  - {id: authorizer-closed, any: [Failed to complete initial ACL load process], frames: [AclPublisher.close]}
examples:
  - name: a broker stops
    want: [login-noise]
    input: |
      ERROR [StandardAuthorizer 1] Failed to complete initial ACL load process.
      java.util.concurrent.TimeoutException
        at kafka.server.metadata.AclPublisher.close(AclPublisher.scala:98)
  - name: a Kerberos client is closed
    want: [login-noise]
    input: "WARN [Principal=app@EXAMPLE.COM]: TGT renewal thread has been interrupted and will exit."
