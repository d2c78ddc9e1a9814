GOLANGCI_LINT_VERSION := v2.16.0
PAGES := adapters/web/pages

# The race detector needs cgo, which Go switches off where it finds no C compiler.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race,$(warning cgo is off or has no C compiler: testing without the race detector))

.PHONY: build demo test bench lint

build:
	go build -o bin/onsale ./cmd/onsale

demo: build
	@.ci/need postgresql
	bin/onsale demo

test: $(PAGES)/node_modules/.package-lock.json
	@.ci/need postgresql chromium nginx
	go test $(RACE) ./...

bench:
	@.ci/need postgresql
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m -p 1 ./cmd/onsale/internal/bench/

lint: .tools/golangci-lint-$(GOLANGCI_LINT_VERSION).stamp $(PAGES)/node_modules/.package-lock.json
	.tools/golangci-lint run --allow-parallel-runners ./...
	@.ci/need node
	cd $(PAGES) && npm run --silent lint

.tools/golangci-lint-$(GOLANGCI_LINT_VERSION).stamp:
	CGO_ENABLED=0 GOBIN="$(CURDIR)/.tools" go install -gcflags=all=-dwarf=false -ldflags='-s -w' \
		github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	@touch $@

$(PAGES)/node_modules/.package-lock.json: $(PAGES)/package.json $(PAGES)/package-lock.json
	@.ci/need node
	cd $(PAGES) && npm ci --ignore-scripts --no-audit --no-fund
