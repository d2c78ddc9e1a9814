#!/bin/sh
# Usage: certificates.sh HOST...
# Makes a directory for each host here, with its key and a certificate that lasts two years.
# The first run also makes the authority. Any certificate that it signs can change the cluster,
# so use it for nothing else, and keep ca.key off the hosts.
set -eu
umask 077

certify() {
	openssl req -config /dev/null -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc "$@"
}

[ -e ca.key ] || certify -days 3650 -subj '/O=onsale/CN=database authority' -keyout ca.key -out ca.crt \
	-addext basicConstraints=critical,CA:true -addext keyUsage=critical,keyCertSign

# etcd's HTTP gateway calls etcd on 127.0.0.1.
for host; do
	mkdir -p "$host"
	cp ca.crt "$host"
	certify -days 730 -subj "/O=onsale/OU=$host" -CA ca.crt -CAkey ca.key -keyout "$host/host.key" -out "$host/host.crt" \
		-addext "subjectAltName=DNS:$host,IP:127.0.0.1" -addext extendedKeyUsage=serverAuth,clientAuth
done
