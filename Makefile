GOLANGCI_LINT_VERSION := v2.16.0
STRIPE_MOCK_VERSION := v0.203.0
PAGES := adapters/web/pages

# Debug information and go test's own vet only slow a build down: `make lint` runs vet. For a debugger, use plain `go build`.
export GOFLAGS := -gcflags=all=-dwarf=false -ldflags=-w -vet=off $(shell go env GOFLAGS)

# The race detector needs cgo, which Go switches off where it finds no C compiler.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race,$(warning cgo is off or has no C compiler: testing without the race detector))

CONCURRENT := ./commands ./readmodels ./adapters/web/live ./adapters/messaging ./adapters/postgres

# Postfix runs only as root, and must never replace a machine's own mail server. Its test is skipped elsewhere.
NEED_POSTFIX = if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && [ ! -e /usr/sbin/sendmail ]; then .ci/need postfix; fi

.PHONY: build demo test race-core race browsers chaos failover fixture api-types bench bench-platform rehearse dist lint linter

# The compiler, the tests and the linter spend less time on garbage. Whatever is measured keeps Go's default.
test race-core race browsers lint linter: export GOGC = 400

build:
	go build -o bin/onsale ./cmd/onsale

demo: build
	@.ci/need postgresql
	bin/onsale demo

test: $(PAGES)/node_modules/.package-lock.json .tools/stripe-mock-$(STRIPE_MOCK_VERSION).stamp
	@.ci/need postgresql chromium nginx node
	@$(NEED_POSTFIX)
	go test -parallel 3 -timeout 15m ./...

# The most concurrent packages under the race detector.
race-core:
	@.ci/need postgresql
	go test $(RACE) $(CONCURRENT)

# Everything under the race detector, which takes several times as long.
race: $(PAGES)/node_modules/.package-lock.json
	@.ci/need postgresql chromium nginx node
	@$(NEED_POSTFIX)
	go test -race -timeout 30m ./...

# A whole purchase and an offline scanner, in Firefox and in WebKit.
browsers:
	@.ci/need postgresql firefox webkit
	go test -count 1 -v -run OtherEngines ./cmd/onsale/internal/tests/browser/ -engines

SEED ?= 1

chaos:
	@.ci/need postgresql nginx pgbouncer
	go test -count 1 -v -timeout 20m ./cmd/onsale/internal/tests/chaos/ -full -seed $(SEED)
	go test -count 1 -v -run EveryPayment ./cmd/onsale/internal/tests/simulation/ -seed $(SEED) -orders 10000

# Failovers under Patroni and etcd, and an upgrade from the last release. It needs Linux and root, and about ten minutes.
failover:
	@.ci/need postgresql patroni etcd iproute2
	go test -count 1 -v -timeout 40m -run 'TestPatroni|TestUpgrade' ./cmd/onsale/internal/tests/chaos/ -patroni -seed $(SEED)

fixture:
	@.ci/need postgresql
	go test -count 1 -run Recorded ./cmd/onsale/internal/tests/chaos/ -record
	go test -count 1 -run StoredSale ./cmd/onsale/internal/tests/chaos/

# The list of problems' codes, and the pages' API types from the /openapi.json of a running node. `make test` fails while they are stale.
api-types: $(PAGES)/node_modules/.package-lock.json
	@.ci/need postgresql node
	go test -count 1 -run DeclaredCodes ./adapters/web/ -update
	go test -count 1 -run APITypes ./cmd/onsale/internal/tests/browser/ -update

bench:
	@.ci/need postgresql redis-server
	go test -run '^$$' -bench . -benchtime 1x -timeout 75m -p 1 ./cmd/onsale/internal/tests/bench/

SHOWS ?= 100000

# A store of SHOWS shows against one a tenth that size. STORES names a folder that keeps both for the next run.
bench-platform:
	@.ci/need postgresql
	go test -run '^$$' -bench Platform -benchtime 1x -timeout 60m ./cmd/onsale/internal/tests/bench/ -platform-shows $(SHOWS) -platform-stores '$(abspath $(STORES))'

# The whole on-sale at its full size. It takes about five minutes.
rehearse: build
	@.ci/need postgresql
	bin/onsale rehearse --fans 2000000 --room-capacity 10200 --join-rate 15000 --no-show 0 --abandon 0 --think 6m --report bin/rehearsal.html

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64

dist: $(PLATFORMS:%=dist-%)

dist-%: NAME = onsale-$(VERSION)-$*
dist-%:
	CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) \
		go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o bin/dist/$(NAME)/onsale ./cmd/onsale
	cp -R README.md CHANGELOG.md docs bin/dist/$(NAME)/
	tar -C bin/dist -czf bin/dist/$(NAME).tar.gz $(NAME)
	rm -r bin/dist/$(NAME)

lint: linter $(PAGES)/node_modules/.package-lock.json
	.tools/golangci-lint run --allow-parallel-runners ./...
	@.ci/need node
	cd $(PAGES) && npm run --silent lint

linter: .tools/golangci-lint-$(GOLANGCI_LINT_VERSION).stamp

.tools/golangci-lint-$(GOLANGCI_LINT_VERSION).stamp:
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	@touch $@

.tools/stripe-mock-$(STRIPE_MOCK_VERSION).stamp:
	GOBIN="$(CURDIR)/.tools" go install github.com/stripe/stripe-mock@$(STRIPE_MOCK_VERSION)
	@touch $@

$(PAGES)/node_modules/.package-lock.json: $(PAGES)/package.json $(PAGES)/package-lock.json
	@.ci/need node
	cd $(PAGES) && npm ci --ignore-scripts --no-audit --no-fund
