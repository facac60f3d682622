# The six services and the agent, in one image for x86-64 and Arm64: docker run tadka serve-gateway

# Jars are the same on every architecture, so they are built on the builder's own.
FROM --platform=$BUILDPLATFORM maven:3-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dmaven.test.skip package \
    && mkdir /own \
    && mv target/dist/tadka-*.jar target/dist/*-service-*.jar target/dist/serve-gateway-*.jar \
          target/dist/train-coordinator-*.jar target/dist/ops-console-*.jar /own

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --no-create-home --home-dir /srv/tadka/home tadka \
    && install -d -o tadka -g tadka /srv/tadka/home /srv/tadka/shared
# The libraries seldom change, so they are a layer of their own below ours.
COPY --from=build /source/target/dist /srv/tadka/lib
COPY --from=build /own /srv/tadka/lib
COPY deploy/entrypoint /srv/tadka/entrypoint
ENV LC_ALL=C.UTF-8
ENV TADKA_BIND=0.0.0.0
ENV TADKA_HOME=/srv/tadka/home
ENV TADKA_ARTIFACTS=/srv/tadka/shared/artifacts
ENV TADKA_CACHE=/srv/tadka/shared/cache
ENV TADKA_LEXICON=/srv/tadka/shared/lexicon
USER 10001:10001
ENTRYPOINT ["/srv/tadka/entrypoint"]
