# Every target installs what it needs into this folder: uv into .uv, and the locked packages into .venv.

BIN := .venv/bin
# The two plugins come with a library that the fuzzer uses, and would only slow each worker's start.
PYTEST := $(BIN)/pytest -p no:schemathesis -p no:faker --dist loadfile --no-loadscope-reorder --maxprocesses 4
LONG_TESTS := tests/faults tests/operations tests/api/access tests/api/examples tests/api/fuzzing tests/typescript tests/playthroughs
UV := .uv/bin/uv
INSTALL := $(UV) pip install --python $(BIN)/python --compile-bytecode \
	--constraints requirements.lock --build-constraints requirements.lock

# Trust what the machine trusts, so that a company's proxy or mirror works.
export UV_SYSTEM_CERTS ?= true

# Without cached bytecode, each of the many processes that are started would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run test test-unit test-long test-bounds soak chaos cluster bench client-wheel lint format generate sdk lock
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: .venv/.installed ## Start the whole system; takes PORT, GRPC_PORT, DATA, or any options as ARGS
	@exec $(BIN)/landlord up $(if $(PORT),--port $(PORT)) $(if $(GRPC_PORT),--grpc-port $(GRPC_PORT)) \
		$(if $(DATA),--data "$(DATA)") $(ARGS)

# Four workers even on two cores, because many of these tests wait for a clock or a server.
test: .venv/.installed-dev ## Run all but the long tests, or those that ARGS name
	$(PYTEST) --numprocesses 4 $(or $(ARGS),$(addprefix --ignore=,$(LONG_TESTS)))

test-unit: .venv/.installed-dev ## Run the pure tests, which need no Postgres, NATS or browser
	$(PYTEST) --numprocesses auto -o testpaths=tests/unit $(ARGS)

test-long: .venv/.installed-dev ## Run the rest: faults, operations, access, examples, fuzzing, the TypeScript SDK and playthroughs
	$(PYTEST) --numprocesses auto -o testpaths="$(LONG_TESTS)" $(ARGS)

test-bounds: | $(UV) ## Run a cut of the tests, or ARGS, on the oldest and the newest libraries that pyproject.toml allows
	sh tools/test-bounds.sh $(UV) lowest-direct $(ARGS)
	sh tools/test-bounds.sh $(UV) highest $(ARGS)

soak: .venv/.installed-dev ## Run the rules' state machine over 10,000 games, or GAMES
	$(BIN)/python -m tests.unit.rules.machine.soak $(if $(GAMES),--games $(GAMES)) $(ARGS)

chaos: .venv/.installed-dev ## Play 200 games through 100 faults, and judge the promises; ARGS=--help lists options
	$(BIN)/python -m tests.faults.chaos $(ARGS)

cluster: .venv/.installed-dev ## Play on three hosts while they die or are cut off, as root on Linux; ARGS=--help lists options
	$(BIN)/python -m tests.faults.cluster $(ARGS)

bench: .venv/.installed ## Measure every target of docs/performance.md, in turns with 0.3.0; ARGS may name scenarios
	@$(BIN)/landlord bench $(or $(ARGS),--against e451c07)

client-wheel: | $(UV) $(BIN)/python ## Build the small wheel, without the server, into dist or DIST
	$(BIN)/python -m tools.client_wheel $(UV) "$(or $(DIST),dist)"

lint: .venv/.installed-dev ## Check style, types, import walls, the contract, the translations, and that generated code is fresh
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict landlord services gateway tools benchmarks
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m tools.check_web
	$(BIN)/python -m tools.buf lint proto
	for image in tests/operations/upgrades/releases/*/contract.binpb.gz; do \
		$(BIN)/python -m tools.buf breaking proto --against $$image || exit; done
	$(BIN)/python -m tools.generate --check
	$(BIN)/python -m tools.catalogues --check

format: .venv/.installed-dev ## Sort imports and format the code
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format
	$(BIN)/python -m tools.check_web --format

generate: .venv/.installed-dev ## Regenerate code and docs from proto/, the errors and the options, and extract the catalogues' messages
	$(BIN)/python -m tools.generate

sdk: .venv/.installed-dev ## Format the TypeScript SDK, and build it into gateway/web/sdk
	$(BIN)/python -m tools.build_sdk

lock: | $(UV) ## Bring requirements.lock into line with pyproject.toml; ARGS=--upgrade takes new versions
	$(UV) pip compile pyproject.toml --all-extras --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command "make lock" --output-file requirements.lock --quiet $(ARGS)

$(UV):
	@sh tools/install-uv.sh .uv

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --allow-existing .venv

.venv/.installed: pyproject.toml requirements.lock | $(UV) $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml requirements.lock | $(UV) $(BIN)/python
	$(INSTALL) --editable ".[dev]"
	@touch $@ .venv/.installed
