# Pinned tools are installed here on first use; see .ci/tools.
TOOLS ?= .tools
# Where `make run` serves the site.
ADDR ?= 127.0.0.1:8000

override TOOLS := $(abspath $(TOOLS))
export TOOLS
export PATH := $(TOOLS)/bin:$(PATH)
export AWS_EC2_METADATA_DISABLED := true
# Silences the theme's banner about mkdocs 2; mkdocs is pinned below it.
export NO_MKDOCS_2_WARNING := true

# The packages that run goroutines against shared state.
CONCURRENT := /gloss/(controller|cmd/gloss-controller|registry/check)(/|$$)
# This one shares no state, and sends so many objects that the race detector would double its time.
ADMISSION := controller/internal/admissiontest

.PHONY: help
help: ## List the targets.
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

.PHONY: run
run: generate ## Regenerate, then serve the documentation site.
	@.ci/tools site
	"$(TOOLS)/bin/mkdocs" serve --dev-addr $(ADDR)

.PHONY: generate
generate: ## Regenerate code, reference pages and manifests.
	go generate ./...

.PHONY: check-generated
check-generated: ## Fail if a generated file is stale, missing or left over.
	go run ./cmd/gloss generate --check ./registry/catalog/... --docs docs --mkdocs mkdocs.yml
	.ci/check-generated

.PHONY: check-compatible
check-compatible: ## Fail if a bundled registry breaks what the last release accepted.
	.ci/check-compatible

.PHONY: lint
lint: ## Run go vet, gloss vet and golangci-lint.
	@.ci/tools lint
	go vet ./...
	go run ./cmd/gloss vet ./controller/... ./cmd/gloss-controller/...
	"$(TOOLS)/bin/golangci-lint" run ./...

.PHONY: test
test: export GLOSS_TEST_TOOLS := required
test: ## Run every test, with real tools and nothing skipped.
	@.ci/tools site cluster oldest aws
	go list ./... | grep -Ev '$(CONCURRENT)' | xargs go test -count=1 -timeout=30m ./$(ADMISSION)
	go list ./... | grep -E '$(CONCURRENT)' | grep -v $(ADMISSION) | xargs go test -count=1 -timeout=45m -race
	go test -count=1 -run '^TestUnderTheStockController$$' ./controller/provider/local

.PHONY: bench
bench: export GLOSS_TEST_TOOLS := required
bench: ## Measure the speed and memory targets, one package at a time.
	@.ci/tools cluster aws
	go test -p 1 -run '^$$' -bench '^BenchmarkTarget' -benchmem -timeout=60m ./...

IMAGE ?= gloss-controller:dev

.PHONY: image
image: ## Build the controller's image with Docker, as IMAGE.
	docker build --file controller/deploy/Dockerfile --tag $(IMAGE) .

.PHONY: demo
demo: ## Send a request through a local load balancer, on a real API server.
	@.ci/tools cluster
	go build -o bin/ ./cmd/gloss-controller ./controller/provider/local/internal/demo
	bin/demo bin/gloss-controller

PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

.PHONY: dist
dist: ## Build release archives and their checksums in dist/, for PLATFORMS.
	go run ./cmd/internal/dist dist $(PLATFORMS)
