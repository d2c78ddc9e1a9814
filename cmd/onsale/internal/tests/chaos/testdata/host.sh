#!/bin/sh
# Usage: host.sh DIR
# The init of one database host, in namespaces of its own. DIR is the host's disk. It is mounted where
# docs/deploy expects it, and the services start as Debian's systemd units start them.
set -eu
disk=$1
mount --bind "$disk/ssl" /etc/ssl
mount --bind "$disk/config" /etc/patroni
mount --bind "$disk/etcd" /var/lib/etcd
mount --bind "$disk/postgres" /var/lib/postgresql
mount -t tmpfs tmpfs /dev/shm
mount -t tmpfs -o uid="$(id -u postgres)" tmpfs /run/postgresql
# Patroni must never arm the real machine's watchdog. It cannot write to this file.
[ ! -e /dev/watchdog ] || mount --bind "$disk/etcd.env" /dev/watchdog

start() {
	name=$1 user=$2
	shift 2
	(
		set -a
		. "$disk/$name.env"
		exec setpriv --reuid "$user" --regid "$user" --init-groups "$@"
	) >>"$disk/$name.log" 2>&1 &
	echo $! >"$disk/$name.pid"
}

cd /
start etcd etcd etcd
start patroni postgres patroni /etc/patroni/config.yml
wait
