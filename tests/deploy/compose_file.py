"""What `docker compose config` makes of the shipped files."""

import json
import os
import subprocess

from tadka_bootstrap.places import ROOT

SECRETS = {"token": "the-token-of-this-test", "backend-key": "the-key-of-this-test", "database-password": "p4ssw0rd"}
DOT_ENV = dict(zip(["TADKA_TOKEN", "TADKA_BACKEND_KEY", "POSTGRES_PASSWORD"], SECRETS.values(), strict=True))
PORTS = {
    "serve-gateway": 8080,
    "ingest-service": 8081,
    "gen-service": 8082,
    "train-coordinator": 8083,
    "eval-service": 8084,
    "ops-console": 8085,
}


def config(variables):
    files = ["--file=docker-compose.yml", "--file=deploy/compose-gpu.yaml", "--env-file=/dev/null"]
    command = [os.environ["TADKA_COMPOSE"], *files, "--profile=*", "config", "--format=json"]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


def services(**variables):
    return json.loads(config(DOT_ENV | variables).stdout)["services"]
