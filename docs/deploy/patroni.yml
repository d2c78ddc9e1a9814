# Patroni for onsale, the same on all three database hosts. Install it as /etc/patroni/config.yml.
# Names and passwords are in patroni.env. docs/failover.md has the steps.
scope: onsale

restapi:
  listen: 0.0.0.0:8008
  certfile: /etc/ssl/patroni/host.crt
  keyfile: /etc/ssl/patroni/host.key
  cafile: /etc/ssl/patroni/ca.crt
  verify_client: optional # anyone may read the state, but a change needs a host's certificate

ctl:
  cacert: /etc/ssl/patroni/ca.crt
  certfile: /etc/ssl/patroni/host.crt
  keyfile: /etc/ssl/patroni/host.key

# This is etcd's v2 API. Do not use `etcd3` with Patroni 3.0.2: an old primary that comes back from a
# partition can then overwrite the new leader's key, and every sale since the failover is lost.
etcd:
  protocol: https
  cacert: /etc/ssl/patroni/ca.crt
  cert: /etc/ssl/patroni/host.crt
  key: /etc/ssl/patroni/host.key

# Where postgres may open /dev/watchdog, it resets a primary's host whose Patroni has stopped working.
watchdog:
  mode: automatic

bootstrap:
  initdb:
    - encoding: UTF8
    - locale: C.UTF-8
    - data-checksums

  # This part is copied to etcd once. Change it later with `patronictl edit-config`.
  dcs:
    # A commit waits for one standby, and only that standby can be promoted. Strict mode keeps
    # that true with no standby left: sales then stop.
    synchronous_mode: true
    synchronous_mode_strict: true
    synchronous_node_count: 1

    # A dead primary is replaced after ttl seconds, of which 20 is the least that Patroni supports.
    # Keep loop_wait + 2 * retry_timeout <= ttl.
    ttl: 20
    loop_wait: 2
    retry_timeout: 8
    primary_start_timeout: 20 # for PostgreSQL to recover from a crash, before a standby takes over
    failsafe_mode: true # without etcd, the primary stays while it reaches both other hosts

    postgresql:
      use_pg_rewind: true # so that an old primary comes back as a standby by itself
      use_slots: true
      parameters:
        max_connections: 200 # 32 for each node, and some for commands
        synchronous_commit: "on"
        wal_log_hints: "on"
        wal_keep_size: 1GB
        max_slot_wal_keep_size: 16GB # or a standby that stays away fills the primary's disk

        # Sales wait this long for a synchronous standby that has fallen silent. The default is a minute.
        wal_sender_timeout: 5s
        wal_receiver_timeout: 5s
        wal_retrieve_retry_interval: 1s

        # A dead node's connections are freed after about 20 s, and not after two hours.
        tcp_keepalives_idle: 10
        tcp_keepalives_interval: 3
        tcp_keepalives_count: 3

postgresql:
  listen: 0.0.0.0:5432
  use_unix_socket: true
  use_unix_socket_repl: true
  pgpass: /var/lib/postgresql/patroni.pgpass
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
      sslmode: verify-full
      sslrootcert: /etc/ssl/patroni/ca.crt
    rewind:
      username: rewinder
      sslmode: verify-full
      sslrootcert: /etc/ssl/patroni/ca.crt
  basebackup:
    - checkpoint: fast
  parameters:
    unix_socket_directories: /run/postgresql
    password_encryption: scram-sha-256
    ssl: "on"
    ssl_cert_file: /etc/ssl/patroni/host.crt
    ssl_key_file: /etc/ssl/patroni/host.key
  # Narrow 10.0.0.0/8 to your database hosts and your nodes. The superuser has no login over the network.
  pg_hba:
    - local all postgres peer
    - local replication replicator scram-sha-256
    - hostssl replication replicator 10.0.0.0/8 scram-sha-256
    - hostssl postgres rewinder 10.0.0.0/8 scram-sha-256
    - hostssl onsale onsale 10.0.0.0/8 scram-sha-256
