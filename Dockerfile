# Two images, for x86-64 and Arm64: the services, and with --target trainer the same with PyTorch and the worker.
ARG MAVEN_IMAGE=maven:3.9.16-eclipse-temurin-25-noble
ARG JAVA_IMAGE=eclipse-temurin:25.0.3_9-jre-noble

# Jars are the same on every architecture, so they are built on the builder's own.
FROM --platform=$BUILDPLATFORM ${MAVEN_IMAGE} AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dmaven.test.skip package \
    && mkdir /own \
    && mv target/dist/tadka-*.jar target/dist/*-service-*.jar target/dist/serve-gateway-*.jar \
          target/dist/train-coordinator-*.jar target/dist/ops-console-*.jar /own

FROM ${JAVA_IMAGE} AS java
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /srv/tadka/home tadka \
    && install -d -o tadka -g tadka /srv/tadka/home /srv/tadka/shared
ENV LC_ALL=C.UTF-8 \
    TADKA_BIND=0.0.0.0 \
    TADKA_HOME=/srv/tadka/home \
    TADKA_ARTIFACTS=/srv/tadka/shared/artifacts \
    TADKA_CACHE=/srv/tadka/shared/cache \
    TADKA_LEXICON=/srv/tadka/shared/lexicon
ENTRYPOINT ["/srv/tadka/entrypoint"]

# For whatever runs the worker. PyPI's PyTorch brings its own CUDA libraries, and runs on a CPU as well.
FROM java AS trainer
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv libibverbs1 ibverbs-providers procps \
    && rm -r /var/lib/apt/lists/* \
    && python3 -m venv /srv/tadka/python
# Gigabytes of libraries, below the files that change with each release. A read-only root could cache no bytecode.
COPY train-coordinator/worker/pyproject.toml /srv/tadka/worker/
RUN /srv/tadka/python/bin/pip install --no-cache-dir uv==0.13.15 \
    && /srv/tadka/python/bin/uv pip install --no-cache --compile-bytecode --python /srv/tadka/python \
        --requirement /srv/tadka/worker/pyproject.toml
RUN --mount=type=bind,source=bootstrap,target=/tmp/bootstrap \
    PYTHONPATH=/tmp/bootstrap TADKA_CACHE=/tmp/cache \
        /srv/tadka/python/bin/python -B -m tadka_bootstrap.converter /srv/tadka/converter \
    && rm -r /tmp/cache
# The image has no C compiler, which PyTorch's own Triton kernels would call.
ENV PATH=/srv/tadka/python/bin:$PATH \
    PYTHONPATH=/srv/tadka/worker \
    TADKA_PYTHON=/srv/tadka/python/bin/python \
    TADKA_CONVERTER=/srv/tadka/converter \
    HF_HUB_CACHE=/srv/tadka/shared/cache/models \
    TORCH_DISABLE_NATIVE_JIT=1
COPY --from=build /source/target/dist /srv/tadka/lib
COPY --from=build /own /srv/tadka/lib
COPY deploy/entrypoint /srv/tadka/entrypoint
COPY train-coordinator/worker/tadka_worker /srv/tadka/worker/tadka_worker
USER 10001:10001

FROM java AS services
COPY --from=build /source/target/dist /srv/tadka/lib
COPY --from=build /own /srv/tadka/lib
COPY deploy/entrypoint /srv/tadka/entrypoint
USER 10001:10001
